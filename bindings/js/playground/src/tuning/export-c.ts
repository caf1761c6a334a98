// A tuned rig as a C function: its preset, and then each field that differs.
import type { Field } from "dollygrip";
import type { Tuning } from "./tuning.js";
import { isList, rowsOf, spell, UNITS, valueIn } from "./values.js";

/** The shortest literal that is the same float. */
function float(value: number): string {
  let digits = 1;
  while (Math.fround(Number(value.toPrecision(digits))) !== Math.fround(value)) digits++;
  const text = String(Number(value.toPrecision(digits)));
  return /[.e]/.test(text) ? `${text}f` : `${text}.0f`;
}

/** Anything unusual goes in as octal bytes, so that no name can end the string or the line. */
function quoted(text: string): string {
  const escaped = Array.from(new TextEncoder().encode(text), (byte) => {
    const character = String.fromCharCode(byte);
    return /[\w .-]/.test(character) ? character : `\\${byte.toString(8).padStart(3, "0")}`;
  });
  return `"${escaped.join("")}"`;
}

const braced = (items: unknown[]): string => `{${items.join(", ")}}`;

function listItem(field: Field, row: number[]): string {
  if (field.type === "polygon") return braced(row);
  if (field.type === "rectangles") return braced([braced(row.slice(0, 2)), braced(row.slice(2))]);
  const floats = row.map(float);
  return braced(field.type === "curve" ? floats : [braced(floats.slice(0, 3)), floats[3]]);
}

function statement(field: Field, value: unknown): string {
  const member = `rig.${field.name}`;
  if (field.type === "name") return `strcpy(${member}, ${quoted(value as string)});`;
  const rows = rowsOf(field, value);
  if (isList(field)) {
    const items = [rows.length, braced(rows.map((row) => listItem(field, row)))];
    return `${member} = (dg_${field.type.replace("-", "_")})${rows.length ? braced(items) : "{0}"};`;
  }
  const row = rows[0] as number[];
  const shown = spell(field, value);
  if (field.type === "vector") return `${member} = (dg_vec3)${braced(row.map(float))};`;
  if (field.type === "point") return `${member} = (dg_dvec3)${braced(row)};`;
  if (field.type === "choice") return `${member} = ${row[0]}; // ${shown}`;
  if (field.type === "mask") return `${member} = 0x${row[0]?.toString(16).toUpperCase()};`;
  if (field.type !== "float") return `${member} = ${shown};`;
  const { scale, symbol } = UNITS[field.unit];
  const remark = scale === 1 ? "" : ` // ${shown}${symbol.replace("°", " deg")}`;
  return `${member} = ${float(value as number)};${remark}`;
}

export function rigAsC(tuning: Tuning): string {
  const { rig, base, presetName } = tuning;
  const constant = `DG_PRESET_${presetName.toUpperCase().replaceAll("-", "_")}`;
  const body = [
    `dg_rig_def rig = dg_rig_preset(${constant}, NULL);`,
    ...(rig.name === base.name ? [] : [`strcpy(rig.name, ${quoted(rig.name)});`]),
    ...tuning.exactChanges().map((field) => statement(field, valueIn(rig, field))),
    "return rig;",
  ];
  const copies = body.some((line) => line.startsWith("strcpy"));
  return `#include <dollygrip/dollygrip.h>
${copies ? "#include <string.h>\n" : ""}
// Y is up and lengths are metres; dg_rig_convert takes it to another space.
dg_rig_def tuned_rig(void) {
${body.map((line) => `    ${line}\n`).join("")}}
`;
}
