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
import { DollygripError } from "../error.js";

export const isMesh = (object: Object3D): object is Mesh => (object as Mesh).isMesh === true;

export const isInstanced = (mesh: Mesh): mesh is InstancedMesh =>
  (mesh as InstancedMesh).isInstancedMesh === true;

export const copiesOf = (mesh: Mesh): number => (isInstanced(mesh) ? mesh.count : 1);

export function checkObject3D(object: Object3D): void {
  if (object?.isObject3D) return;
  throw new DollygripError("argument", "object must be an Object3D", "object");
}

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

const turn = new Matrix4();

/**
 * The rotation in a transform, by Gram and Schmidt. This and `Placement.set` do their own sums,
 * since the engine boxes each number that it passes to a method of three.js that it has not inlined.
 */
function findTurn({ elements: m }: Matrix4): void {
  const xLength = Math.sqrt(m[0] * m[0] + m[1] * m[1] + m[2] * m[2]);
  const xx = m[0] / xLength;
  const xy = m[1] / xLength;
  const xz = m[2] / xLength;
  const zx = xy * m[6] - xz * m[5];
  const zy = xz * m[4] - xx * m[6];
  const zz = xx * m[5] - xy * m[4];
  const zLength = Math.sqrt(zx * zx + zy * zy + zz * zz);
  if (!(zLength > 1e-6 * Math.sqrt(m[4] * m[4] + m[5] * m[5] + m[6] * m[6]))) {
    turn.identity();
    return;
  }
  const t = turn.elements;
  t[0] = xx;
  t[1] = xy;
  t[2] = xz;
  t[8] = zx / zLength;
  t[9] = zy / zLength;
  t[10] = zz / zLength;
  t[4] = t[9] * xz - t[10] * xy;
  t[5] = t[10] * xx - t[8] * xz;
  t[6] = t[8] * xy - t[9] * xx;
}

/** A transform as a rigid pose and a stretch: the scale, shear and mirroring that a pose lacks. */
export class Placement {
  readonly pose = { position: new Vector3(), rotation: new Quaternion() };
  readonly stretch = new Matrix3();

  /** The largest number in the stretch. */
  size = 0;

  /** No rigid movement changes the stretch. */
  set(matrix: Matrix4): this {
    findTurn(matrix);
    this.pose.position.setFromMatrixPosition(matrix);
    this.pose.rotation.setFromRotationMatrix(turn);
    const t = turn.elements;
    const m = matrix.elements;
    this.size = 0;
    for (let i = 0; i < 9; i++) {
      const row = 4 * (i % 3);
      const column = 4 * Math.floor(i / 3);
      let sum = 0;
      for (let k = 0; k < 3; k++) sum += (t[row + k] as number) * (m[column + k] as number);
      this.stretch.elements[i] = sum;
      this.size = Math.max(this.size, Math.abs(sum));
    }
    return this;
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
