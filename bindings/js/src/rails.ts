// Paths and sequences, which frames list for the rigs that name them.
import * as c from "./generated/calls.js";
import {
  newPathDef,
  newPathSample,
  newSequenceDef,
  newSequenceSample,
  readPathDef,
  readSequenceDef,
} from "./generated/codecs.js";
import { LivePlayheadState } from "./generated/controls.js";
import { TrackIdWords } from "./generated/layout.js";
import type * as t from "./generated/types.js";
import { Handle, wasm } from "./memory.js";
import { checkKeys, within } from "./values.js";

/** A curve that is prepared once, and then read by distance along it. */
export class Path extends Handle {
  readonly length: number;

  constructor(definition: t.PathDefInit) {
    super("Path", c.pathCreate(definition), wasm.dg_path_destroy);
    this.length = c.pathLength(this);
  }

  definition(): t.PathDef {
    return readPathDef(c.pathDefinition(this), newPathDef());
  }

  /** A hash of the definition. */
  get revision(): bigint {
    return c.pathRevision(this);
  }

  /** The distance along the path of one of its points. */
  pointDistance(index: number): number {
    return c.pathPointDistance(this, index);
  }

  /** A closed path wraps the distance, and an open one clamps it. */
  at(distance: number, out = newPathSample()): t.PathSample {
    return c.pathAt(this, distance, out);
  }

  /** Searches the whole path or, with `from`, slides from that distance while it gets nearer. */
  nearest(point: t.Vec3, from?: number, out = newPathSample()): t.PathSample {
    return c.pathNearest(this, point, from, out);
  }
}

/** A sequence, with the keys of each track under its name. */
export interface SequenceDefinition extends Omit<t.SequenceDefInit, "tracks"> {
  tracks: { [Name in t.TrackId]?: readonly t.KeyInit[] };
}

/** The tracks, in the order of a sample's `values` and of the bits of its `tracks`. */
export const trackIds: readonly t.TrackId[] = TrackIdWords.all;

/** Tracks of keys that are prepared once, and then read at any time for the same cost. */
export class Sequence extends Handle {
  readonly duration: number;

  constructor(definition: SequenceDefinition) {
    super("Sequence", c.sequenceCreate(layoutOfSequence(definition)), wasm.dg_sequence_destroy);
    this.duration = c.sequenceDuration(this);
  }

  definition(): SequenceDefinition {
    return sequenceDefinitionAt(c.sequenceDefinition(this));
  }

  /** A hash of the definition. */
  get revision(): bigint {
    return c.sequenceRevision(this);
  }

  /** `path` is the one that the definition names, if it names one. */
  at(time: number, path?: Path, out = newSequenceSample()): t.SequenceSample {
    return c.sequenceAt(this, path, time, out);
  }
}

export function layoutOfSequence(definition: SequenceDefinition): t.SequenceDefInit {
  try {
    checkKeys(definition.tracks, trackIds);
  } catch (error) {
    throw within(error, "tracks");
  }
  return { ...definition, tracks: trackIds.map((id) => ({ keys: definition.tracks[id] })) };
}

export function sequenceDefinitionAt(address: number): SequenceDefinition {
  const definition = readSequenceDef(address, newSequenceDef());
  const tracks = definition.tracks.flatMap(({ keys }, i) =>
    keys.length ? [[trackIds[i], keys]] : [],
  );
  return { ...definition, tracks: Object.fromEntries(tracks) };
}

/** Where a sequence or a timed rail is. It starts at 0, and playing. */
export class Playhead extends LivePlayheadState {
  constructor() {
    super();
    this.speed = 1;
  }

  advance(dt: number): void {
    c.playheadAdvance(this, dt);
  }

  /** Jumps to a time, which makes the camera cut. */
  seek(time: number): void {
    c.playheadSeek(this, time);
  }
}
