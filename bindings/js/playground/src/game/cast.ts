// The player, by hand or on the level's tour, and a companion for the rigs that frame two.
import { type RigDef, radians, shortestArc } from "dollygrip";
import type { InputState } from "dollygrip/input";
import type { CameraDriver } from "dollygrip/three";
import { Vector3 } from "three";
import type { Level } from "../levels/level.js";
import { durationOf, keyAt } from "../levels/tour.js";
import { Character, forwardAt, type Intent, yawAlong } from "./character.js";

const WALKING_SPEED = 4.5;
const DRIVING_SPEED = 10;
const STEERING_RATE = 2.2;
/** How far below the level a fall ends. */
const ABYSS = 15;
const TALKING_DISTANCE = 1.6;
/** How far ahead of the player the companion walks a tour. */
const LEAD_SECONDS = 0.5;

/** The keys of these recipes move the camera, and not the player. */
export const movesItself = ({ recipe }: RigDef): boolean =>
  recipe === "flight" || recipe === "strategy" || recipe === "viewer";

export class Cast {
  readonly player = new Character();
  readonly companion = new Character();
  /** The time on the tour, while there is one. */
  tourTime: number | undefined;
  /** For framing: the player's radius, which holds any weapon. */
  radius = 0;
  /** Rises when the player is put somewhere, so that the camera cuts. */
  teleports = 0;
  readonly #home = new Vector3();
  #heading = 0;

  constructor(readonly level: Level) {
    this.restart();
  }

  restart(): void {
    const { feet, yaw, flies = false } = this.level.start;
    Object.assign(this.player, { yaw, roll: 0, flies, isGrounded: !flies });
    this.player.feet.copy(feet);
    this.player.velocity.set(0, 0, 0);
    this.#heading = yaw;
    this.teleports++;
    if (this.tourTime !== undefined) this.tourTime = 0;
    if (this.level.cave?.isOpen) this.level.cave.setOpen(false);
    this.level.cave?.forget();
    this.summonCompanion();
  }

  /** It walks out ahead of the player, so that it cannot end up in a wall. */
  summonCompanion(): void {
    const { feet, yaw } = this.player;
    this.companion.feet.copy(feet);
    this.companion.velocity.set(0, 0, 0);
    const ahead = { velocity: forwardAt(yaw).multiplyScalar(WALKING_SPEED), jumps: false };
    for (let i = 0; i < 10; i++) this.companion.move(ahead, this.level.world, 0.1);
    this.#home.copy(this.companion.feet);
  }

  stroll(time: number, dt: number): void {
    const goal = forwardAt(0.6 * time)
      .multiplyScalar(1.2)
      .add(this.#home);
    const velocity = goal.sub(this.companion.feet).setY(0).multiplyScalar(2).clampLength(0, 2);
    this.companion.move({ velocity, jumps: false }, this.level.world, dt);
    if (this.#hasFallen(this.companion)) this.companion.feet.copy(this.player.feet);
  }

  /** The companion faces the player, and walks up to talk. */
  converse(dt: number): void {
    const { player, companion, level } = this;
    const velocity = player.feet.clone().sub(companion.feet).setY(0);
    const facing = yawAlong(velocity);
    const gap = velocity.length() - TALKING_DISTANCE;
    velocity.setLength(3 * gap).clampLength(0, WALKING_SPEED);
    companion.move({ velocity, facing, jumps: false }, level.world, dt);
    if (this.#hasFallen(companion)) companion.feet.copy(player.feet);
  }

  /** On a tour the companion walks ahead, or it would soon be behind a wall. */
  leadTour(time: number): void {
    const { player, companion, level } = this;
    this.#home.copy(companion.feet.copy(keyAt(level.route, time + LEAD_SECONDS).feet));
    companion.yaw = yawAlong(player.feet.clone().sub(companion.feet));
  }

  #hasFallen({ feet }: Character): boolean {
    return feet.y < this.level.bounds.min.y - ABYSS;
  }

  advance(driver: CameraDriver, input: InputState, dt: number): void {
    if (this.tourTime !== undefined) {
      this.#tour(driver, this.tourTime + dt);
      return;
    }
    this.radius = 0;
    this.player.move(this.#intent(driver, input, dt), this.level.world, dt);
    if (this.#hasFallen(this.player)) this.restart();
  }

  #tour({ aim }: CameraDriver, time: number): void {
    const { player, level } = this;
    this.tourTime = time;
    if (time > durationOf(level.route)) this.restart();
    const step = keyAt(level.route, this.tourTime);
    const stride = new Vector3().subVectors(step.feet, player.feet).setY(0);
    if (step.facing !== undefined) player.yaw = radians(step.facing);
    else if (stride.lengthSq() > 1e-8) player.yaw = yawAlong(stride);
    player.feet.copy(step.feet);
    player.flies = step.airborne;
    player.isGrounded = !step.airborne;
    this.radius = step.radius;
    aim.set(aim.yaw + shortestArc(aim.yaw, radians(step.yaw)), radians(step.pitch));
    if (step.opened && !level.cave?.isOpen) level.cave?.setOpen(true);
  }

  #intent(driver: CameraDriver, { move, rise, boost }: InputState, dt: number): Intent {
    const { rig, sample, aim, movement } = driver;
    if (movesItself(rig)) return { velocity: new Vector3(), jumps: false };
    const intent: Intent = { velocity: movement.clone(), jumps: rise > 0 };
    if (rig.recipe === "chase") {
      this.#heading -= move.x * STEERING_RATE * dt;
      intent.velocity = forwardAt(this.#heading).multiplyScalar(
        (move.y * DRIVING_SPEED) / WALKING_SPEED,
      );
      intent.facing = this.#heading;
      intent.bank = this.player.flies ? -0.6 * move.x : 0;
    } else if (rig.recipe === "orbit" || rig.recipe === "first-person") {
      // The cave shows only what the player faces, so there the player faces the aim.
      const aims = rig.recipe === "first-person" || rig.orbit.shoulder !== 0 || this.level.cave;
      if (aims) intent.facing = aim.yaw;
    } else {
      // These do not look along the aim, so the keys go by the picture, less its shake.
      const right = new Vector3(1, 0, 0)
        .applyQuaternion(sample.listener.pose.rotation)
        .setY(0)
        .normalize();
      intent.velocity
        .set(right.z, 0, -right.x)
        .multiplyScalar(move.y)
        .addScaledVector(right, move.x);
    }
    if (rig.recipe === "dialogue")
      intent.facing = yawAlong(this.companion.feet.clone().sub(this.player.feet));
    if (rig.recipe !== "chase") this.#heading = this.player.yaw;
    intent.velocity.setY(rise).multiplyScalar(WALKING_SPEED * (1 + boost));
    return intent;
  }
}
