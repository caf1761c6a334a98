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

/** A camera sized in pixels gets an ordinary angle, or the limits of zoom would stop every fit. */
function angleFor(halfHeight: number, distance: number): number {
  if (halfHeight > distance) return 0.8;
  return Math.max(2 * Math.atan(halfHeight / distance), 1.001 * MathUtils.DEG2RAD);
}

/**
 * A camera's lens, and the distance at which that shows what the camera does from `distance`. They
 * differ only for an orthographic camera, whose height comes from an angle: `fovY`, if it is given.
 */
export function lensOf(
  camera: DrivenCamera,
  distance: number,
  fovY?: number,
): { lens: LensInit; distance: number } {
  const { near, far, zoom } = camera;
  if ("isPerspectiveCamera" in camera) {
    const fov = camera.getEffectiveFOV() * MathUtils.DEG2RAD;
    return { lens: { fovY: fov, nearClip: near, farClip: far }, distance };
  }
  const halfHeight = (camera.top - camera.bottom) / zoom / 2;
  const angle = fovY ?? angleFor(halfHeight, distance);
  const setback = halfHeight / Math.tan(angle / 2) - distance;
  // The eye moves, and whatever lay between the clip planes must still do so.
  const nearClip = near + Math.min(setback, 0);
  const lens: LensInit = {
    projection: "orthographic",
    fovY: angle,
    // three.js lets its near plane lie behind the eye, and the core does not.
    nearClip: nearClip >= 1e-4 ? nearClip : undefined,
    farClip: far + Math.max(setback, 0),
  };
  return { lens, distance: distance + setback };
}
