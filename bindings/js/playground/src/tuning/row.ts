// One field in the panel: its label, its controls, and the cause when a value is refused.
import { type Field, type RigDef, setField } from "dollygrip";
import { append, focusPicture, messageOf, say } from "../page.js";
import type { Tuning } from "./tuning.js";
import { setTyped } from "./typing.js";
import { differs, rounded, sliderRange, spell, spellWithUnit, UNITS, valueIn } from "./values.js";

export class Row {
  readonly element: HTMLElement;
  readonly #control: HTMLInputElement | HTMLSelectElement;
  readonly #slider: HTMLInputElement | undefined;
  readonly #fault: HTMLElement;

  /** `changed` is called when a change is finished. */
  constructor(
    parent: Element,
    label: string,
    readonly field: Field,
    private readonly tuning: Tuning,
    private readonly changed: () => void,
  ) {
    const row = append(parent, "div", "row");
    this.element = row;
    row.dataset.field = field.name;
    append(row, "label", "", label).htmlFor = field.name;
    if (field.type === "float") this.#slider = this.#addSlider();
    if (field.type === "choice") this.#control = this.#addMenu();
    else this.#control = field.type === "bool" ? this.#addCheckbox() : this.#addBox();
    this.#control.id = field.name;
    append(row, "span", "unit", UNITS[field.unit].symbol);
    const reset = append(row, "button", "reset", "↺");
    reset.title = reset.ariaLabel = `Reset ${field.name}`;
    reset.onclick = () => this.#choose(valueIn(tuning.base, field));
    this.#fault = append(row, "p", "fault");
    this.#fault.role = "alert";
  }

  #addSlider(): HTMLInputElement {
    const { field } = this;
    const slider = Object.assign(append(this.element, "input"), { type: "range" });
    slider.ariaLabel = field.name;
    slider.oninput = () => {
      if (this.#try((rig) => setTyped(rig, field, slider.value))) this.#showValue();
    };
    slider.onchange = () => this.#finish();
    return slider;
  }

  #addMenu(): HTMLSelectElement {
    const menu = append(this.element, "select");
    for (const choice of this.field.choices) menu.add(new Option(choice));
    menu.onchange = () => this.#choose(menu.value);
    return menu;
  }

  #addCheckbox(): HTMLInputElement {
    const box = Object.assign(append(this.element, "input"), { type: "checkbox" });
    box.onchange = () => this.#choose(box.checked);
    return box;
  }

  /** Text is read once it is finished, since half of a number is another number. */
  #addBox(): HTMLInputElement {
    const box = append(this.element, "input");
    Object.assign(box, { type: "text", autocomplete: "off", spellcheck: false });
    if (!this.#slider) box.placeholder = "none";
    const take = () => {
      const isTaken = !this.hasDraft || this.#try((rig) => setTyped(rig, this.field, box.value));
      if (isTaken) this.#finish();
      return isTaken;
    };
    box.onfocus = () => box.select();
    box.onchange = take;
    box.onkeydown = ({ key }) => {
      if (key === "Escape") this.refresh();
      if (key === "Escape" || (key === "Enter" && take())) focusPicture();
    };
    return box;
  }

  get #text(): string {
    return spell(this.field, valueIn(this.tuning.rig, this.field));
  }

  /** The box holds something that the rig does not. */
  get hasDraft(): boolean {
    return this.#control.type === "text" && this.#control.value !== this.#text;
  }

  #try(change: (rig: RigDef) => void): boolean {
    try {
      this.tuning.edit(change);
      return true;
    } catch (error) {
      this.#showValue(this.hasDraft);
      const kept = spellWithUnit(this.field, this.tuning.rig);
      say(this.#fault, `${messageOf(error)}. It is still ${kept}.`);
      this.#fault.scrollIntoView({ block: "nearest" });
      return false;
    }
  }

  #choose(value: unknown): void {
    if (this.#try((rig) => setField(rig, this.field.name, value as never))) this.#finish();
  }

  #finish(): void {
    this.tuning.commit();
    this.changed();
  }

  #showValue(keepsDraft = false): void {
    const { field, tuning } = this;
    if (!keepsDraft) this.#control.value = this.#text;
    if ("checked" in this.#control) this.#control.checked = this.#text === "true";
    this.element.classList.toggle("changed", differs(field, tuning.rig, tuning.base));
    say(this.#fault, "");
  }

  /** The slider has a handy range, and takes another once the value has left it. */
  refresh(): void {
    this.#showValue();
    const slider = this.#slider;
    if (!slider) return;
    const value = Number(this.#text);
    if (!slider.max || value < Number(slider.min) || value > Number(slider.max)) {
      const [min, max] = sliderRange(this.field, value);
      const step = 10 ** Math.floor(Math.log10((max - min) / 150));
      // Steps count from the least value, so it is a whole number of them.
      Object.assign(slider, {
        min: rounded(Math.ceil(min / step) * step),
        max,
        step: rounded(step),
      });
    }
    slider.valueAsNumber = value;
  }
}
