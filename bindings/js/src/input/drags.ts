// Drags, from press to release. They wait for a poll, so one that is over within a frame counts.
import type { InputState } from "./state.js";
import { InputVector } from "./vector.js";

/** A page that has stopped polling must not pile up drags to play later. */
const MOST_WAITING = 4;

class Drag {
  readonly from = new InputVector();
  readonly to = new InputVector();
  /** Pixels that no poll has taken yet. */
  readonly moved = new InputVector();
  isNew = true;
  /** It has moved since the last poll, or was pressed since then. */
  hasNews = false;

  constructor(
    readonly primary: boolean,
    readonly secondary: boolean,
  ) {}
}

export class Drags {
  readonly #ended: Drag[] = [];
  #live: Drag | undefined;

  constructor(private readonly onInput: () => void) {}

  /** Ends any drag in progress. `isPress` is false for what is left when one of two is let go. */
  begin(primary: boolean, secondary: boolean, x: number, y: number, isPress: boolean): void {
    const last = this.#live;
    // Two fingers never land at quite the same time, and the first is then no tap.
    const isSamePress = isPress && last?.isNew && last.moved.lengthSq() === 0;
    if (!isSamePress) this.end();
    const drag = new Drag(primary, secondary);
    drag.to.copy(drag.from.set(x, y));
    drag.hasNews = isPress;
    this.#live = drag;
    this.onInput();
  }

  move(x: number, y: number, dx: number, dy: number): void {
    const drag = this.#live;
    if (!drag) return;
    drag.to.set(x, y);
    drag.moved.x += dx;
    drag.moved.y += dy;
    drag.hasNews = true;
    this.onInput();
  }

  end(): void {
    const drag = this.#live;
    this.#live = undefined;
    if (drag?.hasNews) this.#ended.push(drag);
    if (this.#ended.length > MOST_WAITING) this.#ended.shift();
  }

  /** Adds the oldest drag that has something to tell. */
  read(state: InputState): void {
    const drag = this.#ended.shift() ?? this.#live;
    state.primary = drag?.primary ?? false;
    state.secondary = drag?.secondary ?? false;
    state.pressed = drag?.isNew ?? false;
    if (!drag) return;
    state.mouse.add(drag.moved);
    state.pressedAt.copy(drag.from);
    state.cursor.copy(drag.to);
    state.hasCursor = true;
    drag.moved.set(0, 0);
    drag.isNew = drag.hasNews = false;
  }

  reset(): void {
    this.#ended.length = 0;
    this.#live = undefined;
  }
}
