// A collision world that is made from three.js meshes, and follows those that move.
import {
  type BufferAttribute,
  type InterleavedBufferAttribute,
  type Matrix3,
  Matrix4,
  type Mesh,
  type Object3D,
  type SkinnedMesh,
} from "three";
import { DollygripError } from "../error.js";
import type { WorldConfigInit } from "../generated/types.js";
import { optionsCheck } from "../options.js";
import { World } from "../world.js";
import {
  checkObject3D,
  copiesOf,
  hasInstances,
  hasOwnTriangles,
  idOf,
  instancesStampOf,
  isMesh,
  meshError,
  Placement,
  partOf,
  rangeOf,
  trianglesOf,
  worldMatrixOf,
} from "./meshes.js";

export interface ObjectOptions {
  /** The bodies' layers, a bit each; by default the first. They are not three.js's layers. */
  layers?: number | ((mesh: Mesh) => number);
  /** Has `update` follow the meshes' transforms. It follows instances in any case. */
  moving?: boolean;
  /** Chooses the meshes. By default it takes all but skinned ones, visible or not. */
  filter?: (mesh: Mesh) => boolean;
}

const checkOptions = optionsCheck<ObjectOptions>({ layers: true, moving: true, filter: true });

/** Triangles with a stretch baked in, and the bodies that share them. */
interface Shape {
  key: string;
  stretch: Matrix3;
  ids: Set<number>;
}

interface Body {
  id: number;
  matrix: Matrix4;
  /** Which geometry of a batch it has. */
  part: number;
  /** None while the body has no size or no triangles. */
  shape: Shape | undefined;
}

interface Entry {
  mesh: Mesh;
  layers: number;
  bodies: Body[];
  moving: boolean;
  /** Of its instances. It starts as none, since they need no `needsUpdate` until first drawn. */
  stamp: number;
}

/** Lower ids are left for the bodies that the game adds itself. */
const FIRST_ID = 2 ** 29;

const matrix = new Matrix4();
const placement = new Placement();
const isRigid = (mesh: Mesh) => !(mesh as SkinnedMesh).isSkinnedMesh;

/** A loop, since `every` would box each number. */
function isFiniteMatrix({ elements }: Matrix4): boolean {
  for (let i = 0; i < 16; i++) if (!Number.isFinite(elements[i])) return false;
  return true;
}

/** Changes when an attribute is edited or replaced. */
function editionOf(attribute: BufferAttribute | InterleavedBufferAttribute | null | undefined) {
  if (!attribute) return "";
  return [idOf(attribute), ("data" in attribute ? attribute.data : attribute).version];
}

function shapeKey(mesh: Mesh, part: number): string {
  const { attributes, index, id } = mesh.geometry;
  const { start, count } = rangeOf(mesh, part);
  const { size, stretch } = placement;
  const rounded = stretch.elements.map((value) => Math.round((value / size) * 1e5));
  return [
    id,
    editionOf(attributes.position),
    editionOf(index),
    start,
    count,
    size.toPrecision(6),
    rounded,
  ].join();
}

/** Catches a level that is given as it is. */
export function checkWorld(world: object | undefined): void {
  if (!(world as Object3D | undefined)?.isObject3D) return;
  const message = "world is an Object3D; it must be a world, such as new ObjectWorld(object)";
  throw new DollygripError("argument", message, "world");
}

/** A World with a body for each mesh and each instance. Copies of one scale share triangles. */
export class ObjectWorld extends World {
  readonly #entries = new Map<Object3D, Entry>();
  readonly #owners = new Map<number, Entry>();
  readonly #shapes = new Map<string, Shape>();
  #watched: Entry[] = [];
  #nextId = FIRST_ID;
  #edition = 0;

  constructor(object?: Object3D, options?: ObjectOptions, config?: WorldConfigInit) {
    super(config);
    if (object) this.setUp(() => this.addObject(object, options));
  }

  /** @internal Rises whenever a mesh gains or loses a body. */
  get edition(): number {
    return this.#edition;
  }

  /** Adds the meshes of an object and its descendants. Any that it holds are read afresh. */
  addObject(object: Object3D, options: ObjectOptions = {}): this {
    checkObject3D(object);
    checkOptions(options);
    const { layers = 0, moving = false, filter = isRigid } = options;
    const added: Entry[] = [];
    object.updateWorldMatrix(true, true);
    try {
      object.traverse((mesh) => {
        if (!isMesh(mesh) || !hasOwnTriangles(mesh) || !filter(mesh)) return;
        const entry = {
          mesh,
          layers: typeof layers === "function" ? layers(mesh) : layers,
          bodies: [],
          moving,
          stamp: -1,
        };
        added.push(entry);
        this.#follow(entry);
      });
    } catch (error) {
      for (const entry of added) this.#truncate(entry, 0);
      throw error;
    }
    this.removeObject(object);
    for (const entry of added) this.#entries.set(entry.mesh, entry);
    this.#watched = this.#watched.concat(added.filter(({ mesh }) => moving || hasInstances(mesh)));
    return this;
  }

