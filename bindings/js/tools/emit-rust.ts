// The generated half of the Rust crate. It reads only the description, as any other binding would.
import { required } from "./declarations.js";
import type {
  Declared,
  Description,
  Enumeration,
  Named,
  Signature,
  Structure,
  Type,
} from "./description.js";

const BANNER = "// Generated from bindings/api.json by `make docs`.";

const PRIMITIVES: Record<string, string> = {
  void: "c_void",
  char: "c_char",
  float: "f32",
  double: "f64",
  uint8_t: "u8",
  int32_t: "i32",
  uint32_t: "u32",
  uint64_t: "u64",
  size_t: "usize",
  string: "&str",
};

/** The enums and flags of the safe layer: each one's name in Rust, and its constants' prefix. */
const ENUMS = {
  dg_status: ["ErrorKind", "DG_ERROR_"],
  dg_axis: ["Axis", "DG_AXIS_"],
  dg_projection: ["Projection", "DG_PROJECTION_"],
  dg_screen_side: ["ScreenSide", "DG_SCREEN_"],
  dg_preset: ["Preset", "DG_PRESET_"],
  dg_cut: ["Cut", "DG_CUT_"],
  dg_clock: ["Clock", "DG_CLOCK_"],
  dg_easing: ["Easing", "DG_EASING_"],
  dg_blend_path: ["BlendPath", "DG_BLEND_"],
  dg_handover: ["Handover", "DG_HANDOVER_"],
  dg_impulse_kind: ["ImpulseKind", "DG_IMPULSE_"],
  dg_graphics_api: ["GraphicsApi", "DG_GRAPHICS_"],
  dg_depth_order: ["DepthOrder", "DG_DEPTH_"],
} as const;
const FLAGS = { DG_QUALITY_: "Quality", DG_EVENT_: "Events" };

const KEYWORDS = new Set(
  `abstract as async await become box dyn final fn gen impl in let loop macro match mod move mut
  override priv pub ref trait try type typeof unsafe unsized use virtual where yield`.split(/\s+/),
);
const identifier = (name: string) => (KEYWORDS.has(name) ? `r#${name}` : name);
/** Outside backticks, rustdoc would take `[0, 1]` for a link and `<a>` for a tag. */
const escaped = (text: string) =>
  text.replace(/`[^`]*`|[[<]/g, (part) => (part.length > 1 ? part : `\\${part}`));
const documented = ({ doc }: Named, code: string, indent = "") =>
  `${doc ? `${indent}/// ${escaped(doc)}\n` : ""}${indent}${code}`;
const indented = <T extends Named>(items: T[], code: (item: T) => string) =>
  items.map((item) => `${documented(item, code(item), "    ")}\n`).join("");

function typeOf({ type, pointers = [], length }: Type): string {
  const element = pointers.reduce(
    (inner, access) => `*${access === "const" ? "const" : "mut"} ${inner}`,
    PRIMITIVES[type] ?? type.replace(".", "_"),
  );
  return length ? `[${element}; ${length}]` : element;
}

function signatureOf({ parameters, result }: Signature): string {
  const list = parameters.map((one) => `${identifier(one.name)}: ${typeOf(one)}`).join(", ");
  return typeOf(result) === "c_void" ? `(${list})` : `(${list}) -> ${typeOf(result)}`;
}

function literalOf({ type, value }: { type: string; value: number | string }): string {
  const text = JSON.stringify(value);
  return type === "double" && /^\d+$/.test(text) ? `${text}.0` : text;
}

const constantsOf = ({ constants }: Enumeration, type: string) =>
  constants.map((one) => documented(one, `pub const ${one.name}: ${type} = ${one.value};`));

function structOf(api: Description, struct: Structure): string {
  const isPlain = ({ type, pointers }: Type): boolean =>
    !pointers &&
    !api.callbacks.some(({ name }) => name === type) &&
    (api.structs.find(({ name }) => name === type)?.members.every(isPlain) ?? true);
  const { name, members, size } = struct;
  const derived = `Clone, Copy, Debug${members.every(isPlain) ? ", PartialEq" : ""}`;
  const fields = indented(members, (one) => `pub ${identifier(one.name)}: ${typeOf(one)},`);
  return documented(
    struct,
    `#[repr(C)]\n#[derive(${derived})]\npub struct ${name} {\n${fields}}\nplain!(${name}, [${size.join(", ")}]);`,
  );
}

