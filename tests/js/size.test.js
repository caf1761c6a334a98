// What a game downloads for its camera: two games, built by Vite from the packed archive and played
// in Chromium, less the same pages with an empty play.js. It writes build/size.json.
import assert from "node:assert/strict";
import { cpSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { build } from "vite";
import { root } from "./command.js";
import { installPacked, launch, serve } from "./installed.js";

const project = installPacked("games");
symlinkSync(join(root, "node_modules/three"), join(project, "node_modules/three"));
const browser = await launch();
const sizes = {};

/** Plays a game, and adds up every file that it asked for, each gzipped. */
async function download(t, folder, play) {
  await build({ root: folder, logLevel: "error" });
  const asked = new Set();
  const port = await serve(t, join(folder, "dist"), asked);
  const page = await browser.newPage();
  const failure = new Promise((_, reject) => page.on("pageerror", reject));
  const until = (holds) =>
    Promise.race([failure, page.waitForFunction(`globalThis.game && ${holds}`)]);
  await Promise.race([failure, page.goto(`http://127.0.0.1:${port}/index.html`)]);
  await until("true");
  await play?.(page, until);
  await page.close();
  let total = 0;
  for (const path of asked) total += gzipSync(readFileSync(path), { level: 9 }).length;
  return total;
}

/** The page presses the key itself, since a slow machine could end a blend before the wait began. */
const afterKey = (key, holds) =>
  `(globalThis.key${key} ??= document.dispatchEvent(new KeyboardEvent("keydown", { key: "${key}" }))) && ${holds}`;

async function measure(t, game, key, limit, play) {
  const folder = join(project, game);
  cpSync(join(root, "tests/js/size", game), folder, { recursive: true });
  const whole = await download(t, folder, play);
  writeFileSync(join(folder, "play.js"), "export const play = async () => () => {};");
  sizes[key] = whole - (await download(t, folder));
  writeFileSync(join(root, "build/size.json"), `${JSON.stringify(sizes, null, 2)}\n`);
  t.diagnostic(`${key} is ${sizes[key]}`);
  assert.ok(sizes[key] <= limit, `${sizes[key]} bytes`);
}

test("a three.js third-person game downloads at most 140,000 bytes", (t) =>
  measure(t, "three-game", "three_game_gzip", 140_000, async (page, until) => {
    // The wall holds the 4 m boom in, until the player has walked away from it.
    await until("game.camera.position.z > 1 && game.camera.position.z < 2");
    await page.keyboard.down("w");
    await until("game.camera.position.z - game.player.position.z > 3.5");
    await page.keyboard.up("w");
    await until(afterKey("1", "game.sample.blend.weight > 0 && game.sample.blend.weight < 1"));
    await until("game.camera.position.x > 0.3 && Math.abs(game.camera.rotation.z) < 1e-6");
    await until(afterKey("2", "Math.abs(game.camera.rotation.z) > 1e-3"));
  }));

test("a 2D game downloads at most 100,000 bytes", (t) =>
  measure(t, "game-2d", "game_2d_gzip", 100_000, async (page, until) => {
    // The room holds the view's left edge, until the hero has run away from it.
    await until("Math.abs(game.view.visible.min.x) < 1e-3 && game.view.zoom === 1");
    await page.keyboard.down("d");
    await until("game.view.visible.min.x > 100");
    await page.keyboard.up("d");
    await until(afterKey("1", "game.view.zoom > 1.01 && game.view.zoom < 1.99"));
    await until("game.view.zoom > 1.999 && Math.abs(game.view.angle) < 1e-6");
    await until(afterKey("2", "Math.abs(game.view.angle) > 1e-3"));
  }));
