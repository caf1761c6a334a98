import type { Director } from "./director.js";
import * as c from "./generated/calls.js";
import {
  newOverlay,
  newRigDef,
  newZoneState,
  readZoneState,
  writeZone,
} from "./generated/codecs.js";
import type { FieldValues } from "./generated/fields.js";
import * as layout from "./generated/layout.js";
import type * as t from "./generated/types.js";
import { allocate, enter, Handle, heap, leave, scratch } from "./memory.js";
import { type FieldName, findField } from "./rig.js";
import { checkList, refuse, within } from "./values.js";

/** A value's numbers, in the order that the field table lists them. */
function numbersOf(value: unknown): number[] {
  if (typeof value === "number" || typeof value === "boolean") return [Number(value)];
  if (Array.isArray(value)) return value.flatMap(numbersOf);
  if (typeof value !== "object" || !value) return refuse(value, "of the field's type");
  const members = value as Record<string, unknown>;
  const order = ["min", "max", "offset", "x", "y", "z", "weight"];
  return order.flatMap((key) => (key in members ? numbersOf(members[key]) : []));
}

/** A checked value for one field, for a zone's `overlays`. */
export function overlay<Name extends FieldName>(
  name: Name,
  value: FieldValues[Name],
  space?: t.SpaceInit,
): t.Overlay {
  const field = findField(name);
  let numbers: number[];
  try {
    if (field.type === "name") numbers = [...new TextEncoder().encode(value as string)];
    else if (field.type !== "choice") numbers = numbersOf(value);
    else if (field.choices.includes(value as string))
      numbers = [field.choices.indexOf(value as string)];
    else refuse(value, `one of "${field.choices.join('", "')}"`);
  } catch (error) {
    throw within(error, name);
  }
  return c.overlayInit(newOverlay(), field.name, numbers, space);
}

const at = layout.ZonesState;
const STATES_OFFSET = Math.ceil(at.sizeof / 8) * 8;

/** Volumes that ask for a shot, or change some fields of a rig, while the subject is in them. */
export class Zones extends Handle {
  /** A zone may move or change between updates. */
  readonly zones: readonly t.ZoneInit[];

  constructor(zones: readonly t.ZoneInit[]) {
    checkList(zones);
    super("Zones", allocate(STATES_OFFSET + zones.length * layout.ZoneState.sizeof));
    this.zones = Object.freeze([...zones]);
    heap.setUint32(this.address + at.states, this.address + STATES_OFFSET, true);
    heap.setUint32(this.address + at.count, zones.length, true);
  }

  /** Copies the zones in, for the length of the present call. */
  #place(): void {
    const start = scratch(this.zones.length * layout.Zone.sizeof);
    heap.setUint32(this.address + at.zones, start, true);
    for (let i = 0; i < this.zones.length; i++) {
      try {
        writeZone(start + i * layout.Zone.sizeof, this.zones[i] as t.ZoneInit);
      } catch (error) {
        throw within(error, "zones", i);
      }
    }
  }

  /** With `cut`, exactly the zones that hold the subject are active at once. */
  update(position: t.Vec3, dt: number, cut = false): void {
    const mark = enter();
    try {
      this.#place();
      c.zonesUpdate(this, position, dt, cut);
    } finally {
      leave(mark);
    }
  }

  /** Holds an override for the winning zone's request, and lays the overlays over `base`. */
  drive(director: Director, rig = 0, base?: t.RigDef): void {
    const mark = enter();
    try {
      this.#place();
      c.zonesDrive(this, director, rig, base);
    } finally {
      leave(mark);
    }
  }

  /** `base` with the zones' overlays. */
  overlay(base: t.RigDef, out = newRigDef()): t.RigDef {
    const mark = enter();
    try {
      this.#place();
      return c.zonesOverlay(this, base, out);
    } finally {
      leave(mark);
    }
  }

  /** The index of the active zone whose request wins. */
  get winner(): number | undefined {
    const p = this.address;
    return heap.getUint8(p + at.hasWinner) ? heap.getUint32(p + at.winner, true) : undefined;
  }

  state(index: number, out = newZoneState()): t.ZoneState {
    if (!this.zones[index]) refuse(index, "the index of a zone");
    return readZoneState(this.address + STATES_OFFSET + index * layout.ZoneState.sizeof, out);
  }
}
