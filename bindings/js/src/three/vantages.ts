// Goes between a three.js camera and the core's vantage: a focus, two angles and a distance.
import { Euler, MathUtils, Quaternion, Vector3 } from "three";
import type { LensInit, Vantage } from "../generated/types.js";
import type { DrivenCamera } from "./camera.js";

const UNTURNED = new Quaternion();

/** `axes` comes from `cameraAxes`. Straight up or down, the top of the picture is forward. */
export function vantageFrom(eye: Vector3, focus: Vector3, axes: Quaternion): Vantage {
  const { x, y, z } = eye.clone().sub(focus).applyQuaternion(axes.clone().invert());
  const level = Math.hypot(x, z);
  const yaw = level > 1e-9 * Math.abs(y) ? Math.atan2(x, z) : 0;
  return { focus, yaw, pitch: Math.atan2(-y, level), distance: Math.hypot(level, y) };
}

export function eyeOf({ focus, yaw, pitch, distance }: Vantage, axes: Quaternion): Vector3 {
  const back = new Vector3(0, 0, distance).applyEuler(new Euler(pitch, yaw, 0, "YXZ"));
  return back.applyQuaternion(axes).add(focus);
}

/**
 * Where a camera is. One that was never turned looks at the origin. Any other looks as it does, as
 * far ahead as the origin is, or else by `distance`.
 */
export function vantageOf(camera: DrivenCamera, axes: Quaternion, distance: number): Vantage {
  const eye = camera.getWorldPosition(new Vector3());
  const isUnturned = camera.getWorldQuaternion(new Quaternion()).equals(UNTURNED);
  if (isUnturned && eye.lengthSq() > 0) return vantageFrom(eye, new Vector3(), axes);
  const ahead = camera.getWorldDirection(new Vector3());
  const depth = -ahead.dot(eye);
  const focus = ahead.multiplyScalar(depth > 0.1 * eye.length() ? depth : distance).add(eye);
  return vantageFrom(eye, focus, axes);
}

/** A camera's lens. An orthographic one gets the angle that shows its height at `distance`. */
export function lensOf(camera: DrivenCamera, distance: number): LensInit {
  const { near, far, zoom } = camera;
  if ("isPerspectiveCamera" in camera) {
    return { fovY: camera.getEffectiveFOV() * MathUtils.DEG2RAD, nearClip: near, farClip: far };
  }
  const angle = 2 * Math.atan((camera.top - camera.bottom) / zoom / 2 / distance);
  const fovY = MathUtils.clamp(angle, 1.001 * MathUtils.DEG2RAD, 178.999 * MathUtils.DEG2RAD);
  // three.js lets its near plane lie behind the eye, and the core does not.
  return { projection: "orthographic", fovY, nearClip: near > 0 ? near : undefined, farClip: far };
}
