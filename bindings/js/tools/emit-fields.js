// Reads the field table out of the built module, and makes the definition's types from it.
import { readFileSync } from "node:fs";
import { valueType } from "./emit-types.js";
import { camel, comment, shortNames } from "./model.js";

function readTable(api, path) {
  const wasm = new WebAssembly.Instance(new WebAssembly.Module(readFileSync(path))).exports;
  const heap = new DataView(wasm.memory.buffer);
  const bytes = Buffer.from(wasm.memory.buffer);
  const word = (at) => heap.getUint32(at, true);
  const text = (at) => bytes.toString("utf8", word(at), bytes.indexOf(0, word(at)));
  const named = (type, value) =>
    shortNames(api.enums.get(type).constants)[value].short.replaceAll("_", "-");
  return Array.from({ length: wasm.dg_field_count() }, (_, index) => {
    const row = wasm.dg_field_at(index);
    const at = Object.fromEntries(
      api.structs.get("dg_field").members.map(({ name, offset }) => [name, row + offset]),
    );
    return {
      name: text(at.name),
      path: text(at.name).split(".").map(camel),
      help: text(at.help),
      type: named("dg_field_type", word(at.type)),
      unit: named("dg_unit", word(at.unit)),
      keyUnit: named("dg_unit", word(at.key_unit)),
      min: heap.getFloat64(at.min, true),
      max: heap.getFloat64(at.max, true),
      choices: Array.from({ length: word(at.choice_count) }, (_, i) =>
        text(word(at.choices) + 4 * i),
      ),
    };
  });
}

function memberOf(api, field) {
  let member = { base: "dg_rig_def" };
  for (const name of field.name.split(".")) {
    member = api.structs.get(member.base).members.find((other) => other.name === name);
  }
  return member;
}

const UNITS = {
  length: " m",
  speed: " m/s",
  time: " s",
  angle: " rad",
  "angular-speed": " rad/s",
  frequency: " Hz",
};

/** Gives the definition's members the table's help, ranges and choices, and returns the table. */
export function applyFieldTable(api, path) {
  const fields = readTable(api, path);
  for (const field of fields) {
    const member = memberOf(api, field);
    const [least, most] = [field.min, field.max].map((limit) => Number(limit.toPrecision(4)));
    const range =
      field.type === "float" ? ` From ${least} to ${most}${UNITS[field.unit] ?? ""}.` : "";
    member.doc = field.help + range;
    if (field.type === "choice") api.enums.get(member.base).choices = field.choices;
  }
  return fields;
}

export function emitFields(api, fields) {
  const lines = fields.map((field) => {
    const { base, doc } = memberOf(api, field);
    const type = valueType(api, base).replace(/^[A-Z]/, "t.$&");
    return `${comment(doc)}"${field.name}": ${type};`;
  });
  return `import type { Field } from "../rig.js";
import type * as t from "./types.js";
/** The type of each field, by the name that rig files give it. */
export interface FieldValues {\n${lines.join("\n")}\n}
/** The field table: every tunable of a rig. */
export const fields: readonly Field[] = [\n${fields.map((field) => JSON.stringify(field)).join(",\n")}\n];`;
}
