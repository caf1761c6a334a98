// What is measured. A command is for the shell, in a folder that has the files and `one.csv`.
import {
  chain,
  family,
  fbx,
  gltfCameras,
  gltfLevel,
  ONE_RIG,
  obj,
  path,
  poses,
  route,
  times,
} from "./inputs.js";

export interface Job {
  command: string;
  files?: Record<string, string>;
  /** A command that is run first, and not measured. */
  before?: string;
}

const reading =
  (command: string, name: string) =>
  (text: string): Job => ({
    command: `${command} ${name}`,
    files: { [name]: text },
  });
const RUN = "dollygrip run --out /dev/null --route";
const asRoute = reading(RUN, "r.csv");
const asRigs = reading("dollygrip validate", "r.yaml");
const asAffordances = reading(`${RUN} one.csv --level one.obj --affordances`, "a.yaml");
const asGltfAffordances = reading(`${RUN} one.csv --level one.obj --affordances`, "a.gltf");
const asCameras = reading("dollygrip import", "c.gltf");
const asLevel = (ending: string, text: string) =>
  reading(`${RUN} one.csv --level`, `l.${ending}`)(text);
const cells = (count: number) =>
  `version: 1\ncells:\n${times(count, (i) => `- {id: ${i + 1}, position: [${i}, 0, 0], half_size: [1, 1, 1]}\n`)}`;

/** Each is run at its size, and at ten times that. */
export const GROWTH: Record<string, [size: number, job: (size: number) => Job]> = {
  "route rows": [10_000, (n) => asRoute(route(n))],
  "route columns": [5000, (n) => asRoute(route(200, n))],
  "pose rows": [
    20_000,
    (n) => ({
      command: "dollygrip check --level l.obj --route r.csv --poses p.csv --max pop=any",
      files: { "l.obj": obj(7), "r.csv": route(n), "p.csv": poses(n) },
    }),
  ],
  "trace frames": [
    5000,
    (n) => ({
      before: `${RUN} r.csv --trace t`,
      command: "dollygrip replay t",
      files: { "r.csv": route(n) },
    }),
  ],
  rigs: [
    100,
    (n) =>
      asRigs(`version: 1\nrigs:\n${times(n, (i) => `  r${i}: {extends: r${i + 1}}\n`)}  r${n}: {}`),
  ],
  paths: [100, (n) => asRigs(`${ONE_RIG}paths:\n${times(n, (i) => path(`p${i}`, 50))}`)],
  "path points": [10_000, (n) => asRigs(`${ONE_RIG}paths:\n${path("p", n)}`)],
  "sequence keys": [
    30_000,
    (n) =>
      asRigs(
        `${ONE_RIG}sequences:\n s:\n  position:\n${times(n, (i) => `  - [${i}, ${i % 7}, 0, 0]\n`)}`,
      ),
  ],
  cells: [10_000, (n) => asAffordances(cells(n))],
  portals: [
    5000,
    (n) =>
      asAffordances(
        `${cells(n + 1)}portals:\n${times(n, (i) => `- {id: ${n + 2 + i}, cells: [${i + 1}, ${i + 2}], center: [${i}, 0, 0], normal: [1, 0, 0], radius: 1}\n`)}`,
      ),
  ],
  "glTF cells": [
    2000,
    (n) =>
      asGltfAffordances(
        gltfLevel(
          1,
          family(n, (i) => ({ extras: { dollygrip_cell: { id: i + 1 } } })),
        ),
      ),
  ],
  "glTF cameras": [100, (n) => asCameras(gltfCameras(n, 20))],
  "glTF keys": [5000, (n) => asCameras(gltfCameras(1, n))],
  "OBJ triangles": [30_000, (n) => asLevel("obj", obj(n))],
  "OBJ objects": [
    10_000,
    (n) => {
      const job = asLevel(
        "obj",
        obj(n, (i) => `o part${i}\n`),
      );
      return { ...job, command: `${job.command} --protected '*[02468]'` };
    },
  ],
  "glTF triangles": [50_000, (n) => asLevel("gltf", gltfLevel(n, [{ mesh: 0 }]))],
  "glTF meshes": [
    5000,
    (n) =>
      asLevel(
        "gltf",
        gltfLevel(
          1,
          family(n, (mesh) => ({ mesh })),
          n,
        ),
      ),
  ],
  "FBX triangles": [20_000, (n) => asLevel("fbx", fbx(n, 1))],
  "FBX models": [3000, (n) => asLevel("fbx", fbx(1, n))],
};

