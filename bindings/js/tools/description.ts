// bindings/api.json: the whole C API as data, for bindings. docs/rust.md describes its format.
import { basename } from "node:path";
import { required } from "./declarations.js";
import {
  children,
  commentOf,
  constantsOf,
  type Node,
  nameOf,
  readLayouts,
  readSyntaxTree,
  typeOf,
} from "./headers.js";
import { extent, type Outline, outlinesOf } from "./outline.js";

/** Every size, alignment and offset is a list with a number for each of these. */
const LAYOUTS = [
  { target: "x86_64-linux-gnu", pointer_size: 8, double_align: 8, doc: "Every 64-bit system." },
  { target: "wasm32-wasi", pointer_size: 4, double_align: 8, doc: "32-bit Windows, Arm and wasm." },
  {
    target: "i686-linux-gnu",
    pointer_size: 4,
    double_align: 4,
    doc: "32-bit x86, but not Windows.",
  },
];

/** None is `long` or a C enum, whose size and sign differ between systems. */
const PRIMITIVES = "void bool char float double uint8_t int32_t uint32_t uint64_t size_t".split(
  " ",
);
const RIGFILE_HEADERS = ["rigfile.h", "affordance_file.h"];

export interface Type {
  type: string;
  /** Whether each `*`, from the left, points to something const. */
  pointers?: ("const" | "mutable")[];
  /** Of an array. */
  length?: number;
}

export interface Named {
  name: string;
  doc?: string;
}

export interface Declared extends Named {
  header: string;
}

export interface Signature {
  result: Type;
  parameters: (Named & Type)[];
}

export interface Enumeration extends Declared {
  type: string;
  constants: (Named & { value: number })[];
}

export interface Structure extends Declared {
  size: number[];
  align: number[];
  members: (Named & Type & { offset: number[] })[];
}

export interface Description {
  format: 1;
  layouts: { pointer_size: number; double_align: number; doc: string }[];
  headers: (Named & { library: string })[];
  constants: (Declared & { type: string; value: number | string })[];
  aliases: (Declared & Type)[];
  enums: Enumeration[];
  /** Sets of bits, which have no type in C. Each is named by its constants' prefix. */
  flags: Enumeration[];
  opaque: Declared[];
  /** One that C spells out in a struct is named STRUCT.MEMBER. */
  callbacks: (Declared & Signature)[];
  /** Each comes after those that it holds by value. */
  structs: Structure[];
  functions: (Declared & Signature & { inline?: true })[];
}

const oneLine = (text = "") => text.replace(/\s+/g, " ").trim() || undefined;

export function parseType(text: string): Type {
  const pattern = /^(const )?(?:struct )?(\w+) ?((?:\*(?:const ?)?)*)(?:\[(\d+)\])?$/;
  const [, constant, base, stars = "", length] = pattern.exec(text.trim()) ?? [];
  const name = base === "_Bool" ? "bool" : base;
  const isKnown = name && (name.startsWith("dg_") || PRIMITIVES.includes(name));
  const qualifiers = [constant, ...stars.split("*").slice(1)].slice(0, -1);
  return {
    type: required(isKnown ? name : undefined, `a portable type in place of "${text}"`),
    pointers: stars ? qualifiers.map((word) => (word ? "const" : "mutable")) : undefined,
    length: length ? Number(length) : undefined,
  };
}

/** It reads the source, since clang's tree drops the names of a callback's parameters. */
function parseCallback(code = ""): Signature {
  const match = /^(?:typedef )?(.*?)\(\*\w+\)\((.*)\)$/.exec(oneLine(code) ?? "") ?? undefined;
  const [, result = "", list = ""] = required(match, `a pointer to a function in "${code}"`);
  const parameters = (list === "void" ? [] : list.split(", ")).map((parameter) => {
    const start = parameter.search(/\w+$/);
    return { name: parameter.slice(start), ...parseType(parameter.slice(0, start)) };
  });
  return { result: parseType(result), parameters };
}

/** A whole number is a count, a version or a mask, all of which the API takes as uint32_t. */
export function parseMacro(code: string) {
  if (code === "UINT32_MAX") return { type: "uint32_t", value: 2 ** 32 - 1 };
  if (/^(\d+|0x[\dA-F]+)u?$/.test(code)) {
    return { type: "uint32_t", value: Number(code.replace("u", "")) };
  }
  if (/^\d[\d.e-]*$/.test(code)) return { type: "double", value: Number(code) };
  return {
    type: "string",
    value: required(/^"([^"\\]*)"$/.exec(code)?.[1], `a literal for ${code}`),
  };
}

/** Every declaration by its name, with the comment that covers it. */
const indexOf = (outlines: Outline[]) =>
  new Map(
    outlines.flatMap(({ header, entries }) =>
      entries.flatMap(({ comment, declarations }) =>
        declarations.map((one) => [one.name, { ...one, header, doc: oneLine(comment) }] as const),
      ),
    ),
  );

type Index = ReturnType<typeof indexOf>;
type Layouts = Awaited<ReturnType<typeof readLayouts>>[];

const declared = (index: Index, name: string): Declared => {
  const { header, doc } = required(index.get(name), `a declaration of ${name}`);
  return { name, header, doc };
};

