// What `dollygrip run` writes as glTF must pass Khronos's validator.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import validator from "gltf-validator";
import { dollygrip, folder, root } from "./command.js";

const header = "t,x,y,z,yaw,pitch,cut,rig\n";
const files = {
  "one.csv": `${header}0,0,0,0,0,0,0,\n`,
  "repeats.csv": `${header}-1,0,0,0,0,0,0,\n-1,1,0,0,0,0,1,\n0,2,0,0,0,0,1,\n0,9,0,0,0,0,1,\n`,
  "lenses.csv":
    header +
    ["wide", "narrow", "flat", "taller", "endless", "wide"]
      .map((rig, i) => `${i},${i},0,0,${i * 170},0,1,${rig}\n`)
      .join(""),
  "lenses.yaml": `version: 1
rigs:
  wide: {}
  narrow: {lens: {fov_y: 20deg, near_clip: 0.3, far_clip: 50}}
  flat: {lens.projection: orthographic}
  taller: {lens: {projection: orthographic, height: 20}}
  endless: {lens.projection: infinite}
`,
};
for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
dollygrip("course", "--level", "course.obj", "--route", "lap.csv");

const runs = {
  "a lap of the course": ["--level", "course.obj", "--route", "lap.csv"],
  "a sequence with a cut and a zoom": ["--rig", join(root, "examples/flyover.yaml")],
  "a single frame": ["--route", "one.csv"],
  "negative and repeated times": ["--route", "repeats.csv"],
  "every kind of lens": ["--route", "lenses.csv", "--rig", "lenses.yaml"],
};

for (const [name, options] of Object.entries(runs)) {
  for (const file of ["run.gltf", "run.glb"]) {
    test(`${name} is valid as ${file}`, async () => {
      dollygrip("run", ...options, "--out", file);
      const report = await validator.validateBytes(
        new Uint8Array(readFileSync(join(folder, file))),
      );
      const { numErrors, numWarnings, messages } = report.issues;
      assert.equal(numErrors + numWarnings, 0, JSON.stringify(messages, null, 1));
      assert.equal(report.info.animationCount, 1);
    });
  }
}
