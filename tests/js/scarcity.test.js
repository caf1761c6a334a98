// The command when memory runs out. The sanitizers cannot start under a limit, and their `new`
// never throws.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { command, dollygrip, folder } from "./command.js";

const write = (name, text) => writeFileSync(join(folder, name), text);
const read = (name) => readFileSync(join(folder, name), "latin1");
write("r.csv", "t,x,y,z,yaw,pitch\n0,0,0,0,0,0\n0.1,0,0,0,9,0\n");

// Each allocation takes a page of its own, so that a short run needs much.
const within = (kibibytes, ...words) =>
  spawnSync("sh", ["-c", `ulimit -d ${kibibytes}; exec "$@"`, "sh", command, ...words], {
    cwd: folder,
    encoding: "utf8",
    env: { ...process.env, GLIBC_TUNABLES: "glibc.malloc.mmap_threshold=0:glibc.malloc.top_pad=0" },
  });

/** Bisects for the least memory that will do, since the JSON is built at the peak. */
function checkWholeOrUntouched(out, ...words) {
  dollygrip(...words, "--out", out);
  const whole = read(out);
  let [tooLittle, enough, nearestRefusal] = [0, 16384, undefined];
  while (enough - tooLittle > 32) {
    const kibibytes = (tooLittle + enough) / 2;
    write(out, "precious");
    const ended = within(kibibytes, ...words, "--out", out);
    assert.ok(read(out) === (ended.status === 0 ? whole : "precious"), `at ${kibibytes} KiB`);
    if (ended.status === 0) enough = kibibytes;
    else [tooLittle, nearestRefusal] = [kibibytes, ended];
  }
  assert.equal(nearestRefusal.stderr, "dollygrip: cannot go on: there is not enough memory\n");
  assert.equal(nearestRefusal.status, 2);
  assert.ok(enough < 16384);
}

test("a glTF export is whole, or leaves the old file", () => {
  checkWholeOrUntouched("shot.gltf", "run", "--route", "r.csv");
});

test("a report is whole, or leaves the old file", () => {
  dollygrip("run", "--route", "r.csv", "--trace", "r.dgtrace");
  checkWholeOrUntouched("page.html", "report", "r.dgtrace");
});

const mesh = (id, { declared = 9, corners = "0,1,-3" }) => `\
Geometry: ${id}, "Geometry::", "Mesh" {
Vertices: *${declared} {
a: 0,0,0,1,0,0,0,0,1
}
PolygonVertexIndex: *3 {
a: ${corners}
}
}
Model: 1${id}, "Model::m${id}", "Mesh" {
Version: 232
}`;

function loadBesideASoundMesh(other) {
  write(
    "l.fbx",
    `; FBX 7.4.0 project file
FBXHeaderExtension: {
FBXVersion: 7400
}
Objects: {
${mesh(1, {})}
${mesh(2, other)}
}
Connections: {
C: "OO",11,0
C: "OO",12,0
C: "OO",1,11
C: "OO",2,12
}
`,
  );
  dollygrip("run", "--route", "r.csv", "--level", "l.fbx");
}

test("an FBX level never loses a mesh that is too large, or damaged", () => {
  loadBesideASoundMesh({});
  assert.throws(() => loadBesideASoundMesh({ declared: 9e8 }), /l\.fbx: .* more than 900 MiB/);
  assert.throws(() => loadBesideASoundMesh({ corners: "7,1,-3" }), /l\.fbx: .*index out of range/);
});