function addStruct(api: Description, index: Index, layouts: Layouts, node: Node) {
  const struct = declared(index, nameOf(node));
  const fields = children(node, "FieldDecl");
  if (node.tagUsed !== "struct" || fields.some((field) => field.isBitfield)) {
    throw new Error(`${struct.name} is a union or has bit fields, which bindings cannot take.`);
  }
  const laid = layouts.map((all) => required(all.get(struct.name), `the layout of ${struct.name}`));
  const typeOfMember = (field: Node): Type => {
    if (!typeOf(field).includes("(")) return parseType(typeOf(field));
    const row = index.get(struct.name)?.rows.find(({ code }) => code.includes(`(*${field.name})`));
    const name = `${struct.name}.${field.name}`;
    api.callbacks.push({ name, header: struct.header, ...parseCallback(row?.code) });
    return { type: name };
  };
  api.structs.push({
    ...struct,
    size: laid.map(({ size }) => size),
    align: laid.map(({ align }) => align),
    members: fields.map((field, i) => ({
      name: nameOf(field),
      ...typeOfMember(field),
      offset: laid.map(({ offsets }) => required(offsets[i], `the offset of ${field.name}`)),
      doc: oneLine(commentOf(field)),
    })),
  });
}

/** An enum's type is the typedef just before it. Without one, its constants are bits. */
function addEnum(api: Description, index: Index, node: Node, before?: Node) {
  const constants = constantsOf(node).map((one) => ({ ...one, doc: oneLine(one.doc) }));
  if (before?.kind === "TypedefDecl" && typeOf(before) === "int32_t") {
    api.aliases.pop();
    api.enums.push({ ...declared(index, nameOf(before)), type: "int32_t", constants });
    return;
  }
  const name = `${/^DG_[^_]+_/.exec(constants[0]?.name ?? "")}`;
  const header = basename(extent(node).file ?? "");
  api.flags.push({ name, header, doc: oneLine(commentOf(node)), type: "uint32_t", constants });
}

function addFunction(api: Description, index: Index, node: Node) {
  api.functions.push({
    ...declared(index, nameOf(node)),
    inline: node.storageClass === "static" || undefined,
    result: parseType(typeOf(node).replace(/\(.*/, "")),
    parameters: children(node, "ParmVarDecl").map((parameter) => ({
      name: nameOf(parameter),
      ...parseType(typeOf(parameter)),
    })),
  });
}

function addTypedef(api: Description, index: Index, node: Node) {
  const name = nameOf(node);
  const { kind, code } = required(index.get(name), `a declaration of ${name}`);
  if (kind === "struct") return;
  const type = declared(index, name);
  if (code.includes("(")) api.callbacks.push({ ...type, ...parseCallback(code) });
  else if (code.includes("struct")) api.opaque.push(type);
  else api.aliases.push({ ...type, ...parseType(typeOf(node)) });
}

export async function describeApi(): Promise<Description> {
  const nodes = await readSyntaxTree();
  const outlines = outlinesOf(nodes);
  const layouts = await Promise.all(LAYOUTS.map(({ target }) => readLayouts(target)));
  const index = indexOf(outlines);
  const api: Description = {
    format: 1,
    layouts: LAYOUTS.map(({ target: _, ...layout }) => layout),
    headers: outlines.map(({ header, comment }) => ({
      name: header,
      library: RIGFILE_HEADERS.includes(header) ? "dollygrip-rigfile" : "dollygrip",
      doc: oneLine(comment),
    })),
    constants: [...index.values()]
      .filter(({ kind }) => kind === "macro")
      .map(({ name, code }) => ({ ...declared(index, name), ...parseMacro(code) })),
    aliases: [],
    enums: [],
    flags: [],
    opaque: [],
    callbacks: [],
    structs: [],
    functions: [],
  };
  for (const [i, node] of nodes.entries()) {
    if (node.kind === "EnumDecl") addEnum(api, index, node, nodes[i - 1]);
    if (!node.name?.startsWith("dg_")) continue;
    if (node.kind === "TypedefDecl") addTypedef(api, index, node);
    if (node.kind === "FunctionDecl") addFunction(api, index, node);
    if (node.completeDefinition) addStruct(api, index, layouts, node);
  }
  return api;
}

/** A line for each declaration, member and constant, so that a diff shows what changed. */
export function jsonOf(api: Description): string {
  const lines = (items: object[], indent: string) =>
    `[\n${items.map((item) => `${indent} ${line(item)}`).join(",\n")}\n${indent}]`;
  const line = (item: object): string => {
    const { doc, members, constants, ...rest } = item as Partial<Structure & Enumeration>;
    const head = JSON.stringify({ ...rest, doc });
    const [key, list] = members ? ["members", members] : ["constants", constants];
    return list ? `${head.slice(0, -1)},"${key}":${lines(list, " ")}}` : head;
  };
  const parts = Object.entries(api).map(
    ([key, value]) => `"${key}":${Array.isArray(value) ? lines(value, "") : value}`,
  );
  return `{\n${parts.join(",\n")}\n}\n`;
}
