// The whole loop for one three.js camera: input, controls, targets, world and director.
import { type Object3D, Quaternion, Vector3 } from "three";
import type { Aim } from "../aim.js";
import type { Flight, Picture, Strategy, Viewer } from "../controls.js";
import { Director } from "../director.js";
import { DollygripError } from "../error.js";
import {
  type DirectorConfigInit,
  type FrameInit,
  type PoseInit,
  type RigDef,
  type RigDefInit,
  type Sample,
  SampleEvent,
  type TargetInit,
  type Token,
  type TransitionInit,
  type ViewportInit,
} from "../generated/types.js";
import { checkInputOptions, Input, type InputOptions, inputOptionsOf } from "../input/input.js";
import type { InputSource, InputState } from "../input/state.js";
import { preset, type Rig } from "../rig.js";
import type { Scene } from "../scene.js";
import { applySample, cameraAxes, checkCamera, type DrivenCamera, suits } from "./camera.js";
import { Fade, type FadeChoice } from "./fade.js";
import type { Choices, RigChange } from "./settings.js";
import { NEUTRAL, Steering } from "./steering.js";
import { type ObjectTarget, Targets } from "./targets.js";
import { checkWorld, ObjectWorld } from "./world.js";

export interface DriverOptions extends InputOptions {
  /** A preset's name, a definition, or changes to the default, which is "third-person". */
  rig?: Rig | RigDefInit;
  /** What the rig follows. A character's origin is at its feet. */
  target?: Object3D;
  /** The walls: an ObjectWorld, or any other scene. */
  world?: Scene;
  /** The canvas. It gives the viewport and, unless `input` is given, the input. */
  element?: HTMLElement;
  /** Another source of input, or false for none. */
  input?: InputSource | false;
  /** The drawn rectangle, where it is not the whole element. */
  viewport?: ViewportInit;
  config?: DirectorConfigInit;
  /** Whether the character fades when the camera is close, or which of its objects do. */
  fade?: FadeChoice;
}

/** The height of the viewport when only the camera's aspect is known. */
const NOMINAL_HEIGHT = 1080;
/** A character is often made of many meshes, each of which is a body to pass through. */
const CONFIG = { maxIgnoredBodies: 256, maxDt: 0.25 };
/** Photo mode beats every other shot, and its blends run in a pause. */
const PHOTO_PRIORITY = 2 ** 31 - 1;
const PHOTO_BLEND: TransitionInit = { duration: 0.3, clock: "unscaled" };

const aspectOf = (camera: DrivenCamera): number =>
  "aspect" in camera ? camera.aspect : (camera.right - camera.left) / (camera.top - camera.bottom);

/** A preset's name says nothing of the player's settings. */
function changeOf(rig: Rig | RigDefInit, whole: RigDef): RigChange {
  if (typeof rig === "string") return {};
  return Object.keys(whole).every((key) => key in rig) ? "definition" : rig;
}

/** Drives a camera. Call `update` once a frame, after the game has moved and before it draws. */
export class CameraDriver {
  readonly director: Director;
  /** What each update gives the director. Write to it for rails, perception and the like. */
  readonly frame: FrameInit;
  /** Where the player's keys or stick point in the world: level, and at most 1 long. */
  readonly movement = new Vector3();
  /** The Input that was bound to `element`, if one was. */
  readonly input: Input | undefined;
  /** The camera to draw with: of those given, the one that suits the live lens. */
  camera: DrivenCamera;
  viewport: ViewportInit | undefined;
  fade: FadeChoice;
  /** Why the last update left the camera where it was, if it found no safe pose. */
  failure: DollygripError | undefined;

  readonly #cameras: readonly DrivenCamera[];
  readonly #axes: Quaternion;
  readonly #steering: Steering;
  readonly #targets = new Targets();
  readonly #fade = new Fade();
  readonly #up: Vector3;
  readonly #source: InputSource | undefined;
  readonly #element: HTMLElement | undefined;
  readonly #listeners = new AbortController();
  readonly #whole = { width: 0, height: 0 };
  readonly #untiled = { x: 0, y: 0, width: 0, height: 0 };
  readonly #maxDt: number;
  #rig: RigDef;
  #lastTime = Number.NaN;
  #steered = false;
  #paused = false;
  #photoRig: number | undefined;
  #photoToken: Token | undefined;

