// The built package, loaded, and a small game to run it in.
import assert from "node:assert/strict";
import { getHeapSpaceStatistics } from "node:v8";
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

/** Runs `step` until the engine has optimised it so far that it allocates nothing. */
export function assertNoGarbage(step) {
  const FRAMES = 2000;
  const young = () =>
    getHeapSpaceStatistics().find(({ space_name }) => space_name === "new_space").space_used_size;
  // The smallest object has 12 bytes, and the measurement itself makes a few thousand.
  let bytes = Infinity;
  for (let round = 0; round < 60 && !(bytes >= 0 && bytes < 4); round++) {
    const before = young();
    for (let i = 0; i < FRAMES; i++) step();
    bytes = (young() - before) / FRAMES;
  }
  assert.ok(bytes >= 0 && bytes < 4, `${bytes} bytes a frame`);
}
