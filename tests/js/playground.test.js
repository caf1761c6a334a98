// One visit to the playground. Each test carries on from the one before.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterEach, test } from "node:test";
import { Director, fields, fieldsOf, init, preset, presets, Trace } from "dollygrip";
import { BoxGeometry } from "three";
import { dollygrip, folder, root } from "./command.js";
import {
  choose,
  click,
  distances,
  drop,
  hold,
  near,
  page,
  place,
  play,
  playerShare,
  row,
  save,
  screenshot,
  troubles,
  type,
} from "./playground-page.js";

afterEach(() => assert.deepEqual(troubles.splice(0), []));

const captions = () => page.locator("#captions span").allTextContents();
const MARKUP = "<img src=x onerror=alert(1)>";

/** A GLB file of a closed room, 12 m square and 4 m high, whose floor is centred on (100, 5, -40). */
function roomFile(buffer = {}) {
  const corners = new BoxGeometry(12, 4, 12).toNonIndexed().getAttribute("position").array;
  const { byteLength } = corners;
  const json = JSON.stringify({
    asset: { version: "2.0" },
    scene: 0,
    scenes: [{ nodes: [0] }],
    nodes: [{ mesh: 0, translation: [100, 7, -40] }],
    meshes: [{ primitives: [{ attributes: { POSITION: 0 }, material: 0 }] }],
    materials: [{ doubleSided: true, pbrMetallicRoughness: { metallicFactor: 0 } }],
    accessors: [
      {
        bufferView: 0,
        componentType: 5126,
        count: 36,
        type: "VEC3",
        min: [-6, -2, -6],
        max: [6, 2, 6],
      },
    ],
    bufferViews: [{ buffer: 0, byteLength }],
    buffers: [{ byteLength, ...buffer }],
  }).padEnd(1024);
  const word = (value) => Buffer.from(Uint32Array.of(value).buffer);
  const parts = [
    "glTF",
    word(2),
    word(28 + json.length + byteLength),
    word(json.length),
    "JSON",
    json,
    word(byteLength),
    "BIN\0",
    corners.buffer,
  ];
  return Buffer.concat(parts.map((part) => Buffer.from(part)));
}

test("W walks north at 4.5 m/s, with the player in the picture", async () => {
  await play();
  const [, , before] = await place();
  await hold("w", 1);
  const [x, y, z] = await place();
  assert.deepEqual([Math.abs(x), Math.abs(y)], [0, 0]);
  near(before - z, 4.5, 0.2);
  assert.ok((await playerShare()) > 0.005);
  await screenshot("walk");
});

const offeredFields = () =>
  page.$$eval("[data-field]", (rows) =>
    rows
      .filter(({ style }) => style.display !== "none")
      .map(({ dataset }) => dataset.field)
      .sort(),
  );

async function chooseRecipe(recipe) {
  await page.fill("#search", "recipe");
  await row("recipe").locator("select").selectOption(recipe);
  await page.fill("#search", "");
}

test("every field that the live recipe reads has a row, which shows its help", async () => {
  await init();
  assert.equal(await page.locator("[data-field]").count(), fields.length);
  const namesFor = (name) =>
    fieldsOf(name)
      .map((field) => field.name)
      .sort();
  assert.deepEqual(await offeredFields(), namesFor("third-person"));
  await chooseRecipe("chase");
  assert.deepEqual(await offeredFields(), namesFor("chase"));
  await click("#undo");
  assert.deepEqual(await offeredFields(), namesFor("third-person"));
  await row("orbit.distance").hover();
  assert.equal(
    await page.textContent("#help-text"),
    fields.find(({ name }) => name === "orbit.distance").help,
  );
});

test("dragging a slider moves the camera", async () => {
  const { x, y, width } = await row("orbit.distance").locator(".lil-slider").boundingBox();
  await page.mouse.move(x + 0.2 * width, y + 5);
  await page.mouse.down();
  await page.mouse.move(x + 0.3 * width, y + 5, { steps: 3 });
  await page.mouse.up();
  await play(0.5);
  const value = Number(await row("orbit.distance").locator("input").inputValue());
  near(value, 0.3 * 20, 0.3);
  near((await distances()).asked, value, 0.1);
});

test("the last seconds are replayed before and after a change, and again as it goes on", async () => {
  await click("#replay");
  await type("orbit.distance", "2.5");
  await page.locator("#scrub").fill("10");
  await play();
  assert.deepEqual(await captions(), [
    "before · orbit.distance 4 m",
    "after · orbit.distance 2.5 m",
  ]);
  const { other, ours } = await distances();
  near(other, 4, 0.01);
  near(ours, 2.5, 0.01);
  await screenshot("before-and-after");
  await click("#leave");
});

