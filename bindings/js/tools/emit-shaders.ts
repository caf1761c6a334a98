// Writes the cutaway's GLSL as strings, since a page cannot import a shader's file.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "./toolchain.js";

function constant(name: string): string {
  const text = readFileSync(join(root, "shaders", `${name}.glsl`), "utf8");
  return `export const ${name.toUpperCase()}_GLSL: string = ${JSON.stringify(text)};`;
}

export const emitShaders = () => ["aperture", "sight"].map(constant).join("\n");
