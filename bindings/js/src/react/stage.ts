// All that belongs to one camera. Components only register here, in whatever order React runs
// their effects, and each frame brings the driver into line with them.
import { Vector3 } from "three";
import { DollygripError } from "../error.js";
import type { RigDef, TransitionInit, VantageInit } from "../generated/types.js";
import type { DrivenCamera } from "../three/camera.js";
import { CameraDriver, type DriverOptions } from "../three/driver.js";
import type { Choices } from "../three/settings.js";
import { type ShotRef, Shots } from "./shots.js";
import { Subjects, type TargetProps } from "./subjects.js";
import { type Subject, Walls, type WorldProps } from "./walls.js";

/** The props that a running driver takes up. */
export interface LiveProps extends WorldProps, Pick<DriverOptions, "fade" | "viewport"> {
  target?: Subject;
  /** The blend for a change of `preset` or `rig`. Without one, the change is made at once. */
  transition?: TransitionInit;
  /** Stops the game's clock for the camera. */
  paused?: boolean;
  /** False gives the pointer and the keys back to the page, as under a menu. */
  enabled?: boolean;
}

type Live = LiveProps & { rig: RigDef };

interface Running {
  driver: CameraDriver;
  walls: Walls;
  subjects: Subjects;
  shots: Shots;
  /** What the driver was last given, so that what the game writes to it in between is kept. */
  given: Live;
}

/** Where the player had turned the camera, and settings such as invert and sensitivity. */
interface Kept {
  choices: Choices;
  aim: { yaw: number; pitch: number; zoom: number };
  strategy: VantageInit | undefined;
  viewer: VantageInit | undefined;
}

export class Stage {
  readonly shots = new Set<ShotRef>();
  readonly targets = new Set<{ readonly current: TargetProps }>();
  readonly movement = new Vector3();
  /** How many camera components are mounted on it. */
  users = 0;
  readonly #listeners = new Set<() => void>();
  #running: Running | undefined;
  #kept: Kept | undefined;

  readonly getDriver = (): CameraDriver | undefined => this.#running?.driver;

  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  /** Does nothing if it is running. */
  start(camera: DrivenCamera, options: DriverOptions, rig: RigDef): CameraDriver {
    if (this.#running) return this.#running.driver;
    const driver = new CameraDriver(camera, { ...options, rig });
    if (this.#kept) {
      const { choices, aim, strategy, viewer } = this.#kept;
      driver.restoreChoices(choices);
      driver.aim.set(aim.yaw, aim.pitch);
      driver.aim.zoom = aim.zoom;
      if (strategy) driver.strategy?.flyTo(strategy);
      if (viewer) driver.viewer?.flyTo(viewer);
    }
    const walls = new Walls();
    const subjects = new Subjects(driver, walls);
    const shots = new Shots(driver.director, subjects);
    this.#running = { driver, walls, subjects, shots, given: { rig } };
    for (const listener of this.#listeners) listener();
    return driver;
  }

  stop(): void {
    if (!this.#running) return;
    const { driver, walls } = this.#running;
    const { yaw, pitch, zoom } = driver.aim;
    this.#kept = {
      choices: driver.saveChoices(),
      aim: { yaw, pitch, zoom },
      strategy: driver.strategy?.toJSON().goal,
      viewer: driver.viewer?.toJSON().goal,
    };
    this.#running = undefined;
    this.movement.set(0, 0, 0);
    if (driver.input) driver.input.enabled = false;
    // The game's own effects may still use the driver as they clean up.
    setTimeout(() => {
      driver.dispose();
      walls.dispose();
    });
    for (const listener of this.#listeners) listener();
  }

  /** The start of a frame, before the game moves. */
  steer(props: Live, dt: number): void {
    if (!this.#running) return;
    const { driver, given } = this.#running;
    this.#running.given = props;
    if (props.rig !== given.rig) driver.setRig(props.rig, props.transition);
    if (props.fade !== given.fade) driver.fade = props.fade ?? true;
    if (props.viewport !== given.viewport) driver.viewport = props.viewport;
    if (props.paused !== given.paused) driver.paused = props.paused ?? false;
    if (props.enabled !== given.enabled && driver.input) {
      driver.input.enabled = props.enabled ?? true;
    }
    driver.steer(dt);
    this.movement.copy(driver.movement);
  }

  /** The end of a frame. Returns the driver, if it had anything to film. */
  update(props: Live, dt: number): CameraDriver | undefined {
    if (!this.#running) return undefined;
    const { driver, walls, subjects, shots } = this.#running;
    driver.world = walls.update(props);
    if (subjects.setMain(props.target)) driver.frame.cut = true;
    for (const { current } of this.targets) subjects.idOf(current.object, current);
    shots.update(this.shots);
    subjects.settle();
    try {
      driver.update(dt);
      return driver;
    } catch (error) {
      // The target is still loading, or has been unmounted.
      if (error instanceof DollygripError && error.status === "target-lost") return undefined;
      throw error;
    }
  }
}
