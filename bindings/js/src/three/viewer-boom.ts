// Keeps a viewer's line from its focus to its eye clear. The core's viewer has no boom, since its
// focus is usually inside the model, so this one takes a scene of walls alone.
import { MathUtils, type PerspectiveCamera, type Quaternion } from "three";
import { newHit, newQuery } from "../generated/codecs.js";
import type { Vantage } from "../generated/types.js";
import type { Scene } from "../scene.js";
import { eyeOf } from "./vantages.js";

/** Seconds for the boom to recover half of what a wall took. */
const RETURN_HALF_LIFE = 0.1;
const ARRIVAL = 1e-4;

/** The radius about the eye that holds the near plane. */
function guardOf({ near, fov, aspect }: PerspectiveCamera): number {
  const slope = Math.tan(MathUtils.degToRad(fov / 2));
  return near * Math.hypot(1, slope, slope * aspect);
}

export class ViewerBoom {
  /** How much of the view's distance is left. */
  share = 1;
  readonly #query = newQuery();

  constructor(
    private readonly walls: Scene,
    private readonly axes: Quaternion,
  ) {}

  /** It shortens at once, and grows back smoothly. */
  update(view: Vantage, camera: PerspectiveCamera, dt: number): void {
    const query = this.#query;
    const { x, y, z } = view.focus;
    query.from = { x, y, z };
    query.to = eyeOf(view, this.axes);
    query.radius = guardOf(camera);
    const hit = newHit();
    const isHit = this.walls.sweep?.(query, hit) === "hit";
    const clear = isHit ? Math.max(hit.fraction, ARRIVAL) : 1;
    const gap = (clear - this.share) * 0.5 ** (dt / RETURN_HALF_LIFE);
    this.share = gap > ARRIVAL ? clear - gap : clear;
  }
}