  /** Give a perspective and an orthographic camera together for rigs of both kinds. */
  constructor(camera: DrivenCamera | readonly DrivenCamera[], options: DriverOptions = {}) {
    checkInputOptions(options, [
      "rig",
      "target",
      "world",
      "element",
      "input",
      "viewport",
      "config",
      "fade",
    ]);
    checkWorld(options.world);
    const { element, input, rig = "third-person", fade = true } = options;
    if (typeof fade !== "boolean" && typeof fade !== "function") {
      throw new DollygripError("argument", "fade must be true, false or a function", "fade");
    }
    this.fade = fade;
    this.#cameras = [camera].flat();
    this.camera = this.#cameras[0] as DrivenCamera;
    for (const each of [this.camera, ...this.#cameras]) checkCamera(each);
    if (options.target) this.addTarget(options.target);
    this.#rig = typeof rig === "string" ? preset(rig) : preset("third-person", rig);
    this.#axes = cameraAxes(this.#rig.space);
    this.#up = new Vector3(0, 1, 0).applyQuaternion(this.#axes);
    this.#maxDt = options.config?.maxDt ?? CONFIG.maxDt;
    this.director = new Director(this.#rig, { ...CONFIG, ...options.config });
    this.frame = {
      dt: 0,
      // Added at the first pause, it would change the frame's shape, and reading it would box it.
      unscaledDt: undefined,
      viewport: this.#whole,
      scene: options.world,
      targets: this.#targets.list,
      cut: false,
      resumed: false,
    };
    this.viewport = options.viewport;
    this.#steering = new Steering(this.#rig, this.frame);
    this.#activate(0);
    this.#steering.takeSettings(this.#rig, changeOf(rig, this.#rig));

    this.#element = element;
    this.input =
      element && input === undefined ? new Input(element, inputOptionsOf(options)) : undefined;
    // Tells the input what this rig needs, for the events that come before the first frame.
    this.input?.poll(0, this.#steering.needsCursor, this.#steering.pageScrolls);
    this.#source = input || this.input;
    const page = element?.ownerDocument ?? globalThis.document;
    page?.addEventListener("visibilitychange", () => this.resume(), {
      signal: this.#listeners.signal,
    });
  }

  get sample(): Sample {
    return this.director.sample;
  }

  /** A copy of the live rig, as of its activation or `setRig`. */
  get rig(): Readonly<RigDef> {
    return this.#rig;
  }

  /** The live rig's lens and the present viewport, for fitting even before the first update. */
  get picture(): Picture {
    return { lens: this.#rig.lens, viewport: { ...this.#measure() } };
  }

  /** The object whose id is 0, which a rig follows unless its shot names another. */
  get target(): Object3D | undefined {
    return this.#targets.objectOf(0);
  }

  get world(): Scene | undefined {
    return this.frame.scene;
  }

  set world(world: Scene | undefined) {
    this.frame.scene = world;
  }

  /** While true, the game's clock stands still, and only a rig on the unscaled one is steered. */
  get paused(): boolean {
    return this.#paused;
  }

  set paused(paused: boolean) {
    if (this.#paused && !paused) this.frame.unscaledDt = undefined;
    this.#paused = paused;
  }

  get inPhotoMode(): boolean {
    return this.#photoToken !== undefined;
  }

  get aim(): Aim {
    return this.#steering.aim;
  }

  /** These three exist once a rig of their recipe has been live. */
  get flight(): Flight | undefined {
    return this.frame.flight;
  }

  get strategy(): Strategy | undefined {
    return this.frame.strategy;
  }

  get viewer(): Viewer | undefined {
    return this.frame.viewer;
  }

  /** @internal The player's settings, for a driver that replaces this one. */
  saveChoices(): Choices {
    return this.#steering.saveChoices();
  }

  /** @internal */
  restoreChoices(choices: Choices): void {
    this.#steering.restoreChoices(choices, this.#rig);
  }

  /** Without an `id` it takes the lowest that is free. A rig follows id 0. */
  addTarget(object: Object3D, init?: TargetInit): ObjectTarget {
    return this.#targets.add(object, init);
  }

  removeTarget(object: Object3D): void {
    this.#targets.remove(object);
  }

  /** Replaces all or part of the first rig. The player's settings stay, unless a part names them. */
  setRig(rig: Rig | RigDefInit, transition?: TransitionInit): void {
    const changes = typeof rig === "string" ? preset(rig, { space: this.director.space }) : rig;
    this.director.editRig(0, changes, transition);
    if (this.sample.rig === 0) this.#activate(0);
    if (changes.aim || changes.flight || changes.strategy || changes.viewer) {
      const whole = this.director.getRig(0);
      this.#steering.takeSettings(whole, changeOf(rig, whole));
    }
  }

  /** Flies on from the last sample, over any other shot. In photo mode already, it does nothing. */
  enterPhotoMode(rig: Rig | RigDefInit = "photo", transition = PHOTO_BLEND): void {
    if (this.#photoToken) return;
    const { director, sample } = this;
    const { space } = director;
    const photo =
      typeof rig === "string" ? preset(rig, { space }) : preset("photo", { space, ...rig });
    if (photo.recipe !== "flight") {
      const message = 'rig must be a flight, or changes to the preset "photo"';
      throw new DollygripError("argument", message, "rig");
    }
    if (sample.viewport.height === 0) {
      throw new DollygripError("argument", "photo mode needs an update to take over from");
    }
    if (this.#photoRig === undefined) this.#photoRig = director.addRig(photo);
    else director.editRig(this.#photoRig, photo);
    director.setNextTransition(transition);
    const follow = this.#targets.list[0]?.id;
    const request = { rig: this.#photoRig, roles: { follow }, priority: PHOTO_PRIORITY };
    this.#photoToken = director.acquire(request);
    this.#steering.beginPhoto(photo, sample);
  }

  /** Goes back to the game's shot, with its controls as they were left. */
  leavePhotoMode(transition = PHOTO_BLEND): void {
    if (!this.#photoToken) return;
    this.director.setNextTransition(transition);
    this.#endPhoto(this.#photoToken);
  }

  #endPhoto(token: Token): void {
    this.#photoToken = undefined;
    this.#steering.endPhoto();
    try {
      this.director.release(token);
    } catch (error) {
      // The game has revoked it already, as by replacing the world.
      if (!(error instanceof DollygripError) || error.status !== "stale") throw error;
    }
  }

  #activate(id: number): void {
    this.#rig = this.director.getRig(id);
    if (id === this.#photoRig) return;
    const rotation = this.camera.getWorldQuaternion(new Quaternion());
    const pose: PoseInit = {
      position: this.camera.getWorldPosition(new Vector3()),
      rotation: rotation.multiply(this.#axes.clone().invert()),
    };
    this.#steering.activate(this.#rig, pose, this.#targets.list[0]?.position);
  }

  /** Has the next update ignore the time that has passed. A hidden tab does this by itself. */
  resume(): void {
    this.frame.resumed = true;
  }

  /**
   * Applies the input, and sets `movement`. `update` does it, unless the game has done so first in
   * order to move on this frame's input. Without `dt`, the seconds are taken from the clock.
   * Returns the seconds that the game should step: 0 in a pause or after a hidden tab, and at most
   * `maxDt`.
   */
  steer(dt?: number): number {
    const elapsed = dt ?? this.#elapsed();
    if (!(elapsed >= 0 && elapsed < Infinity)) {
      throw new DollygripError("argument", `dt is ${dt}; it must be seconds, from 0 up`, "dt");
    }
    const most = this.frame.resumed ? 0 : this.#maxDt;
    // biome-ignore lint/complexity/useMathMinMax: Math.min would box a new number in each frame.
    const step = elapsed > most ? most : elapsed;
    const steering = this.#steering;
    const state = this.#source?.poll(step, steering.needsCursor, steering.pageScrolls) ?? NEUTRAL;
    steering.heading.copy(this.movement);
    const paused = this.#paused;
    if (!paused || this.#photoToken || this.#rig.clock === "unscaled") {
      steering.apply(state, step, this.sample);
    }
    this.#move(steering.steersAim && !paused ? state : NEUTRAL);
    this.frame.dt = paused ? 0 : elapsed;
    if (paused) this.frame.unscaledDt = elapsed;
    this.#steered = true;
    return paused ? 0 : step;
  }

  #elapsed(): number {
    const last = this.#lastTime;
    this.#lastTime = performance.now();
    return (this.#lastTime - last) / 1000 || 0;
  }

  #move({ move }: InputState): void {
    this.movement.set(0, 0, 0);
    if (move.x === 0 && move.y === 0) return;
    if (!this.director.cutsAway) {
      this.aim.movement(move, this.movement);
    } else {
      const { inputForward, inputRight } = this.sample.cutaway;
      // The cutaway may have slid the view away from the aim.
      this.movement.addScaledVector(inputRight, move.x).addScaledVector(inputForward, move.y);
      this.movement.clampLength(0, 1);
    }
  }

  /** The whole picture. Under `setViewOffset`, what is drawn is only a tile of it. */
  #measure(): ViewportInit {
    const drawn = this.viewport ?? this.#measureElement();
    const { view } = this.camera;
    if (!view?.enabled) return drawn;
    const whole = this.#untiled;
    const scale = (drawn.height ?? 0) / view.height;
    whole.x = (drawn.x ?? 0) - scale * view.offsetX;
    whole.y = (drawn.y ?? 0) - scale * view.offsetY;
    whole.width = scale * view.fullWidth;
    whole.height = scale * view.fullHeight;
    return whole;
  }

  #measureElement(): ViewportInit {
    const whole = this.#whole;
    const width = this.#element?.clientWidth;
    const height = this.#element?.clientHeight;
    if (width && height) {
      whole.width = width;
      whole.height = height;
    } else if (!this.#element || !whole.height) {
      whole.width = NOMINAL_HEIGHT * aspectOf(this.#cameras[0] as DrivenCamera);
      whole.height = NOMINAL_HEIGHT;
    }
    return whole;
  }

  /** Advances by `dt` seconds, or by the clock, and moves the camera. */
  update(dt?: number): Sample {
    const { frame, sample } = this;
    if (!this.#steered) this.steer(dt);
    this.#steered = false;
    if (frame.scene instanceof ObjectWorld) frame.scene.update();
    this.#targets.read(frame.scene);
    frame.viewport = this.#measure();
    try {
      this.director.update(frame);
      this.failure = undefined;
    } catch (error) {
      // A subject that is walled in is a moment of play, which must not end the game's loop.
      if (!(error instanceof DollygripError) || error.status !== "no-valid-pose") throw error;
      this.failure = error;
      return sample;
    } finally {
      frame.resumed = frame.cut = false;
    }
    // Photo mode also ends when the director drops its shot.
    if (this.#photoToken && sample.rig !== this.#photoRig) this.#endPhoto(this.#photoToken);
    const { aim, steersAim } = this.#steering;
    // Taking advice also checks the aim, which steering it has just done.
    if (!steersAim || this.director.hasAdviceFor(aim)) aim.takeAdvice(sample.aimAdvice);
    if (sample.events & SampleEvent.activated || sample.cut === "edit") this.#activate(sample.rig);
    if (!suits(this.camera, sample)) this.#changeCamera();
    applySample(this.camera, sample, this.#axes);
    const fades = this.fade && sample.subjectFade > 0;
    const subject = fades ? this.#targets.under(sample.followed, this.#up) : undefined;
    this.#fade.update(subject, sample, this.camera, this.fade);
    return sample;
  }

  #changeCamera(): void {
    this.camera = this.#cameras.find((camera) => suits(camera, this.sample)) ?? this.camera;
  }

  /** Frees the director and the controls, and undoes the input and any fade. The world is the game's. */
  dispose(): void {
    this.#listeners.abort();
    this.input?.dispose();
    this.#fade.dispose();
    this.#steering.dispose();
    this.director.dispose();
  }
}
