// Playing in the playground: its hints, Restart, the tour, the plots and the status line.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { before, test } from "node:test";
import { init, preset, presets } from "dollygrip";
import { root } from "./command.js";
import {
  choose,
  click,
  distances,
  hold,
  near,
  notices,
  page,
  place,
  play,
  playerShare,
  press,
  screenshot,
  text,
  texts,
  type,
  visit,
} from "./playground-page.js";

await init();
before(() => visit());

const KEYS = { W: "w", A: "a", S: "s", D: "d", C: "c", Q: "q", E: "e", F: "f" };
const CENTRE = [300, 200];

/** Uses a control that a hint names, for a fifth of a second. */
async function use(control) {
  if (control === "Wheel") {
    const heard = await page.evaluateHandle(() => [
      new Promise((done) => addEventListener("wheel", () => done(), { once: true })),
    ]);
    await page.mouse.wheel(0, -200);
    await heard.evaluate(([event]) => event);
    await play(0.2);
  } else if (/mouse|drag/i.test(control)) {
    const button = control === "Right-drag" ? "right" : "left";
    await page.mouse.down({ button });
    await play(0.15);
    await page.mouse.move(CENTRE[0] + 80, CENTRE[1] + 20);
    await play(0.05);
    await page.mouse.up({ button });
    await page.mouse.move(...CENTRE);
  } else {
    await (control ? hold(KEYS[control] ?? control, 0.2) : play(0.2));
  }
}

const readouts = () =>
  page.evaluate(() => {
    const read = (selector) => document.querySelector(selector).textContent;
    return {
      place: read("#place"),
      nearness: read("#distance figcaption") + read("#lens"),
      speed: read("#eye-speed figcaption"),
      turning: read("#turning figcaption"),
      modes: read("#captions"),
    };
  });

/** What must be otherwise, for each thing that a hint promises, and the key that it goes with. */
const PROMISES = {
  walk: ["place"],
  drive: ["place"],
  jump: ["place"],
  steer: ["place", "w"],
  "take off": ["modes"],
  look: ["turning"],
  orbit: ["turning"],
  turn: ["turning"],
  roll: ["turning"],
  zoom: ["nearness"],
  fly: ["speed"],
  pan: ["speed"],
  rise: ["speed"],
  sink: ["speed"],
  "set the speed": ["speed", "w"],
  "speed up": ["speed", "w"],
};

/** From the start, uses a control while a key is held. */
async function attempt(control, heldKey) {
  await press("Backspace");
  if (heldKey) await page.keyboard.down(heldKey).then(() => play(0.25));
  await use(control);
  if (heldKey) await page.keyboard.up(heldKey);
  return readouts();
}

const hints = () =>
  page.$$eval("#hint > span", (all) =>
    all.map((hint) => [
      hint.lastChild.textContent,
      [...hint.querySelectorAll("kbd")].map((key) => key.textContent),
    ]),
  );

test("every control in every rig's hint does what it says, and Restart takes it all back", async () => {
  await page.mouse.move(...CENTRE);
  // A lock is granted when the browser pleases, so the mouse looks by dragging.
  await page.evaluate(() => {
    document.querySelector("#picture").requestPointerLock = () => {};
  });
  const failures = [];
  for (const name of presets) {
    await choose("#rig", name);
    const untouched = { undefined: await attempt(), w: await attempt(undefined, "w") };
    const promised = await hints();
    assert.ok(promised.length >= 3, name);
    for (const [does, controls] of promised) {
      const [readout, heldKey] = PROMISES[does];
      for (const control of controls) {
        const after = await attempt(control, heldKey);
        if (after[readout] === untouched[heldKey][readout])
          failures.push(`${name}: ${control} does not ${does}`);
      }
    }
    assert.deepEqual(await attempt(), untouched.undefined, name);
  }
  assert.deepEqual(failures, []);
});

test("Restart brings back the very picture of a rig that was moved, turned and zoomed", async () => {
  const topView = () => page.$eval("#top-view", (canvas) => canvas.toDataURL());
  for (const name of ["fly", "flight", "photo", "rts", "viewer", "third-person", "first-person"]) {
    await choose("#rig", name);
    await press("Backspace");
    const start = await topView();
    for (const control of ["W", "E", "Drag", "Right-drag", "Wheel"]) await use(control);
    assert.ok((await topView()) !== start, name);
    await press("Backspace");
    assert.ok((await topView()) === start, name);
  }
});

test("a hint follows the tuning, and names no control that the rig lacks", async () => {
  const promises = async () => (await hints()).map(([does]) => does);
  await choose("#rig", "shoulder");
  assert.ok(!(await promises()).includes("zoom"));
  await type("aim.zoom_max", "2");
  assert.ok((await promises()).includes("zoom"));
  await click("#undo");
  await choose("#rig", "fly");
  assert.ok(!(await promises()).includes("roll"));
});

