// The module against the native command.
import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { Worker } from "node:worker_threads";
import { Vector3 } from "three";
import { dollygrip, folder } from "./command.js";
import { dg, vec } from "./library.js";

function rowsOf(csv) {
  const [columns, ...rows] = csv
    .trim()
    .split("\n")
    .map((line) => line.split(","));
  return rows.map((row) => Object.fromEntries(columns.map((name, i) => [name, Number(row[i])])));
}

function meshOf(obj) {
  const lines = obj.split("\n").map((line) => line.split(" "));
  const numbers = (kind) =>
    lines.filter(([first]) => first === kind).flatMap((line) => line.slice(1).map(parseFloat));
  return { vertices: numbers("v"), indices: numbers("f").map((index) => index - 1) };
}

const read = (name, encoding) => readFileSync(join(folder, name), encoding);
dollygrip("course", "--level", "course.obj", "--route", "route.csv");
const mesh = meshOf(read("course.obj", "utf8"));
const scene = new dg.World();
scene.addMesh({ id: 1 }, mesh);
const route = rowsOf(read("route.csv", "utf8"));
const RUN = ["run", "--level", "course.obj", "--route", "route.csv"];

function drive(name, watch) {
  const rig = dg.preset(name);
  const [director, aim] = [new dg.Director(rig), new dg.Aim(rig.aim)];
  watch?.(director);
  return route.map((row, i) => {
    aim.yaw = dg.radians(row.yaw);
    aim.pitch = dg.radians(row.pitch);
    const targets = [{ position: vec(row.x, row.y, row.z), rotation: aim.bodyRotation() }];
    const dt = i === 0 ? 0 : row.t - route[i - 1].t;
    const frame = {
      dt,
      viewport: { width: 1920, height: 1080 },
      aim,
      scene,
      targets,
      cut: row.cut === 1,
    };
    return structuredClone(director.update(frame));
  });
}

for (const name of ["third-person", "shoulder", "follow", "chase", "mmo", "adventure"]) {
  test(`${name} gives the native picture round the course, and is always safe`, (t) => {
    const native = rowsOf(dollygrip(...RUN, "--rig", name));
    const samples = drive(name);
    const gaps = samples.map(({ position: p, rotation: q }, i) => {
      const n = native[i];
      return Math.max(
        Math.hypot(p.x - n.x, p.y - n.y, p.z - n.z),
        Math.hypot(q.x - n.qx, q.y - n.qy, q.z - n.qz, q.w - n.qw),
      );
    });
    t.diagnostic(`the largest gap in ${gaps.length} frames is ${Math.max(...gaps)}`);
    assert.ok(gaps.filter((gap) => gap < 1e-3).length >= 0.99 * gaps.length);
    assert.ok(samples.some(({ quality }) => quality & dg.Quality.compressed));
    for (const { position, rotation: q, guardRadius, guardLead } of samples) {
      const ahead = new Vector3(0, 0, -guardLead).applyQuaternion(q).add(position);
      const from = vec(ahead.x, ahead.y, ahead.z);
      assert.equal(scene.overlap({ from, radius: guardRadius }, dg.createHit()), "clear");
    }
  });
}

test("a native trace replays bit for bit in the module", () => {
  dollygrip(...RUN, "--trace", "native.dgt");
  const reader = new dg.TraceReader(read("native.dgt"));
  assert.equal(reader.info.frameCount, route.length);
  const replay = new dg.Replay(reader);
  for (const i of route.keys()) assert.equal(replay.step().differs, false, `frame ${i}`);
});

test("the module's trace replays in the native command", () => {
  let trace;
  drive("third-person", (director) => {
    trace = new dg.Trace(director);
  });
  writeFileSync(join(folder, "module.dgt"), trace.save());
  // It exits with a fault if any frame differs.
  dollygrip("replay", "module.dgt");
});

for (const game of ["third-person", "2d"]) {
  test(`dollygrip/${game} gives the whole module's bits, through blends and shake`, async () => {
    const play = async (entryPoint) => {
      const workerData = { entryPoint, game, mesh, route };
      const worker = new Worker(new URL("slim-play.js", import.meta.url), { workerData });
      return (await once(worker, "message"))[0];
    };
    const [slim, whole] = await Promise.all([play(`dollygrip/${game}`), play("dollygrip")]);
    assert.ok(whole.length > 1000);
    for (const [i, sample] of whole.entries()) assert.deepEqual(slim[i], sample, `frame ${i}`);
  });
}
