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
    if (rig === "lock-on" || rig === "dialogue") driver.director.setBase({ roles: { lookAt: 1 } });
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

for (const followsRig of [true, false]) {
  test(`adventure comes round behind a straight run, with followsRig ${followsRig}`, (context) => {
    const { driver, target, state } = drive(context, { rig: "adventure" });
    driver.aim.followsRig = followsRig;
    state.move.x = 1;
    const step = () => {
      driver.steer(DT);
      target.position.addScaledVector(driver.movement, 6 * DT);
      driver.update();
    };
    for (let i = 0; i < 600; i++) step();
    near(driver.aim.yaw, -Math.PI / 2, 0.02);
    near(driver.camera.getWorldDirection(new THREE.Vector3()).setY(0).normalize().x, 1, 1e-3);
    near(target.position.x, 60, 0.01);
    near(target.position.z, 0, 0.01);
  });
}

test("the stick turns adventure at once, exactly as it turns a rig with no assists", (context) => {
  const plain = preset("adventure", { assist: { drift: 0, slope: 0, ledge: 0 } });
  const [assisted, unassisted] = ["adventure", plain].map((rig) => {
    const { driver, target, state, run } = drive(context, { rig });
    const runEast = (frames) => {
      for (let i = 0; i < frames; i++) {
        target.position.x += 6 * DT;
        run(1);
      }
    };
    runEast(90);
    const { yaw } = driver.aim;
    state.stick.x = -0.6;
    runEast(30);
    return { drifted: yaw, turned: driver.aim.yaw - yaw };
  });
  assert.ok(assisted.drifted < -0.1 && unassisted.turned > 0.1);
  near(assisted.turned, unassisted.turned, 1e-6);
});

test("a point of interest draws the camera, and lets go at the mouse", (context) => {
  const { driver, state, run } = drive(context);
  driver.frame.interests = [{ position: new THREE.Vector3(10, 1.5, -10), radius: 40, weight: 1 }];
  run(600);
  near(driver.aim.yaw, -Math.PI / 4, 0.01);
  const { yaw } = driver.aim;
  state.mouse.x = -0.5 / driver.aim.settings.mouseSensitivity;
  run(1);
  state.mouse.x = 0;
  run(600);
  near(driver.aim.yaw, yaw + 0.5);
});

test("the frame's weights choose among the parts of a mix", (context) => {
  const rig = preset("third-person", { recipe: "mix", mix: { first: "walk", second: "sprint" } });
  const { driver, run } = drive(context, { rig });
  driver.director.addRig(preset("third-person", { name: "walk" }));
  driver.director.addRig(preset("third-person", { name: "sprint", lens: { fovY: 1.3 } }));
  run(1);
  near(driver.camera.fov, 60);
  driver.frame.weights = [0, 1];
  run(600);
  near(driver.camera.fov, THREE.MathUtils.radToDeg(1.3), 1e-3);
});

test("a requested dialogue shows the eyes of both actors, and gives the camera back", (context) => {
  const { driver, run } = drive(context, { target: undefined });
  const [hero, giant] = [new THREE.Group(), new THREE.Group()];
  giant.position.z = -2;
  driver.addTarget(hero, { height: 1.2 });
  const { id } = driver.addTarget(giant, { height: 3 });
  run(2);
  const before = driver.camera.position.clone();
  const rig = driver.director.addRig("dialogue");
  const talk = driver.director.acquire({ rig, roles: { lookAt: id } });
  run(120);
  for (const eyes of [new THREE.Vector3(0, 0.92 * 1.2, 0), new THREE.Vector3(0, 0.92 * 3, -2)]) {
    assert.ok(Math.max(...eyes.project(driver.camera).toArray().map(Math.abs)) < 1);
  }
  near(driver.sample.pivot.y, 0.92 * 3);
  driver.director.release(talk);
  run(120);
  near(driver.camera.position.distanceTo(before), 0);
});

test("a pause holds the game's step, the aim and the movement", (context) => {
  const { driver, state, run } = drive(context);
  run(2);
  driver.paused = true;
  state.mouse.x = state.move.y = 1;
  assert.equal(driver.steer(DT), 0);
  driver.update();
  assert.deepEqual([driver.aim.yaw, driver.movement.length()], [0, 0]);
  driver.paused = false;
  assert.equal(driver.steer(DT), DT);
  assert.equal(driver.frame.unscaledDt, undefined);
});

