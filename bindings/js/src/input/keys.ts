// The keyboard. Keys are named by their place, so WASD is the same four on any layout.
import { inField } from "../options.js";
import { checkKeys, checkList, merged } from "../values.js";
import type { InputState } from "./state.js";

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

/** Bindings with no key for any action. */
export const noKeys = (): Partial<KeyBindings> =>
  Object.fromEntries(Object.keys(DEFAULT_KEYS).map((action) => [action, []]));

export function checkBindings(bindings: Partial<KeyBindings>): void {
  checkKeys(bindings, Object.keys(DEFAULT_KEYS));
  for (const [action, codes] of Object.entries(bindings)) inField(action, () => checkList(codes));
}

function isTyping(event: KeyboardEvent): boolean {
  const target = event.composedPath()[0] as Partial<HTMLElement>;
  return !!(target.isContentEditable || target.matches?.("input, textarea, select"));
}

const SCROLLS_PAGE = /^(Space|Arrow)/;

export class Keys {
  readonly bindings: KeyBindings;
  /** Leaves Space and the arrows to the page. */
  pageScrolls = false;
  readonly #down = new Set<string>();
  /** Those that went down since the last poll, and those that the last poll found up again. */
  readonly #fresh = new Set<string>();
  readonly #tapped = new Set<string>();

  constructor(
    private readonly element: HTMLElement,
    bindings: Partial<KeyBindings> = {},
  ) {
    this.bindings = merged(DEFAULT_KEYS, bindings) as KeyBindings;
  }

  /** Returns whether the key is bound to an action. */
  onDown(event: KeyboardEvent): boolean {
    const { code, target } = event;
    // macOS sends no keyup for a key that is let go under Command.
    if (event.metaKey) this.reset();
    if (event.metaKey || isTyping(event)) return false;
    if (this.pageScrolls && SCROLLS_PAGE.test(code)) return false;
    this.set(code, true);
    const bound = Object.values(this.bindings).some((codes) => codes.includes(code));
    const ours = target === this.element || target === this.element.ownerDocument.body;
    if (bound && ours && !event.ctrlKey && !event.altKey) event.preventDefault();
    return bound;
  }

  set(code: string, down: boolean): void {
    if (down && !this.#down.has(code)) this.#fresh.add(code);
    if (down) this.#down.add(code);
    else this.#down.delete(code);
  }

  isDown(code: string): boolean {
    return this.#down.has(code) || this.#tapped.has(code);
  }

  #held(codes: readonly string[]): number {
    for (let i = 0; i < codes.length; i++) if (this.isDown(codes[i] as string)) return 1;
    return 0;
  }

  /** Keeps a key that was pressed and let go between two polls down for one frame. */
  #latchTaps(): void {
    // Clearing an empty set would make garbage.
    if (this.#fresh.size + this.#tapped.size === 0) return;
    this.#tapped.clear();
    for (const code of this.#fresh) if (!this.#down.has(code)) this.#tapped.add(code);
    this.#fresh.clear();
  }

  read(state: InputState): void {
    this.#latchTaps();
    const keys = this.bindings;
    state.move.x = this.#held(keys.right) - this.#held(keys.left);
    state.move.y = this.#held(keys.forward) - this.#held(keys.back);
    state.rise = this.#held(keys.up) - this.#held(keys.down);
    state.turn = this.#held(keys.turnRight) - this.#held(keys.turnLeft);
    state.boost = this.#held(keys.boost);
  }

  reset(): void {
    for (const codes of [this.#down, this.#fresh, this.#tapped]) codes.clear();
  }
}
