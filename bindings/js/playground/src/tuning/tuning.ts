// The rig that is being tuned, and the history of its changes.
import {
  convertRig,
  type Field,
  fields,
  type Preset,
  preset,
  presets,
  type RigDef,
  validateRig,
} from "dollygrip";
import { differs, valueIn } from "./values.js";

export class Tuning {
  /** The preset as it comes. */
  readonly base: RigDef;
  /** Always valid. It is replaced and never changed in place, so a copy is just a reference. */
  rig: RigDef;
  /** Called after each finished change, undo and redo. */
  onChange = (): void => {};
  /** The rig after each finished change, oldest first. Those beyond `#now` can be redone. */
  readonly #history: RigDef[];
  #now = 0;

  constructor(
    readonly presetName: Preset,
    rig?: RigDef,
  ) {
    this.base = preset(presetName);
    this.rig = rig ?? this.base;
    this.#history = [this.rig];
  }

  /** One step of a change, such as a drag. If it throws, the rig is as it was. */
  edit(change: (rig: RigDef) => void): void {
    const rig = structuredClone(this.rig);
    change(rig);
    validateRig(rig);
    this.rig = rig;
  }

  /** Ends a change, which makes it one step to undo. */
  commit(rig = this.rig): void {
    if (this.adopt(rig)) this.onChange();
  }

  /** The same without `onChange`, for a rig that is saved already. Returns whether it differs. */
  adopt(rig: RigDef): boolean {
    this.rig = rig;
    if (this.changes(this.#history[this.#now]).length === 0) return false;
    this.#history.splice(++this.#now, Infinity, rig);
    return true;
  }

  reset(): void {
    this.commit({ ...this.base, name: this.rig.name });
  }

  /** The rig before the last change, and after the last that was undone. */
  get previous(): RigDef | undefined {
    return this.#history[this.#now - 1];
  }

  get next(): RigDef | undefined {
    return this.#history[this.#now + 1];
  }

  undo(): void {
    if (this.previous) this.#goTo(this.#now - 1);
  }

  redo(): void {
    if (this.next) this.#goTo(this.#now + 1);
  }

  #goTo(index: number): void {
    this.#now = index;
    this.rig = this.#history[index] as RigDef;
    this.onChange();
  }

  changes(from = this.base): Field[] {
    return fields.filter((field) => differs(field, this.rig, from));
  }

  /** Every field that the preset would not give back, even by less than the panel shows. */
  exactChanges(): Field[] {
    const stored = convertRig(this.rig); // Rounds each number as the library holds it.
    const text = (rig: RigDef, field: Field) => JSON.stringify(valueIn(rig, field));
    return fields.filter((field) => text(stored, field) !== text(this.base, field));
  }
}

/** A rig from a file does not say where it began, so it counts from the preset that is nearest. */
export function nearestPreset(rig: RigDef): Preset {
  const counts = presets.map((name) => new Tuning(name, rig).changes().length);
  return presets[counts.indexOf(Math.min(...counts))] as Preset;
}
