// A gamepad with the standard mapping.
import type { InputState } from "./state.js";

const BUTTON = {
  leftBumper: 4,
  rightBumper: 5,
  leftTrigger: 6,
  rightTrigger: 7,
  leftStick: 10,
  up: 12,
  down: 13,
};
/** Of the movement stick. The look stick's is a setting of each control. */
const DEAD_ZONE = 0.15;
const NOTCHES_A_SECOND = 6;

const pressure = (pad: Gamepad, button: number): number => pad.buttons[button]?.value ?? 0;

const isStandard = (pad: Gamepad | null) => pad?.mapping === "standard";

export class Gamepads {
  #forbidden = false;

  /** The pad at an index or, without one, the first with the standard mapping. */
  find(index: number | undefined): Gamepad | null | undefined {
    if (this.#forbidden) return undefined;
    try {
      // Some browsers give gamepads to secure pages alone.
      const pads = globalThis.navigator?.getGamepads?.();
      return index === undefined ? pads?.find(isStandard) : pads?.[index];
    } catch {
      // The page's Permissions-Policy forbids them, which holds for as long as the page lives.
      this.#forbidden = true;
      return undefined;
    }
  }
}

/** Adds a pad's sticks and buttons to what the other devices did. */
export function readGamepad(pad: Gamepad, state: InputState, dt: number): void {
  const x = pad.axes[0] ?? 0;
  const y = pad.axes[1] ?? 0;
  const radius = Math.hypot(x, y);
  if (radius > DEAD_ZONE) {
    const scale = (radius - DEAD_ZONE) / (1 - DEAD_ZONE) / radius;
    state.move.x += x * scale;
    state.move.y -= y * scale;
  }
  state.stick.x += pad.axes[2] ?? 0;
  state.stick.y -= pad.axes[3] ?? 0;
  state.rise += pressure(pad, BUTTON.rightTrigger) - pressure(pad, BUTTON.leftTrigger);
  state.turn += pressure(pad, BUTTON.rightBumper) - pressure(pad, BUTTON.leftBumper);
  state.boost = Math.max(state.boost, pressure(pad, BUTTON.leftStick));
  state.zoom += (pressure(pad, BUTTON.up) - pressure(pad, BUTTON.down)) * NOTCHES_A_SECOND * dt;
}
