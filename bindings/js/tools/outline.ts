// Each public header as its reader sees it: declarations in order, under their comments.
import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { required } from "./declarations.js";
import {
  children,
  commentOf,
  constantsOf,
  type Node,
  nameOf,
  type Place,
  readSyntaxTree,
} from "./headers.js";
import { root } from "./toolchain.js";

const FOLDER = "include/dollygrip";

/** A struct's member, an enum's constant or a macro. */
export interface Row {
  code: string;
  comment: string;
}

export interface Declaration {
  kind: "function" | "inline" | "type" | "struct" | "enum" | "macro";
  name: string;
  /** A prototype, a typedef or a macro's value. */
  code: string;
  rows: Row[];
  start: number;
  end: number;
}

/** One comment, and the declarations that follow it with no blank line or other comment between. */
export interface Entry {
  comment: string;
  declarations: Declaration[];
}

export interface Outline {
  header: string;
  comment: string;
  entries: Entry[];
}

export function extent(node: Node) {
  const { begin, end } = required(node.range, `the range of ${node.name}`);
  const used = (place: Place) => place.expansionLoc ?? place;
  const { offset = 0, tokLen = 0 } = used(end);
  return { file: used(begin).file, start: used(begin).offset ?? 0, end: offset + tokLen };
}

/** `float x, y;` is two nodes with one start, and one row. */
function membersOf(node: Node, source: string): Row[] {
  const rows = new Map<number, Row>();
  for (const member of children(node, "FieldDecl")) {
    const { start, end } = extent(member);
    const comment = rows.get(start)?.comment ?? commentOf(member);
    rows.set(start, { code: source.slice(start, end), comment });
  }
  return [...rows.values()];
}

function declarationOf(node: Node, source: string): Declaration[] {
  const { start, end } = extent(node);
  const made = (kind: Declaration["kind"], name: string, code = "", rows: Row[] = []) => [
    { kind, name, code, rows, start, end },
  ];
  if (node.kind === "FunctionDecl") {
    const [body] = children(node, "CompoundStmt");
    const prototype = source.slice(start, body ? extent(body).start : end);
    const code = prototype.replace(/^DG_(API|INLINE)\s/, "");
    return made(body ? "inline" : "function", nameOf(node), code);
  }
  if (node.kind === "EnumDecl") {
    const nodes = children(node, "EnumConstantDecl").map(extent);
    const rows = constantsOf(node).map(({ doc }, i) => ({
      code: source.slice(nodes[i]?.start, nodes[i]?.end),
      comment: doc,
    }));
    // With no name of its own, it goes by its constants' prefix.
    return made("enum", `${/^DG_[^_]+_/.exec(rows[0]?.code ?? "")}`, "", rows);
  }
  if (node.kind === "RecordDecl") {
    if (!node.completeDefinition) return [];
    const [struct] = made("struct", nameOf(node), "", membersOf(node, source));
    // Its typedef is part of it.
    const whole = { start: source.lastIndexOf("typedef", start), end: source.indexOf(";", end) };
    return struct ? [{ ...struct, ...whole }] : [];
  }
  const code = source.slice(start, end);
  return code.includes("{") ? [] : made("type", nameOf(node), code);
}

/** The syntax tree has no macros. Those that only mark linkage are not for the user. */
const macrosOf = (source: string): Declaration[] =>
  [...source.matchAll(/^#define (DG_(?!API|INLINE|\w+_DECLS)\w+) (.+)$/gm)].map((match) => ({
    kind: "macro",
    name: match[1] ?? "",
    code: match[2] ?? "",
    rows: [],
    start: match.index,
    end: match.index + match[0].length,
  }));

const withoutSlashes = (comment: string) => comment.replace(/^\/\/\/ ?/gm, "").trim();

export function outlineOf(header: string, source: string, nodes: Node[]): Outline {
  const declarations = nodes.flatMap((node) => declarationOf(node, source));
  const entries: Entry[] = [];
  let last = 0;
  for (const next of [...declarations, ...macrosOf(source)].sort((a, b) => a.start - b.start)) {
    const before = source.slice(last, next.start);
    const comment = withoutSlashes(/(^\/\/\/.*\n)*$(?!\n)/m.exec(before)?.[0] ?? "");
    const above = comment || before.includes("\n\n") ? undefined : entries.at(-1);
    if (above) above.declarations.push(next);
    else entries.push({ comment, declarations: [next] });
    last = next.end;
  }
  const comment = withoutSlashes(/^\/\/\/ @file\n((?:\/\/\/.*\n)+)/.exec(source)?.[1] ?? "");
  return { header, comment, entries };
}

export const readOutlines = async () => outlinesOf(await readSyntaxTree());

export function outlinesOf(nodes: Node[]): Outline[] {
  const isIn = (header: string) => (node: Node) => {
    const { file = "" } = extent(node);
    return file.includes(FOLDER) && basename(file) === header;
  };
  // Clang counts bytes, and so does Latin-1.
  const read = (header: string) => readFileSync(join(root, FOLDER, header), "latin1");
  return readdirSync(join(root, FOLDER)).map((header) =>
    outlineOf(header, read(header), nodes.filter(isIn(header))),
  );
}

/** Names each header, and each declaration at file scope, that no comment covers. */
export const uncommented = (outlines: Outline[]) =>
  outlines.flatMap(({ header, comment, entries }) => [
    ...(comment ? [] : [header]),
    ...entries.flatMap((entry) =>
      entry.comment ? [] : `${header}: ${entry.declarations[0]?.name}`,
    ),
  ]);
