// The scenes over Rapier and Jolt, against the conformance kit and the built-in world.
import assert from "node:assert/strict";
import { describe, test } from "node:test";
import {
  Aim,
  checkConformance,
  conformanceParts,
  createHit,
  Director,
  init,
  World,
} from "dollygrip";
import { JoltScene } from "dollygrip/jolt";
import { RapierScene, rapierId } from "dollygrip/rapier";
import { engines } from "./engines.js";

await init();
const rapier = await engines.rapier();
const jolt = await engines.jolt();

const at = (x, y, z) => ({ x, y, z });
const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y, a.z - b.z);
const near = (found, wanted, tolerance = 0.005) =>
  assert.ok(Math.abs(found - wanted) <= tolerance, `${found} is not ${wanted}`);
const wall = (z, more) => ({
  shape: "box",
  position: at(0, 0, z),
  halfSize: at(9, 9, 0.5),
  ...more,
});

function ask(scene, method, from, to, radius, filter) {
  const hit = createHit();
  const result = scene[method](
    { from, to, radius, filter: { mask: 0, ignore: [], ...filter } },
    hit,
  );
  return { result, ...hit };
}

const sweepAlongZ = (scene, filter) => ask(scene, "sweep", at(0, 0, 0), at(0, 0, 10), 0.5, filter);

function kitScene(engine, space) {
  const world = engine.createWorld();
  const parts = conformanceParts(space);
  for (const id of new Set(parts.map((part) => part.body))) {
    world.add(...parts.filter((part) => part.body === id));
  }
  return world.scene(engine.kitOptions);
}

function settle(scene, ignore = [], preset = "third-person") {
  const director = new Director(preset);
  const aim = new Aim();
  const frame = {
    dt: 1 / 60,
    viewport: { width: 16, height: 9 },
    aim,
    scene,
    targets: [{ ignore }],
  };
  for (let i = 0; i < 30; i++) director.update(frame);
  director.dispose();
  aim.dispose();
  return director.sample;
}

function seededRandom(seed) {
  let state = seed;
  return (size) => {
    state = (state * 48271) % 2147483647;
    return size * ((2 * state) / 2147483647 - 1);
  };
}

/** Triangles from a hand's breadth to the size of a hall, in a heap. */
function rubble(random) {
  const vertices = [];
  for (let i = 0; i < 60; i++) {
    const centre = [random(8), random(8), random(8)];
    const size = i < 4 ? 40 : 0.1 + Math.abs(random(3));
    for (let k = 0; k < 9; k++) vertices.push(centre[k % 3] + random(size));
  }
  return { shape: "mesh", vertices, indices: Array.from({ length: 180 }, (_, i) => i) };
}

