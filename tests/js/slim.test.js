// What dollygrip/third-person lacks, and its allocator. native.test.js has the slim modules' results.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import * as dg from "dollygrip/third-person";
import { CameraDriver } from "dollygrip/three";
import { Object3D, PerspectiveCamera } from "three";

await dg.init();

const lacks = (feature) => ({
  name: "DollygripError",
  status: "not-found",
  field: "features",
  message: `the feature "${feature}" is not in dollygrip/third-person; import init from "dollygrip" instead`,
});

test("a missing feature is refused with its name and the import that has it", async () => {
  const director = new dg.Director();
  const driver = new CameraDriver(new PerspectiveCamera(), { target: new Object3D() });
  const sample = driver.update(1 / 60);
  const uses = {
    assist: () => new dg.Director("adventure"),
    "lock-on": () => director.addRig("lock-on"),
    visibility: () => director.editRig(0, { visibility: { mode: "recover" } }),
    flight: () => driver.enterPhotoMode(),
    viewer: () => new dg.Viewer(),
    "2d": () => director.update2d({}),
    solids: () => new dg.World().addSphere({ id: 1 }, 1),
    records: () => director.record(),
    preview: () => director.preview({}, {}),
    trace: () => new dg.Trace(director),
    checkpoint: () => dg.saveCheckpoint({ director }),
    perception: () => new dg.Perception(),
    lock: () => dg.chooseLock({}, sample),
  };
  for (const [feature, use] of Object.entries(uses)) assert.throws(use, lacks(feature));
  await assert.rejects(dg.initRigFiles(), lacks("rig-files"));
  assert.doesNotThrow(() => driver.update(1 / 60));
});

test("the allocator's blocks never overlap, and freed ones are joined and used again", () => {
  const bytes = readFileSync(new URL(import.meta.resolve("dollygrip/third-person.wasm")));
  const { malloc, free, memory } = new WebAssembly.Instance(new WebAssembly.Module(bytes)).exports;
  const start = memory.buffer.byteLength;
  const blocks = [];
  let seed = 1;
  const below = (limit) => {
    seed = (seed * 48271) % 2147483647;
    return seed % limit;
  };
  const release = ({ address, size, mark }) => {
    assert.ok(new Uint8Array(memory.buffer, address, size).every((byte) => byte === mark));
    free(address);
  };
  for (let i = 0; i < 5000; i++) {
    if (blocks.length > below(200)) release(blocks.splice(below(blocks.length), 1)[0]);
    const size = below(2 ** below(19));
    const block = { address: malloc(size), size, mark: 1 + (i % 255) };
    assert.ok(block.address >= start && block.address % 16 === 0);
    new Uint8Array(memory.buffer, block.address, size).fill(block.mark);
    blocks.push(block);
  }
  blocks.forEach(release);
  const end = memory.buffer.byteLength;
  assert.notEqual(malloc(end - start - 16), 0);
  assert.equal(memory.buffer.byteLength, end);
  for (const size of [2 ** 31 - 2 ** 18, 2 ** 31 - 1, 2 ** 32 - 1]) assert.equal(malloc(size), 0);
});
