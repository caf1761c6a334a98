import { DollygripError } from "./error.js";
import * as c from "./generated/calls.js";
import { newWorldConfig, newWorldStats } from "./generated/codecs.js";
import { MeshLayout } from "./generated/layout.js";
import type * as t from "./generated/types.js";
import { enter, Handle, heap, leave, scratch, wasm } from "./memory.js";
import type { Scene } from "./scene.js";
import { merged } from "./values.js";

/** Triangles in their body's own frame. The world copies them. */
export interface Mesh {
  /** x, y, z of each vertex. */
  vertices: ArrayLike<number>;
  /** Three for each triangle. Without them, the vertices are taken in order. */
  indices?: ArrayLike<number> | undefined;
}

function checkLength(list: ArrayLike<number> | undefined, multiple: number, field: string): void {
  if (list && list.length % multiple === 0) return;
  const found = list?.length === undefined ? "is not an array" : `has ${list.length} numbers`;
  const message = `${field} ${found}; it must have a multiple of ${multiple}`;
  throw new DollygripError("argument", message, field);
}

function meshAddress({ vertices, indices }: Mesh): number {
  checkLength(vertices, indices ? 3 : 9, "mesh.vertices");
  const p = scratch(MeshLayout.sizeof);
  const verticesAt = scratch(4 * vertices.length);
  new Float32Array(heap.buffer, verticesAt, vertices.length).set(vertices);
  heap.setUint32(p + MeshLayout.vertices, verticesAt, true);
  heap.setUint32(p + MeshLayout.vertexCount, vertices.length / 3, true);
  heap.setUint32(p + MeshLayout.triangleCount, (indices?.length ?? vertices.length / 3) / 3, true);
  if (indices) {
    checkLength(indices, 3, "mesh.indices");
    const indicesAt = scratch(4 * indices.length);
    new Uint32Array(heap.buffer, indicesAt, indices.length).set(indices);
    heap.setUint32(p + MeshLayout.indices, indicesAt, true);
  }
  return p;
}

/** The built-in scene. Triangles are solid from both sides, and other shapes throughout. */
export class World extends Handle implements Scene {
  /** The game's own limit on the boom, if it has one. */
  distancePolicy: Scene["distancePolicy"];

  constructor(config?: t.WorldConfigInit) {
    const defaults = c.worldConfigInit(newWorldConfig(), undefined);
    super("World", c.worldCreateWith(merged(defaults, config)), wasm.dg_world_destroy);
  }

  addMesh(body: t.BodyInit, mesh: Mesh): void {
    const mark = enter();
    try {
      c.worldAddMesh(this, body, meshAddress(mesh));
    } finally {
      leave(mark);
    }
  }

  /** Adds a body that shares the shape of the body `source`. */
  addInstance(body: t.BodyInit, source: number): void {
    c.worldAddInstance(this, body, source);
  }

  addSphere(body: t.BodyInit, radius: number): void {
    c.worldAddSphere(this, body, radius);
  }

  /** It lies along the body's up axis, with its caps' centres `halfLength` from its own. */
  addCapsule(body: t.BodyInit, radius: number, halfLength: number): void {
    c.worldAddCapsule(this, body, radius, halfLength);
  }

  addBox(body: t.BodyInit, halfSize: t.Vec3): void {
    c.worldAddBox(this, body, halfSize);
  }

  /** An endless plane, solid on the side away from `normal`. */
  addPlane(body: t.BodyInit, normal: t.Vec3): void {
    c.worldAddPlane(this, body, normal);
  }

  move(id: number, pose: t.PoseInit): void {
    c.worldMove(this, id, pose);
  }

  setLayers(id: number, layers: number): void {
    c.worldSetLayers(this, id, layers);
  }

  remove(id: number): void {
    c.worldRemove(this, id);
  }

  /** These three fill `hit`, which `createHit` makes. */
  sweep(query: t.QueryInit, hit: t.Hit): t.QueryResult {
    return c.worldSweep(this, query, hit);
  }

  overlap(query: t.QueryInit, hit: t.Hit): t.QueryResult {
    return c.worldOverlap(this, query, hit);
  }

  segment(query: t.QueryInit, hit: t.Hit): t.QueryResult {
    return c.worldSegment(this, query, hit);
  }

  stats(): t.WorldStats {
    return c.worldGetStats(this, newWorldStats());
  }
}
