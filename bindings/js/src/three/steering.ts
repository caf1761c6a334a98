// Gives a frame's input to whichever control the live rig reads.
import { Vector2, Vector3 } from "three";
import {
  Aim,
  Flight,
  type FlightInput,
  type FrameInit,
  type PoseInit,
  type RigDef,
  type Sample,
  Strategy,
  type StrategyInput,
  type Vec2,
  type Vec3,
  Viewer,
  type ViewerInput,
} from "../index.js";
import type { InputState } from "./input-state.js";

const isZero = (v: Vec2 | undefined) => v?.x === 0 && v.y === 0;

/** Seconds for which a notch holds a flight's zoom, at which a held D-pad holds it throughout. */
const NOTCH_SECONDS = 1 / 6;
/** The lens stops this soon after the wheel, however fast that was spun. */
const MOST_ZOOM_SECONDS = 0.5;

/** The aim, and the other controls once a rig has needed them. They are kept in the frame. */
export class Steering {
  readonly aim: Aim;
  /** Where the aim recentres to. */
  readonly heading = new Vector3();
  readonly #frame: FrameInit;
  #recipe: RigDef["recipe"] | undefined;
  #collides = false;
  /** Photo mode has a flight of its own, so that every other control is found as it was left. */
  #photo: { flight: Flight; collides: boolean; parked: Flight | undefined } | undefined;
  #photos = 0;
  /** How much longer the wheel holds the zoom. Negative widens. */
  #zoomSeconds = 0;

