// Writes the functions that copy each struct between the module's memory and a plain object.
// What a frame copies is written out in full, because a shared helper would box every fraction that
// it is passed. The rest is tables, for src/tabled.ts.
import { type Api, type Struct, structOf, type Variable } from "./declarations.js";
import { isArray, isReadable, valueType } from "./emit-types.js";
import {
  camel,
  className,
  HIDDEN,
  initName,
  isClosed,
  isFrame,
  isHandle,
  isInputOnly,
  isList,
  isSeldomCopied,
  scalarOf,
  sizeOf,
  typeName,
  type VisibleMember,
  visibleMembers,
  WHOLE,
} from "./model.js";

export const IMPORTS = `import { addressOf, bytes, float32s, float64s, heap, int32s, readText, scratch, sync, uint32s } from "../memory.js";
import { sceneAddress } from "../scene.js";
import { checkKeys, checkList, checkObject, refuse, resize, textAddress, within, writeText } from "../values.js";
import * as layout from "./layout.js";
import type * as t from "./types.js";`;

/** The element of a typed array at an address. Each store to a DataView makes V8 repeat its checks. */
export function cell(base: string, at: string): string {
  const { access = "", size } = scalarOf(base);
  return size === 1 ? `bytes[${at}]` : `${access.toLowerCase()}s[${at} >> ${Math.log2(size)}]`;
}

const word = (at: string) => cell("uint32_t", at);

/** An expression for the scalar or enum at an address. */
export function load(api: Api, base: string, at: string): string {
  if (api.enums.has(base)) return `layout.${typeName(base)}Words.word(${cell("int32_t", at)}!)`;
  if (base === "bool") return `${cell(base, at)} !== 0`;
  if (base === "uint64_t") return `${word(at)}! + ${word(`${at} + 4`)}! * 2 ** 32`;
  return `${cell(base, at)}!`;
}

/** A statement that refuses the variable `v` unless it suits a scalar type. */
export function checked(base: string, v: string, mayBeSigned = false): string {
  if (base === "bool") return `if (typeof ${v} !== "boolean") refuse(${v}, "true or false");`;
  const { range } = scalarOf(base);
  if (!range) return `if (typeof ${v} !== "number") refuse(${v}, "a number");`;
  // JavaScript's bit operators give signed results.
  const [least, most] = mayBeSigned ? [-(2 ** 31), range[1]] : range;
  return `if (!Number.isInteger(${v}) || ${v} < ${least} || ${v} > ${most}) refuse(${v}, "a whole number from ${range[0]} to ${most}");`;
}

export const isBits = ({ name, base }: Pick<Variable, "name" | "base">) =>
  base === "uint32_t" && /mask$|layers|channels|senses|^parts$|seed$/.test(name);

/** Statements that check the variable `v` and put it at an address. */
export function store(
  api: Api,
  type: Pick<Variable, "name" | "base">,
  at: string,
  v: string,
): string {
  const { base } = type;
  if (api.structs.has(base)) return `write${typeName(base)}(${at}, ${v});`;
  if (api.enums.has(base))
    return `${cell("int32_t", at)} = layout.${typeName(base)}Words.value(${v});`;
  const check = checked(base, v, isBits(type));
  if (base === "bool") return `${check} ${cell(base, at)} = ${v} ? 1 : 0;`;
  if (base !== "uint64_t") return `${check} ${cell(base, at)} = ${v};`;
  return `${check} ${word(at)} = ${v}; ${word(`${at} + 4`)} = ${v} / 2 ** 32;`;
}

/** Statements that declare `to`, a pointer to the variable `v`. */
export function pointTo(api: Api, type: Variable, to: string, v: string): string {
  const { base } = type;
  if (base === "char") return `const ${to} = textAddress(${v});`;
  if (base === "dg_scene") return `const ${to} = sceneAddress(${v});`;
  if (isHandle(api, base)) return `const ${to} = addressOf(${v}, "${className(base)}");`;
  return `const ${to} = scratch(${sizeOf(api, base)}); ${store(api, type, to, v)}`;
}

/** Statements that put the items of the array `v` from the address `start` on. */
export function storeItems(api: Api, type: Variable, start: string, v: string): string {
  const at = `${start} + i * ${type.pointers === 2 ? 4 : sizeOf(api, type.base)}`;
  const put =
    type.pointers === 2
      ? `${pointTo(api, type, "q", "item")} ${word(at)} = q;`
      : store(api, type, at, "item");
  return `for (let i = 0; i < ${v}.length; i++) { place = i; const item = ${v}[i]!; ${put} } place = -1;`;
}

function writeMember(api: Api, member: VisibleMember): string {
  const { base, offset, pointers, length, counter } = member;
  const at = `p + ${offset}`;
  if (base === "char" && length) return `writeText(${at}, ${length}, v);`;
  if (!isArray(member)) {
    return pointers
      ? `${pointTo(api, member, "q", "v")} ${word(at)} = q;`
      : store(api, member, at, "v");
  }
  const count = counter ? `${word(`p + ${counter.offset}`)} = v.length;` : "";
  if (length) return `checkList(v, ${length}); ${count} ${storeItems(api, member, at, "v")}`;
  const size = pointers === 2 ? 4 : sizeOf(api, base);
  return `checkList(v); const start = scratch(v.length * ${size}); ${word(at)} = start; ${count} ${storeItems(api, member, "start", "v")}`;
}

