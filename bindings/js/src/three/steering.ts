// Gives a frame's input to whichever control the live rig reads.
import { Vector2, Vector3 } from "three";
import { Aim } from "../aim.js";
import type { Flight, Strategy, Viewer } from "../controls.js";
import type {
  AimInput,
  FlightInput,
  FrameInit,
  PoseInit,
  Recipe,
  RigDef,
  Sample,
  StrategyInput,
  Vec2,
  Vec3,
  ViewerInput,
} from "../generated/types.js";
import { InputState } from "../input/state.js";
import { controlClass } from "../optional.js";
import { type Choices, PlayerSettings, type RigChange } from "./settings.js";

export const NEUTRAL = new InputState();
/** The shots of a cutscene, under which looking would turn the aim unseen. */
const SCRIPTED: readonly (Recipe | undefined)[] = ["fixed", "rail", "sequence", "dialogue"];

const isZero = (v: Vec2 | undefined) => v?.x === 0 && v.y === 0;
const hasDragged = ({ mouse, cursor, pressedAt }: InputState) =>
  !isZero(mouse) || cursor.x !== pressedAt.x || cursor.y !== pressedAt.y;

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
  readonly #settings = new PlayerSettings();
  #recipe: Recipe | undefined;
  #collides = false;
  /** Photo mode has a flight of its own, so that every other control is found as it was left. */
  #photo: { flight: Flight; collides: boolean; parked: Flight | undefined } | undefined;
  #photos = 0;
  /** How much longer the wheel holds the zoom. Negative widens. */
  #zoomSeconds = 0;
  /** A button is down but has not moved, so it may be a click, which must not end a flight. */
  #mayBeClick = false;

  // Reused, so that steering makes no garbage.
  readonly #aimInput: AimInput = { heading: this.heading };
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

  get pageScrolls(): boolean {
    return !this.#photo && this.#recipe === "viewer";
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
      const flight = this.#flight ?? new (controlClass("flight"))(rig.flight, rig.space);
      if (this.#photo) this.#photo.parked = flight;
      else frame.flight = flight;
      this.#settings.lendAim(this.aim, flight, rig);
      flight.setPose(pose);
      if (focus) flight.anchor = focus;
      this.#zoomSeconds = 0;
    } else if (rig.recipe === "strategy") {
      frame.strategy ??= this.#noted(
        "strategy",
        new (controlClass("strategy"))(rig.strategy, rig.space),
        rig,
      );
      frame.strategy.flyTo({ focus });
    } else if (rig.recipe === "viewer") {
      frame.viewer ??= this.#noted(
        "viewer",
        new (controlClass("viewer"))(rig.viewer, rig.space),
        rig,
      );
      frame.viewer.flyTo({ focus });
    }
  }

  #noted<New extends Strategy | Viewer>(
    name: "strategy" | "viewer",
    control: New,
    rig: RigDef,
  ): New {
    this.#settings.apply(name, control, rig, {});
    return control;
  }

  /** Gives the input to a flight that takes over from `sample`, until `endPhoto`. */
  beginPhoto(rig: RigDef, sample: Sample): void {
    const parked = this.#frame.flight;
    const flight = new (controlClass("flight"))(rig.flight, rig.space);
    // A rig that is blending out must see that this is another flight, and keep its pose.
    flight.discontinuity = Math.max(this.#photos, parked?.discontinuity ?? 0);
    this.#settings.lendAim(this.aim, flight, rig);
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

  /** Gives the aim, and the rig's own control, the rig's settings under the player's. */
  takeSettings(rig: RigDef, change: RigChange): void {
    const { strategy, viewer } = this.#frame;
    const flight = this.#flight;
    const settings = this.#settings;
    settings.apply("aim", this.aim, rig, change);
    // As the game's own range, it would cut short the zoom of a rig that is blending out.
    this.aim.rigLimits = { zoomMin: rig.aim.zoomMin, zoomMax: rig.aim.zoomMax };
    if (flight && rig.recipe === "flight") {
      settings.apply("flight", flight, rig, change);
      settings.lendAim(this.aim, flight, rig);
    }
    if (strategy && rig.recipe === "strategy") settings.apply("strategy", strategy, rig, change);
    if (viewer && rig.recipe === "viewer") settings.apply("viewer", viewer, rig, change);
  }

  saveChoices(): Choices {
    const { strategy, viewer } = this.#frame;
    return this.#settings.save({ aim: this.aim, flight: this.#flight, strategy, viewer });
  }

  restoreChoices(choices: Choices, rig: RigDef): void {
    this.#settings.restore(choices);
    this.takeSettings(rig, {});
  }

  apply(state: InputState, dt: number, sample: Sample): void {
    if (this.#photo || this.#recipe === "flight") this.#fly(state, dt);
    else if (this.#recipe === "strategy") this.#survey(state, dt, sample);
    else if (this.#recipe === "viewer") this.#inspect(state, dt, sample);
    else this.#look(SCRIPTED.includes(this.#recipe) ? NEUTRAL : state, dt);
  }

  #look(state: InputState, dt: number): void {
    const input = this.#aimInput;
    input.mouse = state.mouse;
    input.stick = state.stick;
    input.zoom = state.zoom;
    const { mouse, stick, zoom } = state;
    const idle = isZero(mouse) && isZero(stick) && zoom === 0 && this.heading.lengthSq() === 0;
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

  /** What a strategy view and a viewer have in common. `drag` and `dragTurn` are already set. */
  #point(
    control: Strategy | Viewer | undefined,
    input: StrategyInput | ViewerInput,
    state: InputState,
    sample: Sample,
  ): void {
    const cursor = this.#cursor;
    const { scene } = this.#frame;
    cursor.viewport = sample.viewport;
    cursor.lens = sample.lens;
    this.#mayBeClick = (this.#mayBeClick || state.pressed) && (state.primary || state.secondary);
    if (this.#mayBeClick && hasDragged(state)) {
      // Lets go of any earlier drag, and takes hold where the button went down.
      this.#mayBeClick = false;
      cursor.pixel = state.pressedAt;
      control?.apply(undefined, 0);
      control?.apply({ cursor, scene, drag: input.drag, dragTurn: input.dragTurn }, 0);
    }
    if (this.#mayBeClick) input.drag = input.dragTurn = false;
    cursor.pixel = state.cursor;
    input.cursor = state.hasCursor ? cursor : undefined;
    input.pan = state.move;
    input.zoom = state.zoom;
    input.mouse = state.mouse;
    input.scene = scene;
  }

  #survey(state: InputState, dt: number, sample: Sample): void {
    const { strategy } = this.#frame;
    const input = this.#strategyInput;
    const deadZone = this.aim.settings.stickDeadZone;
    input.turn = state.turn || (Math.abs(state.stick.x) > deadZone ? state.stick.x : 0);
    input.drag = state.primary;
    input.dragTurn = state.secondary;
    this.#point(strategy, input, state, sample);
    strategy?.apply(input, dt);
  }

  #inspect(state: InputState, dt: number, sample: Sample): void {
    const { viewer } = this.#frame;
    const input = this.#viewerInput;
    const steered = state.stick.length() > this.aim.settings.stickDeadZone;
    input.turn = steered ? state.stick : this.#turn.set(state.turn, 0);
    input.drag = state.secondary;
    input.dragTurn = state.primary;
    this.#point(viewer, input, state, sample);
    viewer?.apply(input, dt);
  }

  dispose(): void {
    this.endPhoto();
    const { flight, strategy, viewer } = this.#frame;
    for (const control of [this.aim, flight, strategy, viewer]) control?.dispose();
  }
}
