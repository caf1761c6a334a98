// Choosing shots, shooting from control, and smoothing.
import type { Aim } from "./aim.js";
import { DollygripError } from "./error.js";
import * as c from "./generated/calls.js";
import { newControlView, newFireSolution, newReticle, newShotScore } from "./generated/codecs.js";
import { LiveChooserState } from "./generated/controls.js";
import type * as t from "./generated/types.js";
import { optionsCheck } from "./options.js";
import type { Scene } from "./scene.js";

export type ChooserOptions = Partial<Pick<t.ChooserState, "margin" | "dwell" | "delay">>;

const checkOptions = optionsCheck<ChooserOptions>({ margin: true, dwell: true, delay: true });

/** Chooses the best of several candidates without dithering. */
export class Chooser extends LiveChooserState {
  constructor(options: ChooserOptions = {}) {
    checkOptions(options);
    const { margin = 0, dwell = 0, delay = 0 } = options;
    super();
    this.setUp(() => Object.assign(this, { margin, dwell, delay }));
  }

  /** The chosen id, if any candidate is usable. */
  update(candidates: readonly t.CandidateInit[], dt: number, cut = false): number | undefined {
    c.chooserUpdate(this, candidates, dt, cut);
    return this.hasChoice ? this.choice : undefined;
  }
}

/** Scores a sample, usually from a director's `preview`. */
export const scoreShot = (
  sample: t.Sample,
  goal: t.ShotGoalInit,
  scene?: Scene,
  space?: t.SpaceInit,
  out = newShotScore(),
): t.ShotScore => c.scoreShot(sample, goal, scene, space, out);

/** The view that a rig asks for, with no smoothing, blend, collision or effects. */
export const controlView = (
  rig: t.RigDef,
  aim: Aim,
  target: t.TargetInit,
  viewport: t.ViewportInit,
  out = newControlView(),
): t.ControlView => c.controlViewOf(rig, aim, target, viewport, out);

/** Traces along the view to find the aim point, and then from the muzzle to it. */
export const solveFire = (
  query: t.FireQueryInit,
  scene?: Scene,
  out = newFireSolution(),
): t.FireSolution => c.solveFire(query, scene, out);

/** Finds a solution's points in a sample as it is drawn. */
export const placeReticle = (
  sample: t.Sample,
  solution: t.FireSolutionInit,
  space?: t.SpaceInit,
  out = newReticle(),
): t.Reticle => c.placeReticle(sample, solution, space, out);

/** The id of the candidate to lock on to or switch to, if any is on screen and in sight. */
export function chooseLock(
  query: t.LockQueryInit,
  sample: t.Sample,
  scene?: Scene,
): number | undefined {
  try {
    return c.chooseLock(query, sample, scene);
  } catch (error) {
    const isNone = error instanceof DollygripError && error.status === "not-found";
    if (isNone && error.field !== "features") return undefined;
    throw error;
  }
}

/** Advances a smoothed number in place, with the same lag at any frame rate. */
export const damp = (
  state: t.Damped,
  goal: number,
  kind: t.Damping,
  halfLife: number,
  dt: number,
): t.Damped => c.damp(state, goal, kind, halfLife, dt);

export const radians = (degrees: number): number => degrees * (Math.PI / 180);
export const degrees = (radians: number): number => radians * (180 / Math.PI);
