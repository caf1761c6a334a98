// Reads the triangles and transforms of three.js meshes.
import {
  type BatchedMesh,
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

export const isFatLine = (object: Object3D): boolean =>
  "isLineSegments2" in object || "isWireframe" in object;

const isInstanced = (mesh: Mesh): mesh is InstancedMesh =>
  (mesh as InstancedMesh).isInstancedMesh === true;

/** three.js has no public way to list a batch's instances, or to tell that one has moved. */
interface Batch extends BatchedMesh {
  _instanceInfo: { active: boolean; visible: boolean; geometryIndex: number }[];
  _matricesTexture: { version: number };
}

const isBatch = (mesh: Mesh): mesh is Batch => (mesh as Batch).isBatchedMesh === true;

export const hasInstances = (mesh: Mesh): boolean => isInstanced(mesh) || isBatch(mesh);

/** A fat line, a splat or a text is a mesh whose triangles are only a pattern for its shader. */
export const hasOwnTriangles = (mesh: Mesh): boolean =>
  !isFatLine(mesh) && (isInstanced(mesh) || !("isInstancedBufferGeometry" in mesh.geometry));

export function copiesOf(mesh: Mesh): number {
  if (!isBatch(mesh)) return isInstanced(mesh) ? mesh.count : 1;
  if (mesh._instanceInfo) return mesh._instanceInfo.length;
  throw meshError(mesh, "is a BatchedMesh, which needs three.js r170; filter it out");
}

/** Which of its mesh's geometries an instance shows, or -1 if it is deleted or hidden. */
export function partOf(mesh: Mesh, instance: number): number {
  if (!isBatch(mesh)) return 0;
  const info = mesh._instanceInfo[instance];
  return info?.active && info.visible ? info.geometryIndex : -1;
}

/** The corners that one of a mesh's geometries draws. */
export function rangeOf(mesh: Mesh, part: number): { start: number; count: number } {
  return (isBatch(mesh) && mesh.getGeometryRangeAt(part)) || mesh.geometry.drawRange;
}

const ids = new WeakMap<object, number>();
let lastId = 0;

/** An older three.js gives its attributes no id. */
export function idOf(attribute: object): number {
  if (!ids.has(attribute)) ids.set(attribute, ++lastId);
  return ids.get(attribute) as number;
}

/** The result has 30 bits, which the engine keeps without boxing. */
const mixed = (hash: number, value: number): number =>
  (Math.imul(hash, 0x2c1b3c6d) + value + 1) & 0x3fffffff;

/** A hash that changes when instances are placed, added or removed. */
export function instancesStampOf(mesh: Mesh): number {
  const count = copiesOf(mesh);
  if (isInstanced(mesh))
    return mixed(mixed(count, idOf(mesh.instanceMatrix)), mesh.instanceMatrix.version);
  let stamp = mixed(count, (mesh as Batch)._matricesTexture.version);
  for (let i = 0; i < count; i++) stamp = mixed(stamp, partOf(mesh, i));
  return stamp;
}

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
  if (!isInstanced(mesh) && !isBatch(mesh)) return out.copy(mesh.matrixWorld);
  mesh.getMatrixAt(instance, out);
  return out.premultiply(mesh.matrixWorld);
}

/** The triangles of a range, packed, whether the geometry's own are interleaved or quantised. */
export function trianglesOf(
  { attributes: { position }, index }: BufferGeometry,
  { start, count }: { start: number; count: number },
  stretch: Matrix3,
): { vertices: Float32Array; indices: Uint32Array } | undefined {
  const end = Math.min((index ?? position)?.count ?? 0, start + count);
  const length = 3 * Math.floor((end - start) / 3);
  if (!position || length <= 0) return undefined;
  const corners = new Uint32Array(length).map((_, i) =>
    index ? index.getX(start + i) : start + i,
  );
  // Each part of a batch uses only a run of its vertices.
  const first = corners.reduce((a, b) => Math.min(a, b));
  const last = Math.min(
    corners.reduce((a, b) => Math.max(a, b)),
    position.count - 1,
  );
  const vertices = new Float32Array(3 * Math.max(last + 1 - first, 0));
  const vertex = new Vector3();
  for (let i = first; i <= last; i++) {
    vertex
      .fromBufferAttribute(position, i)
      .applyMatrix3(stretch)
      .toArray(vertices, 3 * (i - first));
  }
  return { vertices, indices: corners.map((corner) => corner - first) };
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
