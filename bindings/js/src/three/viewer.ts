// Orbit controls for a model, whose calls are spelled as those of camera-controls are.
import {
  Box3,
  EventDispatcher,
  MathUtils,
  Matrix4,
  type Object3D,
  type PerspectiveCamera,
  type Quaternion,
  Sphere,
  Vector3,
} from "three";
import type { Viewer } from "../controls.js";
import type { RigDefInit, SpaceInit, VantageInit, ViewerSettings } from "../generated/types.js";
import type { InputOptions } from "../input/input.js";
import { noKeys } from "../input/keys.js";
import { checkHas, inField, optionsCheck } from "../options.js";
import { preset } from "../rig.js";
import type { Scene } from "../scene.js";
import { checkObject, merged, refuse } from "../values.js";
import { cameraAxes, checkCamera, type DrivenCamera } from "./camera.js";
import { CameraDriver } from "./driver.js";
import { eyeOf, lensOf, vantageFrom, vantageOf } from "./vantages.js";
import { ViewerBoom } from "./viewer-boom.js";

export interface ViewerOptions extends Pick<InputOptions, "keys" | "gamepad"> {
  /** Changes to the preset "viewer", such as `{ viewer: { distanceMax: 20 } }`. */
  rig?: RigDefInit;
  /** The model's surfaces, for the cursor to hold and the eye to keep out of. */
  world?: Scene;
  /** Walls that may not come between the target and the eye. Leave the model out of them. */
  colliders?: Scene;
  /** Updates by itself, only while something moves. Draw at each "change". */
  onDemand?: boolean;
}

export interface ViewerEvents {
  /** The view is about to move, so `update` is needed until it rests. */
  start: object;
  /** An update has changed the camera. */
  change: object;
  rest: object;
}

type ZoomLimits = Pick<ViewerSettings, "distanceMin" | "distanceMax">;

const checkOptions = optionsCheck<ViewerOptions>({
  rig: true,
  world: true,
  colliders: true,
  onDemand: true,
  keys: true,
  gamepad: true,
});

const Z_UP: SpaceInit = { right: "x", up: "z", forward: "y", unitsPerMeter: 1 };
/** Seconds for a transition to cover half its way. */
const TRANSITION_HALF_LIFE = 0.15;
/** The most seconds in the first step after a rest, however long that was. */
const WAKING_STEP = 1 / 60;
/** The widest limits of zoom that the core gives a tiny or a huge model, in its radii. */
const CLOSEST_RADII = 0.4;
const FURTHEST_RADII = 100;
/** A far plane that a fit has to move goes this many times as deep as the model, to zoom out in. */
const FAR_ROOM = 10;

const boxOf = (shape: Box3 | Object3D): Box3 =>
  "isObject3D" in Object(shape) ? new Box3().setFromObject(shape as Object3D) : (shape as Box3);

/** Each call that moves the view jumps, unless given `true`. Its promise resolves at rest. */
export class ViewerControls extends EventDispatcher<ViewerEvents> {
  /** For the rig, the world and the input. */
  readonly driver: CameraDriver;
  readonly #viewer: Viewer;
  readonly #axes: Quaternion;
  readonly #boom: ViewerBoom | undefined;
  readonly #onDemand: boolean;
  readonly #resizes: ResizeObserver | undefined;
  /** The camera as the last update left it. */
  readonly #pose = new Matrix4().multiplyScalar(0);
  readonly #projection = new Matrix4();
  readonly #lens = { fov: 0, near: 0, far: 0 };
  /** The rig's limits of zoom, and those that let the camera start where it was. */
  readonly #limits: { rig: ZoomLimits; widened: ZoomLimits };
  #saved: VantageInit;
  readonly #waiting: (() => void)[] = [];
  #state: "resting" | "waking" | "moving" | "disposed" = "resting";
  #lastTime = 0;
  #request: number | undefined;

