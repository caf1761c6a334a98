// The built package, loaded, and a small game to run it in.
import assert from "node:assert/strict";
import * as dg from "dollygrip";

await dg.init();

export { dg };
export const vec = (x, y, z) => ({ x, y, z });
export const DT = 1 / 60;
export const viewport = { width: 1600, height: 900 };

/** A frame with one target at the origin. */
export const frameWith = (more) => ({
  dt: DT,
  viewport,
  targets: [{ position: vec(0, 0, 0) }],
  ...more,
});

/** A world with body 7, a wall whose near face is at this z. */
export function walled(z) {
  const world = new dg.World();
  world.addBox({ id: 7, pose: { position: vec(0, 0, z + 0.5) } }, vec(20, 20, 0.5));
  return world;
}

export function near(found, wanted, tolerance = 1e-5) {
  if (typeof wanted !== "number") {
    for (const key of Object.keys(wanted)) near(found[key], wanted[key], tolerance);
    return;
  }
  assert.ok(Math.abs(found - wanted) <= tolerance, `${found} is not ${wanted}`);
}

/** A scene of callbacks that ask a world. */
export const through = (world) => ({
  sweep: (query, hit) => world.sweep(query, hit),
  overlap: (query, hit) => world.overlap(query, hit),
});
