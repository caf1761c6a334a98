// Errors, scenes in JavaScript, and memory: what the binding itself is responsible for.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { wasm } from "../../bindings/js/dist/memory.js";
import { DT, dg, frameWith, near, through, vec, walled } from "./library.js";

test("the module has no imports", () => {
  const bytes = readFileSync(new URL(import.meta.resolve("dollygrip/dollygrip.wasm")));
  assert.deepEqual(WebAssembly.Module.imports(new WebAssembly.Module(bytes)), []);
});

test("bad input is an exception that names the field", () => {
  const director = new dg.Director();
  const update = (more) => () => director.update(frameWith(more));
  const faults = {
    "lens.fovY": () => dg.preset("mmo", { lens: { fovY: 60 } }),
    "orbit.distanse": () => dg.preset("mmo", { orbit: { distanse: 4 } }),
    "orbit.distance": () => director.editRig(0, { orbit: { distance: "4" } }),
    recipe: () => dg.preset("mmo", { recipe: "orbiting" }),
    name: () => dg.preset("mmo", { name: "é".repeat(24) }),
    "targets[1].position.x": update({ targets: [{ id: 1 }, { position: vec(Number.NaN, 0, 0) }] }),
    "targets[0].position": update({ targets: [{ position: [0, 0, 0] }] }),
    "targets[0].position.z": update({ targets: [{ position: { x: 0, y: 0 } }] }),
    "targets[0].ignore[1]": update({ targets: [{ ignore: [1, -1] }] }),
    aim: update({ aim: new dg.Flight() }),
    scene: update({ scene: {} }),
    "input.mouse.y": () => new dg.Aim().apply({ mouse: { x: 0, y: Infinity } }, DT),
    rig: () => new dg.Director({ orbit: { distance: 3 } }),
    dt: () => new dg.Aim().apply({}, -DT),
    halfLife: () => new dg.Aim().turnTo(1, 0, -1),
    elapsed: () => new dg.Aim().preview(-1, new dg.Aim()),
    "mesh.indices": () => new dg.World().addMesh({}, { vertices: [0, 0, 0], indices: [0] }),
    slot: () => new dg.Strategy().bookmark(10),
    viewport: update({ viewport: undefined }),
    "viewport.height": update({ viewport: { width: 800 } }),
    alpha: update({ alpha: 2 }),
    targets: update({ targets: [{}, {}] }),
    "space.unitsPerMeter": () => dg.preset("mmo", { space: { right: "x", up: "z", forward: "y" } }),
    space: () => new dg.Aim({}, { right: "x", up: "z", forward: "negative-z", unitsPerMeter: 1 }),
    "pose.rotation": () => walled(2).move(7, { rotation: { x: 0, y: 0, z: 0, w: 5 } }),
    direction: () => new dg.Aim().turnTowards(vec(0, 0, 0)),
    fovX: () => dg.fovFromHorizontal(90, 1.5),
    count: () => dg.splitScreen(frameWith().viewport, "grid", 99),
    view: () => new dg.View().project(vec(0, 0, 0)),
    "tracks.place": () => new dg.Sequence({ tracks: { place: [] } }),
  };
  for (const [field, call] of Object.entries(faults)) {
    assert.throws(
      call,
      (error) => {
        assert.ok(error instanceof dg.DollygripError, error.stack);
        assert.deepEqual([error.field, error.status], [field, "argument"]);
        return error.message.includes(field);
      },
      field,
    );
  }
});

test("a look-up that finds nothing names its argument", () => {
  assert.throws(() => walled(2).move(3, {}), { status: "not-found", field: "id" });
  assert.throws(() => new dg.Strategy().recall(3), { status: "not-found", field: "slot" });
});

test("a misspelt key is named, in a first frame, a failed one, a request or options", () => {
  const { targets, ...bare } = frameWith();
  const running = new dg.Director();
  running.update(frameWith());
  const flat = new dg.Director(dg.preset2d("platformer", dg.space2d("down", 16)));
  const slips = {
    target: () => running.update({ ...bare, target: targets[0] }),
    world: () => new dg.Director().update(frameWith({ world: walled(2) })),
    targets: () => flat.update2d(frameWith()),
    eyes: () => new dg.Perception().update({ eyes: {} }),
    "request.roles.lookat": () => running.setBase({ roles: { lookat: 1 } }),
    "body.position": () => walled(2).addSphere({ id: 1, position: vec(0, 0, 0) }, 1),
    dwel: () => new dg.Chooser({ dwel: 1 }),
  };
  for (const [field, call] of Object.entries(slips)) {
    assert.throws(call, { status: "argument", field, message: /is unknown; the choices are/ });
  }
});