test("the Distance plot measures a map and a viewer from what they look at", async () => {
  for (const [name, control] of [
    ["rts", "strategy"],
    ["viewer", "viewer"],
  ]) {
    await choose("#rig", name);
    await type(`${control}.distance`, "24");
    const { asked, ours } = await distances();
    assert.deepEqual([asked, ours], [24, 24], name);
  }
  await click("#undo");
  near((await distances()).ours, preset("viewer").viewer.distance, 0.01);
});

test("the picture says when it is flying, on tour or paused", async () => {
  const modes = () => texts("#captions b");
  await choose("#rig", "third-person");
  await press("f");
  assert.deepEqual(await modes(), ["Flying"]);
  await hold("Space", 0.5);
  await play(1);
  const [, height] = await place();
  await hold("c", 0.2);
  assert.ok(height > 1 && (await place())[1] < height);
  await press("f");
  assert.deepEqual(await modes(), []);
  await press("t");
  await press("p");
  assert.deepEqual(await modes(), ["Paused", "On tour"]);
  await press("t");
  assert.deepEqual(await modes(), []);
});

const FOLLOWERS = presets.filter(
  (name) => !["first-person", "flight", "strategy", "viewer"].includes(preset(name).recipe),
);

test("the player stays in the picture on the tour, under each rig that follows them", async () => {
  await choose("#rig", "third-person");
  await press("v");
  await press("t");
  await page.addStyleTag({ content: "#stage { flex: none; width: 800px; height: 260px }" });
  for (const name of FOLLOWERS) {
    await choose("#rig", name);
    await press("Backspace");
    const rig = preset(name);
    // A dialogue is about whoever the player talks to.
    const looks = await page.evaluate(
      (isCompanion) =>
        Array.from({ length: 51 }, () => ({
          shares: globalThis.playerShares(0.5, isCompanion),
          arm: Number(document.querySelector("#distance output:nth-of-type(2)").textContent),
          state: document.querySelector("#state").textContent,
          place: document.querySelector("#place").textContent,
        })),
      rig.recipe === "dialogue",
    );
    assert.equal(looks[0].shares.length, rig.collision.enabled ? 2 : 1, name);
    // Either camera may fade the player out, but only from close up and only now and then.
    const unseen = (side) => looks.filter(({ shares }) => shares[side] === 0);
    for (const { state, place } of unseen(0))
      assert.match(state, /the player fades/, `${name} at ${place}: ${state}`);
    for (const { arm, place } of unseen(1))
      assert.ok(arm < rig.fade.subjectStart, `${name}'s spring arm at ${place}`);
    assert.ok(unseen(0).length <= 1 && unseen(1).length <= 3, name);
  }
  await press("t");
});

test("a rig with no boom gets no spring arm, and says why", async () => {
  for (const name of ["first-person", "platformer", "fly", "rts", "viewer"]) {
    await choose("#rig", name);
    await press("v");
    assert.deepEqual(await texts("#captions span"), [name]);
    assert.match((await notices()).join(), /Spring arm: .* this rig has none/);
  }
  await choose("#rig", "third-person");
  await press("v");
});

test("the status line says in plain words what a wall did to the camera", async () => {
  await press("Backspace");
  assert.equal(await text("#state"), "The camera is where the rig wants it.");
  await press("t");
  await play(10.5);
  await press("t");
  await hold("a", 0.2);
  await type("orbit.distance", "40");
  await play(1);
  assert.match(await text("#state"), /^The camera is pulled in by a wall/);
  await click("#undo");
});

test("photo zooms its lens, and dialogue changes its shot from the first row of the panel", async () => {
  await choose("#rig", "photo");
  await press("Backspace");
  await page.mouse.move(...CENTRE);
  const wide = await playerShare();
  await use("Wheel");
  await play(0.5);
  assert.ok((await playerShare()) > 1.2 * wide);
  await screenshot("photo");
  await choose("#rig", "dialogue");
  await play(2);
  await page.fill("#search", "");
  await choose(".row >> nth=0 >> select", "close-up");
  await play(1);
  assert.equal(await playerShare(), 0);
  await press("Control+z");
  await play(1);
  assert.ok((await playerShare()) > 0.005);
  await screenshot("dialogue");
});

test("backed into the cave's wall, the cutaway keeps its distance and shows the player", async () => {
  await choose("#rig", "third-person");
  await choose("#level", "cave");
  assert.deepEqual(await texts("#captions span"), ["cutaway"]);
  await hold("s", 0.7);
  assert.match(await text("#state"), /looking through a wall \(100% open\)/);
  const { asked, ours } = await distances();
  near(ours, asked, 0.05);
  assert.ok((await playerShare()) > 0.005);
  await screenshot("cutaway");
  await press("v");
  assert.ok((await distances()).other < 1);
  await press("v");
});

test("X breaks the cave's red wall from close by, as its hint says", async () => {
  await press("x");
  assert.match((await notices()).join(), /out of reach/);
  const { route } = JSON.parse(readFileSync(join(root, "build/playground/levels/cave.json")));
  await press("t");
  await play(route.find(({ opened }) => opened).time - 0.3);
  await press("t");
  assert.match(await text("#hint"), /red wall/);
  await press("x");
  assert.doesNotMatch(await text("#hint"), /red wall/);
});
