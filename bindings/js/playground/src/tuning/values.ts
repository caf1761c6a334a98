// A field's value as people see it: in degrees, with a unit, and on a slider of a useful length.

import type { Rect, Vec2, Vec3, WeightedPoint } from "dollygrip";
import { type Field, preset, presets, type RigDef, type Unit } from "dollygrip";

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

/** As `getField`, without its search of the table, since the panel compares whole rigs. */
export const valueIn = (rig: RigDef, { path }: Field): unknown =>
  path.reduce((group: unknown, key) => (group as Record<string, unknown>)[key], rig);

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

export const unitOf = (field: Field, column: number) =>
  UNITS[field.type === "curve" && column === 0 ? field.keyUnit : field.unit];

const scaleOf = (field: Field, column: number): number => unitOf(field, column).scale;

/** Commas part the numbers of a row, and semicolons the rows. */
export function spell(field: Field, value: unknown): string {
  if (field.type === "mask" && value === 0xffffffff) return "all";
  if (field.type === "mask") return `0x${(value as number).toString(16).toUpperCase()}`;
  if (["name", "choice", "bool"].includes(field.type)) return String(value);
  const shown = (row: number[]) => row.map((number, i) => rounded(number * scaleOf(field, i)));
  return rowsOf(field, value)
    .map((row) => shown(row).join(", "))
    .join("; ");
}

/** With its unit, such as "4 m" or "60°". */
export function spellWithUnit(field: Field, rig: RigDef): string {
  const text = spell(field, valueIn(rig, field));
  return text ? text + UNITS[field.unit].symbol.replace(/^\w/, " $&") : "none";
}

export const differs = (field: Field, a: RigDef, b: RigDef): boolean =>
  spell(field, valueIn(a, field)) !== spell(field, valueIn(b, field));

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
  const others = presetRigs.map((rig) => Math.abs(valueIn(rig, field) as number) * scale);
  const typical = Math.abs(shown) || Math.max(...others) || reach / 3;
  const decade = 10 ** Math.floor(Math.log10(3 * typical));
  const end = decade * ([1, 2, 5].find((step) => step * decade >= 2.99 * typical) ?? 10);
  const [least, most] = limitsOf(field);
  if (field.unit === "none" && most - least <= 2) return [least, most];
  return [Math.max(least, -end), Math.min(most, end)];
}
