// dollygrip/three's input and pixels, in a real browser. SCREENSHOTS names a folder for pictures.
import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { join } from "node:path";
import { after, afterEach, test } from "node:test";
import { chromium } from "playwright-core";

const imports = {
  dollygrip: "/bindings/js/dist/index.js",
  "dollygrip/three": "/bindings/js/dist/three/index.js",
  three: "/node_modules/three/build/three.module.js",
  yaml: "/node_modules/yaml/browser/index.js",
};
const HTML = `<!doctype html><link rel="icon" href="data:,"><body style="margin: 0">
<script type="importmap">${JSON.stringify({ imports })}</script>`;

const server = createServer(async ({ url }, response) => {
  response.setHeader("content-type", url === "/" ? "text/html" : "text/javascript");
  response.end(url === "/" ? HTML : await readFile(new URL(`../..${url}`, import.meta.url)));
}).listen(0, "127.0.0.1");
await once(server, "listening");

const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? execSync("command -v chromium").toString().trim(),
  args: ["--disable-gpu", "--disable-quic", "--enable-unsafe-swiftshader"],
});
after(() => browser.close().then(() => server.close()));

const page = await browser.newPage({ viewport: { width: 400, height: 250 }, hasTouch: true });
const troubles = [];
page.on("pageerror", (error) => troubles.push(error.message));
page.on("console", (message) => /GPU stall/.test(message.text()) || troubles.push(message.text()));
afterEach(() => assert.deepEqual(troubles.splice(0), []));
await page.goto(`http://127.0.0.1:${server.address().port}/`);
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
      return { ...input.state, cut, movement, aim: aim.toJSON(), aspect: camera.aspect };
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

async function openRoom(context, ...options) {
  const room = await page.evaluateHandle(
    async (options) => (await import("/tests/js/three-room.js")).build(...options),
    options,
  );
  context.after(() =>
    room.evaluate(({ driver, cutaway, renderer }) =>
      [driver, cutaway, renderer].map((each) => each.dispose()),
    ),
  );
  const shoot = (name) =>
    process.env.SCREENSHOTS &&
    page.screenshot({ path: join(process.env.SCREENSHOTS, `${name}.png`) });
  return { inRoom: (body) => room.evaluate(body), shoot };
}

/** The hues of the hero, an enemy, seen floor, floor in a pillar's lee, both pillars, and rock. */
function landmarks({ cutaway, draw, hueAt, driver, THREE }) {
  cutaway.colors.cap.setRGB(0.5, 0, 0.5);
  draw();
  const corner = new THREE.Vector3(-0.95, 0.95, 0.5).unproject(driver.camera);
  const points = [[0, 1, 0], [-1, 1, -3], [-1, 0, -1.5], [0.7, 1.2, -1.1], [-2, 1, -4.6], corner];
  return points.map((point) => hueAt(...point));
}
const LANDMARKS = ["b", "r", "g", "rg", "rg", "rb"];

