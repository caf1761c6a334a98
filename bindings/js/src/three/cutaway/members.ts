// The objects that a cutaway has been given, and what it has changed about them.
import {
  type BatchedMesh,
  BufferAttribute,
  type BufferGeometry,
  DoubleSide,
  FrontSide,
  InstancedMesh,
  type Material,
  Matrix4,
  Mesh,
  type Object3D,
  type SkinnedMesh,
  Triangle,
  Vector3,
} from "three";
import { optionsCheck } from "../../options.js";
import { checkObject3D, isInstanced, isMesh, meshError } from "../meshes.js";
import { canPatch, ENTITY, patched, SHOWN, WALL } from "./materials.js";
import type { Shared } from "./uniforms.js";

/** A mesh, a line, a sprite or points. */
export type Drawn = Object3D & { material: Material | Material[] };

export function drawnIn(object: Object3D): Drawn[] {
  checkObject3D(object);
  const found: Drawn[] = [];
  object.traverse((each) => "material" in each && found.push(each as Drawn));
  return found;
}

export function checkMaterials(object: Drawn): void {
  if ([object.material].flat().every(canPatch)) return;
  throw meshError(object, "has a ShaderMaterial that does not include <clipping_planes_vertex>");
}

export function checkWall(mesh: Mesh): void {
  if ((mesh as SkinnedMesh).isSkinnedMesh || (mesh as BatchedMesh).isBatchedMesh) {
    throw meshError(mesh, "is skinned or batched, and a wall must be a plain or instanced mesh");
  }
  if (!mesh.geometry.hasAttribute("position")) throw meshError(mesh, "has no positions");
}

/** Swaps an object's materials for copies, and returns what undoes that. */
function swapMaterials(object: Drawn, copy: (source: Material) => Material): () => void {
  const original = object.material;
  const copies = Array.isArray(original) ? original.map(copy) : copy(original);
  object.material = copies;
  return () => {
    object.material = original;
    for (const material of [copies].flat()) material.dispose();
  };
}

/** A stand-in for a mesh in a pass of the cutaway's own. It shares the mesh's transforms. */
export function standIn(mesh: Mesh, material: Material): Mesh {
  const copy = isInstanced(mesh)
    ? new InstancedMesh(mesh.geometry, material, 0)
    : new Mesh(mesh.geometry, material);
  if (isInstanced(mesh) && isInstanced(copy)) copy.instanceMatrix = mesh.instanceMatrix;
  copy.frustumCulled = !isInstanced(mesh);
  copy.matrixWorld = mesh.matrixWorld;
  copy.matrixWorldAutoUpdate = false;
  return copy;
}

/** WebGL has no gl_PrimitiveID, so each triangle gets vertices of its own that carry its number. */
function numbered(source: BufferGeometry, first: number): BufferGeometry {
  const geometry = source.index ? source.toNonIndexed() : source.clone();
  geometry.setDrawRange(source.drawRange.start, source.drawRange.count);
  const position = geometry.getAttribute("position");
  const count = Math.floor(position.count / 3);
  const surfaces = new BufferAttribute(new Uint32Array(2 * position.count), 2);
  const normals = new BufferAttribute(new Float32Array(3 * position.count), 3);
  const triangle = new Triangle();
  const normal = new Vector3();
  for (let i = 0; i < count; i++) {
    triangle.setFromAttributeAndIndices(position, 3 * i, 3 * i + 1, 3 * i + 2).getNormal(normal);
    for (let corner = 3 * i; corner < 3 * i + 3; corner++) {
      surfaces.setXY(corner, first + i, count);
      normals.setXYZ(corner, normal.x, normal.y, normal.z);
    }
  }
  return geometry.setAttribute("dgSurface", surfaces).setAttribute("dgFaceNormal", normals);
}

export interface WallOptions {
  /** The cell whose air the triangles face. Without one, the character always knows them. */
  cell?: number;
  /** With its lids it encloses air, so that the rock around gets caps. By default, if in a cell. */
  closed?: boolean;
  /** It is never cut. */
  protected?: boolean;
}

