// Reads a route or a track between its rows.
import { degrees, radians, shortestArc } from "dollygrip";
import { Vector3 } from "three";
import { indexAt } from "../game/moment.js";
import type { Step } from "./level.js";

type Key = Pick<Step, "time" | "feet" | "yaw"> & Partial<Step>;

export const durationOf = (keys: readonly Key[]): number => keys.at(-1)?.time ?? 0;

export function keyAt<Row extends Key>(keys: readonly Row[], time: number): Row {
  const index = indexAt(keys, time);
  const from = keys[index] as Row;
  const to = keys[index + 1];
  if (!to) return from;
  const share = (time - from.time) / (to.time - from.time);
  const angle = (a = 0, b = 0) => a + share * degrees(shortestArc(radians(a), radians(b)));
  return {
    ...from,
    feet: new Vector3().copy(from.feet).lerp(to.feet, share),
    yaw: angle(from.yaw, to.yaw),
    pitch: angle(from.pitch, to.pitch),
    facing: from.facing === undefined ? undefined : angle(from.facing, to.facing),
  };
}
