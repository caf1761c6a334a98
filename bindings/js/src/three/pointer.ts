// The mouse, the pen and the wheel, with pointer lock.
import { Vector2 } from "three";
import { Capture } from "../index.js";
import type { InputState } from "./input-state.js";

/** "click" locks the pointer until Escape, "hold" while a button is down, and "never" only drags. */
export type PointerLock = "click" | "hold" | "never";

export const POINTER_LOCKS: readonly PointerLock[] = ["click", "hold", "never"];

/** A wheel's delta for one notch, in each of its modes: pixels, lines and pages. */
const NOTCH = [100, 3, 1];
const LEFT = 1;
const RIGHT_OR_MIDDLE = 6;

export class Pointer {
  readonly #element: HTMLElement;
  readonly #capture = new Capture();
  readonly #moved = new Vector2();
  readonly #cursor = new Vector2();
  #lock: PointerLock = "never";
  #buttons = 0;
  #zoom = 0;
  #inside = false;

  constructor(element: HTMLElement, signal: AbortSignal, isEnabled: () => boolean) {
    this.#element = element;
    const page = element.ownerDocument;
    for (const type of ["pointerdown", "pointermove", "pointerup", "pointercancel"] as const) {
      element.addEventListener(type, (event) => this.#onPointer(event), { signal });
    }
    element.addEventListener(
      "pointerleave",
      () => {
        this.#inside = false;
      },
      { signal },
    );
    element.addEventListener("wheel", (event) => isEnabled() && this.#onWheel(event), {
      signal,
      passive: false,
    });
    element.addEventListener("contextmenu", (event) => isEnabled() && event.preventDefault(), {
      signal,
    });
    page.addEventListener("pointerlockchange", () => this.#onLockChange(), { signal });
    page.addEventListener("pointerlockerror", () => this.#onLockChange(), { signal });
  }

  get locked(): boolean {
    const root = this.#element.getRootNode() as Document | ShadowRoot;
    return root.pointerLockElement === this.#element;
  }

  setLock(lock: PointerLock): void {
    if (lock === this.#lock) return;
    this.#lock = lock;
    this.#capture.latch = lock === "click";
    this.#unlock();
  }

  #unlock(): void {
    this.#capture.end();
    if (this.locked) this.#element.ownerDocument.exitPointerLock();
  }

  #onLockChange(): void {
    if (!this.locked) this.#capture.update({ button: this.#buttons !== 0, release: true });
    // The lock is granted late, and a short click may be over by then.
    else if (!this.#capture.captured) this.#unlock();
  }

  #onPointer(event: PointerEvent): void {
    if (event.pointerType === "touch") return;
    const pressed = event.type === "pointerdown";
    if (pressed && !this.locked) this.#element.setPointerCapture(event.pointerId);
    if (event.type === "pointermove" && (this.locked || this.#buttons)) {
      this.#moved.x += event.movementX;
      this.#moved.y += event.movementY;
    }
    // A drag that began elsewhere, as on a slider, is not for the camera.
    if (pressed || this.#buttons) this.#buttons = event.buttons;
    this.#cursor.set(event.offsetX, event.offsetY);
    this.#inside = true;
    if (this.#lock === "never") return;
    const { grab, release } = this.#capture.update({ button: this.#buttons !== 0 });
    // A browser refuses just after Escape, and in some frames. Dragging still looks around.
    if (grab) this.#element.requestPointerLock()?.catch(() => {});
    if (release) this.#unlock();
  }

  #onWheel(event: WheelEvent): void {
    event.preventDefault();
    this.#zoom -= event.deltaY / (NOTCH[event.deltaMode] ?? 1);
  }

  read(state: InputState): void {
    state.mouse.copy(this.#moved);
    state.zoom = this.#zoom;
    state.cursor.copy(this.#cursor);
    state.hasCursor = this.#inside && !this.locked;
    state.primary = (this.#buttons & LEFT) !== 0;
    state.secondary = (this.#buttons & RIGHT_OR_MIDDLE) !== 0;
    this.#moved.set(0, 0);
    this.#zoom = 0;
  }

  reset(): void {
    this.#moved.set(0, 0);
    this.#zoom = this.#buttons = 0;
    this.#inside = false;
    this.#unlock();
  }

  dispose(): void {
    if (!this.#capture.disposed) this.#unlock();
    this.#capture.dispose();
  }
}
