// Recordings from traces: a take run again with another rig, and a file as it was recorded.

import type { Quat } from "dollygrip";
import {
  Aim,
  preset,
  type Recipe,
  Replay,
  type RigDef,
  type Sample,
  type Space,
  TraceReader,
  type Vec3,
  type World,
} from "dollygrip";
import { Matrix4, Quaternion, Vector3 } from "three";
import { focusOf, type Moment, type Take } from "./moment.js";

/** Ten minutes at 60 frames a second. Every frame that is shown is held in memory. */
const MAX_FRAMES = 36000;

/** What a rig makes of the take's input, with every query asked afresh. */
export function replayTake({ trace, moments }: Take, rig: RigDef, scene: World): Moment[] {
  const reader = new TraceReader(trace);
  try {
    const replay = new Replay(reader, { scene, tune: (recorded) => Object.assign(recorded, rig) });
    const replayed: Moment[] = [];
    // The trace reaches further back than the moments, which lets the rig settle first.
    for (let i = moments.length - reader.info.frameCount; i < moments.length; i++) {
      const { sample, record, original } = replay.step();
      const played = moments[i];
      if (played)
        replayed.push({
          ...played,
          number: original.number,
          sample: structuredClone(sample),
          error: record?.error || undefined,
        });
    }
    return replayed;
  } finally {
    reader.dispose();
  }
}

/** From a game's own axes and units to Y up and metres. */
class Converter {
  readonly #axes: Matrix4;
  readonly #scale: number;
  readonly #space = preset("third-person").space;

  constructor(space: Space) {
    const aim = new Aim(undefined, space);
    const { right, up, forward } = aim.movementBasis();
    aim.dispose();
    const [x, y, z] = [right, up, forward].map((axis) => new Vector3().copy(axis)) as [
      Vector3,
      Vector3,
      Vector3,
    ];
    this.#axes = new Matrix4().makeBasis(x, y, z.negate()).transpose();
    this.#scale = 1 / space.unitsPerMeter;
  }

  direction = (from: Vec3): Vector3 => new Vector3().copy(from).applyMatrix4(this.#axes);
  point = (from: Vec3): Vector3 => this.direction(from).multiplyScalar(this.#scale);

  /** A mirror reverses the sense of a turn. A zeroed rotation stands for none. */
  rotation(from: Quat): Quaternion {
    const { x, y, z } = this.direction(from).multiplyScalar(this.#axes.determinant());
    return new Quaternion(x, y, z, from.w).normalize();
  }

  /** Converts, in place, the members that the playground shows. */
  sample(sample: Sample): Sample {
    const { aperture, window } = sample.cutaway;
    const scale = <Key extends string>(holder: Record<Key, number>, ...keys: Key[]) => {
      for (const key of keys) holder[key] *= this.#scale;
    };
    sample.rotation = this.rotation(sample.rotation);
    sample.blend.to.pose.position = this.point(sample.blend.to.pose.position);
    for (const key of ["position", "pivot", "followed"] as const)
      sample[key] = this.point(sample[key]);
    for (const key of ["eye", "hull", "floorPoint", "farPoint"] as const)
      aperture[key] = this.point(aperture[key]);
    for (const key of ["floorNormal", "farNormal"] as const)
      aperture[key] = this.direction(aperture[key]);
    scale(sample, "distance", "requestedDistance", "guardRadius");
    scale(sample.lens, "height", "nearClip", "farClip");
    scale(aperture, "eyeRadius", "hullRadius", "fillet");
    for (const key of ["low", "high"] as const) window[key] = this.point(window[key]);
    scale(window, "radius", "rim", "bodyRadius", "immersedRadius", "capRadius");
    sample.cutaway.sight = this.point(sample.cutaway.sight);
    sample.space = this.#space;
    return sample;
  }
}

/** A trace file's moments, and a warning if they are not all that was recorded. */
export function readTrace(bytes: Uint8Array): { moments: Moment[]; warning: string } {
  const reader = new TraceReader(bytes);
  try {
    const { frameCount, space, truncated } = reader.info;
    const convert = new Converter(space);
    const moments: Moment[] = [];
    let recipe: Recipe | undefined;
    for (let i = Math.max(frameCount - MAX_FRAMES, 0); i < frameCount; i++) {
      const frame = reader.read(i);
      const sample = frame.hasSample ? convert.sample(frame.sample) : moments.at(-1)?.sample;
      const actors = frame.input.targets
        .filter(({ position: { x, y, z } }) => Number.isFinite(x + y + z))
        .map(({ id, position, rotation }) => ({
          id,
          position: convert.point(position),
          rotation: convert.rotation(rotation),
        }))
        .sort((a, b) => a.id - b.id);
      const error = frame.record.error || undefined;
      if (!sample) continue;
      const { strategy, viewer, flight, targets } = frame.input;
      const isNewShot =
        !recipe || sample.cut !== "none" || sample.rig !== moments.at(-1)?.sample.rig;
      if (isNewShot && (strategy || viewer || flight))
        recipe = reader.readRig(i, sample.rig).recipe;
      const point = recipe && focusOf(recipe, frame.input, targets[0]?.position);
      const focus = point && convert.point(point);
      moments.push({ time: frame.time, number: frame.number, sample, focus, actors, error });
    }
    if (moments.length === 0) throw new Error("none of its frames has a sample");
    const cutShort = truncated ? "it is cut short, and these are its whole frames." : "";
    const tooLong = `these are its last ${MAX_FRAMES} frames of ${frameCount}.`;
    return { moments, warning: frameCount > MAX_FRAMES ? tooLong : cutShort };
  } finally {
    reader.dispose();
  }
}
