import { LAYOUT_VERSION } from "./generated/layout.js";
import { attach, type Core } from "./memory.js";

/** A module's address, its bytes, or the module compiled. */
export type ModuleSource = string | URL | BufferSource | WebAssembly.Module;

interface NodeGlobals {
  process?: { getBuiltinModule?(name: "fs"): { readFileSync(path: URL): BufferSource } };
}

export async function compile(source: ModuleSource): Promise<WebAssembly.Module> {
  if (source instanceof WebAssembly.Module) return source;
  if (typeof source !== "string" && !(source instanceof URL)) return WebAssembly.compile(source);
  // Node cannot fetch a file, and an import of its own modules would trouble bundlers.
  const files = (globalThis as NodeGlobals).process?.getBuiltinModule?.("fs");
  if (files && String(source).startsWith("file:")) {
    return WebAssembly.compile(files.readFileSync(new URL(source)));
  }
  const response = await fetch(source);
  if (!response.ok) throw new Error(`${source} could not be loaded: HTTP ${response.status}`);
  return WebAssembly.compile(await response.arrayBuffer());
}

async function load(source: ModuleSource, entryPoint: string): Promise<void> {
  const core = (await WebAssembly.instantiate(await compile(source))).exports as unknown as Core;
  if (core.dg_layout_version?.() !== LAYOUT_VERSION) {
    throw new Error("the WebAssembly module belongs to another version of dollygrip");
  }
  attach(core, entryPoint);
}

let loading: Promise<void> | undefined;

/** There is one module, so the first call chooses it. */
export function loadOnce(source: ModuleSource, entryPoint: string): Promise<void> {
  loading ??= load(source, entryPoint).catch((error) => {
    loading = undefined;
    throw error;
  });
  return loading;
}
