// Traces and checkpoints, whose bytes are those of the C library.
import type { Director } from "./director.js";
import * as c from "./generated/calls.js";
import * as codecs from "./generated/codecs.js";
import * as layout from "./generated/layout.js";
import type * as t from "./generated/types.js";
import {
  allocate,
  bytes,
  callback,
  enter,
  Handle,
  heap,
  heldObject,
  hold,
  leave,
  scratch,
  wasm,
} from "./memory.js";
import { optionsCheck } from "./options.js";
import { type Scene, sceneAddress } from "./scene.js";
import { refuse } from "./values.js";

function copyIn(data: Uint8Array, room: (size: number) => number): number {
  if (!(data instanceof Uint8Array)) refuse(data, "a Uint8Array");
  const address = room(data.length);
  bytes.set(data, address);
  return address;
}

/** A director and its controls as bytes, for save games and rollback. */
export function saveCheckpoint(parts: t.CheckpointParts): Uint8Array<ArrayBuffer> {
  const mark = enter();
  try {
    const capacity = c.checkpointSize(parts);
    const buffer = scratch(capacity);
    const size = c.checkpointSave(parts, buffer, capacity);
    return bytes.slice(buffer, buffer + size);
  } finally {
    leave(mark);
  }
}

/** Restores every part that is given, or none. */
export function restoreCheckpoint(parts: t.CheckpointParts, checkpoint: Uint8Array): void {
  const mark = enter();
  try {
    c.checkpointRestore(parts, copyIn(checkpoint, scratch), checkpoint.length);
  } finally {
    leave(mark);
  }
  parts.director?.rereadSample();
}

const collect = callback(3, "i32", 0, (ticket, address, size) => {
  heldObject<Uint8Array[]>(ticket).push(bytes.slice(address, address + size));
  return 1;
});

/** Records a director's last seconds in a ring. */
export class Trace extends Handle {
  constructor(director: Director, config?: t.TraceConfigInit) {
    super("Trace", c.traceCreate(director, config), wasm.dg_trace_destroy);
  }

  /** Chooses the `TraceChannel` bits from the next update on. 0 pauses the trace. */
  setChannels(channels: number): void {
    c.traceSetChannels(this, channels);
  }

  stats(): t.TraceStats {
    return c.traceGetStats(this, codecs.newTraceStats());
  }

  /** All that the ring holds, as one file. */
  save(): Uint8Array<ArrayBuffer> {
    return this.#written(c.traceSave);
  }

  /** What no earlier drain gave. All the drains together make one file of the whole run. */
  drain(): Uint8Array<ArrayBuffer> {
    return this.#written(c.traceDrain);
  }

  #written(write: typeof c.traceDrain): Uint8Array<ArrayBuffer> {
    const pieces: Uint8Array[] = [];
    const mark = enter();
    try {
      write(this, collect(), hold(pieces));
    } finally {
      leave(mark);
    }
    const file = new Uint8Array(pieces.reduce((size, piece) => size + piece.length, 0));
    let size = 0;
    for (const piece of pieces) {
      file.set(piece, size);
      size += piece.length;
    }
    return file;
  }
}

const replaysOf = new WeakMap<TraceReader, Set<Replay>>();

/** Gives back a trace file's frames, in any order. Disposing of it disposes of its replays. */
export class TraceReader extends Handle {
  readonly info: t.TraceInfo;

  constructor(file: Uint8Array) {
    const copy = copyIn(file, allocate);
    let address: number;
    try {
      address = c.traceReaderCreate(copy, file.length);
    } catch (error) {
      wasm.free(copy);
      throw error;
    }
    const replays = new Set<Replay>();
    super("TraceReader", address, () => {
      for (const replay of replays) replay.dispose();
      wasm.dg_trace_reader_destroy(address);
      wasm.free(copy);
    });
    replaysOf.set(this, replays);
    this.info = codecs.readTraceInfo(c.traceReaderInfo(this), codecs.newTraceInfo());
  }

  /** The index of the frame that has this `number`. */
  find(number: number): number {
    return c.traceReaderFind(this, number);
  }

  read(index: number, out = codecs.newTraceFrame()): t.TraceFrame {
    return c.traceReaderRead(this, index, out);
  }

  /** A rig as it was in the frame at `index`. */
  readRig(index: number, id: number): t.RigDef {
    return c.traceReaderReadRig(this, index, id, codecs.newRigDef());
  }
}

export interface ReplayOptions {
  /** Answers the queries afresh, in the place of the recorded answers. */
  scene?: Scene | undefined;
  /** May change each rig, in place, before the replay uses it. */
  tune?: ((rig: t.RigDef, id: number) => void) | undefined;
}

const checkReplayOptions = optionsCheck<ReplayOptions>({ scene: true, tune: true });

const tuners = new Map<number, NonNullable<ReplayOptions["tune"]>>();

const tuneRig = callback(4, "i32", 1, (key, id, address) => {
  const rig = codecs.readRigDef(address, codecs.newRigDef());
  tuners.get(key)?.(rig, id);
  codecs.writeRigDef(address, rig);
  return 0;
});

/** Runs a trace's frames again on a director of its own, and compares what comes out. */
export class Replay extends Handle {
  readonly #frame = codecs.newReplayFrame();
  readonly #scene: Scene | undefined;
  readonly #sceneAt: number;

  constructor(reader: TraceReader, options: ReplayOptions = {}) {
    checkReplayOptions(options);
    const { scene, tune } = options;
    // The replay keeps a pointer to its scene, which each step fills afresh.
    const sceneAt = allocate(layout.Scene.sizeof);
    const mark = enter();
    let address: number;
    try {
      const config = scratch(layout.ReplayConfig.sizeof);
      if (scene) placeScene(scene, sceneAt);
      heap.setUint32(config + layout.ReplayConfig.scene, scene ? sceneAt : 0, true);
      heap.setUint32(config + layout.ReplayConfig.tune, tune ? tuneRig() : 0, true);
      heap.setUint32(config + layout.ReplayConfig.tuneUser, sceneAt, true);
      if (tune) tuners.set(sceneAt, tune);
      address = c.replayCreate(reader, config);
    } catch (error) {
      tuners.delete(sceneAt);
      wasm.free(sceneAt);
      throw error;
    } finally {
      leave(mark);
    }
    super("Replay", address, () => {
      replaysOf.get(reader)?.delete(this);
      tuners.delete(sceneAt);
      wasm.dg_replay_destroy(address);
      wasm.free(sceneAt);
    });
    replaysOf.get(reader)?.add(this);
    this.#scene = scene;
    this.#sceneAt = sceneAt;
  }

  /** Replays the next of the reader's `info.frameCount` frames. The result is reused. */
  step(): t.ReplayFrame {
    const mark = enter();
    try {
      if (this.#scene && !this.disposed) placeScene(this.#scene, this.#sceneAt);
      return c.replayStep(this, this.#frame);
    } finally {
      leave(mark);
    }
  }
}

function placeScene(scene: Scene, to: number): void {
  const from = sceneAddress(scene);
  bytes.copyWithin(to, from, from + layout.Scene.sizeof);
}
