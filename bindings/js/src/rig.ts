// Rig definitions, which are plain objects, and the field table.

import { DollygripError } from "./error.js";
import * as c from "./generated/calls.js";
import { newRigDef } from "./generated/codecs.js";
import { type FieldValues, fields } from "./generated/fields.js";
import { PresetWords } from "./generated/layout.js";
import type {
  FieldType,
  Preset,
  Recipe,
  RigDef,
  RigDefInit,
  SpaceInit,
  Unit,
} from "./generated/types.js";
import { merged } from "./values.js";

export type FieldName = keyof FieldValues;

/** A row of the field table. */
export interface Field {
  /** As rig files spell it, such as "lens.fov_y". */
  readonly name: FieldName;
  /** The properties that lead to it in a definition, such as ["lens", "fovY"]. */
  readonly path: readonly string[];
  readonly help: string;
  readonly type: FieldType;
  /** The unit of each number; for a curve, of each y. */
  readonly unit: Unit;
  /** For a curve, the unit of each x. */
  readonly keyUnit: Unit;
  /** The inclusive range of each number, with lengths in metres. */
  readonly min: number;
  readonly max: number;
  readonly choices: readonly string[];
  /** The recipes that read it. With any other it is checked and kept, but does nothing. */
  readonly recipes: readonly Recipe[];
}

/** A whole definition, or the name of a preset. */
export type Rig = RigDef | Preset;

export const presets: readonly Preset[] = PresetWords.all;

/** One line about a preset. */
export const presetHelp = (name: Preset): string => c.presetHelp(name);

/** A new definition: a preset with some changes, which are in `changes.space` if that is given. */
export function preset(name: Preset, changes?: RigDefInit): RigDef {
  return changedRig(c.rigInit(newRigDef(), name, changes?.space), changes);
}

/** A checked copy of a definition, with some changes. */
export function changedRig(rig: RigDef, changes?: RigDefInit): RigDef {
  const changed = merged(rig, changes) as RigDef;
  c.rigValidate(changed);
  return structuredClone(changed);
}

export function definitionOf(rig: Rig, space?: SpaceInit): RigDef {
  if (typeof rig === "string") return c.rigInit(newRigDef(), rig, space);
  if (rig?.space) return rig;
  const message =
    "rig must be a preset's name or a whole definition, such as preset(name, changes)";
  throw new DollygripError("argument", message, "rig");
}

/** Checks every field against its range, and the fields against each other. */
export const validateRig = (rig: RigDef): void => c.rigValidate(rig);

/** A copy that gives the same picture in another space. */
export const convertRig = (rig: RigDef, space?: SpaceInit): RigDef =>
  c.rigConvert(structuredClone(rig), space);

/** The fields that a rig's recipe reads, in the table's order. */
export const fieldsOf = (rig: Rig): Field[] => {
  const { recipe } = definitionOf(rig);
  return fields.filter(({ recipes }) => recipes.includes(recipe));
};

export function findField(name: string): Field {
  const field = fields.find((row) => row.name === name || row.path.join(".") === name);
  if (!field) throw new DollygripError("not-found", `unknown field '${name}'`, name);
  return field;
}

function placeOf(rig: RigDef, name: FieldName): [Record<string, unknown>, string] {
  const path = [...findField(name).path];
  const key = path.pop() as string;
  let group = rig as unknown as Record<string, unknown>;
  for (const step of path) group = group[step] as Record<string, unknown>;
  return [group, key];
}

export function getField<Name extends FieldName>(rig: RigDef, name: Name): FieldValues[Name] {
  const [group, key] = placeOf(rig, name);
  return group[key] as FieldValues[Name];
}

/** As with any assignment to a definition, the value is checked when the definition is used. */
export function setField<Name extends FieldName>(
  rig: RigDef,
  name: Name,
  value: FieldValues[Name],
): void {
  const [group, key] = placeOf(rig, name);
  group[key] = value;
}
