// What each object of a scene is to the cutaway, and so what the shaders do with it.
import type { Material, MeshPhysicalMaterial, Object3D, Vector4 } from "three";
import type { Perceived } from "../../index.js";
import { optionsCheck } from "../../options.js";
import { isFatLine, isMesh } from "../meshes.js";

export interface WallOptions {
  /** The cell whose air the triangles face. Without one, the character always knows them. */
  cell?: number;
  /** Has no effect: walls get caps whether or not they enclose air. */
  closed?: boolean;
  /** It is never cut. */
  protected?: boolean;
}

export type LidOptions = Pick<WallOptions, "cell">;

export interface EntityOptions {
  /** Its id in the perception. Without one, as for particles, it shows wherever the eye reaches. */
  id?: number;
  /** Which of the entity's parts the object is. */
  part?: number;
}

export const checkWallOptions = optionsCheck<WallOptions>({
  cell: true,
  closed: true,
  protected: true,
});
export const checkLidOptions = optionsCheck<LidOptions>({ cell: true });
export const checkEntityOptions = optionsCheck<EntityOptions>({ id: true, part: true });

export type Role =
  | ({ is: "wall" } & WallOptions)
  | ({ is: "entity" } & EntityOptions)
  | { is: "lid"; wasVisible: boolean }
  | { is: "subject" | "alone" };

const WALL: Role = { is: "wall" };
const SUBJECT: Role = { is: "subject" };
const ALONE: Role = { is: "alone" };

/** As in passes.glsl. */
const GATE = { none: 0, point: 1, wall: 2, shut: 3 };
const CUTTING = { none: 0, rimmed: 1, rimless: 2, unlessSeen: 3, unlessKnown: 4 };

/** Whether it hides what is behind it, as glass, smoke, sprites, points and lines do not. */
export function isSolid(object: Object3D, material: Material): boolean {
  const { transmission, wireframe } = material as Partial<MeshPhysicalMaterial>;
  if (!isMesh(object) || isFatLine(object) || transmission || wireframe) return false;
  return (
    material.colorWrite && (!material.transparent || (material.opacity >= 1 && material.depthWrite))
  );
}

export class Roles {
  readonly marks = new WeakMap<Object3D, Role>();
  root: Object3D | undefined;
  subject: Object3D | undefined;
  gatesWalls = false;
  gatesEntities = false;
  #perceived: Perceived | undefined;
  #knownShares = new Map<number, number>();

  /** The nearest mark at or above an object. What is not in the scene, as its sky, is left alone. */
  of(object: Object3D): Role {
    for (let each: Object3D | null = object; each; each = each.parent) {
      const role = each === this.subject ? SUBJECT : this.marks.get(each);
      if (role) return role;
      if ("isDebugOverlay" in each) break;
      if (each === this.root) return WALL;
    }
    return ALONE;
  }

  /** Settles what is gated in this frame. A known cell's share of the view grows by `spread`. */
  follow(
    perceived: Perceived | undefined,
    hasSight: boolean,
    strict: boolean,
    spread: number,
  ): void {
    const last = this.#knownShares;
    this.#perceived = perceived;
    this.#knownShares = new Map(
      perceived?.knownCells.map((cell) => [cell, Math.min((last.get(cell) ?? 0) + spread, 1)]),
    );
    this.gatesWalls = strict && hasSight;
    this.gatesEntities = false;
    if (!hasSight) return;
    this.root?.traverse((each) => {
      const role = this.marks.get(each);
      if (role?.is === "entity" && each.visible) this.gatesEntities = true;
      if (role?.is === "wall" && role.cell !== undefined && perceived) this.gatesWalls = true;
    });
  }

  #gateOf({ id, part }: EntityOptions): number {
    if (!this.gatesEntities) return GATE.none;
    if (id === undefined || !this.#perceived) return GATE.point;
    for (const percept of this.#perceived.percepts) {
      if (percept.id !== id || percept.grant !== "body") continue;
      if (part !== undefined && !((percept.parts >>> part) & 1)) break;
      return percept.source === "by-sight" ? GATE.point : GATE.none;
    }
    return GATE.shut;
  }

  /** The last four members of passes.glsl's fragment. All zeros leave an object as it is. */
  uniformOf(object: Object3D, material: Material, out: Vector4): Vector4 {
    const role = this.of(object);
    if (role.is === "entity") return out.set(0, 1, this.#gateOf(role), CUTTING.none);
    if (role.is !== "wall") return out.set(0, 0, 0, 0);
    const { cell } = role;
    const share = cell === undefined || !this.#perceived ? 1 : (this.#knownShares.get(cell) ?? 0);
    const solid = isSolid(object, material);
    const gate = solid ? GATE.wall : GATE.point;
    let cutting = solid ? CUTTING.rimmed : CUTTING.rimless;
    if (role.protected)
      cutting = cell !== undefined && this.#perceived ? CUTTING.unlessKnown : CUTTING.unlessSeen;
    // The shaders add the instance's number, and a float holds the sum exactly. Where nothing
    // reads it, it is the same for all, so that meshes that share a material share an upload.
    const surface =
      role.protected || this.gatesWalls ? 2 ** 22 + ((object.id * 4099) % 2 ** 23) : 0;
    return out.set(surface, share, this.gatesWalls ? gate : GATE.none, cutting);
  }
}
