// The module's one instance, its memory, and the objects that own parts of it.
import { DollygripError } from "./error.js";
import type { Exports } from "./generated/exports.js";
import { refuse } from "./values.js";

export interface Core extends Exports {
  memory: WebAssembly.Memory;
  __indirect_function_table: WebAssembly.Table;
  _initialize(): void;
  malloc(size: number): number;
  free(address: number): void;
}

const SCRATCH_SIZE = 128 * 1024;

export let wasm: Core;
/** The import whose `init` loaded it. */
export let entryPoint: string;
/** Growth replaces all of these, so never keep one across a call or an allocation. */
export let heap: DataView;
export let bytes: Uint8Array;
export let int32s: Int32Array;
export let uint32s: Uint32Array;
export let float32s: Float32Array;
export let float64s: Float64Array;

// Arguments live on a stack for the length of a call. What is too large for it, and the game's
// objects that callbacks need, are held beside it with the height at which they were added.
let top = 0;
let limit = 0;
let heldCount = 0;
const held: unknown[] = [];
const heldAt: number[] = [];

/** An exception must not unwind through C, so a callback's waits here until the call returns. */
let thrown: { error: unknown } | undefined;
export let callbackDepth = 0;

export function attach(core: Core, from: string): void {
  wasm = core;
  entryPoint = from;
  bytes = new Uint8Array();
  core._initialize();
  top = allocate(SCRATCH_SIZE);
  limit = top + SCRATCH_SIZE / 2;
}

export function sync(): void {
  if (bytes.length === 0) renewViews();
}

function renewViews(): void {
  const { buffer } = wasm.memory;
  heap = new DataView(buffer);
  bytes = new Uint8Array(buffer);
  int32s = new Int32Array(buffer);
  uint32s = new Uint32Array(buffer);
  float32s = new Float32Array(buffer);
  float64s = new Float64Array(buffer);
}

export function requireModule(): void {
  if (!wasm) throw new Error("dollygrip is not loaded yet; call `await init()` first");
}

/** Zeroed memory, for `wasm.free`. */
export function allocate(size: number): number {
  requireModule();
  const address = size < 2 ** 31 ? wasm.malloc(size || 1) : 0;
  if (!address) throw new DollygripError("memory", `there is no room for ${size} more bytes`);
  sync();
  bytes.fill(0, address, address + size);
  return address;
}

/** Starts a call. Give the result to `leave`, whatever happens. */
export function enter(): number {
  requireModule();
  return top;
}

export function leave(mark: number): void {
  top = mark;
  while (heldCount > 0 && (heldAt[heldCount - 1] as number) >= mark) {
    const value = held[--heldCount];
    held[heldCount] = undefined;
    if (typeof value === "number") wasm.free(value);
  }
}

/** Keeps an object for a callback, or a block to free, until `leave`. Returns its ticket. */
export function hold(value: object | number): number {
  held[heldCount] = value;
  heldAt[heldCount] = top;
  top += 8;
  return heldCount++;
}

export const heldObject = <T>(ticket: number): T => held[ticket] as T;

/** Zeroed memory that lasts until `leave`. */
export function scratch(size: number): number {
  const address = top;
  if (address + size > limit) return heldBlock(size);
  top = address + ((size + 7) & ~7);
  const cells = float64s;
  for (let i = address >> 3, end = top >> 3; i < end; i++) cells[i] = 0;
  return address;
}

function heldBlock(size: number): number {
  const block = allocate(size);
  hold(block);
  return block;
}

/** Follows every call into the module. */
export function returned(): void {
  sync();
  if (!thrown) return;
  const { error } = thrown;
  thrown = undefined;
  throw error;
}

type Callback = (a: number, b: number, c: number, d: number) => number | bigint;
const VALUE_TYPES = { i32: [1, 0x7f], i64: [1, 0x7e], f32: [1, 0x7d], void: [0] };

/**
 * Makes a function pointer on first use. The module imports nothing, but its table can take any
 * WebAssembly function: here, the export of a module that only passes on its one import.
 * `failed` answers in the place of a callback that throws.
 */
export function callback(
  parameters: number,
  result: keyof typeof VALUE_TYPES,
  failed: number | bigint,
  body: Callback,
): () => number {
  const guarded: Callback = (a, b, c, d) => {
    if (thrown) return failed;
    callbackDepth++;
    try {
      sync();
      return body(a, b, c, d);
    } catch (error) {
      thrown = { error };
      return failed;
    } finally {
      callbackDepth--;
    }
  };
  let pointer = 0;
  const register = () => {
    const section = (id: number, ...content: number[]) => [id, content.length, ...content];
    const header = [0, 0x61, 0x73, 0x6d, 1, 0, 0, 0];
    const types = section(
      1,
      1,
      0x60,
      parameters,
      ...Array(parameters).fill(0x7f),
      ...VALUE_TYPES[result],
    );
    const name = [1, "f".charCodeAt(0)];
    const imports = section(2, 1, ...name, ...name, 0, 0);
    const exports = section(7, 1, ...name, 0, 0);
    const module = new WebAssembly.Module(
      Uint8Array.of(...header, ...types, ...imports, ...exports),
    );
    const table = wasm.__indirect_function_table;
    pointer = table.grow(1);
    table.set(pointer, new WebAssembly.Instance(module, { f: { f: guarded } }).exports.f);
    return pointer;
  };
  return () => pointer || register();
}

/** Something in the module's memory, which the garbage collector cannot free. */
export class Handle {
  /** @internal Whether the keys of a frame that it was given have been checked. */
  frameChecked = false;
  #address: number;
  readonly #destroy: ((address: number) => void) | undefined;

  constructor(
    /** @internal The name of its class in the library. */
    readonly kind: string,
    address: number,
    destroy?: (address: number) => void,
  ) {
    this.#address = address;
    this.#destroy = destroy;
  }

  /** @internal Where it lies in the module's memory. */
  get address(): number {
    if (this.#address) return this.#address;
    throw new DollygripError("stale", `the ${this.kind} has been disposed of`);
  }

  get disposed(): boolean {
    return this.#address === 0;
  }

  /** Frees it. Any other use then throws, but disposing again is harmless. */
  dispose(): void {
    if (!this.#address) return;
    if (callbackDepth > 0) {
      throw new DollygripError("argument", `a callback may not dispose of the ${this.kind}`);
    }
    (this.#destroy ?? wasm.free)(this.#address);
    this.#address = 0;
  }

  /** Runs the rest of a constructor, whose failure would leave nobody to dispose of this. */
  protected setUp(steps: () => void): void {
    try {
      steps();
    } catch (error) {
      this.dispose();
      throw error;
    }
  }
}

/** A struct inside a control. */
export class Part {
  readonly #owner: Handle | Part;
  readonly #offset: number;

  constructor(owner: Handle | Part, offset: number) {
    this.#owner = owner;
    this.#offset = offset;
    // Spreading and `structuredClone` see only what is an object's own.
    const members = Object.getOwnPropertyDescriptors(new.target.prototype);
    for (const [key, member] of Object.entries(members)) {
      if (member.get) Object.defineProperty(this, key, { ...member, enumerable: true });
    }
  }

  protected get address(): number {
    return (this.#owner as Handle).address + this.#offset;
  }
}

export function addressOf(handle: unknown, kind: string): number {
  if (handle instanceof Handle && handle.kind === kind) return handle.address;
  return refuse(handle, `an instance of ${kind}`);
}

const decoder = new TextDecoder();

export function readText(address: number): string {
  if (!address || !bytes[address]) return "";
  return decoder.decode(bytes.subarray(address, bytes.indexOf(0, address)));
}
