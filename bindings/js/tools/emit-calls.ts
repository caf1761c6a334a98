// Writes a function for each of the library's: it takes and fills plain objects, and throws.
import type { Api, CFunction, CType, Parameter } from "./declarations.js";
import { checked, isBits, load, pointTo, storeItems, withImports } from "./emit-codecs.js";
import { pointerType, valueType } from "./emit-types.js";
import {
  camel,
  functionName,
  HIDDEN,
  isFrame,
  isHandle,
  SCALARS,
  sizeOf,
  typeName,
} from "./model.js";
import { exportedName } from "./module.js";
import { featureOf } from "./slim.js";

const qualified = (type: string) => (/^[A-Z]/.test(type) && type !== "Scene" ? `t.${type}` : type);

/** The code that one parameter adds to its function's wrapper. */
interface Step {
  /** Its declaration, if the caller gives it. */
  take?: string;
  /** Its variable, if an error may name it. */
  v?: string;
  /** The keys that it may have, for a failed call to check. */
  keys?: string;
  before?: string;
  pass: string;
  after?: string;
  /** The wrapper's result, read from the module's memory. */
  give?: string;
  /** The caller's object, which is the result when nothing else is. */
  filled?: string;
  /** It passes the next parameter too, which is its length. */
  counted?: boolean;
}

/** These take an address that their caller looks after. */
const isRaw = (fn: CFunction, { base, constant, pointers, name }: Parameter) =>
  pointers === 1 &&
  (base === "void" ||
    name === "hints" ||
    (base === "char" && (!constant || (name === "text" && fn.name.endsWith("_parse")))) ||
    (HIDDEN.has(base) && base !== "dg_scene") ||
    base === "dg_replay_config" ||
    (fn.name === "dg_director_update" && name === "out") ||
    (fn.name === "dg_cursor_owner" && name === "owner"));

function describe(api: Api, fn: CFunction, parameter: Parameter, next?: Parameter): Step {
  const { base, pointers, constant } = parameter;
  const v = camel(parameter.name);
  const to = `${v}At`;
  const type = (text: string) => `${v}: ${text}`;
  if (base === "dg_error" || base === "dg_allocator") return { pass: "0" };
  if (parameter.name === "layout_version") return { pass: "layout.LAYOUT_VERSION" };
  if (isRaw(fn, parameter)) return { take: type("number"), pass: v };
  if (!pointers) {
    const take = type(qualified(valueType(api, base)));
    if (api.enums.has(base))
      return {
        take,
        before: `const ${to} = layout.${typeName(base)}Words.value(${v});`,
        pass: to,
        v,
      };
    return {
      take,
      before: checked(base, v, isBits(parameter)),
      pass: base === "bool" ? `${v} ? 1 : 0` : v,
      v,
    };
  }
  if (pointers === 2) {
    return { before: `const ${to} = scratch(4);`, pass: to, give: load(api, "uint32_t", to) };
  }
  const given = qualified(pointerType(api, base));
  if (constant && next?.name === "count" && !next.pointers) {
    const before = `checkList(${v}); const ${to} = scratch(${v}.length * ${sizeOf(api, base)}); ${storeItems(api, parameter, to, v)}`;
    return {
      take: type(`readonly ${given}[]`),
      before,
      pass: `${to}, ${v}.length`,
      v,
      counted: true,
    };
  }
  if (isHandle(api, base) && !constant) {
    return { take: type(given), before: pointTo(api, parameter, to, v), pass: to, v };
  }
  if (constant) {
    const before = `let ${to} = 0; if (${v} !== undefined && ${v} !== null) { ${pointTo(api, parameter, "q", v)} ${to} = q; }`;
    const step = { take: type(`${given} | undefined`), before, pass: to, v };
    if (!isFrame(base)) return step;
    // A misspelt `scene` would fail nothing, so each object's first frame is checked too.
    const keys = `keysOf${typeName(base)}`;
    const checked = `${camel(fn.parameters[0]?.name ?? "")}.frameChecked`;
    const first = `if (!${checked} && ${v}) { checkKeys(${v}, ${keys}); ${checked} = true; }`;
    return { ...step, before: first + before, keys };
  }
  const room = `const ${to} = scratch(${sizeOf(api, base)});`;
  if (SCALARS[base] || api.enums.has(base))
    return { before: room, pass: to, give: load(api, base, to) };
  const name = typeName(base);
  const first = parameter.name === "out" ? "" : `write${name}(${to}, ${v});`;
  return {
    take: type(`t.${name}`),
    before: room + first,
    pass: to,
    v: first && v,
    after: `read${name}(${to}, ${v})`,
    filled: v,
  };
}

