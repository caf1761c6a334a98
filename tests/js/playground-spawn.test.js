// Where the playground starts the player in a level that does not say, with no browser.
import assert from "node:assert/strict";
import { test } from "node:test";
import { build } from "esbuild";
import {
  BoxGeometry,
  CircleGeometry,
  DoubleSide,
  FrontSide,
  Group,
  Mesh,
  MeshBasicMaterial,
  SphereGeometry,
} from "three";
import { root } from "./command.js";
import { near } from "./library.js";

// Inside the package, where its imports of dollygrip and three.js resolve.
const outfile = `${root}build/js/playground-level.js`;
await build({
  entryPoints: [`${root}bindings/js/playground/src/levels/level.ts`],
  bundle: true,
  packages: "external",
  format: "esm",
  outfile,
});
const { levelOf } = await import(outfile);

const block = (width, height, x = 0, bottom = 0) =>
  new BoxGeometry(width, height, width).translate(x, bottom + height / 2, 0);
const slab = (width) => block(width, 1, 0, -1);
const dome = (radius) => new SphereGeometry(radius, 32, 16, 0, 2 * Math.PI, 0, Math.PI / 2);
const towers = () => [block(15, 100), block(15, 50, 30)];

function turnedInwards(geometry) {
  geometry.index.array.reverse();
  return geometry;
}

function feetIn(geometries, side) {
  const material = new MeshBasicMaterial({ side });
  const { start, world } = levelOf(
    new Group().add(...geometries.map((each) => new Mesh(each, material))),
  );
  world.dispose();
  return start.feet;
}

test("the player starts on a platform, whichever way its sky faces", () => {
  const skies = [
    dome(500),
    dome(50),
    dome(500).scale(1, 0.3, 1),
    new SphereGeometry(500),
    block(1000, 500, 0, -50),
  ];
  for (const sky of skies.flatMap((each) => [each, turnedInwards(each.clone())])) {
    const { x, y, z } = feetIn([slab(30), sky], FrontSide);
    near(y, 0);
    assert.ok(Math.max(Math.abs(x), Math.abs(z)) < 15);
  }
});

test("the player starts beside towers, and neither on nor in them", () => {
  const plain = new CircleGeometry(500).rotateX(-Math.PI / 2);
  for (const [around, side] of [
    [[slab(100)], FrontSide],
    [[slab(100)], DoubleSide],
    [[plain, turnedInwards(dome(500))], FrontSide],
  ]) {
    const { x, y, z } = feetIn([...around, ...towers()], side);
    near(y, 0);
    assert.ok(Math.abs(z) > 7.5 || (Math.abs(x) > 7.5 && Math.abs(x - 30) > 7.5), `${[x, z]}`);
  }
});
