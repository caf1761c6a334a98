// The input, in a real browser and through a driver.
import assert from "node:assert/strict";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { openPage } from "./three-page.js";

const page = await openPage(["--disable-gpu"]);
const devices = await page.context().newCDPSession(page);

const near = (actual, expected) =>
  assert.ok(Math.abs(actual - expected) < 1e-4, `${actual} is not ${expected}`);

/** A driver on a canvas that fills the page. */
async function bind(context, options = {}) {
  const driver = await page.evaluateHandle(async (options) => {
    const [THREE, { init }, { CameraDriver }] = await Promise.all(
      ["three", "dollygrip", "dollygrip/three"].map((name) => import(name)),
    );
    await init();
    document.body.innerHTML = '<canvas width="400" height="250" style="display: block"></canvas>';
    const element = document.body.firstChild;
    const made = new CameraDriver(new THREE.PerspectiveCamera(), {
      target: new THREE.Group(),
      element,
      ...options,
    });
    made.update(0);
    return made;
  }, options);
  context.after(() => driver.evaluate((driver) => driver.dispose()));
  /** Runs a frame, and returns what it saw. */
  const step = (dt = 0.1) =>
    driver.evaluate(async (driver, dt) => {
      await new Promise(requestAnimationFrame);
      const { cut } = driver.update(dt);
      const { aim, input, movement, camera } = driver;
      const view = (driver.viewer ?? driver.strategy)?.toJSON().goal;
      return { ...input.state, cut, movement, view, aim: aim.toJSON(), aspect: camera.aspect };
    }, dt);
  return { driver, step };
}

const lockIs = (locked) =>
  page.waitForFunction((locked) => !!document.pointerLockElement === locked, locked);
const touch = (type, ...points) =>
  devices.send("Input.dispatchTouchEvent", {
    type,
    touchPoints: points.map(([x, y], id) => ({ x, y, id })),
  });

test("dollygrip/input imports no three.js", async () => {
  const { metafile } = await build({
    entryPoints: [fileURLToPath(import.meta.resolve("dollygrip/input"))],
    external: ["node:*"],
    format: "esm",
    bundle: true,
    metafile: true,
    write: false,
  });
  assert.doesNotMatch(Object.keys(metafile.inputs).join(), /three/);
});

test("only a drag looks around while the pointer is free, and the wheel zooms", async (context) => {
  const { step } = await bind(context, { pointerLock: "never" });
  await page.mouse.move(100, 100);
  await page.mouse.move(150, 100);
  assert.equal((await step()).aim.yaw, 0);
  await page.mouse.down();
  await page.mouse.move(190, 100);
  await page.mouse.up();
  await page.mouse.wheel(0, -100);
  const { aim, aspect } = await step();
  near(aim.yaw, -40 * aim.settings.mouseSensitivity);
  near(aim.zoom, -aim.settings.zoomStep);
  near(aspect, 400 / 250);
});

test("a click locks the pointer until a menu opens, and a hold until it ends", async (context) => {
  const { driver, step } = await bind(context);
  await page.mouse.click(200, 100);
  await lockIs(true);
  await step();
  await page.mouse.move(230, 100);
  assert.notEqual((await step()).mouse.x, 0);
  await driver.evaluate(({ input }) => Object.assign(input, { enabled: false }));
  await step();
  await lockIs(false);
  await driver.evaluate(({ input }) =>
    Object.assign(input, { enabled: true, pointerLock: "hold" }),
  );
  await step();
  await page.mouse.down({ button: "right" });
  await lockIs(true);
  await page.mouse.up({ button: "right" });
  await lockIs(false);
});

test("keys move the character, except while typing", async (context) => {
  const { step } = await bind(context);
  for (const key of ["w", "d"]) await page.keyboard.down(key);
  const { movement } = await step();
  near(movement.x, Math.SQRT1_2);
  near(movement.z, -Math.SQRT1_2);
  for (const key of ["w", "d"]) await page.keyboard.up(key);
  await page.evaluate(() =>
    document.body.appendChild(document.createElement("input")).focus({ preventScroll: true }),
  );
  await page.keyboard.down("w");
  assert.equal((await step()).move.y, 0);
  await page.keyboard.up("w");
});

