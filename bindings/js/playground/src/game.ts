// One rig in play: the loop that a game would have, and a record of its last seconds.
import {
  createHit,
  DollygripError,
  type FrameInit,
  type RigDef,
  Trace,
  type ViewportInit,
} from "dollygrip";
import { CameraDriver, type Input, type ObjectTarget } from "dollygrip/three";
import { Object3D, OrthographicCamera, PerspectiveCamera } from "three";
import type { Cast } from "./cast.js";
import { type Character, forwardAt, rotationAt } from "./character.js";
import { FIGURE_HEIGHT } from "./figure.js";
import type { Actor, Moment } from "./moment.js";
import { springArm } from "./spring-arm.js";

export const KEPT_SECONDS = 8;
/** A take ends this long after the player has let go, so that it shows the camera settle. */
const SETTLING_SECONDS = 1.5;
const TRACE_BYTES = 8 << 20;
/** Above the ids of the cave's entities. */
const COMPANION = 100;

/** Some seconds of play. Its last moment is its trace's last frame. */
export interface Take {
  trace: Uint8Array<ArrayBuffer>;
  moments: Moment[];
}

export type Rails = Pick<FrameInit, "paths" | "sequences">;

export class Game {
  /** The last seconds of our camera, and of a spring arm in its place. */
  readonly ours: Moment[] = [];
  readonly springArm: Moment[] = [];
  readonly #driver: CameraDriver;
  readonly #trace: Trace;
  readonly #bodies = [new Object3D(), new Object3D()] as const;
  readonly #target: ObjectTarget;
  #rig: RigDef;
  #hasCompanion = false;
  #time = 0;
  #lastPlayed = Number.NEGATIVE_INFINITY;
  #take: Take | undefined;
  #teleports: number;

  constructor(
    readonly cast: Cast,
    private readonly input: Input,
    rig: RigDef,
    rails: Rails,
  ) {
    const { player, level } = cast;
    const cameras = [behind(cast), new OrthographicCamera()];
    const target = this.#place(0, player);
    this.#driver = new CameraDriver(cameras, { rig, input, target, world: level.world });
    this.#target = this.#driver.frame.targets?.[0] as ObjectTarget;
    this.#target.height = FIGURE_HEIGHT;
    this.#driver.aim.set(player.yaw, rig.aim.restPitch);
    Object.assign(this.#driver.frame, rails);
    this.#trace = new Trace(this.#driver.director, { capacity: TRACE_BYTES });
    this.#teleports = cast.teleports;
    this.#rig = rig;
    this.#castFor(rig);
  }

  get rig(): RigDef {
    return this.#rig;
  }

  set rig(rig: RigDef) {
    this.#driver.setRig(rig);
    this.#rig = rig;
    this.#castFor(rig);
  }

  #castFor({ recipe }: RigDef): void {
    const driver = this.#driver;
    const looksAtCompanion = recipe === "lock-on" || recipe === "dialogue";
    const wantsCompanion = looksAtCompanion || recipe === "group";
    if (wantsCompanion && !this.#hasCompanion) {
      this.cast.summonCompanion();
      driver.addTarget(this.#bodies[1], { id: COMPANION, height: FIGURE_HEIGHT });
    }
    if (!wantsCompanion) driver.removeTarget(this.#bodies[1]);
    this.#hasCompanion = wantsCompanion;
    driver.director.setBase({ roles: { lookAt: looksAtCompanion ? COMPANION : 0 } });
  }

  #place(index: 0 | 1, { feet, yaw, roll }: Character): Object3D {
    const body = this.#bodies[index];
    body.position.copy(feet);
    body.quaternion.copy(rotationAt(yaw, roll));
    return body;
  }

  step(elapsed: number, viewport: ViewportInit): void {
    const driver = this.#driver;
    const dt = driver.steer(elapsed);
    this.#time += dt;
    const actors = this.#moveCast(dt);
    const { cave, world } = this.cast.level;
    if (cave) {
      const entities = cave.entitiesAt(this.cast.tourTime ?? this.#time);
      driver.frame.perceived = cave.perceive(this.cast.player, entities, dt);
      driver.frame.affordances = cave.affordances;
      actors.push(...entities);
    }
    driver.viewport = viewport;
    const error = this.#updateCamera();
    const sample = structuredClone(driver.sample);
    const perceived = structuredClone(driver.frame.perceived) as Moment["perceived"];
    const moment = { time: this.#time, sample, actors, perceived, error };
    this.ours.push(moment);
    this.springArm.push({
      ...moment,
      sample: error ? sample : springArm(sample, this.#rig, world),
    });
    const stale = this.ours.findIndex(({ time }) => time >= this.#time - KEPT_SECONDS);
    for (const moments of [this.ours, this.springArm]) moments.splice(0, stale);
    this.#keepTake();
  }

  #moveCast(dt: number): Actor[] {
    const { cast } = this;
    const { player } = cast;
    cast.advance(this.#driver, this.input.state, dt);
    if (this.#teleports !== cast.teleports)
      this.#driver.aim.set(player.yaw, this.#rig.aim.restPitch);
    this.#teleports = this.#target.discontinuity = cast.teleports;
    this.#target.airborne = !player.isGrounded;
    this.#target.radius = cast.radius;
    this.#target.facing = Math.round(forwardAt(player.yaw).x);
    const actorOf = (id: number, { position, quaternion }: Object3D): Actor => ({
      id,
      position: position.clone(),
      rotation: quaternion.clone(),
    });
    const actors = [actorOf(0, this.#place(0, player))];
    if (!this.#hasCompanion) return actors;
    if (this.#rig.recipe === "dialogue") cast.converse(dt);
    else cast.stroll(this.#time, dt);
    return [...actors, actorOf(COMPANION, this.#place(1, cast.companion))];
  }

  /** A rig may be valid and still have nothing to show, as with a rail that names no path. */
  #updateCamera(): string | undefined {
    try {
      this.#driver.update();
      return this.#driver.failure?.message;
    } catch (error) {
      if (error instanceof DollygripError) return error.message;
      throw error;
    }
  }

  /** Tuning takes longer than a take lasts, so one is put by whenever the player stops. */
  #keepTake(): void {
    const { move, mouse, stick, zoom, rise, turn } = this.input.state;
    const plays =
      this.cast.tourTime !== undefined ||
      zoom ||
      rise ||
      turn ||
      move.lengthSq() ||
      mouse.lengthSq() ||
      stick.lengthSq() > 0.05;
    if (plays) {
      this.#lastPlayed = this.#time;
      this.#take = undefined;
    } else if (
      Number.isFinite(this.#lastPlayed) &&
      this.#time > this.#lastPlayed + SETTLING_SECONDS
    ) {
      this.#take = this.take();
    }
  }

  /** The last seconds in which the player did something. */
  take(): Take {
    return this.#take ?? { trace: this.#trace.save(), moments: [...this.ours] };
  }

  dispose(): void {
    this.#trace.dispose();
    this.#driver.dispose();
  }
}

/** Where a flight starts: over the player's shoulder, and short of any wall. */
function behind({ player, level }: Cast): PerspectiveCamera {
  const from = player.feet.clone().setY(player.feet.y + 1.6);
  const to = forwardAt(player.yaw).multiplyScalar(-3).add(from);
  const hit = createHit();
  const share = level.world.sweep({ from, to, radius: 0.3 }, hit) === "clear" ? 1 : hit.fraction;
  const camera = new PerspectiveCamera();
  camera.position.lerpVectors(from, to, share);
  camera.quaternion.copy(rotationAt(player.yaw));
  return camera;
}
