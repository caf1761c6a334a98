// The rig that is being tuned, and the history of its changes.
import {
  convertRig,
  type Field,
  fields,
  getField,
  type Preset,
  preset,
  type RigDef,
  setField,
  validateRig,
} from "dollygrip";
import { differs } from "./values.js";

export class Tuning {
  /** The preset as it comes. */
  readonly base: RigDef;
  /** Always valid. It is replaced and never changed in place, so a copy is just a reference. */
  rig: RigDef;
  /** The rig before each finished change, oldest first. */
  readonly #history: RigDef[] = [];
  #committed: RigDef;

  constructor(
    readonly presetName: Preset,
    rig?: RigDef,
  ) {
    this.base = preset(presetName);
    this.rig = this.#committed = rig ?? this.base;
  }

  /** One step of a change, such as a drag. If it throws, the rig is as it was. */
  set(field: Field, value: unknown): void {
    const rig = structuredClone(this.rig);
    setField(rig, field.name, value as never);
    validateRig(rig);
    this.rig = rig;
  }

  /** Ends a change, which makes it one step to undo. */
  commit(): void {
    if (this.changes(this.#committed).length > 0) this.#history.push(this.#committed);
    this.#committed = this.rig;
  }

  reset(): void {
    this.rig = { ...this.base, name: this.rig.name };
    this.commit();
  }

  undo(): void {
    this.rig = this.#committed = this.#history.pop() ?? this.#committed;
  }

  /** The rig before the last change, if there has been one. */
  get previous(): RigDef | undefined {
    return this.#history.at(-1);
  }

  changes(from = this.base): Field[] {
    return fields.filter((field) => differs(field, this.rig, from));
  }

  /** Every field that the preset would not give back, even by less than the panel shows. */
  exactChanges(): Field[] {
    const stored = convertRig(this.rig); // Rounds each number as the library holds it.
    const text = (rig: RigDef, field: Field) => JSON.stringify(getField(rig, field.name));
    return fields.filter((field) => text(stored, field) !== text(this.base, field));
  }
}

/** A rig from a file does not say where it began, so it counts from the preset that is nearest. */
export function tuningOf(rig: RigDef, candidates: readonly Preset[]): Tuning {
  const all = candidates.map((name) => new Tuning(name, rig));
  return all.reduce((best, next) => (next.changes().length < best.changes().length ? next : best));
}
