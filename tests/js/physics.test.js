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

/** Of the spheres 5 mm thinner and fatter, one gets at least as far and the other no further. */
function checkSweep(scene, oracle, from, to, radius) {
  const reach = ({ result, fraction }) => (result === "clear" ? 1 : fraction);
  const found = ask(scene, "sweep", from, to, radius);
  const [least, most] = [0.005, -0.005].map((more) =>
    reach(ask(oracle, "sweep", from, to, radius + more)),
  );
  assert.ok(
    least <= reach(found) && reach(found) <= most,
    `${JSON.stringify({ from, to, radius })}: ${least} ${reach(found)} ${most}`,
  );
  return found;
}

/** Cells of a slab three deep, with blocks on it and over it. */
function terrain(random) {
  const cells = [];
  for (let x = -4; x < 4; x++) {
    for (let z = -4; z < 4; z++) {
      for (let y = -3; y < 2; y++) if (y < 0 || random(1) > 0.7) cells.push(at(x, y, z));
    }
  }
  return cells;
}

const CELL = at(1, 0.75, 1.25);
const HALF_CELL = at(CELL.x / 2, CELL.y / 2, CELL.z / 2);
const centreOf = ({ x, y, z }) => at((x + 0.5) * CELL.x, (y + 0.5) * CELL.y, (z + 0.5) * CELL.z);
const along = (from, { x, y, z }, t) => at(from.x + x * t, from.y + y * t, from.z + z * t);

