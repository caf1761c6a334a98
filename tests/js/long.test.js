// The longest sequence that the docs promise room for, which is too slow under the sanitizers.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { dollygrip, folder } from "./command.js";

const KEYS = 100_000;
const KEYS_A_SECOND = 30;
const { sin, cos, PI } = Math;

const place = (t) => [9 * sin(t), 5 * cos(t), 7 * sin(t / 3)];
const velocity = (t) => [9 * cos(t), -5 * sin(t), (7 / 3) * cos(t / 3)];
const spin = [2 / 7, 3 / 7, 6 / 7];
const turn = (t) => [...spin.map((part) => part * sin(t / 2)), cos(t / 2)];
const zoom = (t) => 60 + 20 * sin(t);

function track(name, key) {
  const keys = Array.from({ length: KEYS }, (_, i) => i / KEYS_A_SECOND);
  const lines = keys.map((t) => `        - [${[t, ...key(t)].join(", ")}]\n`);
  return `    ${name}:\n      interpolation: smooth\n      keys:\n${lines.join("")}`;
}

function checkPoses(csv, fps) {
  const [columns, ...rows] = csv
    .trim()
    .split("\n")
    .map((line) => line.split(","));
  assert.ok(rows.length > ((KEYS - 1) / KEYS_A_SECOND) * fps);
  for (const row of rows) {
    const cells = (...names) => names.map((name) => Number(row[columns.indexOf(name)]));
    const t = Math.min(cells("t")[0], (KEYS - 1) / KEYS_A_SECOND);
    const rotation = cells("qx", "qy", "qz", "qw");
    const side = Math.sign(turn(t).reduce((sum, part, i) => sum + part * rotation[i], 0));
    const found = [...cells("x", "y", "z", "fov_y"), ...rotation.map((part) => side * part)];
    const wanted = [...place(t), zoom(t), ...turn(t)];
    assert.ok(
      found.every((x, i) => Math.abs(x - wanted[i]) < 1e-4),
      `at ${t}s: ${found} is not ${wanted}`,
    );
  }
}

test("100,000 keys with tangents, on each of three tracks, load and play", () => {
  const turnRates = spin.map((rate) => `${rate}rad/s`);
  const zoomRate = (t) => `${(20 * cos(t) * PI) / 180}rad/s`;
  writeFileSync(
    join(folder, "long.yaml"),
    [
      "version: 1\nrigs: {long: {recipe: sequence, sequence.name: long}}\nsequences:\n  long:\n",
      track("position", (t) => [...place(t), ...velocity(t), ...velocity(t)]),
      track("rotation", (t) => [...turn(t), ...turnRates, ...turnRates]),
      track("fov_y", (t) => [`${zoom(t)}deg`, zoomRate(t), zoomRate(t)]),
    ].join(""),
  );
  checkPoses(dollygrip("run", "--rig", "long.yaml", "--fps", "7"), 7);
});