test("under a menu the state is neutral, and keys and the wheel are the page's", async (context) => {
  const { driver, step } = await bind(context);
  await page.keyboard.down("Space");
  assert.equal((await step()).rise, 1);
  const taken = await driver.evaluate(({ input }) => {
    input.enabled = false;
    const init = { code: "Space", bubbles: true, cancelable: true };
    const events = [new KeyboardEvent("keydown", init), new WheelEvent("wheel", init)];
    return events.filter((event) => !document.body.firstChild.dispatchEvent(event)).length;
  });
  const { rise } = await step();
  await page.keyboard.up("Space");
  assert.deepEqual([taken, rise], [0, 0]);
});

test("a hidden tab drops its keys and its time, and a hidden canvas keeps its shape", async (context) => {
  const { step } = await bind(context);
  await page.keyboard.down("w");
  await page.evaluate(() => {
    document.dispatchEvent(new Event("visibilitychange"));
    document.body.firstChild.style.display = "none";
  });
  const { cut, move, aspect } = await step(600);
  await page.keyboard.up("w");
  assert.deepEqual([cut, move.y, aspect], ["resume", 0, 400 / 250]);
});

test("a finger looks, two pinch, and one at the left walks", async (context) => {
  const { step } = await bind(context);
  await touch("touchStart", [200, 100]);
  await touch("touchMove", [250, 100]);
  near((await step()).mouse.x, 50);
  await touch("touchStart", [250, 100], [300, 100]);
  await touch("touchMove", [225, 100], [325, 100]);
  const pinch = await step();
  near(pinch.zoom, 4);
  near(pinch.mouse.x, 0);
  await touch("touchEnd");
  await touch("touchStart", [50, 200]);
  await touch("touchMove", [50, 170]);
  near((await step()).move.y, 0.5);
  await touch("touchEnd");
  near((await step()).move.y, 0);
});

test("a gamepad's sticks walk and look, beyond their dead zones", async (context) => {
  const { step } = await bind(context);
  const hold = (...axes) =>
    page.evaluate((axes) => {
      navigator.getGamepads = () => [null, { mapping: "standard", axes, buttons: [] }];
    }, axes);
  await hold(0.05, 0.05, 0.05, 0);
  const idle = await step();
  assert.deepEqual([idle.move.x, idle.aim.yaw], [0, 0]);
  await hold(0, -1, 1, 0);
  const { move, aim } = await step();
  await hold(0, 0, 0, 0);
  near(move.y, 1);
  assert.ok(aim.yaw < 0);
});

test("a key or a button that is tapped within a frame counts for one frame", async (context) => {
  const { driver, step } = await bind(context, { pointerLock: "never" });
  const frame = async () => {
    const { rise, primary } = await step();
    return [rise, primary, await driver.evaluate(({ input }) => input.isDown("Space"))];
  };
  for (const tap of [() => page.mouse.click(200, 100), () => page.touchscreen.tap(200, 100)]) {
    await page.keyboard.press("Space");
    await tap();
    assert.deepEqual(await frame(), [1, true, true]);
    assert.deepEqual(await frame(), [0, false, false]);
  }
});

for (const rig of ["viewer", "rts"]) {
  test(`a drag within a frame moves ${rig} as far as a slow one`, async (context) => {
    const dragWith = (button) => [
      () => page.mouse.move(200, 100),
      () => page.mouse.down({ button }),
      () => page.mouse.move(260, 130),
      () => page.mouse.up({ button }),
      () => page.mouse.move(200, 100),
    ];
    const finger = [
      () => touch("touchStart", [200, 100]),
      () => touch("touchMove", [260, 130]),
      () => touch("touchEnd"),
    ];
    for (const actions of [dragWith("left"), dragWith("right"), finger]) {
      const ends = [];
      for (const isSlow of [true, false]) {
        const { step } = await bind(context, { rig, gamepad: false });
        const start = (await step()).view;
        for (const act of actions) {
          await act();
          if (isSlow) await step(0);
        }
        const { view } = await step(0);
        assert.notDeepEqual(view, start);
        ends.push([view.yaw, view.pitch, view.focus.x, view.focus.y, view.focus.z]);
      }
      for (const [i, value] of ends[0].entries()) near(ends[1][i], value);
    }
  });
}

