// The keyboard. Keys are named by their place, so WASD is the same four on any layout.
import { inField } from "../options.js";
import { checkKeys, checkList } from "../values.js";
import type { InputState } from "./input-state.js";

const DEFAULT_KEYS = {
  forward: ["KeyW", "ArrowUp"],
  back: ["KeyS", "ArrowDown"],
  left: ["KeyA", "ArrowLeft"],
  right: ["KeyD", "ArrowRight"],
  up: ["Space"],
  down: ["KeyC"],
  turnLeft: ["KeyQ"],
  turnRight: ["KeyE"],
  boost: ["ShiftLeft", "ShiftRight"],
};

/** The `KeyboardEvent.code`s of each action. */
export type KeyBindings = Record<keyof typeof DEFAULT_KEYS, readonly string[]>;

export function checkBindings(bindings: Partial<KeyBindings>): void {
  checkKeys(bindings, Object.keys(DEFAULT_KEYS));
  for (const [action, codes] of Object.entries(bindings)) inField(action, () => checkList(codes));
}

function isTyping(event: KeyboardEvent): boolean {
  const target = event.composedPath()[0] as Partial<HTMLElement>;
  return !!(target.isContentEditable || target.matches?.("input, textarea, select"));
}

export class Keys {
  readonly bindings: KeyBindings;
  readonly #down = new Set<string>();

  constructor(
    element: HTMLElement,
    signal: AbortSignal,
    isEnabled: () => boolean,
    bindings?: Partial<KeyBindings>,
  ) {
    this.bindings = { ...DEFAULT_KEYS, ...bindings };
    const page = element.ownerDocument;
    page.addEventListener("keydown", (event) => isEnabled() && this.#onDown(event, element), {
      signal,
    });
    page.addEventListener("keyup", ({ code }) => this.#down.delete(code), {
      signal,
      capture: true,
    });
  }

  #onDown(event: KeyboardEvent, element: HTMLElement): void {
    // macOS sends no keyup for a key that is let go under Command.
    if (event.metaKey) this.reset();
    if (event.metaKey || isTyping(event)) return;
    this.#down.add(event.code);
    const bound = Object.values(this.bindings).some((codes) => codes.includes(event.code));
    const ours = event.target === element || event.target === element.ownerDocument.body;
    if (bound && ours && !event.ctrlKey && !event.altKey) event.preventDefault();
  }

  isDown(code: string): boolean {
    return this.#down.has(code);
  }

  #held(codes: readonly string[]): number {
    for (let i = 0; i < codes.length; i++) if (this.#down.has(codes[i] as string)) return 1;
    return 0;
  }

  read(state: InputState): void {
    const keys = this.bindings;
    state.move.x = this.#held(keys.right) - this.#held(keys.left);
    state.move.y = this.#held(keys.forward) - this.#held(keys.back);
    state.rise = this.#held(keys.up) - this.#held(keys.down);
    state.turn = this.#held(keys.turnRight) - this.#held(keys.turnLeft);
    state.boost = this.#held(keys.boost);
  }

  reset(): void {
    this.#down.clear();
  }
}
