// Compiles and runs the manual's code. Each function throws the tool's complaint.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { command, folder, root } from "../command.js";
import { read } from "./pages.js";

const WARNINGS = ["-Wall", "-Wextra", "-Wconversion", "-pedantic", "-Werror", `-I${root}/include`];

// A fragment leaves its results unused, and what it is given has no value.
const FRAGMENTS = ["-fsyntax-only", "-Wno-unused", "-Wno-uninitialized", ...WARNINGS];

function run(program, words, input) {
  const done = spawnSync(program, words, { cwd: folder, input, encoding: "utf8" });
  assert.ifError(done.error);
  assert.ok(done.status === 0, `${program} failed:\n${done.stdout}${done.stderr}`);
  return done.stdout;
}

/** A directive or a static function. */
const FILE_SCOPE = /^#include.*|^static .*\}$|^static .*\{\n[\s\S]*?^\}/gm;

function functionOf({ path, line, code, given }, index) {
  const outside = code.match(FILE_SCOPE) ?? [];
  const inside = code.replace(FILE_SCOPE, (part) => part.replace(/.+/g, ""));
  const place = `#line ${line} "${path}"`;
  return [place, ...outside, `void fragment_${index}(void) { ${given} {`, place, inside, "}}"];
}

const unitOf = (blocks) =>
  [`#include "${root}/tests/js/manual/given.h"`, ...blocks.flatMap(functionOf), ""].join("\n");

export function compileC(blocks) {
  const tools = ["cave/run.h", "render/renderer.h"].flatMap((header) => ["-include", header]);
  run("cc", ["-xc", "-std=c17", ...FRAGMENTS, `-I${root}/tools`, ...tools, "-"], unitOf(blocks));
}

export function compileCpp(blocks) {
  const bullet = run("pkg-config", ["--cflags", "bullet"]).replaceAll("-I", "-isystem");
  const paths = [`-I${root}/adapters`, ...bullet.trim().split(" ")];
  run("c++", ["-xc++", "-std=c++17", ...FRAGMENTS, ...paths, "-"], unitOf(blocks));
}

/** Links a program with the libraries beside the command, and returns what it prints. */
export function runC(code) {
  const library = (name) => join(dirname(command), `../lib/lib${name}.a`);
  const libraries = [library("dollygrip-rigfile"), library("dollygrip"), "-lyaml", "-lm"];
  const more = process.env.LDFLAGS?.match(/\S+/g) ?? [];
  writeFileSync(join(folder, "game.c"), code);
  run("cc", ["-std=c17", ...WARNINGS, "game.c", ...libraries, ...more, "-o", "game"]);
  return run("./game", []);
}

/** Each block is the body of a shader, after the one that is tagged `uniforms`. */
export function compileGlsl(blocks) {
  const isUniforms = ({ tag }) => tag === "uniforms";
  const prelude = [
    "#version 300 es\nprecision highp float; precision highp int;",
    read("shaders/aperture.glsl"),
    read("shaders/sight.glsl"),
    read("shaders/cut.glsl"),
    ...blocks.filter(isUniforms).map(({ code }) => code),
    "vec3 position, face_normal, camera, direction, color, shell, veil, material, rim;",
    "int face; uint triangle; uvec2 texel; bool known;",
  ].join("\n");
  for (const { tag, line, code } of blocks.filter((block) => !isUniforms(block))) {
    const shader = `${prelude}\nvoid main() {\n#line ${line}\n${code}}\n`;
    run("glslangValidator", ["--stdin", "-S", tag === "vertex" ? "vert" : "frag"], shader);
  }
}

/** Each block is a module, inside the checkout so that it finds the package by its name. */
export function checkTypes(blocks) {
  const project = join(root, "build/js/manual");
  rmSync(project, { recursive: true, force: true });
  mkdirSync(project, { recursive: true });
  const files = blocks.map(({ path, line, language, code }) => {
    const name = `${path.replace(/\W/g, "-")}-${line}.${language}`;
    writeFileSync(join(project, name), `${"\n".repeat(line - 1)}${code}export {};\n`);
    return name;
  });
  const compilerOptions = {
    strict: true,
    checkJs: true,
    noEmit: true,
    skipLibCheck: true,
    types: [],
    target: "ES2022",
    module: "preserve",
    jsx: "react-jsx",
  };
  files.push(join(root, "tests/js/manual/given.d.ts"));
  writeFileSync(join(project, "tsconfig.json"), JSON.stringify({ compilerOptions, files }));
  run(process.execPath, [join(root, "node_modules/typescript/bin/tsc"), "--project", project]);
}
