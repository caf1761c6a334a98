// ViewerControls with no browser, and with camera-controls as the oracle.
import assert from "node:assert/strict";
import { test } from "node:test";
import CameraControls from "camera-controls/dist/camera-controls.module.js";
import { ObjectWorld, ViewerControls } from "dollygrip/three";
import * as THREE from "three";
import { DT, near } from "./library.js";

globalThis.DOMRect ??= class {};
CameraControls.install({ THREE });

function cameraAt(x, y, z, camera = new THREE.PerspectiveCamera(35, 1.5, 0.2, 500)) {
  camera.position.set(x, y, z);
  return camera;
}

function view(context, camera = cameraAt(3, 2, 5), options = {}) {
  const controls = new ViewerControls(camera, undefined, options);
  context.after(() => controls.dispose());
  const events = [];
  for (const type of ["start", "change", "rest"])
    controls.addEventListener(type, () => events.at(-1) === type || events.push(type));
  const settle = () => {
    for (let i = 0; controls.update(DT) || controls.active; i++) assert.ok(i < 300, "it rests");
  };
  return { controls, camera, events, settle };
}

function assertSamePicture(a, b) {
  for (const camera of [a, b]) camera.updateMatrixWorld();
  near(a.matrixWorld.elements, b.matrixWorld.elements, 1e-4);
  near(a.projectionMatrix.elements, b.projectionMatrix.elements, 1e-4);
}

for (const up of [new THREE.Vector3(0, 1, 0), new THREE.Vector3(0, 0, 1)]) {
  test(`each call ends where camera-controls does, with up at ${up.toArray()}`, (context) => {
    const [ours, theirs] = [0, 1].map(() => Object.assign(cameraAt(3, 2, 5), { up }));
    const { controls, settle } = view(context, ours);
    const oracle = new CameraControls(theirs);
    for (const [i, [name, ...given]] of [
      ["saveState"],
      ["setLookAt", -4, 3, 1, 1, 0.5, -2],
      ["setPosition", 2, -1, 6],
      ["setTarget", 0, 1, 0],
      ["moveTo", 5, 5, 5],
      ["rotateTo", 2, 1],
      ["dollyTo", 12],
      ["reset"],
    ].entries()) {
      controls[name](...given, i % 2 === 1);
      oracle[name](...given, false);
      settle();
      oracle.update(DT);
      assertSamePicture(ours, theirs);
      near(controls.getPosition(), oracle.getPosition(new THREE.Vector3()));
      near(controls.getTarget(), oracle.getTarget(new THREE.Vector3()));
    }
  });
}

test("it starts with the picture of a camera that has been aimed", (context) => {
  const far = new THREE.PerspectiveCamera(35, 1.5, 10, 1e6);
  const flat = new THREE.OrthographicCamera(-3, 3, 2, -2, 0.5, 100);
  for (const camera of [
    cameraAt(3, 2, 5),
    cameraAt(0, 0, 0),
    cameraAt(0, 9e4, 9e4, far),
    cameraAt(3, 2, 5, flat),
  ]) {
    camera.lookAt(9, 1, -2);
    const before = camera.clone();
    view(context, camera).settle();
    near(camera.position.distanceTo(before.position), 0, 1e-6 * (1 + before.position.length()));
    near(camera.quaternion.angleTo(before.quaternion), 0);
    near(camera.projectionMatrix.elements, before.projectionMatrix.elements, 1e-4);
  }
});

test("a fit before the first frame fills the picture", (context) => {
  const { controls, camera } = view(context);
  const model = new THREE.Mesh(new THREE.BoxGeometry(8, 20, 3).translate(40, 0, 0));
  controls.fitToBox(model);
  const { position } = model.geometry.attributes;
  const reach = Array.from({ length: position.count }, (_, i) => {
    const { x, y } = new THREE.Vector3().fromBufferAttribute(position, i).project(camera);
    return Math.max(Math.abs(x), Math.abs(y));
  });
  near(Math.max(...reach), controls.settings.fill, 1e-4);
  controls.settings.fill = 1;
  controls.fitToSphere(new THREE.Sphere(new THREE.Vector3(), 2));
  near(
    camera.position.length(),
    new CameraControls(camera.clone()).getDistanceToFitSphere(2),
    1e-4,
  );
});

const ballOf = (radius) => new THREE.Sphere(new THREE.Vector3(), radius);

test("limits of zoom that the page has set hold for a model of any size", (context) => {
  for (const radius of [0.001, 0.1, 1, 500]) {
    const viewer = { distanceMin: 1.5 * radius, distanceMax: 6 * radius };
    const [byRig, bySettings] = [{ viewer }, {}].map((rig) => view(context, undefined, { rig }));
    Object.assign(bySettings.controls.settings, viewer);
    for (const { controls, camera } of [byRig, bySettings]) {
      controls.fitToSphere(ballOf(radius));
      controls.dollyTo(1e-6);
      near(camera.position.length() / radius, 1.5);
      controls.dollyTo(1e7);
      near(camera.position.length() / radius, 6);
    }
  }
});

