// What the pictures, the plots and the top view show, whether it is live, replayed or from a file.
import type { Perceived, Quat, Sample, Vec3 } from "dollygrip";
import type { Color } from "three";

export interface Actor {
  id: number;
  position: Vec3;
  rotation: Quat;
  tint?: Color;
  /** It is drawn only while the player perceives it. */
  needsSight?: boolean;
}

/** One frame of one camera, with Y up and in metres. Nothing in it changes afterwards. */
export interface Moment {
  time: number;
  /** Its number in a trace file. */
  number?: number;
  sample: Sample;
  /** The player comes first. */
  actors: Actor[];
  perceived?: Perceived | undefined;
  /** Why the update failed; the sample is then the last good one. */
  error?: string | undefined;
}

/** The frames of one camera. Reels that are shown together have the same times. */
export interface Reel {
  label: string;
  /** It is what our camera is being compared with. */
  isOther: boolean;
  moments: Moment[];
}

/** The index of the last moment at or before a time, or 0. */
export const indexAt = (moments: readonly { time: number }[], time: number): number =>
  Math.max(
    moments.findLastIndex((moment) => moment.time <= time),
    0,
  );
