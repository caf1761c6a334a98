// Finds the pixels whose rays leave the aperture in rock, and covers them.
import {
  BufferGeometry,
  type Camera,
  CustomBlending,
  DoubleSide,
  type IUniform,
  Matrix4,
  Mesh,
  NearestFilter,
  OneFactor,
  Scene,
  ShaderMaterial,
  Vector3,
  type Vector4,
  type WebGLRenderer,
  WebGLRenderTarget,
} from "three";
import { FRAGMENT_COMMON, POSITION, type Shared } from "./uniforms.js";

// The count is blended into a texture, front faces in red and back faces in green. Unlike a
// stencil it asks nothing of the game's target, and the rim can read its neighbours.
const COUNT_VERTEX = /* glsl */ `
varying vec4 point, clip;
void main() {
  #include <begin_vertex>
  #include <project_vertex>
  point = vec4(${POSITION}, mvPosition.z);
  clip = gl_Position;
  gl_Position.z = 0.5 * gl_Position.w;
}`;

const COUNT_FRAGMENT = /* glsl */ `${FRAGMENT_COMMON}
varying vec4 point, clip;
uniform float knownShare;
void main() {
  if (point.w > 0.0 || !dgIsKnown(clip, knownShare)) discard;
  if (dg_shader_cut_distance(dgAperture, point.xyz) < 0.0) discard;
  gl_FragColor = vec4(gl_FrontFacing, !gl_FrontFacing, 0.0, 0.0) / 255.0;
}`;

const CAP_VERTEX = /* glsl */ `
varying vec2 screen;
void main() {
  screen = vec2(gl_VertexID == 1, gl_VertexID == 2) * 4.0 - 1.0;
  gl_Position = vec4(screen, 0.5, 1.0);
}`;

const CAP_FRAGMENT = /* glsl */ `${FRAGMENT_COMMON}
varying vec2 screen;
uniform sampler2D count;
uniform bool capped;
uniform mat4 lens;
uniform vec3 rockOffset;
uniform float metre, farClip;

bool isRock(vec2 offset) {
  vec2 faces = textureLod(count, 0.5 + 0.5 * screen + offset / vec2(textureSize(count, 0)), 0.0).rg;
  return faces.r <= faces.g;
}

float depthOf(vec3 seen) {
  vec4 clip = lens * vec4(seen, 1.0);
  float depth = clip.z / max(clip.w, 1e-6);
  #ifdef USE_LOGARITHMIC_DEPTH_BUFFER
    if (!isOrthographic) return log2(1.0 + clip.w) / log2(1.0 + farClip);
  #endif
  #ifdef USE_REVERSED_DEPTH_BUFFER
    return depth;
  #else
    return 0.5 + 0.5 * depth;
  #endif
}

// Beds of rock that are fixed in the world. No light reaches them, so they are lit from the camera.
vec3 rock(vec3 point, vec3 direction) {
  vec3 at = (point + rockOffset) / metre, normal = dg_shader_cut_normal(dgAperture, point);
  float bed = 4.0 * at.y + 0.5 * sin(1.3 * at.x + sin(0.7 * at.z)) + 0.4 * sin(1.7 * at.z);
  float tone = fract(0.618 * floor(bed)), seam = smoothstep(0.0, 0.08, fract(bed));
  float light = 0.4 + 0.4 * max(-dot(normal, direction), 0.0) + 0.15 * normal.y;
  return dgCap * (0.65 + 0.6 * tone) * (0.6 + 0.4 * seam) * light;
}

void main() {
  vec3 color = dgVeil;
  #ifdef USE_REVERSED_DEPTH_BUFFER
    gl_FragDepth = 0.0;
  #else
    gl_FragDepth = 1.0;
  #endif
  if (capped && isRock(vec2(0.0))) {
    vec2 across = (screen + lens[2].xy - lens[3].xy) / vec2(lens[0][0], lens[1][1]);
    mat3 turn = mat3(viewMatrix);
    vec3 origin = vec3(isOrthographic ? across : vec2(0.0), 0.0) * turn;
    vec3 direction = normalize(vec3(isOrthographic ? vec2(0.0) : across, -1.0)) * turn;
    vec3 point = origin + direction * dg_shader_cut_exit(dgAperture, origin, direction);
    vec2 reach = vec2(2.0, 0.0);
    bool inner = isRock(reach) && isRock(-reach) && isRock(reach.yx) && isRock(-reach.yx);
    color = inner ? rock(point, direction) : dgRim;
    gl_FragDepth = clamp(depthOf(turn * point), 0.0, 1.0);
  } else if (!dgGated) {
    discard;
  }
  gl_FragColor = linearToOutputTexel(vec4(color, 1.0));
}`;

const NO_FACES = new Float32Array(4);

export class Caps {
  /** The closed walls and the lids. */
  readonly scene = new Scene();
  /** One triangle over the whole view, which draws the caps and the veil. */
  readonly mesh: Mesh<BufferGeometry, ShaderMaterial>;
  readonly #target = new WebGLRenderTarget(1, 1, {
    minFilter: NearestFilter,
    magFilter: NearestFilter,
    depthBuffer: false,
  });
  readonly #shared: Shared;
  readonly uniforms = {
    count: { value: this.#target.texture },
    capped: { value: false },
    lens: { value: new Matrix4() },
    rockOffset: { value: new Vector3() },
    metre: { value: 1 },
    farClip: { value: 1 },
  };

  constructor(shared: Shared) {
    this.#shared = shared;
    this.scene.matrixWorldAutoUpdate = false;
    const uniforms = { ...shared.uniforms, ...this.uniforms };
    const material = new ShaderMaterial({
      vertexShader: CAP_VERTEX,
      fragmentShader: CAP_FRAGMENT,
      uniforms,
      side: DoubleSide,
    });
    this.mesh = new Mesh(new BufferGeometry(), material);
    this.mesh.geometry.setDrawRange(0, 3);
    this.mesh.frustumCulled = false;
    this.mesh.renderOrder = Number.MIN_SAFE_INTEGER;
    this.mesh.onBeforeRender = (_renderer, _scene, camera) =>
      this.uniforms.lens.value.copy(camera.projectionMatrix);
  }

  countingMaterial(knownShare: IUniform): ShaderMaterial {
    return new ShaderMaterial({
      vertexShader: COUNT_VERTEX,
      fragmentShader: COUNT_FRAGMENT,
      uniforms: { ...this.#shared.uniforms, knownShare },
      side: DoubleSide,
      depthTest: false,
      blending: CustomBlending,
      blendSrc: OneFactor,
      blendDst: OneFactor,
    });
  }

  count(renderer: WebGLRenderer, camera: Camera, viewport: Vector4): void {
    this.#target.setSize(Math.max(viewport.width, 1), Math.max(viewport.height, 1));
    renderer.setRenderTarget(this.#target);
    renderer.state.buffers.color.setMask(true);
    const gl = renderer.getContext() as WebGL2RenderingContext;
    gl.clearBufferfv(gl.COLOR, 0, NO_FACES);
    renderer.render(this.scene, camera);
  }

  dispose(): void {
    this.#target.dispose();
    this.mesh.geometry.dispose();
    this.mesh.material.dispose();
  }
}
