// Tells whether a scene over a game's own physics keeps the contract.
import * as c from "./generated/calls.js";
import { newConformancePart, newConformanceReport } from "./generated/codecs.js";
import type * as t from "./generated/types.js";
import type { Scene } from "./scene.js";

/** What to build in an empty physics world. Parts with the same `body` are one body's children. */
export const conformanceParts = (space?: t.SpaceInit): t.ConformancePart[] =>
  Array.from({ length: c.conformancePartCount() }, (_, index) =>
    c.conformanceGetPart(index, space, newConformancePart()),
  );

/**
 * Queries a scene that holds the parts and nothing else. It conforms if the report has no faults.
 * `tolerance` is how far a distance may be out, up to 5 cm; 0 is 5 mm.
 */
export const checkConformance = (
  scene: Scene,
  space?: t.SpaceInit,
  tolerance = 0,
): t.ConformanceReport => c.conformanceCheck(scene, space, tolerance, newConformanceReport());
