// What a level says about its shape, and what a character perceives in it.
import type { Director } from "./director.js";
import * as c from "./generated/calls.js";
import * as codecs from "./generated/codecs.js";
import { PrefetchHint } from "./generated/layout.js";
import type * as t from "./generated/types.js";
import { enter, Handle, leave, scratch, wasm } from "./memory.js";
import { merged } from "./values.js";

/** A whole region: a cuttable chamber with no limits, and these changes. */
export const region = (changes?: t.AffordanceInit, space?: t.SpaceInit): t.Affordance =>
  merged(c.affordanceInit(codecs.newAffordance(), space), changes) as t.Affordance;

/** A region whose passage, clearance and limits are worked out from its tunnel's sections. */
export const deriveRegion = (changes: t.AffordanceInit, space?: t.SpaceInit): t.Affordance =>
  c.affordanceDerive(region(changes, space), space);

/** A level's cells of air, the portals between them, and the regions that bound the camera. */
export class Affordances extends Handle {
  readonly #space: t.SpaceInit | undefined;

  constructor(config?: t.AffordancesConfigInit) {
    const whole = merged(c.affordancesConfigInit(codecs.newAffordancesConfig(), undefined), config);
    super("Affordances", c.affordancesCreateWith(whole), wasm.dg_affordances_destroy);
    this.#space = whole.space;
  }

  /** Applies all of a change, or none. What a region leaves out takes its default. */
  publish(change: t.AffordanceChangeInit): void {
    const regions = change.put?.regions?.map((changes) => region(changes, this.#space));
    c.affordancesPublish(this, { ...change, put: { ...change.put, regions } });
  }

  /** A hash that is equal for equal contents. */
  get revision(): bigint {
    return c.affordancesRevision(this);
  }

  contents(): t.AffordanceContents {
    return c.affordancesGetContents(this, codecs.newAffordanceContents());
  }

  cell(id: number): t.Cell | undefined {
    const address = c.affordancesCell(this, id);
    return address ? codecs.readCell(address, codecs.newCell()) : undefined;
  }

  region(id: number): t.Affordance | undefined {
    const address = c.affordancesRegion(this, id);
    return address ? codecs.readAffordance(address, codecs.newAffordance()) : undefined;
  }

  /** The region at a point. `current` is the id that the last call found. */
  locate(point: t.Vec3, current = 0, out = codecs.newAffordancePlace()): t.AffordancePlace {
    return c.affordancesLocate(this, point, current, out);
  }

  /** The cells that a subject could reach within `horizon` seconds, soonest first. */
  prefetch(position: t.Vec3, velocity: t.Vec3, horizon: number, most = 16): t.PrefetchHint[] {
    const mark = enter();
    try {
      const hints = scratch(most * PrefetchHint.sizeof);
      const length = c.affordancesPrefetch(this, position, velocity, horizon, hints, most);
      return Array.from({ length }, (_, i) =>
        codecs.readPrefetchHint(hints + i * PrefetchHint.sizeof, codecs.newPrefetchHint()),
      );
    } finally {
      leave(mark);
    }
  }
}

/** Plays the cutaway's authored transitions. A region's `shot` counts `shots` from 1. */
export class AuthoredShots {
  readonly state: t.CutawayDriver = codecs.newCutawayDriver();
  readonly shots: readonly t.ShotRequestInit[];

  constructor(shots: readonly t.ShotRequestInit[]) {
    this.shots = shots;
  }

  /** Call it before each update, with the subject's middle. */
  drive(director: Director, affordances: Affordances, position: t.Vec3): void {
    c.cutawayDrive(this.state, director, affordances, position, this.shots);
  }
}

/** What a character sees, senses and remembers. It takes no camera. */
export class Perception extends Handle {
  /** The latest result, for a frame's `perceived`. Every update rewrites this one object. */
  readonly result: t.Perceived = codecs.newPerceived();
  #eyesight: t.EyesightInit;

  constructor(config?: t.PerceptionConfigInit) {
    const defaults = c.perceptionConfigInit(codecs.newPerceptionConfig(), config?.space);
    const whole = merged(defaults, config);
    super("Perception", c.perceptionCreateWith(whole), wasm.dg_perception_destroy);
    this.#eyesight = { ...whole.eyesight };
    this.#read();
  }

  #read(): t.Perceived {
    return codecs.readPerceived(c.perceptionResult(this), this.result);
  }

  update(frame: t.PerceptionFrameInit): t.Perceived {
    c.perceptionUpdate(this, frame);
    return this.#read();
  }

  /** Changes some of the eyesight, from the next update on. */
  setEyesight(changes: t.EyesightInit): void {
    const eyesight = merged(this.#eyesight, changes);
    c.perceptionSetEyesight(this, eyesight);
    this.#eyesight = eyesight;
  }

  /** Carries on from a saved copy of a result. Without one, it forgets everything. */
  restore(saved?: t.PerceivedInit): void {
    c.perceptionRestore(this, saved);
    this.#read();
  }

  /** A target for a lock on an entity. Throws "target-lost" once the lock no longer holds. */
  lockTarget(id: number, out = codecs.newTarget()): t.Target {
    return c.perceivedLockTarget(this.result, id, out);
  }

  stats(): t.PerceptionStats {
    return c.perceptionGetStats(this, codecs.newPerceptionStats());
  }
}
