// A place to play in, and the making of one from a user's model.
import type { Vec3, World } from "dollygrip";
import { ObjectWorld } from "dollygrip/three";
import {
  Box3,
  type InstancedMesh,
  LoadingManager,
  Matrix4,
  type Mesh,
  type Object3D,
  type Texture,
  Vector3,
} from "three";
import { MeshoptDecoder } from "three/addons/libs/meshopt_decoder.module.js";
import { GLTFLoader } from "three/addons/loaders/GLTFLoader.js";
import type { Cave } from "./cave.js";
import { findStart, type Start } from "./spawn.js";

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

function trianglesOf(mesh: Mesh): Float32Array[] {
  const {
    index,
    attributes: { position },
  } = mesh.geometry;
  if (!position) return [];
  const instances = "isInstancedMesh" in mesh ? (mesh as InstancedMesh) : undefined;
  const corner = new Vector3();
  return Array.from({ length: instances?.count ?? 1 }, (_, copy) => {
    const matrix = new Matrix4();
    instances?.getMatrixAt(copy, matrix);
    matrix.premultiply(mesh.matrixWorld);
    const numbers = new Float32Array(3 * (index ?? position).count);
    for (let i = 0; 3 * i < numbers.length; i++) {
      corner.fromBufferAttribute(position, index?.getX(i) ?? i);
      corner.applyMatrix4(matrix).toArray(numbers, 3 * i);
    }
    return numbers;
  });
}

/** Every mesh is solid. Without a `start`, one is found. */
export function levelOf(object: Object3D, start?: Start, route: Step[] = []): Level {
  const bounds = new Box3().setFromObject(object);
  const solids = meshesOf(object).flatMap(trianglesOf);
  if (solids.every(({ length }) => length === 0)) throw new Error("it has no triangles");
  const world = new ObjectWorld(object);
  for (const mesh of meshesOf(object)) mesh.castShadow = mesh.receiveShadow = true;
  return { object, world, bounds, solids, start: start ?? findStart(world, bounds), route };
}

/** Reads a GLB file, or a glTF file that holds its own buffers. Nothing is fetched for it. */
export async function readLevel(bytes: ArrayBuffer): Promise<Level> {
  const manager = new LoadingManager().setURLModifier((address) => {
    if (/^(blob|data):/.test(address)) return address;
    throw new Error(`it needs another file, ${address}; export it as one GLB`);
  });
  const loader = new GLTFLoader(manager).setMeshoptDecoder(MeshoptDecoder);
  const { scene } = await loader.parseAsync(bytes, "");
  if (!scene) throw new Error("it has no scene");
  // The playground has its own lights, and a file's may be in any units.
  for (const light of scene.getObjectsByProperty("isLight", true)) light.visible = false;
  // A skinned mesh is a character, and no part of the level.
  for (const body of scene.getObjectsByProperty("isSkinnedMesh", true)) body.removeFromParent();
  return levelOf(scene);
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
