// The rigs to choose from: the presets, and those from files and links. Each keeps its tuning.
import { presetHelp, presets, RigFile } from "dollygrip";
import { notify } from "../notices.js";
import { append, byId, messageOf } from "../page.js";
import { keep, recall } from "../storage.js";
import { type RigChoice, readChoice, writeChoice } from "./saved.js";
import { nearestPreset, Tuning } from "./tuning.js";

export class RigMenu {
  onChoose = (_: RigChoice): void => {};
  /** Another tab has tuned the chosen rig. */
  onRetune = (): void => {};
  readonly #menu = byId<HTMLSelectElement>("rig");
  /** By their labels in the menu. */
  readonly #choices = new Map<string, RigChoice>();
  /** The text that each had in storage when this tab last read or wrote it. */
  readonly #stored = new Map<string, string>();

  constructor() {
    for (const name of presets)
      this.#put(name, { tuning: new Tuning(name) }).title = presetHelp(name);
    this.#readStorage((label, saved) => this.#put(label, saved));
    // A page that comes back from the browser's history has missed the events.
    for (const event of ["storage", "pageshow"]) addEventListener(event, () => this.#readStorage());
    const last = recall("chosen/").get("rig") ?? "";
    if (this.#choices.has(last)) this.#menu.value = last;
    this.#menu.onchange = () => this.choose(this.#menu.value);
    byId("forget").onclick = () => this.#forget();
    this.#offerToForget();
  }

  get chosen(): RigChoice {
    return this.#choices.get(this.#menu.value) as RigChoice;
  }

  choose(label: string): void {
    this.#menu.value = label;
    keep("chosen/rig", label);
    this.#offerToForget();
    this.onChoose(this.chosen);
  }

  /** Takes up what other tabs have saved, which the next change here would otherwise overwrite. */
  #readStorage(
    take = (label: string, saved: RigChoice): unknown => this.#takeUp(label, saved),
  ): void {
    for (const [label, text] of recall("rig/")) {
      if (text === this.#stored.get(label)) continue;
      this.#stored.set(label, text);
      try {
        take(label, readChoice(text));
      } catch (error) {
        notify(label, `its saved tuning cannot be read: ${messageOf(error)}`, "bad");
      }
    }
  }

  #takeUp(label: string, saved: RigChoice): void {
    const own = this.#choices.get(label);
    const isChosen = label === this.#menu.value;
    const isSameRig =
      own?.tuning.presetName === saved.tuning.presetName &&
      own.rails?.write() === saved.rails?.write();
    if (!isSameRig) {
      this.#put(label, saved);
      if (isChosen) this.onChoose(saved);
      return;
    }
    saved.rails?.dispose();
    own.tuning.adopt(saved.tuning.rig);
    if (isChosen) this.onRetune();
  }

  #offerToForget(): void {
    byId("forget").hidden = this.#menu.selectedIndex < presets.length;
  }

  #forget(): void {
    const label = this.#menu.value;
    if (!confirm(`Remove ${label} from the menu, with its tuning?`)) return;
    this.#menu.remove(this.#menu.selectedIndex);
    this.#choices.delete(label);
    this.#stored.delete(label);
    keep(`rig/${label}`);
    this.choose(presets[0] as string);
  }

  #put(label: string, choice: RigChoice): HTMLOptionElement {
    this.#choices.set(label, choice);
    choice.tuning.onChange = () => {
      const text = writeChoice(choice);
      if (keep(`rig/${label}`, text)) this.#stored.set(label, text);
    };
    const option = [...this.#menu.options].find(({ value }) => value === label);
    return option ?? Object.assign(append(this.#menu, "option", "", label), { value: label });
  }

  /** A file that is opened again changes its rigs, as one step that can be undone. */
  addFile(name: string, bytes: Uint8Array): void {
    const file = new RigFile(bytes, { label: name });
    const rails = file.paths.length + file.sequences.length > 0 ? file : undefined;
    const labels = file.rigs().map((rig) => {
      const label = `${rig.name} (${name})`;
      const tuning = this.#choices.get(label)?.tuning ?? new Tuning(nearestPreset(rig), rig);
      tuning.commit(rig);
      this.#put(label, { tuning, rails });
      tuning.onChange();
      return label;
    });
    if (!rails) file.dispose();
    this.choose(labels.includes(this.#menu.value) ? this.#menu.value : (labels[0] as string));
    notify(name, `${labels.length > 1 ? "its rigs are" : "its rig is"} at the end of the Rig menu`);
  }

  /** A link never replaces a rig. It joins the menu, unless an earlier link gave the same. */
  addLink(choice: RigChoice): void {
    const text = writeChoice(choice);
    this.#readStorage();
    for (let count = 1; ; count++) {
      const label = `${choice.tuning.rig.name} (link${count > 1 ? ` ${count}` : ""})`;
      const other = this.#choices.get(label);
      if (other && writeChoice(other) !== text) continue;
      this.#put(label, choice);
      choice.tuning.onChange();
      this.choose(label);
      notify("The link", `its rig is in the menu as ${label}, beside your own`);
      return;
    }
  }
}
