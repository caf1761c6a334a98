// The package as a stranger gets it: installed in a folder outside the checkout.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { build, createServer as createViteServer } from "vite";
import { root } from "./command.js";
import { install, installPacked, launch, run, serve } from "./installed.js";

const EXAMPLE = /```js\n(.*?)```/s.exec(readFileSync(join(root, "docs/javascript.md"), "utf8"))[1];
const GAME = `${EXAMPLE}
import { initRigFiles, RigFile } from "dollygrip";
await initRigFiles();
const { distance } = new RigFile("{version: 1, rigs: {hero: {orbit.distance: 3}}}").rig("hero").orbit;
console.log("result", position.z > 2 && position.z < 2.5, distance);
`;
const RESULT = /^result true 3$/m;

const THREE_GAME = `
import { BoxGeometry, Mesh, Object3D, PerspectiveCamera } from "three";
import { CameraDriver, init, ObjectWorld } from "./dollygrip-three.min.js";
await init();
const camera = new PerspectiveCamera();
const world = new ObjectWorld(new Mesh(new BoxGeometry(10, 10, 1).translate(0, 0, 3)));
const driver = new CameraDriver(camera, { target: new Object3D(), world });
driver.update(1 / 60);
console.log("result", camera.position.z > 2 && camera.position.z < 2.5, 3);
`;

async function checkPage(browser, port, path) {
  const page = await browser.newPage();
  const result = new Promise((resolve, reject) => {
    page.on("console", (line) => line.text().startsWith("result") && resolve(line.text()));
    page.on("pageerror", reject);
  });
  const [line] = await Promise.all([result, page.goto(`http://127.0.0.1:${port}/${path}`)]);
  assert.match(line, RESULT);
  await page.close();
}

test("the packed archive installs with no compiler", { timeout: 300_000 }, async (t) => {
  const project = installPacked("packed");
  const write = (name, text) => writeFileSync(join(project, name), text);
  write("game.js", GAME);

  await t.test("and runs in Node", () => assert.match(run(project, "node", ["game.js"]), RESULT));

  await t.test("with types that accept a game and refuse a misspelled field", () => {
    write("game.ts", `${GAME}\n// @ts-expect-error\npreset("mmo", { orbit: { distanse: 1 } });`);
    const options = "--strict --noEmit --skipDefaultLibCheck --module nodenext --target es2022";
    run(project, join(root, "node_modules/.bin/tsc"), [...options.split(" "), "game.ts"]);
  });

  const browser = await launch();
  const script = '<script type="module" src="/game.js"></script>';
  write("index.html", script);

  await t.test("and runs in a plain page", async (t) => {
    const imports = { dollygrip: "/node_modules/dollygrip/bindings/js/dist/index.js" };
    write(
      "plain.html",
      `<script type="importmap">${JSON.stringify({ imports })}</script>${script}`,
    );
    await checkPage(browser, await serve(t, project), "plain.html");
  });

  for (const [file, game] of [
    ["dollygrip.min.js", GAME.replaceAll('"dollygrip"', '"./dollygrip.min.js"')],
    ["dollygrip-three.min.js", THREE_GAME],
  ]) {
    await t.test(`and ${file} runs with no other file of the package`, async (t) => {
      const site = join(project, `site-of-${file}`);
      cpSync(join(project, "node_modules/dollygrip/bindings/js/dist", file), join(site, file));
      cpSync(join(root, "node_modules/three/build"), join(site, "three"), { recursive: true });
      const map =
        '<script type="importmap">{"imports": {"three": "/three/three.module.js"}}</script>';
      const page = `${game === THREE_GAME ? map : ""}<script type="module">${game}</script>`;
      writeFileSync(join(site, "index.html"), page);
      await checkPage(browser, await serve(t, site), "index.html");
    });
  }

  await t.test("and runs under Vite's server", async (t) => {
    const vite = await createViteServer({
      root: project,
      logLevel: "error",
      server: { host: "127.0.0.1", port: 0 },
    });
    t.after(() => vite.close());
    await vite.listen();
    await checkPage(browser, vite.httpServer.address().port, "index.html");
  });

  await t.test("and runs in Vite's build", async (t) => {
    await build({ root: project, logLevel: "error" });
    await checkPage(browser, await serve(t, join(project, "dist")), "index.html");
  });
});

test("a git URL installs by building the last commit", () => {
  // The clone preprocesses its own sources, and compiles only those that differ from the checkout's.
  const project = install("cloned", `git+file://${root}`, {
    WASM_CACHE: process.env.WASM_CACHE ?? join(root, "build/wasm"),
  });
  writeFileSync(join(project, "game.js"), GAME);
  assert.match(run(project, "node", ["game.js"]), RESULT);
});

test("a build without a compiler names it", () => {
  const env = { ...process.env, WASM_CC: "absent-clang" };
  const { status, stderr } = spawnSync("npm", ["run", "build"], {
    cwd: root,
    env,
    encoding: "utf8",
  });
  assert.equal(status, 1);
  assert.match(stderr, /needs absent-clang \(Debian: clang\)/);
});
