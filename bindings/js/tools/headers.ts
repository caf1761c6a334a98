// Asks clang what the public headers declare, and how a target lays it out.
import { basename } from "node:path";
import { type Api, type Constant, type CType, required, type Variable } from "./declarations.js";
import { clang } from "./toolchain.js";

const FILES = ["rigfile", "affordance_file"].flatMap((name) => ["-include", `dollygrip/${name}.h`]);
const HEADERS = ["-xc", ...FILES, "include/dollygrip/dollygrip.h"];

/** A token. Clang names its file only where that differs from the last place that it printed. */
export interface Place {
  file?: string;
  offset?: number;
  tokLen?: number;
  expansionLoc?: Place;
}

/** The parts of clang's syntax tree that are read. */
export interface Node {
  kind: string;
  name?: string;
  inner?: Node[];
  type?: { qualType: string };
  text?: string;
  value?: string;
  storageClass?: string;
  completeDefinition?: boolean;
  tagUsed?: string;
  isBitfield?: boolean;
  range?: { begin: Place; end: Place };
}

export const nameOf = (node: Node) => required(node.name, `a name for a ${node.kind}`);
export const typeOf = (node: Node) => required(node.type, `the type of ${node.name}`).qualType;
export const children = (node: Node, kind: string) =>
  (node.inner ?? []).filter((child) => child.kind === kind);
const descendants = (node: Node): Node[] => [node, ...(node.inner ?? []).flatMap(descendants)];

export function commentOf(node: Node): string {
  const parts = children(node, "FullComment").flatMap(descendants);
  return parts
    .map((part) => part.text ?? "")
    .join("")
    .replace(/\s+/g, " ")
    .trim();
}

/** "const dg_path *const *" is a constant `base` under two pointers; "float[16]" has a length. */
function parseType(text: string): CType {
  if (text.includes("(")) return { base: "void", pointers: 1 };
  const length = /\[(\d+)\]/.exec(text)?.[1];
  const base = required(
    /\w+/.exec(text.replace(/\b(const|struct)\b/g, ""))?.[0],
    `a base type in "${text}"`,
  );
  if (base.endsWith("_fn")) return { base: "void", pointers: 1 };
  return {
    base: base === "_Bool" ? "bool" : base,
    pointers: text.split("*").length - 1,
    constant: text.startsWith("const"),
    length: length ? Number(length) : undefined,
  };
}

const variable = (node: Node): Variable => ({
  name: nameOf(node),
  doc: commentOf(node),
  ...parseType(typeOf(node)),
});

function parseLayouts(dump: string) {
  const bytes = (bits?: string) => Number(bits) / 8;
  const pattern =
    /Type: struct (dg_\w+)\s+Layout:[^[]*?\bSize:(\d+)[^[]*?Alignment:(\d+)[^[]*\[([^\]]*)\]/g;
  return new Map(
    [...dump.matchAll(pattern)].map(([, name, size, align, offsets = ""]) => [
      name,
      { size: bytes(size), align: bytes(align), offsets: offsets.split(",").map(bytes) },
    ]),
  );
}

export function constantsOf(node: Node): Constant[] {
  return children(node, "EnumConstantDecl").map((constant) => ({
    name: nameOf(constant),
    value: Number(
      required(
        descendants(constant).find((part) => part.kind === "ConstantExpr")?.value,
        `an explicit value for ${constant.name}`,
      ),
    ),
    doc: commentOf(constant),
  }));
}

const dump = (flags: string[], ...words: string[]) =>
  clang("-fsyntax-only", ...flags.flatMap((flag) => ["-Xclang", flag]), ...words, ...HEADERS);

/** The headers need no C library, so `target` may be any that clang knows. */
export async function readLayouts(target: string) {
  const flags = ["-fdump-record-layouts-simple", "-fdump-record-layouts-complete"];
  return parseLayouts(await dump(flags, `--target=${target}`, "-ffreestanding"));
}

/** Every declaration at file scope, in order, with the file filled in at every place. */
export async function readSyntaxTree(): Promise<Node[]> {
  let file: string | undefined;
  const withFile = (_: string, value: Place | null) => {
    if (value?.offset === undefined) return value;
    file = value.file ?? file;
    return { ...value, file };
  };
  return JSON.parse(await dump(["-ast-dump=json"]), withFile).inner;
}

export async function readHeaders(): Promise<Api> {
  const nodes = await readSyntaxTree();
  const layouts = await readLayouts("wasm32-wasi");
  const defines = (await clang("-E", "-dM", ...HEADERS)).matchAll(/^#define DG_(\w+) (\d+)$/gm);
  const api: Api = {
    structs: new Map(),
    opaque: new Set(),
    enums: new Map(),
    flags: [],
    functions: [],
    macros: [...defines].map(([, name = "", value]) => ({ name, value: Number(value) })),
  };
  for (const [index, node] of nodes.entries()) {
    const { kind, name = "" } = node;
    if (kind === "EnumDecl") {
      // An enum's type is the typedef just before it. Without one, its constants are bits.
      const type = nodes[index - 1];
      if (type?.kind === "TypedefDecl" && typeOf(type) === "int32_t") {
        api.enums.set(nameOf(type), { doc: commentOf(type), constants: constantsOf(node) });
      } else api.flags.push({ doc: commentOf(node), constants: constantsOf(node) });
    } else if (!name.startsWith("dg_")) {
      // It belongs to libc.
    } else if (kind === "RecordDecl" && node.completeDefinition) {
      const { size, offsets } = required(layouts.get(name), `the layout of ${name}`);
      const members = children(node, "FieldDecl").map((member, i) => ({
        ...variable(member),
        offset: required(offsets[i], `the offset of ${name}.${member.name}`),
      }));
      api.structs.set(name, { name, size, members, doc: commentOf(node) });
    } else if (kind === "RecordDecl") {
      api.opaque.add(name);
    } else if (kind === "FunctionDecl" && node.storageClass !== "static") {
      const resultText = typeOf(node).replace(/\(.*/, "").trim();
      const parameters = children(node, "ParmVarDecl").map((parameter) => ({
        ...variable(parameter),
        text: typeOf(parameter),
      }));
      const { file } = node.range?.end ?? {};
      const header = basename(required(file, `the header of ${name}`), ".h");
      api.functions.push({ name, header, resultText, result: parseType(resultText), parameters });
    }
  }
  return api;
}