test("a bad value is refused with its cause, and reset and undo go back", async () => {
  await type("orbit.distance_by_pitch", "10, 1; -10, 2");
  assert.match(await page.textContent("#help-range.bad"), /distance_?by_?pitch/i);
  assert.equal(await page.textContent("#changed-count"), "(1)");
  await page.fill("#search", "");
  await click('[data-field="orbit.distance"] .reset');
  assert.equal(await row("orbit.distance").locator("input").inputValue(), "4");
  await click("#undo");
  assert.equal(await row("orbit.distance").locator("input").inputValue(), "2.5");
});

const SAME_RIG = `
#include <dollygrip/rigfile.h>
#include <stdio.h>
int main(void) {
    dg_rigfile *file;
    dg_rig_def rig = tuned_rig();
    return dg_rigfile_create(&file, NULL, NULL) || dg_rigfile_add_rig(file, &rig, NULL) ||
           dg_rigfile_save(file, "from-c.yaml", NULL) || dg_rigfile_load(&file, "rig.yaml", NULL, NULL) ||
           dg_rigfile_save(file, "from-yaml.yaml", NULL);
}`;

test("the exported YAML and C give the C library the same tuned rig", async () => {
  const edits = {
    "lens.fov_y": "72",
    "orbit.distance_by_pitch": "-60, 1.3; 60, 0.5",
    "follow.pivot_offset": "0.1, 0, 0",
    "follow.lock_point": "1, 2, 3",
    "collision.mask": "0x5",
    "visibility.points": "0, 0.2, 0, 1",
    "region.rooms": "0, 0, 32, 18",
    "region.polygon": "0, 0; 4, 0; 0, 3",
  };
  for (const [name, text] of Object.entries(edits)) await type(name, text);
  await chooseRecipe("rail");
  await type("rail.path", 'a "crane" \\ é');
  await chooseRecipe("orbit");
  await page.check("#only-changed");
  assert.ok((await offeredFields()).includes("rail.path"));
  await click("#export");
  await save("#download", "rig.yaml");
  await click("#as-c");
  await screenshot("export");
  writeFileSync(join(folder, "main.c"), (await save("#download", "rig.c")) + SAME_RIG);
  await page.keyboard.press("Escape");

  const libraries = [
    `-L${root}/build/lib`,
    "-l:libdollygrip-rigfile.a",
    "-l:libdollygrip.a",
    "-lyaml",
    "-lm",
  ];
  execFileSync("cc", ["-Wall", "-Werror", `-I${root}/include`, "main.c", ...libraries], {
    cwd: folder,
  });
  execFileSync("./a.out", { cwd: folder });
  const [fromC, fromYaml] = ["c", "yaml"].map((kind) =>
    readFileSync(join(folder, `from-${kind}.yaml`), "utf8"),
  );
  assert.equal(fromC, fromYaml);
  for (const text of ["fov_y: 72deg", "distance: 2.5", "[[-60deg, 1.3], [60deg, 0.5]]", "crane"]) {
    assert.ok(fromC.includes(text), text);
  }
  await click("#reset-all");
  await page.uncheck("#only-changed");
});

test("every preset plays", async () => {
  for (const name of presets.toReversed()) {
    await choose("#rig", name);
    await hold("d", 0.1);
    assert.match(await page.textContent("#state"), /^Camera/, name);
    await screenshot(`preset-${name}`);
    await page.keyboard.press("Backspace");
  }
});

test("adventure, dialogue and photo have their own hints, and play as those say", async () => {
  const hint = () => page.textContent("#hint");
  await choose("#rig", "adventure");
  assert.match(await hint(), /by itself/);
  await choose("#rig", "dialogue");
  assert.match(await hint(), /dialogue\.shot/);
  await play(2);
  assert.ok((await playerShare()) > 0.005);
  await screenshot("dialogue");

  await choose("#rig", "photo");
  assert.match(await hint(), /Q and E roll · the wheel zooms/);
  const wide = await playerShare();
  await page.hover("#picture");
  await page.mouse.wheel(0, 300);
  await play(1);
  // Three notches are half a second of zoom, and the area goes by the square of that.
  const shrunk = 4 ** (-0.5 * preset("photo").flight.zoomSpeed);
  assert.ok((await playerShare()) < (wide * (1 + shrunk)) / 2);
  await screenshot("photo");
  await choose("#rig", "third-person");
});

test("a dropped level is stood in, stops the player and the camera, and its name stays text", async () => {
  assert.equal(await drop(`${MARKUP}.glb`, roomFile()), `${MARKUP}.glb: 12 triangles`);
  assert.equal(await page.locator("img").count(), 0);
  await click("#versus");
  await hold("s", 2.2);
  const [x, y, z] = await place();
  assert.equal(y, 5);
  near(Math.max(Math.abs(x - 100), Math.abs(z + 40)), 6 - 0.35, 0.06);
  const { asked, other, ours } = await distances();
  assert.ok(asked === 4 && other < 0.35 && ours < 4, `${[asked, other, ours]}`);
  assert.deepEqual(await captions(), ["third-person", "a plain spring arm"]);
  await screenshot("level");
  await click("#versus");
});

