// Tuning in the playground: the panel, before and after, and keeping and sharing a rig.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterEach, before, test } from "node:test";
import { gzipSync } from "node:zlib";
import { fields, fieldsOf, init, presets, TraceReader } from "dollygrip";
import { dollygrip, folder, root } from "./command.js";
import {
  box,
  choose,
  click,
  distances,
  drop,
  hold,
  load,
  near,
  notices,
  page,
  place,
  play,
  playerShare,
  press,
  row,
  save,
  screenshot,
  text,
  texts,
  type,
  visit,
} from "./playground-page.js";

await init();
before(() => visit());
afterEach(async () => {
  await page.evaluate(() => {
    for (const id of ["leave", "reset-all", "restart"]) document.getElementById(id).click();
  });
  await page.fill("#search", "");
  await page.focus("#picture");
  await play();
});

const captions = () => texts("#captions span");
const shown = (name) => box(name).inputValue();
const offeredFields = () =>
  page.$$eval(".row:not([hidden])", (rows) => rows.map(({ dataset }) => dataset.field));

async function chooseRecipe(recipe) {
  await page.fill("#search", "recipe");
  await box("recipe").selectOption(recipe);
  await page.fill("#search", "");
}

test("W walks north at 4.5 m/s, with the player in the picture", async () => {
  const [, , start] = await place();
  await hold("w", 1);
  const [x, y, z] = await place();
  assert.deepEqual([Math.abs(x), Math.abs(y)], [0, 0]);
  near(start - z, 4.5, 0.3);
  assert.ok((await playerShare()) > 0.005);
  await screenshot("walk");
});

test("each rig offers the fields that it reads, with a few of them open at the top", async () => {
  const namesFor = (name) =>
    fieldsOf(name)
      .map((field) => field.name)
      .sort();
  for (const name of presets.toReversed()) {
    await choose("#rig", name);
    assert.deepEqual((await offeredFields()).sort(), namesFor(name));
    const first = await page.locator("details[open] .row:not([hidden])").count();
    assert.ok(first >= 4 && first <= 9, name);
    assert.equal(await page.locator("details[open] .row[hidden]").count(), 0, name);
  }
  await chooseRecipe("chase");
  assert.deepEqual((await offeredFields()).sort(), namesFor("chase"));
  await click("#undo");
  await row("orbit.distance").hover();
  assert.equal(await text("#help-text"), fields.find(({ name }) => name === "orbit.distance").help);
});

test("everyday words find a field, first of all that match", async () => {
  const wanted = {
    lag: "follow.half_life",
    Smooth: "follow.half_life",
    "follow.halfLife": "follow.half_life",
    FOV: "lens.fov_y",
    "spring arm": "orbit.distance",
    sensitivity: "aim.mouse_sensitivity",
  };
  for (const [query, name] of Object.entries(wanted)) {
    await page.fill("#search", query);
    assert.equal((await offeredFields())[0], name, query);
    assert.ok(await row(name).isVisible());
  }
  await page.fill("#search", "zzz");
  assert.ok(await page.isVisible("#no-fields"));
});

test("dragging a slider moves the camera at once, and is one step to undo", async () => {
  const { x, y, width } = await row("orbit.distance").locator("[type=range]").boundingBox();
  await page.mouse.move(x + 0.4 * width, y + 10);
  await page.mouse.down();
  await page.mouse.move(x + 0.5 * width, y + 10, { steps: 3 });
  await play(0.5);
  near((await distances()).asked, 10, 0.3);
  await page.mouse.up();
  await press("Control+z");
  assert.equal(await shown("orbit.distance"), "4");
});

test("Ctrl+Z takes back a dropdown or a checkbox and no earlier number, and redo restores it", async () => {
  await page.fill("#search", "follow");
  await box("follow.pivot_height").click();
  await page.keyboard.type("1.25\n");
  await box("follow.damping").focus();
  await box("follow.damping").selectOption("spring");
  await box("follow.lock_forward").click();
  const state = async () => [
    await shown("follow.pivot_height"),
    await shown("follow.damping"),
    await box("follow.lock_forward").isChecked(),
  ];
  for (const [key, ...expected] of [
    ["Control+z", "1.25", "spring", false],
    ["Control+z", "1.25", "exponential", false],
    ["Control+z", "1.5", "exponential", false],
    ["Control+Shift+Z", "1.25", "exponential", false],
    ["Control+y", "1.25", "spring", false],
  ]) {
    await press(key);
    assert.deepEqual(await state(), expected, key);
  }
  await click("#redo");
  assert.deepEqual(await state(), ["1.25", "spring", true]);
  await click("#undo");
  await type("orbit.distance", "3");
  assert.ok(await page.isDisabled("#redo"));
});

