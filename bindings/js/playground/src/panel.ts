// The panel of fields, made from the field table. It shows those that the live recipe reads.
import { type Field, fields, fieldsOf, getField, type Recipe } from "dollygrip";
import GUI, { type Controller, type NumberController } from "lil-gui";
import { append, byId, messageOf, say } from "./page.js";
import type { Tuning } from "./tuning.js";
import {
  differs,
  isList,
  limitsOf,
  read,
  rounded,
  shapeOf,
  sliderRange,
  spell,
  UNITS,
} from "./values.js";

/** The groups that matter most to a recipe, where that is more than the group of its name. */
const LEADING: Partial<Record<Recipe, string[]>> = {
  orbit: ["orbit", "follow", "lens", "collision"],
  follow: ["trail", "follow", "framing"],
  planar: ["planar", "framing", "lens"],
};

const groupOf = ({ name }: Field): string =>
  name.includes(".") ? name.replace(/\..*/, "") : "rig";
const words = (name: string): string => name.replaceAll("_", " ");

interface Row {
  field: Field;
  control: Controller;
}

export class Panel {
  #gui: GUI | undefined;
  #rows: Row[] = [];
  #leading: string[] = [];
  /** The recipe that the rows are arranged for. */
  #recipe: Recipe | undefined;
  readonly #folders = new Map<string, GUI>();
  readonly #search = byId<HTMLInputElement>("search");
  readonly #onlyChanged = byId<HTMLInputElement>("only-changed");

  constructor(private tuning: Tuning) {
    this.#search.oninput = this.#onlyChanged.onchange = () => this.#filter();
    byId("undo").onclick = () => this.#change(() => this.tuning.undo());
    byId("reset-all").onclick = () => this.#change(() => this.tuning.reset());
    this.show(tuning);
  }

  show(tuning: Tuning): void {
    this.tuning = tuning;
    this.#gui?.destroy();
    this.#gui = new GUI({ container: byId("fields") });
    this.#folders.clear();
    for (const group of new Set(fields.map(groupOf))) {
      this.#folders.set(group, this.#gui.addFolder(words(group)));
    }
    this.#rows = fields.map((field) => ({ field, control: this.#addRow(field) }));
    this.#arrange();
    this.#refresh();
    say(byId("help-name"), "");
    say(byId("help-text"), "Point at a field to see what it does.");
    say(byId("help-range"), "Type a number to go beyond the ends of its slider.");
  }

