// dollygrip/react, installed from the packed archive, in a game under Vite's server.
// SCREENSHOTS names a folder for pictures.
import assert from "node:assert/strict";
import { execFileSync, execSync } from "node:child_process";
import { cpSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { after, test } from "node:test";
import { fileURLToPath } from "node:url";
import react from "@vitejs/plugin-react";
import { build } from "esbuild";
import { chromium } from "playwright-core";
import { createServer } from "vite";
import { folder, root } from "./command.js";
import { OLDEST } from "./oldest.js";

const LINKED = ["react", "react-dom", "three", "@react-three/fiber", "@react-three/rapier"];
const npm = (cwd, ...words) =>
  execFileSync("npm", words, { cwd, stdio: "pipe", encoding: "utf8" }).trim();
const archive = npm(root, "pack", "--silent", "--ignore-scripts", "--pack-destination", folder);

const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? execSync("command -v chromium").toString().trim(),
  args: ["--disable-quic", "--enable-unsafe-swiftshader"],
});
after(() => browser.close());

async function serve(t, project, aliases) {
  cpSync(join(root, "tests/js/react-game"), project, { recursive: true });
  writeFileSync(join(project, "package.json"), '{"type": "module"}');
  npm(project, "install", "--prefer-offline", "--no-audit", "--no-fund", join(folder, archive));
  for (const name of LINKED) {
    const link = join(project, "node_modules", name);
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(join(root, "node_modules", aliases[name] ?? name), link);
  }
  const vite = await createServer({
    root: project,
    logLevel: "error",
    plugins: [react()],
    resolve: { dedupe: LINKED },
    server: { host: "127.0.0.1", port: 0 },
  });
  t.after(() => vite.close());
  await vite.listen();
  return `http://127.0.0.1:${vite.httpServer.address().port}/`;
}

function near(found, wanted, tolerance = 0.01) {
  assert.ok(Math.abs(found - wanted) <= tolerance, `${found} is not ${wanted}`);
}

const FRESH = {
  ...{ frameloop: "never", showroom: false, follows: "body", hasPlayer: true },
  ...{ camera: {}, shots: [], screen: null, target: null, twice: false },
};

