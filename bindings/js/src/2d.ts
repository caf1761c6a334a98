// A camera for 2D games, in pixels and without quaternions. `Director.update2d` advances it.
import { DollygripError } from "./error.js";
import * as c from "./generated/calls.js";
import { newRigDef, newView2d } from "./generated/codecs.js";
import { YAxis2dWords } from "./generated/layout.js";
import type * as t from "./generated/types.js";
import { changedRig, definitionOf } from "./rig.js";

/** The space of a 2D game. Presets take a character to be about 2 metres tall. */
export function space2d(yAxis: t.YAxis2d, pixelsPerMeter: number): t.Space {
  const isDown = YAxis2dWords.value(yAxis) === YAxis2dWords.value("down");
  return {
    right: "x",
    up: isDown ? "negative-y" : "y",
    forward: "negative-z",
    unitsPerMeter: pixelsPerMeter,
  };
}

/** A planar preset, laid on the XY plane of a `space2d`, with any changes in pixels. */
export function preset2d(name: t.Preset, space: t.SpaceInit, changes?: t.RigDefInit): t.RigDef {
  if (definitionOf(name).recipe !== "planar") {
    const message = `preset is "${name}"; it must be planar, such as "platformer" or "top-down"`;
    throw new DollygripError("argument", message, "preset");
  }
  return changedRig(c.rigInit2d(newRigDef(), name, space), changes);
}

/** The 2D view of an orthographic sample that faces the XY plane. */
export const view2d = (sample: t.Sample, out = newView2d()): t.View2d => c.viewOf2d(sample, out);

/** The pixel at which a point of the world is drawn. */
export const project2d = (
  view: t.View2d,
  point: t.Vec2,
  space?: t.SpaceInit,
  out = { x: 0, y: 0 },
): t.Vec2 => c.project2d(view, space, point, out);

/** The point of the world that is drawn at a pixel. */
export const pick2d = (
  view: t.View2d,
  pixel: t.Vec2,
  space?: t.SpaceInit,
  out = { x: 0, y: 0 },
): t.Vec2 => c.pick2d(view, space, pixel, out);