export const checkWallOptions = optionsCheck<WallOptions>({
  cell: true,
  closed: true,
  protected: true,
});

export type LidOptions = Pick<WallOptions, "cell">;

export const checkLidOptions = optionsCheck<LidOptions>({ cell: true });

function isShown(object: Object3D | null): boolean {
  return !object || (object.visible && isShown(object.parent));
}

/** A wall, or a lid, which is counted and never drawn. */
export class Surface {
  readonly knownShare = { value: 0 };
  /** Its stand-ins in the passes that it has a part in. */
  inEyeMap: Mesh | undefined;
  inCount: Mesh | undefined;
  restore = () => {};
  readonly #last = { matrix: new Matrix4(), shown: false, count: 0, version: 0 };

  constructor(
    readonly mesh: Mesh,
    readonly cell: number | undefined,
  ) {}

  makeLid(): void {
    const { visible } = this.mesh;
    this.mesh.visible = false;
    this.restore = () => {
      this.mesh.visible = visible;
    };
  }

  /** Numbers the triangles from `first`, and returns how many numbers that took. */
  makeWall(shared: Shared, closed: boolean, isProtected: boolean, first: number): number {
    const { mesh } = this;
    const uniforms = {
      ...shared.uniforms,
      dgKnownShare: this.knownShare,
      dgProtected: { value: isProtected },
      dgClosed: { value: closed },
    };
    const restoreMaterials = swapMaterials(mesh, (source) => {
      const material = patched(source, WALL, uniforms);
      if (closed) material.side = isProtected ? DoubleSide : FrontSide;
      return material;
    });
    const original = mesh.geometry;
    const geometry = numbered(original, first);
    mesh.geometry = geometry;
    this.restore = () => {
      restoreMaterials();
      mesh.geometry = original;
      geometry.dispose();
    };
    const copies = isInstanced(mesh) ? mesh.instanceMatrix.count : 1;
    return Math.floor(geometry.getAttribute("position").count / 3) * copies;
  }

  /** Brings the stand-ins up to date, and says whether the eye map must be drawn again. */
  follow(): boolean {
    const { mesh, inEyeMap, inCount } = this;
    const last = this.#last;
    mesh.updateWorldMatrix(true, false);
    const shown = isShown(inEyeMap ? mesh : mesh.parent);
    const count = isInstanced(mesh) ? mesh.count : 1;
    const version = isInstanced(mesh) ? mesh.instanceMatrix.version : 0;
    if (inCount) {
      inCount.visible = shown && this.knownShare.value > 0;
      inCount.count = count;
    }
    if (!inEyeMap) return false;
    const same = shown === last.shown && count === last.count && version === last.version;
    if (same && last.matrix.equals(mesh.matrixWorld)) return false;
    inEyeMap.visible = last.shown = shown;
    inEyeMap.count = last.count = count;
    last.version = version;
    last.matrix.copy(mesh.matrixWorld);
    return true;
  }
}

export interface EntityOptions {
  /** Its id in the perception. Without one, as for particles, it shows wherever the eye reaches. */
  id?: number;
  /** Which of the entity's parts the object is. */
  part?: number;
}

export const checkEntityOptions = optionsCheck<EntityOptions>({ id: true, part: true });

/** Something that is gated and never cut. It stays `visible`, so that it still casts shadows. */
export class Gated {
  readonly shown = { value: SHOWN.always };
  readonly restore: () => void;

  constructor(
    object: Drawn,
    readonly options: EntityOptions,
    shared: Shared,
  ) {
    this.restore = swapMaterials(object, (source) => {
      const solid = isMesh(object) && source.side === FrontSide && !source.transparent;
      const material = patched(source, ENTITY, {
        ...shared.uniforms,
        dgShown: this.shown,
        dgClosed: { value: solid },
      });
      if (solid) material.side = DoubleSide;
      return material;
    });
  }
}
