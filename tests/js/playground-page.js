// Serves the built playground, and drives it in a real browser.
import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { after, afterEach } from "node:test";
import { chromium } from "playwright-core";
import { preview } from "vite";
import { folder, root } from "./command.js";

const server = await preview({
  root: join(root, "bindings/js/playground"),
  preview: { host: "127.0.0.1", port: 0 },
});
const address = server.resolvedUrls.local[0];
const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? execSync("command -v chromium").toString().trim(),
  args: ["--disable-gpu", "--disable-quic", "--enable-unsafe-swiftshader"],
});
after(() => Promise.all([browser.close(), server.close()]));

// Every pixel is drawn in software, so there are few unless someone wants to look at it.
const SCREENSHOTS = process.env.SCREENSHOTS;

/** Errors in the console, exceptions, and requests to anywhere else. */
export const troubles = [];
afterEach(() => assert.deepEqual(troubles.splice(0), []));

/** The tests give the page its frames, and WebGL draws only those that are looked at. */
function takeOverFrames(isForPeople) {
  const waiting = [];
  let now = 0;
  let draws = false;
  let isShadowMap = false;
  const gl = globalThis.WebGL2RenderingContext.prototype;
  const { viewport } = gl;
  gl.viewport = function (x, y, width, height) {
    isShadowMap = width === 1024 && height === 1024;
    viewport.call(this, x, y, width, height);
  };
  for (const name of Object.keys(gl).filter((key) =>
    /^(draw(Arrays|Elements)|clear$|blit)/.test(key),
  )) {
    const call = gl[name];
    gl[name] = function (...values) {
      if (draws && (isForPeople || !isShadowMap)) call.apply(this, values);
    };
  }
  const { getContext } = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.getContext = function (kind, options) {
    return getContext.call(this, kind, { ...options, antialias: isForPeople });
  };
  globalThis.requestAnimationFrame = (callback) => waiting.push(callback);
  globalThis.runFrame = (seconds, isDrawn = false) => {
    now += 1000 * seconds;
    draws = isDrawn;
    for (const callback of waiting.splice(0)) callback(now);
  };
  /** Plays a frame, and gives the share of each pane that is the player's blue, or else red. */
  globalThis.playerShares = (seconds, isCompanion = false) => {
    // A still picture is drawn only when something changes.
    document.querySelector("#before").dispatchEvent(new Event("change"));
    globalThis.runFrame(seconds, true);
    const picture = document.querySelector("#picture");
    const panes = document.querySelectorAll("#captions div");
    const [width, height] = [Math.floor(picture.width / panes.length), picture.height];
    const pen = new OffscreenCanvas(picture.width, height).getContext("2d", {
      willReadFrequently: true,
    });
    pen.drawImage(picture, 0, 0);
    return Array.from(panes, (_, pane) => {
      const { data } = pen.getImageData(pane * width, 0, width, height);
      let count = 0;
      for (let i = 0; i < data.length; i += 4)
        count += (isCompanion ? -1 : 1) * (data[i + 2] - data[i]) > 70;
      return (4 * count) / data.length;
    });
  };
}

export let page;

/** Opens the page in a browser of its own, with nothing stored. `before` may set up routes. */
export async function visit(options = {}, before = undefined) {
  await page?.context().close();
  const viewport = { width: 1100, height: 640 };
  const deviceScaleFactor = SCREENSHOTS ? 1 : 0.3;
  page = await browser.newPage({ viewport, deviceScaleFactor, ...options });
  page.setDefaultTimeout(60000);
  page.on("pageerror", (error) => troubles.push(error.stack));
  page.on("console", (message) => message.type() === "error" && troubles.push(message.text()));
  page.on("request", (request) => {
    if (!request.url().replace("blob:", "").startsWith(address)) troubles.push(request.url());
  });
  await page.addInitScript(takeOverFrames, !!SCREENSHOTS);
  await before?.();
  await load(address);
}

export async function load(url) {
  await (url ? page.goto(url) : page.reload());
  await page.waitForSelector("#loading[hidden], #loading.bad", { state: "attached" });
  assert.deepEqual(troubles, []);
  // The page is still laid out and takes input, but costs nothing to paint.
  if (!SCREENSHOTS) await page.addStyleTag({ content: "body { opacity: 0 }" });
  await play();
}

export const play = (seconds = 0.05) =>
  page.evaluate((seconds) => {
    for (let left = seconds; left > 1e-6; left -= 0.5) globalThis.runFrame(Math.min(left, 0.5));
  }, seconds);

export async function hold(key, seconds) {
  await page.keyboard.down(key);
  await play(seconds);
  await page.keyboard.up(key);
}

export async function press(key) {
  await page.keyboard.press(key);
  await play();
}

export async function click(selector) {
  await page.click(selector);
  await play();
}

export const text = (selector) => page.$eval(selector, ({ textContent }) => textContent);
export const texts = (selector) =>
  page.$$eval(selector, (all) => all.map(({ textContent }) => textContent));

/** Waits until nothing is loading, and returns the notices. */
export async function notices() {
  await page.waitForSelector("#notices .busy", { state: "detached", strict: false });
  await play();
  return texts("#notices span");
}

export async function choose(menu, label) {
  await page.focus(menu);
  await page.selectOption(menu, { label });
  await notices();
}

export const row = (name) => page.locator(`[data-field="${name}"]`);
export const box = (name) => page.locator(`[id="${name}"]`);

/** Types into a field's box, and returns the refusal if there is one. */
export async function type(name, typed) {
  await page.fill("#search", name);
  await box(name).fill(typed);
  await press("Enter");
  return text(`[data-field="${name}"] .fault`);
}

/** The player's feet, as the top view gives them. */
export const place = async () => (await text("#place")).split(",").map(Number);

export async function distances() {
  const readouts = await texts("#distance output");
  const [asked, other, ours] = readouts.map((each) => Number.parseFloat(each.replace("asked", "")));
  return { asked, other, ours };
}

export function near(actual, expected, tolerance) {
  assert.ok(Math.abs(actual - expected) <= tolerance, `${actual} is not near ${expected}`);
}

/** Drops files, given by name, on the page. Returns the notices once they have been read. */
export async function drop(files) {
  await page.evaluate(
    async (files) => {
      for (const close of document.querySelectorAll("#notices button")) close.click();
      const dataTransfer = new DataTransfer();
      for (const [name, base64] of files) {
        dataTransfer.items.add(
          new File([Uint8Array.from(atob(base64), (c) => c.charCodeAt(0))], name),
        );
      }
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    },
    Object.entries(files).map(([name, bytes]) => [name, Buffer.from(bytes).toString("base64")]),
  );
  return notices();
}

/** Clicks a button that downloads, and saves the file in the test's folder. */
export async function save(selector, name) {
  const [file] = await Promise.all([page.waitForEvent("download"), page.click(selector)]);
  await file.saveAs(join(folder, name));
  return readFileSync(join(folder, name));
}

export const playerShare = () => page.evaluate(() => globalThis.playerShares(0.05).at(-1));

export async function screenshot(name) {
  if (!SCREENSHOTS) return;
  mkdirSync(SCREENSHOTS, { recursive: true });
  await playerShare();
  await page.screenshot({ path: join(SCREENSHOTS, `${name}.png`) });
}
