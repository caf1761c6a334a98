// The images that the cut reads, and which of the game's draws go into each.
import {
  Box3,
  type Camera,
  Color,
  DataTexture,
  FloatType,
  type Material,
  MathUtils,
  Matrix4,
  Mesh,
  MeshBasicMaterial,
  NearestFilter,
  type Object3D,
  PerspectiveCamera,
  PlaneGeometry,
  type RenderTarget,
  RGBAFormat,
  RGFormat,
  type Scene,
  type Texture,
  Vector3,
  Vector4,
  WebGLRenderTarget,
} from "three";
import { EYE_FACES, EYE_GUARD, SEARCH_HEIGHT, SEARCH_WIDTH } from "../../generated/layout.js";
import type { ShaderEye } from "../../index.js";
import type { DrivenCamera } from "../camera.js";
import { isSolid, Roles } from "./roles.js";
import type { Pass } from "./twins.js";

/** What WebGLRenderer and WebGPURenderer have in common. */
export interface AnyRenderer {
  autoClear: boolean;
  readonly xr: { enabled: boolean };
  render(scene: Object3D, camera: Camera): void;
  clear(): void;
  getRenderTarget(): RenderTarget | null;
  setRenderTarget(target: unknown): void;
  getViewport(out: Vector4): Vector4;
  getPixelRatio(): number;
  getClearColor(out: Color): Color;
  getClearAlpha(): number;
  setClearColor(color: Color | number, alpha: number): void;
}

const viewport = new Vector4();
const clearColor = new Color();
const local = new Matrix4();

/** Sets some properties for as long as an action takes. */
export function having<T extends object>(object: T, changes: Partial<T>, action: () => void): void {
  const before = Object.keys(changes).map((key) => [key, object[key as keyof T]]);
  Object.assign(object, changes);
  try {
    action();
  } finally {
    Object.assign(object, Object.fromEntries(before));
  }
}

const imageOf = (format: typeof RGFormat | typeof RGBAFormat, depthBuffer: boolean) =>
  new WebGLRenderTarget(1, 1, {
    format,
    depthBuffer,
    type: FloatType,
    minFilter: NearestFilter,
    magFilter: NearestFilter,
  });

/** Only its twin draws anything, so another renderer shows nothing of it. */
const UNSEEN = { colorWrite: false, depthWrite: false, depthTest: false, allowOverride: false };

/** A rectangle that fills a view. It is no part of the scene's bounds. */
export class Screen extends Mesh<PlaneGeometry, MeshBasicMaterial> {
  readonly boundingBox = new Box3();

  constructor(
    readonly owner: Passes,
    readonly pass: Pass,
  ) {
    super(new PlaneGeometry(), Object.assign(new MeshBasicMaterial({ fog: false }), UNSEEN));
    this.frustumCulled = this.matrixAutoUpdate = this.matrixWorldAutoUpdate = false;
    this.renderOrder = Number.MIN_SAFE_INTEGER + Number(pass === "cap");
    this.layers.enableAll();
  }

  override raycast(): void {}

  /** Stands this far ahead of a camera, with room to spare for a jitter. */
  place(camera: DrivenCamera, ahead: number): this {
    const depth = MathUtils.clamp(ahead, 1.01 * camera.near, 0.99 * camera.far);
    const m = camera.projectionMatrix.elements;
    const w = m[15] - m[11] * depth;
    local.makeScale((3 * w) / m[0], (3 * w) / m[5], 1);
    local.setPosition((m[8] * depth - m[12]) / m[0], (m[9] * depth - m[13]) / m[5], -depth);
    this.matrixWorld.copy(camera.matrixWorldInverse).invert().multiply(local);
    return this;
  }

  override dispose(): void {
    this.geometry.dispose();
    this.material.dispose();
    super.dispose?.();
  }
}

/** Sees a face as dg_eye_on_face lays it out, which for every other face is a mirror image. */
class FaceCamera extends PerspectiveCamera {
  #mirrored = false;

