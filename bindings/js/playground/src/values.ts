// A field's value as people see it: in degrees, with a unit, and on a slider of a useful length.

import type { Rect, Vec2, Vec3, WeightedPoint } from "dollygrip";
import { type Field, getField, preset, presets, type RigDef, type Unit } from "dollygrip";

/** `reach` is the slider's end for a field that every preset leaves at zero. */
export const UNITS: Record<Unit, { symbol: string; scale: number; reach: number }> = {
  none: { symbol: "", scale: 1, reach: 2 },
  length: { symbol: "m", scale: 1, reach: 5 },
  speed: { symbol: "m/s", scale: 1, reach: 20 },
  time: { symbol: "s", scale: 1, reach: 1 },
  angle: { symbol: "°", scale: 180 / Math.PI, reach: 180 },
  "angular-speed": { symbol: "°/s", scale: 180 / Math.PI, reach: 360 },
  frequency: { symbol: "Hz", scale: 1, reach: 10 },
};

/** Six digits are all that a float holds. */
export const rounded = (value: number, digits = 6): number => Number(value.toPrecision(digits));

/** Any value but a name, as rows of numbers in the order of the C struct. */
export function rowsOf(field: Field, value: unknown): number[][] {
  const row = ({ x, y, z }: Vec3) => [x, y, z];
  switch (field.type) {
    case "vector":
    case "point":
      return [row(value as Vec3)];
    case "curve":
    case "polygon":
      return (value as Vec2[]).map(({ x, y }) => [x, y]);
    case "weighted-points":
      return (value as WeightedPoint[]).map(({ offset, weight }) => [...row(offset), weight]);
    case "rectangles":
      return (value as Rect[]).map(({ min, max }) => [min.x, min.y, max.x, max.y]);
    default:
      return [[field.type === "choice" ? field.choices.indexOf(value as string) : Number(value)]];
  }
}

const ROW_SHAPES: Partial<Record<Field["type"], string[]>> = {
  vector: ["x", "y", "z"],
  point: ["x", "y", "z"],
  curve: ["key", "value"],
  polygon: ["x", "y"],
  "weighted-points": ["x", "y", "z", "weight"],
  rectangles: ["least x", "least y", "greatest x", "greatest y"],
};

/** How to write the rows of a field that has them. */
export const shapeOf = (field: Field): string | undefined => ROW_SHAPES[field.type]?.join(", ");

export const isList = ({ type }: Field): boolean =>
  type in ROW_SHAPES && type !== "vector" && type !== "point";

const scaleOf = (field: Field, column: number): number =>
  UNITS[field.type === "curve" && column === 0 ? field.keyUnit : field.unit].scale;

/** Commas part the numbers of a row, and semicolons the rows. */
export function spell(field: Field, value: unknown): string {
  if (field.type === "mask") return `0x${(value as number).toString(16).toUpperCase()}`;
  if (["name", "choice", "bool"].includes(field.type)) return String(value);
  const shown = (row: number[]) => row.map((number, i) => rounded(number * scaleOf(field, i)));
  return rowsOf(field, value)
    .map((row) => shown(row).join(", "))
    .join("; ");
}

function readNumber(field: Field, text: string): number {
  if (text.trim() !== "" && Number.isFinite(Number(text))) return Number(text);
  throw new Error(`${field.name} needs a number where it has '${text.trim()}'`);
}

function readRow(field: Field, text: string): unknown {
  const row = text.split(",").map((word, i) => readNumber(field, word) / scaleOf(field, i));
  if (row.length !== ROW_SHAPES[field.type]?.length) {
    throw new Error(`${field.name} is written as: ${shapeOf(field)}`);
  }
  const [x, y, z, w] = row;
  if (field.type === "weighted-points") return { offset: { x, y, z }, weight: w };
  if (field.type === "rectangles") return { min: { x, y }, max: { x: z, y: w } };
  return row.length === 3 ? { x, y, z } : { x, y };
}

/** The inverse of `spell`, for the fields that are typed. */
export function read(field: Field, text: string): unknown {
  if (field.type === "name") return text;
  if (field.type === "mask") return readNumber(field, text);
  if (!isList(field)) return readRow(field, text);
  const rows = text.split(";").filter((row) => row.trim() !== "");
  return rows.map((row) => readRow(field, row));
}

export const differs = (field: Field, a: RigDef, b: RigDef): boolean =>
  spell(field, getField(a, field.name)) !== spell(field, getField(b, field.name));

/** The table's limits, in the unit that is shown. */
export const limitsOf = (field: Field): [number, number] => [
  rounded(field.min * scaleOf(field, 1)),
  rounded(field.max * scaleOf(field, 1)),
];

let presetRigs: RigDef[] | undefined;

/**
 * The table allows a boom of 1,000 km, so a slider spans only a few times the value at hand, or
 * failing that what any preset has.
 */
export function sliderRange(field: Field, shown: number): [number, number] {
  const { scale, reach } = UNITS[field.unit];
  presetRigs ??= presets.map((name) => preset(name));
  const others = presetRigs.map((rig) => Math.abs(getField(rig, field.name) as number) * scale);
  const typical = Math.abs(shown) || Math.max(...others) || reach / 3;
  const decade = 10 ** Math.floor(Math.log10(3 * typical));
  const end = decade * ([1, 2, 5].find((step) => step * decade >= 2.99 * typical) ?? 10);
  const [least, most] = limitsOf(field);
  if (field.unit === "none" && most - least <= 2) return [least, most];
  return [Math.max(least, -end), Math.min(most, end)];
}
