// dollygrip/three's camera, driver and overlay, with no browser.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Draw, init, pick, preset, presets, project } from "dollygrip";
import {
  CameraDriver,
  Cutaway,
  DebugOverlay,
  Input,
  InputState,
  ObjectWorld,
} from "dollygrip/three";
import * as THREE from "three";

await init();

const DT = 1 / 60;
const viewport = { x: 0, y: 0, width: 800, height: 500 };
const vector = (v) => new THREE.Vector3().copy(v);
const near = (actual, expected, within = 1e-4) =>
  assert.ok(Math.abs(actual - expected) <= within, `${actual} is not ${expected}`);

function drive(
  context,
  options,
  camera = [new THREE.PerspectiveCamera(), new THREE.OrthographicCamera()],
) {
  const target = new THREE.Group();
  const state = new InputState();
  const driver = new CameraDriver(camera, {
    target,
    viewport,
    input: { poll: () => state },
    ...options,
  });
  context.after(() => driver.dispose());
  const run = (frames) => {
    for (let i = 0; i < frames; i++) driver.update(DT);
  };
  return { driver, target, state, run };
}

/** three.js must draw a point where the core says that it is. */
function assertSamePicture({ camera, sample, director }) {
  const point = new THREE.Vector3(0.7, -0.4, -5).applyMatrix4(camera.matrixWorld);
  const { pixel, depth } = project(sample, point, director.space);
  const { x, y } = point.project(camera);
  near(depth, 5, 1e-3);
  near(sample.viewport.x + ((1 + x) / 2) * sample.viewport.width, pixel.x, 0.01);
  near(sample.viewport.y + ((1 - y) / 2) * sample.viewport.height, pixel.y, 0.01);
}

function wallAt(z) {
  const wall = new THREE.Mesh(new THREE.PlaneGeometry(40, 40));
  wall.position.z = z;
  return wall;
}

test("every preset gives three.js the core's picture", (context) => {
  for (const rig of presets) {
    const { driver, state, run } = drive(context, { rig });
    const other = new THREE.Group();
    other.position.set(2, 0, -4);
    driver.addTarget(other);
    if (rig === "lock-on") driver.director.setBase({ roles: { lookAt: 1 } });
    state.mouse.set(20, 3);
    run(5);
    assertSamePicture(driver);
  }
});

test("a camera under a turned and unevenly scaled parent keeps the picture", (context) => {
  for (const scale of [
    [1, 1, 1],
    [3, 3, 3],
    [2, 0.5, -3],
  ]) {
    const camera = new THREE.PerspectiveCamera();
    const parent = new THREE.Group().add(camera);
    parent.position.set(5, 6, 7);
    parent.rotation.set(0.3, 1, 2);
    parent.scale.set(...scale);
    const { driver, run } = drive(context, {}, camera);
    run(2);
    parent.updateMatrixWorld(true);
    assertSamePicture(driver);
  }
});

test("an update undoes what the game did to the camera's matrices and the aim's limits", (context) => {
  const camera = new THREE.PerspectiveCamera();
  const lamp = new THREE.Group();
  new THREE.Scene().add(camera.add(lamp));
  const { driver, state, run } = drive(context, {}, camera);
  state.mouse.set(20, 3);
  run(2);
  const { pitchMax } = driver.aim.settings;
  driver.aim.settings.pitchMax /= 2;
  camera.projectionMatrix.identity();
  camera.matrixWorldInverse.multiplyScalar(0);
  run(1);
  assertSamePicture(driver);
  assert.equal(driver.aim.settings.pitchMax, pitchMax);
  assert.deepEqual(lamp.matrixWorld, camera.matrixWorld);
  near(new THREE.Quaternion().setFromEuler(camera.rotation).angleTo(camera.quaternion), 0);
});

test("an infinite lens and a Z-up space keep the picture", (context) => {
  const space = { right: "x", up: "z", forward: "y", unitsPerMeter: 1 };
  const { driver, run } = drive(context, {
    rig: preset("third-person", { space, lens: { projection: "infinite" } }),
  });
  run(2);
  assertSamePicture(driver);
  assert.ok(new THREE.Vector3(0, 0, -1e7).applyMatrix4(driver.camera.projectionMatrix).z < 1);
});

test("the wrong kind of camera, and a bad step, are named", (context) => {
  const rig = preset("third-person", { lens: { projection: "orthographic" } });
  const { driver, run } = drive(context, { rig }, new THREE.PerspectiveCamera());
  assert.throws(() => run(1), { field: "lens.projection", message: /needs an OrthographicCamera/ });
  assert.throws(() => driver.update(Number.NaN), { field: "dt" });
  assert.throws(() => new CameraDriver(new THREE.Group()), { field: "camera" });
});

test("the camera stays before a wall, and passes through its subject's own meshes", (context) => {
  const { driver, target, run } = drive(context);
  run(1);
  const free = driver.camera.position.z;
  driver.world = new ObjectWorld(target.add(wallAt(1)));
  context.after(() => driver.world.dispose());
  run(30);
  near(driver.camera.position.z, free);
  const wall = wallAt(20);
  driver.world.addObject(wall, { moving: true });
  wall.position.z = 2;
  run(30);
  assert.ok(
    driver.camera.position.z > 1 && driver.camera.position.z <= 2 - driver.sample.lens.nearClip,
  );
});