test("a failed update keeps the last good sample", () => {
  const director = new dg.Director();
  const good = structuredClone(director.update(frameWith()));
  assert.throws(() => director.update(frameWith({ targets: [] })), { status: "target-lost" });
  assert.deepEqual(director.sample, good);
});

test("a disposed object throws, wherever it is used", () => {
  const [aim, world] = [new dg.Aim(), new dg.World()];
  const { settings } = aim;
  for (const owner of [aim, world, aim]) owner.dispose();
  const director = new dg.Director();
  for (const use of [
    () => aim.yaw,
    () => settings.invertYaw,
    () => director.update(frameWith({ aim })),
    () => director.update(frameWith({ scene: world })),
  ]) {
    assert.throws(use, { status: "stale" });
  }
});

test("disposing, and failing, give all the memory back", () => {
  const vertices = new Float32Array(9 * 3000).map((_, i) => Math.sin(i));
  const round = () => {
    const owners = [new dg.Director(), new dg.World(), new dg.Aim(), new dg.Perception()];
    owners[1].addMesh({}, { vertices });
    owners.push(new dg.Trace(owners[0]));
    assert.throws(() => owners[1].addMesh({}, { vertices }), { status: "duplicate" });
    assert.throws(() => new dg.TraceReader(new Uint8Array(200_000)), { status: "syntax" });
    for (const owner of owners) owner.dispose();
  };
  for (let i = 0; i < 3; i++) round();
  const size = wasm.memory.buffer.byteLength;
  for (let i = 0; i < 40; i++) round();
  assert.equal(wasm.memory.buffer.byteLength, size);
});

test("a scene in JavaScript gives the world's own samples, while memory grows under it", () => {
  const world = walled(2);
  const plain = through(world);
  const ballast = [];
  const growing = {
    ...plain,
    sweep(query, hit) {
      if (ballast.length < 4) ballast.push(new dg.Trace(new dg.Director(), { capacity: 2 ** 24 }));
      return plain.sweep(query, hit);
    },
  };
  const [native, scripted, aim] = [new dg.Director(), new dg.Director(), new dg.Aim()];
  const before = wasm.memory.buffer;
  for (let i = 0; i < 60; i++) {
    aim.apply({ mouse: { x: 10, y: 0 } }, DT);
    const sample = scripted.update(frameWith({ aim, scene: growing }));
    assert.deepEqual(sample, native.update(frameWith({ aim, scene: world })));
    assert.ok(sample.position.z < 2);
  }
  assert.equal(before.byteLength, 0);
});

test("a part of the sample is the last good update's, whenever it is first read", () => {
  const [watched, late, disposed] = [new dg.Director(), new dg.Director(), new dg.Director()];
  const { listener } = watched.sample;
  const scene = { ...through(walled(2)), sweep: () => assert.fail("the game's own") };
  for (const director of [watched, late, disposed]) {
    for (const x of [0, 0.1, 0.2])
      director.update(frameWith({ targets: [{ position: vec(x, 0, 0) }] }));
    assert.throws(() => director.update(frameWith({ scene })));
  }
  disposed.dispose();
  new dg.Director().update(frameWith());
  assert.deepEqual(listener.pose.position, watched.sample.position);
  assert.deepEqual(structuredClone(late.sample), watched.sample);
  assert.deepEqual(disposed.sample, watched.sample);
});

test("a distance policy limits the boom, alone or on a world", () => {
  const world = walled(9);
  world.distancePolicy = ({ requested }) => requested / 2;
  for (const scene of [world, { distancePolicy: world.distancePolicy }]) {
    near(new dg.Director().update(frameWith({ scene })).distance, 2);
  }
});

test("a scene's fault comes out of the update, and the director recovers", () => {
  const director = new dg.Director();
  const world = walled(2);
  const failing = (sweep) => () =>
    director.update(frameWith({ scene: { ...through(world), sweep } }));
  assert.throws(
    failing(() => assert.fail("the game's own")),
    { message: "the game's own" },
  );
  assert.throws(
    failing(() => true),
    { field: "scene.sweep()" },
  );
  assert.throws(
    failing(() => director.dispose()),
    /may not dispose/,
  );
  assert.throws(
    failing(() => director.update(frameWith())),
    /already in use/,
  );
  assert.ok(director.update(frameWith({ scene: world })).position.z < 2);
});
