// ObjectWorld, with three.js's Raycaster as the oracle.
import assert from "node:assert/strict";
import { test } from "node:test";
import { createHit, init } from "dollygrip";
import { ObjectWorld } from "dollygrip/three";
import * as THREE from "three";

await init();

const material = new THREE.MeshBasicMaterial({ side: THREE.DoubleSide });
const box = () => new THREE.Mesh(new THREE.BoxGeometry(), material);
THREE.MathUtils.seededRandom(7);
const random = (size) =>
  new THREE.Vector3(...[0, 0, 0].map(() => (THREE.MathUtils.seededRandom() - 0.5) * size));

function scatter(object, scaled = true) {
  object.position.copy(random(4));
  object.rotation.setFromVector3(random(6));
  if (scaled) object.scale.copy(random(1)).addScalar(1.2);
  object.updateMatrix();
  return object;
}

function crates(count, scaled) {
  const mesh = new THREE.InstancedMesh(new THREE.BoxGeometry(), material, count);
  for (let i = 0; i < count; i++) mesh.setMatrixAt(i, scatter(new THREE.Object3D(), scaled).matrix);
  return mesh;
}

function worldOf(context, ...parts) {
  const world = new ObjectWorld(...parts);
  context.after(() => world.dispose());
  return world;
}

function assertSameHits(world, level) {
  level.updateMatrixWorld(true);
  level.traverse((object) => object.computeBoundingSphere?.());
  const hit = createHit();
  let hits = 0;
  for (let i = 0; i < 400; i++) {
    const from = random(1).setLength(20);
    const direction = random(6).sub(from).normalize();
    const [expected] = new THREE.Raycaster(from, direction, 0, 40).intersectObject(level);
    const result = world.segment({ from, to: from.clone().addScaledVector(direction, 40) }, hit);
    assert.equal(result, expected ? "hit" : "clear");
    if (!expected) continue;
    hits++;
    assert.ok(expected.point.distanceTo(hit.point) < 1e-3);
    assert.equal(world.meshOf(hit.body), expected.object);
    assert.equal(world.instanceOf(hit.body), expected.instanceId ?? expected.batchId ?? 0);
  }
  assert.ok(hits > 10, `only ${hits} rays hit`);
}

test("nested, sheared, mirrored and instanced meshes are where three.js draws them", (context) => {
  const mirrored = scatter(box());
  mirrored.scale.x *= -1;
  const part = new THREE.Mesh(new THREE.SphereGeometry(2, 8, 6).toNonIndexed(), material);
  part.geometry.setDrawRange(30, 90);
  const inner = scatter(new THREE.Group()).add(scatter(box()), mirrored, scatter(crates(6)));
  const level = new THREE.Group().add(inner, part);
  assertSameHits(worldOf(context, level), level);
});

test("quantised and interleaved positions are read as they are drawn", (context) => {
  const mesh = box();
  const { array, count } = mesh.geometry.attributes.position;
  const packed = Int16Array.from(
    { length: 4 * count },
    (_, i) => array[3 * (i >> 2) + (i & 3)] * 30000,
  );
  const buffer = new THREE.InterleavedBuffer(packed, 4);
  mesh.geometry.setAttribute("position", new THREE.InterleavedBufferAttribute(buffer, 3, 0, true));
  mesh.scale.setScalar(4);
  assertSameHits(worldOf(context, mesh), mesh);
});

test("copies of one scale share their triangles", (context) => {
  const { bodyCount, triangleCount } = worldOf(context, crates(50, false)).stats();
  assert.deepEqual([bodyCount, triangleCount], [50, 12]);
});

test("moving meshes are followed as they move, grow and lose instances", (context) => {
  const [door, pile] = [box(), crates(8)];
  const level = new THREE.Group().add(door, pile);
  const world = worldOf(context, level, { moving: true });
  const { edition } = world;
  scatter(level, false);
  world.update();
  assert.equal(world.edition, edition, "a rigid movement rebuilds nothing");
  assertSameHits(world, level);
  door.scale.set(3, 1, 2);
  pile.count = 5;
  world.update();
  assertSameHits(world, level);
  pile.setMatrixAt(0, new THREE.Matrix4().makeScale(0, 0, 0));
  world.update();
  assert.equal(world.bodiesOf(pile).length, 4);
  world.removeObject(pile);
  world.update();
  assert.equal(world.stats().bodyCount, 1);
});