test("the cutaway", async (context) => {
  const { inRoom, shoot } = await openRoom(context);

  await context.test("opens the wall, and caps the rock", async () => {
    assert.ok(await inRoom(({ driver }) => driver.camera.position.z > 2));
    await inRoom(({ draw }) => draw().length);
    await shoot("gated");
    assert.deepEqual(await inRoom(landmarks), LANDMARKS);
  });

  await context.test("shows a bare shell where the eye does not reach", async () => {
    const hues = await inRoom(({ draw, hueAt }) =>
      [true, false].map((gated) => draw(gated) && hueAt(2.2, 0, -3.6)),
    );
    await shoot("ungated");
    assert.deepEqual(hues, ["grey", "g"]);
  });

  await context.test("changes no pixel for a sealed room or a hidden enemy", async () => {
    const changed = await inRoom(({ draw, secret, enemy }) => {
      enemy.castShadow = false;
      enemy.position.set(2.2, 0.5, -3.6);
      return [true, false].map((gated) => {
        secret.visible = enemy.visible = true;
        const before = draw(gated);
        secret.visible = enemy.visible = false;
        return draw(gated).some((value, i) => value !== before[i]);
      });
    });
    assert.deepEqual(changed, [false, true]);
  });

  await context.test("shows a hidden enemy whole when a sense grants its body", async () => {
    const hues = await inRoom(({ draw, hueAt, enemy }) => {
      enemy.visible = true;
      enemy.position.set(2.2, 0.5, -3.6);
      const sensed = (grant) => ({ percepts: [{ id: 7, grant, source: "by-sense", parts: 1 }] });
      return ["position", "body"].map(
        (grant) => draw(true, sensed(grant)) && hueAt(2.2, 0.5, -3.6),
      );
    });
    assert.deepEqual(hues, ["grey", "r"]);
  });

  await context.test("hides the shell under the strict veil", async () => {
    const hue = await inRoom(({ cutaway, draw, hueAt }) => {
      cutaway.colors.veil.setRGB(0, 1, 1);
      cutaway.strict = true;
      draw();
      cutaway.strict = false;
      return hueAt(2.2, 0, -3.6);
    });
    assert.equal(hue, "gb");
  });

  await context.test("takes an unknown cell for rock, and spreads it out once known", async () => {
    const hues = await inRoom(({ draw, hueAt }) =>
      [
        [[], 0],
        [[1], 0.001],
        [[1], 0.5],
      ].map(([knownCells, dt]) => draw(true, { knownCells }, { dt }) && hueAt(-1, 0, -1.5)),
    );
    assert.deepEqual(hues, ["rb", "rb", "g"]);
  });

  await context.test("counts a lid without drawing it", async () => {
    const hues = await inRoom(({ cutaway, room, draw, hueAt }) => {
      cutaway.removeObject(room);
      room.visible = false;
      const open = draw(false) && hueAt(-1, 0, -1.5);
      room.visible = true;
      cutaway.addLids(room, { cell: 1 });
      const lidded = draw(false) && hueAt(-1, 0, -1.5);
      cutaway.addWalls(room, { cell: 1 });
      return [open, lidded];
    });
    assert.deepEqual(hues, ["rb", "gb"]);
  });

  await context.test("gives a wall back as it was", async () => {
    const indexed = await inRoom(({ cutaway, room }) => {
      const before = !!room.geometry.index;
      cutaway.removeObject(room);
      return [before, !!room.geometry.index, Object.hasOwn(room.material, "onBeforeCompile")];
    });
    assert.deepEqual(indexed, [false, true, false]);
  });
});

for (const option of ["logarithmicDepthBuffer", "reversedDepthBuffer"]) {
  test(`the cutaway works with ${option}`, async (context) => {
    const { inRoom, shoot } = await openRoom(context, { [option]: true });
    const hues = await inRoom(landmarks);
    await shoot(option);
    assert.deepEqual(hues, LANDMARKS);
  });
}

test("with multisampling, a dome that is all in sight has no speck of shell", async (context) => {
  const { inRoom } = await openRoom(context, { antialias: true });
  const specks = await inRoom(({ THREE, cutaway, draw, room, pillar, enemy, secret }) => {
    // Each facet of a dome round the eye faces it squarely, so the eye map has no doubt of any.
    const dome = new THREE.Mesh(new THREE.IcosahedronGeometry(2, 2).scale(-1, 1, 1));
    dome.position.y = 1.6;
    room.parent.add(dome);
    cutaway.addWalls(dome);
    for (const other of [room, pillar, enemy, secret])
      cutaway.removeObject(other.removeFromParent());
    const [dark, light] = [0, 1].map((grey) => {
      cutaway.colors.shell.setScalar(grey);
      return draw(true, { fov: 2 * Math.PI, range: 1e4 });
    });
    return dark.filter((value, i) => Math.abs(value - light[i]) > 8).length;
  });
  assert.equal(specks, 0);
});

test("the cutaway and the overlay work through an orthographic lens", async (context) => {
  const { inRoom, shoot } = await openRoom(
    context,
    { antialias: true },
    { projection: "orthographic", height: 5 },
  );
  const { hero, overlaid } = await inRoom(({ draw, hueAt, addOverlay }) => {
    const before = draw();
    const hero = hueAt(0, 1, 0);
    addOverlay();
    return { hero, overlaid: draw().some((value, i) => value !== before[i]) };
  });
  await shoot("orthographic");
  assert.deepEqual([hero, overlaid], ["b", true]);
});