function resultOf({ base, pointers }: CType): string {
  if (base === "char") return "readText(result)";
  if (pointers || SCALARS[base]?.access) return base === "bool" ? "result !== 0" : "result";
  if (base === "uint64_t") return "BigInt.asUintN(64, result)";
  return base === "void" ? "" : `layout.${typeName(base)}Words.word(result)`;
}

/** An expression for the exception of a failed call. */
function exception(name: string, steps: Step[]): string {
  const frame = steps.find((step) => step.keys);
  if (frame) return `frameFailure(${frame.v}, ${frame.keys})`;
  return /Parse$|Text$/.test(name) ? "textFailure()" : "failure()";
}

function wrapper(api: Api, fn: CFunction, mayLack: boolean): string {
  const described = fn.parameters.map((parameter, i) =>
    describe(api, fn, parameter, fn.parameters[i + 1]),
  );
  const steps = described.filter((_, i) => !described[i - 1]?.counted);
  const all = (part: keyof Step) => steps.map((step) => step[part]).filter(Boolean);
  const name = functionName(fn.name);
  const fallible = fn.result.base === "dg_status";
  // The object that a method belongs to, and an argument that is a whole definition or frame, go
  // without saying in the name of a field.
  const label = ({ v }: Step) => (!v || ["rig", "frame", "def", "config"].includes(v) ? "" : v);
  const before = steps
    .filter((step) => step.before)
    .map((step) => `key = "${label(step)}"; ${step.before}`);
  const check = fallible ? `if (result !== 0) throw ${exception(name, steps)};` : "";
  const value = fallible ? (all("give")[0] ?? all("filled")[0] ?? "") : resultOf(fn.result);
  const guard = mayLack ? `if (!wasm.${exportedName(fn)}) throw lacking("${featureOf(fn)}");` : "";
  return `export function ${name}(${all("take").join(", ")}) {
const mark = enter(); ${guard} let key = ""; let place = -1;
try {\n${before.join("\n")}\nkey = "";
const result = wasm.${exportedName(fn)}(${all("pass").join(", ")});
returned(); ${check}\n${all("after").join("; ")}\nreturn ${value};
} catch (error) { throw within(error, key, place); } finally { leave(mark); }\n}`;
}

function signature(fn: CFunction): string {
  const { base, pointers } = fn.result;
  const result = pointers ? "number" : ({ void: "void", uint64_t: "bigint" }[base] ?? "number");
  return `${exportedName(fn)}(${fn.parameters.map(({ name }) => `${camel(name)}: number`).join(", ")}): ${result};`;
}

export const emitExports = (functions: CFunction[]) =>
  `export interface Exports {\n${functions.map(signature).join("\n")}\n}`;

/** `mayLack` says which functions a slim module leaves out. */
export function emitCalls(
  api: Api,
  functions: CFunction[],
  home: string,
  mayLack: (fn: CFunction) => boolean,
): string {
  const wrapped = functions.filter(
    ({ name }) => !/_(destroy|close|last_error)$|^dg_field_/.test(name),
  );
  return withImports(`import { failure, frameFailure, lacking, textFailure } from "../failure.js";
import type * as api from "../index.js";
import { enter, leave, returned } from "../memory.js";
import { wasm } from "${home}";
import type { Scene } from "../scene.js";
${wrapped.map((fn) => wrapper(api, fn, mayLack(fn))).join("\n")}`);
}