function writer(api: Api, struct: Struct): string {
  const name = typeName(struct.name);
  const members = visibleMembers(struct);
  const steps = members.map((member) => {
    if (isList(struct)) return `const v = o; ${writeMember(api, member)}`;
    const { key, flag } = member;
    const given = WHOLE.has(struct.name) ? "" : "if (v !== undefined && v !== null) ";
    const raise = flag
      ? `bytes[p + ${flag.offset}] = o.${camel(flag.name)} === false ? 0 : 1;`
      : "";
    return `{ const v = o.${key}; ${given}{ key = "${key}"; ${writeMember(api, member)} ${raise} } }`;
  });
  const version = struct.members.find((member) => member.name === "layout_version");
  if (version) steps.push(`${word(`p + ${version.offset}`)} = layout.LAYOUT_VERSION;`);
  const closed = isClosed(struct.name);
  const keys =
    closed || isFrame(struct.name)
      ? `export const keysOf${name} = ${JSON.stringify(members.map(({ key }) => key))};\n`
      : "";
  const check = closed ? `checkKeys(o, keysOf${name});` : isList(struct) ? "" : "checkObject(o);";
  return `${keys}export function write${name}(p: number, o: t.${initName(struct.name)}): void {
${check} let key = ""; let place = -1;
try {\n${steps.join("\n")}\n} catch (error) { throw within(error, key, place); }\n}`;
}

function blank(api: Api, base: string): string {
  if (api.structs.has(base)) return `new${typeName(base)}()`;
  if (api.enums.has(base)) return `layout.${typeName(base)}Words.word(0)`;
  return { bool: "false", char: '""' }[base] ?? "0";
}

function blankMember(api: Api, member: VisibleMember): string {
  if (isArray(member)) {
    return member.counter
      ? "[]"
      : `Array.from({ length: ${member.length} }, () => ${blank(api, member.base)})`;
  }
  return member.pointers && member.base !== "char" ? "undefined" : blank(api, member.base);
}

function readMember(api: Api, struct: Struct, member: VisibleMember): string {
  const { base, offset, pointers, length, counter } = member;
  const into = isList(struct) ? "o" : `o.${member.key}`;
  const at = pointers ? `${word(`p + ${offset}`)}!` : `p + ${offset}`;
  const read = (from: string, to: string, sure = "") =>
    api.structs.has(base)
      ? `read${typeName(base)}(${from}, ${to}${sure});`
      : `${to} = ${load(api, base, from)};`;
  if (base === "char") return `${into} = readText(${at});`;
  if (!isArray(member)) {
    if (!pointers) return read(at, into);
    return `${into} = ${at} ? read${typeName(base)}(${at}, ${into} ?? ${blank(api, base)}) : undefined;`;
  }
  const count = counter
    ? `${pointers ? `${at} && ` : ""}${word(`p + ${counter.offset}`)}!`
    : length;
  const spare = api.structs.has(base) ? `, spare${typeName(base)}, new${typeName(base)}` : "";
  return `{ const n = ${count}; ${counter ? `resize(${into}, n${spare});` : ""} for (let i = 0; i < n; i++) ${read(`${at} + i * ${sizeOf(api, base)}`, `${into}[i]`, "!")} }`;
}

function reader(api: Api, struct: Struct, type = `t.${typeName(struct.name)}`): string {
  const name = typeName(struct.name);
  const members = visibleMembers(struct).filter((member) => isReadable(api, member));
  const values = members.map((member) => [member.key, blankMember(api, member)]);
  // A constructor of its own keeps the engine from sharing, and so boxing, these numbers with the
  // game's objects. Its instances are still plain objects.
  const make = isList(struct)
    ? `export const new${name} = (): ${type} => [];`
    : `const Blank${name} = /* @__PURE__ */ plain(function (this: ${type}) { ${values.map(([key, value]) => `this.${key} = ${value};`).join(" ")} });
export const new${name} = (): ${type} => new Blank${name}();`;
  return `${make}\nconst spare${name}: ${type}[] = [];
export function read${name}(p: number, o: ${type}): ${type} {
${members.map((member) => readMember(api, struct, member)).join("\n")}\nreturn o;\n}`;
}

/** The structs in a sample that every camera needs. src/sample.ts reads the others on demand. */
const SAMPLE_HEAD = ["position", "rotation", "lens", "viewport", "occluders"];

