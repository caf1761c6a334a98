// Reads what is typed into a field. It is put as a rig file would have it, so the library reads the
// units and words every refusal but the two below.
import { type Field, type RigDef, setField, setFieldText } from "dollygrip";
import { isList, shapeOf, unitOf } from "./values.js";

function number(field: Field, typed: string, column: number): string {
  if (/^[-+]?[1-9]\d{0,2},\d{3}(?![\d.,])/.test(typed)) {
    const readings = `${typed.replace(",", "")} or ${typed.replace(",", ".")}`;
    throw new Error(`${field.name} is '${typed}', which could be ${readings}; write one of those`);
  }
  const text = typed.replace(/^([-+]?\d*),(\d+[^\d.,]*)$/, "$1.$2");
  const { scale, symbol } = unitOf(field, column);
  // A file has no bare angles, but the panel shows degrees.
  return scale !== 1 && /^[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?$/i.test(text) ? text + symbol : text;
}

/** Once a comma and a space part any two numbers, a comma between digits is a decimal one. */
function row(field: Field, typed: string): string {
  const parts = typed.split(/,\s/.test(typed) ? /,\s+/ : ",");
  if (parts.length !== shapeOf(field)?.split(",").length) {
    throw new Error(`${field.name} has '${typed}'; it is written as ${shapeOf(field)}`);
  }
  return JSON.stringify(parts.map((part, column) => number(field, part.trim(), column)));
}

function fileText(field: Field, typed: string): string {
  if (!shapeOf(field)) return field.type === "float" ? number(field, typed, 1) : typed;
  if (!isList(field)) return row(field, typed);
  const rows = typed.split(";").filter((each) => each.trim() !== "");
  return `[${rows.map((each) => row(field, each.trim()))}]`;
}

/** The inverse of `spell`. It also takes any unit that a rig file does, and a decimal comma. */
export function setTyped(rig: RigDef, field: Field, typed: string): void {
  const plain = typed.replaceAll("º", "°").normalize("NFKC").replaceAll("−", "-").trim();
  if (field.type === "name") setField(rig, field.name, typed);
  else setFieldText(rig, field.name, fileText(field, plain));
}