async function play(t, project, aliases) {
  const tab = await browser.newPage({ viewport: { width: 240, height: 150 } });
  t.after(() => tab.close());
  const troubles = [];
  tab.on("pageerror", (error) => troubles.push(error.message));
  tab.on("console", (line) => line.type() === "error" && troubles.push(line.text()));
  await tab.goto(await serve(t, project, aliases), { timeout: 120_000 });
  await tab.waitForFunction(() => window.page?.run && window.page.driver, null, {
    timeout: 120_000,
  });

  const page = await tab.evaluateHandle(() => window.page);
  const inPage = (body, value) => page.evaluate(body, value);
  // Rapier's colliders take a second commit, and a driver is disposed of in a later task.
  const idle = () => inPage(() => new Promise((resolve) => setTimeout(resolve, 50)));
  const set = (props) => inPage((page, props) => page.set(props), props).then(idle);

  /** Steps the game, drawing only the last frame, and tells where things are. */
  const run = (frames) =>
    inPage((page, frames) => {
      const { scene, camera, gl } = page.three();
      const { render } = gl;
      gl.render = () => scene.updateMatrixWorld();
      page.run(frames - 1);
      gl.render = render;
      page.run(1);
      const { sample, aim } = page.driver ?? {};
      const feet = page.feet.current?.getWorldPosition(camera.position.clone());
      return {
        eye: { ...camera.position },
        feet: { ...feet },
        sample: structuredClone(sample),
        yaw: aim?.yaw,
      };
    }, frames);

  async function walk(key, frames) {
    await tab.keyboard.down(key);
    const state = await run(frames);
    await tab.keyboard.up(key);
    return state;
  }

  async function drag(pixels) {
    await tab.mouse.move(120, 75);
    await tab.mouse.down();
    await tab.mouse.move(120 + pixels, 75);
    await tab.mouse.up();
  }

  /** One driver is alive, and it alone listens. */
  async function checkNoLeak() {
    await idle();
    const isAlive = ({ drivers, keyListeners }) => {
      const alive = [...drivers].filter(({ director }) => {
        try {
          return director.getRig(0);
        } catch {
          return false;
        }
      });
      return [alive.length, keyListeners.filter(({ aborted }) => !aborted).length];
    };
    assert.deepEqual(await inPage(isAlive), [1, 1]);
  }

  /** Whether a canvas on demand comes to draw no more. */
  const fallAsleep = () =>
    tab.waitForFunction(() => window.page.three().internal.frames === 0, null, { polling: 100 });

  let round = 0;
  const check = (name, props, body) =>
    t.test(name, async () => {
      await set({ ...FRESH, ...props, round: ++round });
      await inPage(({ driver }) => driver?.aim.set(0, 0));
      await body();
      const { SCREENSHOTS } = process.env;
      if (SCREENSHOTS) await tab.screenshot({ path: join(SCREENSHOTS, `${t.name} ${round}.png`) });
      assert.deepEqual(troubles.splice(0), []);
    });

  await check("follows a rigid body through its own collider, and draws it", {}, async () => {
    const { eye, feet } = await run(30);
    near(eye.z - feet.z, 4);
    near(eye.y - feet.y, 1.5);
    const [red, green] = await inPage(({ three }) => {
      const [gl, pixel] = [three().gl.getContext(), new Uint8Array(4)];
      gl.readPixels(120, 60, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, pixel);
      return [...pixel];
    });
    assert.ok(red > 3 * green);
    assert.ok(await inPage(({ driver, fromRef }) => driver === fromRef));
    await checkNoLeak();
  });

  await check("walks where the view points", {}, async () => {
    await drag(100);
    const { yaw } = await run(10);
    assert.ok(yaw < -0.05);
    const { feet } = await walk("KeyW", 60);
    near(feet.x, -4 * Math.sin(yaw), 0.15);
    near(feet.z, -4 * Math.cos(yaw), 0.15);
  });

  for (const [world, props] of Object.entries({
    "Rapier's": { follows: "feet" },
    "the scene's": { follows: "feet", camera: { overMeshes: true } },
  })) {
    await check(`keeps out of ${world} wall`, props, async () => {
      near((await run(10)).sample.distance, 4);
      await walk("KeyS", 60);
      const { eye, feet } = await run(60);
      near(feet.z, 4, 0.15);
      assert.ok(eye.z > 5.5 && eye.z < 6, `${eye.z}`);
    });
  }

  await check("moves evenly at 144 Hz over physics at 60", { follows: "feet" }, async () => {
    await tab.keyboard.down("KeyW");
    await run(150);
    const gaps = await inPage(({ run, three, feet }) => {
      const { camera } = three();
      const read = () => [camera.position.z, feet.current.parent.position.z];
      return run(24, read, 1 / 144);
    });
    await tab.keyboard.up("KeyW");
    const lag = gaps[0][0] - gaps[0][1];
    for (const [i, [eye, player]] of gaps.entries()) {
      near(eye, gaps[0][0] - (4 * i) / 144, 1e-3);
      near(eye - player, lag, 1e-3);
    }
    // With no smoothing, a camera that moved before the physics did would be a frame behind.
    await set({ camera: { rig: { follow: { halfLife: 0 } } } });
    const { sample, feet } = await walk("KeyW", 30);
    near(sample.pivot.z, feet.z, 1e-3);
  });

  await check("takes changes to the rig, and back, with the same driver", {}, async () => {
    const count = await inPage(({ drivers }) => drivers.size);
    await set({ camera: { rig: { orbit: { distance: 2 } } } });
    near((await run(120)).sample.distance, 2);
    await set({ camera: {} });
    near((await run(180)).sample.distance, 4);
    assert.equal(await inPage(({ drivers }) => drivers.size), count);
  });

  await check("gives the camera to the highest active shot, by its transition", {}, async () => {
    const shot = (key, distance, more) => ({ key, rig: { orbit: { distance } }, ...more });
    const close = shot("close", 2, { transition: { duration: 1, easing: "linear" } });
    const statue = shot("statue", 3, {
      priority: 1,
      follow: "statue",
      transition: { duration: 0 },
    });
    await run(5);
    await set({ shots: [close, { ...statue, active: false }] });
    near((await run(15)).sample.blend.weight, 0.25, 0.02);
    near((await run(120)).sample.distance, 2);
    await set({ shots: [close, statue] });
    const { eye } = await run(1);
    near(eye.x, -4);
    near(eye.z, -5);
    await set({ shots: [close] });
    near((await run(1)).eye.z, 2);
    await set({ shots: [] });
    near((await run(45)).sample.blend.weight, 0.75, 0.02);
    near((await run(180)).sample.distance, 4);
  });

  const few = { camera: { config: { maxRigs: 4 } } };
  await check("mounts more shots in turn than it has room for", few, async () => {
    for (let key = 1; key <= 6; key++) {
      const rig = { orbit: { distance: 1 + key / 4 } };
      await set({ shots: [{ key, rig, transition: { duration: 0 } }] });
      near((await run(2)).eye.z, 1 + key / 4);
    }
  });

  await check("takes shots that have controls of their own", {}, async () => {
    await run(2);
    for (const preset of ["fly", "rts", "viewer"]) {
      await set({ shots: [{ key: preset, preset }] });
      await run(40);
      assert.equal(
        await inPage(({ driver }) => driver?.rig.recipe),
        { fly: "flight", rts: "strategy" }[preset] ?? preset,
      );
    }
  });

  await check("waits for a late target, and cuts to another", { hasPlayer: false }, async () => {
    assert.deepEqual((await run(5)).eye, (await run(5)).eye);
    await set({ hasPlayer: true });
    near((await run(1)).eye.z, 4);
    await set({ follows: "statue" });
    near((await run(1)).eye.x, -4);
    await set({ follows: "body", target: { isCentered: true } });
    near((await run(1)).sample.pivot.y, 0.05);
    await set({ target: null });
    near((await run(120)).sample.pivot.y, 1.55);
    await set({ hasPlayer: false });
    near((await run(5)).eye.z, 4);
  });

  const late = { follows: "feet", camera: { overMeshes: true }, screen: {} };
  await check("meets a mesh that loads, moves, is hidden and is unmounted", late, async () => {
    const eyeAfter = async (screen) => {
      await set({ screen });
      return (await run(240)).eye.z;
    };
    near(await eyeAfter({}), 4);
    await inPage(({ load }) => load());
    await tab.waitForFunction(() =>
      window.page.three().scene.children.some((c) => c.position.z === 2.5),
    );
    near(await eyeAfter({}), 1.75, 0.25);
    near(await eyeAfter({ "position-z": 3.5 }), 2.75, 0.25);
    near(await eyeAfter({ "position-z": 3.5, size: [9, 9, 3] }), 1.75, 0.25);
    near(await eyeAfter({ visible: false }), 4);
    near(await eyeAfter({ visible: true }), 1.75, 0.25);
    await set({ camera: { overMeshes: true, passes: "ivy" } });
    near(await eyeAfter({ name: "ivy" }), 4);
    near(await eyeAfter({ name: "stone" }), 1.75, 0.25);
    near(await eyeAfter(null), 4);
  });

  await check("takes no input while disabled or paused", {}, async () => {
    for (const camera of [{ enabled: false }, { paused: true }, {}]) {
      await set({ camera });
      await run(1);
      await drag(60);
      const { yaw, feet } = await walk("KeyW", 10);
      const isLive = Object.keys(camera).length === 0;
      assert.deepEqual([yaw < 0, feet.z < -0.1], [isLive, isLive]);
    }
  });

  await check(
    "keeps its driver while a sibling suspends, and draws again after",
    { follows: "statue" },
    async () => {
      const count = await inPage(({ drivers }) => drivers.size);
      await inPage((page) => {
        page.stall = new Promise((resolve) => Object.assign(page, { load: resolve }));
        page.set({});
      });
      await tab.waitForFunction(() => window.page.three().scene.children.every((c) => !c.visible));
      await inPage((page) => Object.assign(page, { stall: undefined }).load());
      await tab.waitForFunction(() => window.page.three().scene.children.some((c) => c.visible));
      near((await run(5)).eye.x, -4);
      assert.equal(await inPage(({ three }) => three().internal.priority), 0);
      assert.equal(await inPage(({ drivers }) => drivers.size), count);
      await checkNoLeak();
    },
  );

  await check("keeps the aim through a remount and hot reloads", {}, async () => {
    await drag(60);
    await tab.mouse.wheel(0, -100);
    await idle();
    const before = await run(120);
    assert.ok(before.yaw < 0 && before.sample.distance < 3.9);
    const checkKept = async () => {
      await checkNoLeak();
      const { yaw, sample } = await run(1);
      near(yaw, before.yaw, 1e-6);
      near(sample.distance, before.sample.distance);
    };
    await set({ cameraKey: "another" });
    await checkKept();
    // The first edit keeps every component's state, and the second, a new hook, remounts the game.
    for (const [edition, hook] of [
      ["second", "// A hook"],
      ["third", "useRef(); //"],
    ]) {
      const path = join(project, "game.jsx");
      const source = readFileSync(path, "utf8").replace("// A hook", hook);
      writeFileSync(path, source.replace(/edition: "\w+"/, `edition: "${edition}"`));
      await tab.waitForFunction((wanted) => window.page.edition === wanted, edition);
      await checkKept();
    }
    await drag(60);
    near((await run(30)).yaw, 2 * before.yaw, 1e-4);
  });

  await check("keeps the player's settings through a remount and new keys", {}, async () => {
    const choose = (settings) =>
      inPage(({ driver }, settings) => void Object.assign(driver.aim.settings, settings), settings);
    const read = () =>
      inPage(({ driver }) => {
        const { invertPitch, mouseSensitivity } = (driver.flight ?? driver.aim).settings;
        return { invertPitch, mouseSensitivity };
      });
    const before = await read();
    const chosen = { invertPitch: true, mouseSensitivity: 2 ** -7 };
    await choose(chosen);
    for (const props of [
      { cameraKey: "a third" },
      { camera: { preset: "fly", keys: { forward: ["KeyI"] } } },
    ]) {
      const last = await page.evaluateHandle(({ driver }) => driver);
      await set(props);
      await tab.waitForFunction((last) => (window.page.driver ?? last) !== last, last);
      assert.deepEqual(await read(), chosen);
    }
    await choose(before);
  });

  await check("hands a mistake to the error boundary", {}, async () => {
    for (const [props, message] of [
      [{ camera: { rig: { orbit: { distanse: 1 } } } }, /orbit\.distanse is unknown/],
      [{ camera: { taget: 1 } }, /taget is unknown/],
      [{ camera: { rig: "mmo" } }, /write preset="mmo"/],
      [{ camera: { overMeshes: true } }, /a rigid body when world is useRapier/],
      [{ shots: [{ key: 1, rig: { lens: { fovY: 9 } } }] }, /lens\.fovY is/],
      [{ twice: true }, /two DollyCameras/],
    ]) {
      await set({ ...FRESH, ...props, round: ++round });
      await inPage(({ run }) => run(1));
      await idle();
      assert.match(await inPage(({ caught }) => caught), message);
    }
    troubles.length = 0;
  });

  await check("on demand, rests, and wakes with no jump", { frameloop: "demand" }, async () => {
    const read = () =>
      inPage(({ three, driver }) => ({
        drawn: three().gl.info.render.frame,
        yaw: three().camera.rotation.y,
        dt: driver.frame.dt,
      }));
    // A body that is awake has Physics ask for frames.
    await set({ follows: "statue", hasPlayer: false });
    await fallAsleep();
    const asleep = await read();
    await tab.waitForTimeout(300);
    assert.deepEqual(await read(), asleep);
    await inPage(({ three }) => three().invalidate());
    await fallAsleep();
    assert.ok((await read()).dt <= 1 / 60);
    await drag(60);
    await fallAsleep();
    const turned = await read();
    assert.ok(turned.yaw < asleep.yaw - 0.05);
    await inPage(({ shake }) => shake("hit"));
    await fallAsleep();
    assert.ok((await read()).drawn > turned.drawn + 2);
  });

  const showroom = { showroom: true, frameloop: "demand" };
  await check("the viewer fits its model, turns, flies and rests", showroom, async () => {
    const view = () =>
      inPage(({ controls: { current } }) => ({
        target: current.getTarget().toArray(),
        eye: current.getPosition().toArray(),
      }));
    await fallAsleep();
    assert.ok(await inPage(({ hadControls }) => hadControls));
    const fitted = await view();
    near(fitted.target[0], 30);
    await drag(40);
    await inPage((page) => new Promise((resolve) => Object.assign(page, { onRest: resolve })));
    assert.ok(Math.abs((await view()).eye[0] - fitted.eye[0]) > 1);
    await inPage(({ controls }) => controls.current.setLookAt(70, 30, 40, 31, 2, 0, true));
    await set({ viewer: { rig: { viewer: { distanceMax: 500 } } } });
    await fallAsleep();
    const { eye, target } = await view();
    for (const [i, value] of [70, 30, 40, 31, 2, 0].entries()) near([...eye, ...target][i], value);
    const listening = ({ keyListeners }) => keyListeners.filter(({ aborted }) => !aborted).length;
    assert.equal(await inPage(listening), 1);
  });

  const unfitted = { showroom: true, viewer: { fit: undefined } };
  await check("the viewer keeps a tiny model's picture under a new rig", unfitted, async () => {
    for (const isFlat of [false, true]) {
      const [before, after] = await inPage(async (page, isFlat) => {
        const camera = isFlat ? page.flatCamera : page.three().camera;
        const restart = async (halfLife) => {
          const last = page.controls.current;
          await page.set({ viewer: { camera, fit: undefined, rig: { viewer: { halfLife } } } });
          while ((page.controls.current ?? last) === last)
            await new Promise((done) => setTimeout(done));
          return page.controls.current;
        };
        const read = (controls) => {
          controls.update(0);
          const { mouseSensitivity } = controls.settings;
          return [...camera.position, ...controls.getTarget(), camera.top ?? 0, mouseSensitivity];
        };
        const controls = await restart(0.1);
        controls.fitToSphere(page.tinyModel);
        controls.settings.mouseSensitivity = 2 ** -7;
        return [read(controls), read(await restart(0.2))];
      }, isFlat);
      for (const [i, value] of before.entries()) near(after[i], value, 1e-6);
    }
  });
}

test("on the newest peers", { timeout: 400_000 }, (t) => play(t, join(folder, "newest"), {}));
test("on the oldest peers", { timeout: 400_000 }, (t) => play(t, join(folder, "oldest"), OLDEST));

test("it imports no package but React, React Three Fiber and three.js", async () => {
  const { metafile } = await build({
    entryPoints: [fileURLToPath(import.meta.resolve("dollygrip/react"))],
    packages: "external",
    format: "esm",
    bundle: true,
    metafile: true,
    write: false,
  });
  const paths = Object.values(metafile.outputs)[0].imports.map(({ path }) => path);
  assert.deepEqual([...new Set(paths)].sort(), ["@react-three/fiber", "react", "three"]);
});
