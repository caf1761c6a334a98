// Every device of a page, as one state a frame.
import { MathUtils } from "three";
import { checkHas, inField } from "../options.js";
import { checkKeys, refuse } from "../values.js";
import { readGamepad } from "./gamepad.js";
import { type InputSource, InputState } from "./input-state.js";
import { checkBindings, type KeyBindings, Keys } from "./keys.js";
import { POINTER_LOCKS, Pointer, type PointerLock } from "./pointer.js";
import { Fingers } from "./touch.js";

export interface InputOptions {
  /** By default "click". A strategy view and a viewer never lock. */
  pointerLock?: PointerLock;
  /** Replaces the keys of some actions. */
  keys?: Partial<KeyBindings>;
  /** A pad's index, or false for none. By default, the first with the standard mapping. */
  gamepad?: number | false;
  /** The share of the width, from the left, in which a touch is a movement stick. By default 1/3. */
  touchStick?: number;
}

const OPTIONS: (keyof InputOptions)[] = ["pointerLock", "keys", "gamepad", "touchStick"];

/** `others` are the names of any further options that the same object holds. */
export function checkInputOptions(options: InputOptions, others: readonly string[] = []): void {
  checkKeys(options, [...others, ...OPTIONS]);
  const { pointerLock = "click", keys = {} } = options;
  inField("pointerLock", () => {
    if (!POINTER_LOCKS.includes(pointerLock))
      refuse(pointerLock, `one of "${POINTER_LOCKS.join('", "')}"`);
  });
  inField("keys", () => checkBindings(keys));
}

/** Only the input's own, out of options that hold more. */
export const inputOptionsOf = (options: InputOptions): InputOptions =>
  Object.fromEntries(OPTIONS.map((name) => [name, options[name]]));

const isStandard = (pad: Gamepad | null) => pad?.mapping === "standard";

/** Binds the pointer, wheel and touch on an element, and the page's keys and gamepad. */
export class Input implements InputSource {
  /** Every poll rewrites this one object. */
  readonly state = new InputState();
  /** While false, as under a menu, the pointer is free and a poll is neutral. */
  enabled = true;
  pointerLock: PointerLock;
  gamepad: number | false | undefined;
  touchStick: number;
  readonly #listeners = new AbortController();
  readonly #pointer: Pointer;
  readonly #fingers: Fingers;
  readonly #keys: Keys;

  constructor(element: HTMLElement, options: InputOptions = {}) {
    checkInputOptions(options);
    checkHas("element", element, "ownerDocument", "an element, such as renderer.domElement");
    const isEnabled = () => this.enabled;
    const { signal } = this.#listeners;
    this.pointerLock = options.pointerLock ?? "click";
    this.gamepad = options.gamepad;
    this.touchStick = options.touchStick ?? 1 / 3;
    this.#pointer = new Pointer(element, signal, isEnabled);
    this.#fingers = new Fingers(element, signal);
    this.#keys = new Keys(element, signal, isEnabled, options.keys);
    // A page that has lost the focus is never told that a key was let go.
    const page = element.ownerDocument;
    page.defaultView?.addEventListener("blur", () => this.reset(), { signal });
    page.addEventListener("visibilitychange", () => this.reset(), { signal });
  }

  get locked(): boolean {
    return this.#pointer.locked;
  }

  get keys(): KeyBindings {
    return this.#keys.bindings;
  }

  /** Whether the key with this `KeyboardEvent.code` is held, bound or not. */
  isDown(code: string): boolean {
    return this.enabled && this.#keys.isDown(code);
  }

  poll(dt: number, needsCursor = false): InputState {
    this.#pointer.setLock(needsCursor || !this.enabled ? "never" : this.pointerLock);
    if (!this.enabled) this.reset();
    const { state } = this;
    this.#fingers.stickShare = needsCursor ? 0 : this.touchStick;
    this.#pointer.read(state);
    this.#keys.read(state);
    this.#fingers.read(state);
    state.stick.set(0, 0);
    const pad = this.#pad();
    if (pad) readGamepad(pad, state, dt);
    state.move.clampLength(0, 1);
    state.rise = MathUtils.clamp(state.rise, -1, 1);
    state.turn = MathUtils.clamp(state.turn, -1, 1);
    return state;
  }

  #pad(): Gamepad | null | undefined {
    if (this.gamepad === false || !this.enabled) return undefined;
    // Some browsers give gamepads to secure pages alone.
    const pads = navigator.getGamepads?.();
    return this.gamepad === undefined ? pads?.find(isStandard) : pads?.[this.gamepad];
  }

  /** Lets go of every key, button and finger, and frees the pointer. */
  reset(): void {
    this.#pointer.reset();
    this.#fingers.reset();
    this.#keys.reset();
  }

  dispose(): void {
    this.#listeners.abort();
    this.#pointer.dispose();
  }
}
