// What is on show: the game in a level with a rig, or a review of recorded reels.

import { getField, type RigDef } from "dollygrip";
import { Input } from "dollygrip/three";
import { Cast } from "./cast.js";
import { Game, KEPT_SECONDS, type Rails, type Take } from "./game.js";
import type { Level } from "./level.js";
import type { Moment, Reel } from "./moment.js";
import { byId, notify, press, say } from "./page.js";
import { Panel } from "./panel.js";
import { Picture } from "./picture.js";
import { Plots } from "./plots.js";
import { replayTake } from "./reels.js";
import { Review } from "./review.js";
import { hintFor, showCaptions, showState } from "./status.js";
import { TopView } from "./top-view.js";
import type { Tuning } from "./tuning.js";
import { spell, UNITS } from "./values.js";

/** A longer frame slows the game down. */
const MAX_DT = 0.1;

export interface RigChoice {
  tuning: Tuning;
  rails: Rails;
}

export class Playground {
  cast: Cast;
  game: Game;
  review: Review | undefined;
  #choice: RigChoice;
  /** While a change is under review: the take, and the rigs on the left and on the right. */
  #comparison: { take: Take; before: RigDef; after: RigDef } | undefined;
  #isPaused = false;
  #hasSpringArm = false;
  /** The reels or the page have changed, so that even a still picture must be drawn again. */
  #isStale = true;
  #drawnIndex = -1;
  readonly #input = new Input(byId("picture"));
  readonly #picture = new Picture(() => this.refresh());
  readonly #topView = new TopView(() => this.refresh());
  readonly #plots = new Plots((time) => this.review?.seek(time));
  readonly #panel: Panel;

  constructor(level: Level, choice: RigChoice) {
    this.#choice = choice;
    this.#panel = new Panel(choice.tuning);
    this.cast = new Cast(level);
    this.game = new Game(this.cast, this.#input, choice.tuning.rig, choice.rails);
    this.#picture.setLevel(level);
    this.refresh();
  }

  get tuning(): Tuning {
    return this.#choice.tuning;
  }

  /** A trace stays open, since its level may well come second. */
  setLevel(level: Level): void {
    this.cast = new Cast(level);
    this.#picture.setLevel(level);
    this.#startGame();
  }

  setRig(choice: RigChoice): void {
    this.#choice = choice;
    this.#panel.show(choice.tuning);
    this.#startGame();
  }

  #startGame(): void {
    this.game.dispose();
    this.game = new Game(this.cast, this.#input, this.tuning.rig, this.#choice.rails);
    this.setReview(this.#comparison ? undefined : this.review);
  }

  restart(): void {
    this.cast.restart();
    this.setReview(undefined);
  }

  toggleTour(): void {
    if (this.cast.level.route.length === 0) return;
    this.cast.tourTime = this.cast.tourTime === undefined ? 0 : undefined;
    if (this.cast.tourTime === 0) this.cast.restart();
    this.#isPaused = false;
    this.setReview(undefined);
  }

  togglePause(): void {
    if (this.review) this.review.isRunning = !this.review.isRunning;
    else this.#isPaused = !this.#isPaused;
    this.refresh();
  }

  toggleSpringArm(): void {
    this.#hasSpringArm = !!this.review || !this.#hasSpringArm;
    this.setReview(undefined);
  }

  toggleComparison(): void {
    if (this.#comparison) {
      this.setReview(undefined);
      return;
    }
    const { previous, rig } = this.tuning;
    const comparison = { take: this.game.take(), before: previous ?? rig, after: rig };
    const reels = [comparison.before, rig].map((each, i) => ({
      label: "",
      isOther: i === 0,
      moments: replayTake(comparison.take, each, this.cast.level.world),
    }));
    if (!reels[0]?.moments.length) return;
    this.review = Object.assign(new Review(reels), { isRunning: true });
    this.#comparison = comparison;
    if (!previous) notify("Change a field, and the right side plays these seconds again with it.");
    this.refresh();
  }

  setReview(review: Review | undefined): void {
    this.review = review;
    this.#comparison = undefined;
    this.refresh();
  }

  refresh(): void {
    this.#isStale = true;
  }

  #reels(): Reel[] {
    if (this.review) return this.review.reels;
    const ours = { label: this.tuning.rig.name, isOther: false, moments: this.game.ours };
    const other = { label: "a plain spring arm", isOther: true, moments: this.game.springArm };
    return this.#hasSpringArm ? [ours, other] : [ours];
  }

  #takeEdits(): void {
    const { rig } = this.tuning;
    if (this.game.rig === rig) return;
    this.game.rig = rig;
    const after = this.review?.reels[1];
    if (this.#comparison && after) {
      this.#comparison.after = rig;
      after.moments = replayTake(this.#comparison.take, rig, this.cast.level.world);
    }
    this.refresh();
  }

  #label(reels: Reel[]): void {
    const { review, cast, tuning } = this;
    if (this.#comparison) {
      const { before, after } = this.#comparison;
      const changes = tuning.changes(before);
      const values = (rig: RigDef) =>
        changes
          .map(
            (field) =>
              ` · ${field.name} ${spell(field, getField(rig, field.name))} ${UNITS[field.unit].symbol}`,
          )
          .join("");
      (reels[0] as Reel).label = `before${values(before)}`;
      (reels[1] as Reel).label = `after${values(after)}`;
    }
    showCaptions(reels);
    const isTouring = cast.tourTime !== undefined;
    const extra = cast.level.cave ? " · X breaks the red wall" : "";
    say(byId("hint"), review || isTouring || this.#isPaused ? "" : hintFor(tuning.rig) + extra);
    byId("transport").hidden = !review;
    byId<HTMLButtonElement>("tour").disabled = cast.level.route.length === 0;
    byId<HTMLButtonElement>("pause").disabled = !!review;
    press("tour", isTouring);
    press("pause", this.#isPaused);
    press("versus", this.#hasSpringArm && !review);
    press("replay", !!this.#comparison);
  }

  frame(elapsed: number): void {
    this.#takeEdits();
    const { review } = this;
    const reels = this.#reels();
    const isLive = !review && !this.#isPaused;
    this.#input.enabled = isLive && !byId<HTMLDialogElement>("export-dialog").open;
    // This frees the pointer, and drops what the mouse did meanwhile.
    if (!isLive) this.#input.poll(0);
    if (this.#isStale) this.#label(reels);
    const dt = Math.min(elapsed, MAX_DT);
    review?.advance(dt);
    // A paused game takes a step of no time, which shows an edit.
    if (isLive || (!review && this.#isStale))
      this.game.step(isLive ? dt : 0, this.#picture.pane(reels.length));

    const index = review?.index ?? this.game.ours.length - 1;
    if (!isLive && !this.#isStale && index === this.#drawnIndex) return;
    const moments = reels.map((reel) => reel.moments[index] as Moment);
    const ours = moments[reels.findIndex(({ isOther }) => !isOther)] as Moment;
    if (!review || this.#isStale) {
      const end = Math.max(ours.time, KEPT_SECONDS);
      this.#plots.show(reels, ...(review?.span ?? [end - KEPT_SECONDS, end]));
    }
    this.#plots.point(index, !!review);
    this.#picture.draw(this.cast.level, moments);
    this.#topView.draw(this.cast.level, reels, index);
    showState(ours);
    this.#isStale = false;
    this.#drawnIndex = index;
  }
}
