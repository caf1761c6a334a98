// One rig in play: the loop that a game would have, and a record of its last seconds.
import {
  createHit,
  DollygripError,
  type RigDef,
  type RigFile,
  Trace,
  type ViewportInit,
} from "dollygrip";
import { CameraDriver, type ObjectTarget } from "dollygrip/three";
import { Object3D, OrthographicCamera, PerspectiveCamera } from "three";
import type { Controls } from "../controls.js";
import { FIGURE_HEIGHT } from "../view/figure.js";
import type { Cast } from "./cast.js";
import { type Character, forwardAt, rotationAt } from "./character.js";
import { type Actor, focusOf, type Moment, type Take } from "./moment.js";
import { springArm } from "./spring-arm.js";

export const KEPT_SECONDS = 8;
const TRACE_BYTES = 8 << 20;
/** Above the ids of the cave's entities. */
const COMPANION = 100;

export class Game {
  /** The last seconds of our camera, and of a spring arm in its place. */
  readonly ours: Moment[] = [];
  readonly springArm: Moment[] = [];
  /** The rig of each of those moments. */
  readonly #rigs: RigDef[] = [];
  readonly #driver: CameraDriver;
  readonly #trace: Trace;
  readonly #bodies = [new Object3D(), new Object3D()] as const;
  readonly #target: ObjectTarget;
  #rig: RigDef;
  #hasCompanion = false;
  #time = 0;
  #teleports: number;

  constructor(
    readonly cast: Cast,
    private readonly input: Controls,
    rig: RigDef,
    rails: RigFile | undefined,
  ) {
    const { player, level } = cast;
    const cameras = [behind(cast), new OrthographicCamera()];
    const target = this.#place(0, player);
    // The picture fades the player itself, since it also draws replays.
    const options = { rig, input, target, world: level.world, fade: false };
    this.#driver = new CameraDriver(cameras, options);
    this.#target = this.#driver.frame.targets?.[0] as ObjectTarget;
    this.#target.height = FIGURE_HEIGHT;
    this.#driver.aim.set(player.yaw, rig.aim.restPitch);
    this.#driver.viewer?.flyTo({
      focus: player.feet.clone().setY(player.feet.y + FIGURE_HEIGHT / 2),
    });
    Object.assign(this.#driver.frame, { paths: rails?.paths, sequences: rails?.sequences });
    this.#trace = new Trace(this.#driver.director, { capacity: TRACE_BYTES });
    this.#teleports = cast.teleports;
    this.#rig = rig;
    this.#castFor(rig);
  }

  get rig(): RigDef {
    return this.#rig;
  }

  set rig(rig: RigDef) {
    const driver = this.#driver;
    const old = this.#rig;
    driver.setRig(rig);
    // These fields only say where a view starts, but whoever tunes one wants to see it.
    const { distance } = rig.strategy;
    if (distance !== old.strategy.distance) driver.strategy?.flyTo({ distance });
    for (const key of ["distance", "yaw", "pitch"] as const)
      if (rig.viewer[key] !== old.viewer[key]) driver.viewer?.flyTo({ [key]: rig.viewer[key] });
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
    const focus = focusOf(this.#rig.recipe, driver, actors[0]?.position);
    const moment = { time: this.#time, sample, focus, actors, perceived, error };
    this.ours.push(moment);
    this.#rigs.push(this.#rig);
    this.springArm.push({
      ...moment,
      sample: error ? sample : springArm(sample, this.#rig, world),
    });
    const stale = this.ours.findIndex(({ time }) => time >= this.#time - KEPT_SECONDS);
    for (const list of [this.ours, this.springArm, this.#rigs]) list.splice(0, stale);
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
    if (cast.tourTime !== undefined) cast.leadTour(cast.tourTime);
    else if (this.#rig.recipe === "dialogue") cast.converse(dt);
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

  /** The last seconds, and the rig that they began with. */
  take(): Take & { rig: RigDef } {
    return { trace: this.#trace.save(), moments: [...this.ours], rig: this.#rigs[0] ?? this.#rig };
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
