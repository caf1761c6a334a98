// The nearest wall in every direction from the character's eye.
import {
  DoubleSide,
  GLSL3,
  MathUtils,
  NearestFilter,
  NoBlending,
  PerspectiveCamera,
  RGIntegerFormat,
  Scene,
  ShaderMaterial,
  UnsignedIntType,
  Vector3,
  type WebGLRenderer,
  WebGLRenderTarget,
} from "three";
import { EYE_FACES, EYE_GUARD } from "../../generated/layout.js";
import { SIGHT_GLSL } from "../../generated/shaders.js";
import type { Perceived, ShaderEye } from "../../index.js";
import { POSITION, SURFACE, structUniform } from "./uniforms.js";

const HEAD = /* glsl */ `
${SIGHT_GLSL}
uniform dg_shader_eye eye;
uniform int face;
varying vec3 from_eye;
flat varying uint triangle;

dg_shader_eye centred() {
  dg_shader_eye moved = eye;
  moved.position = vec3(0.0);
  return moved;
}
`;

const vertexShader = /* glsl */ `${HEAD}
attribute uvec2 dgSurface;
void main() {
  #include <begin_vertex>
  #include <project_vertex>
  from_eye = ${POSITION};
  triangle = ${SURFACE};
  gl_Position = dg_shader_eye_clip(centred(), face, from_eye);
  #ifdef USE_REVERSED_DEPTH_BUFFER
    gl_Position.z = eye.near_clip;
  #endif
}`;

const fragmentShader = /* glsl */ `${HEAD}
out uvec2 texel;
void main() { texel = dg_shader_eye_texel(centred(), face, from_eye, triangle); }`;

/** The shaders' DG_EYE_EMPTY. */
const EMPTY = new Uint32Array(Float32Array.of(1e30, 0, 0, 0).buffer);
const ahead = new Vector3();

export class EyeMap {
  readonly scene = new Scene();
  readonly material: ShaderMaterial;
  /** It stays tiny in a game that has no perception. */
  readonly target = new WebGLRenderTarget(1, 1, {
    format: RGIntegerFormat,
    type: UnsignedIntType,
    minFilter: NearestFilter,
    magFilter: NearestFilter,
  });
  /** Set it when the walls change. */
  stale = true;
  readonly #eye: ShaderEye;
  readonly #face = { value: 0 };
  /** The shader projects by itself; this only places the eye, and culls. */
  readonly #camera = new PerspectiveCamera();

  constructor(eye: ShaderEye) {
    this.#eye = eye;
    this.scene.matrixWorldAutoUpdate = false;
    const uniforms = { eye: structUniform(eye), face: this.#face };
    this.material = new ShaderMaterial({
      vertexShader,
      fragmentShader,
      uniforms,
      glslVersion: GLSL3,
      side: DoubleSide,
      blending: NoBlending,
    });
  }

  draw(renderer: WebGLRenderer, perceived: Perceived): void {
    const { target } = this;
    const { faceSize, nearClip, range } = this.#eye;
    const camera = this.#camera;
    if (
      !this.stale &&
      camera.position.distanceToSquared(perceived.eye) === 0 &&
      camera.far === 2 * range
    )
      return;
    this.stale = false;
    camera.position.copy(perceived.eye);
    camera.fov = 2 * Math.atan(faceSize / (faceSize - 2 * EYE_GUARD)) * MathUtils.RAD2DEG;
    camera.near = nearClip / 2;
    camera.far = 2 * range;
    camera.updateProjectionMatrix();

    target.setSize(3 * faceSize, 2 * faceSize);
    renderer.setRenderTarget(target);
    renderer.state.buffers.color.setMask(true);
    const gl = renderer.getContext() as WebGL2RenderingContext;
    gl.clearBufferuiv(gl.COLOR, 0, EMPTY);
    renderer.clearDepth();
    for (let face = 0; face < EYE_FACES; face++) {
      this.#face.value = face;
      ahead.set(0, 0, 0).setComponent(face >> 1, face & 1 ? -1 : 1);
      camera.up.set(ahead.y, ahead.z, ahead.x);
      camera.lookAt(ahead.add(camera.position));
      target.viewport.set(
        (face % 3) * faceSize,
        Math.floor(face / 3) * faceSize,
        faceSize,
        faceSize,
      );
      renderer.setRenderTarget(target);
      renderer.render(this.scene, camera);
    }
  }

  dispose(): void {
    this.target.dispose();
    this.material.dispose();
  }
}
