// The cutaway's part that is the same under both of three.js's renderers.
import { Color, Object3D, type Scene, Vector3 } from "three";
import { newShaderCut } from "../../generated/codecs.js";
import { DollygripError, type Perceived, type Sample, View } from "../../index.js";
import { checkHas, optionsCheck } from "../../options.js";
import { cameraAxes, type DrivenCamera } from "../camera.js";
import { checkObject3D } from "../meshes.js";
import { type Passes, Screen } from "./passes.js";
import {
  checkEntityOptions,
  checkLidOptions,
  checkWallOptions,
  type EntityOptions,
  type LidOptions,
  type Role,
  type WallOptions,
} from "./roles.js";

/** What is being drawn. A CameraDriver is one. */
export interface CutawayView {
  readonly camera: DrivenCamera;
  readonly sample: Sample;
  /** The subject, unless the cutaway has been given another. */
  readonly target?: Object3D | undefined;
  readonly frame?: { readonly dt?: number | undefined };
}

export interface CutawayOptions {
  /** The side of each of the eye map's six faces, in texels: 160, or 512 while walls are gated. */
  faceSize?: number;
}

/** How one kind of renderer is made to draw with the cutaway's shaders. */
export interface Backend {
  readonly passes: Passes;
  /** Starts to intercept the renderer's draws, if it has not yet. */
  attach(): void;
  /** Holds back what this renderer would add to an offscreen pass. */
  quietly(draw: () => void): void;
  dispose(): void;
}

const checkOptions = optionsCheck<CutawayOptions>({ faceSize: true });

/** A wall that is shown only where it is seen needs a finer map than a cut or an entity does. */
const FACE_SIZE = 160;
const FACE_SIZE_FOR_WALLS = 512;
/**
 * The eye is moved off the level's grid by this share of its near clip, about 4 mm. SwiftShader
 * loses a triangle that has a corner level with the eye, which would open a hole in the map.
 */
const NUDGE = 0.19;
/** Seconds over which a newly known cell spreads across the view. */
const SPREAD_TIME = 0.5;
/** Seconds. Caps keep up with a camera that moves while the game is paused. */
const LEAST_STEP = 1 / 240;

const numbersOf = (value: number | object): number[] =>
  typeof value === "number" ? [value] : Object.values(value).flatMap(numbersOf);

/** Add it to the scene, and call `update` before each render. Whatever is not marked is level. */
export class CutawayBase extends Object3D {
  /** What stands in for the unseen: the background, a known wall, the cut rock and its outline. */
  readonly colors: Readonly<Record<"veil" | "shell" | "cap" | "rim", Color>> = {
    veil: new Color(0x05060a),
    shell: new Color(0x5d6370),
    cap: new Color(0x857061),
    rim: new Color(0xffb85c),
  };
  /** A colour for each `capMaterial`, and so on round. Given any, `colors.cap` follows them. */
  readonly capColors: Color[] = [];
  /** Shows walls only where the character sees them, and the veil elsewhere. */
  strict = false;
  /** What is never cut or hidden. By default, the driver's target. */
  subject: Object3D | undefined;

  readonly #backend: Backend;
  readonly #faceSize: number | undefined;
  readonly #cap: Screen;
  readonly #veil: Screen;
  readonly #view = new View();
  readonly #cut = newShaderCut();
  readonly #origin = new Vector3();
  #up: Vector3 | undefined;
  #hasCut = false;
  /** The camera of the last update, if its aperture was open. */
  #openFor: DrivenCamera | undefined;

  protected constructor(backend: Backend, options: CutawayOptions) {
    checkOptions(options);
    super();
    this.#backend = backend;
    this.#faceSize = options.faceSize;
    this.#cap = new Screen(backend.passes, "cap");
    this.#veil = new Screen(backend.passes, "veil");
    this.#cap.visible = this.#veil.visible = false;
    this.add(this.#veil, this.#cap);
  }

  #mark(object: Object3D, role: Role): this {
    checkObject3D(object);
    this.#unmark(object);
    this.#backend.passes.roles.marks.set(object, role);
    return this;
  }

