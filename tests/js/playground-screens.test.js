// The playground as it loads, on narrow windows, and on a phone.
import assert from "node:assert/strict";
import { test } from "node:test";
import { init, preset, presets } from "dollygrip";
import {
  choose,
  distances,
  hold,
  near,
  page,
  place,
  play,
  press,
  screenshot,
  text,
  texts,
  type,
  visit,
} from "./playground-page.js";

await init();

/** Whatever is on show but lies outside the window, or outside a box that cuts it off. */
const cutOff = () =>
  page.$$eval(
    "output, figcaption span, header button, header select, #transport > *, #hint > *, #touch button",
    (all) =>
      all
        .filter((element) => {
          const own = element.getBoundingClientRect();
          const holder = (
            element.closest("figure, #stage") ?? document.body
          ).getBoundingClientRect();
          const overflows =
            own.left < holder.left ||
            own.right > Math.min(holder.right, innerWidth) + 0.5 ||
            own.bottom > holder.bottom + 0.5;
          return own.width > 0 && (overflows || element.scrollWidth > element.clientWidth + 1);
        })
        .map((element) => element.id || element.textContent),
  );

test("the page says that it is loading until it can be played, and so does a level", async () => {
  const seen = [];
  await visit({}, () =>
    page.route(/(course|cave)\.json/, async (route) => {
      seen.push(await page.locator("#loading:visible, #notices .busy span").allTextContents());
      await route.continue();
    }),
  );
  await choose("#level", "cave");
  assert.deepEqual(seen, [["Loading the playground…"], ["cave: loading…"]]);
  assert.deepEqual(await page.locator("#loading:visible, #notices p").count(), 0);
  await choose("#level", "course");
});

test("no readout or button is cut off, at any width", async () => {
  await choose("#rig", "aircraft");
  await type("chase.distance", "140");
  await hold("w", 1);
  await press("r");
  for (const width of [1440, 1279, 1100, 900, 760, 360]) {
    await page.setViewportSize({ width, height: 700 });
    await play();
    assert.deepEqual(await cutOff(), [], `${width} px`);
    await screenshot(`width-${width}`);
  }
});

let screen;

/** Puts fingers down and moves them, each along a pair of points, and lifts them after `seconds`. */
async function touch(strokes, seconds = 0.05) {
  const send = (type, points) =>
    screen.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: points.map(([x, y], id) => ({ x, y, id })),
    });
  await send(
    "touchStart",
    strokes.map(([from]) => from),
  );
  await play();
  await send(
    "touchMove",
    strokes.map(([from, to]) => to ?? from),
  );
  await play(seconds);
  const readouts = await page.evaluate(() => [
    document.querySelector("#top-view").toDataURL(),
    document.querySelector("main").textContent,
  ]);
  await send("touchEnd", []);
  return readouts;
}

async function centreOf(selector, [dx, dy] = [0, 0]) {
  const { x, y, width, height } = await page.locator(selector).boundingBox();
  return [x + width / 2 + dx, y + height / 2 + dy];
}

const pushStick = async () => [await centreOf("#stick"), await centreOf("#stick", [0, -60])];
const restart = () => page.$eval("#restart", (button) => button.click()).then(() => play());

test("a phone gets a stick and a jump button, which work together, and no keyboard hints", async () => {
  await visit({ viewport: { width: 390, height: 700 }, isMobile: true, hasTouch: true });
  screen = await page.context().newCDPSession(page);
  assert.deepEqual(await texts("#hint kbd"), ["Stick", "Drag", "Pinch"]);
  assert.deepEqual(await cutOff(), []);
  await screenshot("portrait");
  await touch([await pushStick(), [await centreOf("#up")]], 0.4);
  const [, y, z] = await place();
  assert.ok(y > 1 && z < -1, `${[y, z]}`);
  await play(1);
  const landed = await place();
  await play(0.5);
  assert.deepEqual(await place(), landed);
});

test("one swipe turns right round", async () => {
  await restart();
  await touch([
    [
      [60, 250],
      [320, 250],
    ],
  ]);
  await touch([await pushStick()], 0.5);
  const [x, , z] = await place();
  assert.ok(z > 1.5 && Math.abs(x) < 0.3, `${[x, z]}`);
});

const GESTURES = {
  Stick: async () => [await pushStick()],
  Drag: () => [
    [
      [200, 250],
      [240, 260],
    ],
  ],
  Pinch: () => [
    [
      [170, 250],
      [120, 250],
    ],
    [
      [220, 250],
      [270, 250],
    ],
  ],
  "Two-finger-drag": () => [
    [
      [150, 250],
      [200, 250],
    ],
    [
      [220, 250],
      [270, 250],
    ],
  ],
};

test("every gesture in each recipe's hints, and every button that is held, does something", async () => {
  const failures = [];
  const tried = new Set();
  for (const name of presets) {
    await choose("#rig", name);
    const attempt = async (strokes) => {
      await restart();
      return String(await touch(strokes, 0.15));
    };
    const hints = await page.$$eval("#hint > span", (all) =>
      all.map((hint) => [...hint.children].map(({ textContent }) => textContent)),
    );
    const buttons = await page.$$eval("#buttons :not([hidden], #fly)", (all) =>
      all.map(({ id }) => `#${id}`),
    );
    const layout = String([preset(name).recipe, hints, buttons]);
    if (tried.has(layout)) continue;
    tried.add(layout);
    const still = await attempt([[[200, 250]]]);
    for (const [gesture, does] of hints) {
      // The stick is held where a gesture only sets the speed.
      const before = does === "set the speed" && (await attempt(await GESTURES.Stick()));
      const strokes = [...(await GESTURES[gesture]()), ...(before ? await GESTURES.Stick() : [])];
      if ((await attempt(strokes)) === (before || still)) failures.push(`${name}: ${gesture}`);
    }
    for (const button of buttons) {
      if ((await attempt([[await centreOf(button)]])) === still)
        failures.push(`${name}: ${button}`);
    }
  }
  assert.deepEqual(failures, []);
});

test("in landscape the picture has nearly the whole height, also beside the panel", async () => {
  await choose("#rig", "third-person");
  await page.setViewportSize({ width: 844, height: 340 });
  const height = async () => (await page.locator("#picture").boundingBox()).height;
  assert.ok((await height()) > 290);
  await page.tap("#fly");
  await play();
  assert.deepEqual([await texts("#captions b"), await text("#up")], [["Flying"], "rise"]);
  await page.tap("#tune");
  await type("orbit.distance", "3");
  near((await distances()).asked, 3, 0.01);
  await page.tap("#more");
  assert.deepEqual(await cutOff(), []);
  assert.ok((await height()) > 290);
  await screenshot("landscape");
  await page.tap("#restart");
  assert.ok(await page.isHidden("#restart"));
});
