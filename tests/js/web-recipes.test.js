// Runs the three.js recipes as docs/three.md has them.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { CameraDriver } from "dollygrip/three";
import * as THREE from "three";
import { DT, dg, near, viewport } from "./library.js";

const PAGE = readFileSync(new URL("../../docs/three.md", import.meta.url), "utf8");

/** Runs the block that defines a function in a new game, and returns that function. */
async function follow(context, name) {
  const player = new THREE.Group();
  const driver = new CameraDriver(new THREE.PerspectiveCamera(), { target: player, viewport });
  context.after(() => driver.dispose());
  Object.assign(globalThis, { driver, player });
  const code = PAGE.split(/^```.*/m)
    .find((block) => block.includes(`function ${name}(`))
    .replace(/from "(.*)"/g, (_, module) => `from "${import.meta.resolve(module)}"`);
  const source = encodeURIComponent(`${code}export default ${name};`);
  const { default: call } = await import(`data:text/javascript,${source}`);
  const play = (seconds, given) => {
    for (let i = 0; i < seconds / DT; i++) {
      call(given);
      driver.update(DT);
    }
  };
  return { driver, player, call, play };
}

test("aiming goes to the shoulder and back", async (context) => {
  const { driver, play } = await follow(context, "aimDownSights");
  play(2, true);
  near(driver.rig.orbit.distance, dg.preset("shoulder").orbit.distance);
  play(2, false);
  near(driver.sample.distance, 4);
});

test("the cutscene plays to its end, and gives the camera back", async (context) => {
  const { driver, play } = await follow(context, "endCutscene");
  play(2.9, false);
  assert.ok(driver.camera.position.distanceTo({ x: -4, y: 2, z: 5 }) < 0.7);
  play(3, false);
  assert.equal(driver.sample.rig, 0);
});

test("the room has the camera while the player is in it", async (context) => {
  const { driver, player, play } = await follow(context, "enterRooms");
  player.position.x = 20;
  play(2, DT);
  near(driver.camera.position, { x: 23, y: 2.5, z: 3 });
  player.position.x = 0;
  play(2, DT);
  assert.equal(driver.sample.rig, 0);
});

test("a model is fitted before the first frame", async (context) => {
  const { driver, call } = await follow(context, "inspect");
  const model = new THREE.Mesh(new THREE.SphereGeometry(30).translate(100, 0, 0));
  call(model);
  driver.update(DT);
  for (const corner of [new THREE.Vector3(70, -30, -30), new THREE.Vector3(130, 30, 30)]) {
    const { x, y } = corner.project(driver.camera);
    assert.ok(Math.max(Math.abs(x), Math.abs(y)) < 1);
  }
  near(driver.viewer.toJSON().view.focus, { x: 100, y: 0, z: 0 }, 1e-4);
});
