// A scene over a Rapier world. It imports nothing, so it suits every 3D build of Rapier.
import type { Hit, Quat, Query, Vec3 } from "../generated/types.js";
import { checkHas } from "../options.js";
import { type PhysicsOptions, PhysicsScene, resize, setVector } from "../physics.js";

export type { PhysicsOptions };

/** These three are what the scene uses of Rapier's module, `Collider` and `World`. */
export interface RapierModule {
  Ball: new (radius: number) => { radius: number };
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
}

type Filters<Collider> = [
  flags: undefined,
  groups: undefined,
  collider: undefined,
  body: undefined,
  predicate: (collider: Collider) => boolean,
];

export interface RapierWorld<Collider> {
  getCollider(handle: number): Collider;
  collidersWithAabbIntersectingAabb(
    centre: Vec3,
    halfSize: Vec3,
    visit: (collider: Collider) => boolean,
  ): void;
  castShape(
    position: Vec3,
    rotation: Quat,
    velocity: Vec3,
    shape: object,
    targetDistance: number,
    maxTime: number,
    stopAtPenetration: boolean,
    ...filters: Filters<Collider>
  ): { time_of_impact: number } | null;
  projectPoint(
    point: Vec3,
    solid: boolean,
    ...filters: Filters<Collider>
  ): { collider: Collider; point: Vec3 } | null;
  castRayAndGetNormal(
    ray: object,
    maxTime: number,
    solid: boolean,
    ...filters: Filters<Collider>
  ): { collider: Collider; timeOfImpact: number; normal: Vec3 } | null;
}

/** The gap, in radii, at which a sphere has arrived. */
const TOUCHING = 0.002;
/** Only a grazing sweep uses them all, and it then stops on the safe side. */
const MAX_CLOSING_STEPS = 64;
const UNROTATED = { x: 0, y: 0, z: 0, w: 1 };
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
  readonly #ball: { radius: number };
  readonly #ray: { origin: Vec3; dir: Vec3 };
  readonly #vector = { x: 0, y: 0, z: 0 };
  readonly #nearby: Collider[] = [];
  readonly #filters: Filters<Collider>;

  constructor(
    rapier: RapierModule,
    world: RapierWorld<Collider>,
    options: PhysicsOptions<NoInfer<Collider>> = {},
  ) {
    checkHas("rapier", rapier, "Ball", "Rapier's module");
    checkHas("world", world, "castShape", "a Rapier World");
    super(options, rapierId, memberships);
    this.#world = world;
    this.#types = rapier.ShapeType;
    this.#ball = new rapier.Ball(1);
    this.#ray = new rapier.Ray(this.#vector, this.#vector);
    this.#filters = [undefined, undefined, undefined, undefined, this.#blocks];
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

  // Every shape can project a point, and exactly, which is not so of Rapier's contact query.
  protected findDeepest({ from, radius }: Query, hit: Hit): boolean {
    this.#nearby.length = 0;
    setVector(this.#vector, radius, radius, radius);
    this.#world.collidersWithAabbIntersectingAabb(from, this.#vector, this.#gather);
    let deepest = 0;
    for (const collider of this.#nearby) {
      const nearest = collider.projectPoint(from, false);
      if (!nearest) continue;
      const { x, y, z } = nearest.point;
      const side = nearest.isInside && !this.#isSurface(collider) ? -1 : 1;
      const depth = radius - side * Math.hypot(from.x - x, from.y - y, from.z - z);
      if (!(depth > deepest)) continue;
      deepest = hit.depth = depth;
      hit.body = this.idOf(collider);
      setVector(hit.point, x, y, z);
      setVector(hit.normal, from.x - x, from.y - y, from.z - z);
      if (!resize(hit.normal, side)) setVector(hit.normal, 0, 1, 0);
    }
    return deepest > 0;
  }

  protected castSphere({ from, radius }: Query, travel: Vec3, hit: Hit): boolean {
    const ball = this.#ball;
    ball.radius = radius;
    const first = this.#world.castShape(
      from,
      UNROTATED,
      travel,
      ball,
      0,
      1,
      true,
      ...this.#filters,
    );
    if (!first) return false;
    // The cast stops centimetres short of a large shape, and its contact is no better. The gap to
    // the nearest surface is exact, and the sphere can always go that much further.
    const centre = this.#vector;
    const length = Math.hypot(travel.x, travel.y, travel.z);
    let fraction = first.time_of_impact;
    for (let step = 0; step < MAX_CLOSING_STEPS; step++) {
      advance(centre, from, travel, fraction);
      const nearest = this.#world.projectPoint(centre, false, ...this.#filters);
      if (!nearest) return false;
      const { x, y, z } = nearest.point;
      hit.fraction = fraction;
      hit.body = this.idOf(nearest.collider);
      setVector(hit.point, x, y, z);
      setVector(hit.normal, centre.x - x, centre.y - y, centre.z - z);
      const gap = Math.hypot(centre.x - x, centre.y - y, centre.z - z) - radius;
      if (gap <= TOUCHING * radius) break;
      fraction += gap / length;
      if (fraction > 1) return false;
    }
    return true;
  }

  protected castRay({ from }: Query, travel: Vec3, hit: Hit): boolean {
    this.#ray.origin = from;
    this.#ray.dir = travel;
    const first = this.#world.castRayAndGetNormal(this.#ray, 1, true, ...this.#filters);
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
