// Finds and runs the programs that build the module, and names any that is missing.
import { execFile, spawnSync } from "node:child_process";
import { existsSync, mkdirSync } from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";

// This runs from build/js/tools.
export const root = fileURLToPath(new URL("../../..", import.meta.url));
export const work = join(root, "build/wasm");
/** Objects are named by a hash of all that made them, so checkouts may share this folder. */
export const cache = resolve(root, process.env.WASM_CACHE ?? work);

const compiler = process.env.WASM_CC ?? "clang";
const TARGET = ["--target=wasm32-wasi", "-std=c17", "-Iinclude", "-Isrc"];

/** Runs a program in the repository's root, and returns its standard output. */
export async function run(program: string, words: string[]): Promise<string> {
  const done = await promisify(execFile)(program, words, { cwd: root, maxBuffer: Infinity });
  process.stderr.write(done.stderr);
  return done.stdout;
}

export const clang = (...words: string[]) => run(compiler, [...TARGET, ...words]);

function missingTool(): string | undefined {
  const probe = spawnSync(compiler, [...TARGET, "-xc", "-", "-o", join(work, "probe.wasm")], {
    input: "#include <stdlib.h>\nint main(void) { return 0; }\n",
    encoding: "utf8",
  });
  if (probe.error) return `${compiler} (Debian: clang)`;
  if (probe.status === 0) {
    return spawnSync("wasm-opt", ["--version"]).error && "wasm-opt (Debian: binaryen)";
  }
  if (/stdlib\.h|crt1|-lc\b/.test(probe.stderr))
    return "the C library for WASI (Debian: wasi-libc)";
  if (/libclang_rt/.test(probe.stderr)) {
    return "clang's runtime for wasm32 (Debian: libclang-rt-dev-wasm32)";
  }
  if (/wasm-ld/.test(probe.stderr)) return "wasm-ld (Debian: lld)";
  return `a clang that targets wasm32-wasi; ${compiler} said: ${probe.stderr.trim()}`;
}

export function requireTools() {
  for (const folder of [work, cache]) mkdirSync(folder, { recursive: true });
  const missing = missingTool();
  if (!missing) return;
  throw new Error(
    `Building dollygrip's WebAssembly module needs ${missing}.\n` +
      "WASM_CC may name another clang, such as wasi-sdk's. A packed archive needs no compiler.",
  );
}

/** The folder of libyaml's source, which is Debian's unless the environment names another. */
export async function findLibyaml(): Promise<string> {
  const folder = resolve(root, process.env.LIBYAML_SOURCE ?? join(cache, "libyaml"));
  let cause = "";
  if (!process.env.LIBYAML_SOURCE) {
    await run("sh", ["scripts/libyaml-source", folder]).catch((error: Error) => {
      cause = `\n${error.message}`;
    });
  }
  if (existsSync(join(folder, "src/loader.c"))) return folder;
  throw new Error(
    `Building dollygrip's reader of rig files needs the source of libyaml 0.2.5, which is not in ${folder}.\n` +
      `LIBYAML_SOURCE may name its folder. A packed archive needs no source.${cause}`,
  );
}
