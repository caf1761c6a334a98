// A scene over a Rapier world. It imports no engine, so it suits every 3D build of Rapier.
import type { Hit, Query, Vec3 } from "../generated/types.js";
import { checkHas } from "../options.js";
import { type PhysicsOptions, PhysicsScene, resize, setVector, tooOld } from "../physics.js";
import { type HeightFieldCollider, nearestOnHeightField } from "./height-field.js";

export type { PhysicsOptions };

/** These three are what the scene uses of Rapier's module, `Collider` and `World`. */
export interface RapierModule {
  version(): string;
  Ray: new (origin: Vec3, dir: Vec3) => { origin: Vec3; dir: Vec3 };
  ShapeType: { TriMesh: number; HeightField: number };
}

export interface RapierCollider {
  readonly handle: number;
  parent(): { readonly handle: number } | null;
  isSensor(): boolean;
  isEnabled(): boolean;
  collisionGroups(): number;
  shapeType(): number;
  projectPoint(point: Vec3, solid: boolean): { point: Vec3; isInside: boolean } | null;
  containsPoint(point: Vec3): boolean;
  castRay(ray: object, maxTime: number, solid: boolean): number;
}

export interface RapierWorld<Collider> {
  getCollider(handle: number): Collider;
  collidersWithAabbIntersectingAabb(
    centre: Vec3,
    halfSize: Vec3,
    visit: (collider: Collider) => boolean,
  ): void;
  castRayAndGetNormal(
    ray: object,
    maxTime: number,
    solid: boolean,
    flags: undefined,
    groups: undefined,
    collider: undefined,
    body: undefined,
    predicate: (collider: Collider) => boolean,
  ): { collider: Collider; timeOfImpact: number; normal: Vec3 } | null;
}

/** The overlap, in radii, that counts as a touch. */
const TOUCHING = 0.001;
/** In radii. What a grazing sweep misses between two such steps is about as deep as a touch. */
const MIN_STEP = 0.1;
/** A smaller sphere could step through a surface, within the rounding of Rapier's floats. */
const MIN_RADIUS = 1e-4;
/** A sweep that uses them all stops there, on the safe side. */
const MAX_STEPS = 4096;
const AXES = [1, -1].flatMap((s) => [
  { x: 0, y: s, z: 0 },
  { x: s, y: 0, z: 0 },
  { x: 0, y: 0, z: s },
]);
const STILL = { x: 0, y: 0, z: 0 };
const handleBits = new DataView(new ArrayBuffer(8));

/** The default id of a rigid body, or of a collider, which shares that of its body if it has one. */
export function rapierId(object: RapierCollider | { readonly handle: number }): number {
  const body = "collisionGroups" in object ? object.parent() : object;
  // A handle is an index and a generation in the bits of a double. Colliders have their own series.
  handleBits.setFloat64(0, (body ?? object).handle);
  const generation = handleBits.getUint32(0) % 2 ** 19;
  return 2 * (generation * 2 ** 32 + handleBits.getUint32(4)) + (body ? 1 : 2);
}

const EVERY_GROUP = 0xffff;
const PROTECTED_LAYER = 2;

// Rapier puts a collider in every group unless told otherwise, which would leave nothing to cut.
function memberships(collider: RapierCollider): number {
  const groups = collider.collisionGroups() >>> 16;
  return groups === EVERY_GROUP ? groups & ~PROTECTED_LAYER : groups;
}

/**
 * By default a collider's layers are the memberships of its collision groups, and its id is
 * `rapierId`. One that is in every group is left off the second layer, which a cutaway protects.
 * Rapier's queries see the world as of its last step. There is nothing to dispose of.
 */