test("limits that were widened to the camera's start still follow the model", (context) => {
  for (const [start, radius] of [
    [0.05, 0.001],
    [6000, 1e4],
  ]) {
    const { controls, camera } = view(context, cameraAt(0, 0, start));
    controls.settings.fill = 1;
    controls.fitToSphere(ballOf(radius));
    near(radius / camera.position.length(), Math.sin((camera.fov * Math.PI) / 360));
  }
});

test("a fit moves a clip plane only if that would cut the model", (context) => {
  const cameras = [
    () => new THREE.PerspectiveCamera(45, 1, 0.1, 100),
    () => new THREE.OrthographicCamera(-2, 2, 2, -2, 4, 100),
  ];
  for (const make of cameras) {
    for (const size of [0.5, 5, 60, 150, 900]) {
      for (const [fit, transition] of [
        ["fitToBox", false],
        ["fitToSphere", true],
      ]) {
        const { controls, camera, settle } = view(context, cameraAt(3, 2, 5, make()));
        const model = new THREE.Mesh(new THREE.BoxGeometry(size, size, size));
        controls[fit](model, transition);
        settle();
        const { position } = model.geometry.attributes;
        for (let i = 0; i < position.count; i++) {
          const { z } = new THREE.Vector3().fromBufferAttribute(position, i).project(camera);
          assert.ok(Math.abs(z) < 1, `${camera.type}, ${fit} of ${size}: depth ${z}`);
        }
        if (size === 5) near([camera.near, camera.far], [make().near, 100]);
      }
    }
  }
});

test("an orthographic camera of any size keeps its picture, and then fits and zooms", (context) => {
  for (const half of [0.01, 2, 400, 1080]) {
    for (const rig of [{}, { lens: { fovY: 0.5 } }]) {
      const flat = new THREE.OrthographicCamera(-half, half, half, -half, 0.1, 1000);
      const { controls, camera, settle } = view(context, cameraAt(0, 0, 5, flat), { rig });
      settle();
      near(camera.top / half, 1);
      assert.ok(camera.far > camera.position.z + 994, "it sees as deep as it did");
      controls.fitToBox(new THREE.Mesh(new THREE.BoxGeometry()));
      near(0.5 / camera.top, controls.settings.fill);
      controls.dollyTo(controls.getPosition().length() / 4);
      near(0.5 / camera.top, 4 * controls.settings.fill);
    }
  }
});

test("a transition starts, changes and rests, and then its promise resolves", async (context) => {
  const { controls, events, settle } = view(context);
  settle();
  assert.deepEqual(events.splice(0), ["start", "change", "rest"]);
  let arrived = 0;
  for (const distance of [9, 20]) controls.dollyTo(distance, true).then(() => arrived++);
  assert.deepEqual(events, ["start"]);
  await controls.update(DT);
  assert.equal(arrived, 0);
  await settle();
  assert.deepEqual([events, arrived, controls.update(DT)], [["start", "change", "rest"], 2, false]);
  await controls.dollyTo(5);
  const cutShort = controls.dollyTo(9, true);
  controls.dispose();
  await cutShort;
});

test("time that passed at rest is no part of the next transition", (context) => {
  const [idle, busy] = [600, DT].map((dt) => {
    const { controls, camera, settle } = view(context);
    settle();
    controls.dollyTo(50, true);
    controls.update(dt);
    return camera;
  });
  assertSamePicture(idle, busy);
});

test("the page may go on setting the camera's lens", (context) => {
  const { controls, camera, settle } = view(context);
  settle();
  Object.assign(camera, { fov: 70, far: 50 });
  assert.equal(controls.update(DT), true);
  near([camera.fov, camera.far], [70, 50], 1e-4);
});

test("the eye stays on the target's side of colliders, and goes back afterwards", (context) => {
  const floor = new THREE.Mesh(new THREE.PlaneGeometry(99, 99).rotateX(-Math.PI / 2));
  const colliders = new ObjectWorld(floor);
  context.after(() => colliders.dispose());
  const lowest = (options) => {
    const { controls, camera, settle } = view(context, undefined, options);
    controls.setLookAt(0, 1, 6, 0, 1, 0);
    controls.rotateTo(0, 2.2, true);
    let y = Infinity;
    while (controls.update(DT) || controls.active) y = Math.min(y, camera.position.y);
    controls.rotateTo(0, Math.PI / 2, true);
    settle();
    near(camera.position.z, 6);
    return y;
  };
  const y = lowest({ colliders });
  assert.ok(y > 0.2 && y < 0.3, `the near plane is 0.2 away, and the floor ${y}`);
  near(lowest({}), 1 + 6 * Math.cos(2.2));
});

test("an unknown option, property or shape is an error", (context) => {
  const { controls } = view(context);
  const made = (options) => () => view(context, undefined, options);
  for (const [field, call] of Object.entries({
    minDistance: made({ minDistance: 1 }),
    "viewer.minDistance": made({ rig: { viewer: { minDistance: 1 } } }),
    "keys.jump": made({ keys: { jump: [] } }),
    camera: () => new ViewerControls({}),
    shape: () => controls.fitToBox(new THREE.Group()),
    transition: () => controls.dollyTo(1, { duration: 1 }),
  })) {
    assert.throws(call, (error) => error.field.endsWith(field));
  }
  assert.throws(() => Object.assign(controls, { minDistance: 1 }), /minDistance/);
});
