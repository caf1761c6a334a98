// Recorded recordings in the place of the game, and the bar that plays and scrubs them.
import { indexAt, type Moment, type Recording } from "../game/moment.js";
import { byId, say } from "../page.js";

export class Review {
  index = 0;
  isRunning = false;
  #time = 0;
  readonly #scrub = byId<HTMLInputElement>("scrub");

  /** `trace` holds the frames that are on show. */
  constructor(
    public recordings: Recording[],
    readonly trace: Uint8Array<ArrayBuffer>,
  ) {
    this.#scrub.max = String(this.#moments.length - 1);
    this.#scrub.oninput = () => this.stopAt(this.#scrub.valueAsNumber);
    this.stopAt(0);
  }

  get #moments(): Moment[] {
    return (this.recordings[0] as Recording).moments;
  }

  /** The first time and the last, which are never the same. */
  get span(): [number, number] {
    const start = (this.#moments[0] as Moment).time;
    return [start, Math.max((this.#moments.at(-1) as Moment).time, start + 0.1)];
  }

  stopAt(index: number): void {
    this.isRunning = false;
    this.index = Math.min(Math.max(index, 0), this.#moments.length - 1);
    this.#time = (this.#moments[this.index] as Moment).time;
  }

  seek(time: number): void {
    this.stopAt(indexAt(this.#moments, time));
  }

  advance(dt: number): void {
    if (this.isRunning) {
      const [start, end] = this.span;
      const next = this.#time + dt * Number(byId<HTMLSelectElement>("speed").value);
      this.#time = this.#time >= end ? start : next;
      this.index = indexAt(this.#moments, this.#time);
    }
    const { time, number } = this.#moments[this.index] as Moment;
    this.#scrub.valueAsNumber = this.index;
    say(byId("clock"), `${time.toFixed(2)} s · frame ${number}`);
    say(byId("run"), this.isRunning ? "Pause" : "Play");
  }
}