for (const rig of ["adventure", "rts"]) {
  test(`photo mode is entered from ${rig} and left in a pause, twice, with no cut`, (context) => {
    const { driver, state, run } = drive(context, { rig });
    state.move.x = 1;
    run(30);
    state.move.x = 0;
    run(900);
    const { camera } = driver;
    const before = camera.clone();
    const { discontinuity } = driver.sample;
    driver.paused = true;
    for (let visit = 0; visit < 2; visit++) {
      const pivot = vector(driver.sample.pivot);
      driver.enterPhotoMode(preset("photo", { flight: { tether: 100 } }));
      near(vector(driver.flight.anchor).distanceTo(pivot), 0);
      for (let i = 0; i < 30; i++) {
        run(1);
        near(camera.position.distanceTo(before.position), 0, 1e-3);
      }
      state.rise = state.turn = 1;
      run(60);
      state.rise = state.turn = 0;
      run(120);
      const { speed, rollSpeed } = driver.flight.settings;
      near(camera.position.y - before.position.y, speed, 0.01);
      near(camera.quaternion.angleTo(before.quaternion), rollSpeed, 0.01);

      const last = camera.position.clone();
      driver.leavePhotoMode();
      run(1);
      assert.ok(camera.position.distanceTo(last) < 0.05 * speed);
      run(30);
      near(camera.position.distanceTo(before.position), 0, 1e-3);
      near(camera.quaternion.angleTo(before.quaternion), 0, 1e-3);
    }
    assert.equal(driver.sample.discontinuity, discontinuity);
  });
}

test("photo mode leaves the game's own flight as it was", (context) => {
  const { driver, state, run } = drive(context, { rig: "fly" });
  run(1);
  const before = driver.flight.toJSON();
  driver.enterPhotoMode();
  state.rise = 1;
  run(30);
  state.rise = 0;
  assert.ok(driver.camera.position.y > before.position.y + 0.5);
  driver.leavePhotoMode();
  run(60);
  assert.deepEqual(driver.flight.toJSON(), before);
  near(driver.camera.position.distanceTo(before.position), 0);
});

test("in photo mode a notch holds the zoom for a sixth of a second", (context) => {
  const { driver, state, run } = drive(context);
  run(1);
  driver.enterPhotoMode();
  state.zoom = 2;
  run(1);
  state.zoom = 0;
  run(60);
  const doublings = (2 / 6) * driver.flight.settings.zoomSpeed;
  const half = Math.tan(THREE.MathUtils.degToRad(driver.camera.fov) / 2);
  near(half, Math.tan(driver.rig.lens.fovY / 2) / 2 ** doublings);
  assert.equal(driver.flight.speedScale, 1);
});

test("photo mode needs a sample and a flight, and ends with the world", (context) => {
  const { driver, state, run } = drive(context);
  assert.throws(() => driver.enterPhotoMode(), /needs an update/);
  run(1);
  assert.throws(() => driver.enterPhotoMode("chase"), { field: "rig" });
  assert.throws(() => driver.enterPhotoMode("photo", { duration: -1 }), { status: "argument" });
  assert.equal(driver.inPhotoMode, false);
  driver.enterPhotoMode();
  run(1);
  assert.equal(driver.inPhotoMode, true);
  driver.director.replaceWorld();
  state.move.y = 1;
  run(2);
  assert.equal(driver.inPhotoMode, false);
  near(driver.movement.length(), 1);
});

test("a photo rig of the game's own is tethered to the target", (context) => {
  const { driver, target, state, run } = drive(context);
  target.position.x = 50;
  run(1);
  driver.setRig("photo");
  driver.paused = true;
  state.move.y = -1;
  run(600);
  near(driver.camera.position.distanceTo(target.position), driver.rig.flight.tether, 1e-3);
});

test("a blend to orthographic and back holds the subject's size in three.js", (context) => {
  const { driver, run } = drive(context);
  run(2);
  const sizeAt = (depth) => {
    const { camera, sample } = driver;
    const point = new THREE.Vector3(0.5, 0, -depth).applyQuaternion(camera.quaternion);
    const { x, z } = point.add(sample.pivot).project(camera);
    assert.ok(Math.abs(z) < 1, "it is between the near and far planes");
    return x;
  };
  const size = sizeAt(0);
  const height = 2 * 4 * Math.tan(Math.PI / 6);
  for (const projection of ["orthographic", "perspective"]) {
    let behind = sizeAt(3);
    driver.setRig({ lens: { projection, height } }, { duration: 1 });
    for (let i = 0; i < 70; i++) {
      run(1);
      assert.equal(driver.sample.cut, "none");
      near(sizeAt(0), size, 1e-3 * size);
      near(sizeAt(3), behind, 0.03 * size);
      behind = sizeAt(3);
    }
    assert.equal(driver.camera.isOrthographicCamera === true, projection === "orthographic");
    near(behind, projection === "orthographic" ? size : (size * 4) / (4 + 3));
  }
});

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
    fade: driver({ fade: 1 }),
    gamepad: driver({ gamepad: true }),
    touchStick: driver({ touchStick: 30 }),
    heigth: () => driver({})().addTarget(new THREE.Group(), { heigth: 2 }),
    hide: () => new DebugOverlay({ hide: 1 }),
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

