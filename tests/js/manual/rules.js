// What each kind of fenced block must pass. CONTRIBUTING.md lists them.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { parse, stringify } from "yaml";
import { dollygrip, folder } from "../command.js";
import { checkTypes, compileC, compileCpp, compileGlsl, runC } from "./compile.js";
import { messages } from "./messages.js";
import { read } from "./pages.js";
import { checkShell, runShell } from "./shell.js";

function saved(name, text) {
  writeFileSync(join(folder, name), text);
  return name;
}

/** Each hunk's old lines must be in the program exactly once. */
function patched(program, diff) {
  return diff.split(/^@@.*\n/m).reduce((text, hunk) => {
    const without = (sign) => hunk.replace(RegExp(`^[${sign}].*\n`, "gm"), "").replace(/^./gm, "");
    const parts = text.split(without("+"));
    assert.equal(parts.length, 2, `this is not in the program once:\n${without("+")}`);
    return parts.join(without("-"));
  }, program);
}

function runProgram(program, page) {
  const output = runC(program);
  Object.assign(page, { program, output: () => output });
}

function loadRigs({ code, given }) {
  const text = given ? stringify(parse(given)) + code : code;
  dollygrip("validate", saved("rigs.yaml", text));
}

function loadGltfNode({ code }) {
  const file = { asset: { version: "2.0" }, scenes: [{ nodes: [0] }], nodes: [JSON.parse(code)] };
  const { cells } = parse(dollygrip("affordances", saved("node.gltf", JSON.stringify(file))));
  assert.equal(cells.length, 1);
}

function findCmake({ code }) {
  const tested = ["fetched", "installed"].map((way) =>
    read(`tests/packages/${way}/CMakeLists.txt`),
  );
  const plain = tested.join("").replaceAll(/\$\{kind\}/g, "");
  for (const line of code.replace(/ *#.*/g, "").split("\n")) {
    assert.ok(plain.includes(line), `tests/packages does not run ${line}`);
  }
}

function findMessages({ code }, page) {
  page.messages ??= messages();
  for (const line of code.trim().split("\n")) {
    const matches = (message) =>
      line.endsWith("…") ? message.startsWith(line.slice(0, -1)) : message === line;
    assert.ok(page.messages.some(matches), `"${line}" is none of:\n${page.messages.join("\n")}`);
  }
}

/** A sample's figures follow the solver, so they may differ. Its sentences may not. */
function findSample({ code }, page) {
  const withoutFigures = (text) => text.replace(/ *-?\d[\d.]*/g, "#").split("\n");
  const printed = withoutFigures(page.output());
  for (const line of withoutFigures(code)) {
    assert.ok(printed.includes(line), `"${line}" is not in:\n${printed.join("\n")}`);
  }
}

const inRustPage = ({ path }) => assert.equal(path, "docs/rust.md", "nothing compiles it here");

/** These take a page's blocks in order, with what the earlier ones left in `page`. */
const IN_TURN = {
  "c program": ({ code }, page) => runProgram(code, page),
  diff: ({ code }, page) => runProgram(patched(page.program, code), page),
  sh: ({ code }, page) => {
    checkShell(code);
    page.output = () => runShell(code);
  },
  "text output": ({ code }, page) => assert.equal(page.output(), code),
  "text sample": findSample,
  "text message": findMessages,
  "text diagram": ({ code }) => assert.match(code, /►/),
  yaml: loadRigs,
  json: loadRigs,
  "yaml affordances": ({ code }) => dollygrip("affordances", saved("level.yaml", code)),
  "json gltf-node": loadGltfNode,
  csv: ({ code }) => dollygrip("run", "--rig", "rts", "--route", saved("route.csv", code)),
  cmake: findCmake,
  // tests/godot/suites/manual.gd compiles these, and looks in docs alone.
  // tests/godot/pictures draws with the same two lines.
  gdshader: ({ code }) => assert.match(code, /cutaway\.gdshaderinc"\n.*DOLLY_CUTAWAY \}/),
  gdscript: ({ place }) => assert.match(place, /^docs\/[^/]+$/),
  // The crate's tests compile these, and look in one page alone.
  rust: inRustPage,
  toml: inRustPage,
};

/** These take all the blocks of their kinds at once, since a compiler is slow to start. */
export const TOGETHER = [
  { kinds: ["c"], check: compileC },
  { kinds: ["cpp"], check: compileCpp },
  { kinds: ["glsl", "glsl vertex", "glsl uniforms"], check: compileGlsl },
  { kinds: ["js", "ts", "tsx"], check: checkTypes },
];

export function kindOf({ language, tag, code }) {
  if (language === "c" && /^int main\(/m.test(code)) return "c program";
  return tag ? `${language} ${tag}` : language;
}

export function checkInTurn(blocks) {
  const page = {};
  for (const block of blocks) {
    const kind = kindOf(block);
    if (TOGETHER.some(({ kinds }) => kinds.includes(kind))) continue;
    try {
      assert.ok(Object.hasOwn(IN_TURN, kind), `no rule covers a block of "${kind}"`);
      IN_TURN[kind](block, page);
    } catch (error) {
      throw new Error(`${block.place}: ${error.message}`);
    }
  }
}