function rawOf(api: Description): string[] {
  const ofCore = <T extends Declared>(items: T[]) =>
    items.filter(({ header }) =>
      api.headers.some(({ name, library }) => name === header && library === "dollygrip"),
    );
  const named = (name: string) => typeOf({ type: name });
  const functions = indented(ofCore(api.functions), (fn) => `pub fn ${fn.name}${signatureOf(fn)};`);
  const layouts = api.layouts.map((one) => `(${one.pointer_size}, ${one.double_align})`);
  return [
    `const LAYOUTS: [(usize, usize); ${layouts.length}] = [${layouts.join(", ")}];`,
    ofCore(api.constants)
      .map((one) => documented(one, `pub const ${one.name}: ${typeOf(one)} = ${literalOf(one)};`))
      .join("\n"),
    ...ofCore(api.aliases).map((one) => documented(one, `pub type ${one.name} = ${typeOf(one)};`)),
    ...ofCore(api.enums).map((one) =>
      [
        documented(one, `pub type ${one.name} = ${typeOf(one)};`),
        ...constantsOf(one, one.name),
      ].join("\n"),
    ),
    ...ofCore(api.flags).map((one) => constantsOf(one, typeOf(one)).join("\n")),
    ...ofCore(api.opaque).map((one) =>
      documented(one, `#[repr(C)]\npub struct ${one.name}(Opaque);`),
    ),
    ...ofCore(api.callbacks).map((one) =>
      documented(
        one,
        `pub type ${named(one.name)} = Option<unsafe extern "C" fn${signatureOf(one)}>;`,
      ),
    ),
    ...ofCore(api.structs).map((struct) => structOf(api, struct)),
    `extern "C" {\n${functions}}`,
  ];
}

function safeOf(api: Description): string[] {
  const find = (list: Enumeration[], name: string) =>
    required(
      list.find((one) => one.name === name),
      `the constants of ${name}`,
    );
  const pascal = (words: string) =>
    words.toLowerCase().replace(/(?:^|_)(\w)/g, (_, letter: string) => letter.toUpperCase());
  const block = (macro: string, type: Enumeration, name: string, rows: string) =>
    `${macro}! {\n${documented(type, `${name}:`, "    ")}\n${rows}}`;
  const enums = Object.entries(ENUMS).map(([type, [name, prefix]]) => {
    const found = find(api.enums, type);
    const variants = found.constants.filter(
      (one) => one.name.startsWith(prefix) && !one.name.endsWith("_COUNT"),
    );
    const rows = indented(
      variants,
      (one) => `${pascal(one.name.slice(prefix.length))} = ${one.name},`,
    );
    // A status may be a success, but an ErrorKind may not.
    const doc = type === "dg_status" ? "The kind of a failure." : found.doc;
    return block("enumeration", { ...found, doc }, name, rows);
  });
  const flags = Object.entries(FLAGS).map(([prefix, name]) => {
    const found = find(api.flags, prefix);
    const rows = indented(
      found.constants,
      (one) => `${one.name.slice(prefix.length)} = ${one.name},`,
    );
    return block("flags", found, name, rows);
  });
  return [...enums, ...flags];
}

/** The text of each generated file, by its path. */
export const rustOf = (api: Description) =>
  new Map(
    Object.entries({ sys: rawOf(api), enums: safeOf(api) }).map(([name, parts]) => [
      `bindings/rust/src/generated/${name}.rs`,
      `${[BANNER, ...parts].join("\n\n")}\n`,
    ]),
  );
