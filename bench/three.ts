// Times an update through dollygrip/three beside one of camera-controls with three-mesh-bvh.
// Usage: make bench-three LEVELS=FOLDER, a folder of NAME.obj files with their NAME.*.csv routes.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import cameraControls from "camera-controls";
import { init, preset, radians } from "dollygrip";
import { CameraDriver, ObjectWorld } from "dollygrip/three";
import * as THREE from "three";
import { acceleratedRaycast, MeshBVH, SAH } from "three-mesh-bvh";

const WANTED_RATIO = 2;
const ROUNDS = 9;
const [FOV, ASPECT, NEAR, FAR] = [60, 16 / 9, 0.1, 1000];
const [DISTANCE, PIVOT_HEIGHT] = [4, 1.5];

// camera-controls makes a DOMRect, which it uses only for pointer input.
globalThis.DOMRect ??= class {} as typeof DOMRect;
const CameraControls = cameraControls.default;
CameraControls.install({ THREE });
await init();

const linesOf = (path: string) => readFileSync(path, "utf8").trim().split(/\r?\n/);

/** Only positions and faces are read, so that the mesh keeps its shared vertices. */
function readLevel(path: string): THREE.Mesh {
  const positions: number[] = [];
  const indices: number[] = [];
  for (const [kind, ...words] of linesOf(path).map((line) => line.trim().split(/\s+/))) {
    if (kind === "v") positions.push(...words.slice(0, 3).map(Number));
    if (kind !== "f") continue;
    const corners = words.map((word) => Number.parseInt(word, 10) - 1);
    for (let i = 2; i < corners.length; i++)
      indices.push(...corners.slice(0, 1), ...corners.slice(i - 1, i + 1));
  }
  const geometry = new THREE.BufferGeometry().setIndex(indices);
  geometry.setAttribute("position", new THREE.Float32BufferAttribute(positions, 3));
  return new THREE.Mesh(geometry, new THREE.MeshBasicMaterial({ side: THREE.DoubleSide }));
}

interface Row {
  dt: number;
  feet: THREE.Vector3;
  yaw: number;
  pitch: number;
}

function readRoute(path: string): Row[] {
  const [names = [], ...rows] = linesOf(path).map((line) => line.split(","));
  const cell = (row: string[], name: string) => Number(row[names.indexOf(name)]);
  return rows.map((row, i) => ({
    dt: cell(row, "t") - cell(rows[i - 1] ?? row, "t"),
    feet: new THREE.Vector3(cell(row, "x"), cell(row, "y"), cell(row, "z")),
    yaw: radians(cell(row, "yaw")),
    pitch: radians(cell(row, "pitch")),
  }));
}

const newCamera = () => new THREE.PerspectiveCamera(FOV, ASPECT, NEAR, FAR);

/** Microseconds of processor time, which a busy machine disturbs less than the clock. */
function timed(route: Row[], update: (row: Row) => void): number {
  const before = process.cpuUsage();
  for (const row of route) update(row);
  const { user, system } = process.cpuUsage(before);
  return user + system;
}

function runOurs(world: ObjectWorld, route: Row[]): number {
  const rig = preset("third-person", {
    lens: { fovY: radians(FOV), nearClip: NEAR, farClip: FAR },
    orbit: { distance: DISTANCE },
    follow: { pivotHeight: PIVOT_HEIGHT },
  });
  const target = new THREE.Object3D();
  const driver = new CameraDriver(newCamera(), { rig, world, target });
  const time = timed(route, ({ dt, feet, yaw, pitch }) => {
    target.position.copy(feet);
    driver.aim.yaw = yaw;
    driver.aim.pitch = pitch;
    driver.update(dt);
    if (driver.failure) throw driver.failure;
  });
  driver.dispose();
  return time;
}

function runPeer(level: THREE.Mesh, route: Row[]): number {
  const camera = newCamera();
  camera.position.z = DISTANCE;
  const controls = new CameraControls(camera);
  controls.colliderMeshes = [level];
  return timed(route, ({ dt, feet, yaw, pitch }) => {
    controls.moveTo(feet.x, feet.y + PIVOT_HEIGHT, feet.z, false);
    controls.rotateTo(yaw, Math.PI / 2 + pitch, false);
    controls.update(dt);
  });
}

const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);
const median = (values: number[]) =>
  values.toSorted((a, b) => a - b)[values.length >> 1] ?? Number.NaN;

/** The two take turns, so that both meet the same conditions. */
function compare(level: THREE.Mesh, routes: Row[][]) {
  const world = new ObjectWorld(level);
  level.geometry.boundsTree = new MeshBVH(level.geometry, { strategy: SAH });
  level.raycast = acceleratedRaycast;
  const frames = sum(routes.map((route) => route.length));
  const ours: number[] = [];
  const peer: number[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    ours.push(sum(routes.map((route) => runOurs(world, route))) / frames);
    peer.push(sum(routes.map((route) => runPeer(level, route))) / frames);
  }
  world.dispose();
  return { ours: median(ours), peer: median(peer) };
}

const folder = process.argv[2] ?? "";
const files = folder ? readdirSync(folder).sort() : [];
const names = files.filter((file) => file.endsWith(".obj")).map((file) => file.slice(0, -4));
if (names.length === 0) throw new Error("LEVELS must name a folder that holds NAME.obj files");

console.log("| level | dollygrip, µs | camera-controls, µs | ratio |\n|---|---|---|---|");
for (const name of names) {
  const routes = files.filter((file) => file.startsWith(`${name}.`) && file.endsWith(".csv"));
  if (routes.length === 0) throw new Error(`${name}.obj has no ${name}.*.csv routes`);
  const { ours, peer } = compare(
    readLevel(join(folder, `${name}.obj`)),
    routes.map((file) => readRoute(join(folder, file))),
  );
  console.log(
    `| ${name} | ${ours.toFixed(1)} | ${peer.toFixed(1)} | ${(peer / ours).toFixed(2)} |`,
  );
  if (peer / ours < WANTED_RATIO) process.exitCode = 1;
}
