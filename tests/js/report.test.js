// The page of `dollygrip report`, in a real browser.
import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { dollygrip, folder, root } from "./command.js";

const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? execSync("command -v chromium").toString().trim(),
  args: ["--disable-gpu", "--disable-quic"],
});
after(() => browser.close());

const write = (name, text) => writeFileSync(join(folder, name), text);
write("wall.obj", "v -5 0 2\nv 5 0 2\nv 5 5 2\nv -5 5 2\nf 1 2 3 4\n");

/** A route at 60 Hz. `cells` gives a frame's x, cut and rig. */
function route(frames, cells) {
  const rows = Array.from({ length: frames }, (_, i) => `${i / 60},0,0,0,0,${cells(i)}\n`);
  return `t,y,z,yaw,pitch,x,cut,rig\n${rows.join("")}`;
}

/** Opens a trace's report. The test fails on any error in the page, and on any request. */
async function open(context, trace, hash = "") {
  dollygrip("report", trace, "--out", "report.html");
  const page = await browser.newPage({ viewport: { width: 1400, height: 900 } });
  const troubles = [];
  page.on("pageerror", (error) => troubles.push(error.message));
  page.on("console", (message) => troubles.push(message.text()));
  page.on("request", (request) => request.isNavigationRequest() || troubles.push(request.url()));
  context.after(() => page.close().then(() => assert.deepEqual(troubles, [])));
  await page.goto(pathToFileURL(join(folder, "report.html")) + hash);
  await page.waitForSelector("#why li");
  return page;
}

function record(trace, text, ...options) {
  write("route.csv", text);
  const files = ["--route", "route.csv", "--out", "poses.csv", "--trace", trace];
  dollygrip("run", "--level", "wall.obj", ...files, ...options);
  return trace;
}

const boxOf = (page, selector) =>
  page.locator(selector).evaluate((shape) => {
    const { x, y, width, height } = shape.getBBox();
    const page = shape.ownerSVGElement.getBoundingClientRect();
    return { x: page.x + x, y: page.y + y, width, height };
  });

const shownFrame = async (page) => Number(await page.inputValue("#number"));

// In the open for 50 frames, and then teleported to 2 m in front of the wall.
const toTheWall = route(100, (i) => `${i < 50 ? 100 : 0},${Number(i === 50)},`);

test("the committed script is what its TypeScript gives", () => {
  const built = execSync("npm run --silent page:print", { cwd: root, encoding: "utf8" });
  assert.ok(
    built === readFileSync(join(root, "tools/explain/page/report.js"), "utf8"),
    "run npm run page",
  );
});

test("the plots, views and sentences follow the pointer", async (context) => {
  const page = await open(context, record("wall.trace", toTheWall));
  const curve = await boxOf(page, "#plot-final");
  for (const frame of [20, 80]) {
    await page.mouse.move(curve.x + (curve.width * frame) / 99, curve.y);
    const explained = JSON.parse(
      dollygrip("explain", "wall.trace", "--frame", `${frame}`, "--json"),
    );
    assert.equal(await shownFrame(page), frame);
    assert.deepEqual(
      await page.locator("#why li").allTextContents(),
      Object.values(explained.sentences).flat(),
    );
    assert.ok(
      (await page.textContent("#marks")).includes(`final ${explained.final_distance.toFixed(2)}`),
    );
    for (const [view, side] of [
      ["#top", "height"],
      ["#side", "width"],
    ]) {
      const [eye, wanted] = await Promise.all(
        ["eye", "wanted"].map((kind) => boxOf(page, `${view} [class="${kind}"]`)),
      );
      assert.ok(Math.abs(eye[side] / wanted[side] - explained.final_distance / 4) < 0.03, view);
    }
  }
});

test("a drag zooms, a click holds, and the keys step", async (context) => {
  const page = await open(context, record("wall.trace", toTheWall));
  const curve = await boxOf(page, "#plot-final");
  const xOf = (frame) => curve.x + (curve.width * frame) / 99;
  await page.mouse.move(xOf(40), curve.y);
  await page.mouse.down();
  await page.mouse.move(xOf(59), curve.y);
  await page.mouse.up();
  await page.mouse.click(xOf(1), curve.y);
  await page.mouse.move(xOf(90), curve.y);
  assert.equal(await shownFrame(page), 40);
  await page.keyboard.press("ArrowLeft");
  assert.equal(await shownFrame(page), 39);
});

test("one frame in ten minutes shows, and can be reached", async (context) => {
  const spike = route(
    36000,
    (i) => `${i === 23456 ? 0 : 100},${Number(i === 23456 || i === 23457)},`,
  );
  const page = await open(context, record("long.trace", spike), "#35999");
  assert.equal(await shownFrame(page), 35999);
  // The distance falls from 4 m to under 2 m, on a plot 110 pixels high.
  assert.ok((await boxOf(page, "#plot-final")).height > 55);
  assert.ok((await boxOf(page, '[data-flag="compressed"]')).width > 1.9);
  assert.ok((await page.getAttribute("#plot-final", "d")).length < 50000);
  await page.selectOption("#flag", "compressed");
  await page.click("#previous");
  assert.equal(await shownFrame(page), 23456);
  assert.match(await page.textContent("#why"), /The boom met body 1/);
});

test("names from the trace stay text", async (context) => {
  const name = "</script><img src=x onerror=alert(1)>";
  write("rigs.yaml", `version: 1\nrigs:\n  "${name}": {}\n`);
  const page = await open(context, record("<b>&amp;@DATA@.trace", toTheWall, "--rig", "rigs.yaml"));
  assert.ok((await page.textContent("#why")).includes(name));
  assert.equal(await page.textContent("h1"), "<b>&amp;@DATA@.trace");
  assert.equal(await page.locator("img, b").count(), 0);
});

test("a file that is cut short says so", async (context) => {
  const bytes = readFileSync(join(folder, record("wall.trace", toTheWall)));
  write("short.trace", bytes.subarray(0, bytes.length - 3));
  const page = await open(context, "short.trace");
  assert.match(await page.textContent("#summary"), /cut short/);
});
