// Files that are dropped on the playground: levels, rig files and traces.
import assert from "node:assert/strict";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { before, test } from "node:test";
import { Director, init, preset, Strategy, Trace } from "dollygrip";
import { BoxGeometry, SphereGeometry } from "three";
import { dollygrip, folder } from "./command.js";
import { corridors, glb, gltf, modelOf, room, withDraco, withKtx2 } from "./playground-models.js";
import {
  box,
  choose,
  click,
  distances,
  drop,
  hold,
  near,
  notices,
  page,
  place,
  play,
  playerShare,
  press,
  save,
  screenshot,
  text,
  texts,
  troubles,
  visit,
} from "./playground-page.js";

await init();
before(() => visit());

const MARKUP = "<img src=x onerror=alert(1)>";
const ROOM = "12 triangles, 12 × 4 × 12 m.";

async function standsInRoom() {
  const [x, y, z] = await place();
  assert.ok(Math.abs(x - 100) < 6 && y === 5 && Math.abs(z + 40) < 6, `${[x, y, z]}`);
}

test("a dropped level is stood in, stops the player and the camera, and its name stays text", async () => {
  assert.deepEqual(await drop({ [`${MARKUP}.glb`]: await glb(modelOf(room())) }), [
    `${MARKUP}.glb: ${ROOM}`,
  ]);
  assert.equal(await page.locator("img").count(), 0);
  await press("v");
  await hold("s", 2.5);
  const [x, y, z] = await place();
  assert.equal(y, 5);
  near(Math.max(Math.abs(x - 100), Math.abs(z + 40)), 6 - 0.35, 0.06);
  const { asked, other, ours } = await distances();
  assert.ok(asked === 4 && other < 0.35 && ours < 4, `${[asked, other, ours]}`);
  await screenshot("level");
  await press("v");
});

test("the cutaway shows the player through the wall of a dropped level", async () => {
  await choose("#rig", "cutaway");
  await hold("s", 1);
  const { asked, ours } = await distances();
  near(ours, asked, 0.05);
  assert.ok((await playerShare()) > 0.005);
  await choose("#rig", "third-person");
});

test("the player starts in the level and not on its sky, whatever shape that has", async () => {
  const skies = [
    new SphereGeometry(500, 64, 32),
    new SphereGeometry(500, 32, 16, 0, 2 * Math.PI, 0, Math.PI / 2),
    new BoxGeometry(1000, 1000, 1000),
  ];
  for (const sky of skies) {
    await drop({ "sky.glb": await glb(modelOf(sky, room())) });
    await standsInRoom();
  }
  const platform = new BoxGeometry(10, 1, 10).translate(0, 2.5, 0);
  await drop({ "platform.glb": await glb(modelOf(skies[2], platform)) });
  assert.equal((await place())[1], 3);
});

test("the player starts on the floor of an L of corridors, and flies only where there is none", async () => {
  await drop({ "corridors.glb": await glb(modelOf(...corridors())) });
  await play(1);
  const [x, y, z] = await place();
  assert.ok(Math.abs(y) === 0 && Math.min(Math.abs(x), Math.abs(z)) < 1, `${[x, y, z]}`);
  assert.deepEqual(await texts("#captions b"), []);
  const wall = modelOf(new BoxGeometry(4, 4, 0).rotateX(0.8));
  assert.match((await drop({ "wall.glb": await glb(wall) }))[0], /no floor .* you are flying/);
  assert.deepEqual(await texts("#captions b"), ["Flying"]);
});

const greenShare = () =>
  page.evaluate(() => {
    globalThis.runFrame(0.05, true);
    const pen = new OffscreenCanvas(1, 1).getContext("2d");
    pen.drawImage(document.querySelector("#picture"), 0, 0, 20, 20);
    const [red, green, blue] = pen.getImageData(0, 0, 1, 1).data;
    return green / (red + green + blue);
  });

test("Draco meshes and KTX2 textures load, with decoders from the site itself", async () => {
  const model = withKtx2(withDraco(modelOf(room())), [0, 255, 0]);
  assert.deepEqual(await drop({ "packed.glb": await glb(model) }), [`packed.glb: ${ROOM}`]);
  await standsInRoom();
  assert.ok((await greenShare()) > 0.6);
});

