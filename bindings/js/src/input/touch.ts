// Fingers: one drags, two pinch, and one at the left is a movement stick.
import type { Drags } from "./drags.js";
import type { InputState } from "./state.js";
import { InputVector } from "./vector.js";

/** The pixels from where a thumb landed at which the stick is fully over. */
const STICK_RADIUS = 60;
/** The notches for each doubling of a pinch. */
export const PINCH_NOTCHES = 4;

interface Finger {
  id: number;
  start: InputVector;
  at: InputVector;
}

/** The part of two movements that both made: none, if one is still or they are opposed. */
const common = (a: number, b: number): number =>
  a * b > 0 ? Math.sign(a) * Math.min(Math.abs(a), Math.abs(b)) : 0;

/** Where one or two fingers are, how far apart, and how far they have moved together. */
function gripOf(a: Finger, b = a) {
  return {
    x: (a.at.x + b.at.x) / 2,
    y: (a.at.y + b.at.y) / 2,
    spread: Math.max(Math.hypot(a.at.x - b.at.x, a.at.y - b.at.y), 1),
    slidX: common(a.at.x - a.start.x, b.at.x - b.start.x),
    slidY: common(a.at.y - a.start.y, b.at.y - b.start.y),
  };
}

export class Fingers {
  /** The share of the element's width, from the left, in which a touch is the stick. */
  stickShare = 0;
  #fingers: Finger[] = [];
  #thumb: Finger | undefined;
  #zoom = 0;

  constructor(
    private readonly element: HTMLElement,
    private readonly drags: Drags,
  ) {}

  onPointer({ type, pointerId: id, offsetX: x, offsetY: y }: PointerEvent): void {
    if (type === "pointerdown") this.#onDown(id, x, y);
    else if (type === "pointermove") this.#onMove(id, x, y);
    else this.#onUp(id);
  }

  #onDown(id: number, x: number, y: number): void {
    const finger = { id, start: new InputVector().set(x, y), at: new InputVector().set(x, y) };
    if (!this.#thumb && x < this.stickShare * this.element.clientWidth) this.#thumb = finger;
    else if (this.#fingers.length < 2) this.#regrip([...this.#fingers, finger]);
  }

  #onMove(id: number, x: number, y: number): void {
    if (this.#thumb?.id === id) this.#thumb.at.set(x, y);
    const [first, second] = this.#fingers;
    const finger = this.#fingers.find((each) => each.id === id);
    if (!first || !finger) return;
    const before = gripOf(first, second);
    finger.at.set(x, y);
    const after = gripOf(first, second);
    this.#zoom += PINCH_NOTCHES * Math.log2(after.spread / before.spread);
    this.drags.move(after.x, after.y, after.slidX - before.slidX, after.slidY - before.slidY);
  }

  #onUp(id: number): void {
    if (this.#thumb?.id === id) this.#thumb = undefined;
    const others = this.#fingers.filter((each) => each.id !== id);
    if (others.length < this.#fingers.length) this.#regrip(others);
  }

  #regrip(fingers: Finger[]): void {
    const isPress = fingers.length > this.#fingers.length;
    this.#fingers = fingers;
    for (const { start, at } of fingers) start.copy(at);
    const [first, second] = fingers;
    if (first) {
      const { x, y } = gripOf(first, second);
      this.drags.begin(!second, !!second, x, y, isPress);
    } else {
      this.drags.end();
    }
  }

  /** Adds to what the other devices did. */
  read(state: InputState): void {
    state.zoom += this.#zoom;
    this.#zoom = 0;
    if (!this.#thumb) return;
    state.move.x += (this.#thumb.at.x - this.#thumb.start.x) / STICK_RADIUS;
    state.move.y -= (this.#thumb.at.y - this.#thumb.start.y) / STICK_RADIUS;
  }

  reset(): void {
    this.#zoom = 0;
    this.#fingers = [];
    this.#thumb = undefined;
  }
}
