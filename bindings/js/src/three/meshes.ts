// Reads the triangles and transforms of three.js meshes.
import {
  type BufferGeometry,
  type InstancedMesh,
  Matrix3,
  Matrix4,
  type Mesh,
  type Object3D,
  Quaternion,
  Vector3,
} from "three";
import { DollygripError } from "../index.js";

export const isMesh = (object: Object3D): object is Mesh => (object as Mesh).isMesh === true;

export const isInstanced = (mesh: Mesh): mesh is InstancedMesh =>
  (mesh as InstancedMesh).isInstancedMesh === true;

export const copiesOf = (mesh: Mesh): number => (isInstanced(mesh) ? mesh.count : 1);

export function meshError(mesh: Object3D, problem: string): DollygripError {
  return new DollygripError(
    "argument",
    `the mesh "${mesh.name || mesh.uuid}" ${problem}`,
    "object",
  );
}

/** The transform of a mesh, or of one of its instances, into the world. */
export function worldMatrixOf(mesh: Mesh, instance: number, out: Matrix4): Matrix4 {
  if (!isInstanced(mesh)) return out.copy(mesh.matrixWorld);
  mesh.getMatrixAt(instance, out);
  return out.premultiply(mesh.matrixWorld);
}

/** Three vertex numbers for each triangle that is drawn. */
export function cornersOf({ attributes, index, drawRange }: BufferGeometry): Uint32Array {
  const end = Math.min(
    (index ?? attributes.position)?.count ?? 0,
    drawRange.start + drawRange.count,
  );
  const length = 3 * Math.floor(Math.max(end - drawRange.start, 0) / 3);
  const corners = new Uint32Array(length);
  for (let i = 0, at = drawRange.start; i < length; i++, at++)
    corners[i] = index ? index.getX(at) : at;
  return corners;
}

/** Packed positions, whether the geometry's own are interleaved or quantised. */
export function verticesOf(geometry: BufferGeometry, stretch: Matrix3): Float32Array {
  const position = geometry.getAttribute("position");
  const vertices = new Float32Array(3 * position.count);
  const vertex = new Vector3();
  for (let i = 0; i < position.count; i++) {
    vertex
      .fromBufferAttribute(position, i)
      .applyMatrix3(stretch)
      .toArray(vertices, 3 * i);
  }
  return vertices;
}

const x = new Vector3();
const y = new Vector3();
const z = new Vector3();
const turn = new Matrix4();
const unturn = new Matrix3();

/** A transform as a rigid pose and a stretch: the scale, shear and mirroring that a pose lacks. */
export class Placement {
  readonly pose = { position: new Vector3(), rotation: new Quaternion() };
  readonly stretch = new Matrix3();

  /** By Gram and Schmidt, so that no rigid movement changes the stretch. */
  set(matrix: Matrix4): this {
    x.setFromMatrixColumn(matrix, 0).normalize();
    z.crossVectors(x, y.setFromMatrixColumn(matrix, 1).normalize());
    if (z.lengthSq() > 1e-12) turn.makeBasis(x, y.crossVectors(z.normalize(), x), z);
    else turn.identity();
    this.pose.position.setFromMatrixPosition(matrix);
    this.pose.rotation.setFromRotationMatrix(turn);
    this.stretch.setFromMatrix4(matrix).premultiply(unturn.setFromMatrix4(turn).transpose());
    return this;
  }

  get size(): number {
    let size = 0;
    for (let i = 0; i < 9; i++) size = Math.max(size, Math.abs(this.stretch.elements[i] as number));
    return size;
  }

  /** Whether a stretch is this one, but for the rounding of instances' floats. */
  hasStretch({ elements }: Matrix3): boolean {
    const tolerance = 1e-6 * this.size;
    for (let i = 0; i < 9; i++) {
      const gap = (elements[i] as number) - (this.stretch.elements[i] as number);
      if (!(Math.abs(gap) <= tolerance)) return false;
    }
    return true;
  }
}