export class RapierScene<Collider extends RapierCollider> extends PhysicsScene<Collider> {
  readonly #world: RapierWorld<Collider>;
  readonly #types: RapierModule["ShapeType"];
  readonly #ray: { origin: Vec3; dir: Vec3 };
  readonly #vector = { x: 0, y: 0, z: 0 };
  readonly #halfSize = { x: 0, y: 0, z: 0 };
  readonly #contact = { point: { x: 0, y: 0, z: 0 }, normal: { x: 0, y: 0, z: 0 } };
  readonly #nearby: Collider[] = [];

  constructor(
    rapier: RapierModule,
    world: RapierWorld<Collider>,
    options: PhysicsOptions<NoInfer<Collider>> = {},
  ) {
    checkHas("rapier", rapier, "Ray", "Rapier's module");
    // @react-three/rapier's world is a proxy, whose members can be read but not found with `in`.
    if (!world?.getCollider) checkHas("world", world, "getCollider", "a Rapier World");
    const version = rapier.version();
    if (/^0\.(\d|1[0-2])\./.test(version)) throw tooOld("rapier", `Rapier ${version}`, "0.13");
    super(options, rapierId, memberships);
    this.#world = world;
    this.#types = rapier.ShapeType;
    this.#ray = new rapier.Ray(this.#vector, this.#vector);
  }

  readonly #blocks = (collider: Collider): boolean =>
    !collider.isSensor() && collider.isEnabled() && this.sees(collider);

  readonly #gather = (collider: Collider): boolean => {
    if (collider && this.#blocks(collider)) this.#nearby.push(collider);
    return true;
  };

