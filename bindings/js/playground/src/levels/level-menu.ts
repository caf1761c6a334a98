// The levels to choose from: those that are bundled, and the last that was opened.
import { loading } from "../notices.js";
import { byId } from "../page.js";
import { keep, recall } from "../storage.js";
import { BUNDLED, loadBundled } from "./bundled.js";
import { disposeLevel, type Level } from "./level.js";

export class LevelMenu {
  onChoose = (_: Level): void => {};
  readonly #menu = byId<HTMLSelectElement>("level");
  /** In the menu's order. A bundled level is loaded when it is first chosen. */
  readonly #levels: (Level | undefined)[] = [];
  #shown = 0;

  constructor() {
    const last = recall("chosen/").get("level");
    for (const name of BUNDLED) this.#menu.add(new Option(name, name, false, name === last));
    this.#menu.onchange = () => loading(this.#menu.value, () => this.#choose());
  }

  /** The level that the menu names. */
  async load(): Promise<Level> {
    const index = this.#menu.selectedIndex;
    const level = this.#levels[index] ?? (await loadBundled(BUNDLED[index] as "cave"));
    this.#levels[index] ??= level;
    if (index === this.#menu.selectedIndex) this.#shown = index;
    return this.#levels[index];
  }

  async #choose(): Promise<void> {
    const index = this.#menu.selectedIndex;
    const level = await this.load().catch((error) => {
      this.#menu.selectedIndex = this.#shown;
      throw error;
    });
    if (index !== this.#menu.selectedIndex) return;
    keep("chosen/level", BUNDLED[index]);
    this.onChoose(level);
  }

  /** It takes the place of the last level that was opened. */
  add(name: string, level: Level): void {
    this.#shown = BUNDLED.length;
    const old = this.#levels[this.#shown];
    this.#levels[this.#shown] = level;
    this.#menu.options[this.#shown] = new Option(name, name, false, true);
    this.onChoose(level);
    if (old) disposeLevel(old);
  }
}