  constructor(camera: DrivenCamera, element?: HTMLElement, options: ViewerOptions = {}) {
    super();
    checkCamera(camera);
    checkOptions(options);
    const {
      rig: changes = {},
      world,
      colliders,
      onDemand = false,
      keys,
      gamepad = false,
    } = options;
    inField("rig", () => checkObject(changes));
    if (colliders) checkHas("colliders", colliders, "sweep", "a world, such as an ObjectWorld");
    const space = camera.up.z === 1 ? Z_UP : undefined;
    const base = preset("viewer", { space, ...changes });
    this.#axes = cameraAxes(base.space);
    const placed = vantageOf(camera, this.#axes, base.viewer.distance);
    const { lens, distance } = lensOf(camera, placed.distance, changes.lens?.fovY);
    const start = { ...placed, distance };
    const { distanceMin, distanceMax } = base.viewer;
    const viewer = {
      distanceMin: Math.min(distanceMin, Math.fround(start.distance)),
      distanceMax: Math.max(distanceMax, Math.fround(start.distance)),
    };
    this.#limits = { rig: base.viewer, widened: viewer };
    const rig = merged({ ...base, lens, viewer }, changes);
    this.driver = new CameraDriver(camera, {
      rig: preset("viewer", rig),
      world,
      element,
      gamepad,
      keys: merged(noKeys(), keys),
    });
    this.#viewer = this.driver.viewer as Viewer;
    this.#viewer.flyTo(start);
    this.#saved = start;
    // An orthographic view has no eye to bring forward.
    if (colliders && "fov" in camera) this.#boom = new ViewerBoom(colliders, this.#axes);
    this.#noteLens();
    this.#onDemand = onDemand;
    if (this.driver.input) this.driver.input.onInput = () => this.wake();
    if (element && globalThis.ResizeObserver) {
      this.#resizes = new ResizeObserver(() => this.wake());
      this.#resizes.observe(element);
    }
    if (onDemand) this.wake();
    this.addEventListener("rest", () => this.#resolve());
    // Setting one of another library's properties then throws.
    Object.preventExtensions(this);
  }

  /** The limits, speeds and smoothing, which may be written. */
  get settings(): ViewerSettings {
    return this.#viewer.settings;
  }

  /** Whether the user's input counts. */
  get enabled(): boolean {
    return this.driver.input?.enabled ?? false;
  }

  set enabled(enabled: boolean) {
    if (this.driver.input) this.driver.input.enabled = enabled;
  }

  /** True from "start" until "rest". */
  get active(): boolean {
    return this.#state === "waking" || this.#state === "moving";
  }

  /** Where the eye is heading or, with `atEnd` false, where it is. */
  getPosition(out = new Vector3(), atEnd = true): Vector3 {
    if (!atEnd) return this.driver.camera.getWorldPosition(out);
    return out.copy(eyeOf(this.#viewer.goal, this.#axes));
  }

  getTarget(out = new Vector3(), atEnd = true): Vector3 {
    return out.copy((atEnd ? this.#viewer.goal : this.#viewer.view).focus);
  }

  setLookAt(
    x: number,
    y: number,
    z: number,
    targetX: number,
    targetY: number,
    targetZ: number,
    transition = false,
  ): Promise<void> {
    const target = new Vector3(targetX, targetY, targetZ);
    return this.flyTo(vantageFrom(new Vector3(x, y, z), target, this.#axes), transition);
  }

  setPosition(x: number, y: number, z: number, transition = false): Promise<void> {
    return this.setLookAt(x, y, z, ...this.getTarget().toArray(), transition);
  }

  setTarget(x: number, y: number, z: number, transition = false): Promise<void> {
    return this.setLookAt(...this.getPosition().toArray(), x, y, z, transition);
  }

  /** Moves the target, and the eye along with it. */
  moveTo(x: number, y: number, z: number, transition = false): Promise<void> {
    return this.flyTo({ focus: { x, y, z } }, transition);
  }

  /** The polar angle is 0 from straight above. */
  rotateTo(azimuth: number, polar: number, transition = false): Promise<void> {
    return this.flyTo({ yaw: azimuth, pitch: polar - Math.PI / 2 }, transition);
  }

  dollyTo(distance: number, transition = false): Promise<void> {
    return this.flyTo({ distance }, transition);
  }

  /** What `to` leaves out stays as it is. */
  flyTo(to: VantageInit, transition = false): Promise<void> {
    return this.#go(transition, (halfLife) => this.#viewer.flyTo(to, halfLife));
  }

  /** Fills the picture with a box or an object, from the present angles. */
  fitToBox(shape: Box3 | Object3D, transition = false): Promise<void> {
    const box = boxOf(shape);
    checkHas("shape", box, "isBox3", "a Box3 or an Object3D");
    inField("shape", () => box.isEmpty() && refuse(shape, "more than an empty box"));
    return this.#fit(box, transition, (halfLife) =>
      this.#viewer.fitBox(box.min, box.max, this.driver.picture, halfLife),
    );
  }

  /** The same for a sphere, which holds the object from every angle. */
  fitToSphere(shape: Sphere | Object3D, transition = false): Promise<void> {
    const isObject = "isObject3D" in Object(shape);
    const ball = isObject
      ? boxOf(shape as Object3D).getBoundingSphere(new Sphere())
      : (shape as Sphere);
    checkHas("shape", ball, "radius", "a Sphere or an Object3D");
    inField("shape", () => ball.isEmpty() && refuse(shape, "more than an empty sphere"));
    return this.#fit(ball, transition, (halfLife) =>
      this.#viewer.fitSphere(ball.center, ball.radius, this.driver.picture, halfLife),
    );
  }

  #fit(shape: Box3 | Sphere, transition: boolean, fit: (halfLife: number) => void): Promise<void> {
    const { radius } = "radius" in shape ? shape : shape.getBoundingSphere(new Sphere());
    return this.#go(transition, (halfLife) => {
      this.#restoreLimits(radius);
      fit(halfLife);
      // The core moves the clip planes itself for a tiny or a huge model.
      this.#step(0);
      this.#clipAround(shape, radius);
    });
  }

  /** Moves a clip plane that would cut the fitted shape. The far one allows for any later turn. */
  #clipAround(shape: Box3 | Sphere, radius: number): void {
    const { driver } = this;
    const { camera } = driver;
    const { goal } = this.#viewer;
    // An orthographic eye stands back by two radii.
    const depth = goal.distance + ("fov" in camera ? 0 : 2 * radius);
    const { x, y, z } = this.getPosition().sub(goal.focus).normalize();
    const back = new Vector3(Math.abs(x), Math.abs(y), Math.abs(z));
    const front = depth - ("radius" in shape ? radius : shape.getSize(new Vector3()).dot(back) / 2);
    if (camera.far < depth + radius)
      driver.setRig({ lens: { farClip: FAR_ROOM * (depth + radius) } });
    // Under a limit of zoom, the eye may be too close for any near plane.
    if (camera.near > front && front > 1e-3) driver.setRig({ lens: { nearClip: front / 2 } });
  }

  /** Only the preset's limits follow a model, so one that was widened for the start goes back. */
  #restoreLimits(radius: number): void {
    const { settings } = this;
    const { rig, widened } = this.#limits;
    const { distanceMin: min, distanceMax: max } = settings;
    if (min === widened.distanceMin && min > CLOSEST_RADII * radius && rig.distanceMin <= max)
      settings.distanceMin = rig.distanceMin;
    if (max === widened.distanceMax && max < FURTHEST_RADII * radius && rig.distanceMax >= min)
      settings.distanceMax = rig.distanceMax;
  }

  /** Remembers the view for `reset`, which at first goes back to the start. */
  saveState(): void {
    this.#saved = this.#viewer.toJSON().goal;
  }

  reset(transition = false): Promise<void> {
    return this.flyTo(this.#saved, transition);
  }

  #go(transition: boolean, start: (halfLife: number) => void): Promise<void> {
    inField(
      "transition",
      () => typeof transition === "boolean" || refuse(transition, "true or false"),
    );
    // Input from before this call must not end the flight.
    this.#step(0);
    start(transition ? TRANSITION_HALF_LIFE : 0);
    if (this.#boom && !transition) this.#boom.share = 1;
    this.#step(0);
    this.wake();
    return transition ? new Promise((resolve) => this.#waiting.push(resolve)) : Promise.resolve();
  }

  /** Asks for updates, as after a change to the settings, the camera's lens or the world. */
  wake(): void {
    if (this.#state === "resting") {
      this.#state = "waking";
      this.dispatchEvent({ type: "start" });
    }
    if (!this.#onDemand || !this.active) return;
    this.#request ??= requestAnimationFrame(() => {
      this.#request = undefined;
      this.update();
    });
  }

  #noteLens(): void {
    const { camera } = this.driver;
    const lens = this.#lens;
    lens.fov = "fov" in camera ? camera.fov : 0;
    lens.near = camera.near;
    lens.far = camera.far;
  }

  /** The page may set the camera's `fov`, `near` and `far`, which the rig then takes over. */
  #step(dt: number): void {
    const { driver } = this;
    const { camera } = driver;
    const { fov, near, far } = this.#lens;
    if ("fov" in camera && camera.fov !== fov)
      driver.setRig({ lens: { fovY: MathUtils.degToRad(camera.fov) } });
    if (camera.near !== near || camera.far !== far)
      driver.setRig({ lens: { nearClip: camera.near, farClip: camera.far } });
    if (this.#boom) this.#stepWithin(this.#boom, dt);
    else driver.update(dt);
    this.#noteLens();
  }

  /** The control keeps its whole distance, to go back to when the wall has passed. */
  #stepWithin(boom: ViewerBoom, dt: number): void {
    const { driver } = this;
    const { goal, view } = this.#viewer;
    const step = driver.steer(dt);
    const state = driver.input?.state;
    // A zoom or a pan goes on from what the user sees.
    if (state?.zoom || state?.secondary) {
      goal.distance *= boom.share;
      view.distance *= boom.share;
      boom.share = 1;
    }
    boom.update(view, driver.camera as PerspectiveCamera, step);
    const { distance } = view;
    view.distance *= boom.share;
    try {
      driver.update();
    } finally {
      view.distance = distance;
    }
  }