function sampleReaders(api: Api): string {
  const sample = structOf(api, "dg_sample");
  const parts = visibleMembers(sample).filter(
    ({ name, base }) => api.structs.has(base) && !SAMPLE_HEAD.includes(name),
  );
  const members = sample.members.filter(({ name }) => !parts.some((part) => part.name === name));
  const rows = parts.map(
    ({ key, offset, base }) =>
      `{ key: "${key}", offset: ${offset}, create: new${typeName(base)}, read: read${typeName(base)} }`,
  );
  const type = `Omit<t.Sample, ${parts.map(({ key }) => `"${key}"`).join(" | ")}>`;
  return `${reader(api, { ...sample, name: "dg_sample_head", members }, type)}
export const sampleParts = [${rows.join(",\n")}] as const;`;
}

const isTabled = (struct: Struct) =>
  isSeldomCopied(struct.name) &&
  visibleMembers(struct).every((member) => !isArray(member) && !member.pointers && !member.flag);

/** The name of a member's codec. Unless that is a table's, its declaration goes into `declared`. */
function codecOf(
  api: Api,
  member: Pick<Variable, "name" | "base" | "length">,
  declared: Set<string>,
): string {
  const { base, length } = member;
  if (base === "char") return `/* @__PURE__ */ textCodec(${length})`;
  const struct = api.structs.get(base);
  const name = typeName(base);
  if (api.enums.has(base)) return `/* @__PURE__ */ wordCodec(layout.${name}Words)`;
  if (struct) {
    if (!isTabled(struct))
      declared.add(
        `const codecOf${name} = { create: new${name}, read: read${name}, write: write${name} };`,
      );
    return `codecOf${name}`;
  }
  const scalar = `${isBits(member) ? "bits" : base}Codec`;
  declared.add(`const ${scalar}: Codec<${valueType(api, base)}> = { create: () => ${blank(api, base)},
read: (p) => ${load(api, base, "p")}, write(p, v) { ${store(api, member, "p", "v")} } };`);
  return scalar;
}

/** The structs of a rig's groups take their members from the module's field table. */
function tableOf(api: Api, struct: Struct, declared: Set<string>): string {
  const rows = (members: VisibleMember[]) =>
    `[${members.map((member) => `["${member.key}", ${member.offset}, ${codecOf(api, member, declared)}]`).join(",\n")}]`;
  const members = visibleMembers(struct);
  const types = `<t.${typeName(struct.name)}, t.${initName(struct.name)}>`;
  const rig = structOf(api, "dg_rig_def");
  const group = rig.members.find(({ base }) => base === struct.name);
  if (group) return `fieldsCodec${types}(fieldTypes, "${group.name}.", ${group.offset})`;
  const version = struct.members.find(({ name }) => name === "layout_version")?.offset ?? "";
  if (struct !== rig)
    return `structCodec${types}(${rows(members)}, ${isClosed(struct.name)}, ${version})`;
  const others = members.filter(({ name }) => name === "name" || name === "space");
  return `fieldsCodec${types}(fieldTypes, "", 0, ${rows(others)}, ${version})`;
}

/** The codec for each type of field but a choice. */
function fieldTypes(api: Api, declared: Set<string>): string {
  const codec = (base: string, length?: number) =>
    codecOf(api, { name: "mask", base, length }, declared);
  const nameSize = api.macros.find(({ name }) => name === "NAME_SIZE")?.value;
  return `function fieldTypes() { return { float: ${codec("float")}, bool: ${codec("bool")}, mask: ${codec("uint32_t")},
vector: ${codec("dg_vec3")}, point: ${codec("dg_dvec3")}, curve: ${codec("dg_curve")}, "weighted-points": ${codec("dg_weighted_points")},
rectangles: ${codec("dg_rectangles")}, polygon: ${codec("dg_polygon")}, name: ${codec("char", nameSize)} }; }`;
}

function table(api: Api, struct: Struct, declared: Set<string>) {
  const name = typeName(struct.name);
  const [type, given] = [`t.${name}`, `t.${initName(struct.name)}`];
  declared.add(`const codecOf${name} = /* @__PURE__ */ ${tableOf(api, struct, declared)};
export const new${name} = () => codecOf${name}.create();
export const read${name} = (p: number, o: ${type}) => codecOf${name}.read(p, o);
export const write${name} = (p: number, o: ${given}) => codecOf${name}.write(p, o);
const spare${name}: ${type}[] = [];`);
}

export function emitCodecs(api: Api): string {
  const parts = new Set([
    IMPORTS,
    'import { type Codec, fieldsCodec, structCodec, textCodec, wordCodec } from "../tabled.js";',
    'import { plain } from "../values.js";',
  ]);
  for (const struct of api.structs.values()) {
    if (HIDDEN.has(struct.name)) continue;
    if (isTabled(struct)) {
      table(api, struct, parts);
    } else {
      if (!isInputOnly(struct.name)) parts.add(reader(api, struct));
      parts.add(writer(api, struct));
    }
  }
  parts.add(fieldTypes(api, parts));
  return [...parts, sampleReaders(api)].join("\n");
}

/** Imports the codecs that some generated text uses. */
export function withImports(text: string): string {
  const used = new Set(text.match(/\b(read|write|new)(?!Text)[A-Z]\w*(?=\()|\bkeysOf\w+/g));
  return `${IMPORTS}\nimport { ${[...used].join(", ")} } from "./codecs.js";\n${text}`;
}
