// What the pictures, the plots and the top view show, whether it is live, replayed or from a file.
import type { Perceived, Quat, Recipe, Sample, Vec3 } from "dollygrip";
import { type Color, Vector3 } from "three";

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
  /** Its number in a trace. */
  number?: number;
  sample: Sample;
  /** What a camera with no boom is measured from. */
  focus?: Vec3 | undefined;
  /** The player comes first. */
  actors: Actor[];
  perceived?: Perceived | undefined;
  /** Why the update failed; the sample is then the last good one. */
  error?: string | undefined;
}

type Steered = { readonly view: { readonly focus: Vec3 } } | undefined;

/** A map or a viewer looks at a point of its own, and a flight is measured from the player. */
export function focusOf(
  recipe: Recipe,
  controls: { strategy?: Steered; viewer?: Steered },
  player: Vec3 | undefined,
): Vec3 | undefined {
  const isSteered = recipe === "strategy" || recipe === "viewer";
  const focus = isSteered ? controls[recipe]?.view.focus : recipe === "flight" && player;
  return focus ? new Vector3().copy(focus) : undefined;
}

/** Some seconds of play: a trace, and the moments of its last frames. */
export interface Take {
  trace: Uint8Array<ArrayBuffer>;
  moments: Moment[];
}

/** The frames of one camera. Recordings that are shown together have the same times. */
export interface Recording {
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
