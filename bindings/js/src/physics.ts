// What the scenes over physics engines share: the filter, and the rules that no engine keeps.
import { DollygripError } from "./error.js";
import type { Filter, Hit, Query, QueryResult, Vec3 } from "./generated/types.js";
import { optionsCheck } from "./options.js";
import type { Scene } from "./scene.js";

/** How an engine's objects appear to the camera. */
export interface PhysicsOptions<Part> {
  /** The id that hits report and targets ignore. Parts that share one are one body. */
  idOf?: ((part: Part) => number) | undefined;
  /** The layers that a part is on, a bit each. */
  layersOf?: ((part: Part) => number) | undefined;
}

const checkOptions = optionsCheck<PhysicsOptions<never>>({ idOf: true, layersOf: true });

export const tooOld = (field: string, found: string, oldest: string): DollygripError =>
  new DollygripError("argument", `${found} is too old; dollygrip needs ${oldest} or newer`, field);

export function setVector(out: Vec3, x: number, y: number, z: number): void {
  out.x = x;
  out.y = y;
  out.z = z;
}

/** Scales to `length`, which may be negative. False, with no change, if it has no direction. */
export function resize(vector: Vec3, length: number): boolean {
  const { x, y, z } = vector;
  const scale = length / Math.sqrt(x * x + y * y + z * z);
  if (!Number.isFinite(scale)) return false;
  setVector(vector, x * scale, y * scale, z * scale);
  return true;
}

export abstract class PhysicsScene<Part> implements Scene {
  /** The engine keeps no count of changes, so add 1 after a step that may have moved a wall. */
  revision = 0;
  /** The game's own limit on the boom, if it has one. */
  distancePolicy: Scene["distancePolicy"];

  protected readonly idOf: (part: Part) => number;
  readonly #layersOf: (part: Part) => number;
  readonly #travel = { x: 0, y: 0, z: 0 };
  #filter: Filter = { mask: 0, ignore: [] };
  #thrown: { error: unknown } | undefined;

  protected constructor(
    options: PhysicsOptions<Part>,
    defaultId: (part: Part) => number,
    defaultLayers: (part: Part) => number,
  ) {
    checkOptions(options);
    this.idOf = options.idOf ?? defaultId;
    this.#layersOf = options.layersOf ?? defaultLayers;
  }

  /** Fills in the deepest contact, if there is one. */
  protected abstract findDeepest(query: Query, hit: Hit): boolean;
  /** These fill in the first contact, if there is one. `travel` is never zero. */
  protected abstract castSphere(query: Query, travel: Vec3, hit: Hit): boolean;
  protected abstract castRay(query: Query, travel: Vec3, hit: Hit): boolean;

  overlap(query: Query, hit: Hit): QueryResult {
    this.#filter = query.filter;
    return this.#rethrow(this.findDeepest(query, hit)) ? "hit" : "clear";
  }

  sweep(query: Query, hit: Hit): QueryResult {
    // A cast may pass over what it starts in and moves away from.
    if (this.overlap(query, hit) === "hit") {
      hit.depth = 0;
      return "started-overlapping";
    }
    const { from, to } = query;
    const travel = this.#travel;
    setVector(travel, to.x - from.x, to.y - from.y, to.z - from.z);
    if (travel.x === 0 && travel.y === 0 && travel.z === 0) return "clear";
    const found =
      query.radius > 0 ? this.castSphere(query, travel, hit) : this.castRay(query, travel, hit);
    if (!this.#rethrow(found)) return "clear";
    hit.fraction = Math.min(Math.max(hit.fraction, 0), 1);
    // An engine may give a triangle's front normal for a hit on its back.
    const { normal } = hit;
    const isBack = normal.x * travel.x + normal.y * travel.y + normal.z * travel.z > 0;
    if (!resize(normal, query.radius === 0 && isBack ? -1 : 1)) {
      resize(Object.assign(normal, travel), -1);
    }
    return "hit";
  }

  /** Whether the present query sees a part. The engine calls this, so it must not throw. */
  protected sees(part: Part): boolean {
    const { mask, ignore } = this.#filter;
    try {
      return (this.#layersOf(part) & (mask || ~0)) !== 0 && !ignore.includes(this.idOf(part));
    } catch (error) {
      this.#thrown ??= { error };
      return false;
    }
  }

  #rethrow(found: boolean): boolean {
    const thrown = this.#thrown;
    this.#thrown = undefined;
    if (thrown) throw thrown.error;
    return found;
  }
}
