// The mouse, the pen and the wheel, with pointer lock.
import { Capture } from "../controls.js";
import type { Drags } from "./drags.js";
import type { InputState } from "./state.js";
import { PINCH_NOTCHES } from "./touch.js";
import { InputVector } from "./vector.js";

/** "click" locks the pointer until Escape, "hold" while a button is down, and "never" only drags. */
export type PointerLock = "click" | "hold" | "never";

export const POINTER_LOCKS: readonly PointerLock[] = ["click", "hold", "never"];

/** A wheel's delta for one notch, in each of its modes: pixels, lines and pages. */
const NOTCH = [100, 3, 1];
/** A trackpad's pinch comes as a wheel under Control, whose deltas add up to -100 ln(scale). */
const PINCH_NOTCH = (100 * Math.LN2) / PINCH_NOTCHES;
const LEFT = 1;
const RIGHT_OR_MIDDLE = 6;

export class Pointer {
  readonly #capture = new Capture();
  /** What the mouse moved while it was locked. */
  readonly #moved = new InputVector();
  readonly #cursor = new InputVector();
  #lock: PointerLock = "never";
  #buttons = 0;
  #zoom = 0;
  #inside = false;

  constructor(
    private readonly element: HTMLElement,
    private readonly drags: Drags,
  ) {}

  get locked(): boolean {
    const root = this.element.getRootNode() as Document | ShadowRoot;
    return root.pointerLockElement === this.element;
  }

  setLock(lock: PointerLock): void {
    if (lock === this.#lock) return;
    this.#lock = lock;
    this.#capture.latch = lock === "click";
    this.#unlock();
  }

  #unlock(): void {
    this.#capture.end();
    if (this.locked) this.element.ownerDocument.exitPointerLock();
  }

  onLockChange(): void {
    if (!this.locked) this.#capture.update({ button: this.#buttons !== 0, release: true });
    // The lock is granted late, and a short click may be over by then.
    else if (!this.#capture.captured) this.#unlock();
  }

  onPointer(event: PointerEvent): void {
    const { type, offsetX: x, offsetY: y, movementX, movementY } = event;
    const pressed = type === "pointerdown";
    if (pressed && !this.locked) this.element.setPointerCapture(event.pointerId);
    if (type === "pointermove") {
      if (this.locked) this.#moved.add({ x: movementX, y: movementY });
      else if (this.#buttons) this.drags.move(x, y, movementX, movementY);
    }
    // A drag that began elsewhere, as on a slider, is not for the camera.
    if (pressed || this.#buttons) this.#setButtons(event.buttons, x, y);
    this.#cursor.set(x, y);
    this.#inside = true;
    if (this.#lock === "never") return;
    const { grab, release } = this.#capture.update({ button: this.#buttons !== 0 });
    // A browser refuses just after Escape, and in some frames. Dragging still looks around.
    if (grab) this.element.requestPointerLock()?.catch(() => {});
    if (release) this.#unlock();
  }

  #setButtons(buttons: number, x: number, y: number): void {
    if (buttons === this.#buttons) return;
    const [primary, secondary] = [!!(buttons & LEFT), !!(buttons & RIGHT_OR_MIDDLE)];
    if (buttons) this.drags.begin(primary, secondary, x, y, buttons > this.#buttons);
    else this.drags.end();
    this.#buttons = buttons;
  }

  onLeave(): void {
    this.#inside = false;
  }

  onWheel({ deltaY, deltaMode }: WheelEvent, isPinch: boolean): void {
    this.#zoom -= deltaY / (isPinch && !deltaMode ? PINCH_NOTCH : (NOTCH[deltaMode] ?? 1));
  }

  read(state: InputState): void {
    state.mouse.copy(this.#moved);
    state.zoom = this.#zoom;
    state.cursor.copy(this.#cursor);
    state.hasCursor = this.#inside;
    this.#moved.set(0, 0);
    this.#zoom = 0;
  }

  reset(): void {
    this.#moved.set(0, 0);
    this.#zoom = this.#buttons = 0;
    this.#inside = false;
    if (!this.#capture.disposed) this.#unlock();
  }

  dispose(): void {
    this.#capture.dispose();
  }
}
