import assert from "node:assert/strict";
import { existsSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { outlineOf, readOutlines, uncommented } from "../../build/js/tools/outline.js";
import { referenceOf } from "../../build/js/tools/reference.js";
import { root } from "./command.js";
import { compileC, compileGlsl } from "./manual/compile.js";
import { pages, parsePage, read } from "./manual/pages.js";
import { checkInTurn, kindOf, TOGETHER } from "./manual/rules.js";
import { checkShell } from "./manual/shell.js";

const pageAt = (path) => pages.find((page) => page.path === path);
const blocksOf = (info, code) => parsePage("a.md", `\`\`\`${info}\n${code}\n\`\`\`\n`).blocks;

for (const { kinds, check } of TOGETHER) {
  test(`every block of ${kinds[0]} compiles`, () => {
    const blocks = pages.flatMap((page) => page.blocks).filter((b) => kinds.includes(kindOf(b)));
    assert.ok(blocks.length > 0);
    check(blocks);
  });
}

for (const { path, blocks } of pages.filter((page) => page.blocks.length)) {
  test(`the programs, files and commands of ${path} work`, () => checkInTurn(blocks));
}

test("a wrong block is refused, and so is one that no rule covers", () => {
  for (const [info, code, complaint] of [
    ["", "words", /no rule covers/],
    ["python", "pass", /no rule covers/],
    ["rust", "fn main() {}", /nothing compiles it/],
    ["sh", "curl", /no rule covers/],
    ["sh", "dollygrip run --rout lap.csv", /has no --rout$/],
    ["sh", "make nothing", /Makefile lacks/],
    ["yaml", "{version: 1, rigs: {a: {orbit.distanse: 1}}}", /unknown field/],
    ["cmake", "find_package(dolly)", /does not run/],
  ]) {
    assert.throws(() => checkInTurn(blocksOf(info, code)), complaint);
  }
  assert.throws(() => compileC(blocksOf("c", "rig.orbit.distance = dt;")), /a\.md:2/);
  assert.throws(() => compileGlsl(blocksOf("glsl", "color = normal;")), /normal/);
});

test("commands in the prose have the flags and targets that they name", () => {
  const commands = pages.flatMap(({ spans }) => spans.filter((s) => /^(dollygrip|make) /.test(s)));
  assert.ok(commands.length > 0);
  for (const command of new Set(commands)) checkShell(command);
});

test("names and fields in the prose exist", () => {
  const sources = ["include", "src", "shaders", "cmake", "tests"]
    .flatMap((top) => readdirSync(join(root, top), { recursive: true, withFileTypes: true }))
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name).slice(root.length));
  const text = [...sources, "CMakeLists.txt"].map(read).join("");
  const names = [...new Set(text.match(/\w+/g))];
  const fields = pageAt("docs/fields.md").spans.filter((span) => /^\w+\.\w+$/.test(span));
  const groups = new Set(fields.map((field) => field.split(".")[0]));
  const exists = (span) => {
    const [, name] = /^((?:dg|DG)_\w+)/.exec(span) ?? [];
    if (name) return names.some((n) => n === name || (name.endsWith("_") && n.startsWith(name)));
    // A control shares its group's name, so `aim.yaw` is a member and no field.
    const [, group, member] = /^([a-z_]+)\.([a-z_]{2,})$/.exec(span) ?? [];
    if (!groups.has(group) || fields.includes(span) || member === "glsl") return true;
    return ["aim", "viewer", "planar"].includes(group) && names.includes(member);
  };
  const missing = pages.flatMap(({ path, spans }) =>
    spans.filter((span) => !exists(span)).map((span) => `${path}: ${span}`),
  );
  assert.deepEqual(missing, []);
});

test("every relative link leads to a file, and to a heading if it names one", () => {
  const resolves = (from, link) => {
    const [file, anchor] = link.split("#");
    const path = file ? join(dirname(from), file) : from;
    return anchor ? pageAt(path)?.anchors.includes(anchor) : existsSync(join(root, path));
  };
  const broken = pages.flatMap(({ path, links }) =>
    links.filter((l) => !URL.canParse(l) && !resolves(path, l)).map((l) => `${path}: ${l}`),
  );
  assert.deepEqual(broken, []);
});

const topics = pages.map(({ path }) => path).filter((path) => dirname(path) === "docs");

for (const index of ["README.md", "docs/README.md"]) {
  test(`${index} lists every page`, () => {
    const listed = [index, ...pageAt(index).links.map((link) => join(dirname(index), link))];
    assert.deepEqual(
      topics.filter((path) => !listed.includes(path)),
      [],
    );
  });
}

test("the written manual has at most 25 pages and 37,000 words", () => {
  const written = topics.filter((path) => path !== "docs/fields.md");
  const words = written.flatMap((path) => read(path).match(/\S+/g)).length;
  assert.ok(written.length <= 25, `it has ${written.length} pages`);
  assert.ok(words <= 37_000, `it has ${words} words`);
});

test("every picture is on a page", () => {
  const shown = pages.flatMap(({ path, links }) => links.map((link) => join(dirname(path), link)));
  const unused = readdirSync(join(root, "docs"), { recursive: true })
    .map((name) => `docs/${name}`)
    .filter((path) => path.endsWith(".webp") && !shown.includes(path));
  assert.deepEqual(unused, []);
});

test("CONTRIBUTING.md names the folders of src and tools, and no others", () => {
  const folders = ["src", "tools"].flatMap((top) =>
    readdirSync(join(root, top), { withFileTypes: true })
      .filter((entry) => entry.isDirectory())
      .map(({ name }) => `${top}/${name}`),
  );
  const named = pageAt("CONTRIBUTING.md").spans.filter((s) => /^(src|tools)\/\w+$/.test(s));
  assert.deepEqual([...new Set(named)].sort(), folders.sort());
  const layers = read("tests/project/layers.txt").trim().split("\n");
  const inOrder = [...new Set(named)].filter((name) => name.startsWith("src/"));
  assert.deepEqual(
    inOrder,
    layers.map((layer) => `src/${layer}`),
  );
});

const outlines = await readOutlines();

test("every public declaration has a comment", () => {
  assert.deepEqual(uncommented(outlines), []);
});

test("a comment covers the declarations under it, as far as a blank line", () => {
  const source = "/// Both.\n#define DG_A 1\n#define DG_B 2\n\n#define DG_C 3\n";
  assert.deepEqual(uncommented([outlineOf("a.h", source, [])]), ["a.h", "a.h: DG_C"]);
});

test("the API reference is what `make docs` writes", () => {
  const reference = referenceOf(outlines);
  assert.deepEqual(readdirSync(join(root, "docs/api")).sort(), [...reference.keys()].sort());
  for (const [name, text] of reference) {
    assert.ok(read(`docs/api/${name}`) === text, `docs/api/${name} is stale; run \`make docs\``);
  }
});
