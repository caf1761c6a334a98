// What the public headers declare, as the generators see it.

export interface CType {
  base: string;
  pointers: number;
  constant?: boolean;
  /** Of an array. */
  length?: number;
}

export interface Variable extends CType {
  name: string;
  doc: string;
}

export interface Member extends Variable {
  offset: number;
}

export interface Parameter extends Variable {
  /** The type as C spells it. */
  text: string;
}

export interface Struct {
  name: string;
  doc: string;
  size: number;
  members: Member[];
}

export interface Constant {
  name: string;
  doc: string;
  value: number;
}

export interface Enum {
  doc: string;
  constants: Constant[];
  /** The field table's words for the values. */
  choices?: string[];
}

export interface CFunction {
  name: string;
  /** The name of its header, such as "flight". */
  header: string;
  result: CType;
  resultText: string;
  parameters: Parameter[];
}

export interface Api {
  structs: Map<string, Struct>;
  opaque: Set<string>;
  enums: Map<string, Enum>;
  flags: Enum[];
  functions: CFunction[];
  macros: { name: string; value: number }[];
}

/** Stops the build, naming `what`, when the headers lack something that a generator relies on. */
export function required<T>(value: T | undefined, what: string): T {
  if (value === undefined) throw new Error(`Cannot generate the bindings without ${what}.`);
  return value;
}

export const structOf = (api: Api, name: string): Struct =>
  required(api.structs.get(name), `the struct ${name}`);

export const enumOf = (api: Api, name: string): Enum =>
  required(api.enums.get(name), `the enum ${name}`);
