// Keeps the player's last real stretch of play, since tuning takes longer than a game remembers.
import type { Game } from "./game.js";

/** A stretch ends this long after the player has let go, so that it shows the camera settle. */
const SETTLING_SECONDS = 1.5;
/** Less input than this is a tap or a nudge, and does not replace a longer stretch. */
const REAL_SECONDS = 0.75;

export type Played = ReturnType<Game["take"]>;

export class Recorder {
  #kept: Played | undefined;
  /** Seconds of input in the stretch that is kept and in the one under way, and of rest since. */
  #keptInput = 0;
  #input = 0;
  #rest = 0;

  get #isWorthKeeping(): boolean {
    return this.#input > 0 && this.#input >= Math.min(this.#keptInput, REAL_SECONDS);
  }

  /** Call it after each step of the game. */
  note(game: Game, hasInput: boolean, dt: number): void {
    if (hasInput) this.#input += dt;
    this.#rest = hasInput ? 0 : this.#rest + dt;
    if (this.#rest >= SETTLING_SECONDS) this.endStretch(game);
  }

  endStretch(game: Game): void {
    if (this.#isWorthKeeping) [this.#kept, this.#keptInput] = [game.take(), this.#input];
    this.#input = 0;
  }

  take(game: Game): Played {
    return (!this.#isWorthKeeping && this.#kept) || game.take();
  }
}