test("Ctrl+Z in the search box takes back its text, and nothing else", async () => {
  await box("orbit.distance").click();
  await page.keyboard.type("3\n");
  await page.click("#search");
  await page.keyboard.type("lag");
  for (let i = 0; i < 5; i++) await page.keyboard.press("Control+z");
  assert.deepEqual([await shown("search"), await shown("orbit.distance")], ["", "3"]);
});

test("W walks after any widget was used, and leaves the widget alone", async () => {
  await page.fill("#search", "follow");
  await box("follow.frame").selectOption("travel");
  const widgets = [
    box("follow.frame"),
    box("follow.lock_vertical"),
    row("follow.max_lag").locator("[type=range]"),
    box("rig"),
    box("undo"),
  ];
  for (const widget of widgets) {
    const [, , start] = await place();
    await widget.focus();
    await hold("w", 0.3);
    assert.ok((await place())[2] < start - 0.5, String(widget));
  }
  assert.equal(await shown("follow.frame"), "travel");
  await box("follow.lock_forward").click();
  await hold("Space", 0.2);
  assert.ok((await place())[1] > 0.5);
  assert.ok(await box("follow.lock_forward").isChecked());
});

test("a number counts only when it is finished, so a refused one leaves the old value", async () => {
  await box("lens.fov_y").click();
  for (const digit of "1000") await press(digit);
  assert.equal(await text("#lens"), "Field of view 60°");
  await press("Enter");
  assert.match(
    await text(".fault:not(:empty)"),
    /lens.fov_y is 1000deg; .*179deg. It is still 60°/,
  );
  await press("Escape");
  assert.deepEqual([await shown("lens.fov_y"), await text("#changed-count")], ["60", "(0)"]);
  await box("lens.fov_y").fill("75");
  await press("Tab");
  assert.equal(await text("#lens"), "Field of view 75°");
});

test("units and decimal commas are read rightly, or refused by name", async () => {
  const readings = [
    ["orbit.distance", "2,5", "2.5"],
    ["orbit.distance", "150cm", "1.5"],
    ["orbit.distance", " 12,5 CM ", "0.125"],
    ["orbit.distance", "0,375", "0.375"],
    ["orbit.shoulder", "−,5", "-0.5"],
    ["follow.half_life", "80ms", "0.08"],
    ["lens.fov_y", "1rad", "57.2958"],
    ["lens.fov_y", "72,5°", "72.5"],
    ["assist.run_speed", "36 km/h", "10"],
    ["aim.stick_yaw_speed", "90", "90"],
    ["follow.pivot_offset", "0, 1,5, 20cm", "0, 1.5, 0.2"],
    ["follow.pivot_offset", "0,0.5,1", "0, 0.5, 1"],
    ["orbit.distance_by_pitch", "-60, 1,3; 1rad, 0.5", "-60, 1.3; 57.2958, 0.5"],
    ["orbit.distance_by_pitch", "", ""],
  ];
  for (const [name, typed, value] of readings) {
    assert.deepEqual([await type(name, typed), await shown(name)], ["", value], typed);
  }
  const count = await text("#changed-count");
  const refusals = [
    ["lens.far_clip", "2,000", /could be 2000 or 2.000/],
    ["lens.far_clip", "1.000,5", /'1.000,5'/],
    ["lens.far_clip", "5ft", /'5ft'; it must be a length/],
    ["lens.far_clip", "3s", /'3s'; it must be a length/],
    ["lens.far_clip", "", /needs a value/],
    ["lens.far_clip", "1cm", /must be greater than/],
    ["follow.lock_point", "1,5, 2", /written as x, y, z/],
    ["orbit.fov_by_pitch", "10, 1; -10, 2", /must increase/],
  ];
  for (const [name, typed, cause] of refusals) assert.match(await type(name, typed), cause);
  assert.equal(await text("#changed-count"), count);
});

