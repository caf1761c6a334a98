// Before and after: one stretch of play, run again with an earlier rig and with the present one.
import type { RigDef, World } from "dollygrip";
import type { Recording } from "./game/moment.js";
import type { Played } from "./game/recorder.js";
import { replayTake } from "./game/traces.js";
import { byId } from "./page.js";
import type { Tuning } from "./tuning/tuning.js";
import { spellWithUnit } from "./tuning/values.js";

export class Comparison {
  readonly #menu = byId<HTMLSelectElement>("before");
  readonly #sides: { rig: RigDef; recording: Recording }[] = [];

  constructor(
    private readonly take: Played,
    private readonly tuning: Tuning,
    private readonly world: World,
  ) {
    // Someone who has tuned first and played afterwards has nothing to compare with but the preset.
    const playedLast = tuning.changes(take.rig).length === 0 && tuning.changes().length > 0;
    this.#menu.value = playedLast ? "preset" : "played";
  }

  get #before(): RigDef {
    const { base, previous, rig } = this.tuning;
    if (this.#menu.value === "played") return this.take.rig;
    return this.#menu.value === "preset" ? base : (previous ?? rig);
  }

  /** A side is replayed only when its rig has changed. */
  recordings(): Recording[] {
    const changes = this.tuning.changes(this.#before);
    return [this.#before, this.tuning.rig].map((rig, i) => {
      const last = this.#sides[i];
      const moments =
        last?.rig === rig ? last.recording.moments : replayTake(this.take, rig, this.world);
      const values = changes.map((field) => `${field.name} ${spellWithUnit(field, rig)}`);
      const label = [i ? "after" : "before", ...values].join(" · ");
      const recording = { label, isOther: i === 0, moments };
      this.#sides[i] = { rig, recording };
      return recording;
    });
  }

  /** Why the two sides may look the same, if they may. */
  get remark(): string {
    const names = this.tuning.changes(this.#before).map(({ name }) => name);
    if (names.length === 0)
      return "Change a field, and the right side plays these seconds again with it.";
    const unseen = names.filter((name) => /^(aim|flight|strategy|viewer)\./.test(name));
    return unseen.length
      ? `A replay repeats your input, so only live play shows ${unseen.join(", ")}.`
      : "";
  }
}
