import { type ComfortChoice, comfortOf } from "./director.js";
import * as c from "./generated/calls.js";
import { newMovementBasis, newQuat, newVec3 } from "./generated/codecs.js";
import { LiveAimState } from "./generated/controls.js";
import type * as t from "./generated/types.js";
import { definitionOf } from "./rig.js";
import { merged } from "./values.js";

/** Where the player wants to look. The game advances it, and a director only reads it. */
export class Aim extends LiveAimState {
  /** Settings that are left out are the third-person preset's. For a rig's own, pass `rig.aim`. */
  constructor(settings?: t.AimSettingsInit, space?: t.SpaceInit) {
    super();
    this.setUp(() =>
      c.aimInit(this, merged(definitionOf("third-person", space).aim, settings), space),
    );
  }

  /** Advances by `dt` seconds of input: `gather`, then `tick`. */
  apply(input: t.AimInput | undefined, dt: number): void {
    c.aimApply(this, input, dt);
  }

  /** Adds a frame's input to what the next tick consumes. */
  gather(input: t.AimInput | undefined, dt: number): void {
    c.aimGather(this, input, dt);
  }

  tick(dt: number): void {
    c.aimTick(this, dt);
  }

  /** Fills `out` with the aim to draw `elapsed` seconds after the last tick. */
  preview(elapsed: number, out: Aim): Aim {
    c.aimPreview(this, elapsed, out);
    return out;
  }

  /** Sets the aim at once, and drops any turn and gathered input. */
  set(yaw: number, pitch: number): void {
    c.aimTurnTo(this, yaw, pitch, 0);
  }

  /** Turns over the following ticks, covering half the way in `halfLife` seconds. */
  turnTo(yaw: number, pitch: number, halfLife: number): void {
    c.aimTurnTo(this, yaw, pitch, halfLife);
  }

  turnTowards(direction: t.Vec3, halfLife = 0): void {
    c.aimTurnTowards(this, direction, halfLife);
  }

  /** Carries the aim through a portal's rotation. */
  warp(rotation: t.Quat): void {
    c.aimWarp(this, rotation);
  }

  /** Obeys a sample's `aimAdvice`; call it after every update. */
  takeAdvice(advice: t.AimAdviceInit): void {
    c.aimTakeAdvice(this, advice);
  }

  /** Holds recentring to the comfort setting's `maxRecenterRate`. */
  applyComfort(comfort: ComfortChoice): void {
    c.comfortApplyToAim(comfortOf(comfort), this.settings);
  }

  /** The rotation of a camera that looks along the aim. */
  rotation(out = newQuat()): t.Quat {
    return c.aimRotation(this, out);
  }

  direction(out = newVec3()): t.Vec3 {
    return c.aimDirection(this, out);
  }

  /** The rotation of an upright character that faces the aim's yaw. */
  bodyRotation(out = newQuat()): t.Quat {
    return c.aimBodyRotation(this, out);
  }

  /** For walking: pitch has no part in it. */
  movementBasis(out = newMovementBasis()): t.MovementBasis {
    return c.aimMovementBasis(this, out);
  }

  /** For flying and swimming: forward is the line of sight. */
  flightBasis(out = newMovementBasis()): t.MovementBasis {
    return c.aimFlightBasis(this, out);
  }

  /** Where a movement stick points in the world: level, and at most 1 long. */
  movement(stick: t.Vec2, out = newVec3()): t.Vec3 {
    return c.aimMovement(this, stick, out);
  }
}