test("Only changed follows each edit, reset and undo", async () => {
  await type("orbit.distance", "3");
  await type("lens.fov_y", "50");
  await page.fill("#search", "");
  await page.check("#only-changed");
  assert.deepEqual(await offeredFields(), ["orbit.distance", "lens.fov_y"]);
  await click('[data-field="orbit.distance"] .reset');
  assert.deepEqual(await offeredFields(), ["lens.fov_y"]);
  await click("#undo");
  assert.deepEqual(await offeredFields(), ["orbit.distance", "lens.fov_y"]);
  await click("#reset-all");
  assert.deepEqual(await offeredFields(), []);
  await page.uncheck("#only-changed");
});

async function scrubTo(index) {
  await page.locator("#scrub").fill(String(index));
  await play();
}

test("before and after shows the walk with every change since, whatever was tapped meanwhile", async () => {
  await play(10);
  await hold("s", 1);
  await play(2);
  const end = await place();
  await type("orbit.distance", "2.5");
  await type("lens.fov_y", "70");
  await play(10);
  await hold("d", 0.15);
  await play(2);
  await press("Backspace");
  await press("r");
  assert.deepEqual(await captions(), [
    "before · lens.fov_y 60° · orbit.distance 4 m",
    "after · lens.fov_y 70° · orbit.distance 2.5 m",
  ]);
  await scrubTo(await page.getAttribute("#scrub", "max"));
  assert.deepEqual(await place(), end);
  await scrubTo(10);
  assert.notDeepEqual(await place(), end);
  assert.deepEqual(await distances(), { asked: 2.5, other: 4, ours: 2.5 });
  await screenshot("before-and-after");
  await type("orbit.distance", "3");
  await choose("#before", "Before the last change");
  assert.deepEqual(await distances(), { asked: 3, other: 2.5, ours: 3 });
  await type("aim.mouse_sensitivity", "0.2");
  assert.match(await text("#hint"), /only live play shows aim.mouse_sensitivity/);
});

test("a replay's frame numbers are those of the saved trace, which the command replays", async () => {
  await play(10);
  await hold("w", 1);
  await press("r");
  await scrubTo((await page.getAttribute("#scrub", "max")) - 5);
  const [time, number] = (await text("#clock")).match(/[\d.]+/g).map(Number);
  const reader = new TraceReader(await save("#save-trace", "page.dgtrace"));
  const frame = reader.read(reader.find(number));
  near(frame.time, time, 0.006);
  near(frame.input.targets[0].position.z, (await place())[2], 0.051);
  dollygrip("replay", "page.dgtrace");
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
    "orbit.distance": "2.5",
    "lens.fov_y": "72",
    "orbit.distance_by_pitch": "-60, 1.3; 60, 0.5",
    "follow.pivot_offset": "0.1, 0, 0",
    "follow.lock_point": "1, 2, 3",
    "collision.mask": "0x5",
    "visibility.points": "0, 0.2, 0, 1",
    "region.rooms": "0, 0, 32, 18",
    "region.polygon": "0, 0; 4, 0; 0, 3",
  };
  for (const [name, typed] of Object.entries(edits)) assert.equal(await type(name, typed), "");
  await chooseRecipe("rail");
  await type("rail.path", 'a "crane" \\ é');
  await chooseRecipe("orbit");
  await page.fill("#search", "");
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
  for (const part of ["fov_y: 72deg", "distance: 2.5", "[[-60deg, 1.3], [60deg, 0.5]]", "crane"]) {
    assert.ok(fromC.includes(part), part);
  }
  await click("#reset-all");
  await page.uncheck("#only-changed");
});

const RAIL = `version: 1
rigs:
  crane: {recipe: rail, rail.path: arc, rail.look: target}
paths:
  arc: {points: [[0, 3, 6], [4, 3, 6]]}`;