test("a bad file is named, with its cause, and changes nothing", async () => {
  assert.match(await drop("cut.glb", roomFile().subarray(0, 1100)), /^cut.glb: ./);
  assert.match(
    await drop("part.glb", roomFile({ uri: "room.bin" })),
    /needs another file, room.bin/,
  );
  assert.match(
    await drop("rig.yaml", "version: 1\nrigs:\n  a: {orbit.distanse: 1}"),
    /^rig.yaml:3:\d+: .*distanse/,
  );
  assert.match(await drop("old.dgtrace", "not a trace"), /^old.dgtrace: .*trace/);
  assert.match(await drop("empty.glb", ""), /it is empty/);
  assert.match(await drop("level.fbx", "?"), /opens .glb/);
  assert.equal((await place())[1], 5);
});

test("a rig file's rigs join the menu", async () => {
  await drop(
    "mine.yaml",
    `version: 1\nrigs:\n  "${MARKUP}": {preset: shoulder, orbit.distance: 1.75}`,
  );
  assert.deepEqual(await captions(), [MARKUP]);
  assert.equal(await page.textContent("#changed-count"), "(1)");
  assert.equal(await page.locator("img").count(), 0);
  await choose("#rig", "third-person");
});

test("a trace from the command is scrubbed, and one from the page replays in the command", async () => {
  await choose("#level", "course");
  await hold("w", 0.3);
  await save("#save-trace", "page.dgtrace");
  dollygrip("replay", "page.dgtrace");

  dollygrip("course", "--level", "course.obj", "--route", "lap.csv");
  dollygrip(
    "run",
    "--level",
    "course.obj",
    "--route",
    "lap.csv",
    "--out",
    "poses.csv",
    "--trace",
    "lap.dgtrace",
  );
  await drop("lap.dgtrace", readFileSync(join(folder, "lap.dgtrace")));
  await page.locator("#scrub").fill("300");
  await play();
  assert.equal(await page.textContent("#clock"), "5.00 s · frame 300");
  const feet = readFileSync(join(folder, "lap.csv"), "utf8")
    .split("\n")[301]
    .split(",")
    .slice(1, 4);
  for (const [i, shown] of (await place()).entries()) near(shown, Number(feet[i]), 0.051);
  await screenshot("trace");
  await click("#leave");
});

test("a trace from a left-handed game, Z up and in centimetres, is shown Y up and in metres", async () => {
  await init();
  const space = { right: "y", up: "z", forward: "x", unitsPerMeter: 100 };
  const director = new Director(preset("third-person", { space }));
  const trace = new Trace(director);
  const targets = [{ position: { x: -500, y: 400, z: 100 } }];
  director.update({ dt: 0.1, viewport: { width: 16, height: 9 }, targets });
  await drop("other.dgtrace", trace.save());
  assert.deepEqual(await place(), [4, 1, 5]);
  near((await distances()).ours, 4, 0.01);
  // A still picture is drawn only when something changes.
  await page.locator("#top-view").dispatchEvent("wheel", { deltaY: 1 });
  assert.ok((await playerShare()) > 0.005);
  await click("#leave");
});

test("the tour walks the level's route", async () => {
  await click("#tour");
  await play(0.4);
  const [, x, , z] = readFileSync(join(folder, "lap.csv"), "utf8").split("\n")[31].split(",");
  const feet = await place();
  near(Math.hypot(feet[0] - x, feet[2] - z), 0, 0.08);
});

test("backed into the cave's wall, the cutaway keeps its distance and shows the player", async () => {
  await choose("#rig", "cutaway");
  await page.selectOption("#level", "cave");
  while (!(await page.textContent("#hint")).includes("red wall")) await play();
  await hold("s", 0.7);
  assert.match(await page.textContent("#state"), /aperture 100% open/);
  const { asked, ours } = await distances();
  near(ours, asked, 0.05);
  assert.ok((await playerShare()) > 0.005);
  await screenshot("cutaway");
  await click("#versus");
  assert.ok((await distances()).other < 1);
  await screenshot("cutaway-versus");
});

test("the cutaway shows the player through the wall of a dropped level", async () => {
  await click("#versus");
  await drop("room.glb", roomFile());
  await choose("#rig", "cutaway");
  await hold("s", 2.2);
  const { asked, ours } = await distances();
  near(ours, asked, 0.05);
  assert.ok((await playerShare()) > 0.005);
  await screenshot("cutaway-dropped");
});
