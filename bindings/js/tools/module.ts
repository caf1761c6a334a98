// Compiles and links the core. Objects are kept until their preprocessed source changes.

import { createHash } from "node:crypto";
import { copyFileSync, existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join, relative, resolve } from "node:path";
import type { CFunction } from "./declarations.js";
import { PARTS, type SlimModule } from "./slim.js";
import { cache, clang, root, run, work } from "./toolchain.js";

const FLAGS = [
  "-ffp-contract=off",
  "-fno-math-errno",
  "-msimd128",
  "-mbulk-memory",
  "-mnontrapping-fptoint",
  "-msign-ext",
  "-ftls-model=local-exec",
];

// Nothing asks for its version.
const LIBYAML_FLAGS = [
  "-std=gnu17",
  "-DNDEBUG",
  '-DYAML_VERSION_STRING=""',
  ...["MAJOR", "MINOR", "PATCH"].map((part) => `-DYAML_VERSION_${part}=0`),
];

const sourcesIn = (folder: string) =>
  readdirSync(resolve(root, folder))
    .filter((name) => name.endsWith(".c"))
    .sort()
    .map((name) => `${folder}/${name}`);

const including = (files: string[]) => files.map((file) => `#include "${file}"\n`).join("");

const hashOf = (...parts: string[]) =>
  createHash("sha256").update(parts.join("\0")).digest("hex").slice(0, 16);

async function compile(name: string, text: string, ...flags: string[]): Promise<string> {
  const source = join(work, `${name}.c`);
  writeFileSync(source, text);
  const words = [...FLAGS, ...flags, "-I.", relative(root, source)];
  // -dD keeps the macros, and so the compiler's version, in what is hashed.
  const expanded = await clang("-E", "-P", "-dD", ...words);
  const object = join(cache, `${name}-${hashOf(expanded, ...words)}.o`);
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

/** `libyaml` is the folder of that library's source. */
export async function buildModules(core: Target, rigFile: Target, libyaml: string) {
  const allocator = ["malloc", "calloc", "realloc", "strdup", "free"];
  const flags = [
    "-Oz",
    "-DDG_WEB_MODULE",
    `-I${libyaml}/include`,
    ...allocator.map((name) => `-D${name}=dg_js_${name}`),
  ];
  const compileAll = (prefix: string, folder: string, ...more: string[]) =>
    sourcesIn(folder).map((file) =>
      compile(`${prefix}-${basename(file, ".c")}`, including([file]), ...flags, ...more),
    );
  const objects = await Promise.all([
    ...compileAll("rigfile", "src/rigfile"),
    ...compileAll("libyaml", `${libyaml}/src`, ...LIBYAML_FLAGS),
  ]);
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

const FAST = ["-DDG_WEB_MODULE", "-O2"];
const SMALL = ["-DDG_WEB_MODULE", "-Oz", "-fno-slp-vectorize"];
const KERNEL = "src/world/kernel_wasm.c";
const worldSources = sourcesIn("src/world").filter((file) => !file.includes("/kernel_"));

const SHRINKING = [
  ...["simd", "bulk-memory", "sign-ext", "nontrapping-float-to-int"].map(
    (name) => `--enable-${name}`,
  ),
  // The lowest addresses are the far end of the stack.
  "--low-memory-unused",
  "-Oz",
];

/** Links and shrinks a core. That is slow, so the result is kept as the objects are. */
async function linkCore(objects: string[], exported: string[], output: string) {
  const words = [
    "-mexec-model=reactor",
    "-Wl,--strip-all,--compress-relocations,--export-table,--growable-table",
    // An overflowing stack traps, and every address is a positive 32-bit integer.
    "-Wl,--stack-first,-z,stack-size=524288,--max-memory=2147483648",
    ...exporting(exported),
  ];
  const hash = hashOf(...objects.map((object) => basename(object)), ...words, ...SHRINKING);
  const kept = join(cache, `${basename(output, ".wasm")}-${hash}.wasm`);
  if (!existsSync(kept)) {
    const linked = join(work, basename(output));
    await clang(...objects, ...words, "-o", linked);
    await run("wasm-opt", [...SHRINKING, linked, "-o", kept]);
  }
  copyFileSync(kept, output);
}

/** The C that is a module's own: its twins, and then `more`. */
const glue = (functions: CFunction[], more: string) => `#include <dollygrip/dollygrip.h>
${functions.filter(takesId).map(twinWithDoubles).join("")}${more}
`;

async function buildCore(functions: CFunction[], alsoExported: string[], output: string) {
  const isCold = (file: string) => !hotSources.includes(file);
  const own = `_Alignas(65536) char dg_js_file_room[${FILE_ROOM}];`;
  const objects = await Promise.all([
    compile("hot", including(hotSources), ...FAST),
    compile("world", including(worldSources), ...FAST),
    compile("simd", including([KERNEL]), ...FAST),
    ...folders.map((name) =>
      compile(name, including(sourcesIn(`src/${name}`).filter(isCold)), ...SMALL),
    ),
    compile("glue", glue(functions, own), ...SMALL),
  ]);
  await linkCore(objects, [...alsoExported, ...functions.map(exportedName)], output);
}

/** Its directors have only the listed features, so it takes the place of src/all. */
function slimGlue({ features, parts, functions }: SlimModule): string {
  const list = features.map((name) => `dg_feature_${name}()`);
  const links = PARTS.map((part) => `dg_links_${part} = ${parts.includes(part)}`);
  return glue(
    functions,
    `const bool ${links};
dg_status dg_director_create_with(dg_director **out, const dg_rig_def *rig,
                                  const dg_director_config *config, dg_error *error) {
    const dg_feature *features[] = {${list}};
    return dg_director_create_from(out, rig, config, features, ${list.length}, error);
}`,
  );
}

/** Each is optimised whole as it is linked. */
export async function buildSlimModules(modules: SlimModule[], folder: string) {
  const flags = [...SMALL, "-DDG_SLIM_MODULE", "-flto"];
  const sources = folders
    .filter((name) => !["all", "cutaway", "perception", "replay"].includes(name))
    .flatMap((name) => sourcesIn(`src/${name}`));
  const shared = await Promise.all([
    compile("slim", including([...sources, ...worldSources]), ...flags),
    compile("slim-simd", including([KERNEL]), ...flags),
    compile(
      "slim-allocator",
      including(["bindings/js/slim/allocator.c"]),
      ...SMALL,
      "-fno-builtin",
    ),
  ]);
  for (const module of modules) {
    const objects = [...shared, await compile(`glue-${module.name}`, slimGlue(module), ...flags)];
    const exported = ["malloc", "free", ...module.functions.map(exportedName)];
    await linkCore(objects, exported, join(folder, `${module.name}.wasm`));
  }
}
