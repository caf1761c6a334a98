// Writes the cutaway's shaders as strings, since a page cannot import a shader's file.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "./toolchain.js";
import { Translator } from "./wgsl.js";

const FILES = [
  "shaders/aperture.glsl",
  "shaders/sight.glsl",
  "shaders/cut.glsl",
  "bindings/js/src/three/cutaway/passes.glsl",
];

// A material gives floats, so the eye map holds them too, and a depth of 0 where it is empty.
const TAP = /uvec2 dg_eye_tap\(([^)]*)\) \{\s*return ([^;]*);/;
const FLOAT_TAP = `uvec2 dg_eye_tap($1) {
vec2 stored = $2;
return stored.x > 0.0 ? uvec2(floatBitsToUint(stored.x), stored.y) : DG_EYE_EMPTY;`;

/** Each pass is called with plain values, since TSL cannot pass a native function its struct. */
const entryOf = (pass: string) => `vec4 dg_pass_${pass}(mat4 a, mat4 b, mat4 c, mat4 turn,
mat4 colors, sampler2D map, sampler2D image, vec3 seen, vec3 normal, vec2 uv, vec4 role) {
return dg_three_${pass}(dg_three_view_of(a, b, c, turn, colors), map, image,
dg_three_fragment(seen, normal, uv, role.x, role.y, role.z, role.w));
}`;

/** A module with the shared code and each pass's entry, as `translate` gives them. */
function emit(translate: (glsl: string) => string): string {
  const text = FILES.map((path) => readFileSync(join(root, path), "utf8")).join("\n");
  if (!TAP.test(text)) throw new Error("dg_eye_tap in shaders/sight.glsl must be one return");
  const library = text
    .replace(TAP, FLOAT_TAP)
    .replaceAll("usampler2D", "sampler2D")
    .replaceAll("sampler2D", "highp sampler2D")
    .replaceAll("highp highp", "highp")
    .replace(/\/\/.*/g, "")
    .replace(/\s*\n\s*/g, "\n");
  const passes = library.match(/(?<=vec4 dg_three_)\w+/g) ?? [];
  const code = {
    library: translate(library),
    entries: Object.fromEntries(passes.map((pass) => [pass, translate(entryOf(pass))])),
  };
  return `export default ${JSON.stringify(code, null, 2)};`;
}

export const emitGlsl = () => emit((glsl) => glsl);

export function emitWgsl(): string {
  const translator = new Translator();
  return emit((glsl) => translator.translate(glsl));
}
