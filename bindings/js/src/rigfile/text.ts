// Reads YAML with the `yaml` package into what libyaml would give: tokens, and numbered nodes.
import { Composer, CST, type Document, isAlias, isMap, isScalar, isSeq, Lexer, Parser } from "yaml";

/** The numbers of bindings/js/yaml/yaml.h. */
const TOKEN = { open: 10, close: 20, value: 30, separator: 40, anchor: 50, tag: 60 };
const NODE = { scalar: 1, sequence: 2, mapping: 3 };

const COUNTED: Partial<Record<string, number>> = {
  scalar: TOKEN.value,
  "single-quoted-scalar": TOKEN.value,
  "double-quoted-scalar": TOKEN.value,
  alias: TOKEN.value,
  "seq-item-ind": TOKEN.separator,
  "map-value-ind": TOKEN.separator,
  comma: TOKEN.separator,
  anchor: TOKEN.anchor,
  tag: TOKEN.tag,
};

export class SyntaxFault extends Error {
  constructor(
    message: string,
    readonly offset: number,
  ) {
    super(message);
  }
}

/** Each token's type and offset, as they come, so that the reader can stop at its limits. */
export function* tokensOf(text: string): Generator<[type: number, offset: number]> {
  const parser = new Parser();
  let depth = 0;
  let isScalarText = false;
  for (const lexeme of new Lexer().lex(text)) {
    const { offset } = parser;
    for (const _ of parser.next(lexeme));
    const open = parser.stack.filter(CST.isCollection);
    for (; depth > open.length; depth--) yield [TOKEN.close, offset];
    for (; depth < open.length; depth++) yield [TOKEN.open, open[depth]?.offset ?? offset];
    const name: string | null = isScalarText ? null : CST.tokenType(lexeme);
    const type =
      name === "directive-line" && lexeme.startsWith("%TAG") ? TOKEN.tag : COUNTED[name ?? ""];
    if (type) yield [type, offset];
    isScalarText = name === "scalar";
  }
}

export function documentsOf(text: string): Iterator<Document.Parsed, void> {
  const composer = new Composer({ schema: "failsafe", uniqueKeys: false, merge: false });
  return composer.compose(new Parser().parse(text));
}

export interface TextNode {
  type: number;
  offset: number;
  isPlain: boolean;
  /** A scalar's text, or the ids of a collection's nodes, which count from 1. */
  content: string | number[];
}

/** YAML 1.2 lets a key in braces span lines, so that it would swallow a `//` comment before it. */
function refuseBrokenKey(key: unknown, text: string): void {
  if (!isScalar(key) || !key.range) return;
  const [start, end] = key.range;
  if (text.slice(start, end).includes("\n"))
    throw new SyntaxFault("a key must be on one line", end);
}

/** A document's nodes, with its root first. An alias is the id of what it names. */
export function nodesOf(document: Document.Parsed, text: string): TextNode[] {
  const [error] = document.errors;
  if (error) {
    throw new SyntaxFault(
      error.message.replace(/^[A-Z](?=[a-z])/, (first) => first.toLowerCase()),
      error.pos[0],
    );
  }
  const nodes: TextNode[] = [];
  const anchors = new Map<string, number>();

  const add = (node: unknown, otherwiseAt: number): number => {
    if (isAlias(node)) {
      const id = anchors.get(node.source);
      if (!id) throw new SyntaxFault("found undefined alias", node.range?.[0] ?? otherwiseAt);
      return id;
    }
    const added: TextNode = { type: NODE.scalar, offset: otherwiseAt, isPlain: true, content: "" };
    const id = nodes.push(added);
    if (!isScalar(node) && !isMap(node) && !isSeq(node)) return id;
    added.offset = node.range?.[0] ?? otherwiseAt;
    if (node.anchor) {
      added.offset = text.lastIndexOf(`&${node.anchor}`, added.offset);
      if (anchors.has(node.anchor)) throw new SyntaxFault("found duplicate anchor", added.offset);
      anchors.set(node.anchor, id);
    }
    if (isSeq(node)) {
      added.type = NODE.sequence;
      added.content = node.items.map((item) => add(item, added.offset));
    } else if (isMap(node)) {
      added.type = NODE.mapping;
      for (const { key } of node.items) refuseBrokenKey(key, text);
      added.content = node.items.flatMap(({ key, value }) => [
        add(key, added.offset),
        add(value, (isScalar(key) && key.range?.[1]) || added.offset),
      ]);
    } else {
      added.content = node.source ?? "";
      added.isPlain = node.type === "PLAIN";
      // libyaml puts a value that was left out straight after its colon.
      const isAbsent = added.isPlain && !added.content && !node.anchor;
      while (isAbsent && text[added.offset - 1] === " ") added.offset--;
    }
    return id;
  };

  add(document.contents, document.range[0]);
  return nodes;
}
