import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { describeApi, jsonOf, parseMacro, parseType } from "../../build/js/tools/description.js";
import { rustOf } from "../../build/js/tools/emit-rust.js";
import { root } from "./command.js";

const read = (path) => readFileSync(join(root, path), "utf8");
const api = JSON.parse(read("bindings/api.json"));

test("the description, and the Rust made from it, are what `make docs` writes", async () => {
  for (const [path, text] of [["bindings/api.json", jsonOf(await describeApi())], ...rustOf(api)]) {
    assert.ok(read(path) === text, `${path} is stale; run \`make docs\``);
  }
});

test("the description has every name that the headers use", () => {
  const code = readdirSync(join(root, "include/dollygrip"))
    .map((header) => read(`include/dollygrip/${header}`).replace(/\/\/.*/g, ""))
    .join("");
  const declarations = Object.values(api).filter(Array.isArray).flat();
  const described = declarations.flatMap((one) => [one, ...(one.constants ?? [])]);
  const names = new Set(described.map(({ name }) => name));
  const missing = [...new Set(code.match(/\b(dg|DG)_\w+/g))].filter((name) => !names.has(name));
  const linkage = ["API", "BEGIN_DECLS", "BUILD_SHARED", "END_DECLS", "EXPORT_INLINES", "INLINE"];
  assert.deepEqual(
    missing.sort(),
    linkage.map((name) => `DG_${name}`),
  );
});

test("a type or a macro that a binding could misread is refused", () => {
  for (const type of ["long", "unsigned int", "enum dg_a", "union dg_a", "float[4][4]"]) {
    assert.throws(() => parseType(type), /a portable type/);
  }
  for (const code of ["{0}", "(1 + 2)", "1.5f"]) assert.throws(() => parseMacro(code), /a literal/);
});

/** A type as C spells it, around a declarator. */
function spelt({ type, pointers = [], length }, inner = "") {
  const callback = type.includes(".") && api.callbacks.find(({ name }) => name === type);
  if (callback) return signature(callback, `(*${inner})`);
  const stars = pointers.map((access) => (access === "const" ? " const *" : " *")).join("");
  return `${type}${stars} ${length ? `(${inner})[${length}]` : inner}`;
}

const signature = ({ result, parameters }, inner) =>
  spelt(result, `${inner}(${parameters.map((one) => spelt(one)).join(", ") || "void"})`);

/** All that the description says of one layout, as constant expressions of C. */
function factsOf(layout) {
  const is = (value, type) => `_Generic(${value}, ${type}: 1, default: 0)`;
  // C has no constant expressions of doubles or strings, but both compilers have this.
  const folded = (fact) => `__builtin_constant_p(${fact}) ? ${fact} : 0`;
  const { pointer_size, double_align } = api.layouts[layout];
  const constants = [...api.constants, ...[...api.enums, ...api.flags].flatMap((e) => e.constants)];
  return [
    `sizeof(void *) == ${pointer_size} && _Alignof(dg_dvec3) == ${double_align}`,
    ...constants.map(({ name, type, value }) =>
      folded(type === "string" ? `!__builtin_strcmp(${name}, "${value}")` : `${name} == ${value}`),
    ),
    ...[...api.aliases, ...api.enums].map((one) => is(`(${one.name})0`, one.type)),
    ...api.callbacks
      .filter(({ name }) => !name.includes("."))
      .map((one) => is(`(${one.name})0`, signature(one, "(*)"))),
    ...api.functions.map((one) => is(one.name, signature(one, "(*)"))),
    ...api.structs.flatMap(({ name, size, align, members }) => [
      `sizeof(${name}) == ${size[layout]} && _Alignof(${name}) == ${align[layout]}`,
      ...members.flatMap((member) => [
        `offsetof(${name}, ${member.name}) == ${member.offset[layout]}`,
        is(`&((${name} *)0)->${member.name}`, spelt(member, "*")),
      ]),
    ]),
  ];
}

function compile([compiler, ...flags], facts) {
  const headers = api.headers.map(({ name }) => `#include <dollygrip/${name}>`);
  const input = [...headers, ...facts.map((fact) => `_Static_assert(${fact}, "");`)].join("\n");
  const words = [...flags, "-std=c17", "-ffreestanding", "-fsyntax-only", "-Iinclude", "-xc", "-"];
  return spawnSync(compiler, words, { cwd: root, input, encoding: "utf8" });
}

const clangFor = (...targets) => targets.map((target) => ["clang", `--target=${target}`]);
const COMPILERS = [
  [["gcc"], ...clangFor("aarch64-linux-gnu", "arm64-apple-macos", "x86_64-windows-msvc")],
  clangFor("wasm32-wasi", "armv7-linux-gnueabihf", "i686-windows-msvc", "i686-windows-gnu"),
  clangFor("i686-linux-gnu"),
];

for (const [layout, compilers] of COMPILERS.entries()) {
  for (const compiler of compilers) {
    test(`${compiler.join(" ")} confirms every size, offset, type and value`, () => {
      const { status, stderr } = compile(compiler, factsOf(layout));
      assert.equal(status, 0, stderr);
    });
  }
}

test("a compiler refuses the layout of another system", () => {
  assert.match(compile(["gcc"], factsOf(1).slice(1)).stderr, /static assertion failed/);
});
