import { isNews } from "./advice.js";
import type { Aim } from "./aim.js";
import { DollygripError } from "./error.js";
import * as c from "./generated/calls.js";
import {
  newCamera,
  newComfort,
  newDirectorConfig,
  newEffectsReport,
  newRigDef,
  newSample,
  newToken,
  newUpdateRecord,
  newView2d,
  readUpdateRecord,
} from "./generated/codecs.js";
import * as layout from "./generated/layout.js";
import type * as t from "./generated/types.js";
import { callbackDepth, Handle, int32s, uint32s, wasm } from "./memory.js";
import { definitionOf, type Rig } from "./rig.js";
import { SampleStore } from "./sample.js";
import { merged } from "./values.js";

/** A profile, or changes to full motion. */
export type ComfortChoice = t.ComfortProfile | t.ComfortInit;

export const comfortOf = (comfort: ComfortChoice): t.ComfortInit =>
  typeof comfort === "string"
    ? c.comfortInit(newComfort(), comfort)
    : merged(c.comfortInit(newComfort(), "full-motion"), comfort);

export const directorConfig = (config?: t.DirectorConfigInit): t.DirectorConfigInit =>
  merged(c.directorConfigInit(newDirectorConfig()), config);

/** One for each view on screen. It turns each frame into a sample that is safe to draw. */
export class Director extends Handle {
  /** The last good sample. Every update rewrites this one object; `structuredClone` keeps one. */
  readonly sample: t.Sample;
  readonly space: Readonly<t.Space>;
  readonly #samples: SampleStore;
  /** The depth of callbacks from which an update in progress was called, or -1. */
  #updatingAt = -1;
  #view2d: t.View2d | undefined;

  /** It works in the space of `rig`, whose id is 0. */
  constructor(rig?: Rig, config?: t.DirectorConfigInit);
  /** @internal Takes over a director that the core has made. */
  constructor(address: number);
  constructor(rig: Rig | number = "third-person", config?: t.DirectorConfigInit) {
    const address =
      typeof rig === "number"
        ? rig
        : c.directorCreateWith(definitionOf(rig), directorConfig(config));
    super("Director", address, wasm.dg_director_destroy);
    try {
      this.#samples = new SampleStore();
    } catch (error) {
      super.dispose();
      throw error;
    }
    this.sample = this.#samples.sample;
    this.space = this.getRig(0).space;
  }

  override dispose(): void {
    super.dispose();
    this.#samples.dispose();
  }