for (const [name, engine] of Object.entries({ rapier, jolt })) {
  describe(name, () => {
    test("conforms", () => {
      const report = checkConformance(kitScene(engine));
      assert.deepEqual(report.faults, []);
      assert.ok(report.queryCount > 0);
    });

    test("conforms with z up in centimetres", () => {
      const space = { right: "y", up: "z", forward: "x", unitsPerMeter: 100 };
      assert.deepEqual(checkConformance(kitScene(engine, space), space).faults, []);
    });

    test("sweeps through rubble stop between a thinner and a fatter sphere's in the built-in world", () => {
      const random = seededRandom(7);
      const mesh = rubble(random);
      const world = engine.createWorld();
      world.add(mesh);
      const scene = world.scene();
      const oracle = new World();
      oracle.addMesh({ id: 1 }, mesh);
      const reach = ({ result, fraction }) => (result === "clear" ? 1 : fraction);
      let hits = 0;
      for (let i = 0; i < 2000; i++) {
        const from = at(random(8), random(8), random(8));
        const to = at(from.x + random(4), from.y + random(4), from.z + random(4));
        const radius = 0.3 + random(0.25);
        const found = ask(scene, "sweep", from, to, radius);
        const [least, most] = [0.005, -0.005].map((more) =>
          reach(ask(oracle, "sweep", from, to, radius + more)),
        );
        assert.ok(
          least <= reach(found) && reach(found) <= most,
          `sweep ${i}: ${least} ${reach(found)} ${most}`,
        );
        near(
          ask(scene, "overlap", from, from, radius).depth,
          ask(oracle, "overlap", from, from, radius).depth,
        );
        hits += found.result === "hit";
      }
      assert.ok(hits > 200);
      oracle.dispose();
    });

    test("a wall stops the camera where the built-in world does, unless it is ignored", () => {
      const world = engine.createWorld();
      const body = world.add(wall(2.5), wall(3.5));
      const oracle = new World();
      oracle.addPlane({ id: 1, pose: { position: at(0, 0, 2) } }, at(0, 0, -1));
      const scene = world.scene();
      assert.ok(settle(scene).position.z < 2);
      near(distance(settle(scene).position, settle(oracle).position), 0);
      near(distance(settle(scene, [engine.idOf(body)]).position, settle().position), 0, 1e-6);
      oracle.dispose();
    });

    test("a moved body is met where it now is", () => {
      const world = engine.createWorld();
      const body = world.add(wall(3));
      const scene = world.scene();
      near(sweepAlongZ(scene).fraction, 0.2, 1e-3);
      world.move(body, at(0, 0, 4));
      near(sweepAlongZ(scene).fraction, 0.6, 1e-3);
    });

    test("a new body does not inherit the id of a removed one", () => {
      const world = engine.createWorld();
      const old = world.add(wall(3));
      const ignore = [engine.idOf(old)];
      world.remove(old);
      const id = engine.idOf(world.add(wall(3)));
      assert.equal(sweepAlongZ(world.scene(), { ignore }).body, id);
    });

    test("a ray that starts inside a solid says so", () => {
      const world = engine.createWorld();
      world.add(wall(0));
      const { result } = ask(world.scene(), "sweep", at(0, 0, 0.2), at(0, 0, 5), 0);
      assert.equal(result, "started-overlapping");
    });

    test("an exception from an option reaches the caller, and the scene still works", () => {
      const world = engine.createWorld();
      world.add(wall(3));
      let broken = true;
      const scene = world.scene({ layersOf: () => (broken ? assert.fail("no layers") : 1) });
      assert.throws(() => settle(scene), /no layers/);
      broken = false;
      assert.equal(sweepAlongZ(scene).result, "hit");
    });
  });
}

test("the kit names the rule that a scene breaks", () => {
  const scene = kitScene(rapier);
  const ignoringNothing = (method) => (query, hit) =>
    scene[method]({ ...query, filter: { ...query.filter, ignore: [] } }, hit);
  const { faults } = checkConformance({
    sweep: ignoringNothing("sweep"),
    overlap: ignoringNothing("overlap"),
  });
  assert.deepEqual(
    faults.map((fault) => fault.rule),
    ["ignore"],
  );
});

test("rapier: a collider with no body has an id of its own", () => {
  const { world, add, scene } = rapier.createWorld();
  const loose = world.createCollider(rapier.module.ColliderDesc.ball(1).setTranslation(0, 0, 3));
  const body = add(wall(6));
  assert.equal(loose.handle, body.handle);
  assert.equal(sweepAlongZ(scene()).body, rapierId(loose));
  assert.equal(sweepAlongZ(scene(), { ignore: [rapierId(loose)] }).body, rapierId(body));
});

function checkIsCut(scene) {
  const { position, cutaway } = settle(scene, [], "cutaway");
  assert.ok(position.z > 3);
  assert.equal(cutaway.aperture.openness, 1);
  assert.ok(settle(scene).position.z < 2);
}

const checkIsProtected = (scene) => assert.ok(settle(scene, [], "cutaway").position.z < 2);

test("rapier: a collider with the default groups is cut, and one in the second group is not", () => {
  const { world, scene } = rapier.createWorld();
  const shape = rapier.module.ColliderDesc.cuboid(9, 9, 0.5).setTranslation(0, 0, 2.5);
  const collider = world.createCollider(shape);
  world.step();
  checkIsCut(scene());
  collider.setCollisionGroups(0x0002ffff);
  checkIsProtected(scene());
});

