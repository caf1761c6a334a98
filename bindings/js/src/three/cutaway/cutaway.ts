// Draws the cutaway with a WebGLRenderer: the aperture, its caps and the sight gate.
import {
  type Color,
  type Material,
  type Mesh,
  Object3D,
  Vector3,
  Vector4,
  type WebGLRenderer,
} from "three";
import {
  type Perceived,
  type Sample,
  type Space,
  View,
  type ViewOptionsInit,
} from "../../index.js";
import { checkHas, optionsCheck } from "../../options.js";
import type { DrivenCamera } from "../camera.js";
import { isMesh } from "../meshes.js";
import { Caps } from "./caps.js";
import { EyeMap } from "./eye-map.js";
import { SHOWN } from "./materials.js";
import {
  checkEntityOptions,
  checkLidOptions,
  checkMaterials,
  checkWall,
  checkWallOptions,
  drawnIn,
  type EntityOptions,
  Gated,
  type LidOptions,
  Surface,
  standIn,
  type WallOptions,
} from "./members.js";
import { Shared } from "./uniforms.js";

/** What is being drawn. A CameraDriver is one. */
export interface CutawayView {
  readonly camera: DrivenCamera;
  readonly sample: Sample;
  readonly frame?: { readonly dt?: number | undefined };
  readonly director?: { readonly space: Space };
}

export interface CutawayOptions {
  /** The side of each of the eye map's six faces, in texels. By default 512. */
  faceSize?: number;
}

const checkOptions = optionsCheck<CutawayOptions>({ faceSize: true });

/** Seconds over which a newly known cell spreads across the view. */
const SPREAD_TIME = 0.5;

const viewport = new Vector4();

function shownOf({ id, part }: EntityOptions, perceived: Perceived | undefined): number {
  if (!perceived) return SHOWN.always;
  if (id === undefined) return SHOWN.inSight;
  for (const percept of perceived.percepts) {
    if (percept.id !== id || percept.grant !== "body") continue;
    if (part !== undefined && !((percept.parts >>> part) & 1)) break;
    return percept.source === "by-sight" ? SHOWN.inSight : SHOWN.always;
  }
  return SHOWN.never;
}

/** Add it to the scene, give it the walls, and call `update` before each render. */
export class Cutaway extends Object3D {
  readonly #shared = new Shared();
  readonly #eyeMap = new EyeMap(this.#shared.eye);
  readonly #caps = new Caps(this.#shared);
  readonly #view = new View();
  readonly #origin = new Vector3();
  readonly #viewOptions: ViewOptionsInit = { origin: this.#origin };
  readonly #surfaces = new Map<Object3D, Surface>();
  readonly #entities = new Map<Object3D, Gated>();
  readonly #listeners = new AbortController();
  readonly #renderer: WebGLRenderer;
  readonly #faceSize: number;
  #nextTriangle = 1;
  #started = false;

  /** What stands in for the unseen: the background, a known wall, the cut rock and its outline. */
  readonly colors: Readonly<Record<"veil" | "shell" | "cap" | "rim", Color>>;
  /** A colour for each `capMaterial`, and so on round. Given any, `colors.cap` follows them. */
  readonly capColors: Color[] = [];
  /** Hides even the bare shell of what is known and not seen. */
  strict = false;

