// The player: spheres that float above the feet and slide along walls, and a probe for the ground.
// Whatever fits beneath the spheres is a step.
import { createHit, shortestArc, type World } from "dollygrip";
import { Euler, Quaternion, Vector3 } from "three";

export const BODY_RADIUS = 0.35;
const SPHERE_HEIGHTS = [0.75, 1.1, 1.45] as const;
const PROBE_RADIUS = 0.3;
/** How far a character on the ground steps down to stay on it. */
const CLING = 0.45;
const GRAVITY = 20;
const JUMP_SPEED = 8;
const TERMINAL_SPEED = 50;
const ACCELERATION = 45;
const TURN_HALF_LIFE = 0.05;
/** No step at the terminal speed carries a sphere's centre through a wall. */
const MAX_STEP = BODY_RADIUS / 2;

export interface Intent {
  /** Metres a second. Its height counts only in flight. */
  velocity: Vector3;
  /** The yaw to turn to; by default, that of the velocity. */
  facing?: number | undefined;
  bank?: number;
  jumps: boolean;
}

export const forwardAt = (yaw: number): Vector3 => new Vector3(-Math.sin(yaw), 0, -Math.cos(yaw));
export const yawAlong = ({ x, z }: { x: number; z: number }): number => Math.atan2(-x, -z);
export const rotationAt = (yaw: number, roll = 0): Quaternion =>
  new Quaternion().setFromEuler(new Euler(0, yaw, roll, "YXZ"));

export class Character {
  readonly feet = new Vector3();
  readonly velocity = new Vector3();
  yaw = 0;
  roll = 0;
  isGrounded = false;
  flies = false;
  readonly #hit = createHit();

  move(intent: Intent, world: World, dt: number): void {
    const { feet, velocity } = this;
    const change = intent.velocity.clone().sub(velocity);
    if (!this.flies) change.y = 0;
    velocity.add(change.clampLength(0, ACCELERATION * dt));
    if (intent.jumps && this.isGrounded && !this.flies) velocity.y = JUMP_SPEED;
    if (this.flies || velocity.y > 0) this.isGrounded = false;

    const isMoving = intent.velocity.x !== 0 || intent.velocity.z !== 0;
    const facing = intent.facing ?? (isMoving ? yawAlong(intent.velocity) : this.yaw);
    this.yaw += shortestArc(this.yaw, facing) * (1 - 2 ** (-dt / TURN_HALF_LIFE));
    this.roll += ((intent.bank ?? 0) - this.roll) * (1 - 2 ** (-dt / (4 * TURN_HALF_LIFE)));

    const steps = Math.ceil(((velocity.length() + GRAVITY * dt) * dt) / MAX_STEP);
    for (let i = 0; i < steps; i++) {
      if (!this.flies && !this.isGrounded) {
        velocity.y = Math.max(velocity.y - (GRAVITY * dt) / steps, -TERMINAL_SPEED);
      }
      feet.addScaledVector(velocity, dt / steps);
      for (const height of SPHERE_HEIGHTS) this.#leaveWalls(height, world);
      this.#findGround(world);
    }
  }

  #above(height: number): Vector3 {
    return this.feet.clone().setY(this.feet.y + height);
  }

  #leaveWalls(height: number, world: World): void {
    const hit = this.#hit;
    for (let pushes = 0; pushes < 4; pushes++) {
      if (world.overlap({ from: this.#above(height), radius: BODY_RADIUS }, hit) !== "hit") return;
      const normal = new Vector3().copy(hit.normal);
      const sideways = Math.hypot(normal.x, normal.z);
      // Or it would ride up whatever it leans on.
      const staysLevel = this.isGrounded && sideways > 0.5;
      if (staysLevel) normal.setY(0).normalize();
      this.feet.addScaledVector(normal, hit.depth / (staysLevel ? sideways : 1));
      this.velocity.addScaledVector(normal, -Math.min(this.velocity.dot(normal), 0));
    }
  }

  #findGround(world: World): void {
    const from = this.#above(SPHERE_HEIGHTS[0]);
    const to = this.#above(PROBE_RADIUS - (this.isGrounded ? CLING : 0));
    const touches = world.sweep({ from, to, radius: PROBE_RADIUS }, this.#hit) === "hit";
    const stands = touches && this.#hit.normal.y > 0.2;
    if (stands) this.feet.y = from.y + this.#hit.fraction * (to.y - from.y) - PROBE_RADIUS;
    this.isGrounded = stands && (this.isGrounded || this.velocity.y <= 0);
    if (this.isGrounded) this.velocity.y = 0;
  }
}
