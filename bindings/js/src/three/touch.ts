// Fingers: one drags, two pinch, and one at the left is a movement stick.
import { Vector2 } from "three";
import type { InputState } from "./input-state.js";

/** The pixels from where a thumb landed at which the stick is fully over. */
const STICK_RADIUS = 60;
/** The notches for each doubling of a pinch. */
const PINCH_NOTCHES = 4;

interface Finger {
  id: number;
  start: Vector2;
  at: Vector2;
}

export class Fingers {
  /** The share of the element's width, from the left, in which a touch is the stick. */
  stickShare = 0;
  readonly #moved = new Vector2();
  #fingers: Finger[] = [];
  #thumb: Finger | undefined;
  #zoom = 0;

  constructor(element: HTMLElement, signal: AbortSignal) {
    const { touchAction } = element.style;
    element.style.touchAction = "none";
    signal.addEventListener("abort", () => {
      element.style.touchAction = touchAction;
    });
    element.addEventListener("pointerdown", (event) => this.#onDown(event, element.clientWidth), {
      signal,
    });
    element.addEventListener("pointermove", (event) => this.#onMove(event), { signal });
    element.addEventListener("pointerup", (event) => this.#onUp(event), { signal });
    element.addEventListener("pointercancel", (event) => this.#onUp(event), { signal });
  }

  #onDown({ pointerType, pointerId, offsetX, offsetY }: PointerEvent, width: number): void {
    if (pointerType !== "touch") return;
    const start = new Vector2(offsetX, offsetY);
    const finger = { id: pointerId, start, at: start.clone() };
    if (!this.#thumb && offsetX < this.stickShare * width) this.#thumb = finger;
    else if (this.#fingers.length < 2) this.#fingers.push(finger);
  }

  #onMove({ pointerId, offsetX, offsetY }: PointerEvent): void {
    if (this.#thumb?.id === pointerId) this.#thumb.at.set(offsetX, offsetY);
    const finger = this.#fingers.find(({ id }) => id === pointerId);
    if (!finger) return;
    const before = this.#spread();
    this.#moved.x += (offsetX - finger.at.x) / this.#fingers.length;
    this.#moved.y += (offsetY - finger.at.y) / this.#fingers.length;
    finger.at.set(offsetX, offsetY);
    this.#zoom += PINCH_NOTCHES * Math.log2(this.#spread() / before);
  }

  #onUp({ pointerId }: PointerEvent): void {
    if (this.#thumb?.id === pointerId) this.#thumb = undefined;
    this.#fingers = this.#fingers.filter(({ id }) => id !== pointerId);
  }

  #spread(): number {
    const [first, second] = this.#fingers;
    return first && second ? Math.max(first.at.distanceTo(second.at), 1) : 1;
  }

  /** Adds to what the mouse did. */
  read(state: InputState): void {
    state.mouse.add(this.#moved);
    state.zoom += this.#zoom;
    this.#moved.set(0, 0);
    this.#zoom = 0;
    if (this.#thumb) {
      state.move.x += (this.#thumb.at.x - this.#thumb.start.x) / STICK_RADIUS;
      state.move.y -= (this.#thumb.at.y - this.#thumb.start.y) / STICK_RADIUS;
    }
    const first = this.#fingers[0];
    const second = this.#fingers[1];
    if (!first) return;
    state.cursor.lerpVectors(first.at, (second ?? first).at, 0.5);
    state.hasCursor = true;
    state.primary = !second;
    state.secondary = !!second;
  }

  reset(): void {
    this.#moved.set(0, 0);
    this.#zoom = 0;
    this.#fingers = [];
    this.#thumb = undefined;
  }
}