test("jolt: a body on the default object layer is cut, and one on layer 1 is not", () => {
  const layers = new jolt.module.BodyCreationSettings().mObjectLayer;
  const world = jolt.createWorld();
  const rock = world.add(wall(2.5, { layers }));
  checkIsCut(world.scene());
  world.remove(rock);
  world.add(wall(2.5, { layers: 1 }));
  checkIsProtected(world.scene());
});

function checkFloorIsTwoSided(scene) {
  for (const side of [1, -1]) {
    const centre = at(1, 0.1 * side, 2);
    const { depth, normal } = ask(scene, "overlap", centre, centre, 0.25);
    near(depth, 0.15);
    near(normal.y, side);
    near(ask(scene, "sweep", at(1, side, 2), at(1, -side, 2), 0.5).fraction, 0.25);
    near(ask(scene, "sweep", at(1, side, 2), at(1, -side, 2), 0).fraction, 0.5);
  }
}

test("rapier: a disabled collider is skipped at once", () => {
  const world = rapier.createWorld();
  world.add(wall(3)).collider(0).setEnabled(false);
  assert.equal(sweepAlongZ(world.scene()).result, "clear");
});

test("rapier: height fields and oriented meshes are solid only at their surface", () => {
  const { ColliderDesc, TriMeshFlags } = rapier.module;
  const corners = Float32Array.of(-9, 0, 9, 9, 0, 9, 0, 0, -9);
  for (const floor of [
    ColliderDesc.heightfield(1, 1, new Float32Array(4), at(9, 1, 9)),
    ColliderDesc.trimesh(corners, Uint32Array.of(0, 1, 2), TriMeshFlags.ORIENTED),
  ]) {
    const { world, scene } = rapier.createWorld();
    world.createCollider(floor);
    world.step();
    checkFloorIsTwoSided(scene());
  }
});

test("rapier: queries free every object that they make", (t) => {
  const scene = kitScene(rapier);
  // Rapier's wrappers register when they are made, and unregister when they are freed.
  const made = t.mock.method(FinalizationRegistry.prototype, "register");
  const freed = t.mock.method(FinalizationRegistry.prototype, "unregister");
  checkConformance(scene);
  assert.ok(made.mock.callCount() > 0);
  assert.equal(freed.mock.callCount(), made.mock.callCount());
});

test("jolt: height fields are solid from both sides", () => {
  const settings = new jolt.module.HeightFieldShapeSettings();
  settings.mSampleCount = 8;
  for (let i = 0; i < 64; i++) settings.mHeightSamples.push_back(0);
  const world = jolt.createWorld();
  world.add({ settings, position: at(-2.3, 0, -2.6) });
  checkFloorIsTwoSided(world.scene());
});

test("jolt: object layer n is bit n", () => {
  const world = jolt.createWorld();
  const [third, last] = [world.add(wall(3, { layers: 3 })), world.add(wall(6, { layers: 35 }))];
  assert.equal(sweepAlongZ(world.scene(), { mask: 2 ** 3 }).body, jolt.idOf(third));
  assert.equal(sweepAlongZ(world.scene(), { mask: 2 ** 31 }).body, jolt.idOf(last));
  assert.equal(sweepAlongZ(world.scene(), { mask: 3 }).result, "clear");
});

test("jolt: a scene gives back all its memory, and then refuses queries", () => {
  const freeMemory = () => jolt.module.JoltInterface.prototype.sGetFreeMemory();
  const world = jolt.createWorld();
  world.add(wall(2.5));
  const before = freeMemory();
  const scene = world.scene();
  assert.ok(freeMemory() < before);
  settle(scene);
  ask(scene, "sweep", at(0, 0, 0), at(0, 0, 5), 0);
  scene.dispose();
  scene.dispose();
  assert.equal(freeMemory(), before);
  assert.throws(() => sweepAlongZ(scene), /JoltScene has been disposed of/);
});

test("a scene names the argument that is not its engine's", () => {
  assert.throws(() => new RapierScene({}), { status: "argument", field: "rapier" });
  assert.throws(() => new RapierScene(rapier.module, {}), { field: "world" });
  assert.throws(() => new JoltScene(() => {}), { field: "jolt" });
});