  // Reused, so that steering makes no garbage.
  readonly #aimInput = {
    mouse: new Vector2(),
    stick: new Vector2(),
    zoom: 0,
    heading: this.heading,
  };
  readonly #flightInput: FlightInput = {};
  readonly #strategyInput: StrategyInput = {};
  readonly #viewerInput: ViewerInput = {};
  readonly #cursor: NonNullable<ViewerInput["cursor"]> = {};
  readonly #turn = new Vector2();

  constructor(rig: RigDef, frame: FrameInit) {
    this.aim = frame.aim = new Aim(rig.aim, rig.space);
    this.#frame = frame;
  }

  get needsCursor(): boolean {
    return !this.#photo && (this.#recipe === "strategy" || this.#recipe === "viewer");
  }

  get steersAim(): boolean {
    return !this.#photo && !this.needsCursor && this.#recipe !== "flight";
  }

  /** The flight that is not photo mode's. */
  get #flight(): Flight | undefined {
    return this.#photo ? this.#photo.parked : this.#frame.flight;
  }

  /** Steers this rig from now on. A flight starts at `pose`, and all three go by `focus`. */
  activate(rig: RigDef, pose: PoseInit, focus: Vec3 | undefined): void {
    const frame = this.#frame;
    this.#collides = rig.collision.enabled;
    if (rig.recipe === this.#recipe) return;
    this.#recipe = rig.recipe;
    if (rig.recipe === "flight") {
      const flight = this.#flight ?? new Flight(rig.flight, rig.space);
      if (this.#photo) this.#photo.parked = flight;
      else frame.flight = flight;
      flight.setPose(pose);
      if (focus) flight.anchor = focus;
      this.#zoomSeconds = 0;
    } else if (rig.recipe === "strategy") {
      frame.strategy ??= new Strategy(rig.strategy, rig.space);
      frame.strategy.flyTo({ focus });
    } else if (rig.recipe === "viewer") {
      frame.viewer ??= new Viewer(rig.viewer, rig.space);
      frame.viewer.flyTo({ focus });
    }
  }

  /** Gives the input to a flight that takes over from `sample`, until `endPhoto`. */
  beginPhoto(rig: RigDef, sample: Sample): void {
    const parked = this.#frame.flight;
    const flight = new Flight(rig.flight, rig.space);
    // A rig that is blending out must see that this is another flight, and keep its pose.
    flight.discontinuity = Math.max(this.#photos, parked?.discontinuity ?? 0);
    flight.takeOver(sample);
    this.#photos = flight.discontinuity;
    this.#photo = { flight, collides: rig.collision.enabled, parked };
    this.#frame.flight = flight;
    this.#zoomSeconds = 0;
  }

  endPhoto(): void {
    if (!this.#photo) return;
    this.#frame.flight = this.#photo.parked;
    this.#photo.flight.dispose();
    this.#photo = undefined;
    this.#zoomSeconds = 0;
  }

  /** Replaces the settings of the rig's control with those that the rig suggests. */
  takeSettings(rig: RigDef): void {
    const { strategy, viewer } = this.#frame;
    const flight = this.#flight;
    this.aim.settings = rig.aim;
    // As the game's own range, it would cut short the zoom of a rig that is blending out.
    this.aim.rigLimits = { zoomMin: rig.aim.zoomMin, zoomMax: rig.aim.zoomMax };
    if (flight && rig.recipe === "flight") flight.settings = rig.flight;
    if (strategy && rig.recipe === "strategy") strategy.settings = rig.strategy;
    if (viewer && rig.recipe === "viewer") viewer.settings = rig.viewer;
  }

  apply(state: InputState, dt: number, sample: Sample): void {
    if (this.#photo || this.#recipe === "flight") this.#fly(state, dt);
    else if (this.#recipe === "strategy") this.#survey(state, dt, sample);
    else if (this.#recipe === "viewer") this.#inspect(state, dt, sample);
    else this.#look(state, dt);
  }

  #look(state: InputState, dt: number): void {
    const input = this.#aimInput;
    input.mouse = state.mouse;
    input.stick = state.stick;
    input.zoom = state.zoom;
    const { mouse, stick, zoom, heading } = input;
    const idle = isZero(mouse) && isZero(stick) && zoom === 0 && heading.lengthSq() === 0;
    this.aim.apply(idle ? undefined : input, dt);
  }

  #fly(state: InputState, dt: number): void {
    const { flight, scene } = this.#frame;
    if (!flight) return;
    const input = this.#flightInput;
    const hasZoom = flight.settings.zoomIn > 0 || flight.settings.zoomOut > 0;
    input.move = state.move;
    input.rise = state.rise;
    input.mouse = state.mouse;
    input.stick = state.stick;
    input.roll = state.turn;
    input.boost = state.boost;
    input.speedSteps = hasZoom ? 0 : state.zoom;
    input.zoom = 0;
    if (hasZoom) this.#holdZoom(state, dt);
    input.scene = (this.#photo?.collides ?? this.#collides) ? scene : undefined;
    flight.apply(input, dt);
  }

  /** The wheel comes in notches, and a flight's zoom is held like a stick. */
  #holdZoom(state: InputState, dt: number): void {
    const asked = this.#zoomSeconds + state.zoom * NOTCH_SECONDS;
    const seconds = Math.max(-MOST_ZOOM_SECONDS, Math.min(asked, MOST_ZOOM_SECONDS));
    const spent = Math.max(-dt, Math.min(seconds, dt));
    this.#zoomSeconds = seconds - spent;
    if (dt > 0) this.#flightInput.zoom = spent / dt;
  }

  /** What a strategy view and a viewer have in common. */
  #point(input: StrategyInput | ViewerInput, state: InputState, sample: Sample): void {
    this.#cursor.pixel = state.cursor;
    this.#cursor.viewport = sample.viewport;
    this.#cursor.lens = sample.lens;
    input.cursor = state.hasCursor ? this.#cursor : undefined;
    input.pan = state.move;
    input.zoom = state.zoom;
    input.mouse = state.mouse;
    input.scene = this.#frame.scene;
  }

  #survey(state: InputState, dt: number, sample: Sample): void {
    const input = this.#strategyInput;
    this.#point(input, state, sample);
    const deadZone = this.aim.settings.stickDeadZone;
    input.turn = state.turn || (Math.abs(state.stick.x) > deadZone ? state.stick.x : 0);
    input.drag = state.primary;
    input.dragTurn = state.secondary;
    this.#frame.strategy?.apply(input, dt);
  }

  #inspect(state: InputState, dt: number, sample: Sample): void {
    const input = this.#viewerInput;
    this.#point(input, state, sample);
    const steered = state.stick.length() > this.aim.settings.stickDeadZone;
    input.turn = steered ? state.stick : this.#turn.set(state.turn, 0);
    input.drag = state.secondary;
    input.dragTurn = state.primary;
    this.#frame.viewer?.apply(input, dt);
  }

  dispose(): void {
    this.endPhoto();
    const { flight, strategy, viewer } = this.#frame;
    for (const control of [this.aim, flight, strategy, viewer]) control?.dispose();
  }
}