test("a reload keeps each rig's tuning, the chosen rig, and a file's rig with its path", async () => {
  await drop({ "rail.yaml": RAIL });
  await choose("#rig", "third-person");
  await type("orbit.distance", "3.25");
  await choose("#rig", "chase");
  await type("chase.height", "2");
  await load();
  assert.deepEqual([await captions(), await shown("chase.height")], [["chase"], "2"]);
  await choose("#rig", "crane (rail.yaml)");
  assert.doesNotMatch(await text("#state"), /stuck/);
  page.once("dialog", (dialog) => dialog.accept());
  await click("#forget");
  assert.deepEqual(await texts("#rig option"), presets);
  assert.equal((await distances()).asked, 3.25);
});

async function follow(link) {
  await page.evaluate(
    (link) =>
      new Promise((done) => {
        addEventListener("hashchange", () => done(), { once: true });
        location.href = link;
      }),
    link,
  );
  return (await notices()).at(-1);
}

test("a link gives its rig to someone else, and no link, whole or damaged, costs them their own", async () => {
  await type("orbit.distance", "6.125");
  await click("#share");
  const link = await page.textContent("#link-dialog[open] pre");
  await visit();
  await type("orbit.distance", "2");
  await page.goto("about:blank");
  await load(link);
  assert.deepEqual(
    [await shown("rig"), await shown("orbit.distance")],
    ["third-person (link)", "6.125"],
  );
  assert.ok(!page.url().includes("#"));
  await follow(`${link}).`);
  assert.equal((await texts("#rig option")).length, presets.length + 1);

  const stored = () => page.evaluate(() => ({ ...localStorage }));
  const kept = await stored();
  const [site] = link.split("#rig=");
  const flipped = link.slice(0, -30) + (link.at(-30) === "A" ? "B" : "A") + link.slice(-29);
  for (const damaged of [
    link.slice(0, -3),
    link.slice(0, -40),
    flipped,
    `${site}#rig=`,
    `${site}#rig=%%`,
  ]) {
    assert.match(await follow(damaged), /^The link: it is damaged or cut short/);
  }
  const newer = { preset: "follow", rig: "version: 1\nrigs: {a: {orbit.wobble: 1}}" };
  assert.match(
    await follow(`${site}#rig=${gzipSync(JSON.stringify(newer)).toString("base64url")}`),
    /^The link: .*wobble/,
  );
  assert.deepEqual(await stored(), kept);
  await choose("#rig", "third-person");
  assert.equal(await shown("orbit.distance"), "2");
});

test("what another tab has saved is taken up, and not overwritten by a change or a link", async () => {
  const saved = (distance) =>
    JSON.stringify({
      preset: "third-person",
      rig: `version: 1\nrigs: {third-person: {preset: third-person, orbit.distance: ${distance}}}`,
    });
  // A frame shares the page's storage, and the browser tells the page of its writes as of a tab's.
  await page.evaluate(async (text) => {
    const frame = document.body.appendChild(document.createElement("iframe"));
    await new Promise((done) => {
      addEventListener("storage", done, { once: true });
      frame.contentWindow.localStorage.setItem("dollygrip/rig/third-person", text);
    });
    frame.remove();
  }, saved(7));
  await play();
  assert.deepEqual([await shown("orbit.distance"), (await distances()).asked], ["7", 7]);
  await type("follow.half_life", "0.3");
  const stored = (label) => page.evaluate((key) => localStorage[key], `dollygrip/rig/${label}`);
  assert.match(await stored("third-person"), /distance: 7\b/);

  // The page's own write raises no event, like one whose event has yet to come.
  const label = "third-person (link 2)";
  await page.evaluate(
    ([key, text]) => localStorage.setItem(key, text),
    [`dollygrip/rig/${label}`, saved(8)],
  );
  await follow(`#rig=${gzipSync(saved(9)).toString("base64url")}`);
  assert.deepEqual([await stored(label), await shown("orbit.distance")], [saved(8), "9"]);
  await choose("#rig", "third-person");
});

test("damaged or full storage is reported, and the page plays on", async () => {
  await page.evaluate(() => localStorage.setItem("dollygrip/rig/mmo", "{"));
  await load();
  assert.match((await notices()).join(), /^mmo: its saved tuning cannot be read/);
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  });
  await type("orbit.distance", "5");
  assert.match((await notices()).join(), /a reload loses your tuning/);
  assert.equal((await distances()).asked, 5);
});