  /** Advances by `dt` seconds, or by the clock. Returns whether the picture needs drawing again. */
  update(dt?: number): boolean {
    const now = performance.now();
    const elapsed = dt ?? (now - this.#lastTime) / 1000;
    this.#lastTime = now;
    this.#step(this.#state === "moving" ? elapsed : Math.min(elapsed, WAKING_STEP));
    if (this.#state === "waking") this.#state = "moving";
    const { matrixWorld, projectionMatrix } = this.driver.camera;
    const changed = !matrixWorld.equals(this.#pose) || !projectionMatrix.equals(this.#projection);
    this.#pose.copy(matrixWorld);
    this.#projection.copy(projectionMatrix);
    if (changed || this.#isBusy()) this.wake();
    else if (this.active) this.#rest();
    if (changed) this.dispatchEvent({ type: "change" });
    return changed;
  }

  /** Whether more is to come, although the camera may not have moved in this update. */
  #isBusy(): boolean {
    const { goal, view } = this.#viewer;
    const state = this.driver.input?.state;
    const isHeld = state && (state.primary || state.secondary || state.move.lengthSq() > 0);
    const [from, to] = [view.focus, goal.focus];
    const hasTurned = view.yaw === goal.yaw && view.pitch === goal.pitch;
    const hasMoved = from.x === to.x && from.y === to.y && from.z === to.z;
    return isHeld || !hasTurned || !hasMoved || view.distance !== goal.distance;
  }

  #rest(): void {
    this.#state = "resting";
    this.dispatchEvent({ type: "rest" });
  }

  #resolve(): void {
    for (const resolve of this.#waiting.splice(0)) resolve();
  }

  /** Unbinds the input, and resolves any promise that is waiting. */
  dispose(): void {
    this.#state = "disposed";
    if (this.#request !== undefined) cancelAnimationFrame(this.#request);
    this.#resizes?.disconnect();
    this.driver.dispose();
    this.#resolve();
  }
}
