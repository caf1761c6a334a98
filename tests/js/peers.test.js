// The old end of each peer range. The other tests run on the new end, and react.test.js on both.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { init } from "dollygrip";
import { JoltScene } from "dollygrip/jolt";
import { RapierScene } from "dollygrip/rapier";
import { root } from "./command.js";
import { OLDEST } from "./oldest.js";

await init();

const manifestOf = (folder) => JSON.parse(readFileSync(join(root, folder, "package.json"), "utf8"));

test("every peer is optional, and its range starts at the release that is tested", () => {
  const { peerDependencies, peerDependenciesMeta } = manifestOf(".");
  for (const [name, range] of Object.entries(peerDependencies)) {
    const { version } = manifestOf(`node_modules/${OLDEST[name] ?? OLDEST[`${name}-compat`]}`);
    assert.equal(range.split(" ")[0], `>=${version}`);
    assert.ok(peerDependenciesMeta[name].optional);
  }
});

for (const name of ["physics", "three-world", "three-driver"]) {
  test(`${name}.test.js passes on the oldest peers`, () => {
    const words = ["--import", import.meta.resolve("./oldest.js"), `tests/js/${name}.test.js`];
    const env = { ...process.env, NODE_TEST_CONTEXT: undefined };
    const done = spawnSync(process.execPath, words, { cwd: root, env, encoding: "utf8" });
    assert.equal(done.status, 0, done.stdout + done.stderr.slice(-2000));
  });
}

test("an older engine is refused by name", async () => {
  const olderRapier = (await import("rapier-too-old")).default;
  await olderRapier.init();
  assert.throws(() => new RapierScene(olderRapier, new olderRapier.World({ x: 0, y: 0, z: 0 })), {
    field: "rapier",
    message: "Rapier 0.12.0 is too old; dollygrip needs 0.13 or newer",
  });
  const olderJolt = await (await import("jolt-too-old")).default();
  assert.throws(() => new JoltScene(olderJolt), {
    field: "jolt",
    message: "this jolt-physics is too old; dollygrip needs 0.29 or newer",
  });
});
