// The levels and rigs to choose from, and the files that add to them.
import { presetHelp, presets, RigFile } from "dollygrip";
import { BUNDLED, loadBundled } from "./bundled.js";
import { disposeLevel, type Level, readLevel } from "./level.js";
import { append, byId, messageOf, notify } from "./page.js";
import { Playground, type RigChoice } from "./playground.js";
import { readTrace } from "./reels.js";
import { Review } from "./review.js";
import { Tuning, tuningOf } from "./tuning.js";

const CUTAWAY = presets.indexOf("cutaway");

export class Shelf {
  readonly #levelMenu = byId<HTMLSelectElement>("level");
  readonly #rigMenu = byId<HTMLSelectElement>("rig");
  /** Both are in the order of their menus. A rig keeps its changes while another is played. */
  readonly #levels: (Level | undefined)[];
  readonly #rigs: RigChoice[] = presets.map((name) => ({ tuning: new Tuning(name), rails: {} }));
  readonly playground: Playground;

  constructor(course: Level) {
    this.#levels = BUNDLED.map((name) => (name === "course" ? course : undefined));
    for (const name of BUNDLED) append(this.#levelMenu, "option", "", name);
    for (const name of presets) append(this.#rigMenu, "option", "", name).title = presetHelp(name);
    this.playground = new Playground(course, this.#rigs[0] as RigChoice);
    this.#levelMenu.onchange = () =>
      this.#reporting(this.#levelMenu.value, () => this.#chooseLevel());
    this.#rigMenu.onchange = () => this.#chooseRig(this.#rigMenu.selectedIndex);
  }

  get hasChanges(): boolean {
    return this.#rigs.some(({ tuning }) => tuning.previous);
  }

  #chooseRig(index: number): void {
    this.#rigMenu.selectedIndex = index;
    this.playground.setRig(this.#rigs[index] as RigChoice);
  }

  async #chooseLevel(): Promise<void> {
    const index = this.#levelMenu.selectedIndex;
    const level = this.#levels[index] ?? (await loadBundled(BUNDLED[index] as "cave"));
    this.#levels[index] ??= level;
    if (this.#levelMenu.selectedIndex !== index) return;
    this.playground.setLevel(this.#levels[index]);
    // The cave is there to show the cutaway, unless the user has come to try a rig of their own.
    if (level.cave && this.#rigMenu.selectedIndex === 0 && !this.playground.tuning.previous)
      this.#chooseRig(CUTAWAY);
  }

  /** A failure leaves the level, the rig and any review as they were. */
  async #reporting(name: string, action: () => Promise<void>): Promise<void> {
    try {
      await action();
    } catch (error) {
      const cause = messageOf(error);
      notify(cause.startsWith(name) ? cause : `${name}: ${cause}`, true);
      this.#levelMenu.selectedIndex = this.#levels.indexOf(this.playground.cast.level);
    }
    byId("picture").focus();
  }

  async open(files: File[]): Promise<void> {
    for (const file of files) {
      await this.#reporting(file.name, async () => {
        const bytes = await file.arrayBuffer();
        if (bytes.byteLength === 0) throw new Error("it is empty");
        if (/\.(glb|gltf)$/i.test(file.name)) this.#addLevel(file.name, await readLevel(bytes));
        else if (/\.(ya?ml|json)$/i.test(file.name))
          this.#addRigs(file.name, new Uint8Array(bytes));
        else if (/trace$/i.test(file.name)) this.#openTrace(file.name, new Uint8Array(bytes));
        else throw new Error("the playground opens .glb, .gltf, .yaml, .json and .dgtrace files");
      });
    }
  }

  /** It takes the place of the last level that was opened. */
  #addLevel(name: string, level: Level): void {
    const index = BUNDLED.length;
    const old = this.#levels[index];
    this.#levels[index] = level;
    this.#levelMenu.options[index] = new Option(name, name, false, true);
    this.playground.setLevel(level);
    if (old) disposeLevel(old);
    const triangles = level.solids.reduce((count, { length }) => count + length / 9, 0);
    notify(`${name}: ${triangles.toLocaleString("en")} triangles`);
  }

  #addRigs(label: string, bytes: Uint8Array): void {
    // It owns its paths and sequences, so it is kept for as long as its rigs are.
    const file = new RigFile(bytes, { label });
    const rails = { paths: file.paths, sequences: file.sequences };
    const first = this.#rigs.length;
    const group = Object.assign(append(this.#rigMenu, "optgroup"), { label });
    for (const rig of file.rigs()) {
      this.#rigs.push({ tuning: tuningOf(rig, presets), rails });
      append(group, "option", "", rig.name);
    }
    this.#chooseRig(first);
    notify(`${label}: its rigs are now at the end of the menu`);
  }

  #openTrace(label: string, bytes: Uint8Array): void {
    const { moments, warning } = readTrace(bytes);
    this.playground.setReview(new Review([{ label, isOther: false, moments }]));
    notify(
      warning
        ? `${label}: ${warning}`
        : "A trace holds no level: choose or drop the one that it was recorded in.",
    );
  }
}
