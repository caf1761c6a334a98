#!/usr/bin/env node
// `dollygrip run` with the level in the engine that ENGINE names, for scripts/score-adapter.
// It reads only what the gauntlet's standard condition gives: plain triangles and plain routes.
import { readFileSync, writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { Aim, Director, DollygripError, degrees, init, preset, radians, setField } from "dollygrip";
import { engines } from "./engines.js";

const linesOf = (path) => readFileSync(path, "utf8").trim().split("\n");

function readLevel(path) {
  const mesh = { shape: "mesh", vertices: [], indices: [] };
  for (const line of linesOf(path)) {
    const [kind, ...words] = line.trim().split(/\s+/);
    if (kind === "v") mesh.vertices.push(...words.map(Number));
    if (kind !== "f") continue;
    if (words.length !== 3) throw new Error(`${path}: '${line}' is not a triangle`);
    mesh.indices.push(...words.map((word) => Number.parseInt(word, 10) - 1));
  }
  return mesh;
}

function readRoute(path) {
  const [header, ...rows] = linesOf(path);
  const columns = "t,x,y,z,yaw,pitch";
  if (header !== columns) throw new Error(`${path}: the columns must be ${columns}`);
  return rows.map((row) => row.split(",").map(Number));
}

function rigWith(settings) {
  const rig = preset("third-person");
  for (const setting of settings) {
    const [name, text] = setting.split("=");
    setField(rig, name, text.endsWith("deg") ? radians(Number(text.slice(0, -3))) : Number(text));
  }
  return rig;
}

function follow(route, rig, scene) {
  const director = new Director(rig);
  const aim = new Aim(rig.aim);
  const viewport = { width: 1920, height: 1080 };
  const poses = ["t,x,y,z,qx,qy,qz,qw,fov_y,near,cut"];
  const stats = { failed_updates: 0, queries_max: 0, queries_mean: 0, ns_per_update: 0 };
  for (const [i, [t, x, y, z, yaw, pitch]] of route.entries()) {
    aim.yaw = radians(yaw);
    aim.pitch = radians(pitch);
    const targets = [{ position: { x, y, z }, rotation: aim.bodyRotation() }];
    const start = performance.now();
    try {
      director.update({ dt: i > 0 ? t - route[i - 1][0] : 0, viewport, aim, scene, targets });
    } catch (error) {
      if (!(error instanceof DollygripError)) throw error;
      stats.failed_updates++;
    }
    stats.ns_per_update += ((performance.now() - start) * 1e6) / route.length;
    const { position: p, rotation: q, lens, cut, queries } = director.sample;
    stats.queries_mean += queries / route.length;
    stats.queries_max = Math.max(stats.queries_max, queries);
    const jumped = Number(i > 0 && cut !== "none");
    poses.push([t, p.x, p.y, p.z, q.x, q.y, q.z, q.w, degrees(lens.fovY), lens.nearClip, jumped]);
  }
  return { poses, stats };
}

const file = { type: "string" };
const set = { type: "string", multiple: true, default: [] };
const { values } = parseArgs({
  options: { level: file, route: file, out: file, stats: file, set },
  allowPositionals: true,
});
const load = engines[process.env.ENGINE];
if (!load) throw new Error(`ENGINE must be one of ${Object.keys(engines).join(", ")}`);

await init();
const world = (await load()).createWorld();
world.add(readLevel(values.level));
const { poses, stats } = follow(readRoute(values.route), rigWith(values.set), world.scene());
writeFileSync(values.out, `${poses.join("\n")}\n`);
writeFileSync(values.stats, JSON.stringify(stats));