  aim(face: number, position: Vector3): void {
    const axis = (offset: number) => new Vector3().setComponent(((face >> 1) + offset) % 3, 1);
    this.#mirrored = face % 2 === 0;
    this.position.copy(position);
    this.up.copy(axis(2));
    this.lookAt(
      axis(0)
        .multiplyScalar(this.#mirrored ? 1 : -1)
        .add(position),
    );
    this.updateProjectionMatrix();
  }

  override updateProjectionMatrix(): void {
    super.updateProjectionMatrix();
    // The base class's constructor calls this too.
    if (#mirrored in this && this.#mirrored) this.projectionMatrix.elements[0] *= -1;
    this.projectionMatrixInverse.copy(this.projectionMatrix).invert();
  }
}

export class Passes {
  readonly roles = new Roles();
  /** The arguments of passes.glsl's dg_three_view_of. */
  readonly block = Array.from({ length: 5 }, () => new Matrix4());
  /** The camera whose picture is cut or gated. Any other draws the scene as it is. */
  camera: DrivenCamera | undefined;

  readonly #map = imageOf(RGFormat, true);
  readonly #search = imageOf(RGBAFormat, false);
  readonly #edges = imageOf(RGBAFormat, false);
  readonly #starts = imageOf(RGFormat, true);
  readonly #blank = new DataTexture(new Float32Array(4), 1, 1, RGBAFormat, FloatType);
  readonly #screens = [
    [new Screen(this, "search"), this.#search],
    [new Screen(this, "edges"), this.#edges],
    [new Screen(this, "start"), this.#starts],
  ] as const;
  readonly #imageReadBy: Partial<Record<Pass, RenderTarget>> = {
    search: this.#edges,
    edges: this.#search,
    start: this.#edges,
    scene: this.#starts,
    cap: this.#starts,
  };
  readonly #face = new FaceCamera();
  #drawing: { pass: Pass; target: RenderTarget } | undefined;

  /** `fromTop` says that the renderer measures a viewport from the top of its target. */
  constructor(
    readonly renderer: AnyRenderer,
    private readonly fromTop: boolean,
  ) {
    this.#blank.needsUpdate = true;
    for (const image of [this.#search, this.#edges]) image.setSize(SEARCH_WIDTH, SEARCH_HEIGHT);
  }

  /** A pass's `map` and `image`. None may be given the texture that it draws into. */
  inputsOf(pass: Pass): [Texture, Texture] {
    return [
      pass === "map" ? this.#blank : this.#map.texture,
      this.#imageReadBy[pass]?.texture ?? this.#blank,
    ];
  }

  /** What becomes of one draw: it is a pass's, is left out, or is none of the cutaway's business. */
  sort(
    object: Object3D,
    material: Material,
    scene: Scene | null,
    camera: Camera,
  ): Pass | "skip" | "plain" {
    const role = this.roles.of(object).is;
    if (this.#drawing) {
      const { pass, target } = this.#drawing;
      // Glass and mirrors start renders of their own.
      if (this.renderer.getRenderTarget() !== target) return "skip";
      if (object instanceof Screen) return object.pass === pass ? pass : "skip";
      return role === (pass === "map" ? "wall" : "subject") && isSolid(object, material)
        ? pass
        : "skip";
    }
    const isScene = scene === this.roles.root && !scene.overrideMaterial;
    if (object instanceof Screen)
      return object.owner === this && isScene && camera === this.camera ? object.pass : "plain";
    // Even while nothing is cut, so that opening the aperture changes no shader.
    return isScene && role !== "alone" ? "scene" : "plain";
  }

  uniformOf(object: Object3D, material: Material, camera: Camera, out: Vector4): Vector4 {
    if (camera !== this.camera && camera !== this.#face) return out.set(0, 0, 0, 0);
    return this.roles.uniformOf(object, material, out);
  }

  /** Runs `drawMap` and `findStarts`, and leaves the renderer and the scene as they were. */
  offscreen(scene: Scene, draw: () => void): void {
    const { renderer } = this;
    const target = renderer.getRenderTarget();
    const alpha = renderer.getClearAlpha();
    renderer.getClearColor(clearColor);
    if (target) viewport.copy(target.viewport);
    else renderer.getViewport(viewport).multiplyScalar(renderer.getPixelRatio()).round();
    if (scene.matrixWorldAutoUpdate) scene.updateMatrixWorld();
    renderer.setClearColor(0, 0);
    try {
      having(
        scene,
        { background: null, overrideMaterial: null, matrixWorldAutoUpdate: false },
        () =>
          having(renderer, { autoClear: false }, () =>
            having(renderer.xr, { enabled: false }, draw),
          ),
      );
    } finally {
      this.#drawing = undefined;
      renderer.setRenderTarget(target);
      renderer.setClearColor(clearColor, alpha);
    }
  }

  #clear(target: RenderTarget, width: number, height: number): void {
    target.setSize(Math.max(Math.floor(width), 1), Math.max(Math.floor(height), 1));
    this.renderer.setRenderTarget(target);
    this.renderer.clear();
  }

  #draw(pass: Pass, target: RenderTarget, scene: Object3D, camera: Camera): void {
    this.#drawing = { pass, target };
    this.renderer.setRenderTarget(target);
    this.renderer.render(scene, camera);
  }

  /** The nearest wall in every direction from the eye, whose position is measured from `origin`. */
  drawMap(scene: Scene, camera: Camera, eye: ShaderEye, origin: Vector3, range: number): void {
    const size = eye.faceSize;
    const position = origin.clone().add(eye.position);
    const face = this.#face;
    face.layers.mask = camera.layers.mask;
    face.fov = 2 * Math.atan(size / (size - 2 * EYE_GUARD)) * MathUtils.RAD2DEG;
    face.near = eye.nearClip / 2;
    face.far = Math.max(range, eye.nearClip);
    this.#clear(this.#map, 3 * size, 2 * size);
    for (let i = 0; i < EYE_FACES; i++) {
      const row = Math.floor(i / 3);
      this.#map.viewport.set((i % 3) * size, (this.fromTop ? 1 - row : row) * size, size, size);
      face.aim(i, position);
      this.#draw("map", this.#map, scene, face);
    }
  }

  findStarts(scene: Scene, camera: DrivenCamera, subjectIsWhole: boolean): void {
    this.#clear(this.#starts, viewport.width, viewport.height);
    for (const [screen, image] of this.#screens)
      this.#draw(screen.pass, image, screen.place(camera, 10 * camera.near), camera);
    if (subjectIsWhole) this.#draw("subject", this.#starts, scene, camera);
  }

  dispose(): void {
    for (const each of [this.#map, this.#blank, ...this.#screens.flat()]) each.dispose();
  }
}