/** Each must load. */
export const LARGE: Record<string, () => Job> = {
  "a large OBJ": () => asLevel("obj", obj(1_300_000)),
  "a large glTF": () => asLevel("gltf", gltfLevel(1_000_000, [{ mesh: 0 }])),
  "a large FBX as text": () => asLevel("fbx", fbx(400_000, 1)),
};

const HUGE = {
  bufferView: undefined,
  count: 300_000_000,
  sparse: { count: 1, indices: { bufferView: 0, componentType: 5125 }, values: { bufferView: 0 } },
};

/** Each must be refused. */
export const EXCESS: Record<string, () => Job> = {
  "a route's endless line": () => ({ command: `yes | tr -d '\\n' | ${RUN} /dev/stdin` }),
  "an endless rig file": () => ({ command: "yes | dollygrip validate /dev/stdin" }),
  "a million YAML brackets": () => asRigs("[".repeat(1e6)),
  "3 million YAML mappings": () => asRigs(`[${"{},".repeat(2_999_990)}]`),
  "an alias bomb": () =>
    asRigs(`- &a0 x\n${times(20, (i) => `- &a${i + 1} [${`*a${i},`.repeat(10)}]\n`)}`),
  "aliases of a long number": () =>
    asRigs(
      `${ONE_RIG}paths: {p: {points: [[&a "1${" ".repeat(3e7)}",0,0],${"[*a,*a,*a],".repeat(1e5)}]}}`,
    ),
  "aliases of a long path": () =>
    asRigs(
      `${ONE_RIG}paths:\n${path("p", 700).replace(":", ": &p")}${times(1024, (i) => `  p${i}: *p\n`)}`,
    ),
  "an endless trace": () => ({ command: "yes | dollygrip replay /dev/stdin" }),
  "1.5 million JSON objects": () => asCameras(`[${"{},".repeat(1_499_990)}{}]`),
  "declared glTF keys": () => asCameras(gltfCameras(1, 2, HUGE)),
  "shared glTF keys": () => asCameras(gltfCameras(1000, 50_000)),
  "declared glTF vertices": () => asLevel("gltf", gltfLevel(1, [{ mesh: 0 }], 1, HUGE)),
  "instanced glTF meshes": () =>
    asLevel(
      "gltf",
      gltfLevel(
        10_000,
        family(10_000, () => ({ mesh: 0 })),
      ),
    ),
  "instanced glTF nodes": () => asLevel("gltf", gltfLevel(1, chain(40, 2))),
  "nested glTF nodes": () => asLevel("gltf", gltfLevel(1, chain(200_000, 1))),
  "declared FBX vertices": () => asLevel("fbx", fbx(1, 1, 3e9)),
  "instanced FBX meshes": () => asLevel("fbx", fbx(10_000, 10_000)),
  "5 million OBJ triangles": () => asLevel("obj", obj(1) + "f 1 2 3\n".repeat(5e6)),
};

const stream =
  (options: string) =>
  (rows: number): Job => ({
    command: `{ echo t,x,y,z,yaw,pitch; seq ${rows} | sed 's/.*/&e-2,0,0,0,&,9/'; } |
    ${RUN} /dev/stdin ${options}`,
  });

/** Each must take no more memory for a hundred times the rows. */
export const STREAMS: Record<string, (rows: number) => Job> = {
  "streamed poses": stream(""),
  "streamed trace and stats": stream("--trace /dev/null --stats /dev/null"),
};