test("a click does not end the flight that it starts", async (context) => {
  const { driver, step } = await bind(context, { rig: "rts" });
  await page.mouse.click(200, 100);
  await driver.evaluate(({ strategy }) => strategy.flyTo({ focus: { x: 9, y: 0, z: 0 } }, 1));
  assert.equal((await step()).view.focus.x, 9);
});

test("a trackpad's pinch zooms as a touch pinch does, and Control with a wheel is a notch", async (context) => {
  const { step } = await bind(context);
  await devices.send("Input.synthesizePinchGesture", {
    x: 200,
    y: 100,
    scaleFactor: 2,
    gestureSourceType: "mouse",
  });
  assert.ok(Math.abs((await step()).zoom - 4) < 0.05);
  await page.mouse.move(200, 100);
  await page.keyboard.down("Control");
  await page.mouse.wheel(0, -100);
  const { zoom } = await step();
  await page.keyboard.up("Control");
  near(zoom, 1);
});

test("a pinch with one finger still does not turn the map, and two that slide do", async (context) => {
  const { driver, step } = await bind(context, { rig: "rts" });
  const before = (await step()).view;
  await touch("touchStart", [150, 100], [200, 100]);
  await touch("touchMove", [150, 100], [250, 100]);
  const { view } = await step();
  assert.ok(view.yaw === before.yaw && view.distance < before.distance);
  await touch("touchEnd");
  await touch("touchStart", [150, 100], [200, 100]);
  await touch("touchMove", [190, 100], [240, 100]);
  const perPixel = await driver.evaluate(({ strategy }) => strategy.settings.mouseSensitivity);
  near((await step()).view.yaw, before.yaw - 40 * perPixel);
  await touch("touchEnd");
});

test("a viewer leaves Space and the arrows to the page, and a game takes them", async (context) => {
  for (const [rig, expected] of [
    ["viewer", ["KeyW"]],
    ["rts", ["Space", "ArrowDown", "KeyW"]],
  ]) {
    const { driver } = await bind(context, { rig });
    const taken = await driver.evaluate(({ input }) =>
      ["Space", "ArrowDown", "KeyW"].filter((code) => {
        const event = new KeyboardEvent("keydown", { code, bubbles: true, cancelable: true });
        return !document.body.dispatchEvent(event) || input.isDown(code);
      }),
    );
    assert.deepEqual(taken, expected);
  }
});

test("a touch scrolls the page again once every input on the canvas is off", async () => {
  const actions = await page.evaluate(async () => {
    const [{ init }, { Input }] = [await import("dollygrip"), await import("dollygrip/input")];
    await init();
    const canvas = document.createElement("canvas");
    canvas.style.touchAction = "pan-y";
    const [first, second] = [new Input(canvas), new Input(canvas)];
    return [
      () => first.dispose(),
      () => Object.assign(second, { enabled: false }),
      () => Object.assign(second, { enabled: true }),
      () => second.dispose(),
    ].map((act) => {
      act();
      return canvas.style.touchAction;
    });
  });
  assert.deepEqual(actions, ["none", "pan-y", "none", "pan-y"]);
});

test("a page's own sticks and buttons are input too", async (context) => {
  const { driver, step } = await bind(context);
  await driver.evaluate(({ input }) => {
    input.setMove(0, 0.5);
    input.setLook(1, 0);
    input.setKey("Space", true);
    input.setKey("Space", false);
  });
  const [first, second] = [await step(), await step()];
  assert.deepEqual([first.rise, second.rise, second.move.y], [1, 0, 0.5]);
  assert.ok(second.aim.yaw < first.aim.yaw && first.aim.yaw < 0);
  await driver.evaluate(({ input }) => Object.assign(input, { enabled: false }));
  const { move, stick } = await step();
  assert.deepEqual([move.y, stick.x], [0, 0]);
});

test("a page whose policy forbids gamepads plays without them", async (context) => {
  await page.goto(new URL("/no-gamepads", page.url()).href);
  await assert.rejects(
    page.evaluate(() => navigator.getGamepads()),
    /SecurityError/,
  );
  const { step } = await bind(context);
  await page.keyboard.press("w");
  assert.equal((await step()).move.y, 1);
});
