// A scene over a Jolt physics system. It imports only types, so it suits every build of Jolt.
import type Jolt from "jolt-physics";
import { DollygripError } from "../error.js";
import type { Hit, Query, Vec3 } from "../generated/types.js";
import { checkHas } from "../options.js";
import { type PhysicsOptions, PhysicsScene, resize, setVector, tooOld } from "../physics.js";

export type { PhysicsOptions };

/** Jolt has no sphere of radius 0, and its test of a point needs every mesh to be closed. */
const POINT_RADIUS = 1e-5;

/** The default id of a body. */
export const joltId = (body: Jolt.Body): number => body.GetID().GetIndexAndSequenceNumber() >>> 0;

const objectLayerBit = (body: Jolt.Body): number => 1 << Math.min(body.GetObjectLayer(), 31);

/** The objects that queries reuse. All are in Jolt's memory, and each needs destroying. */
function createTools(jolt: typeof Jolt) {
  const tools = {
    origin: new jolt.RVec3(0, 0, 0),
    point: new jolt.RVec3(0, 0, 0),
    travel: new jolt.Vec3(0, 0, 0),
    scale: new jolt.Vec3(1, 1, 1),
    placement: new jolt.RMat44(),
    sphere: new jolt.SphereShape(1),
    ray: new jolt.RRayCast(),
    overlapSettings: new jolt.CollideShapeSettings(),
    sweepSettings: new jolt.ShapeCastSettings(),
    raySettings: new jolt.RayCastSettings(),
    overlaps: new jolt.CollideShapeClosestHitCollisionCollector(),
    sweeps: new jolt.CastShapeClosestHitCollisionCollector(),
    rays: new jolt.CastRayClosestHitCollisionCollector(),
    broadPhaseFilter: new jolt.BroadPhaseLayerFilter(),
    layerFilter: new jolt.ObjectLayerFilter(),
    bodyFilter: new jolt.BodyFilterJS(),
    shapeFilter: new jolt.ShapeFilter(),
  };
  const { placement, overlapSettings, sweepSettings, raySettings } = tools;
  placement.SetRotation(jolt.Mat44.prototype.sIdentity());
  overlapSettings.mBackFaceMode = jolt.EBackFaceMode_CollideWithBackFaces;
  sweepSettings.mBackFaceModeTriangles = jolt.EBackFaceMode_CollideWithBackFaces;
  raySettings.mBackFaceModeTriangles = jolt.EBackFaceMode_CollideWithBackFaces;
  // Otherwise a contact with an edge may be given the normal of its face.
  overlapSettings.mActiveEdgeMode = jolt.EActiveEdgeMode_CollideWithAll;
  sweepSettings.mActiveEdgeMode = jolt.EActiveEdgeMode_CollideWithAll;
  // Sweeps then see the same rounded corners as overlaps do.
  sweepSettings.mUseShrunkenShapeAndConvexRadius = true;
  return tools;
}

/**
 * By default object layer n is bit n of the layers, with all beyond 30 on the last, and a body's id
 * is `joltId`. Do not query it during a step. Call `dispose` when done.
 */
