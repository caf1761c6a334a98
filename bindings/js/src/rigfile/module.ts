// The C reader of rig files and libyaml are a second module, which shares the core's memory and is
// loaded only by a game that reads or writes them.
import { lacking } from "../failure.js";
import type { Exports } from "../generated/file-exports.js";
import { init } from "../init.js";
import { compile, type ModuleSource } from "../load.js";
import { wasm as core } from "../memory.js";

export let wasm: Exports;

const WASI_BAD_FILE = 8;
const noFiles = () => WASI_BAD_FILE;

async function load(source: ModuleSource): Promise<void> {
  const [module] = await Promise.all([compile(source), init()]);
  const shared = core as unknown as WebAssembly.ModuleImports;
  if (!shared.dg_js_file_room) throw lacking("rig-files");
  // The allocator goes by another name, so that the linker does not take libc's.
  const env = Object.fromEntries(
    WebAssembly.Module.imports(module).map(({ name }) => [
      name,
      shared[name.replace(/^dg_js_/, "")],
    ]),
  ) as WebAssembly.ModuleImports;
  // libc's printf comes with calls on files, which printing to memory never makes.
  const files = { fd_close: noFiles, fd_seek: noFiles, fd_write: noFiles };
  wasm = (await WebAssembly.instantiate(module, { env, wasi_snapshot_preview1: files }))
    .exports as unknown as Exports;
}

let loading: Promise<void> | undefined;

/** Loads the reader of rig files, by default from beside the core, and the core if need be. */
export function initRigFiles(source?: ModuleSource): Promise<void> {
  loading ??= load(source ?? new URL("../rigfile.wasm", import.meta.url)).catch((error) => {
    loading = undefined;
    throw error;
  });
  return loading;
}

export function requireRigFiles(): void {
  if (!wasm) throw new Error("rig files are not loaded yet; call `await initRigFiles()` first");
}
