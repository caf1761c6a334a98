// Every device of a page, as one state a frame.
import { checkHas, inField } from "../options.js";
import { checkKeys, refuse } from "../values.js";
import { Drags } from "./drags.js";
import { Gamepads, readGamepad } from "./gamepad.js";
import { checkBindings, type KeyBindings, Keys } from "./keys.js";
import { POINTER_LOCKS, Pointer, type PointerLock } from "./pointer.js";
import { type InputSource, InputState } from "./state.js";
import { Fingers } from "./touch.js";
import { claimTouches, releaseTouches } from "./touch-action.js";
import { InputVector } from "./vector.js";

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
  const { pointerLock = "click", keys = {}, gamepad = false, touchStick = 0 } = options;
  inField("pointerLock", () => {
    if (!POINTER_LOCKS.includes(pointerLock))
      refuse(pointerLock, `one of "${POINTER_LOCKS.join('", "')}"`);
  });
  inField("keys", () => checkBindings(keys));
  inField("gamepad", () => {
    if (gamepad !== false && !Number.isInteger(gamepad)) refuse(gamepad, "a pad's index, or false");
  });
  inField("touchStick", () => {
    if (!(touchStick >= 0 && touchStick <= 1)) refuse(touchStick, "a share from 0 to 1");
  });
}

/** Only the input's own, out of options that hold more. */
export const inputOptionsOf = (options: InputOptions): InputOptions =>
  Object.fromEntries(OPTIONS.map((name) => [name, options[name]]));

const clampAxis = (value: number): number => Math.max(-1, Math.min(value, 1));

function setStick(stick: InputVector, x: number, y: number): void {
  inField("x", () => Number.isFinite(x) || refuse(x, "a number from -1 to 1"));
  inField("y", () => Number.isFinite(y) || refuse(y, "a number from -1 to 1"));
  stick.set(x, y);
}

/** Binds the pointer, wheel and touch on an element, and the page's keys and gamepad. */
export class Input implements InputSource {
  /** Every poll rewrites this one object. */
  readonly state = new InputState();
  pointerLock: PointerLock;
  gamepad: number | false | undefined;
  touchStick: number;
  /** Called at a press, a drag, the wheel or a bound key, to wake a page that draws on demand. */
  onInput: (() => void) | undefined;
  readonly #element: HTMLElement;
  readonly #listeners = new AbortController();
  readonly #drags = new Drags(() => this.onInput?.());
  readonly #gamepads = new Gamepads();
  readonly #pointer: Pointer;
  readonly #fingers: Fingers;
  readonly #keys: Keys;
  /** The page's own sticks. */
  readonly #move = new InputVector();
  readonly #look = new InputVector();
  #enabled = false;

  constructor(element: HTMLElement, options: InputOptions = {}) {
    checkInputOptions(options);
    checkHas("element", element, "ownerDocument", "an element, such as the canvas");
    this.pointerLock = options.pointerLock ?? "click";
    this.gamepad = options.gamepad;
    this.touchStick = options.touchStick ?? 1 / 3;
    this.#element = element;
    this.#pointer = new Pointer(element, this.#drags);
    this.#fingers = new Fingers(element, this.#drags);
    this.#keys = new Keys(element, options.keys);
    this.#listen();
    this.enabled = true;
  }