/** Checks a scene of the terrain against a measure of the distance to every cell. */
function checkTerrain(scene, cells, random, { findsWayOut }) {
  const centres = cells.map(centreOf);
  const beyond = (p, c, axis) => Math.max(Math.abs(p[axis] - c[axis]) - HALF_CELL[axis], 0);
  const squared = (p, c) =>
    beyond(p, c, "x") ** 2 + beyond(p, c, "y") ** 2 + beyond(p, c, "z") ** 2;
  const clearance = (p) => Math.sqrt(Math.min(...centres.map((c) => squared(p, c))));
  const oracle = {
    sweep({ from, to, radius }, hit) {
      const travel = along(to, from, -1);
      while (hit.fraction <= 1) {
        const gap = clearance(along(from, travel, hit.fraction)) - radius;
        if (gap < 1e-4) return "hit";
        hit.fraction += gap / distance(from, to);
      }
      return "clear";
    },
  };
  const counts = { hit: 0, clear: 0, buried: 0 };
  for (let i = 0; i < 400; i++) {
    // Some start on the faces between cells.
    const from = at(i % 8 ? random(5) : Math.round(random(3)), random(2.5), random(6));
    const radius = 0.2 + random(0.15);
    const { result, depth, normal, point } = ask(scene, "overlap", from, from, radius);
    if (clearance(from) > 0) {
      near(depth, Math.max(radius - clearance(from), 0));
      const to = along(from, at(random(4), random(3), random(4)), 1);
      const found = checkSweep(scene, oracle, from, to, radius);
      if (found.result === "hit") near(clearance(found.point), 0);
      counts[found.result === "clear" ? "clear" : "hit"]++;
      continue;
    }
    counts.buried++;
    assert.ok(result === "hit" && depth >= radius - 0.005);
    if (!findsWayOut) continue;
    near(distance(along(from, normal, depth - radius), point), 0);
    near(clearance(point), 0);
    const outside = along(point, normal, 0.01);
    // From between two cells, the way out may brush a third.
    assert.ok([-1e-3, 1e-3].some((x) => clearance({ ...outside, x: outside.x + x }) > 0));
  }
  for (const [kind, count] of Object.entries(counts)) assert.ok(count > 40, `${count} ${kind}`);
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
      let hits = 0;
      for (let i = 0; i < 2000; i++) {
        const from = at(random(8), random(8), random(8));
        const to = at(from.x + random(4), from.y + random(4), from.z + random(4));
        const radius = 0.3 + random(0.25);
        const found = checkSweep(scene, oracle, from, to, radius);
        near(
          ask(scene, "overlap", from, from, radius).depth,
          ask(oracle, "overlap", from, from, radius).depth,
        );
        hits += found.result === "hit";
      }
      assert.ok(hits > 200);
      oracle.dispose();
    });

    test("a body of many touching boxes is met where brute force finds it", () => {
      const random = seededRandom(3);
      const cells = terrain(random);
      const world = engine.createWorld();
      world.add(
        ...cells.map((c) => ({ shape: "box", position: centreOf(c), halfSize: HALF_CELL })),
      );
      checkTerrain(world.scene(), cells, random, { findsWayOut: false });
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

const { ColliderDesc, Cuboid } = rapier.module;

function sceneOf(description) {
  const { world, scene } = rapier.createWorld();
  world.createCollider(description);
  world.step();
  return scene();
}

test("rapier: a disabled collider is skipped at once", () => {
  const world = rapier.createWorld();
  world.add(wall(3)).collider(0).setEnabled(false);
  assert.equal(sweepAlongZ(world.scene()).result, "clear");
});

test("rapier: height fields and oriented meshes are solid only at their surface", () => {
  const { TriMeshFlags } = rapier.module;
  const corners = Float32Array.of(-9, 0, 9, 9, 0, 9, 0, 0, -9);
  for (const floor of [
    ColliderDesc.heightfield(1, 1, new Float32Array(4), at(9, 1, 9)),
    ColliderDesc.trimesh(corners, Uint32Array.of(0, 1, 2), TriMeshFlags.ORIENTED),
  ]) {
    checkFloorIsTwoSided(sceneOf(floor));
  }
});

const COMPOSITES = {
  voxels: (cells) => ColliderDesc.voxels(Int32Array.from(cells.flatMap(Object.values)), CELL),
  compound: (cells) =>
    ColliderDesc.compound(
      cells.map(() => new Cuboid(...Object.values(HALF_CELL))),
      cells.map(centreOf),
      cells.map(() => ({ x: 0, y: 0, z: 0, w: 1 })),
    ),
};

for (const [kind, describeCells] of Object.entries(COMPOSITES)) {
  const skip = !ColliderDesc[kind] && "this Rapier has no such shape";
  test(`rapier: the shape "${kind}" agrees with brute force, and shows the way out`, {
    skip,
  }, () => {
    const random = seededRandom(5);
    const cells = terrain(random);
    checkTerrain(sceneOf(describeCells(cells)), cells, random, { findsWayOut: true });
  });
}

test("rapier: sweeps over a rough height field agree with its triangles in the built-in world", () => {
  const random = seededRandom(9);
  const heights = Float32Array.from({ length: 81 }, () => random(1));
  const scene = sceneOf(ColliderDesc.heightfield(8, 8, heights, at(16, 1, 16)));
  const vertices = [...heights].flatMap((y, i) => [2 * Math.floor(i / 9) - 8, y, 2 * (i % 9) - 8]);
  const indices = [...heights.keys()]
    .filter((i) => i < 72 && i % 9 < 8)
    .flatMap((i) => [i, i + 1, i + 9, i + 1, i + 10, i + 9]);
  const oracle = new World();
  oracle.addMesh({ id: 1 }, { vertices, indices });
  for (let i = 0; i < 1000; i++) {
    const from = at(random(10), random(2), random(10));
    // Some are upright or along an axis, which a walk over cells may treat apart.
    const travel = at(i % 3 ? random(6) : 0, random(3), i % 4 ? random(6) : 0);
    checkSweep(scene, oracle, from, along(from, travel, 1), 0.3 + random(0.25));
  }
  oracle.dispose();
});

test("rapier: overlaps with a tilted height field agree with Rapier's own projection", () => {
  const random = seededRandom(11);
  const heights = Float32Array.from({ length: 6 * 10 }, () => random(1));
  const { world, scene } = rapier.createWorld();
  const collider = world.createCollider(
    ColliderDesc.heightfield(5, 9, heights, at(7, 0.5, 12))
      .setTranslation(1, 0.5, -1)
      .setRotation({ x: 0.1, y: 0.7, z: 0.1, w: 0.7 }),
  );
  world.step();
  for (let i = 0; i < 500; i++) {
    const from = at(random(8), random(2), random(6));
    const gap = distance(from, collider.projectPoint(from, false).point);
    near(ask(scene(), "overlap", from, from, 1.5).depth, Math.max(1.5 - gap, 0), 1e-4);
  }
});

test("rapier: a long sweep just over a floor is clear, and one that sinks into it is not", () => {
  const scene = sceneOf(ColliderDesc.cuboid(50, 1, 50).setTranslation(0, -1, 0));
  const sweepTo = (y) => ask(scene, "sweep", at(-20, 0.201, 0), at(20, y, 0), 0.2);
  assert.equal(sweepTo(0.201).result, "clear");
  const { result, fraction } = sweepTo(0.191);
  assert.equal(result, "hit");
  near(0.201 - 0.01 * fraction, 0.2, 0.001);
});

test("rapier: the world may be a proxy that only traps reading", () => {
  const { world, add } = rapier.createWorld();
  add(wall(3));
  const proxy = new Proxy({}, { get: (_, key) => Reflect.get(world, key) });
  near(sweepAlongZ(new RapierScene(rapier.module, proxy)).fraction, 0.2, 1e-3);
});

const skip = /^0\.1[34]\./.test(rapier.module.version()) && "this Rapier keeps no count";

test("rapier: queries free every object that they make", { skip }, (t) => {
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
