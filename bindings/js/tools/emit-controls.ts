// Writes a class for each control, whose properties are the members in the module's memory.
import { type Api, structOf } from "./declarations.js";
import { load, store, withImports } from "./emit-codecs.js";
import { valueType } from "./emit-types.js";
import {
  CONTROLS,
  className,
  comment,
  initName,
  typeName,
  type VisibleMember,
  visibleMembers,
} from "./model.js";

function accessors(api: Api, member: VisibleMember, nested: Set<string>): string {
  const { base, key, offset, doc } = member;
  const at = `this.address + ${offset}`;
  const name = valueType(api, base);
  const type = /^[A-Z]/.test(name) ? `t.${name}` : name;
  const set = (given: string) =>
    `set ${key}(v: ${given}) { const p = ${at}; try { ${store(api, member, "p", "v")} } catch (error) { throw within(error, "${key}", -1); } }`;
  if (!api.structs.has(base)) {
    return `${comment(doc)}get ${key}(): ${type} { const p = ${at}; return ${load(api, base, "p")}; }\n${set(type)}`;
  }
  nested.add(base);
  return `#${key}: ${type} | undefined;
${comment(doc)}get ${key}(): ${type} { return (this.#${key} ??= new Live${name}(this, ${offset}) as unknown as ${type}); }
${set(`t.${initName(base)}`)}`;
}

function liveClass(api: Api, base: string, parent: "Handle" | "Part", nested: Set<string>): string {
  const name = typeName(base);
  const struct = structOf(api, base);
  const members = visibleMembers(struct).filter((member) => !member.length);
  const create =
    parent === "Handle"
      ? `constructor() { super("${className(base)}", allocate(${struct.size})); }`
      : "";
  return `export class Live${name} extends ${parent} {\n${create}
${members.map((member) => accessors(api, member, nested)).join("\n")}
/** A plain copy of every member. */
toJSON(): t.${name} { return read${name}(this.address, new${name}()); }\n}`;
}

export function emitControls(api: Api): string {
  const nested = new Set<string>();
  const parts = CONTROLS.map((base) => liveClass(api, base, "Handle", nested));
  for (const base of nested) parts.push(liveClass(api, base, "Part", nested));
  return withImports(`import { allocate, Handle, Part } from "../memory.js";\n${parts.join("\n")}`);
}