  /** @internal */
  override get address(): number {
    if (this.#updatingAt < 0 || this.#updatingAt === callbackDepth) return super.address;
    throw new DollygripError(
      "argument",
      "the Director is already in use by the call to this scene",
    );
  }

  /** Advances by one frame. If it throws, `sample` is still the last good one. */
  update(frame: t.FrameInit): t.Sample {
    const outer = this.#updatingAt;
    if (outer < 0) this.#updatingAt = callbackDepth;
    try {
      c.directorUpdate(this, frame, this.#samples.next);
    } finally {
      this.#updatingAt = outer;
    }
    return this.#samples.accept();
  }

  /** @internal For when the core's own sample has been replaced. */
  rereadSample(): void {
    if (wasm.dg_director_get_sample(this.address, this.#samples.next) === 0) this.#samples.accept();
  }

  /** @internal Whether `aim.takeAdvice(sample.aimAdvice)` would change anything. */
  hasAdviceFor(aim: Aim): boolean {
    return isNews(this.#samples.last + layout.Sample.aimAdvice, aim.address);
  }

  /** @internal Whether `sample.cutaway` has anything to say. */
  get cutsAway(): boolean {
    const receipt = this.#samples.last + layout.Sample.cutaway + layout.CutawayReport.receipt;
    const rung = int32s[(receipt + layout.CutawayReceipt.rung) >> 2] as number;
    return layout.RungWords.word(rung) !== "none";
  }

  /** `update` for one target in a `space2d`. It rewrites one view, and leaves `sample` alone. */
  update2d(frame: t.Frame2dInit): t.View2d {
    this.#view2d ??= newView2d();
    return c.update2d(this, frame, this.#view2d);
  }

  /** The sample that a shot would give if the camera cut to it. The camera is untouched. */
  preview(request: t.ShotRequestInit, frame: t.FrameInit, out = newSample()): t.Sample {
    const outer = this.#updatingAt;
    if (outer < 0) this.#updatingAt = callbackDepth;
    try {
      return c.directorPreview(this, request, frame, out);
    } finally {
      this.#updatingAt = outer;
    }
  }

  /** Makes the next update start afresh, and clears every impulse. */
  cut(): void {
    c.directorCut(this);
  }

  /** The same, and revokes every override, for when the level is swapped. */
  replaceWorld(): void {
    c.directorReplaceWorld(this);
  }

  /** Carries all that the camera remembers through a portal, with no cut. */
  warp(transform: t.PoseInit): void {
    c.directorWarp(this, transform);
  }

  /** A warp for when the whole world moves: the rigs' own positions and bounds move too. */
  shiftOrigin(offset: t.Vec3): void {
    c.directorShiftOrigin(this, offset);
  }

  /** Adds a copy of a rig, and returns its id. */
  addRig(rig: Rig): number {
    return c.directorAddRig(this, definitionOf(rig, this.space));
  }

  /** The id of the rig with this name. */
  findRig(name: string): number {
    return c.directorFindRig(this, name);
  }

  /** The core is asked, since `update2d` leaves `sample` alone. */
  #liveRig(): number {
    const { next } = this.#samples;
    if (wasm.dg_director_get_sample(this.address, next) !== 0) return 0;
    return uint32s[(next + layout.Sample.rig) >> 2] as number;
  }

  /** A copy of a rig; by default, of the live one. */
  getRig(id = this.#liveRig()): t.RigDef {
    return c.directorGetRig(this, id, newRigDef());
  }

  /** Changes some or all of a rig: at once, keeping its smoothing, or by a transition. */
  editRig(id: number, changes: t.RigDefInit, transition?: t.TransitionInit): void {
    c.directorEditRig(this, id, merged(this.getRig(id), changes), transition);
  }

  /** Sets the shot for when there is no override. */
  setBase(request: t.ShotRequestInit): void {
    c.directorSetBase(this, request);
  }

  /** Sets, or removes, the shot for when no other has its targets. */
  setFallback(request?: t.ShotRequestInit): void {
    c.directorSetFallback(this, request);
  }

  /** Adds an override, which beats the base for as long as its targets are in the frame. */
  acquire(request: t.ShotRequestInit): t.Token {
    return c.directorAcquire(this, request, newToken());
  }

  amend(token: t.Token, request: t.ShotRequestInit): void {
    c.directorAmend(this, token, request);
  }

  release(token: t.Token): void {
    c.directorRelease(this, token);
  }

  /** Releases every override of one owner. */
  revoke(owner: number): void {
    c.directorRevoke(this, owner);
  }

  setTransitions(rules: readonly t.TransitionRuleInit[]): void {
    c.directorSetTransitions(this, rules);
  }

  /** Overrides the table once, if the next update changes shot. */
  setNextTransition(transition?: t.TransitionInit): void {
    c.directorSetNextTransition(this, transition);
  }

  addImpulse(impulse: t.ImpulseInit): void {
    c.directorAddImpulse(this, impulse);
  }

  /** Chooses the channels whose impulses this view feels, a bit each. */
  setChannels(mask: number): void {
    c.directorSetChannels(this, mask);
  }

  setComfort(comfort: ComfortChoice): void {
    c.directorSetComfort(this, comfortOf(comfort));
  }

  /** Sets the field of view at which a sample's `sensitivityScale` is 1. */
  setReferenceFov(fovY: number): void {
    c.directorSetReferenceFov(this, fovY);
  }

  /** What effects added to the last sample. */
  effects(out = newEffectsReport()): t.EffectsReport {
    return c.directorGetEffects(this, out);
  }

  /** What the rig last asked for, which may be inside a wall. */
  uncheckedPose(out = newCamera()): t.Camera {
    c.directorGetUncheckedPose(this, out.pose, out.lens);
    return out;
  }

  /** The record of the update `age` before the last, if the config's `maxRecords` keeps it. */
  record(age = 0, out?: t.UpdateRecord): t.UpdateRecord | undefined {
    const address = c.directorRecord(this, age);
    return address ? readUpdateRecord(address, out ?? newUpdateRecord()) : undefined;
  }
}
