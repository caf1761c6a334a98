// How the C declarations appear in TypeScript: their names, and what each member is.
import { type Api, type Constant, type Member, required, type Struct } from "./declarations.js";

export const camel = (name: string) =>
  name.replace(/_(\w)/g, (_, letter: string) => letter.toUpperCase());
/** A name cannot start with a digit, so dg_2d_view is spelled as if it were dg_view_2d. */
const unprefixed = (name: string) => name.replace(/^dg_2d_(.*)/, "dg_$1_2d").slice("dg_".length);
const pascal = (name: string) => camel(`_${unprefixed(name)}`);
export const functionName = (name: string) => camel(unprefixed(name));

/** Structs that stay in the module's memory, and whose members are read and written there. */
export const CONTROLS = [
  "aim",
  "flight",
  "strategy",
  "viewer",
  "playhead",
  "capture",
  "chooser",
].map((name) => `dg_${name}`);
const RESIDENT = new Set([...CONTROLS, "dg_view", "dg_history", "dg_zone_set"]);

/** These have no generated form. */
export const HIDDEN = new Set([
  "dg_allocator",
  "dg_scene",
  "dg_debug_drawer",
  "dg_mesh",
  "dg_field",
]);

/** Every member of these must be given. */
export const WHOLE = new Set(["dg_vec2", "dg_vec3", "dg_dvec2", "dg_dvec3", "dg_quat", "dg_token"]);

const RENAMED: Record<string, string> = {
  dg_record: "UpdateRecord",
  dg_request: "ShotRequest",
  dg_error: "ErrorReport",
  dg_field: "FieldRow",
  dg_mesh: "MeshLayout",
  dg_rigfile: "RigFile",
  dg_zone_set: "Zones",
  dg_history: "ViewHistory",
};

interface Scalar {
  /** The start of its typed array's name. */
  access?: string;
  size: number;
  range?: [least: number, most: number];
}

const UINT32: Scalar = { access: "Uint32", size: 4, range: [0, 2 ** 32 - 1] };

export const SCALARS: Record<string, Scalar> = {
  bool: { access: "Uint8", size: 1 },
  float: { access: "Float32", size: 4 },
  double: { access: "Float64", size: 8 },
  int32_t: { access: "Int32", size: 4, range: [-(2 ** 31), 2 ** 31 - 1] },
  uint32_t: UINT32,
  size_t: UINT32,
  dg_rig_id: UINT32,
  uint64_t: { size: 8, range: [0, Number.MAX_SAFE_INTEGER] },
};

export const scalarOf = (base: string): Scalar =>
  required(SCALARS[base], `a scalar type for ${base}`);

export const className = (base: string) => RENAMED[base] ?? pascal(base);
export const typeName = (base: string) => className(base) + (RESIDENT.has(base) ? "State" : "");

/** What may be given for a struct. One that is only ever given needs no second name. */
export const isInputOnly = (base: string) =>
  /_(input|parts|options)$/.test(base) && base !== "dg_view_options";
export const initName = (base: string) =>
  typeName(base) + (WHOLE.has(base) || isInputOnly(base) ? "" : "Init");

export const isHandle = (api: Api, base: string) => api.opaque.has(base) || RESIDENT.has(base);
export const sizeOf = (api: Api, base: string) =>
  api.structs.get(base)?.size ?? SCALARS[base]?.size ?? 4;

/** A struct of nothing but a count and its items is an array. */
export const isList = (struct: Struct) =>
  struct.members.length === 2 && struct.members[0]?.name === "count";

/** Nobody keeps other data in these, so a key that they lack is a slip. */
export const isClosed = (base: string) =>
  /_(def|config|settings|lens|transition|comfort|impulse|options|eyesight|values)$/.test(base) ||
  /^dg_(request|roles|body|space)$/.test(base);

/** The same holds of these, but they are written too often to check them every time. */
export const isFrame = (base: string) => base.endsWith("_frame");

/** No frame copies these, so they may make garbage. */
export const isSeldomCopied = (base: string) =>
  /_(def|config|settings|record|comfort|contender|history|impulse|stats)$/.test(base) ||
  /^dg_(aim_(pending|turn|limits)|transition(_rule)?|viewpoint_score|body|error)$/.test(base);

function counterOf(struct: Struct, member: Member): Member | undefined {
  const { name } = member;
  const stems = [name, name.replace(/s$/, ""), name.replace(/ies$/, "y")];
  return struct.members.find(
    (other) => other.name === "count" || stems.some((stem) => other.name === `${stem}_count`),
  );
}

export interface VisibleMember extends Member {
  key: string;
  /** The member that counts a list. */
  counter: Member | undefined;
  /** The member that says whether an optional value is there. */
  flag: Member | undefined;
}

/** The members that JavaScript sees. */
export function visibleMembers(struct: Struct): VisibleMember[] {
  const members = struct.members
    .filter(({ base, pointers }) => base !== "void" && (pointers || !HIDDEN.has(base)))
    .map((member) => ({
      ...member,
      key: camel(member.name),
      counter:
        (member.pointers || member.length) && member.base !== "char"
          ? counterOf(struct, member)
          : undefined,
      flag: struct.members.find((other) => other.name === `has_${member.name}`),
    }));
  const counters = members.map((member) => member.counter?.name);
  return members.filter(({ name }) => !counters.includes(name) && name !== "layout_version");
}

/** Constants without the words that they share, in lower case. */
export function shortNames(constants: Constant[]) {
  const named = constants.filter(({ name }) => !name.endsWith("_COUNT"));
  const wordsOf = ({ name }: Constant) => name.toLowerCase().split("_");
  const words = named.map(wordsOf);
  let shared = 0;
  while (words.every((list) => list.length > shared + 1 && list[shared] === words[0]?.[shared]))
    shared++;
  return named.map((constant) => ({
    ...constant,
    prefix: wordsOf(constant).slice(1, shared).join("_"),
    short: wordsOf(constant)
      .slice(shared)
      .join("_")
      .replace(/^error_/, ""),
  }));
}

export const comment = (text: string) => (text ? `/** ${text.replaceAll("*/", "* /")} */\n` : "");