test("a part that comes before its .gltf waits for it, and leaves the last model alone", async () => {
  const split = async (geometry) => {
    const { json, resources } = await gltf(modelOf(geometry));
    const bin = resources[json.buffers[0].uri];
    json.buffers[0].uri = "scene.bin";
    return [JSON.stringify(json), bin];
  };
  const [first, firstBin] = await split(new BoxGeometry(8, 4, 8));
  const [second, secondBin] = await split(room());
  await drop({ "first.gltf": first, "scene.bin": firstBin });
  assert.deepEqual(await drop({ "scene.bin": secondBin }), [
    "scene.bin: now drop the .gltf file that uses it",
  ]);
  assert.deepEqual(await drop({ "second.gltf": second }), [`second.gltf: ${ROOM}`]);
  await standsInRoom();
});

test("a .gltf takes its .bin and textures from the same drop, a later one, or a folder", async () => {
  const { json, resources } = await gltf(withKtx2(modelOf(room()), [0, 255, 0]));
  const [bin, texture] = [json.buffers[0], json.images[0]].map(({ uri }) => resources[uri]);
  json.buffers[0].uri = "my%20room.bin";
  json.images[0].uri = "textures/Wall.ktx2";
  const model = { "room.gltf": JSON.stringify(json) };
  const parts = { "my room.bin": bin, "wall.ktx2": texture };
  assert.deepEqual(await drop({ ...parts, ...model }), [`room.gltf: ${ROOM}`]);
  assert.ok((await greenShare()) > 0.6);
  assert.deepEqual(await drop(model), ["room.gltf: it needs my room.bin; drop that too"]);
  assert.deepEqual(await drop(parts), [`room.gltf: ${ROOM}`]);

  for (const lost of [{}, { "wall.ktx2": "not a texture" }]) {
    assert.match(
      (await drop({ ...model, "my room.bin": bin, ...lost }))[0],
      /missing or damaged: 1/,
    );
    for (const trouble of troubles.splice(0)) assert.match(trouble, /load texture/);
  }

  mkdirSync(join(folder, "level/textures"), { recursive: true });
  const paths = {
    "house.gltf": model["room.gltf"],
    "my room.bin": bin,
    "textures/Wall.ktx2": texture,
  };
  for (const [path, bytes] of Object.entries(paths))
    writeFileSync(join(folder, "level", path), bytes);
  const browser = await page.context().newCDPSession(page);
  const data = { items: [], files: [join(folder, "level")], dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"])
    await browser.send("Input.dispatchDragEvent", { type, x: 200, y: 300, data });
  await page.waitForSelector('#level option[value="house.gltf"]', { state: "attached" });
  await notices();
  assert.ok((await greenShare()) > 0.6);
});

test("each broken file keeps a message of its own, in plain words, and changes nothing", async () => {
  const whole = Buffer.from(await glb(modelOf(room())));
  const { json, resources } = await gltf(modelOf(room()));
  const edited = (edit) => {
    const copy = structuredClone(json);
    copy.buffers[0].uri = `data:application/octet-stream;base64,${Buffer.from(resources[json.buffers[0].uri]).toString("base64")}`;
    edit(copy);
    return JSON.stringify(copy);
  };
  const draco = Buffer.from(await glb(withDraco(modelOf(room()))));
  draco.fill(0, draco.indexOf("DRACO"));
  const faults = {
    "cut.glb": [whole.subarray(0, 900), /cut short: it has 900 bytes of/],
    "stub.glb": ["glTF", /cut short/],
    "empty.glb": ["", /it is empty/],
    "lfs.glb": ["version https://git-lfs.github.com/spec/v1\n", /git lfs pull/],
    "page.glb": ["<!doctype html>", /web page/],
    "photo.glb": ["GIF89a", /not a glTF file/],
    "draco.glb": [draco, /Draco compression is damaged/],
    "half.gltf": [JSON.stringify(json).slice(0, 99), /JSON is damaged or cut short/],
    "old.gltf": [edited(({ asset }) => Object.assign(asset, { version: "1.0" })), /glTF 1.0/],
    "count.gltf": [
      edited(({ accessors }) => Object.assign(accessors[0], { count: 1e6 })),
      /accessor 0 lists more data/,
    ],
    "view.gltf": [
      edited(({ bufferViews }) => Object.assign(bufferViews[0], { byteOffset: 1e6 })),
      /beyond its buffer/,
    ],
    "inline.gltf": [
      edited(({ buffers }) => Object.assign(buffers[0], { uri: buffers[0].uri.slice(0, 77) })),
      /cut short/,
    ],
    "lost.gltf": [edited(({ nodes }) => Object.assign(nodes[0], { mesh: 7 })), /refers to a part/],
    "bare.gltf": [edited(({ scenes }) => Object.assign(scenes[0], { nodes: [] })), /no triangles/],
    "short.gltf": [
      edited(({ buffers }) => Object.assign(buffers[0], { uri: "short.bin" })),
      /short.bin is cut short/,
    ],
    "rig.yaml": ["version: 1\nrigs:\n  a: {orbit.distanse: 1}", /:3:\d+: .*distanse/],
    "old.dgtrace": ["not a trace", /: .*trace/],
    "level.fbx": ["?", /opens .glb/],
  };
  const files = Object.fromEntries(Object.entries(faults).map(([name, [bytes]]) => [name, bytes]));
  const messages = await drop({ ...files, "short.bin": "1234" });
  assert.equal(messages.length, Object.keys(faults).length);
  for (const [name, [, cause]] of Object.entries(faults)) {
    assert.match(
      messages.find((message) => message.startsWith(`${name}:`)),
      cause,
    );
  }
  for (const trouble of troubles.splice(0)) assert.match(trouble, /DRACOLoader/);
  await standsInRoom();
  assert.equal(await box("level").inputValue(), "house.gltf");
});

test("a rig file's rigs join the menu, and opening it again is a change that can be undone", async () => {
  const file = (distance) => ({
    "mine.yaml": `version: 1\nrigs:\n  "${MARKUP}": {preset: shoulder, orbit.distance: ${distance}}`,
  });
  await drop(file(1.75));
  assert.deepEqual(
    [await texts("#captions span"), await text("#changed-count")],
    [[MARKUP], "(1)"],
  );
  assert.equal(await page.locator("img").count(), 0);
  await drop(file(3));
  assert.equal(await box("orbit.distance").inputValue(), "3");
  await click("#undo");
  assert.equal(await box("orbit.distance").inputValue(), "1.75");
  await choose("#rig", "third-person");
});

test("a trace from the command is scrubbed, Save trace gives it back, and the tour is its route", async () => {
  dollygrip("course", "--level", "course.obj", "--route", "lap.csv");
  dollygrip(
    ..."run --level course.obj --route lap.csv --out poses.csv --trace lap.dgtrace".split(" "),
  );
  const trace = readFileSync(join(folder, "lap.dgtrace"));
  const feet = readFileSync(join(folder, "lap.csv"), "utf8")
    .split("\n")[301]
    .split(",")
    .slice(1, 4);
  await drop({ "lap.dgtrace": trace });
  await choose("#level", "course");
  await page.locator("#scrub").fill("300");
  await play();
  assert.equal(await text("#clock"), "5.00 s · frame 300");
  for (const [i, shown] of (await place()).entries()) near(shown, Number(feet[i]), 0.051);
  assert.ok(trace.equals(await save("#save-trace", "again.dgtrace")));
  await screenshot("trace");
  await click("#tour");
  await play(4.95);
  for (const [i, shown] of (await place()).entries()) near(shown, Number(feet[i]), 0.051);
  await click("#tour");
});

test("a trace from a left-handed game, Z up and in centimetres, is shown Y up and in metres", async () => {
  const space = { right: "y", up: "z", forward: "x", unitsPerMeter: 100 };
  const traceOf = (rig, frame) => {
    const director = new Director(rig);
    const trace = new Trace(director);
    director.update({ dt: 0.1, viewport: { width: 16, height: 9 }, ...frame });
    return { "other.dgtrace": trace.save() };
  };
  await drop(
    traceOf(preset("third-person", { space }), {
      targets: [{ position: { x: -500, y: 400, z: 100 } }],
    }),
  );
  assert.deepEqual(await place(), [4, 1, 5]);
  near((await distances()).ours, 4, 0.01);
  assert.ok((await playerShare()) > 0.005);
  await drop(
    traceOf(preset("rts", { space }), { strategy: new Strategy({ distance: 2400 }, space) }),
  );
  near((await distances()).ours, 24, 0.01);
});