  #listen(): void {
    const element = this.#element;
    const page = element.ownerDocument;
    const { signal } = this.#listeners;
    const on = <Heard extends Event>(
      target: EventTarget | null,
      type: string,
      handle: (event: Heard) => unknown,
      capture = false,
    ) => {
      const listener = (event: Event) => void (this.#enabled && handle(event as Heard));
      target?.addEventListener(type, listener, { signal, capture, passive: false });
    };
    for (const type of ["pointerdown", "pointermove", "pointerup", "pointercancel"]) {
      on(element, type, (event: PointerEvent) =>
        (event.pointerType === "touch" ? this.#fingers : this.#pointer).onPointer(event),
      );
    }
    on(element, "pointerleave", () => this.#pointer.onLeave());
    on(element, "wheel", (event: WheelEvent) => this.#onWheel(event));
    on(element, "contextmenu", (event) => event.preventDefault());
    on(page, "keydown", (event: KeyboardEvent) => this.#keys.onDown(event) && this.onInput?.());
    on(page, "keyup", ({ code }: KeyboardEvent) => this.#keys.set(code, false), true);
    // A page that has lost the focus is never told that a key was let go.
    on(page.defaultView, "blur", () => this.reset());
    on(page, "visibilitychange", () => this.reset());
    // A lock that was asked for may be granted after the input has been disabled.
    for (const type of ["pointerlockchange", "pointerlockerror"])
      page.addEventListener(type, () => this.#pointer.onLockChange(), { signal });
  }

  #onWheel(event: WheelEvent): void {
    event.preventDefault();
    const holdsControl = this.isDown("ControlLeft") || this.isDown("ControlRight");
    this.#pointer.onWheel(event, event.ctrlKey && !holdsControl);
    this.onInput?.();
  }

  /** While false, as under a menu, a poll is neutral and every device is the page's. */
  get enabled(): boolean {
    return this.#enabled;
  }

  set enabled(enabled: boolean) {
    if (enabled === this.#enabled || this.#listeners.signal.aborted) return;
    this.#enabled = enabled;
    if (enabled) {
      claimTouches(this.#element, this);
    } else {
      releaseTouches(this.#element, this);
      this.reset();
    }
  }

  get locked(): boolean {
    return this.#pointer.locked;
  }

  get keys(): KeyBindings {
    return this.#keys.bindings;
  }

  /** Whether the key with this `KeyboardEvent.code` is held, or was tapped in this frame. */
  isDown(code: string): boolean {
    return this.#keys.isDown(code);
  }

  /** For an on-screen button: presses or lets go of the key with this `KeyboardEvent.code`. */
  setKey(code: string, down: boolean): void {
    if (!this.#enabled) return;
    this.#keys.set(code, down);
    this.onInput?.();
  }

  /** For an on-screen movement stick, with x to the right and y forward. It holds until changed. */
  setMove(x: number, y: number): void {
    if (!this.#enabled) return;
    setStick(this.#move, x, y);
    this.onInput?.();
  }

  /** The same for a look stick, with y up. */
  setLook(x: number, y: number): void {
    if (!this.#enabled) return;
    setStick(this.#look, x, y);
    this.onInput?.();
  }

  poll(dt: number, needsCursor = false, pageScrolls = false): InputState {
    const { state } = this;
    this.#pointer.setLock(needsCursor ? "never" : this.pointerLock);
    this.#fingers.stickShare = needsCursor ? 0 : this.touchStick;
    this.#keys.pageScrolls = pageScrolls;
    this.#pointer.read(state);
    this.#drags.read(state);
    this.#keys.read(state);
    this.#fingers.read(state);
    state.hasCursor &&= !this.locked;
    state.move.add(this.#move);
    state.stick.copy(this.#look);
    const pad = this.#enabled && this.gamepad !== false && this.#gamepads.find(this.gamepad);
    if (pad) readGamepad(pad, state, dt);
    const length = state.move.length();
    if (length > 1) state.move.set(state.move.x / length, state.move.y / length);
    state.rise = clampAxis(state.rise);
    state.turn = clampAxis(state.turn);
    return state;
  }

  /** Lets go of every key, button, stick and finger, and frees the pointer. */
  reset(): void {
    for (const device of [this.#pointer, this.#fingers, this.#drags, this.#keys]) device.reset();
    this.#move.set(0, 0);
    this.#look.set(0, 0);
  }

  dispose(): void {
    this.enabled = false;
    this.#listeners.abort();
    this.#pointer.dispose();
  }
}
