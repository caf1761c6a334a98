// The functions that bindings/js/yaml/yaml.h leaves to JavaScript.
import { LineCounter } from "yaml";
import { allocate, bytes, readText, sync } from "../memory.js";
import { documentsOf, nodesOf, SyntaxFault, tokensOf } from "./text.js";

type Mark = [line: number, column: number];

/** What yaml.c exports. */
export interface Builder {
  set_token(token: number, type: number, ...mark: Mark): void;
  set_problem(
    parser: number,
    isEncoding: number,
    problem: number,
    offset: number,
    ...mark: Mark
  ): void;
  start_document(document: number, count: number, ...mark: Mark): number;
  add_node(
    document: number,
    type: number,
    isPlain: number,
    data: number,
    size: number,
    ...mark: Mark
  ): void;
}

const encoder = new TextEncoder();
const UNPRINTABLE = /[^\t\n\r -~\x85\xa0-\ufffd]/;

function terminatedCopy(data: Uint8Array): number {
  const address = allocate(data.length + 1);
  bytes.set(data, address);
  return address;
}

function isUtf8(data: Uint8Array): boolean {
  try {
    new TextDecoder("utf-8", { fatal: true }).decode(data);
    return true;
  } catch {
    return false;
  }
}

/** One text, while it is being read. */
class Source {
  readonly text: string;
  readonly encodingFault: SyntaxFault | undefined;
  readonly tokens: ReturnType<typeof tokensOf>;
  readonly documents: ReturnType<typeof documentsOf>;
  readonly #lines = new LineCounter();
  /** Counts surrogate pairs as if they ended lines, since a JSON file may be one long line. */
  readonly #pairs = new LineCounter();

  constructor(data: Uint8Array) {
    const encoding = { 255: "utf-16le", 254: "utf-16be" }[data[0] ?? 0];
    this.text = new TextDecoder(encoding).decode(data);
    const control = this.text.search(UNPRINTABLE);
    if (!encoding && !isUtf8(data)) {
      this.encodingFault = new SyntaxFault("invalid UTF-8", this.text.indexOf("\ufffd"));
    } else if (control >= 0) {
      this.encodingFault = new SyntaxFault("control characters are not allowed", control);
    }
    // A lone carriage return ends a line too.
    this.text = this.text.replace(/\r(?!\n)/g, "\n");
    this.tokens = tokensOf(this.encodingFault ? "" : this.text);
    this.documents = documentsOf(this.text);
    this.#pairs.addNewLine(0);
    for (const { index } of this.text.matchAll(/[\ud800-\udbff]/g))
      this.#pairs.addNewLine(index + 1);
    this.#lines.addNewLine(0);
    for (const { index } of this.text.matchAll(/\n/g)) this.#lines.addNewLine(index + 1);
  }

  /** Counted from 0, and in characters. */
  mark(offset: number): Mark {
    const { line, col } = this.#lines.linePos(offset);
    const pairs = this.#pairs.linePos(offset).line - this.#pairs.linePos(offset - col + 1).line;
    return [line - 1, col - 1 - pairs];
  }
}

function loadDocument(source: Source, document: number, builder: Builder): number {
  if (source.encodingFault) throw source.encodingFault;
  const next = source.documents.next().value;
  const nodes = next ? nodesOf(next, source.text) : [];
  if (!builder.start_document(document, nodes.length, ...source.mark(next ? next.range[0] : 0)))
    return 0;
  for (const { type, isPlain, content, offset } of nodes) {
    const data =
      typeof content === "string"
        ? encoder.encode(content)
        : new Uint8Array(Int32Array.from(content).buffer);
    builder.add_node(
      document,
      type,
      Number(isPlain),
      terminatedCopy(data),
      data.length,
      ...source.mark(offset),
    );
  }
  return 1;
}

export function yamlImports(builder: () => Builder): WebAssembly.ModuleImports {
  let source: Source | undefined;
  return {
    yaml_js_open(text: number, size: number) {
      sync();
      source = new Source(bytes.subarray(text, text + size));
    },
    yaml_js_close() {
      source = undefined;
    },
    yaml_parser_scan(_parser: number, token: number) {
      const next = source?.tokens.next();
      if (!source || !next || next.done) return 0;
      builder().set_token(token, next.value[0], ...source.mark(next.value[1]));
      return 1;
    },
    yaml_parser_load(parser: number, document: number) {
      if (!source) return 0;
      try {
        return loadDocument(source, document, builder());
      } catch (fault) {
        if (!(fault instanceof SyntaxFault)) throw fault;
        const problem = terminatedCopy(encoder.encode(fault.message));
        const offset = encoder.encode(source.text.slice(0, fault.offset)).length;
        builder().set_problem(
          parser,
          Number(fault === source.encodingFault),
          problem,
          offset,
          ...source.mark(fault.offset),
        );
        return 0;
      }
    },
    yaml_js_quote(text: number, out: number, size: number) {
      sync();
      // JSON leaves these as they are, but YAML refuses them or takes them for line breaks.
      const quoted = JSON.stringify(readText(text)).replace(
        /[\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]/g,
        (character) => {
          const code = character.charCodeAt(0);
          return `\\${code < 256 ? "x" : "u"}${code.toString(16)}`;
        },
      );
      return encoder.encodeInto(`${quoted}\n`, bytes.subarray(out, out + size)).written;
    },
  };
}