  #unmark(object: Object3D): void {
    const { marks } = this.#backend.passes.roles;
    const role = marks.get(object);
    if (role?.is === "lid") object.visible = role.wasVisible;
    marks.delete(object);
  }

  /** Gives part of the level a cell, or protects it. */
  addWalls(object: Object3D, options: WallOptions = {}): this {
    checkWallOptions(options);
    return this.#mark(object, { ...options, is: "wall" });
  }

  /** Makes the meshes that close a cell's portals invisible. The cut does not need them. */
  addLids(object: Object3D, options: LidOptions = {}): this {
    checkLidOptions(options);
    this.removeObject(object);
    this.#mark(object, { is: "lid", wasVisible: object.visible });
    object.visible = false;
    return this;
  }

  /** Shows an object only as far as the character sees or perceives it. It is never cut. */
  addEntity(object: Object3D, options: EntityOptions = {}): this {
    checkEntityOptions(options);
    return this.#mark(object, { ...options, is: "entity" });
  }

  /** Draws an object as if there were no cutaway, as a sky dome or a marker needs. */
  leaveAlone(object: Object3D): this {
    return this.#mark(object, { is: "alone" });
  }

  /** Forgets what was said of an object and its descendants. */
  removeObject(object: Object3D): void {
    checkObject3D(object);
    object.traverse((each) => this.#unmark(each));
  }

  #scene(): Scene {
    let root: Object3D = this;
    while (root.parent) root = root.parent;
    if ("isScene" in root) return root as Scene;
    throw new DollygripError("argument", "add the cutaway to a Scene before updating it");
  }

  /** Fills the uniforms, as passes.glsl's dg_three_view_of reads them. */
  #pack({ camera, sample }: CutawayView): void {
    const { capMaterial, previousCapMaterial, previousCapShare, openness } =
      sample.cutaway.aperture;
    const { veil, shell, cap, rim } = this.colors;
    const to = this.capColors[capMaterial % this.capColors.length];
    const from = this.capColors[previousCapMaterial % this.capColors.length];
    if (to && from) cap.lerpColors(to, from, previousCapShare);
    this.#up ??= new Vector3(0, 1, 0).applyQuaternion(cameraAxes(sample.space));
    const turn = camera.matrixWorldInverse.clone().invert().elements;
    [turn[3], turn[7], turn[11]] = this.#up.toArray();
    const numbers = [
      numbersOf(this.#cut).slice(0, 48),
      turn,
      [...veil, sample.space.unitsPerMeter],
      [...shell, Number("isOrthographicCamera" in camera)],
      [...cap, Number(openness > 0)],
      [...rim, Number(this.strict)],
    ].flat();
    for (const [i, matrix] of this.#backend.passes.block.entries())
      matrix.fromArray(numbers, 16 * i);
  }

  /**
   * Prepares the next render of this view, at the renderer's present viewport. With a perception's
   * result, the picture shows only what the character perceives.
   */
  update(view: CutawayView, perceived?: Perceived): void {
    if (perceived) checkHas("perceived", perceived, "percepts", "a Perception's result");
    const { camera, sample, frame } = view;
    const scene = this.#scene();
    // A driver has no sample until it has found a safe pose.
    if (sample.viewport.height === 0) return;
    const { passes } = this.#backend;
    const { roles } = passes;
    const { aperture, receipt } = sample.cutaway;
    const afresh = !roles.root || sample.cut !== "none" || frame?.dt === undefined;
    const spread = afresh ? 1 : (frame?.dt ?? 0) / SPREAD_TIME;
    roles.root = scene;
    roles.subject = this.subject ?? view.target;
    roles.follow(perceived, !!perceived || receipt.rung !== "none", this.strict, spread);
    this.#backend.attach();

    // The passes run once while it is still shut, so that it opens with their shaders compiled.
    const cuts = aperture.openness > 0 || (!this.#hasCut && receipt.rung !== "none");
    this.#hasCut ||= cuts;
    const continues = !afresh && this.#openFor === camera;
    this.#openFor = aperture.openness > 0 ? camera : undefined;
    const isGated = roles.gatesWalls || roles.gatesEntities;
    this.#cap.visible = cuts;
    this.#veil.visible = roles.gatesWalls;
    passes.camera = cuts || isGated ? camera : undefined;
    if (!passes.camera) return;

    const origin = camera.getWorldPosition(this.#origin);
    const faceSize = this.#faceSize ?? (roles.gatesWalls ? FACE_SIZE_FOR_WALLS : FACE_SIZE);
    this.#view.set(sample, { origin });
    const { eye, reach } = this.#view.cutUniforms(sample, perceived, faceSize, this.#cut);
    for (const axis of ["x", "y", "z"] as const) eye.position[axis] += NUDGE * eye.nearClip;
    this.#cut.frames = continues ? 60 * Math.max(frame?.dt ?? 0, LEAST_STEP) : 0;
    this.#pack(view);
    // Just behind the subject, a cap hides what is left alone or sensed beyond it.
    const behind = new Vector3()
      .copy(aperture.hull)
      .addScaledVector(aperture.farNormal, aperture.hullRadius);
    this.#cap.place(camera, -behind.applyMatrix4(camera.matrixWorldInverse).z);
    this.#veil.place(camera, 10 * camera.near);
    this.#backend.quietly(() =>
      passes.offscreen(scene, () => {
        passes.drawMap(scene, camera, eye, origin, isGated ? eye.range : reach || eye.range);
        if (cuts) passes.findStarts(scene, camera, !!roles.subject && sample.subjectFade === 0);
      }),
    );
  }

  /** Its own meshes are kept from whatever walks the scene, such as an ObjectWorld. */
  override traverse(callback: (object: Object3D) => unknown): void {
    callback(this);
  }

  /** A cutaway belongs to one scene and one renderer, so a copy of the scene gets an empty object. */
  override clone(): this {
    return new Object3D().copy(this, false) as this;
  }

  /** Gives the renderer back as it was, and leaves the scene. */
  override dispose(): void {
    const { passes } = this.#backend;
    if (this.parent) this.removeObject(passes.roles.root ?? this.parent);
    passes.camera = passes.roles.root = undefined;
    for (const each of [this.#backend, passes, this.#cap, this.#veil, this.#view]) each.dispose();
    this.removeFromParent();
    super.dispose?.();
  }
}
