// The rigs to choose from: the presets, and those from files and links. Each keeps its tuning.
import { presetHelp, presets, RigFile } from "dollygrip";
import { notify } from "../notices.js";
import { append, byId, messageOf } from "../page.js";
import { keep, recall } from "../storage.js";
import { type RigChoice, readChoice, writeChoice } from "./saved.js";
import { nearestPreset, Tuning } from "./tuning.js";

export class RigMenu {
  onChoose = (_: RigChoice): void => {};
  readonly #menu = byId<HTMLSelectElement>("rig");
  /** By their labels in the menu. */
  readonly #choices = new Map<string, RigChoice>();

  constructor() {
    for (const name of presets)
      this.#put(name, { tuning: new Tuning(name) }).title = presetHelp(name);
    for (const [label, text] of recall("rig/")) {
      try {
        this.#put(label, readChoice(text));
      } catch (error) {
        notify(label, `its saved tuning cannot be read: ${messageOf(error)}`, "bad");
      }
    }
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

  #offerToForget(): void {
    byId("forget").hidden = this.#menu.selectedIndex < presets.length;
  }

  #forget(): void {
    const label = this.#menu.value;
    if (!confirm(`Remove ${label} from the menu, with its tuning?`)) return;
    this.#menu.remove(this.#menu.selectedIndex);
    this.#choices.delete(label);
    keep(`rig/${label}`);
    this.choose(presets[0] as string);
  }

  #put(label: string, choice: RigChoice): HTMLOptionElement {
    this.#choices.set(label, choice);
    choice.tuning.onChange = () => keep(`rig/${label}`, writeChoice(choice));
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
