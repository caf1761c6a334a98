// Puts a sample into a three.js camera.
import {
  type Camera,
  MathUtils,
  Matrix4,
  Object3D,
  type OrthographicCamera,
  type PerspectiveCamera,
  Quaternion,
  Vector3,
} from "three";
import { Aim } from "../aim.js";
import { DollygripError } from "../error.js";
import type { Sample, SpaceInit } from "../generated/types.js";

export type DrivenCamera = PerspectiveCamera | OrthographicCamera;

/** three.js has no infinite lens. At this ratio of far to near, its floats are those of one. */
const INFINITE_DEPTH = 2 ** 30;

const ONE = new Vector3(1, 1, 1);
const IDENTITY = new Matrix4();
const turn = new Quaternion();
const wanted = new Matrix4();
const local = new Matrix4();

const isOrthographic = (camera: Camera): camera is OrthographicCamera =>
  (camera as OrthographicCamera).isOrthographicCamera === true;

export function checkCamera(camera: DrivenCamera | undefined): void {
  if (camera?.isCamera && "zoom" in camera) return;
  const message = "camera must be a PerspectiveCamera or an OrthographicCamera";
  throw new DollygripError("argument", message, "camera");
}

export const suits = (camera: Camera, sample: Sample): boolean =>
  isOrthographic(camera) === (sample.lens.projection === "orthographic");

/** The rotation that turns a three.js camera's own axes to those of a space, such as a Z-up one. */
export function cameraAxes(space: SpaceInit): Quaternion {
  const aim = new Aim(undefined, space);
  const { right, up, forward } = aim.movementBasis();
  aim.dispose();
  const back = new Vector3().copy(forward).negate();
  const basis = new Matrix4().makeBasis(new Vector3().copy(right), new Vector3().copy(up), back);
  if (basis.determinant() < 0) {
    throw new DollygripError("argument", "the space is left-handed, and three.js is not", "space");
  }
  return new Quaternion().setFromRotationMatrix(basis);
}

/** The last projection that was worked out, and all that went into it. */
const projected = {
  matrix: new Matrix4(),
  fov: Number.NaN,
  aspect: Number.NaN,
  near: Number.NaN,
  far: Number.NaN,
  coordinateSystem: 0,
  reversedDepth: false,
};

/** A lens seldom changes, so the camera is likely to have the right matrix already. */
function project(camera: DrivenCamera): void {
  const { near, far, coordinateSystem, reversedDepth } = camera;
  if (isOrthographic(camera) || camera.view?.enabled || camera.filmOffset !== 0) {
    camera.updateProjectionMatrix();
    return;
  }
  const last = projected;
  const { fov, aspect } = camera;
  const sameLens = fov === last.fov && aspect === last.aspect && near === last.near;
  const sameDepth =
    far === last.far &&
    coordinateSystem === last.coordinateSystem &&
    reversedDepth === last.reversedDepth;
  if (sameLens && sameDepth && camera.projectionMatrix.equals(last.matrix)) return;
  camera.updateProjectionMatrix();
  last.matrix.copy(camera.projectionMatrix);
  last.fov = fov;
  last.aspect = aspect;
  last.near = near;
  last.far = far;
  last.coordinateSystem = coordinateSystem;
  last.reversedDepth = reversedDepth;
}

function applyLens(camera: DrivenCamera, { lens, viewport }: Sample): void {
  const { view } = camera;
  const aspect = view?.enabled
    ? view.fullWidth / view.fullHeight
    : viewport.width / viewport.height;
  camera.near = lens.nearClip;
  camera.far = lens.projection === "infinite" ? lens.nearClip * INFINITE_DEPTH : lens.farClip;
  // Any other zoom would give a near plane that was never checked against the walls.
  camera.zoom = 1;
  if (isOrthographic(camera)) {
    camera.top = lens.height / 2;
    camera.bottom = -camera.top;
    camera.right = camera.top * aspect;
    camera.left = -camera.right;
  } else {
    camera.fov = lens.fovY * MathUtils.RAD2DEG;
    camera.aspect = aspect;
  }
  project(camera);
}

function differ(a: Matrix4, b: Matrix4): boolean {
  for (let i = 0; i < 12; i++) {
    if (Math.abs((a.elements[i] as number) - (b.elements[i] as number)) > 1e-6) return true;
  }
  return false;
}

function placeUnder(parent: Object3D, camera: Camera): void {
  wanted.compose(camera.position, turn, ONE);
  local.copy(parent.matrixWorld).invert().multiply(wanted);
  local.decompose(camera.position, camera.quaternion, camera.scale);
  camera.updateMatrix();
  // Undoing an uneven scale takes a shear, which only the matrix itself can hold.
  camera.matrixAutoUpdate = !differ(camera.matrix, local);
  camera.matrix.copy(local);
}

function invertRigid({ elements: from }: Matrix4, { elements: to }: Matrix4): void {
  for (let row = 0; row < 3; row++) {
    const x = from[4 * row] as number;
    const y = from[4 * row + 1] as number;
    const z = from[4 * row + 2] as number;
    to[row] = x;
    to[row + 4] = y;
    to[row + 8] = z;
    to[row + 12] = -(x * from[12] + y * from[13] + z * from[14]);
    to[4 * row + 3] = 0;
  }
  to[15] = 1;
}

function applyPose(camera: Camera, { position, rotation }: Sample, axes?: Quaternion): void {
  camera.position.set(position.x, position.y, position.z);
  // Each change to a camera's own quaternion works out its Euler angles again.
  turn.set(rotation.x, rotation.y, rotation.z, rotation.w).normalize();
  if (axes) turn.multiply(axes);
  camera.matrixAutoUpdate = true;
  const { parent } = camera;
  parent?.updateWorldMatrix(true, false);
  if (parent && !parent.matrixWorld.equals(IDENTITY)) {
    placeUnder(parent, camera);
  } else {
    camera.quaternion.copy(turn);
    camera.scale.copy(ONE);
    if (camera.matrixWorldAutoUpdate) {
      // A camera's own method also looks for a scale to leave out of the inverse.
      Object3D.prototype.updateMatrixWorld.call(camera, true);
      invertRigid(camera.matrixWorld, camera.matrixWorldInverse);
      return;
    }
  }
  camera.updateMatrixWorld(true);
}

/**
 * Gives a camera the sample's lens, and its pose in the world under any parent. `axes` comes from
 * `cameraAxes`, for a rig that is not in the default space.
 */
export function applySample(camera: DrivenCamera, sample: Sample, axes?: Quaternion): void {
  if (!suits(camera, sample)) {
    const needed = isOrthographic(camera) ? "a PerspectiveCamera" : "an OrthographicCamera";
    const message = `lens.projection is "${sample.lens.projection}", which needs ${needed}`;
    throw new DollygripError("argument", message, "lens.projection");
  }
  applyLens(camera, sample);
  applyPose(camera, sample, axes);
}
