// Writes the types, and the names of every enum's values.
import { type Api, type Enum, type Member, required, type Struct } from "./declarations.js";
import {
  camel,
  className,
  comment,
  HIDDEN,
  initName,
  isHandle,
  isInputOnly,
  isList,
  SCALARS,
  shortNames,
  typeName,
  type VisibleMember,
  visibleMembers,
  WHOLE,
} from "./model.js";

const FLAG_NAMES: Record<string, string> = { event: "SampleEvent", trace: "TraceChannel" };

export function valueType(api: Api, base: string, given = false): string {
  if (base === "bool") return "boolean";
  if (SCALARS[base]) return "number";
  if (base === "char") return "string";
  return given && api.structs.has(base) ? initName(base) : typeName(base);
}

export function pointerType(api: Api, base: string): string {
  if (base === "dg_scene") return "Scene";
  return isHandle(api, base) ? `api.${className(base)}` : valueType(api, base, true);
}

export const isArray = (member: VisibleMember) =>
  member.base !== "char" && Boolean(member.counter || member.length);

/** A scene or an opaque object can be given, but not read back. */
export const isReadable = (api: Api, { base }: Member) =>
  base !== "dg_scene" && !api.opaque.has(base);

export function memberType(api: Api, member: VisibleMember, given: boolean): string {
  const { base, pointers } = member;
  const item = given && pointers ? pointerType(api, base) : valueType(api, base, given);
  if (isArray(member)) return given ? `readonly ${item}[]` : `${item}[]`;
  return pointers && base !== "char" && !given ? `${item} | undefined` : item;
}

function declaration(api: Api, struct: Struct, given: boolean): string {
  const name = given ? initName(struct.name) : typeName(struct.name);
  const members = visibleMembers(struct).filter((member) => given || isReadable(api, member));
  if (isList(struct)) {
    const items = required(members[0], `the items of ${struct.name}`);
    return `${comment(struct.doc)}export type ${name} = ${memberType(api, items, given)};`;
  }
  const lines = members.map((member) => {
    const type = memberType(api, member, given);
    return (
      comment(member.doc) +
      (given ? `${member.key}?: ${type} | undefined;` : `${member.key}: ${type};`)
    );
  });
  return `${comment(struct.doc)}export interface ${name} {\n${lines.join("\n")}\n}`;
}

const wordsOf = ({ constants, choices }: Enum) =>
  shortNames(constants).map(({ value, short }): [number, string] => [
    value,
    choices?.[value] ?? short.replaceAll("_", "-"),
  ]);

/** The arguments of its `Words`. */
function wordList(type: Enum): string {
  const words = new Map(wordsOf(type));
  const least = Math.min(0, ...words.keys());
  const length = Math.max(...words.keys()) + 1 - least;
  const list = Array.from(
    { length },
    (_, i) => JSON.stringify(words.get(least + i)) ?? "undefined",
  );
  return `[${list}]${least ? `, ${least}` : ""}`;
}

export function emitTypes(api: Api): string {
  const parts = [
    'import type * as api from "../index.js";',
    'import type { Scene } from "../scene.js";',
  ];
  for (const [name, type] of api.enums) {
    const union = wordsOf(type).map(([, word]) => `"${word}"`);
    parts.push(`${comment(type.doc)}export type ${typeName(name)} = ${union.join(" | ")};`);
  }
  for (const { doc, constants } of api.flags) {
    const bits = shortNames(constants);
    const { prefix } = required(bits[0], "a constant in each enum");
    const name = FLAG_NAMES[prefix] ?? className(`dg_${prefix}`);
    const lines = bits.map((bit) => `${comment(bit.doc)}${camel(bit.short)}: ${bit.value},`);
    parts.push(`${comment(doc)}export const ${name} = {\n${lines.join("\n")}\n} as const;`);
  }
  for (const struct of api.structs.values()) {
    if (HIDDEN.has(struct.name)) continue;
    if (!isInputOnly(struct.name)) parts.push(declaration(api, struct, false));
    if (!WHOLE.has(struct.name)) parts.push(declaration(api, struct, true));
  }
  return parts.join("\n");
}

export function emitLayout(api: Api): string {
  const parts = ['import { Words } from "../values.js";', 'import type * as t from "./types.js";'];
  for (const { name, value } of api.macros) parts.push(`export const ${name} = ${value};`);
  for (const [name, type] of api.enums) {
    const words = wordList(type);
    parts.push(
      `export const ${typeName(name)}Words = /* @__PURE__ */ new Words<t.${typeName(name)}>(${words});`,
    );
  }
  for (const { name, size, members } of api.structs.values()) {
    const offsets = members.map((member) => `${camel(member.name)}: ${member.offset}`);
    parts.push(
      `export const ${typeName(name)} = { sizeof: ${size}, ${offsets.join(", ")} } as const;`,
    );
  }
  return parts.join("\n");
}
