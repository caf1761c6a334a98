// Keeps the settings that a player chooses, such as invert and sensitivity, as rigs come and go.
import type { RigDef, RigDefInit } from "../generated/types.js";

type ControlName = "aim" | "flight" | "strategy" | "viewer";
type Control = { settings: object };
type Settings = Record<string, unknown>;

/** What the player has set, by control. */
export type Choices = Record<ControlName, Settings>;

/** How a rig was given. Only a whole definition says anything of what the player has left alone. */
export type RigChange = "definition" | RigDefInit;

/** What an options menu offers, in any control. */
const PLAYERS = /^(invert|stick|edge|mouseSensitivity|zoomToCursor|recenterMaxSpeed)/;

/** The values in `from` of the player's settings that `keys` has. */
function playersOf(keys: object, from: object = keys): Settings {
  const entries = Object.keys(keys).map((key) => [key, (from as Settings)[key]] as const);
  return Object.fromEntries(entries.filter(([key, is]) => PLAYERS.test(key) && is !== undefined));
}

export class PlayerSettings {
  #chosen: Choices = {
    aim: {},
    flight: {},
    strategy: {},
    viewer: {},
  };
  /** What each control was last given. Anything else in it was written by the game. */
  readonly #given = new WeakMap<Control, Settings>();

  #choicesIn(name: ControlName, control: Control): Settings {
    const given = this.#given.get(control) ?? {};
    for (const [key, value] of Object.entries(playersOf(given, control.settings))) {
      if (value !== given[key]) this.#chosen[name][key] = value;
    }
    return this.#chosen[name];
  }

  /** A copy, with whatever has been written to these controls since they last took a rig. */
  save(controls: Record<ControlName, Control | undefined>): Choices {
    for (const [name, control] of Object.entries(controls)) {
      if (control) this.#choicesIn(name as ControlName, control);
    }
    return structuredClone(this.#chosen);
  }

  /** They reach each control at its next `apply`. */
  restore(choices: Choices): void {
    this.#chosen = structuredClone(choices);
  }

  /** Gives a control a rig's settings, under the player's. */
  apply(name: ControlName, control: Control, rig: RigDef, change: RigChange): void {
    const chosen = this.#choicesIn(name, control);
    const isWhole = change === "definition";
    const named = isWhole ? {} : playersOf(change[name] ?? {});
    const kept = isWhole ? {} : playersOf(rig[name], control.settings);
    control.settings = { ...rig[name], ...kept, ...Object.assign(chosen, named) };
    this.#given.set(control, playersOf(rig[name], control.settings));
  }

  /** A flight looks around as the player has set the aim to. */
  lendAim(aim: Control, flight: Control, rig: RigDef): void {
    const own = this.#choicesIn("flight", flight);
    Object.assign(
      flight.settings,
      playersOf(rig.flight, { ...this.#choicesIn("aim", aim), ...own }),
    );
    this.#given.set(flight, playersOf(rig.flight, flight.settings));
  }
}
