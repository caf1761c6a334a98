// Compiles and links the core. Objects are kept until their preprocessed source changes.

import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join, relative } from "node:path";
import type { CFunction } from "./declarations.js";
import { cache, clang, root, work } from "./toolchain.js";

const FLAGS = [
  "-ffp-contract=off",
  "-fno-math-errno",
  "-msimd128",
  "-mbulk-memory",
  "-mnontrapping-fptoint",
  "-msign-ext",
  "-ftls-model=local-exec",
];

const sourcesIn = (folder: string) =>
  readdirSync(join(root, folder))
    .filter((name) => name.endsWith(".c"))
    .sort()
    .map((name) => `${folder}/${name}`);

const including = (files: string[]) => files.map((file) => `#include "${file}"\n`).join("");

async function compile(name: string, text: string, ...flags: string[]): Promise<string> {
  const source = join(work, `${name}.c`);
  writeFileSync(source, text);
  const words = [...FLAGS, ...flags, "-I.", relative(root, source)];
  // -dD keeps the macros, and so the compiler's version, in what is hashed.
  const expanded = await clang("-E", "-P", "-dD", ...words);
  const hash = createHash("sha256").update(expanded).update(words.join()).digest("hex");
  const object = join(cache, `${name}-${hash.slice(0, 16)}.o`);
  if (!existsSync(object)) await clang("-c", ...words, "-o", object);
  return object;
}

/** A 64-bit argument would be a BigInt, which is garbage, so such a function gets a twin. */
export const takesId = (fn: CFunction) =>
  fn.parameters.some((parameter) => parameter.text === "uint64_t");
export const exportedName = (fn: CFunction) => (takesId(fn) ? `${fn.name}_js` : fn.name);

function twinWithDoubles(fn: CFunction): string {
  const declared = fn.parameters.map((p) => `${p.text.replace(/^uint64_t$/, "double")} ${p.name}`);
  const call = `${fn.name}(${fn.parameters.map((p) => p.name)})`;
  return `${fn.resultText} ${exportedName(fn)}(${declared}) { return ${call}; }\n`;
}

const exporting = (names: string[]) => names.map((name) => `-Wl,--export=${name}`);
export const moduleAt = (path: string) => new WebAssembly.Module(readFileSync(path));

/** The bytes of the core's memory that are kept for the data and stack of the rig file module. */
const FILE_ROOM = 256 * 1024;
const FILE_STACK = 192 * 1024;

/** It imports the core's memory, allocator and functions. Returns the names of those functions. */
async function linkRigFile(
  objects: string[],
  functions: CFunction[],
  address: number,
  output: string,
): Promise<string[]> {
  await clang(
    "-nostartfiles",
    ...objects,
    "-Wl,--no-entry,--strip-all,--import-memory,--allow-undefined",
    `-Wl,--global-base=${address},-z,stack-size=${FILE_STACK}`,
    // This fails the link if it outgrows its room.
    `-Wl,--initial-memory=${address + FILE_ROOM}`,
    ...exporting(functions.map(exportedName)),
    "-o",
    output,
  );
  const imports = WebAssembly.Module.imports(moduleAt(output)).map(({ name }) => name);
  return imports.filter((name) => name.startsWith("dg_"));
}

interface Target {
  functions: CFunction[];
  output: string;
}

export async function buildModules(core: Target, rigFile: Target) {
  const allocator = ["malloc", "calloc", "realloc", "free"];
  const flags = [
    "-Oz",
    "-DDG_WEB_MODULE",
    "-Ibindings/js/yaml",
    ...allocator.map((name) => `-D${name}=dg_js_${name}`),
  ];
  const sources = [...sourcesIn("src/rigfile"), "bindings/js/yaml/yaml.c"];
  const objects = await Promise.all(
    sources.map((file) => compile(`rigfile-${basename(file, ".c")}`, including([file]), ...flags)),
  );
  // The first link says what the core must export, and the core says where the second belongs.
  const imports = await linkRigFile(objects, rigFile.functions, 65536, rigFile.output);
  const shared = imports.map((name) => name.replace(/^dg_js_/, ""));
  await buildCore(core.functions, [...allocator, ...shared, "dg_js_file_room"], core.output);
  const { exports } = new WebAssembly.Instance(moduleAt(core.output));
  const room = exports.dg_js_file_room as WebAssembly.Global;
  await linkRigFile(objects, rigFile.functions, Number(room.value), rigFile.output);
}

const folders = readdirSync(join(root, "src"), { withFileTypes: true })
  .filter((entry) => entry.isDirectory() && !["rigfile", "world"].includes(entry.name))
  .map((entry) => entry.name)
  .sort();

const hotSources = readFileSync(join(root, "src/hot_sources.txt"), "utf8")
  .split(/\r?\n/)
  .filter((line) => /^\w/.test(line))
  .map((file) => `src/${file}`);

/** A module that only lists the field table, whose help the real one leaves out. */
export async function buildFieldTable(): Promise<string> {
  const output = join(work, "fields.wasm");
  await clang(
    "-mexec-model=reactor",
    await compile("fields", including(["src/base", "src/def"].flatMap(sourcesIn)), "-O0"),
    ...exporting(["dg_field_count", "dg_field_at"]),
    "-o",
    output,
  );
  return output;
}

async function buildCore(functions: CFunction[], alsoExported: string[], output: string) {
  const fast = ["-DDG_WEB_MODULE", "-O2"];
  const small = ["-DDG_WEB_MODULE", "-Oz", "-fno-slp-vectorize"];
  const world = sourcesIn("src/world").filter((file) => !file.includes("/kernel_"));
  const isCold = (file: string) => !hotSources.includes(file);
  const twins = functions.filter(takesId).map(twinWithDoubles).join("");
  const room = `_Alignas(65536) char dg_js_file_room[${FILE_ROOM}];\n`;
  const objects = await Promise.all([
    compile("hot", including(hotSources), ...fast),
    compile("world", including(world), ...fast),
    compile("simd", including(["src/world/kernel_wasm.c"]), ...fast),
    ...folders.map((name) =>
      compile(name, including(sourcesIn(`src/${name}`).filter(isCold)), ...small),
    ),
    compile("twins", `#include <dollygrip/dollygrip.h>\n${twins}${room}`, ...small),
  ]);
  await clang(
    "-mexec-model=reactor",
    ...objects,
    "-Wl,--strip-all,--compress-relocations,--export-table,--growable-table",
    // An overflowing stack traps, and every address is a positive 32-bit integer.
    "-Wl,--stack-first,-z,stack-size=524288,--max-memory=2147483648",
    ...exporting([...alsoExported, ...functions.map(exportedName)]),
    "-o",
    output,
  );
}
