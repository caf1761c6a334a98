// Scenes written in JavaScript, as the callbacks that the core expects.
import {
  newDistanceQuery,
  newHit,
  newQuery,
  readDistanceQuery,
  readHit,
  readQuery,
  writeHit,
} from "./generated/codecs.js";
import * as layout from "./generated/layout.js";
import type { DistanceQuery, Hit, Query, QueryResult } from "./generated/types.js";
import { bytes, callback, Handle, heap, heldObject, hold, scratch, wasm } from "./memory.js";
import { checkObject, refuse, within } from "./values.js";

/**
 * Whatever knows where the walls are: a World, or any object with these methods. The query and the
 * hit are reused, so keep neither. The hit arrives zeroed. An exception from a method fails the
 * call that asked, which then throws it.
 */
export interface Scene {
  /** Moves a sphere. Required, except in a scene that is only a policy. */
  sweep?(query: Query, hit: Hit): QueryResult;
  /** Finds the deepest contact of a sphere at `query.from`. Required with `sweep`. */
  overlap?(query: Query, hit: Hit): QueryResult;
  /** A cheaper sweep of radius 0. Without it, `sweep` must accept that radius. */
  segment?(query: Query, hit: Hit): QueryResult;
  /** The game's own limit on how far from the pivot the eye may be. */
  distancePolicy?: ((query: DistanceQuery) => number) | undefined;
  /** A whole number to change whenever geometry is added, moved or removed. */
  readonly revision?: number;
}

/** A query may lead to another, so each level has objects of its own. */
const levels: { query: Query; hit: Hit; distance: DistanceQuery }[] = [];
let depth = 0;

function descend() {
  levels[depth] ??= { query: newQuery(), hit: newHit(), distance: newDistanceQuery() };
  return levels[depth++] as (typeof levels)[number];
}

function answering(method: "sweep" | "overlap" | "segment"): () => number {
  const unavailable = 0;
  return callback(3, "i32", unavailable, (ticket, queryAt, hitAt) => {
    const { query, hit } = descend();
    try {
      const scene = heldObject<Required<Scene>>(ticket);
      const result = scene[method](readQuery(queryAt, query), readHit(hitAt, hit));
      if (result !== "clear") writeHit(hitAt, hit);
      return layout.QueryResultWords.value(result);
    } catch (error) {
      throw within(error, `scene.${method}()`);
    } finally {
      depth--;
    }
  });
}

const sweep = answering("sweep");
const overlap = answering("overlap");
const segment = answering("segment");

const policy = callback(2, "f32", Number.NaN, (ticket, queryAt) => {
  const { distance } = descend();
  try {
    const limit = heldObject<Scene>(ticket).distancePolicy?.(readDistanceQuery(queryAt, distance));
    return typeof limit === "number" ? limit : Number.NaN;
  } finally {
    depth--;
  }
});

/** A dg_scene that lasts until the end of the present call. */
export function sceneAddress(scene: Scene): number {
  checkObject(scene);
  const native =
    scene instanceof Handle && scene.kind === "World" ? wasm.dg_world_scene(scene.address) : 0;
  if (native && !scene.distancePolicy) return native;
  if (!scene.sweep && !scene.distancePolicy) refuse(scene, "a World, or have sweep and overlap");
  const at = layout.Scene;
  const p = scratch(at.sizeof);
  const ticket = hold(scene);
  if (native) {
    bytes.copyWithin(p, native, native + at.sizeof);
  } else {
    const revision = scene.revision ?? 0;
    if (scene.sweep) heap.setUint32(p + at.sweep, sweep(), true);
    if (scene.overlap) heap.setUint32(p + at.overlap, overlap(), true);
    if (scene.segment) heap.setUint32(p + at.segment, segment(), true);
    heap.setUint32(p + at.user, ticket, true);
    heap.setUint32(p + at.revision, revision >>> 0, true);
    heap.setUint32(p + at.revision + 4, revision / 2 ** 32, true);
  }
  if (scene.distancePolicy) {
    heap.setUint32(p + at.distancePolicy, policy(), true);
    heap.setUint32(p + at.policyUser, ticket, true);
  }
  return p;
}
