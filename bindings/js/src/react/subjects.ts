// Keeps a driver's targets in step with the objects that the components name.
import type { Object3D } from "three";
import type { TargetInit } from "../generated/types.js";
import type { CameraDriver } from "../three/driver.js";
import type { ObjectTarget } from "../three/targets.js";
import type { Subject, Walls } from "./walls.js";

export interface TargetProps extends Omit<TargetInit, "id" | "position" | "rotation" | "ignore"> {
  object: Subject;
}

interface Entry {
  target: ObjectTarget;
  /** The props that were last written to it. */
  props: TargetProps | undefined;
  isNamed: boolean;
}

export class Subjects {
  readonly #entries = new Map<Object3D, Entry>();
  readonly #described = new Map<Entry, TargetProps>();
  #main: Object3D | undefined;
  #lastId = 0;

  constructor(
    private readonly driver: CameraDriver,
    private readonly walls: Walls,
  ) {}

  /** Begins a frame. Returns whether the camera's own target is another than it last had. */
  setMain(subject: Subject): boolean {
    const object = this.walls.objectOf(subject);
    const last = this.#main;
    if (object && object !== last) {
      for (const each of [last, object]) if (each) this.#remove(each);
      this.#main = object;
    }
    this.idOf(object);
    return last !== undefined && last !== this.#main;
  }

  /** Makes a subject a target for this frame. Undefined while its ref is empty. */
  idOf(subject: Subject, props?: TargetProps): number | undefined {
    const object = this.walls.objectOf(subject);
    if (!object) return undefined;
    let entry = this.#entries.get(object);
    if (!entry) {
      const id = object === this.#main ? 0 : ++this.#lastId;
      entry = { target: this.driver.addTarget(object, { id }), props: undefined, isNamed: true };
      this.#entries.set(object, entry);
    }
    entry.isNamed = true;
    if (props) this.#described.set(entry, props);
    return entry.target.id;
  }

  /** Ends a frame: drops what was not named in it, and updates the rest. */
  settle(): void {
    for (const [object, entry] of this.#entries) {
      if (!entry.isNamed) {
        this.#remove(object);
        continue;
      }
      entry.isNamed = false;
      const props = this.#described.get(entry);
      if (props !== entry.props) {
        for (const key in entry.props) Reflect.deleteProperty(entry.target, key);
        Object.assign(entry.target, props);
        entry.props = props;
      }
      // Among meshes, the driver knows a target's own.
      const bodies = this.walls.bodiesOf(object);
      if (bodies) entry.target.ignore = bodies;
    }
    this.#described.clear();
  }

  #remove(object: Object3D): void {
    this.driver.removeTarget(object);
    this.#entries.delete(object);
  }
}