test("the mouse turns the aim, and movement follows it in the same frame", (context) => {
  const { driver, state } = drive(context);
  state.mouse.x = Math.PI / 2 / driver.aim.settings.mouseSensitivity;
  state.move.y = 1;
  assert.equal(driver.steer(DT), DT);
  near(driver.movement.x, 1);
  driver.update();
  near(driver.aim.yaw, -Math.PI / 2);
});

test("with no safe pose the camera waits where it was, and then recovers", (context) => {
  const { driver, run } = drive(context);
  run(1);
  const before = driver.camera.position.clone();
  const world = new ObjectWorld();
  context.after(() => world.dispose());
  world.addSphere({ id: 1 }, 1000);
  driver.world = world;
  run(1);
  assert.equal(driver.failure.status, "no-valid-pose");
  assert.deepEqual(driver.camera.position, before);
  world.remove(1);
  run(1);
  assert.equal(driver.failure, undefined);
});

test("without a step the driver reads the clock, and caps a hitch", (context) => {
  const { driver } = drive(context, { config: { maxDt: 0.1 } });
  const times = [5000, 5020, 9000];
  context.mock.method(performance, "now", () => times.shift());
  assert.deepEqual([driver.steer(), driver.steer(), driver.steer()], [0, 0.02, 0.1]);
});

test("a resumed frame takes no time", (context) => {
  const { driver, state, run } = drive(context);
  run(1);
  state.stick.x = 1;
  driver.resume();
  assert.equal(driver.steer(600), 0);
  assert.equal(driver.update().cut, "resume");
  assert.equal(driver.aim.yaw, 0);
  assert.equal(driver.update(DT).cut, "none");
});

test("a flight starts where the camera was, and takes the keys from the character", (context) => {
  const { driver, state, run } = drive(context);
  run(2);
  const start = driver.camera.position.clone();
  const ahead = driver.camera.getWorldDirection(new THREE.Vector3());
  driver.setRig("fly");
  run(1);
  near(driver.camera.position.distanceTo(start), 0);
  state.move.y = 1;
  run(20);
  near(driver.camera.position.clone().sub(start).normalize().dot(ahead), 1);
  assert.equal(driver.movement.length(), 0);
});

for (const [rig, button] of [
  ["rts", "primary"],
  ["viewer", "secondary"],
]) {
  test(`a drag keeps the world under the cursor in ${rig}`, (context) => {
    const { driver, state, run } = drive(context, { rig });
    run(2);
    const normal =
      rig === "rts"
        ? new THREE.Vector3(0, 1, 0)
        : driver.camera.getWorldDirection(new THREE.Vector3());
    const under = () => {
      const { origin, direction } = pick(driver.sample, state.cursor);
      return new THREE.Ray(vector(origin), vector(direction)).intersectPlane(
        new THREE.Plane(normal, 0),
        new THREE.Vector3(),
      );
    };
    state.cursor.set(400, 250);
    state.hasCursor = state[button] = true;
    run(1);
    const held = under();
    state.cursor.set(500, 300);
    run(2);
    near(under().distanceTo(held), 0, 1e-3);
  });
}

test("the overlay's boom runs from the pivot to the eye, under any parent", (context) => {
  const { driver, target, run } = drive(context);
  target.position.x = 1e6;
  run(2);
  const overlay = new DebugOverlay({ hidden: ~Draw.boom });
  const parent = new THREE.Group().add(overlay);
  parent.position.y = 9;
  overlay.update(driver);
  parent.updateMatrixWorld(true);
  const { attributes, drawRange } = overlay.geometry;
  const ends = Array.from({ length: drawRange.count }, (_, i) =>
    new THREE.Vector3()
      .fromBufferAttribute(attributes.position, i)
      .applyMatrix4(overlay.matrixWorld),
  );
  for (const point of [driver.sample.pivot, driver.sample.position]) {
    assert.ok(ends.some((end) => end.distanceTo(point) < 1e-5));
  }
});

test("a misspelt or mistyped option is named", () => {
  const driver = (options) => () => new CameraDriver(new THREE.PerspectiveCamera(), options);
  const slips = {
    scene: driver({ scene: {} }),
    world: driver({ world: new THREE.Group() }),
    element: () => new Input({ domElement: {} }),
    renderer: () => new Cutaway(new THREE.Scene()),
    pointerLock: driver({ pointerLock: false }),
    "keys.jump": driver({ keys: { jump: ["Space"] } }),
    "keys.up": driver({ keys: { up: "Space" } }),
    dynamic: () => new ObjectWorld(new THREE.Group(), { dynamic: true }),
  };
  for (const [field, call] of Object.entries(slips)) {
    assert.throws(call, { status: "argument", field });
  }
});

test("part of a rig can be tuned, which leaves the player's settings unless it names them", (context) => {
  const { driver, run } = drive(context);
  driver.aim.settings.invertPitch = true;
  driver.setRig({ orbit: { distance: 2.5 } });
  run(1);
  near(driver.sample.distance, 2.5);
  assert.equal(driver.aim.settings.invertPitch, true);
  driver.setRig({ aim: { invertYaw: true } });
  assert.equal(driver.aim.settings.invertYaw, true);
});
