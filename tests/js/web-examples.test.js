// Plays examples/web, built with Vite over the packed archive. SCREENSHOTS names a folder for pictures.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { after, test } from "node:test";
import { chromium } from "playwright-core";
import { build, preview } from "vite";
import { folder, root } from "./command.js";

/** Each example, the page of the manual that shows it, and the variables that its test reads. */
const EXAMPLES = {
  viewer: ["three.md", "controls, camera, renderer"],
  babylon: ["javascript.md", "hero, camera, director, scene, Vector3"],
  phaser: ["javascript.md", "director, game"],
};
const SIZE = { width: 240, height: 150 };

const run = (cwd, ...words) =>
  execFileSync(words[0], words.slice(1), { cwd, stdio: "pipe", encoding: "utf8" }).trim();

cpSync(join(root, "examples/web"), folder, { recursive: true });
writeFileSync(join(folder, "package.json"), '{"type": "module"}');
const archive = run(
  root,
  "npm",
  "pack",
  "--silent",
  "--ignore-scripts",
  "--pack-destination",
  folder,
);
run(
  folder,
  "npm",
  "install",
  "--prefer-offline",
  "--no-audit",
  "--no-fund",
  archive.split("\n").at(-1),
);
for (const engine of ["three", "@babylonjs", "phaser"])
  symlinkSync(join(root, "node_modules", engine), join(folder, "node_modules", engine));

/** Lets a test read an example's variables. */
const exposing = {
  name: "expose",
  transform(code, path) {
    const [, names] = (dirname(path) === folder && EXAMPLES[basename(path, ".js")]) || [];
    return names && `${code}\nglobalThis.example = { ${names} };`;
  },
};
const input = Object.keys(EXAMPLES).map((name) => join(folder, `${name}.html`));
const settings = { root: folder, logLevel: "error" };
await build({
  ...settings,
  plugins: [exposing],
  build: { minify: false, reportCompressedSize: false, rolldownOptions: { input } },
});
const server = await preview({ ...settings, preview: { host: "127.0.0.1", port: 0 } });
const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? run(root, "which", "chromium"),
  args: ["--disable-quic", "--enable-unsafe-swiftshader"],
});
after(() => Promise.all([browser.close(), server.close()]));

async function open(context, name) {
  const page = await browser.newPage({ viewport: SIZE });
  page.setDefaultTimeout(90_000);
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.message));
  page.on("console", (line) => line.type() === "error" && errors.push(line.text()));
  context.after(async () => {
    const { SCREENSHOTS } = process.env;
    if (SCREENSHOTS) await page.screenshot({ path: join(SCREENSHOTS, `${name}.png`) });
    await page.close();
    assert.deepEqual(errors, []);
  });
  await page.goto(`${server.resolvedUrls.local[0]}${name}.html`);
  const example = await page.waitForFunction(() => globalThis.example);
  return {
    page,
    read: (body) => example.evaluate(body),
    until: (body) => page.waitForFunction(body, example),
  };
}

const near = (actual, expected, within) =>
  assert.ok(Math.abs(actual - expected) <= within, `${actual} is not ${expected}`);

test("the manual shows each example whole", () => {
  const read = (path) => readFileSync(join(root, path), "utf8");
  for (const [name, [page]] of Object.entries(EXAMPLES))
    assert.ok(read(`docs/${page}`).includes(read(`examples/web/${name}.js`)), name);
});

test("the viewer orbits and flies, and asks for no frame at rest", async (context) => {
  const { page, read, until } = await open(context, "viewer");
  const rest = () => until(({ controls }) => !controls.active);
  const yaw = () => read(({ camera }) => camera.rotation.clone().reorder("YXZ").y);
  await rest();
  near(await yaw(), Math.atan2(3, 5), 1e-6);
  const idleFrames = await read(async ({ renderer }) => {
    const request = globalThis.requestAnimationFrame;
    let asked = -renderer.info.render.frame;
    globalThis.requestAnimationFrame = (callback) => ++asked && request(callback);
    await new Promise((resolve) => setTimeout(resolve, 300));
    globalThis.requestAnimationFrame = request;
    return asked + renderer.info.render.frame;
  });
  assert.equal(idleFrames, 0);

  await page.mouse.move(100, 70);
  await page.keyboard.press("w");
  assert.equal(await read(({ controls }) => controls.active), false);
  await page.mouse.down();
  await page.mouse.move(160, 70);
  await page.mouse.up();
  await rest();
  const perPixel = await read(({ controls }) => controls.settings.mouseSensitivity);
  near(await yaw(), Math.atan2(3, 5) - 60 * perPixel, 1e-5);

  await page.mouse.dblclick(100, 70);
  await rest();
  near(await read(({ camera }) => camera.position.distanceTo({ x: 0, y: 0, z: 8 })), 0, 1e-6);
});

test("Babylon.js keeps before the wall, turns with the mouse, and follows a walk", async (context) => {
  const { page, read, until } = await open(context, "babylon");
  await until(({ scene }) => scene.getFrameId() > 1 && scene.isReady());
  const behind = await read(({ camera }) => camera.position.z);
  assert.ok(behind > -2.5 && behind < -2, `the wall's face is at -2.5, and the eye at ${behind}`);
  await page.mouse.move(100, 70);
  await page.mouse.down();
  await page.waitForFunction(() => document.pointerLockElement);
  await page.evaluate(() => {
    const init = { pointerType: "mouse", buttons: 1, movementX: 100 };
    document.pointerLockElement.dispatchEvent(new PointerEvent("pointermove", init));
  });
  await page.keyboard.down("w");
  await until(({ hero }) => hero.position.z > 2);
  await page.keyboard.up("w");
  await until(({ director }) => director.sample.atRest);
  const [x, across, down] = await read(({ hero, director, scene, Vector3 }) => {
    const { x, y, z } = director.sample.pivot;
    const seen = Vector3.TransformCoordinates(new Vector3(x, y, z), scene.getTransformMatrix());
    return [hero.position.x, seen.x, seen.y];
  });
  assert.ok(x > 0.1, "the walk went to the right");
  near(Math.hypot(across, down), 0, 0.01);
});

test("Phaser shows 180 pixels of the level, and keeps a running hero in them", async (context) => {
  const { page, read, until } = await open(context, "phaser");
  await until(({ game }) => game.scene.scenes[0]?.children.length);
  await page.keyboard.down("ArrowRight");
  await until(({ game }) => game.scene.scenes[0].children.last.x > 200);
  await page.keyboard.up("ArrowRight");
  const [height, isShown] = await read(({ game }) => {
    const { cameras, children } = game.scene.scenes[0];
    const { worldView } = cameras.main;
    return [worldView.height, worldView.contains(children.last.x, children.last.y - 14)];
  });
  near(height, 180, 1);
  assert.ok(isShown);
});
