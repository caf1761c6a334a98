// Compiles and links the core. Objects are kept until their preprocessed source changes.
import { createHash } from "node:crypto";
import { existsSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { clang, root, work } from "./toolchain.js";

const FLAGS = [
  "-ffp-contract=off",
  "-fno-math-errno",
  "-msimd128",
  "-mbulk-memory",
  "-mnontrapping-fptoint",
  "-msign-ext",
];

const sourcesIn = (folder) =>
  readdirSync(join(root, folder))
    .filter((name) => name.endsWith(".c"))
    .sort()
    .map((name) => `${folder}/${name}`);

const including = (files) => files.map((file) => `#include "${file}"\n`).join("");

async function compile(name, text, ...flags) {
  const source = join(work, `${name}.c`);
  writeFileSync(source, text);
  const words = [...FLAGS, ...flags, "-I.", source];
  const expanded = await clang("-E", "-P", ...words);
  const hash = createHash("sha256").update(expanded).update(words.join()).digest("hex");
  const object = join(work, `${name}-${hash.slice(0, 16)}.o`);
  if (!existsSync(object)) await clang("-c", ...words, "-o", object);
  return object;
}

/** A 64-bit argument would be a BigInt, which is garbage, so such a function gets a twin. */
export const takesId = (fn) => fn.parameters.some((parameter) => parameter.text === "uint64_t");
export const exportedName = (fn) => (takesId(fn) ? `${fn.name}_js` : fn.name);

function twinWithDoubles(fn) {
  const declared = fn.parameters.map((p) => `${p.text.replace(/^uint64_t$/, "double")} ${p.name}`);
  const call = `${fn.name}(${fn.parameters.map((p) => p.name)})`;
  return `${fn.resultText} ${exportedName(fn)}(${declared}) { return ${call}; }\n`;
}

export async function buildCore(functions, output) {
  const folders = readdirSync(join(root, "src"), { withFileTypes: true })
    .filter((entry) => entry.isDirectory() && !["rigfile", "world"].includes(entry.name))
    .map((entry) => entry.name)
    .sort();
  const world = sourcesIn("src/world");
  const isKernel = (file) => file.includes("/kernel_");
  const twins = functions.filter(takesId).map(twinWithDoubles).join("");
  const objects = await Promise.all([
    ...folders.map((name) => compile(name, including(sourcesIn(`src/${name}`)), "-Os")),
    compile("world", including(world.filter((file) => !isKernel(file))), "-O2"),
    compile("scalar", including(["src/world/kernel_scalar.c"]), "-Oz"),
    compile("simd", including(["src/world/kernel_wasm.c"]), "-O2"),
    compile("twins", `#include <dollygrip/dollygrip.h>\n${twins}`, "-Oz"),
  ]);
  const names = ["malloc", "free", ...functions.map(exportedName)];
  await clang(
    "-mexec-model=reactor",
    ...objects,
    "-Wl,--strip-all,--compress-relocations,--export-table,--growable-table",
    // An overflowing stack traps, and every address is a positive 32-bit integer.
    "-Wl,--stack-first,-z,stack-size=524288,--max-memory=2147483648",
    ...names.map((name) => `-Wl,--export=${name}`),
    "-o",
    output,
  );
}
