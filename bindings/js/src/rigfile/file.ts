import { Director, directorConfig } from "../director.js";
import {
  newPathDef,
  newRigDef,
  newTransitionRule,
  readPathDef,
  readRigDef,
  readTransitionRule,
} from "../generated/codecs.js";
import * as c from "../generated/file-calls.js";
import * as layout from "../generated/layout.js";
import type * as t from "../generated/types.js";
import { bytes, wasm as core, enter, Handle, heap, leave, readText, scratch } from "../memory.js";
import { optionsCheck } from "../options.js";
import type { Affordances } from "../perception.js";
import {
  layoutOfSequence,
  Path,
  Sequence,
  type SequenceDefinition,
  sequenceDefinitionAt,
} from "../rails.js";
import type { FieldName } from "../rig.js";
import { refuse, within } from "../values.js";
import { requireRigFiles, wasm } from "./module.js";

export interface RigFileOptions {
  /** Stands for the file in messages. */
  label?: string;
  /** The game's space, which the file's values are converted to. */
  space?: t.SpaceInit;
}

const checkOptions = optionsCheck<RigFileOptions>({ label: true, space: true });

function reading<T>(text: string | Uint8Array, parse: (address: number, size: number) => T): T {
  const data = typeof text === "string" ? new TextEncoder().encode(text) : text;
  const mark = enter();
  try {
    if (!(data instanceof Uint8Array)) refuse(data, "a string or a Uint8Array");
    const address = scratch(data.length + 1);
    bytes.set(data, address);
    return parse(address, data.length);
  } catch (error) {
    throw within(error, "text");
  } finally {
    leave(mark);
  }
}

function textOf(size: number, write: (address: number) => void): string {
  const mark = enter();
  try {
    const address = scratch(size);
    write(address);
    return readText(address);
  } finally {
    leave(mark);
  }
}

/** Named rigs, transitions, paths and sequences, as YAML or JSON. It needs `initRigFiles`. */
export class RigFile extends Handle {
  readonly #paths: Path[] = [];
  readonly #sequences: Sequence[] = [];

  /** Reads a file's text or bytes. Without them it is an empty file, to add to and write. */
  constructor(text?: string | Uint8Array, options: RigFileOptions = {}) {
    requireRigFiles();
    checkOptions(options);
    const { label, space } = options;
    const address =
      text === undefined
        ? c.rigfileCreate(space)
        : reading(text, (at, size) => c.rigfileParse(at, size, label, space));
    super("RigFile", address, () => {
      for (const owned of [...this.#paths, ...this.#sequences]) owned.dispose();
      wasm.dg_rigfile_destroy(address);
    });
  }

  /** Copies of the rigs, in the file's order. */
  rigs(): t.RigDef[] {
    return Array.from({ length: c.rigfileRigCount(this) }, (_, i) =>
      readRigDef(c.rigfileRigAt(this, i), newRigDef()),
    );
  }

  /** A copy of the rig, or else the preset, with this name. */
  rig(name: string): t.RigDef {
    return c.rigfileFindRigOrPreset(this, name, newRigDef());
  }

  transitions(): t.TransitionRule[] {
    const start = c.rigfileTransitions(this);
    return Array.from({ length: c.rigfileTransitionCount(this) }, (_, i) =>
      readTransitionRule(start + i * layout.TransitionRule.sizeof, newTransitionRule()),
    );
  }

  /** For a frame's `paths`. They are disposed of with the file. */
  get paths(): readonly Path[] {
    for (let i = this.#paths.length; i < c.rigfilePathCount(this); i++) {
      const path = heap.getUint32(c.rigfilePaths(this) + 4 * i, true);
      this.#paths.push(new Path(readPathDef(core.dg_path_definition(path), newPathDef())));
    }
    return this.#paths;
  }

  /** For a frame's `sequences`. They are disposed of with the file. */
  get sequences(): readonly Sequence[] {
    for (let i = this.#sequences.length; i < c.rigfileSequenceCount(this); i++) {
      const sequence = heap.getUint32(c.rigfileSequences(this) + 4 * i, true);
      this.#sequences.push(
        new Sequence(sequenceDefinitionAt(core.dg_sequence_definition(sequence))),
      );
    }
    return this.#sequences;
  }

  addRig(rig: t.RigDef): void {
    c.rigfileAddRig(this, rig);
  }

  addTransition(rule: t.TransitionRuleInit): void {
    c.rigfileAddTransition(this, rule);
  }

  addPath(definition: t.PathDefInit): void {
    c.rigfileAddPath(this, definition);
  }

  addSequence(definition: SequenceDefinition): void {
    c.rigfileAddSequence(this, layoutOfSequence(definition));
  }

  /** A director with all the rigs and transitions, starting on `firstRig` or the file's first. */
  createDirector(firstRig?: string, config?: t.DirectorConfigInit): Director {
    return new Director(c.rigfileCreateDirector(this, firstRig, directorConfig(config)));
  }

  /** The file as YAML. Without defaults, a rig has only what differs from `third-person`. */
  write({ withoutDefaults = false } = {}): string {
    const write = withoutDefaults ? c.rigfileWriteWithoutDefaults : c.rigfileWrite;
    const size = write(this, 0, 0) + 1;
    return textOf(size, (address) => write(this, address, size));
  }
}

/** Sets one field from a value as a file would spell it, such as "60deg". */
export function setFieldText(rig: t.RigDef, name: FieldName, text: string): void {
  requireRigFiles();
  c.rigSetText(rig, name, text);
}

/** The shortest text that reads back as the field's value. */
export function getFieldText(rig: t.RigDef, name: FieldName): string {
  requireRigFiles();
  const size = layout.FIELD_TEXT_SIZE;
  return textOf(size, (address) => c.rigGetText(rig, name, address, size));
}

/** Publishes all that an affordance file holds, as one change. */
export function readAffordances(
  store: Affordances,
  text: string | Uint8Array,
  label?: string,
): void {
  requireRigFiles();
  reading(text, (address, size) => c.affordancesParse(store, address, size, label));
}

export function writeAffordances(store: Affordances): string {
  requireRigFiles();
  const size = c.affordancesWrite(store, 0, 0) + 1;
  return textOf(size, (address) => c.affordancesWrite(store, address, size));
}