  /** Removes the bodies of an object and its descendants. */
  removeObject(object: Object3D): void {
    object.traverse((mesh) => {
      const entry = this.#entries.get(mesh);
      if (entry) this.#truncate(entry, 0);
      this.#entries.delete(mesh);
    });
    this.#watched = this.#watched.filter(({ mesh }) => this.#entries.has(mesh));
  }

  /** Brings the bodies of moving meshes, and of instances, up to date. A CameraDriver calls it. */
  update(): void {
    for (let i = 0; i < this.#watched.length; i++) {
      const entry = this.#watched[i] as Entry;
      const stamp = entry.moving ? -1 : instancesStampOf(entry.mesh);
      if (!entry.moving && stamp === entry.stamp) continue;
      entry.mesh.updateWorldMatrix(true, false);
      this.#follow(entry);
      entry.stamp = stamp;
    }
  }

  /** The ids of the bodies of an object and its descendants. */
  bodiesOf(object: Object3D): number[] {
    const ids: number[] = [];
    object.traverse((mesh) => {
      for (const { id, shape } of this.#entries.get(mesh)?.bodies ?? []) if (shape) ids.push(id);
    });
    return ids;
  }

  /** The mesh behind the body of a hit or an occluder. */
  meshOf(id: number): Mesh | undefined {
    return this.#owners.get(id)?.mesh;
  }

  /** Which of its mesh's instances a body is, or -1 if it has no mesh. */
  instanceOf(id: number): number {
    return this.#owners.get(id)?.bodies.findIndex((body) => body.id === id) ?? -1;
  }

  #follow(entry: Entry): void {
    const count = copiesOf(entry.mesh);
    this.#truncate(entry, count);
    for (let i = 0; i < count; i++) {
      let body = entry.bodies[i];
      const part = partOf(entry.mesh, i);
      if (!body) {
        body = { id: this.#nextId++, matrix: new Matrix4(), part: -1, shape: undefined };
        entry.bodies.push(body);
      }
      if (part !== body.part) {
        this.#drop(body);
        body.matrix.multiplyScalar(0);
        body.part = part;
      }
      if (part < 0 || body.matrix.equals(worldMatrixOf(entry.mesh, i, matrix))) continue;
      try {
        this.#place(entry, body);
      } catch (error) {
        if (!(error instanceof DollygripError) || error.status !== "argument") throw error;
        throw meshError(entry.mesh, `cannot be a body: ${error.message}`);
      }
      body.matrix.copy(matrix);
    }
  }

  #place(entry: Entry, body: Body): void {
    if (!isFiniteMatrix(matrix))
      throw new DollygripError("argument", "its transform is not finite");
    placement.set(matrix);
    if (body.shape && placement.hasStretch(body.shape.stretch)) {
      this.move(body.id, placement.pose);
      return;
    }
    this.#drop(body);
    // A scale of zero is the usual way to hide an instance.
    if (placement.size === 0) return;
    const init = { id: body.id, pose: placement.pose, layers: entry.layers };
    const key = shapeKey(entry.mesh, body.part);
    let shape = this.#shapes.get(key);
    if (shape) {
      this.addInstance(init, shape.ids.values().next().value as number);
    } else {
      const range = rangeOf(entry.mesh, body.part);
      const triangles = trianglesOf(entry.mesh.geometry, range, placement.stretch);
      if (!triangles) return;
      this.addMesh(init, triangles);
      shape = { key, stretch: placement.stretch.clone(), ids: new Set() };
      this.#shapes.set(key, shape);
    }
    shape.ids.add(body.id);
    body.shape = shape;
    this.#owners.set(body.id, entry);
    this.#edition++;
  }

  #drop(body: Body): void {
    const { id, shape } = body;
    if (!shape) return;
    this.remove(id);
    shape.ids.delete(id);
    if (shape.ids.size === 0) this.#shapes.delete(shape.key);
    body.shape = undefined;
    this.#owners.delete(id);
    this.#edition++;
  }

  #truncate({ bodies }: Entry, count: number): void {
    while (bodies.length > count) this.#drop(bodies.pop() as Body);
  }
}
