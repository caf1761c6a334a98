// Serves the built playground, and drives it in a real browser.
import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { after } from "node:test";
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
export const page = await browser.newPage({
  viewport: { width: 1280, height: 760 },
  deviceScaleFactor: SCREENSHOTS ? 1 : 0.4,
});
page.setDefaultTimeout(60000);

/** Errors in the console, exceptions, and requests to anywhere else. */
export const troubles = [];
page.on("pageerror", (error) => troubles.push(error.stack));
page.on("console", (message) => message.type() === "error" && troubles.push(message.text()));
page.on("request", (request) => {
  if (!request.url().replace("blob:", "").startsWith(address)) troubles.push(request.url());
});

// The tests give the page its frames, so that none depends on how fast the machine is.
await page.addInitScript(() => {
  let waiting = [];
  let now = 0;
  globalThis.requestAnimationFrame = (callback) => waiting.push(callback);
  globalThis.runFrame = () => {
    now += 100;
    const due = waiting;
    waiting = [];
    for (const callback of due) callback(now);
  };
});
await page.goto(address);
await page.waitForSelector("#rig option, #notice.bad", { state: "attached" });
assert.deepEqual(troubles, []);

/** Plays ten frames a second; by default, one frame. */
export const play = (seconds = 0.1) =>
  page.evaluate(
    (frames) => {
      for (let i = 0; i < frames; i++) globalThis.runFrame();
    },
    Math.round(10 * seconds),
  );

export async function hold(key, seconds) {
  await page.keyboard.down(key);
  await play(seconds);
  await page.keyboard.up(key);
}

export async function click(selector) {
  await page.click(selector);
  await play();
}

export async function choose(menu, label) {
  await page.selectOption(menu, { label });
  await play();
}

export const row = (name) => page.locator(`[data-field="${name}"]`);

export async function type(name, text) {
  await page.fill("#search", name);
  await row(name).locator("input").fill(text);
  await page.keyboard.press("Enter");
  await play();
}

/** The player's feet, as the top view gives them. */
export const place = async () => (await page.textContent("#place")).split(",").map(Number);

export async function distances() {
  const texts = await page.locator("#distance output").allTextContents();
  const [asked, other, ours] = texts.map((text) => Number.parseFloat(text.replace("asked", "")));
  return { asked, other, ours };
}

export function near(actual, expected, tolerance) {
  assert.ok(Math.abs(actual - expected) <= tolerance, `${actual} is not near ${expected}`);
}

/** Drops a file on the page, and waits until it has been read. Returns the notice. */
export async function drop(name, contents) {
  const dataTransfer = await page.evaluateHandle(
    ([name, base64]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([Uint8Array.from(atob(base64), (c) => c.charCodeAt(0))], name));
      document.querySelector("#notice").textContent = "";
      return transfer;
    },
    [name, Buffer.from(contents).toString("base64")],
  );
  await page.dispatchEvent("body", "drop", { dataTransfer });
  await page.waitForSelector("#notice:not(:empty)");
  await play();
  return page.textContent("#notice");
}

/** Clicks a button that downloads, and saves the file in the test's folder. */
export async function save(selector, name) {
  const [file] = await Promise.all([page.waitForEvent("download"), page.click(selector)]);
  await file.saveAs(join(folder, name));
  return readFileSync(join(folder, name));
}

/** The share of the picture's pixels that are the player's blue. */
export const playerShare = () =>
  page.evaluate(() => {
    globalThis.runFrame();
    const picture = document.querySelector("#picture");
    const pen = new OffscreenCanvas(picture.width, picture.height).getContext("2d");
    pen.drawImage(picture, 0, 0);
    const { data } = pen.getImageData(0, 0, picture.width, picture.height);
    let count = 0;
    for (let i = 0; i < data.length; i += 4)
      count += data[i + 2] > 60 && data[i + 2] > 2.5 * data[i];
    return (4 * count) / data.length;
  });

export async function screenshot(name) {
  if (!SCREENSHOTS) return;
  mkdirSync(SCREENSHOTS, { recursive: true });
  await page.screenshot({ path: join(SCREENSHOTS, `${name}.png`) });
}