export class JoltScene extends PhysicsScene<Jolt.Body> {
  readonly #jolt: typeof Jolt;
  readonly #queries: Jolt.NarrowPhaseQuery;
  readonly #bodies: Jolt.BodyLockInterface;
  readonly #filters: [
    Jolt.BroadPhaseLayerFilter,
    Jolt.ObjectLayerFilter,
    Jolt.BodyFilter,
    Jolt.ShapeFilter,
  ];
  #tools: ReturnType<typeof createTools> | undefined;

  constructor(
    jolt: typeof Jolt,
    system: Jolt.PhysicsSystem,
    options: PhysicsOptions<Jolt.Body> = {},
  ) {
    checkHas("jolt", jolt, "SphereShape", "Jolt's module, once it is initialised");
    // Jolt does not tell its version.
    if (!jolt.RMat44?.prototype.SetRotation) throw tooOld("jolt", "this jolt-physics", "0.29");
    checkHas("system", system, "GetNarrowPhaseQuery", "a PhysicsSystem");
    super(options, joltId, objectLayerBit);
    this.#jolt = jolt;
    this.#queries = system.GetNarrowPhaseQuery();
    this.#bodies = system.GetBodyLockInterfaceNoLock();
    this.#tools = createTools(jolt);
    const { broadPhaseFilter, layerFilter, bodyFilter, shapeFilter } = this.#tools;
    bodyFilter.ShouldCollide = () => true;
    bodyFilter.ShouldCollideLocked = (address) => {
      const body = jolt.wrapPointer(address, jolt.Body);
      return !body.IsSensor() && this.sees(body);
    };
    this.#filters = [broadPhaseFilter, layerFilter, bodyFilter, shapeFilter];
  }

  /** Frees what it holds in Jolt's memory. A query then throws, but disposing again is harmless. */
  dispose(): void {
    for (const tool of Object.values(this.#tools ?? {})) this.#jolt.destroy(tool);
    this.#tools = undefined;
  }

  #place({ x, y, z }: Vec3, radius: number) {
    const tools = this.#tools;
    if (!tools) throw new DollygripError("stale", "the JoltScene has been disposed of");
    tools.origin.Set(x, y, z);
    tools.placement.SetTranslation(tools.origin);
    tools.scale.Set(radius, radius, radius);
    return tools;
  }

  /** Contacts are measured from the query's start, where floats are finest. */
  #report(contact: Jolt.CollideShapeResult, from: Vec3, hit: Hit): void {
    const point = contact.mContactPointOn2;
    setVector(hit.point, from.x + point.GetX(), from.y + point.GetY(), from.z + point.GetZ());
    const axis = contact.mPenetrationAxis;
    setVector(hit.normal, axis.GetX(), axis.GetY(), axis.GetZ());
    resize(hit.normal, -1);
    hit.body = this.idOf(this.#bodies.TryGetBody(contact.mBodyID2));
  }

  protected findDeepest({ from, radius }: Query, hit: Hit): boolean {
    const tools = this.#place(from, Math.max(radius, POINT_RADIUS));
    const { sphere, scale, placement, overlapSettings, origin, overlaps } = tools;
    overlaps.Reset();
    this.#queries.CollideShape(
      sphere,
      scale,
      placement,
      overlapSettings,
      origin,
      overlaps,
      ...this.#filters,
    );
    if (!overlaps.HadHit()) return false;
    const contact = overlaps.mHit;
    const depth = contact.mPenetrationDepth;
    if (depth <= 0) return false;
    hit.depth = depth;
    this.#report(contact, from, hit);
    return true;
  }

  protected castSphere({ from, radius }: Query, { x, y, z }: Vec3, hit: Hit): boolean {
    const tools = this.#place(from, radius);
    const { sphere, scale, placement, travel, sweepSettings, origin, sweeps } = tools;
    travel.Set(x, y, z);
    sweeps.Reset();
    // A cast works out its bounds when it is made, so it cannot be reused.
    const cast = new this.#jolt.RShapeCast(sphere, scale, placement, travel);
    this.#queries.CastShape(cast, sweepSettings, origin, sweeps, ...this.#filters);
    this.#jolt.destroy(cast);
    if (!sweeps.HadHit()) return false;
    const contact = sweeps.mHit;
    hit.fraction = contact.mFraction;
    this.#report(contact, from, hit);
    return true;
  }

  protected castRay({ from }: Query, { x, y, z }: Vec3, hit: Hit): boolean {
    const { ray, origin, point, travel, raySettings, rays } = this.#place(from, 1);
    travel.Set(x, y, z);
    ray.mOrigin = origin;
    ray.mDirection = travel;
    rays.Reset();
    this.#queries.CastRay(ray, raySettings, rays, ...this.#filters);
    if (!rays.HadHit()) return false;
    const { mFraction: fraction, mBodyID, mSubShapeID2 } = rays.mHit;
    const body = this.#bodies.TryGetBody(mBodyID);
    hit.fraction = fraction;
    hit.body = this.idOf(body);
    setVector(hit.point, from.x + x * fraction, from.y + y * fraction, from.z + z * fraction);
    point.Set(hit.point.x, hit.point.y, hit.point.z);
    const normal = body.GetWorldSpaceSurfaceNormal(mSubShapeID2, point);
    setVector(hit.normal, normal.GetX(), normal.GetY(), normal.GetZ());
    return true;
  }
}
