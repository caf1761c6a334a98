// The API reference, as Markdown: a page for each topic, and an index.
import { required } from "./declarations.js";
import type { Declaration, Entry, Outline, Row } from "./outline.js";

/** Each page's title, and its headers in reading order. */
const TOPICS = {
  basics: ["Basics", "dollygrip api status vector space lens allocator clock curve damping"],
  director: ["The director", "director target sample shots transition zones chooser shooting lock"],
  rigs: ["Rigs", "rig framing collision visibility assist groups dialogue fields rigfile"],
  controls: ["Controls", "aim capture flight vantage strategy viewer"],
  "2d": ["2D", "2d planar"],
  rails: ["Rails and sequences", "rails path sequence"],
  effects: ["Effects", "effects noise comfort shake"],
  scenes: ["Scenes", "scene engine world conformance"],
  cutaway: ["Perception and the cutaway", "perception affordances affordance_file cutaway shaders"],
  views: ["Views", "view layout history derived_views debug_draw"],
  traces: ["Records, traces and checkpoints", "record trace replay checkpoint"],
} as const;

const BANNER = "<!-- Generated from include/dollygrip by `make docs`. -->";
const WIDTH = 100;

const oneLine = (text: string) => text.replace(/\s+/g, " ").trim();

/** A comment as Markdown. It has backticks already, but not around the library's own names. */
const prose = (comment: string) =>
  comment.replace(/`[^`]*`|\b(?:dg|DG)_\w*|[*<[\\]/g, (part) => {
    if (part.startsWith("`")) return part;
    return part.length > 1 ? `\`${part}\`` : `\\${part}`;
  });

const table = (headings: string[], rows: string[][]) =>
  [headings, headings.map(() => "---"), ...rows]
    .map((cells) => `| ${cells.map((cell) => cell.replaceAll("|", "\\|")).join(" | ")} |`)
    .join("\n");

function rowsOf(heading: string, rows: Row[]): string {
  const code = (row: Row) => `\`${oneLine(row.code)}\``;
  if (rows.every((row) => !row.comment)) return rows.map(code).join(", ");
  return table(
    [heading, "meaning"],
    rows.map((row) => [code(row), prose(row.comment)]),
  );
}

function prototypeOf({ code, kind }: Declaration): string {
  const lines: string[] = [];
  for (const part of `${oneLine(code)};`.split(/(?<=,) /)) {
    const last = lines.at(-1);
    if (last && last.length + part.length < WIDTH) lines[lines.length - 1] = `${last} ${part}`;
    else lines.push(last ? `    ${part}` : part);
  }
  return lines.join("\n") + (kind === "inline" ? " // inline" : "");
}

/** An enum takes the name of the typedef before it, if there is one. */
function namesOf({ declarations }: Entry): string[] {
  const named = declarations.filter(({ kind }, i) => kind !== "enum" || i === 0);
  return named.map(({ name }) => name);
}

function entryOf(entry: Entry): string[] {
  const { comment, declarations } = entry;
  const of = (...kinds: Declaration["kind"][]) =>
    declarations.filter(({ kind }) => kinds.includes(kind));
  const prototypes = of("function", "inline", "type").map(prototypeOf);
  const macros = of("macro").map(({ name, code }) => `\`${name}\` is \`${code}\`.`);
  return [
    `### \`${namesOf(entry).join("`, `")}\``,
    prototypes.length && !of("enum").length ? ["```c", ...prototypes, "```"].join("\n") : "",
    prose(comment),
    macros.join(" "),
    ...of("struct").map(({ rows }) => rowsOf("member", rows)),
    ...of("enum").map(({ rows }) => rowsOf("constant", rows)),
  ];
}

const sectionOf = ({ header, comment, entries }: Outline) => [
  `## [${header}](../../include/dollygrip/${header})`,
  prose(comment),
  ...entries.flatMap(entryOf),
];

const INTRODUCTION = `Every public declaration, with its comment. Read [the conventions](basics.md#apih) first.
[Fields](../fields.md) has the ranges and defaults of a rig's members, and [JavaScript](../javascript.md) says how
all this is spelt there.

- A function marked \`// inline\` is defined in its header. The library exports it too, for [other languages](../rust.md).
- A type with constants is an \`int32_t\`.
- A member with no comment of its own may share that of the one above it.`;

const page = (parts: string[]) => `${[BANNER, ...parts].filter(Boolean).join("\n\n")}\n`;

/** The text of each file of docs/api, by name. */
export function referenceOf(outlines: Outline[]): Map<string, string> {
  const unplaced = new Map(outlines.map((outline) => [outline.header, outline]));
  const pages = new Map<string, string>();
  const index = ["# API reference", INTRODUCTION];
  for (const [name, [title, headers]] of Object.entries(TOPICS)) {
    const placed = headers.split(" ").map((stem) => {
      const outline = required(unplaced.get(`${stem}.h`), `the header ${stem}.h`);
      unplaced.delete(outline.header);
      return outline;
    });
    const link = ({ header }: Outline, from = "") =>
      `[${header}](${from}#${header.replace(".", "")})`;
    const contents = ["[Index](README.md)", ...placed.map((outline) => link(outline))];
    const sections = placed.flatMap(sectionOf);
    pages.set(`${name}.md`, page([`# ${title}`, contents.join(" · "), ...sections]));
    const rows = placed.map((outline) => [
      link(outline, `${name}.md`),
      prose(oneLine(outline.comment).replace(/(?<=\.) .*/, "")),
    ]);
    index.push(`## [${title}](${name}.md)`, table(["header", "holds"], rows));
  }
  if (unplaced.size) throw new Error(`${[...unplaced.keys()]} needs a topic in reference.ts`);
  return pages.set("README.md", page(index));
}
