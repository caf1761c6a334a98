// Objects as a director's targets.
import { type Object3D, Quaternion, Vector3 } from "three";
import { DollygripError } from "../error.js";
import type { TargetInit, Vec3 } from "../generated/types.js";
import { optionsCheck } from "../options.js";
import type { Scene } from "../scene.js";
import { ObjectWorld } from "./world.js";

/** A target whose pose is read from an object in each update. The rest is the game's to write. */
export interface ObjectTarget extends TargetInit {
  readonly position: Vector3;
  readonly rotation: Quaternion;
}

interface Entry {
  object: Object3D;
  target: ObjectTarget;
  /** The game gave no `ignore`, so it is the object's own bodies. */
  ignoresItself: boolean;
}

const checkInit = optionsCheck<TargetInit>({
  id: true,
  position: true,
  rotation: true,
  velocity: true,
  hasVelocity: true,
  carrierVelocity: true,
  up: true,
  radius: true,
  discontinuity: true,
  ignore: true,
  group: true,
  weight: true,
  airborne: true,
  facing: true,
  isCentered: true,
  height: true,
});

const scale = new Vector3();
const gap = new Vector3();

export class Targets {
  /** For the frame. */
  readonly list: TargetInit[] = [];
  #entries: Entry[] = [];
  #world: ObjectWorld | undefined;
  #edition = -1;

  add(object: Object3D, init: TargetInit = {}): ObjectTarget {
    if (!object?.isObject3D)
      throw new DollygripError("argument", "target must be an Object3D", "target");
    checkInit(init);
    const taken = (id: number) => this.list.some((other) => (other.id ?? 0) === id);
    let id = init.id ?? 0;
    while (init.id === undefined && taken(id)) id++;
    if (taken(id)) throw new DollygripError("duplicate", `there is already a target ${id}`, "id");
    const target = { ...init, id, position: new Vector3(), rotation: new Quaternion() };
    this.#entries.push({ object, target, ignoresItself: !init.ignore });
    this.list.push(target);
    this.#edition = -1;
    this.read(this.#world);
    return target;
  }

  objectOf(id: number): Object3D | undefined {
    return this.#entries.find(({ target }) => target.id === id)?.object;
  }

  /** The object that stands most nearly under a pivot. */
  under(pivot: Vec3, up: Vector3): Object3D | undefined {
    let found: Object3D | undefined;
    let least = Infinity;
    for (let i = 0; i < this.#entries.length; i++) {
      const { object, target } = this.#entries[i] as Entry;
      gap.copy(pivot).sub(target.position);
      // Height counts for a little, to tell apart those on different floors.
      const score = 0.01 * gap.lengthSq() + gap.cross(up).lengthSq();
      if (score >= least) continue;
      least = score;
      found = object;
    }
    return found;
  }

  remove(object: Object3D): void {
    for (const entry of this.#entries) {
      if (entry.object === object) this.list.splice(this.list.indexOf(entry.target), 1);
    }
    this.#entries = this.#entries.filter((entry) => entry.object !== object);
  }

  read(scene: Scene | undefined): void {
    const world = scene instanceof ObjectWorld ? scene : undefined;
    const edition = world?.edition ?? 0;
    const stale = world !== this.#world || edition !== this.#edition;
    this.#world = world;
    this.#edition = edition;
    for (let i = 0; i < this.#entries.length; i++) {
      const { object, target, ignoresItself } = this.#entries[i] as Entry;
      object.updateWorldMatrix(true, false);
      object.matrixWorld.decompose(target.position, target.rotation, scale);
      // Under a shear the rotation is not of unit length.
      target.rotation.normalize();
      if (stale && ignoresItself) target.ignore = world?.bodiesOf(object);
    }
  }
}
