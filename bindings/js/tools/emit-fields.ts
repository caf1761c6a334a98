// Reads the field table out of the built module, and makes the definition's types from it.
import { type Api, enumOf, type Member, required, structOf } from "./declarations.js";
import { valueType } from "./emit-types.js";
import { camel, comment, shortNames } from "./model.js";
import { moduleAt } from "./module.js";

interface Field {
  name: string;
  path: string[];
  help: string;
  type: string;
  unit: string;
  keyUnit: string;
  min: number;
  max: number;
  choices: string[];
  /** A bit for each recipe that reads it. */
  recipes: number;
}

type TableExports = {
  memory: WebAssembly.Memory;
  dg_field_count(): number;
  dg_field_at(index: number): number;
};

const memberNamed = (api: Api, struct: string, name: string): Member =>
  required(
    structOf(api, struct).members.find((member) => member.name === name),
    `${struct}.${name}`,
  );

function readTable(api: Api, path: string): Field[] {
  const wasm = new WebAssembly.Instance(moduleAt(path)).exports as TableExports;
  const heap = new DataView(wasm.memory.buffer);
  const bytes = Buffer.from(wasm.memory.buffer);
  const word = (at: number) => heap.getUint32(at, true);
  const text = (at: number) => bytes.toString("utf8", word(at), bytes.indexOf(0, word(at)));
  const named = (type: string, value: number) =>
    required(
      shortNames(enumOf(api, type).constants)[value],
      `value ${value} of ${type}`,
    ).short.replaceAll("_", "-");
  return Array.from({ length: wasm.dg_field_count() }, (_, index) => {
    const row = wasm.dg_field_at(index);
    const at = (name: string) => row + memberNamed(api, "dg_field", name).offset;
    return {
      name: text(at("name")),
      path: text(at("name")).split(".").map(camel),
      help: text(at("help")),
      type: named("dg_field_type", word(at("type"))),
      unit: named("dg_unit", word(at("unit"))),
      keyUnit: named("dg_unit", word(at("key_unit"))),
      min: heap.getFloat64(at("min"), true),
      max: heap.getFloat64(at("max"), true),
      choices: Array.from({ length: word(at("choice_count")) }, (_, i) =>
        text(word(at("choices")) + 4 * i),
      ),
      recipes: word(at("recipes")),
    };
  });
}

function memberOf(api: Api, field: Field): Member {
  const [first = "", ...rest] = field.name.split(".");
  let member = memberNamed(api, "dg_rig_def", first);
  for (const name of rest) member = memberNamed(api, member.base, name);
  return member;
}

const UNITS: Record<string, string> = {
  length: " m",
  speed: " m/s",
  time: " s",
  angle: " rad",
  "angular-speed": " rad/s",
  frequency: " Hz",
};

/** Gives the definition's members the table's help, ranges and choices, and returns the table. */
export function applyFieldTable(api: Api, path: string): Field[] {
  const fields = readTable(api, path);
  for (const field of fields) {
    const member = memberOf(api, field);
    const [least, most] = [field.min, field.max].map((limit) => Number(limit.toPrecision(4)));
    const range =
      field.type === "float" ? ` From ${least} to ${most}${UNITS[field.unit] ?? ""}.` : "";
    member.doc = field.help + range;
    if (field.type === "choice") enumOf(api, member.base).choices = field.choices;
  }
  return fields;
}

export function emitFields(api: Api, fields: Field[]): string {
  const lines = fields.map((field) => {
    const { base, doc } = memberOf(api, field);
    const type = valueType(api, base).replace(/^[A-Z]/, "t.$&");
    return `${comment(doc)}"${field.name}": ${type};`;
  });
  // Few sets of recipes differ, so the rows share them.
  const words = required(
    fields.find(({ name }) => name === "recipe"),
    "the field recipe",
  ).choices;
  const masks = [...new Set(fields.map(({ recipes }) => recipes))];
  const sets = masks.map((mask, index) => {
    const readers = words.filter((_, recipe) => (mask >>> recipe) & 1);
    return `const readers${index}: readonly t.Recipe[] = ${JSON.stringify(readers)};`;
  });
  const rows = fields.map(
    ({ recipes, ...row }) =>
      `${JSON.stringify(row).slice(0, -1)},"recipes":readers${masks.indexOf(recipes)}}`,
  );
  return `import type { Field } from "../rig.js";
import type * as t from "./types.js";
/** The type of each field, by the name that rig files give it. */
export interface FieldValues {\n${lines.join("\n")}\n}
${sets.join("\n")}
/** The field table: every tunable of a rig. */
export const fields: readonly Field[] = [\n${rows.join(",\n")}\n];`;
}