  /** Puts the recipe's own groups first, and hides the rows that it does not read. */
  #arrange(): void {
    const { rig } = this.tuning;
    const own = LEADING[rig.recipe] ?? [rig.recipe.replace("-", "_"), "lens"];
    this.#recipe = rig.recipe;
    this.#leading = rig.cutaway.enabled ? ["cutaway", "aperture", ...own] : own;
    for (const group of new Set([...this.#leading, ...fields.map(groupOf)])) {
      const folder = this.#folders.get(group);
      if (folder) this.#gui?.$children.append(folder.domElement);
    }
    this.#search.placeholder = `Search ${fieldsOf(rig).length} fields`;
    this.#filter();
  }

  #addRow(field: Field): Controller {
    const control = this.#addControl(field, this.#folders.get(groupOf(field)) as GUI);
    control.name(words(field.name.replace(/.*\./, "")));
    control.onFinishChange(() => this.#change(() => this.tuning.commit()));
    const row = control.domElement;
    row.dataset.field = field.name;
    row.onpointerenter = () => this.#explain(field);
    row.addEventListener("focusin", () => this.#explain(field));
    append(row, "span", "unit", UNITS[field.unit].symbol);
    const reset = append(row, "button", "reset", "↺");
    reset.title = reset.ariaLabel = `Reset ${field.name}`;
    reset.onclick = () => {
      this.#set(field, () => getField(this.tuning.base, field.name));
      this.#change(() => this.tuning.commit());
    };
    return control;
  }

  #addControl(field: Field, folder: GUI): Controller {
    const now = () => getField(this.tuning.rig, field.name);
    const bound = <Shown>(get: () => Shown, set: (shown: Shown) => void) =>
      Object.defineProperty({} as { value: Shown }, "value", { get, set });
    if (field.type === "bool" || field.type === "choice") {
      const plain = bound(now, (value) => this.#set(field, () => value));
      return field.type === "bool"
        ? folder.add(plain, "value")
        : folder.add(plain, "value", [...field.choices]);
    }
    if (field.type === "float") {
      const { scale } = UNITS[field.unit];
      const clamped = (value: number) => Math.min(Math.max(value, field.min), field.max);
      const number = bound(
        () => rounded((now() as number) * scale),
        (shown) => this.#set(field, () => clamped(rounded(shown) / scale)),
      );
      return fitSlider(folder.add(number, "value", 0, 1) as NumberController, field);
    }
    // Text is read once it is finished, since half of a list is seldom valid.
    const control = folder.add(
      bound(
        () => spell(field, now()),
        () => {},
      ),
      "value",
    );
    const input = control.domElement.querySelector("input") as HTMLInputElement;
    input.placeholder = "none";
    input.addEventListener("input", (event) => event.stopImmediatePropagation(), { capture: true });
    input.addEventListener("change", () => {
      this.#set(field, () => read(field, input.value));
      this.#change(() => this.tuning.commit());
    });
    return control;
  }

  #set(field: Field, value: () => unknown): void {
    try {
      this.tuning.set(field, value());
      this.#explain(field);
    } catch (error) {
      say(byId("help-range"), messageOf(error), true);
    }
  }

  #change(action: () => void): void {
    action();
    if (this.tuning.rig.recipe !== this.#recipe) this.#arrange();
    this.#refresh();
  }

  #refresh(): void {
    const { rig, base, previous } = this.tuning;
    for (const { field, control } of this.#rows) {
      control.updateDisplay().domElement.classList.toggle("changed", differs(field, rig, base));
    }
    const changed = this.tuning.changes();
    for (const [group, { domElement }] of this.#folders) {
      domElement.classList.toggle("changed", changed.map(groupOf).includes(group));
    }
    say(byId("changed-count"), `(${changed.length})`);
    byId<HTMLButtonElement>("undo").disabled = !previous;
    byId<HTMLButtonElement>("reset-all").disabled = changed.length === 0;
  }

  #filter(): void {
    const terms = words(this.#search.value.toLowerCase()).split(" ").filter(Boolean);
    const onlyChanged = this.#onlyChanged.checked;
    const { rig, base } = this.tuning;
    const found = new Set<string>();
    for (const { field, control } of this.#rows) {
      const text = words(`${field.name} ${field.help}`.toLowerCase());
      // A change that was made under another recipe is still exported, so it can still be found.
      const isWanted = onlyChanged ? differs(field, rig, base) : field.recipes.includes(rig.recipe);
      const isShown = isWanted && terms.every((term) => text.includes(term));
      control.show(isShown);
      if (isShown) found.add(groupOf(field));
    }
    const isFiltered = onlyChanged || terms.length > 0;
    for (const [group, folder] of this.#folders) {
      folder.show(found.has(group)).open(isFiltered || this.#leading.slice(0, 2).includes(group));
    }
  }

  #explain(field: Field): void {
    const { symbol } = UNITS[field.unit];
    const unit = /^\w/.test(symbol) ? ` ${symbol}` : symbol;
    const usual = spell(field, getField(this.tuning.base, field.name));
    const notes = [`Preset: ${usual ? usual + unit : "none"}.`];
    if (field.type === "float") notes.push(`From ${limitsOf(field).join(" to ")}${unit}.`);
    if (shapeOf(field)) notes.push(`Write ${shapeOf(field)}${isList(field) ? "; and so on" : ""}.`);
    if (field.type === "curve") notes.push(`Keys are in ${UNITS[field.keyUnit].symbol}.`);
    say(byId("help-name"), field.name);
    say(byId("help-text"), field.help);
    say(byId("help-range"), notes.join(" "));
  }
}

/** The slider has a handy range, but the box beside it takes all that the table allows. */
function fitSlider(control: NumberController, field: Field): Controller {
  const fit = () => {
    const [least, most] = sliderRange(field, control.getValue());
    const step = 10 ** Math.floor(Math.log10((most - least) / 150));
    control.min(least).max(most).step(step, false).updateDisplay();
  };
  const [least, most] = limitsOf(field);
  control.$input.addEventListener("focus", () => control.min(least).max(most));
  control.$input.addEventListener("blur", fit);
  fit();
  return control;
}
