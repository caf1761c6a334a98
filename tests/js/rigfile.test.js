// Rig files, against the native reader.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { parse } from "yaml";
import { dollygrip, folder, root } from "./command.js";
import { dg, frameWith, near } from "./library.js";

await dg.initRigFiles();

const HERO = "version: 1\nrigs:\n  hero:\n";
const sample = (path) => readFileSync(join(root, path), "utf8");
const read = (text) => new dg.RigFile(text, { label: "hero.yaml" });

/** What each reader says is wrong with a file, or undefined. */
function faultsOf(text) {
  writeFileSync(join(folder, "hero.yaml"), text);
  return [() => read(text).dispose(), () => dollygrip("validate", "hero.yaml")].map((attempt) => {
    try {
      return void attempt();
    } catch (error) {
      return /hero\.yaml:.*/.exec(error.stderr ?? error.message)?.[0] ?? assert.fail(error);
    }
  });
}

/** The first rig as the native reader understood it, by way of a trace. */
function nativeRig(text) {
  writeFileSync(join(folder, "hero.yaml"), text);
  writeFileSync(join(folder, "route.csv"), "t,x,y,z,yaw,pitch\n0,0,0,0,0,0\n");
  dollygrip("run", "--route", "route.csv", "--rig", "hero.yaml", "--trace", "rig.dgt");
  return new dg.TraceReader(readFileSync(join(folder, "rig.dgt"))).readRig(0, 0);
}

test("a file gives the native reader's rig, however it is spelled", () => {
  const text = sample("examples/rigs.yaml");
  for (const spelling of [
    text,
    sample("tests/rigfile/version1.yaml"),
    sample("tests/rigfile/version1-space.yaml"),
    `\ufeff%YAML 1.1\n---\n${text}\n---\n`.replaceAll("\n", "\r\n"),
    Buffer.from(`\ufeff${text}`, "utf16le"),
    JSON.stringify(parse(text), null, "\t"),
    `${HERO}    bounds: {min: &p [-1, -2m, '-3'], max: [4, 5, 6]}\n    fixed.position: *p`,
    `${HERO}    lens.fov_y: >-\n      50deg\n    bounds.min: [\n      -1, -2, -3,\n    ]`,
    read(text).write(),
  ]) {
    assert.deepEqual(read(spelling).rigs()[0], nativeRig(spelling));
  }
});

test("a fault has the native reader's words, line and column", () => {
  const members = [
    "lens:\n      fov_y: 200deg",
    "orbit: {distanse: 4}",
    "preset: sholder",
    "lens.fov_y: 60",
    "orbit.distance:",
    "orbit.distance:   # none",
    "orbit: {distance}",
    "orbit.distance: 1e999",
    'orbit.distance: "4\\n5"',
    'orbit.distance: "4\\05"',
    "orbit.distance: !m 4",
    "orbit.distance: &d ~",
    "bounds.min: [1, x, 2]",
    "bounds.min:\n      - 1\n      - 2",
    "bounds.min: [1, {x: 2}, 3]",
    "[a]: 1",
    "<<: {}",
    "extends: villain",
    "clock: game\n    clock: game",
    "lens.near_clip: 2000",
    "rail: {path: 😀, speed: x}",
    "clock: *none",
    "collision.mask: 0x100000000",
    "clock: |\n      game\n",
  ];
  const files = [
    "",
    "# nothing\n",
    "t,x,y,z\n",
    "version: 2",
    "version: 1\nrigs: {}",
    `${HERO}---\n${HERO}`,
    `${HERO}transitions:\n  - {from: hero, to: nobody}`,
    `${HERO}paths:\n  p:\n    points: [[0, 0, 0]]`,
    `${HERO}sequences: {s: {distance: [[0, 0], [1,5, 2,5]]}}`,
    `${HERO}sequences: {😀: {cuts: [1,5]}}`,
    `${HERO}space: {up: z}`,
    `${HERO}    # \x01\n`,
    "[".repeat(100_000),
    "- ".repeat(100_000),
    "a: &a [*a]",
    Array.from({ length: 257 }, (_, i) => `- &a${i} 1\n`).join(""),
  ];
  for (const text of [...members.map((member) => `${HERO}    ${member}`), ...files]) {
    const [found, wanted] = faultsOf(text);
    assert.ok(wanted, text);
    assert.equal(found, wanted);
  }
  assert.throws(() => read(`${HERO}    lens.fov_y: 200deg`), {
    field: "lens.fov_y",
    line: 4,
    column: 17,
  });
});

