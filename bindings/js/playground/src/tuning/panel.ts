// The panel of fields, made from the field table. It shows those that the live recipe reads.
import { type Field, fieldsOf, type Recipe } from "dollygrip";
import { append, byId, say } from "../page.js";
import { Row } from "./row.js";
import { ESSENTIALS, matches, sectionsOf } from "./sections.js";
import type { Tuning } from "./tuning.js";
import { isList, limitsOf, shapeOf, spellWithUnit, UNITS } from "./values.js";

const words = (name: string): string => name.replace(/[._]/g, " ");

export class Panel {
  #sections: { element: HTMLDetailsElement; rows: Row[] }[] = [];
  /** The recipe that the rows are arranged for. */
  #recipe: Recipe | undefined;
  readonly #search = byId<HTMLInputElement>("search");
  readonly #onlyChanged = byId<HTMLInputElement>("only-changed");

  constructor(private tuning: Tuning) {
    this.#search.oninput = this.#onlyChanged.onchange = () => {
      this.#filter();
      this.#unfold();
      byId("fields").scrollTop = 0;
    };
    byId("undo").onclick = () => this.undo();
    byId("redo").onclick = () => this.redo();
    byId("reset-all").onclick = () => {
      this.tuning.reset();
      this.refresh();
    };
    this.show(tuning);
  }

  show(tuning: Tuning): void {
    this.tuning = tuning;
    this.#recipe = undefined;
    this.refresh();
    say(byId("help-name"), "");
    say(byId("help-text"), "Point at a field to see what it does.");
    say(byId("help-range"), "A box takes any value and unit, such as 150cm or 80ms.");
  }

  /** Anything that is half typed goes first. */
  undo(): void {
    if (!this.#sections.some(({ rows }) => rows.some((row) => row.hasDraft))) this.tuning.undo();
    this.refresh();
  }

  redo(): void {
    this.tuning.redo();
    this.refresh();
  }

  #build(): void {
    const { tuning } = this;
    this.#recipe = tuning.rig.recipe;
    this.#search.placeholder = `Search ${fieldsOf(tuning.rig).length} fields`;
    byId("sections").replaceChildren();
    this.#sections = Array.from(sectionsOf(tuning.rig, tuning.base), ([title, fields]) => {
      const element = append(byId("sections"), "details");
      append(element, "summary", "", words(title));
      const rows = fields.map((field) => {
        const label = words(title === ESSENTIALS ? field.name : field.name.replace(/.*\./, ""));
        const row = new Row(element, label, field, tuning, () => this.refresh());
        for (const event of ["pointerenter", "focusin"])
          row.element.addEventListener(event, () => this.#explain(field));
        return row;
      });
      return { element, rows };
    });
    this.#unfold();
  }

  refresh(): void {
    const { tuning } = this;
    if (tuning.rig.recipe !== this.#recipe) this.#build();
    for (const { rows } of this.#sections) for (const row of rows) row.refresh();
    this.#filter();
    const count = tuning.changes().length;
    say(byId("changed-count"), `(${count})`);
    byId<HTMLButtonElement>("undo").disabled = !tuning.previous;
    byId<HTMLButtonElement>("redo").disabled = !tuning.next;
    byId<HTMLButtonElement>("reset-all").disabled = count === 0;
  }

  #filter(): void {
    const changes = this.tuning.changes();
    for (const { element, rows } of this.#sections) {
      for (const { field, element } of rows) {
        // A change that was made under another recipe is still exported, so it can still be found.
        const isRead = field.recipes.includes(this.tuning.rig.recipe);
        const isWanted = changes.includes(field) || (isRead && !this.#onlyChanged.checked);
        element.hidden = !(isWanted && matches(field, this.#search.value));
      }
      element.hidden = rows.every((row) => row.element.hidden);
    }
    byId("no-fields").hidden = this.#sections.some(({ element }) => !element.hidden);
  }

  #unfold(): void {
    const isFiltered = this.#onlyChanged.checked || this.#search.value.trim() !== "";
    for (const [i, { element }] of this.#sections.entries()) element.open = isFiltered || i === 0;
  }

  #explain(field: Field): void {
    const notes = [`Preset: ${spellWithUnit(field, this.tuning.base)}.`];
    const limits = `${limitsOf(field).join(" to ")} ${UNITS[field.unit].symbol}`;
    if (field.type === "float") notes.push(`From ${limits.replace(/ (°|$)/, "$1")}.`);
    if (shapeOf(field)) notes.push(`Write ${shapeOf(field)}${isList(field) ? "; and so on" : ""}.`);
    if (field.type === "curve") notes.push(`Keys are in ${UNITS[field.keyUnit].symbol}.`);
    say(byId("help-name"), field.name);
    say(byId("help-text"), field.help);
    say(byId("help-range"), notes.join(" "));
  }
}
