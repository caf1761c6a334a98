// Adds the cut and the sight gate to copies of three.js's own materials.
import {
  BackSide,
  DoubleSide,
  FrontSide,
  type IUniform,
  type Material,
  type ShaderMaterial,
} from "three";
import { FRAGMENT_COMMON, POSITION, SURFACE } from "./uniforms.js";

/** Every built-in vertex shader has this, at a point where `mvPosition` is known. */
const VERTEX_HOOK = "#include <clipping_planes_vertex>";
const MAIN = /void\s+main\s*\(\s*\)/;

export interface Patch {
  name: string;
  vertexHead: string;
  vertexBody: string;
  /** A new `main`, which calls the material's own as `dgMaterial`. */
  fragment: string;
}

const FRONT = /* glsl */ `
bool dgIsFront() {
  #ifdef FLIP_SIDED
    return !gl_FrontFacing;
  #else
    return gl_FrontFacing;
  #endif
}
vec4 dgOutput(vec3 color) { return linearToOutputTexel(vec4(color, 1.0)); }
`;

// Under multisampling a pixel's centre may lie off its triangle. A position taken there is inside
// the next wall or beyond an edge, and gets the wrong answer from the eye map; hence `centroid`.
export const WALL: Patch = {
  name: "wall",
  vertexHead: /* glsl */ `
    attribute uvec2 dgSurface;
    attribute vec3 dgFaceNormal;
    centroid varying vec3 dgPosition;
    varying vec4 dgClip;
    flat varying vec3 dgNormal;
    flat varying uint dgTriangle;`,
  vertexBody: /* glsl */ `
    mat3 dgStretch = mat3(modelMatrix);
    #ifdef USE_INSTANCING
      dgStretch *= mat3(instanceMatrix);
    #endif
    dgNormal = normalize(dgFaceNormal * inverse(dgStretch));
    dgPosition = ${POSITION};
    dgClip = gl_Position;
    dgTriangle = ${SURFACE};`,
  fragment: /* glsl */ `
    centroid varying vec3 dgPosition;
    varying vec4 dgClip;
    flat varying vec3 dgNormal;
    flat varying uint dgTriangle;
    uniform float dgKnownShare;
    uniform bool dgProtected, dgClosed;

    // It depends on the wall's shape alone: no colour, lamp or shadow may reach it.
    vec3 dgBareShell(vec3 normal) {
      float facing = abs(dot(normal, normalize(dgPosition)));
      return dgShell * (0.3 + 0.15 * dot(normal, vec3(0.3, 0.9, 0.3)) + 0.35 * facing);
    }

    void main() {
      dgMaterial();
      bool front = dgIsFront(), known = dgIsKnown(dgClip, dgKnownShare);
      bool inside = dg_shader_cut_distance(dgAperture, dgPosition) < 0.0;
      if (inside ? !(known && dgProtected) : dgClosed && !front) discard;
      if (dgClosed && !front) {
        gl_FragColor = dgOutput(0.5 * dgCap);
      } else if (dgGated) {
        vec3 normal = front ? dgNormal : -dgNormal;
        bool seen = dg_shader_sees_surface(dgEye, dgEyeMap, dgPosition, normal, dgTriangle);
        float sight = seen ? dg_shader_in_field(dgEye, dgPosition) : 0.0;
        bool has_shell = known && !dgStrict;
        if (sight == 0.0 && !has_shell) discard;
        vec4 unseen = dgOutput(has_shell ? dgBareShell(normal) : dgVeil);
        gl_FragColor = sight > 0.0 ? mix(unseen, gl_FragColor, sight) : unseen;
      }
    }`,
};

/** The values of an entity's `dgShown`. */
export const SHOWN = { never: 0, inSight: 1, always: 2 };

export const ENTITY: Patch = {
  name: "entity",
  vertexHead: "centroid varying vec3 dgPosition;",
  vertexBody: `dgPosition = ${POSITION};`,
  fragment: /* glsl */ `
    centroid varying vec3 dgPosition;
    uniform int dgShown;
    uniform bool dgClosed;

    void main() {
      dgMaterial();
      if (dgShown == ${SHOWN.never}) discard;
      if (dgShown == ${SHOWN.inSight} && (!dg_shader_sees_point(dgEye, dgEyeMap, dgPosition) ||
                                          dg_shader_in_field(dgEye, dgPosition) == 0.0)) discard;
      // The inside shows where the gate has taken the near side away.
      if (dgClosed && !dgIsFront()) {
        if (dgShown == ${SHOWN.always}) discard;
        gl_FragColor = dgOutput(0.25 * dgShell);
      }
    }`,
};

export function canPatch(material: Material): boolean {
  const { isShaderMaterial, vertexShader } = material as ShaderMaterial;
  return !isShaderMaterial || vertexShader.includes(VERTEX_HOOK);
}

/** A copy of a material with a patch. It casts the shadows that the original does. */
export function patched(
  source: Material,
  patch: Patch,
  uniforms: Record<string, IUniform>,
): Material {
  const material = source.clone();
  const sideInShadows = { [FrontSide]: BackSide, [BackSide]: FrontSide, [DoubleSide]: DoubleSide };
  material.shadowSide ??= sideInShadows[source.side];
  material.defines = { ...source.defines };
  if ((source as ShaderMaterial).isShaderMaterial) {
    (material as ShaderMaterial).uniforms = { ...(source as ShaderMaterial).uniforms };
  }
  material.customProgramCacheKey = () =>
    `dollygrip ${patch.name} ${source.customProgramCacheKey()}`;
  material.onBeforeCompile = (shader, renderer) => {
    source.onBeforeCompile(shader, renderer);
    Object.assign(shader.uniforms, uniforms);
    const vertex = shader.vertexShader.replace(VERTEX_HOOK, `${VERTEX_HOOK}\n${patch.vertexBody}`);
    const fragment = shader.fragmentShader.replace(MAIN, "void dgMaterial()");
    shader.vertexShader = `${patch.vertexHead}\n${vertex}`;
    shader.fragmentShader = `${fragment}\n${FRAGMENT_COMMON}${FRONT}${patch.fragment}`;
  };
  return material;
}
