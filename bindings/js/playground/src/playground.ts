// What is on show: the game in a level with a rig, or a review of recorded frames.
import type { WebGLRenderer } from "three";
import { Comparison } from "./comparison.js";
import { Controls } from "./controls.js";
import { Cast, movesItself } from "./game/cast.js";
import { Game, KEPT_SECONDS } from "./game/game.js";
import type { Moment, Recording, Take } from "./game/moment.js";
import { Recorder } from "./game/recorder.js";
import { hasBoom } from "./game/spring-arm.js";
import type { Level } from "./levels/level.js";
import { notify } from "./notices.js";
import { byId, press } from "./page.js";
import type { RigChoice } from "./tuning/saved.js";
import { showHints } from "./view/hints.js";
import { Picture } from "./view/picture.js";
import { Plots } from "./view/plots.js";
import { Review } from "./view/review.js";
import { showCaptions, showState } from "./view/status.js";
import { TopView } from "./view/top-view.js";

/** A slow frame is played in several steps and drawn once. Beyond `MAX_FRAME` the game slows down. */
const MAX_STEP = 0.05;
const MAX_FRAME = 0.5;

export class Playground {
  review: Review | undefined;
  #cast: Cast;
  #game: Game;
  #recorder = new Recorder();
  #comparison: Comparison | undefined;
  #isPaused = false;
  #wantsSpringArm = false;
  /** Something has changed, so that even a still picture must be drawn and labelled again. */
  #isStale = true;
  #drawnIndex = -1;
  #labelledFlying = false;
  readonly #controls = new Controls(() => this.refresh());
  readonly #picture = new Picture(() => this.refresh());
  readonly #topView = new TopView(() => this.refresh());
  readonly #plots = new Plots((time) => this.review?.seek(time));

  constructor(
    level: Level,
    private choice: RigChoice,
  ) {
    this.#cast = new Cast(level);
    this.#game = new Game(this.#cast, this.#controls, choice.tuning.rig, choice.rails);
    this.#picture.setLevel(level);
    byId("before").onchange = () => this.refresh();
  }

  get renderer(): WebGLRenderer {
    return this.#picture.renderer;
  }

  /** The frames under review, or else the last stretch of play. */
  get trace(): Uint8Array<ArrayBuffer> {
    return (this.review ?? this.#recorder.take(this.#game)).trace;
  }

  /** A trace stays open, since its level may well come second. */
  setLevel(level: Level): void {
    this.#cast = new Cast(level);
    this.#picture.setLevel(level);
    this.#recorder = new Recorder();
    this.#startGame(this.#comparison ? undefined : this.review);
  }

  setRig(choice: RigChoice): void {
    this.choice = choice;
    this.#recorder = new Recorder();
    this.#startGame();
  }

  /** A new game has a new camera, so no control keeps anything. */
  #startGame(review?: Review): void {
    this.#recorder.endStretch(this.#game);
    this.#game.dispose();
    this.#game = new Game(this.#cast, this.#controls, this.choice.tuning.rig, this.choice.rails);
    this.setReview(review);
  }

  restart(): void {
    this.#cast.restart();
    this.#startGame();
  }

