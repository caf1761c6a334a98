// A page in Chromium that can import the package and three.js. Anything in its console fails a test.
import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { after, afterEach } from "node:test";
import { chromium } from "playwright-core";

const imports = {
  dollygrip: "/bindings/js/dist/index.js",
  "dollygrip/input": "/bindings/js/dist/input/index.js",
  "dollygrip/three": "/bindings/js/dist/three/index.js",
  "dollygrip/three/webgpu": "/bindings/js/dist/three/cutaway/webgpu.js",
  three: "/node_modules/three/build/three.module.js",
  "three/addons/": "/node_modules/three/examples/jsm/",
  "three/tsl": "/node_modules/three/build/three.tsl.js",
  "three/webgpu": "/node_modules/three/build/three.webgpu.js",
};
const HTML = `<!doctype html><link rel="icon" href="data:,"><body style="margin: 0">
<script type="importmap">${JSON.stringify({ imports })}</script>`;

export async function openPage(flags) {
  const server = createServer(async ({ url }, response) => {
    const isPage = url === "/" || url === "/no-gamepads";
    if (url === "/no-gamepads") response.setHeader("permissions-policy", "gamepad=()");
    response.setHeader("content-type", isPage ? "text/html" : "text/javascript");
    response.end(isPage ? HTML : await readFile(new URL(`../..${url}`, import.meta.url)));
  }).listen(0, "127.0.0.1");
  await once(server, "listening");

  const browser = await chromium.launch({
    executablePath: process.env.CHROMIUM ?? execSync("command -v chromium").toString().trim(),
    args: [...flags, "--disable-quic", "--enable-unsafe-swiftshader"],
  });
  after(() => browser.close().then(() => server.close()));

  const page = await browser.newPage({ viewport: { width: 400, height: 250 }, hasTouch: true });
  const troubles = [];
  page.on("pageerror", (error) => troubles.push(error.message));
  page.on(
    "console",
    (message) => /GPU stall/.test(message.text()) || troubles.push(message.text()),
  );
  afterEach(() => assert.deepEqual(troubles.splice(0), []));
  await page.goto(`http://127.0.0.1:${server.address().port}/`);
  return page;
}
