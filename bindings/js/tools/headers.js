// Asks clang what the public headers declare, and how wasm32 lays it out.
import { clang } from "./toolchain.js";

const FILES = ["rigfile", "affordance_file"].flatMap((name) => ["-include", `dollygrip/${name}.h`]);
const HEADERS = ["-xc", ...FILES, "include/dollygrip/dollygrip.h"];

const children = (node, kind) => (node.inner ?? []).filter((child) => child.kind === kind);
const descendants = (node) => [node, ...(node.inner ?? []).flatMap(descendants)];

function commentOf(node) {
  const parts = children(node, "FullComment").flatMap(descendants);
  return parts
    .map((part) => part.text ?? "")
    .join("")
    .replace(/\s+/g, " ")
    .trim();
}

/** "const dg_path *const *" is a constant `base` under two pointers; "float[16]" has a length. */
function parseType(text) {
  if (text.includes("(")) return { base: "void", pointers: 1 };
  const length = /\[(\d+)\]/.exec(text)?.[1];
  const base = /\w+/.exec(text.replace(/\b(const|struct)\b/g, ""))[0];
  if (base.endsWith("_fn")) return { base: "void", pointers: 1 };
  return {
    base: base === "_Bool" ? "bool" : base,
    pointers: text.split("*").length - 1,
    constant: text.startsWith("const"),
    length: length && Number(length),
  };
}

const variable = (node) => ({
  name: node.name,
  doc: commentOf(node),
  ...parseType(node.type.qualType),
});

function parseLayouts(dump) {
  const pattern = /Type: struct (dg_\w+)\s+Layout:[^[]*?\bSize:(\d+)[^[]*\[([^\]]*)\]/g;
  return new Map(
    [...dump.matchAll(pattern)].map(([, name, size, offsets]) => [
      name,
      { size: size / 8, offsets: offsets.split(",").map((bits) => bits / 8) },
    ]),
  );
}

function constantsOf(node) {
  return children(node, "EnumConstantDecl").map((constant) => ({
    name: constant.name,
    value: Number(descendants(constant).find((part) => part.kind === "ConstantExpr").value),
    doc: commentOf(constant),
  }));
}

export async function readHeaders() {
  const dump = (...flags) =>
    clang("-fsyntax-only", ...flags.flatMap((flag) => ["-Xclang", flag]), ...HEADERS);
  const nodes = JSON.parse(await dump("-ast-dump=json")).inner;
  const layouts = parseLayouts(
    await dump("-fdump-record-layouts-simple", "-fdump-record-layouts-complete"),
  );
  const defines = (await clang("-E", "-dM", ...HEADERS)).matchAll(/^#define DG_(\w+) (\d+)$/gm);
  const api = {
    structs: new Map(),
    opaque: new Set(),
    enums: new Map(),
    flags: [],
    functions: [],
    macros: [...defines].map(([, name, value]) => ({ name, value })),
  };
  for (const [index, node] of nodes.entries()) {
    const { kind, name } = node;
    if (kind === "EnumDecl") {
      if (nodes[index - 1].name?.startsWith("dg_2d_")) continue;
      // An enum's type is the typedef just before it. Without one, its constants are bits.
      const type = nodes[index - 1];
      if (type.kind === "TypedefDecl" && type.type.qualType === "int32_t") {
        api.enums.set(type.name, { doc: commentOf(type), constants: constantsOf(node) });
      } else api.flags.push({ doc: commentOf(node), constants: constantsOf(node) });
    } else if (!/^dg_[a-z]/.test(name)) {
      // It belongs to libc, or to the shorthand for 2D games in C.
    } else if (kind === "RecordDecl" && node.completeDefinition) {
      const { size, offsets } = layouts.get(name);
      const members = children(node, "FieldDecl").map((member, i) => ({
        ...variable(member),
        offset: offsets[i],
      }));
      api.structs.set(name, { name, size, members, doc: commentOf(node) });
    } else if (kind === "RecordDecl") {
      api.opaque.add(name);
    } else if (kind === "FunctionDecl" && node.storageClass !== "static") {
      const resultText = node.type.qualType.split("(")[0].trim();
      const parameters = children(node, "ParmVarDecl").map((parameter) => ({
        ...variable(parameter),
        text: parameter.type.qualType,
      }));
      api.functions.push({ name, resultText, result: parseType(resultText), parameters });
    }
  }
  return api;
}
