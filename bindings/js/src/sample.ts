// A director's sample, whose larger parts cost nothing until the game first looks at them.
import { newSampleHead, readSampleHead, sampleParts } from "./generated/codecs.js";
import * as layout from "./generated/layout.js";
import type { Sample } from "./generated/types.js";
import { allocate, wasm } from "./memory.js";

interface Part {
  key: string;
  offset: number;
  create(): object;
  read(address: number, out: object): object;
}

const PARTS: readonly Part[] = sampleParts;
const STORE = Symbol("store");

type Stored = Sample & { [STORE]: SampleStore };

/** Being the sample's own and enumerable, these are seen by `structuredClone`, JSON and spreading. */
const accessors: PropertyDescriptorMap = Object.fromEntries(
  PARTS.map(({ key }, index) => [
    key,
    {
      enumerable: true,
      get(this: Stored) {
        return this[STORE].part(index);
      },
      set(this: Stored, value: object) {
        this[STORE].replace(index, value);
      },
    },
  ]),
);

export class SampleStore {
  readonly sample: Sample;
  /** Where the last good sample lies, and where the core may write another. */
  last: number;
  next: number;
  /** The parts that the game has seen. It may have kept them, so every update rewrites them. */
  readonly #seen: (object | undefined)[] = [];

  constructor() {
    this.last = allocate(2 * layout.Sample.sizeof);
    this.next = this.last + layout.Sample.sizeof;
    const head = Object.defineProperty(newSampleHead(), STORE, { value: this });
    this.sample = Object.defineProperties(head, accessors) as Sample;
  }

  part(index: number): object {
    const { offset, create, read } = PARTS[index] as Part;
    this.#seen[index] ??= read(this.last + offset, create());
    return this.#seen[index];
  }

  replace(index: number, value: object): void {
    this.#seen[index] = value;
  }

  /** Makes `sample` the one that was written to `next`. */
  accept(): Sample {
    const address = this.next;
    this.next = this.last;
    this.last = address;
    readSampleHead(address, this.sample);
    for (let index = 0; index < this.#seen.length; index++) {
      const seen = this.#seen[index];
      if (!seen) continue;
      const { offset, read } = PARTS[index] as Part;
      read(address + offset, seen);
    }
    return this.sample;
  }

  /** The sample outlives its memory. */
  dispose(): void {
    for (let index = 0; index < PARTS.length; index++) this.part(index);
    wasm.free(Math.min(this.last, this.next));
    this.last = this.next = 0;
  }
}
