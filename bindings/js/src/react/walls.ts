// The `world` prop as a scene: meshes that come and go, or @react-three/rapier's world.
import type { BufferAttribute, Mesh, Object3D } from "three";
import { DollygripError } from "../error.js";
import {
  type RapierCollider,
  type RapierModule,
  RapierScene,
  type RapierWorld,
  rapierId,
} from "../rapier/index.js";
import type { Scene } from "../scene.js";
import { isMesh } from "../three/meshes.js";
import { ObjectWorld } from "../three/world.js";

type Body = { readonly handle: number };

/** A value, or a ref that is read in each frame. */
export type OrRef<T> = T | { readonly current: T | null | undefined } | null | undefined;

/** An object or, over Rapier, a rigid body. */
export type Subject = OrRef<Object3D | Body>;

export const deref = <T>(value: OrRef<T>): T | undefined =>
  (("current" in Object(value) ? (value as { current: T }).current : value) as T) ?? undefined;

/** What is used of the value of @react-three/rapier's `useRapier`. */
export interface RapierContext {
  rapier: RapierModule;
  world: RapierWorld<RapierCollider>;
  rigidBodyStates: ReadonlyMap<number, { object: Object3D; rigidBody: Body }>;
  colliderStates: ReadonlyMap<number, { object: Object3D; collider: RapierCollider }>;
}

export interface WorldProps {
  /** The walls: an object's meshes, the value of `useRapier()`, any scene, or false for none. */
  world?: OrRef<Object3D | RapierContext | Scene> | false;
  /** Among meshes, false leaves out an object and its descendants. */
  collides?: (object: Object3D) => boolean;
}

const isObject3D = (value: unknown): value is Object3D => "isObject3D" in Object(value);

function isWithin(object: Object3D | null, ancestor: Object3D): boolean {
  return object !== null && (object === ancestor || isWithin(object.parent, ancestor));
}

/** What a mesh's body was made from. */
interface Made {
  geometry: object;
  position: object;
  version: number;
  seenAt: number;
}

const positionOf = (mesh: Mesh) => mesh.geometry.attributes.position as BufferAttribute | undefined;

/** Keeps a world in step with the visible meshes under an object. */
class LiveMeshes {
  readonly world = new ObjectWorld();
  readonly #made = new Map<Object3D, Made>();
  readonly #fresh = new Set<Object3D>();
  #now = 0;

  constructor(readonly root: Object3D) {}

  update(collides: WorldProps["collides"]): void {
    this.#now++;
    this.#visit(this.root, collides);
    for (const [mesh, { seenAt }] of this.#made) {
      if (seenAt === this.#now) continue;
      this.#made.delete(mesh);
      this.world.removeObject(mesh);
      // That takes its descendants too.
      mesh.traverse((each) => this.#made.get(each)?.seenAt === this.#now && this.#fresh.add(each));
    }
    if (this.#fresh.size === 0) return;
    const options = { moving: true, filter: (mesh: Mesh) => this.#made.has(mesh) };
    // Each call takes longer in a larger world, so many changes are read at once.
    if (this.#fresh.size > 32) this.world.addObject(this.root, options);
    else for (const mesh of this.#fresh) this.world.addObject(mesh, options);
    this.#fresh.clear();
  }

  #visit(object: Object3D, collides: WorldProps["collides"]): void {
    // What a camera carries, such as a weapon, moves with it.
    if (!object.visible || "isCamera" in object || collides?.(object) === false) return;
    if (isMesh(object) && !("isSkinnedMesh" in object)) this.#note(object);
    for (const child of object.children) this.#visit(child, collides);
  }

  #note(mesh: Mesh): void {
    const position = positionOf(mesh);
    if (!position) return;
    const { geometry } = mesh;
    const { version } = position;
    const made = this.#made.get(mesh);
    if (made?.geometry === geometry && made.position === position && made.version === version) {
      made.seenAt = this.#now;
    } else {
      this.#made.set(mesh, { geometry, position, version, seenAt: this.#now });
      this.#fresh.add(mesh);
    }
  }
}

export class Walls {
  #meshes: LiveMeshes | undefined;
  #rapier: { context: RapierContext; scene: RapierScene<RapierCollider> } | undefined;

  /** The scene for this frame. */
  update({ world, collides }: WorldProps): Scene | undefined {
    const source = deref(world || undefined);
    const context = "rigidBodyStates" in Object(source) ? (source as RapierContext) : undefined;
    if (this.#meshes && this.#meshes.root !== source) this.dispose();
    // The context is a new object at each render of `Physics`, but what it holds is not.
    if (this.#rapier?.context.world !== context?.world) this.#rapier = undefined;
    if (context) {
      this.#rapier ??= { context, scene: new RapierScene(context.rapier, context.world) };
      this.#rapier.scene.revision++;
      return this.#rapier.scene;
    }
    if (!isObject3D(source)) return source as Scene | undefined;
    this.#meshes ??= new LiveMeshes(source);
    this.#meshes.update(collides);
    return this.#meshes.world;
  }

  /** For a rigid body, this is the object that is drawn for it, between two steps of physics. */
  objectOf(subject: Subject): Object3D | undefined {
    const value = deref(subject);
    if (value === undefined || isObject3D(value)) return value;
    if (!this.#rapier || typeof value.handle !== "number") {
      const message = "target must be an Object3D, or a rigid body when world is useRapier()";
      throw new DollygripError("argument", message, "target");
    }
    // A ref keeps its body after the body is removed.
    const state = this.#rapier.context.rigidBodyStates.get(value.handle);
    return state?.rigidBody === value ? state.object : undefined;
  }

  /** The ids of the bodies that an object is part of, or that are part of it. */
  bodiesOf(target: Object3D): number[] | undefined {
    if (!this.#rapier) return undefined;
    const { rigidBodyStates, colliderStates } = this.#rapier.context;
    const ids: number[] = [];
    for (const { object, rigidBody } of rigidBodyStates.values()) {
      if (isWithin(target, object) || isWithin(object, target)) ids.push(rapierId(rigidBody));
    }
    for (const { object, collider } of colliderStates.values()) {
      if (!collider.parent() && isWithin(object, target)) ids.push(rapierId(collider));
    }
    return ids;
  }

  dispose(): void {
    this.#meshes?.world.dispose();
    this.#meshes = undefined;
  }
}