test("the player's settings outlast every kind of setRig, and reach a flight", (context) => {
  const { driver, run } = drive(context, { rig: { aim: { stickCurve: 3 } } });
  Object.assign(driver.aim.settings, { invertPitch: true, stickYawSpeed: 1.5 });
  driver.setRig({ aim: { mouseSensitivity: 2 ** -7 } });
  const expected = { invertPitch: true, mouseSensitivity: 2 ** -7, stickCurve: 3 };
  const assertKept = ({ settings }) => {
    for (const [key, value] of Object.entries(expected)) assert.equal(settings[key], value, key);
  };
  for (const rig of ["shoulder", preset("mmo"), { aim: { restPitch: 0 } }, "rts", "fly"]) {
    driver.setRig(rig);
    run(1);
    assertKept(driver.aim);
    assert.equal(driver.aim.settings.stickYawSpeed, 1.5);
    assert.equal(driver.aim.settings.zoomStep, driver.rig.aim.zoomStep);
  }
  assertKept(driver.flight);
  driver.strategy.settings.edgeWidth = 3;
  driver.setRig(preset("rts"));
  assert.equal(driver.strategy.settings.edgeWidth, 3);
  run(1);
  driver.enterPhotoMode();
  assertKept(driver.flight);
});

test("a whole definition tunes the settings that the player has left alone", (context) => {
  const { driver } = drive(context, { rig: preset("mmo", { aim: { invertYaw: true } }) });
  driver.setRig("shoulder");
  assert.equal(driver.aim.settings.invertYaw, true);
  driver.setRig(preset("mmo", { aim: { stickCurve: 3 } }));
  assert.deepEqual([driver.aim.settings.invertYaw, driver.aim.settings.stickCurve], [false, 3]);
});

test("the constructor and photo mode take part of a rig", (context) => {
  const { driver, run } = drive(context, { rig: { orbit: { distance: 2.5 } } });
  run(1);
  near(driver.sample.distance, 2.5);
  driver.enterPhotoMode({ flight: { tether: 5 } });
  assert.deepEqual(driver.flight.toJSON().settings, { ...preset("photo").flight, tether: 5 });
  assert.throws(() => drive(context, { rig: { orbit: { distanse: 1 } } }), /distanse is unknown/);
});

test("under setViewOffset the core's pixels are those of the tile", (context) => {
  for (const [projection, camera] of [
    ["perspective", new THREE.PerspectiveCamera()],
    ["orthographic", new THREE.OrthographicCamera()],
  ]) {
    camera.setViewOffset(3200, 1500, 1600, 500, 1600, 1000);
    const { driver, run } = drive(context, { rig: { lens: { projection } } }, camera);
    run(1);
    const point = new THREE.Vector3(0.7, -0.4, -5).applyMatrix4(camera.matrixWorld);
    const { pixel } = project(driver.sample, point);
    const { x, y } = point.project(camera);
    near(((1 + x) / 2) * viewport.width, pixel.x, 0.01);
    near(((1 - y) / 2) * viewport.height, pixel.y, 0.01);
  }
});

test("in a cutscene the mouse does nothing, and movement goes by the picture", (context) => {
  const { driver, state, run } = drive(context);
  driver.aim.followsView = true;
  const fixed = { position: { x: -9, y: 1.5, z: 0 }, trackTarget: true };
  const rig = driver.director.addRig(preset("third-person", { recipe: "fixed", fixed }));
  run(1);
  driver.director.setNextTransition({ duration: 1 });
  driver.director.acquire({ rig });
  run(1);
  state.mouse.set(20, 3);
  run(10);
  near(driver.aim.yaw, 0);
  run(120);
  state.move.y = 1;
  run(1);
  near(driver.movement.x, 1);
});

test("a close character fades, without touching the materials that it shares", (context) => {
  const { driver, target, run } = drive(context, { fade: ({ name }) => name !== "halo" });
  const shared = new THREE.MeshBasicMaterial();
  const list = [shared, shared];
  const [body, armour, halo, gun] = [shared, list, shared, shared].map(
    (material) => new THREE.Mesh(new THREE.BoxGeometry(), material),
  );
  halo.name = "halo";
  target.add(body, armour, halo, new THREE.PerspectiveCamera().add(gun));
  const { subjectStart, subjectEnd } = driver.rig.fade;
  driver.setRig({ orbit: { distance: (subjectStart + subjectEnd) / 2 } });
  run(60);
  for (const { opacity } of [body.material, ...armour.material]) near(opacity, 0.5, 0.01);
  assert.deepEqual([shared.opacity, shared.transparent], [1, false]);
  assert.ok(halo.material === shared && gun.material === shared);

  body.material.visible = false;
  assert.equal(shared.visible, false, "an edit reaches the game's own material");
  const replaced = new THREE.MeshBasicMaterial();
  body.material = replaced;
  armour.removeFromParent();
  run(1);
  assert.equal(armour.material, list);
  driver.dispose();
  assert.equal(body.material, replaced);
});

test("the character that fades is the one that is followed", (context) => {
  const { driver, target, run } = drive(context, { rig: "first-person" });
  const [hero, other] = [new THREE.Mesh(), new THREE.Mesh()];
  target.add(hero);
  other.position.x = 1;
  driver.director.setBase({ roles: { follow: driver.addTarget(other).id } });
  run(1);
  assert.deepEqual([hero.material.opacity, other.material.opacity], [1, 0]);
  driver.fade = false;
  run(1);
  assert.equal(other.material.opacity, 1);
});