  constructor(renderer: WebGLRenderer, options: CutawayOptions = {}) {
    checkHas("renderer", renderer, "isWebGLRenderer", "a WebGLRenderer");
    checkOptions(options);
    super();
    const { uniforms } = this.#shared;
    this.#renderer = renderer;
    this.#faceSize = options.faceSize ?? 512;
    this.colors = {
      veil: uniforms.dgVeil.value,
      shell: uniforms.dgShell.value,
      cap: uniforms.dgCap.value,
      rim: uniforms.dgRim.value,
    };
    uniforms.dgEyeMap.value = this.#eyeMap.target.texture;
    this.add(this.#caps.mesh);
    this.#caps.mesh.visible = false;
    // A sampler of integers needs its texture even while nothing reads it.
    const prepare = () => {
      renderer.initRenderTarget(this.#eyeMap.target);
      this.#eyeMap.stale = true;
    };
    prepare();
    renderer.domElement.addEventListener("webglcontextrestored", prepare, {
      signal: this.#listeners.signal,
    });
  }

  /** Cuts and gates the meshes of an object. Each is given copies of its geometry and materials. */
  addWalls(object: Object3D, options: WallOptions = {}): this {
    checkWallOptions(options);
    const { cell, closed = cell !== undefined } = options;
    const meshes = drawnIn(object).filter(
      (each) => each !== this.#caps.mesh && isMesh(each),
    ) as Mesh[];
    meshes.forEach(checkWall);
    meshes.forEach(checkMaterials);
    for (const mesh of meshes) {
      const surface = this.#adopt(mesh, cell);
      this.#nextTriangle += surface.makeWall(
        this.#shared,
        closed,
        options.protected ?? false,
        this.#nextTriangle,
      );
      surface.inEyeMap = standIn(mesh, this.#eyeMap.material);
      surface.inEyeMap.visible = false;
      this.#eyeMap.scene.add(surface.inEyeMap);
      if (closed) this.#count(surface);
    }
    return this;
  }

  /** Closes a cell's portals with meshes that face into the cell. They are made invisible. */
  addLids(object: Object3D, options: LidOptions = {}): this {
    checkLidOptions(options);
    const meshes = drawnIn(object).filter(isMesh) as Mesh[];
    meshes.forEach(checkWall);
    for (const mesh of meshes) {
      const surface = this.#adopt(mesh, options.cell);
      surface.makeLid();
      this.#count(surface);
    }
    return this;
  }

  /** Shows an object only as far as it is perceived. It is given copies of its materials. */
  addEntity(object: Object3D, options: EntityOptions = {}): this {
    checkEntityOptions(options);
    const drawn = drawnIn(object);
    drawn.forEach(checkMaterials);
    for (const each of drawn) {
      this.#release(each);
      this.#entities.set(each, new Gated(each, options, this.#shared));
    }
    return this;
  }

  /** Gives an object and its descendants their own geometry and materials back. */
  removeObject(object: Object3D): void {
    object.traverse((each) => this.#release(each));
  }

  #adopt(mesh: Mesh, cell: number | undefined): Surface {
    this.#release(mesh);
    const surface = new Surface(mesh, cell);
    this.#surfaces.set(mesh, surface);
    return surface;
  }

  #count(surface: Surface): void {
    surface.inCount = standIn(surface.mesh, this.#caps.countingMaterial(surface.knownShare));
    // What lies beyond the far plane counts too, and on whichever layer the camera is.
    surface.inCount.frustumCulled = false;
    surface.inCount.layers.enableAll();
    this.#caps.scene.add(surface.inCount);
  }

  #release(object: Object3D): void {
    this.#entities.get(object)?.restore();
    this.#entities.delete(object);
    const surface = this.#surfaces.get(object);
    if (!surface) return;
    surface.restore();
    surface.inEyeMap?.removeFromParent();
    surface.inCount?.removeFromParent();
    (surface.inCount?.material as Material | undefined)?.dispose();
    this.#surfaces.delete(object);
    this.#eyeMap.stale = true;
  }

  #follow({ sample, frame }: CutawayView, perceived: Perceived | undefined): void {
    const afresh = !this.#started || sample.cut !== "none" || frame?.dt === undefined;
    const spread = afresh ? 1 : (frame?.dt ?? 0) / SPREAD_TIME;
    this.#started = true;
    for (const surface of this.#surfaces.values()) {
      const { cell, knownShare } = surface;
      if (!perceived || cell === undefined) knownShare.value = 1;
      else
        knownShare.value = perceived.knownCells.includes(cell)
          ? Math.min(knownShare.value + spread, 1)
          : 0;
      if (surface.follow()) this.#eyeMap.stale = true;
    }
    for (const entity of this.#entities.values())
      entity.shown.value = shownOf(entity.options, perceived);
  }

  /**
   * Prepares the next render of this view, at the renderer's present viewport. With a perception's
   * result, the picture shows only what the character perceives.
   */
  update(view: CutawayView, perceived?: Perceived): void {
    if (perceived) checkHas("perceived", perceived, "percepts", "a Perception's result");
    const { camera, sample, director } = view;
    const shared = this.#shared;
    const caps = this.#caps;
    // A driver has no sample until it has found a safe pose.
    if (sample.viewport.height === 0) return;
    camera.getWorldPosition(this.#origin);
    this.#viewOptions.space = director?.space;
    this.#view
      .set(sample, this.#viewOptions)
      .apertureUniforms(sample.cutaway.aperture, shared.aperture);
    if (perceived) this.#view.eyeUniforms(perceived, this.#faceSize, shared.eye);
    this.#follow(view, perceived);
    const { capMaterial, previousCapMaterial, previousCapShare } = sample.cutaway.aperture;
    const cap = this.capColors[capMaterial % this.capColors.length];
    const previousCap = this.capColors[previousCapMaterial % this.capColors.length];
    if (cap && previousCap) this.colors.cap.lerpColors(cap, previousCap, previousCapShare);

    const capped = sample.cutaway.aperture.openness > 0 && caps.scene.children.length > 0;
    shared.uniforms.dgGated.value = !!perceived;
    shared.uniforms.dgStrict.value = this.strict;
    caps.uniforms.capped.value = capped;
    caps.uniforms.rockOffset.value.copy(this.#origin);
    caps.uniforms.metre.value = director?.space.unitsPerMeter ?? 1;
    caps.uniforms.farClip.value = camera.far;
    caps.mesh.visible = capped || !!perceived;
    if (caps.mesh.visible) this.#drawPasses(camera, perceived, capped);
  }

  #drawPasses(camera: DrivenCamera, perceived: Perceived | undefined, capped: boolean): void {
    const renderer = this.#renderer;
    const { autoClear } = renderer;
    const target = renderer.getRenderTarget();
    renderer.getCurrentViewport(viewport);
    renderer.autoClear = false;
    try {
      if (perceived) this.#eyeMap.draw(renderer, perceived);
      if (capped) this.#caps.count(renderer, camera, viewport);
    } finally {
      renderer.autoClear = autoClear;
      renderer.setRenderTarget(target);
    }
  }

  /** Gives every object back as it was, and leaves the scene. */
  override dispose(): void {
    for (const object of [...this.#surfaces.keys(), ...this.#entities.keys()])
      this.#release(object);
    this.#listeners.abort();
    this.#eyeMap.dispose();
    this.#caps.dispose();
    this.#view.dispose();
    this.removeFromParent();
    super.dispose();
  }
}
