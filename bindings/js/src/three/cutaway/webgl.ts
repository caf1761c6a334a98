// Puts the cutaway into WebGLRenderer's shaders, by wrapping the `main` of each.
import {
  type Camera,
  GLSL3,
  type IUniform,
  type Material,
  Matrix4,
  type Object3D,
  SRGBColorSpace,
  Vector4,
  type WebGLProgramParametersWithUniforms,
  type WebGLRenderer,
} from "three";
import glsl from "../../generated/glsl.js";
import { checkHas } from "../../options.js";
import { checkRevision } from "../revision.js";
import { originalOf } from "../stand-in.js";
import { type Backend, CutawayBase, type CutawayOptions } from "./cutaway.js";
import { having, Passes } from "./passes.js";
import { intercept, isInView, type Pass, Twins } from "./twins.js";

const MAIN = /void\s+main\s*\(\s*(void\s*)?\)/g;
/** A ShaderMaterial in GLSL 3 names its own output. */
const OUTPUT = /^[^/\n]*\bout\s+(?:\w+p\s+)?vec4\s+(\w+)\s*;/m;

// Under multisampling a pixel's centre may lie off its triangle. A position taken there is inside
// the next wall or beyond an edge; hence `centroid`. Slopes need the plain one.
const VARYINGS = /* glsl */ `
centroid varying highp vec3 dgSeen;
varying highp vec3 dgSmooth;
flat varying highp float dgInstance;`;

const VERTEX = /* glsl */ `${VARYINGS}
uniform mat4 dgUnproject;
void main() {
  dgMaterial();
  dgSeen = dgSmooth = (dgUnproject * gl_Position).xyz;
  dgInstance = float(gl_InstanceID);
  #if defined(USE_BATCHING) && !defined(DG_CUSTOM)
    dgInstance = getIndirectIndex(gl_DrawID);
  #endif
}`;

function fragmentOf(pass: Pass, output: string, isCutOut: boolean): string {
  const inView = /* glsl */ `dgMaterial();
    if (result.a < 0.0) discard;
    vec3 color = linearToOutputTexel(vec4(result.rgb, 1.0)).rgb;
    if (result.a > 0.0) ${output} = result.a < 1.0 ? mix(${output}, vec4(color, 1.0), result.a) : vec4(color, 1.0);`;
  return /* glsl */ `
precision highp float;
precision highp int;
${glsl.library}
${glsl.entries[pass]}
${VARYINGS}
uniform mat4 dgBlock[5];
uniform highp sampler2D dgMap, dgImage;
uniform vec4 dgRole, dgViewport;
void main() {
  vec4 result = dg_pass_${pass}(dgBlock[0], dgBlock[1], dgBlock[2], dgBlock[3], dgBlock[4], dgMap,
    dgImage, dgSeen, cross(normalize(dFdx(dgSmooth)), normalize(dFdy(dgSmooth))),
    (gl_FragCoord.xy - dgViewport.xy) / dgViewport.zw, dgRole + vec4(dgInstance, 0.0, 0.0, 0.0));
  ${isInView(pass) ? inView : `${isCutOut ? "dgMaterial();" : ""} ${output} = result;`}
}`;
}

/** Gives a RawShaderMaterial the little of three.js's preamble that the wrapping builds on. */
function addPreamble(shader: WebGLProgramParametersWithUniforms): void {
  const upgrade = "#define attribute in\n#define texture2D texture\n#define textureCube texture\n";
  const isOld = shader.glslVersion !== GLSL3;
  const output = "out highp vec4 dgColor;\n#define gl_FragColor dgColor\n";
  const gamma = shader.outputColorSpace === SRGBColorSpace ? "0.4545" : "1.0";
  const toOutput = `#define linearToOutputTexel(color) pow(color, vec4(${gamma}))\n`;
  shader.vertexShader = `#define varying out\n${isOld ? upgrade : ""}${shader.vertexShader}`;
  shader.fragmentShader = `#define varying in\n${isOld ? upgrade + output : ""}${toOutput}${shader.fragmentShader}`;
  shader.glslVersion = GLSL3;
}

type Uniforms = Record<string, IUniform>;

const role = new Vector4();
const viewport = new Vector4();
/** The renderer uploads uniforms when a material's id is not the last one. Its own are from -1 up. */
let lastId = -2;