test("text that is not YAML has the native reader's words and advice", () => {
  for (const [text, advice] of [
    [`${HERO}    lens: {fov_y: 1rad\n`, /not valid YAML/],
    [`${HERO}\tclock: game`, /:4:1: .*indent with spaces/],
    [`${HERO}transitions:\n  - from: *\n`, /:5:.*in quotes/],
    ['{\n// mine\n"version": 1}', /a comment starts with '#'/],
    [Buffer.from(`${HERO}    # caf\xe9 au lait\n`, "latin1"), /:4:.*save the file as UTF-8/],
  ]) {
    const [found, wanted] = faultsOf(text);
    assert.match(found, advice);
    assert.equal(found, wanted);
  }
});

test("a file's director plays its sequence", () => {
  const file = read(sample("examples/flyover.yaml"));
  const playhead = new dg.Playhead();
  playhead.seek(2);
  const { paths, sequences } = file;
  near(file.createDirector().update(frameWith({ paths, sequences, playhead })).position, {
    x: 10,
    y: 12,
    z: 30,
  });
  assert.equal(read(file.write({ withoutDefaults: true })).paths[0].revision, paths[0].revision);
});

test("a file's director refuses the token of a freed one whose place it has taken", () => {
  const file = read(`${HERO}    preset: shoulder\n`);
  const first = file.createDirector();
  const { address } = first;
  const dead = first.acquire({});
  first.dispose();
  const second = file.createDirector();
  second.acquire({});
  assert.equal(second.address, address);
  assert.throws(() => second.release(dead), /not one of this director's/);
});

test("a written file reads back, with awkward names", () => {
  const file = new dg.RigFile();
  const rig = dg.preset("chase", { name: 'a "b" \\ é\u2028\x85😀' });
  dg.setFieldText(rig, "lens.fov_y", "45deg");
  near(rig.lens.fovY, Math.PI / 4);
  assert.equal(dg.getFieldText(rig, "lens.fov_y"), "45deg");
  file.addRig(rig);
  assert.deepEqual(read(file.write()).rigs(), [rig]);
  assert.deepEqual(nativeRig(file.write()), rig);
});

test("a written file is converted for a reader in another space", () => {
  const space = { right: "y", up: "z", forward: "x", unitsPerMeter: 100 };
  const text = new dg.RigFile(`${HERO}    fixed.position: [100, 200, 300]`, { space }).write();
  near(read(text).rig("hero").fixed.position, { x: 2, y: 3, z: -1 });
});

test("an affordance file reads back with the same revision", () => {
  const [first, second] = [new dg.Affordances(), new dg.Affordances()];
  dg.readAffordances(first, sample("tests/perception/version1.yaml"));
  assert.notEqual(second.revision, first.revision);
  dg.readAffordances(second, dg.writeAffordances(first));
  assert.equal(second.revision, first.revision);
});

test("a file that is too large is refused with the limit", () => {
  const refusal = (limit) => ({ status: "capacity", message: new RegExp(`more than ${limit}`) });
  assert.throws(() => read(`# ${"x".repeat(64 << 20)}`), refusal("67108864 bytes"));
  const hundred = (item) => `[${Array(100).fill(item)}]`;
  const nested = `a: &a ${hundred(1)}\nb: &b ${hundred("*a")}\nc: &c ${hundred("*b")}\nd: ${hundred("*c")}\n`;
  assert.throws(() => read(nested), refusal("3000000 values"));
});
