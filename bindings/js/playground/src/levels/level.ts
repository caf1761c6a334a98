// A place to play in, and the making of one from any meshes.
import type { Vec3, World } from "dollygrip";
import { ObjectWorld } from "dollygrip/three";
import {
  Box3,
  DoubleSide,
  type InstancedMesh,
  Matrix4,
  type Mesh,
  type Object3D,
  type Texture,
  Vector3,
} from "three";
import type { Cave } from "./cave.js";
import { findStart, type Start, type Surface } from "./spawn.js";

/** A row of a bundled route. Angles are degrees. */
export interface Step {
  time: number;
  feet: Vec3;
  yaw: number;
  pitch: number;
  airborne: boolean;
  radius: number;
  facing?: number;
  /** The cave's wall has been destroyed. */
  opened?: boolean;
}

export interface Level {
  object: Object3D;
  world: World;
  bounds: Box3;
  /** Triangles in the world, nine numbers each. The list is replaced when they change. */
  solids: readonly ArrayLike<number>[];
  start: Start;
  /** Empty if there is no tour. */
  route: Step[];
  cave?: Cave;
}

export function meshesOf(object: Object3D): Mesh[] {
  return object.getObjectsByProperty("isMesh", true) as Mesh[];
}

function surfacesOf(mesh: Mesh): Surface[] {
  const {
    index,
    attributes: { position },
  } = mesh.geometry;
  if (!position) return [];
  const instances = "isInstancedMesh" in mesh ? (mesh as InstancedMesh) : undefined;
  const corner = new Vector3();
  const isTwoSided = [mesh.material].flat().some(({ side }) => side === DoubleSide);
  return Array.from({ length: instances?.count ?? 1 }, (_, copy) => {
    const matrix = new Matrix4();
    instances?.getMatrixAt(copy, matrix);
    matrix.premultiply(mesh.matrixWorld);
    const { count } = index ?? position;
    const isMirrored = matrix.determinant() < 0;
    const corners = new Float32Array(3 * count);
    for (let i = 0; i < count; i++) {
      corner.fromBufferAttribute(position, index?.getX(i) ?? i);
      corner.applyMatrix4(matrix).toArray(corners, 3 * (isMirrored ? count - 1 - i : i));
    }
    return { corners, isTwoSided };
  });
}

/** Every mesh is solid. Without a `start`, one is found. */
export function levelOf(object: Object3D, start?: Start, route: Step[] = []): Level {
  const bounds = new Box3().setFromObject(object);
  const surfaces = meshesOf(object).flatMap(surfacesOf);
  const solids = surfaces.map(({ corners }) => corners);
  if (solids.every(({ length }) => length === 0)) throw new Error("it has no triangles");
  const world = new ObjectWorld(object);
  for (const mesh of meshesOf(object)) mesh.castShadow = mesh.receiveShadow = true;
  return {
    object,
    world,
    bounds,
    solids,
    start: start ?? findStart(world, surfaces, bounds),
    route,
  };
}

export function disposeLevel({ object, world, cave }: Level): void {
  for (const { geometry, material } of meshesOf(object)) {
    geometry.dispose();
    for (const each of [material].flat()) {
      for (const value of Object.values(each) as (Texture | null)[])
        if (value?.isTexture) value.dispose();
      each.dispose();
    }
  }
  world.dispose();
  cave?.dispose();
}
