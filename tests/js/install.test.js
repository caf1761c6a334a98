// The package as a stranger gets it: installed in a folder outside the checkout.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { test } from "node:test";
import { chromium } from "playwright-core";
import { build, createServer as createViteServer } from "vite";
import { folder, root } from "./command.js";

const run = (cwd, program, words, more) =>
  execFileSync(program, words, {
    cwd,
    stdio: "pipe",
    encoding: "utf8",
    env: { ...process.env, ...more },
  });

const EXAMPLE = /```js\n(.*?)```/s.exec(readFileSync(join(root, "docs/javascript.md"), "utf8"))[1];
const GAME = `${EXAMPLE}
import { initRigFiles, RigFile } from "dollygrip";
await initRigFiles();
const { distance } = new RigFile("{version: 1, rigs: {hero: {orbit.distance: 3}}}").rig("hero").orbit;
console.log("result", position.z > 2 && position.z < 2.5, distance);
`;
const RESULT = /^result true 3$/m;

function install(name, source, environment) {
  const project = join(folder, name);
  mkdirSync(project);
  writeFileSync(join(project, "package.json"), '{"type": "module"}');
  writeFileSync(join(project, "game.js"), GAME);
  run(
    project,
    "npm",
    ["install", "--prefer-offline", "--no-audit", "--no-fund", source],
    environment,
  );
  return project;
}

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

async function serve(t, top) {
  const types = { ".html": "text/html", ".js": "text/javascript" };
  const server = createServer((request, response) => {
    try {
      const body = readFileSync(join(top, new URL(request.url, "http://page").pathname));
      response.writeHead(200, {
        "content-type": types[extname(request.url)] ?? "application/wasm",
      });
      response.end(body);
    } catch {
      response.writeHead(404).end();
    }
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  t.after(() => server.close());
  return server.address().port;
}

test("the packed archive installs with no compiler", { timeout: 300_000 }, async (t) => {
  const archive = run(root, "npm", [
    "pack",
    "--silent",
    "--ignore-scripts",
    "--pack-destination",
    folder,
  ]);
  const project = install("packed", join(folder, archive.trim().split("\n").at(-1)), {
    WASM_CC: "absent",
  });
  const write = (name, text) => writeFileSync(join(project, name), text);

  await t.test("and runs in Node", () => assert.match(run(project, "node", ["game.js"]), RESULT));

  await t.test("with types that accept a game and refuse a misspelled field", () => {
    write("game.ts", `${GAME}\n// @ts-expect-error\npreset("mmo", { orbit: { distanse: 1 } });`);
    const options = "--strict --noEmit --skipDefaultLibCheck --module nodenext --target es2022";
    run(project, join(root, "node_modules/.bin/tsc"), [...options.split(" "), "game.ts"]);
  });

  const browser = await chromium.launch({
    executablePath: process.env.CHROMIUM ?? run(root, "which", ["chromium"]).trim(),
    args: ["--disable-gpu", "--disable-quic"],
  });
  t.after(() => browser.close());
  const script = '<script type="module" src="/game.js"></script>';
  write("index.html", script);

  await t.test("and runs in a plain page", async (t) => {
    const imports = {
      dollygrip: "/node_modules/dollygrip/bindings/js/dist/index.js",
      yaml: "/node_modules/yaml/browser/index.js",
    };
    write(
      "plain.html",
      `<script type="importmap">${JSON.stringify({ imports })}</script>${script}`,
    );
    await checkPage(browser, await serve(t, project), "plain.html");
  });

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
  const project = install("cloned", `git+file://${root}`, { WASM_CACHE: join(root, "build/wasm") });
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