class WebGLBackend implements Backend {
  readonly passes: Passes;
  readonly #uniforms;
  readonly #shared = new WeakMap<Material, Uniforms>();
  readonly #twins = new Twins((source, pass) => {
    let compiles = 0;
    return {
      id: 0,
      customProgramCacheKey: () => `dollygrip ${pass} ${source.customProgramCacheKey()}`,
      onBeforeCompile: (shader: WebGLProgramParametersWithUniforms) =>
        this.#patch(shader, source, pass, compiles++ === 0),
    };
  });
  #last: Material | undefined;
  #detach: (() => void) | undefined;

  constructor(private readonly renderer: WebGLRenderer) {
    checkHas("renderer", renderer, "isWebGLRenderer", "a WebGLRenderer");
    checkRevision(170, "the cutaway");
    this.passes = new Passes(renderer, false);
    const [map, image] = this.passes.inputsOf("scene");
    this.#uniforms = {
      dgBlock: { value: this.passes.block },
      dgMap: { value: map },
      dgImage: { value: image },
      dgRole: { value: new Vector4() },
      dgViewport: { value: new Vector4() },
      dgUnproject: { value: new Matrix4() },
    };
  }

  /**
   * A game's onBeforeCompile may keep only the uniforms that it was last given, so a material and
   * its twins all use those. A new twin must not reset the values that the game has set.
   */
  #share(source: Material, latest: Uniforms, isNew: boolean): Uniforms {
    const compiled = this.renderer.properties.get(source) as { uniforms?: Uniforms };
    const shared = this.#shared.get(source) ?? compiled.uniforms ?? {};
    this.#shared.set(source, shared);
    for (const [name, uniform] of Object.entries(latest)) {
      const last = shared[name];
      if (last && isNew) uniform.value = last.value;
    }
    return Object.assign(shared, latest);
  }

  #patch(
    shader: WebGLProgramParametersWithUniforms,
    source: Material,
    pass: Pass,
    isNew: boolean,
  ): void {
    const isCustom = "isShaderMaterial" in source;
    source.onBeforeCompile(shader, this.renderer);
    // A ShaderMaterial's uniforms are the game's own object, which must not gain ours.
    const uniforms = isCustom
      ? Object.create(shader.uniforms)
      : this.#share(originalOf(source), shader.uniforms, isNew);
    shader.uniforms = Object.assign(uniforms, this.#uniforms);
    if ("isRawShaderMaterial" in source) addPreamble(shader);
    const { vertexShader, fragmentShader } = shader;
    const output =
      (shader.glslVersion === GLSL3 && OUTPUT.exec(fragmentShader)?.[1]) || "gl_FragColor";
    const isCutOut = shader.alphaTest || fragmentShader.includes("discard");
    const wrapped = (code: string) => code.replace(MAIN, "void dgMaterial()");
    shader.vertexShader = `${wrapped(vertexShader)}\n${isCustom ? "#define DG_CUSTOM" : ""}${VERTEX}`;
    shader.fragmentShader = wrapped(fragmentShader) + fragmentOf(pass, output, isCutOut);
  }

  #prepare(pass: Pass, object: Object3D, source: Material, camera: Camera): Material {
    const twin = this.#twins.of(source, pass);
    const { dgMap, dgImage, dgRole, dgViewport, dgUnproject } = this.#uniforms;
    this.passes.uniformOf(object, source, camera, role);
    this.renderer.getCurrentViewport(viewport);
    if (twin !== this.#last || !role.equals(dgRole.value) || !viewport.equals(dgViewport.value)) {
      Reflect.set(twin, "id", lastId--);
      this.#last = twin;
      [dgMap.value, dgImage.value] = this.passes.inputsOf(pass);
      dgRole.value.copy(role);
      dgViewport.value.copy(viewport);
    }
    dgUnproject.value = camera.projectionMatrixInverse;
    return twin;
  }

  attach(): void {
    this.#detach ??= intercept<Parameters<WebGLRenderer["renderBufferDirect"]>>(
      this.renderer,
      "renderBufferDirect",
      (draw, camera, scene, geometry, material, object, group) => {
        const pass = this.passes.sort(object, material, scene, camera);
        if (pass === "skip") return;
        const drawn = pass === "plain" ? material : this.#prepare(pass, object, material, camera);
        draw(camera, scene, geometry, drawn, object, group);
      },
    );
  }

  quietly(draw: () => void): void {
    having(this.renderer.shadowMap, { autoUpdate: false, needsUpdate: false }, draw);
  }

  dispose(): void {
    this.#detach?.();
    this.#twins.dispose();
  }
}

/** The cutaway under a WebGLRenderer. `dollygrip/three/webgpu` has the other renderer's. */
export class Cutaway extends CutawayBase {
  constructor(renderer: WebGLRenderer, options: CutawayOptions = {}) {
    super(new WebGLBackend(renderer), options);
  }
}
