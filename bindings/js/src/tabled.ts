// Copies structs by a table of their members. That is far less code than a function for each, but
// it boxes fractions, so it is for what is not copied in every frame: definitions and records.
import { FieldRow, FieldTypeWords, LAYOUT_VERSION } from "./generated/layout.js";
import type { FieldType } from "./generated/types.js";
import { int32s, readText, requireModule, uint32s, wasm } from "./memory.js";
import { checkKeys, checkObject, Words, within, writeText } from "./values.js";

/** How one type is copied between the module's memory and JavaScript. */
export interface Codec<T = unknown, Given = T> {
  create(): T;
  /** A struct fills `old`, and returns it. */
  read(address: number, old: T): T;
  write(address: number, value: Given): void;
}

// An object with these keys would make the engine box the numbers of every other that has them.
type Member = [key: string, offset: number, codec: Codec];

export const wordCodec = <T extends string>(words: Words<T>): Codec<T> => ({
  create: () => words.word(0),
  read: (address) => words.word(int32s[address >> 2] as number),
  write(address, word) {
    int32s[address >> 2] = words.value(word);
  },
});

export const textCodec = (size: number): Codec<string> => ({
  create: () => "",
  read: readText,
  write: (address, text) => writeText(address, size, text),
});

/** A closed struct refuses unknown keys. `versionAt` is the offset of any layout version. */
export function structCodec<T, Given>(
  members: Member[],
  isClosed: boolean,
  versionAt?: number,
): Codec<T, Given> {
  const keys = members.map(([key]) => key);
  const codec: Codec<Record<string, unknown>> = {
    create: () => Object.fromEntries(members.map(([key, , type]) => [key, type.create()])),
    read(address, old) {
      for (const [key, offset, type] of members) old[key] = type.read(address + offset, old[key]);
      return old;
    },
    write(address, given) {
      if (isClosed) checkKeys(given, keys);
      else checkObject(given);
      for (const [key, offset, type] of members) {
        const value = given[key];
        try {
          if (value !== undefined && value !== null) type.write(address + offset, value);
        } catch (error) {
          throw within(error, key);
        }
      }
      if (versionAt !== undefined) uint32s[(address + versionAt) >> 2] = LAYOUT_VERSION;
    },
  };
  return codec as Codec as Codec<T, Given>;
}

/** The codec of each type of field. A choice's words are in its row. */
type FieldCodecs = () => Record<Exclude<FieldType, "choice">, Codec>;

const wordAt = (address: number) => uint32s[address >> 2] as number;

function choicesOf(row: number): Codec {
  const first = wordAt(row + FieldRow.choices);
  const length = wordAt(row + FieldRow.choiceCount);
  return wordCodec(new Words(Array.from({ length }, (_, i) => readText(wordAt(first + 4 * i)))));
}

interface Row {
  name: string;
  offset: number;
  codec: Codec;
}

let rows: Row[] | undefined;

function readRows(codecs: ReturnType<FieldCodecs>): Row[] {
  requireModule();
  return Array.from({ length: wasm.dg_field_count() }, (_, index) => {
    const row = wasm.dg_field_at(index);
    const type = FieldTypeWords.word(wordAt(row + FieldRow.type));
    return {
      name: readText(wordAt(row + FieldRow.name)),
      offset: wordAt(row + FieldRow.offset),
      codec: type === "choice" ? choicesOf(row) : codecs[type],
    };
  });
}

/** Adds the fields whose names start with `prefix` to some members, in the order of their struct. */
function withFields(others: Member[], codecs: FieldCodecs, prefix: string, start: number) {
  rows ??= readRows(codecs());
  const members = [...others];
  for (const { name, offset, codec } of rows) {
    if (!name.startsWith(prefix)) continue;
    const [part = "", inner] = name.slice(prefix.length).split(".");
    const key = part.replace(/_(.)/g, (_, letter) => letter.toUpperCase());
    if (members.some(([other]) => other === key)) continue;
    members.push([
      key,
      offset - start,
      inner ? fieldsCodec(codecs, `${prefix}${part}.`, offset) : codec,
    ]);
  }
  return members.sort(([, a], [, b]) => a - b);
}

/**
 * For a rig, or a group of one that lies `start` bytes into it. The module has their members in its
 * field table, so a game does not download them twice. `others` are the members that are no field.
 */
export function fieldsCodec<T, Given>(
  codecs: FieldCodecs,
  prefix: string,
  start: number,
  others: Member[] = [],
  versionAt?: number,
): Codec<T, Given> {
  let made: Codec<T, Given> | undefined;
  const codec = () => {
    made ??= structCodec(withFields(others, codecs, prefix, start), true, versionAt);
    return made;
  };
  return {
    create: () => codec().create(),
    read: (address, old) => codec().read(address, old),
    write: (address, given) => codec().write(address, given),
  };
}
