// What the cutaway's shaders share. Their positions are along the world's axes, from the camera.
import { Color, type IUniform, type Texture } from "three";
import { newShaderAperture, newShaderEye } from "../../generated/codecs.js";
import { APERTURE_GLSL, SIGHT_GLSL } from "../../generated/shaders.js";

/** A live view of a struct, under the names that GLSL gives its members. */
export function structUniform(struct: object): IUniform {
  const value = {};
  for (const key of Object.keys(struct)) {
    const name = key.replace(/[A-Z\d]/g, (start) => `_${start.toLowerCase()}`);
    Object.defineProperty(value, name, { get: () => struct[key as keyof typeof struct] });
  }
  return { value };
}

export class Shared {
  readonly aperture = newShaderAperture();
  readonly eye = newShaderEye();
  readonly uniforms = {
    dgAperture: structUniform(this.aperture),
    dgEye: structUniform(this.eye),
    dgEyeMap: { value: null as Texture | null },
    dgGated: { value: false },
    dgStrict: { value: false },
    dgVeil: { value: new Color(0x05060a) },
    dgShell: { value: new Color(0x5d6370) },
    dgCap: { value: new Color(0x6b5a4a) },
    dgRim: { value: new Color(0xe0b070) },
  };
}

export const FRAGMENT_COMMON = /* glsl */ `
${APERTURE_GLSL}
${SIGHT_GLSL}
uniform dg_shader_aperture dgAperture;
uniform dg_shader_eye dgEye;
uniform highp usampler2D dgEyeMap;
uniform bool dgGated, dgStrict;
uniform vec3 dgVeil, dgShell, dgCap, dgRim;

// A cell that becomes known spreads out from the middle of the view.
bool dgIsKnown(vec4 clip, float share) {
  vec2 from_middle = clip.xy / clip.w;
  return share >= 1.0 || dot(from_middle, from_middle) < 2.0 * share;
}
`;

/** Each needs three.js's `mvPosition`, which it works out from doubles. */
export const POSITION = "mvPosition.xyz * mat3(viewMatrix)";

/** The attribute holds a triangle's number, and what each instance adds to it. */
export const SURFACE = "dgSurface.x + uint(gl_InstanceID) * dgSurface.y";