  /** Rapier gives some meshes an inside, but only their triangles are solid to a camera. */
  #isSurface(collider: Collider): boolean {
    const type = collider.shapeType();
    return type === this.#types.TriMesh || type === this.#types.HeightField;
  }

  /** The colliders whose bounds meet those of a sphere's travel. */
  #near(from: Vec3, travel: Vec3, radius: number): Collider[] {
    const half = (side: number) => Math.abs(side) / 2 + radius;
    advance(this.#vector, from, travel, 0.5);
    setVector(this.#halfSize, half(travel.x), half(travel.y), half(travel.z));
    this.#nearby.length = 0;
    this.#world.collidersWithAabbIntersectingAabb(this.#vector, this.#halfSize, this.#gather);
    return this.#nearby;
  }

  #report(collider: Collider, hit: Hit): void {
    const { point, normal } = this.#contact;
    hit.body = this.idOf(collider);
    setVector(hit.point, point.x, point.y, point.z);
    setVector(hit.normal, normal.x, normal.y, normal.z);
  }

  protected findDeepest({ from, radius }: Query, hit: Hit): boolean {
    let deepest = 0;
    for (const collider of this.#near(from, STILL, radius)) {
      const depth = radius - this.#signedDistance(collider, from, radius);
      if (!(depth > deepest)) continue;
      deepest = hit.depth = depth;
      this.#report(collider, hit);
    }
    return deepest > 0;
  }

  /**
   * The distance to a collider's nearest face, whose point and normal it leaves in `#contact`.
   * From `reach` up it may be too small. Projection is Rapier's only query that is always exact.
   */
  #distance(collider: Collider, from: Vec3, reach: number): number {
    const nearest =
      collider.shapeType() === this.#types.HeightField
        ? nearestOnHeightField(collider as Collider & HeightFieldCollider, from, reach)
        : collider.projectPoint(from, false)?.point;
    if (!nearest) return reach;
    const { point, normal } = this.#contact;
    const { x, y, z } = nearest;
    setVector(point, x, y, z);
    setVector(normal, from.x - x, from.y - y, from.z - z);
    if (!resize(normal, 1)) setVector(normal, 0, 1, 0);
    return Math.hypot(from.x - x, from.y - y, from.z - z);
  }

  /** The same, but negative inside a solid. */
  #signedDistance(collider: Collider, from: Vec3, reach: number): number {
    const distance = this.#distance(collider, from, reach);
    // The projection's own `isInside` is wrong for voxels.
    if (this.#isSurface(collider) || !collider.containsPoint(from)) return distance;
    const { point, normal } = this.#contact;
    resize(normal, -1);
    // In voxels or a compound, the nearest face may lie between two parts, and be no way out.
    advance(this.#vector, point, normal, 0.01 * distance + MIN_RADIUS);
    return collider.containsPoint(this.#vector) ? -this.#digOut(collider, from) : -distance;
  }

  /** Looks ever further along the axes for open air, and then back for the surface. */
  #digOut(collider: Collider, from: Vec3): number {
    const { point, normal } = this.#contact;
    const outside = this.#vector;
    let best = Infinity;
    for (let reach = MIN_RADIUS; best === Infinity && reach < 1e9; reach *= 1.5) {
      for (const axis of AXES) {
        advance(outside, from, axis, reach);
        if (collider.containsPoint(outside)) continue;
        this.#ray.origin = outside;
        this.#ray.dir = { x: -axis.x, y: -axis.y, z: -axis.z };
        const distance = reach - Math.max(collider.castRay(this.#ray, reach, true), 0);
        if (distance >= best) continue;
        best = distance;
        advance(point, from, axis, distance);
        setVector(normal, axis.x, axis.y, axis.z);
      }
    }
    return best;
  }

  protected castSphere({ from, radius }: Query, travel: Vec3, hit: Hit): boolean {
    let first = Infinity;
    const ball = Math.max(radius, MIN_RADIUS);
    for (const collider of this.#near(from, travel, radius)) {
      const fraction = this.#march(collider, from, travel, ball, Math.min(first, 1));
      if (fraction >= first) continue;
      first = hit.fraction = fraction;
      this.#report(collider, hit);
    }
    return first <= 1;
  }

  /**
   * The fraction at which a ball meets a collider, or Infinity if it has not by `end`. Rapier's
   * own cast stops short of large shapes, and passes through some voxels, height fields and large
   * triangles.
   */
  #march(collider: Collider, from: Vec3, travel: Vec3, radius: number, end: number): number {
    const { normal } = this.#contact;
    const length = Math.hypot(travel.x, travel.y, travel.z);
    let fraction = 0;
    let hasMet = false;
    for (let step = 0; step < MAX_STEPS; step++) {
      advance(this.#vector, from, travel, fraction);
      const distance = this.#distance(collider, this.#vector, radius + length / 8);
      const room = distance ** 2 - radius ** 2;
      if (distance < radius * (1 - TOUCHING) && fraction > 0) {
        // Go back to where the ball first touches this point, and look again.
        const along = (normal.x * travel.x + normal.y * travel.y + normal.z * travel.z) / length;
        const past = along * distance;
        fraction = Math.max(fraction - (past + Math.sqrt(past ** 2 - room)) / length, 0);
        hasMet = true;
      } else if (hasMet) {
        break;
      } else if (fraction >= end || (end - fraction) * length < distance - radius) {
        return Infinity;
      } else {
        // The empty space around the centre holds this much of the tube that the ball sweeps.
        const free = Math.sqrt(Math.max(room, (MIN_STEP * radius) ** 2));
        fraction = Math.min(fraction + free / length, end);
      }
    }
    return fraction;
  }

  protected castRay({ from }: Query, travel: Vec3, hit: Hit): boolean {
    this.#ray.origin = from;
    this.#ray.dir = travel;
    const first = this.#world.castRayAndGetNormal(
      this.#ray,
      1,
      true,
      undefined,
      undefined,
      undefined,
      undefined,
      this.#blocks,
    );
    if (!first) return false;
    hit.fraction = first.timeOfImpact;
    hit.body = this.idOf(first.collider);
    advance(hit.point, from, travel, hit.fraction);
    setVector(hit.normal, first.normal.x, first.normal.y, first.normal.z);
    return true;
  }
}

function advance(out: Vec3, from: Vec3, { x, y, z }: Vec3, fraction: number): void {
  setVector(out, from.x + x * fraction, from.y + y * fraction, from.z + z * fraction);
}
