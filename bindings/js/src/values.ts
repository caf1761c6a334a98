// Checks on what the game passes in, for the generated code.
import { DollygripError } from "./error.js";
import { bytes, scratch } from "./memory.js";

/** The faults in values, without their fields, whose names grow as the exception rises. */
const faults = new WeakMap<object, string>();

function fault(field: string, problem: string): DollygripError {
  const error = new DollygripError("argument", `${field || "the value"} ${problem}`, field);
  faults.set(error, problem);
  return error;
}

export function refuse(value: unknown, expected: string): never {
  let shown = typeof value === "string" ? JSON.stringify(value) : "an object";
  if (Array.isArray(value)) shown = `an array of ${value.length}`;
  else if (typeof value === "function") shown = "a function";
  else if (typeof value === "bigint") shown = `${value}n`;
  else if (typeof value !== "string" && (typeof value !== "object" || !value))
    shown = String(value);
  throw fault("", `is ${shown}; it must be ${expected}`);
}

export const joined = (outer: string, inner: string): string =>
  outer && inner && !inner.startsWith("[") ? `${outer}.${inner}` : outer + inner;

/** Puts a member's name, and any index, before the field of a fault. Other errors pass through. */
export function within(error: unknown, key: string, index = -1): unknown {
  if (!(error instanceof DollygripError)) return error;
  const problem = faults.get(error);
  if (!problem) return error;
  return fault(joined(index < 0 ? key : `${key}[${index}]`, error.field), problem);
}

export function checkObject(value: unknown): void {
  if (typeof value !== "object" || !value || Array.isArray(value)) refuse(value, "an object");
}

export function checkKeys(value: object, keys: readonly string[]): void {
  checkObject(value);
  for (const key in value) {
    if (!keys.includes(key)) throw fault(key, `is unknown; the choices are ${keys.join(", ")}`);
  }
}

export function checkList(value: unknown, most?: number): void {
  if (!Array.isArray(value)) refuse(value, "an array");
  if (most !== undefined && value.length > most) refuse(value, `an array of at most ${most}`);
}

/** The words for an enum's values. */
export class Words<T extends string> {
  readonly #words: readonly (T | undefined)[];
  readonly #least: number;
  readonly #values = new Map<T, number>();
  readonly all: readonly T[];

  /** They are in order of value, from `least` up. */
  constructor(words: readonly (T | undefined)[], least = 0) {
    this.#words = words;
    this.#least = least;
    for (const [index, word] of words.entries()) if (word) this.#values.set(word, least + index);
    this.all = [...this.#values.keys()];
  }

  /** A zeroed struct may hold a value with no word, which reads as undefined. */
  word(value: number): T {
    return this.#words[value - this.#least] as T;
  }

  value(word: T): number {
    return this.#values.get(word) ?? refuse(word, `one of "${this.all.join('", "')}"`);
  }
}

const encoder = new TextEncoder();

export function writeText(address: number, size: number, text: string): void {
  if (typeof text !== "string" || text.includes("\0")) refuse(text, "text with no NUL character");
  let length = 0;
  while (length < text.length && length < size - 1 && text.charCodeAt(length) < 0x80) {
    bytes[address + length] = text.charCodeAt(length++);
  }
  if (length < text.length) {
    const { read, written } = encoder.encodeInto(text, bytes.subarray(address, address + size - 1));
    if (read < text.length) refuse(text, `at most ${size - 1} bytes of UTF-8`);
    length = written;
  }
  bytes[address + length] = 0;
}

export function textAddress(text: string): number {
  if (typeof text !== "string") refuse(text, "text");
  const size = 3 * text.length + 1;
  const address = scratch(size);
  writeText(address, size, text);
  return address;
}

/** Sets a list's length, keeping the objects that it drops for the next list that grows. */
export function resize<T>(list: T[], length: number, spare?: T[], make?: () => T): void {
  while (list.length > length) {
    const item = list.pop() as T;
    spare?.push(item);
  }
  while (make && list.length < length) list.push(spare?.pop() ?? make());
}

export function plain<T>(fill: (this: T) => void): new () => T {
  fill.prototype = Object.prototype;
  return fill as unknown as new () => T;
}

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** Lays changes over defaults, member by member. Arrays are replaced whole. */
export function merged<T>(defaults: object, changes: T | undefined): T {
  if (changes === undefined) return defaults as T;
  if (!isRecord(changes)) return changes;
  const result: Record<string, unknown> = { ...defaults };
  for (const key of new Set([...Object.keys(result), ...Object.keys(changes)])) {
    const old = result[key];
    result[key] = isRecord(old) ? merged(old, changes[key]) : (changes[key] ?? old);
  }
  return result as T;
}