test("a filter chooses meshes, and layers reach the queries", (context) => {
  const [kept, left] = [box(), box()];
  const options = { filter: (mesh) => mesh === kept, layers: () => 4 };
  const world = worldOf(context, new THREE.Group().add(kept, left), options);
  const through = (mask) =>
    world.segment(
      { from: { x: 0, y: 0, z: 5 }, to: { x: 0, y: 0, z: 0 }, filter: { mask } },
      createHit(),
    );
  assert.deepEqual([world.bodiesOf(left), through(4), through(1)], [[], "hit", "clear"]);
});

test("a broken mesh is named, and nothing of its object is added", (context) => {
  const world = worldOf(context, box());
  const broken = box();
  broken.name = "statue";
  broken.geometry.attributes.position.setX(0, Number.NaN);
  assert.throws(
    () => world.addObject(new THREE.Group().add(box(), broken)),
    /the mesh "statue" cannot be a body/,
  );
  assert.equal(world.stats().bodyCount, 1);
});

test("a geometry whose positions were replaced is read afresh", (context) => {
  const mesh = box();
  const world = worldOf(context, mesh);
  mesh.geometry.setAttribute("position", new THREE.BoxGeometry(3, 4, 2).getAttribute("position"));
  assertSameHits(world.addObject(mesh), mesh);
});

test("lines, points and sprites are no walls, whatever the filter", async (context) => {
  const addon = async (path) =>
    (await import(`three/addons/lines/${path}.js`))[path.split("/").pop()];
  const names = ["Line2", "LineSegments2", "Wireframe"];
  const forWebGpu = THREE.REVISION < 188 ? [] : names.map((name) => `webgpu/${name}`);
  const fat = await Promise.all([...names, ...forWebGpu].map(addon));
  const { geometry } = box();
  const level = new THREE.Group().add(
    ...fat.map((Line) => new Line()),
    new THREE.Line(geometry),
    new THREE.Points(geometry),
    new THREE.Sprite(),
    new THREE.Mesh(new THREE.InstancedBufferGeometry().copy(geometry)),
  );
  assert.equal(worldOf(context, level, { filter: () => true }).stats().bodyCount, 0);
});

test("instances are followed as they are placed, moved, added and removed", (context) => {
  const pile = new THREE.InstancedMesh(new THREE.BoxGeometry(), material, 12);
  pile.count = 6;
  const world = worldOf(context, pile);
  const placeAll = () => {
    for (let i = 0; i < 12; i++) pile.setMatrixAt(i, scatter(new THREE.Object3D()).matrix);
  };
  for (const change of [
    placeAll,
    () => {
      placeAll();
      pile.instanceMatrix.needsUpdate = true;
    },
    () => Object.assign(pile, { count: 12 }),
    () => Object.assign(pile, { count: 4 }),
    () => Object.assign(pile, { instanceMatrix: crates(12).instanceMatrix }),
  ]) {
    change();
    world.update();
    assertSameHits(world, pile);
  }
});

test("so are those of a batch, which may also be hidden or change their shape", (context) => {
  if (THREE.REVISION < 170) return context.skip("a world takes no batch in this three.js");
  const batch = new THREE.BatchedMesh(10, 500, 1000, material);
  const world = worldOf(context, batch);
  const [cube, ball] = [new THREE.BoxGeometry(), new THREE.SphereGeometry(1, 6, 4)].map((shape) =>
    batch.addGeometry(shape),
  );
  const place = (id) => batch.setMatrixAt(id, scatter(new THREE.Object3D()).matrix);
  for (const change of [
    () => [cube, ball, cube, ball, ball].map((shape) => place(batch.addInstance(shape))),
    () => place(1),
    () => batch.setGeometryIdAt(0, ball),
    () => batch.deleteInstance(3),
    () => batch.setVisibleAt(4, false),
    () => batch.addInstance(cube),
  ]) {
    change();
    world.update();
    assertSameHits(world, batch);
  }
});
