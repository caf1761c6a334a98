// Run with `node --predictable`: otherwise what the engine inlines, and so what it allocates, depends
// on a race with its compiler's thread. Other tests' odd arguments would change that too.
import assert from "node:assert/strict";
import { test } from "node:test";
import { getHeapSpaceStatistics } from "node:v8";
import { CameraDriver, InputState, ObjectWorld } from "dollygrip/three";
import * as THREE from "three";
import { DT, dg, frameWith, through, vec, walled } from "./library.js";

/** Runs `step` until the engine has optimised it so far that it allocates nothing. */
function assertNoGarbage(step) {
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

test("a driver makes no garbage while its target, the input and the meshes move", () => {
  const door = new THREE.Mesh(new THREE.BoxGeometry(2, 2, 0.2));
  const level = new THREE.Group().add(door, new THREE.InstancedMesh(door.geometry, undefined, 2));
  level.position.z = 3;
  const target = new THREE.Group();
  const state = new InputState();
  state.mouse.x = 1.5;
  state.move.y = 0.5;
  const driver = new CameraDriver(new THREE.PerspectiveCamera(), {
    target,
    world: new ObjectWorld(level, { moving: true }),
    input: { poll: () => state },
  });
  const stride = new THREE.Vector3(1e-5, 0, 0);
  const turn = new THREE.Quaternion().setFromEuler(new THREE.Euler(0.01, 0.02, 0));
  assertNoGarbage(() => {
    target.position.add(stride);
    level.quaternion.multiply(turn);
    driver.update(DT);
  });
});

test("nor does adventure, with a point of interest and weights, or a paused photo mode", () => {
  const target = new THREE.Group();
  const state = new InputState();
  state.move.x = 0.5;
  const driver = new CameraDriver(new THREE.PerspectiveCamera(), {
    rig: "adventure",
    target,
    input: { poll: () => state },
  });
  driver.frame.interests = [
    { position: new THREE.Vector3(9.5, 1.5, 3.5), radius: 1e6, weight: 0.3 },
  ];
  driver.frame.weights = [0.25, 0.75];
  const stride = new THREE.Vector3(0.05, 0, 0);
  const turn = new THREE.Quaternion().setFromEuler(new THREE.Euler(0, 0.01, 0));
  assertNoGarbage(() => {
    target.position.add(stride.applyQuaternion(turn));
    driver.update(DT);
  });
  driver.paused = true;
  driver.enterPhotoMode();
  state.turn = 0.5;
  state.zoom = 0.01;
  assertNoGarbage(() => driver.update(DT));
});

test("nor does a character that is fading, beside instances that keep still", () => {
  const material = new THREE.MeshBasicMaterial();
  const target = new THREE.Group().add(new THREE.Mesh(), new THREE.Mesh(undefined, [material]));
  const pile = new THREE.InstancedMesh(new THREE.BoxGeometry(), material, 2);
  pile.position.x = 9;
  const driver = new CameraDriver(new THREE.PerspectiveCamera(), {
    rig: { orbit: { distance: 0.7 } },
    target,
    world: new ObjectWorld(pile),
  });
  assertNoGarbage(() => driver.update(DT));
  assert.ok(target.children[0].material.opacity < 1);
});

test("nor does a bare update, in a world or through callbacks", () => {
  const [director, aim, world] = [new dg.Director(), new dg.Aim(), walled(2)];
  const target = { position: vec(0.5, 0.5, 0.5), ignore: [3] };
  const input = { mouse: { x: 1.5, y: 0.25 } };
  for (const scene of [world, through(world)]) {
    const frame = frameWith({ aim, scene, targets: [target] });
    assertNoGarbage(() => {
      aim.apply(input, DT);
      aim.takeAdvice(director.update(frame).aimAdvice);
    });
  }
});