  get #isTouring(): boolean {
    return this.#cast.tourTime !== undefined;
  }

  toggleTour(): void {
    this.#cast.tourTime = this.#isTouring ? undefined : 0;
    this.#isPaused = false;
    if (this.#isTouring) this.restart();
    else this.setReview(undefined);
  }

  /** The player is the user's to move. */
  get #isPlayed(): boolean {
    return !this.review && !this.#isTouring && !movesItself(this.#game.rig);
  }

  toggleFlying(): void {
    if (this.#isPlayed) this.#cast.player.flies = !this.#cast.player.flies;
  }

  strike(): void {
    const { level, player } = this.#cast;
    if (!this.#isPlayed || !level.cave || level.cave.isOpen) return;
    level.cave.strike(player.feet);
    if (!level.cave.isOpen) notify("The red wall", "it is out of reach; walk up to it first.");
    this.refresh();
  }

  togglePause(): void {
    if (this.review) this.review.isRunning = !this.review.isRunning;
    else this.#isPaused = !this.#isPaused;
    this.refresh();
  }

  toggleSpringArm(): void {
    if (!hasBoom(this.#game.rig)) {
      notify("Spring arm", "it stands in for a boom that avoids walls, and this rig has none.");
      return;
    }
    this.#wantsSpringArm = !!this.review || !this.#wantsSpringArm;
    this.setReview(undefined);
  }

  toggleComparison(): void {
    if (this.#comparison) {
      this.setReview(undefined);
      return;
    }
    const take = this.#recorder.take(this.#game);
    if (take.moments.length === 0) return;
    const comparison = new Comparison(take, this.choice.tuning, this.#cast.level.world);
    this.setReview(
      Object.assign(new Review(comparison.recordings(), take.trace), { isRunning: true }),
    );
    this.#comparison = comparison;
  }

  showTrace(label: string, { trace, moments }: Take): void {
    this.setReview(new Review([{ label, isOther: false, moments }], trace));
  }

  setReview(review: Review | undefined): void {
    this.review = review;
    this.#comparison = undefined;
    this.refresh();
  }

  refresh(): void {
    this.#isStale = true;
  }

  #recordings(): Recording[] {
    const { review } = this;
    if (review && this.#comparison && this.#isStale)
      review.recordings = this.#comparison.recordings();
    if (review) return review.recordings;
    const { rig, ours, springArm } = this.#game;
    const own = { label: rig.name, isOther: false, moments: ours };
    const other = { label: "a plain spring arm", isOther: true, moments: springArm };
    return this.#wantsSpringArm && hasBoom(rig) ? [own, other] : [own];
  }

  #label(recordings: Recording[]): void {
    const { review } = this;
    const { level, player } = this.#cast;
    const { isTouch } = this.#controls;
    const { rig } = this.#game;
    const modes = {
      Paused: this.#isPaused,
      "On tour": this.#isTouring,
      Flying: this.#isPlayed && player.flies,
    };
    showCaptions(
      recordings,
      Object.entries(modes).flatMap(([mode, isOn]) => (isOn && !review ? [mode] : [])),
    );
    if (review || this.#isPaused) showHints(this.#comparison?.remark ?? "");
    else if (this.#isTouring && !movesItself(rig))
      showHints("The tour has the controls. Press Tour to take over.");
    else showHints({ rig, flies: player.flies, isTouch, canStrike: level.cave?.isOpen === false });
    this.#labelledFlying = player.flies;
    byId("transport").hidden = !review;
    byId("before").hidden = !this.#comparison;
    byId<HTMLButtonElement>("tour").disabled = level.route.length === 0;
    byId<HTMLButtonElement>("pause").disabled = !!review;
    press("tour", this.#isTouring);
    press("pause", this.#isPaused);
    press("versus", !review && recordings.length > 1);
    press("replay", !!this.#comparison);
  }

  #play(seconds: number, panes: number): void {
    const steps = Math.max(Math.ceil(seconds / MAX_STEP - 1e-6), 1);
    for (let i = 0; i < steps; i++) {
      this.#game.step(seconds / steps, this.#picture.pane(panes));
      this.#recorder.note(this.#game, this.#isTouring || this.#controls.isBusy, seconds / steps);
    }
  }

  frame(elapsed: number): void {
    const { review } = this;
    const { rig } = this.choice.tuning;
    if (this.#game.rig !== rig) {
      this.#game.rig = rig;
      this.refresh();
    }
    const recordings = this.#recordings();
    const isLive = !review && !this.#isPaused;
    this.#controls.enabled = isLive && !document.querySelector("dialog[open]");
    const seconds = Math.min(elapsed, MAX_FRAME);
    review?.advance(seconds);
    // A paused game takes a step of no time, which shows an edit.
    if (isLive || (!review && this.#isStale)) this.#play(isLive ? seconds : 0, recordings.length);
    if (this.#isStale || this.#labelledFlying !== this.#cast.player.flies) this.#label(recordings);
    const index = review?.index ?? this.#game.ours.length - 1;
    if (isLive || this.#isStale || index !== this.#drawnIndex) this.#draw(recordings, index);
  }

  #draw(recordings: Recording[], index: number): void {
    const { review } = this;
    const moments = recordings.map((recording) => recording.moments[index] as Moment);
    const ours = moments[recordings.findIndex(({ isOther }) => !isOther)] as Moment;
    if (!review || this.#isStale) {
      const end = Math.max(ours.time, KEPT_SECONDS);
      this.#plots.show(recordings, ...(review?.span ?? [end - KEPT_SECONDS, end]));
    }
    this.#plots.point(index, !!review);
    this.#picture.draw(this.#cast.level, moments);
    this.#topView.draw(this.#cast.level, recordings, index);
    showState(ours);
    this.#isStale = false;
    this.#drawnIndex = index;
  }
}
