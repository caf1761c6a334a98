// Checks the manual's command lines against the programs that they name.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { basename, join } from "node:path";
import { parse } from "shell-quote";
import { command, dollygrip, folder, root } from "../command.js";
import { read } from "./pages.js";

const helps = new Map();
const isFlag = (word) => word.startsWith("--");
const inCheckout = (path) => assert.ok(existsSync(join(root, path)), `there is no ${path}`);
const mentions = (path, pattern) => assert.match(read(path), pattern, `${path} lacks ${pattern}`);

function checkDollygrip(words) {
  const name = words.slice(0, 1).filter((word) => !isFlag(word));
  if (!helps.has(name[0])) helps.set(name[0], dollygrip(...name, "--help"));
  const flags = helps.get(name[0]).match(/--[a-z-]+/g);
  for (const word of words.filter(isFlag)) {
    assert.ok(flags.includes(word), `dollygrip ${name} has no ${word}`);
  }
}

function checkMake(words) {
  for (const word of words) {
    const [name, value] = word.split("=");
    mentions("Makefile", RegExp(value === undefined ? `^${name}:` : `\\$\\(${name}\\)`, "m"));
  }
}

function checkCmake(words) {
  for (const [i, word] of words.entries()) {
    if (word === "-P") inCheckout(words[i + 1]);
    if (word === "--preset") mentions("CMakePresets.json", RegExp(`"name": "${words[i + 1]}"`));
    if (word.startsWith("test-")) inCheckout(word.replace("test-", "tests/"));
  }
}

const PROGRAMS = {
  dollygrip: checkDollygrip,
  make: checkMake,
  cmake: checkCmake,
  fuzzer: () => mentions("tests/fuzz/libfuzzer/CMakeLists.txt", /\(fuzzer\b/),
  cc: (words) => words.filter((word) => word.startsWith("examples/")).forEach(inCheckout),
  npm: ([, ...names]) => {
    for (const name of names) mentions("package.json", RegExp(`"${name.replace(/-\d.*/, "")}"`));
  },
  "apt-get": ([, ...names]) => {
    for (const name of names) mentions("scripts/install-packages", RegExp(` ${name}\\s`));
  },
};

/** The words of each command, after any variables and up to any redirection or substitution. */
function commandsOf(line) {
  const commands = [[]];
  for (const word of parse(line.replace(/^(\w+=\S* )+/, ""))) {
    if (word.op === "&&") commands.push([]);
    else if (typeof word === "string") commands.at(-1).push(word);
    else break;
  }
  return commands.filter((words) => words.length);
}

export function checkShell(script) {
  const lines = script.replaceAll("\\\n", "").split("\n");
  for (const [program, ...words] of lines.flatMap(commandsOf)) {
    const name = basename(program);
    if (Object.hasOwn(PROGRAMS, name)) PROGRAMS[name](words);
    else if (name.startsWith("test-")) inCheckout(name.replace("test-", "tests/"));
    else if (program.startsWith("scripts/")) inCheckout(program);
    else assert.ok(name === "cd" || program.startsWith("./"), `no rule covers ${program}`);
  }
}

/** Returns standard output. A check that finds faults has status 1, and has not failed. */
export function runShell(script) {
  const prelude = `set -e; dollygrip() { "$DOLLYGRIP" "$@" || [ $? = 1 ]; }`;
  const options = { cwd: folder, encoding: "utf8", env: { ...process.env, DOLLYGRIP: command } };
  const done = spawnSync("sh", ["-c", `${prelude}\n${script}`], options);
  assert.equal(done.status, 0, done.stderr);
  return done.stdout;
}
