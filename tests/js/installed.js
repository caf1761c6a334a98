// The package as a stranger gets it, in a folder outside the checkout, and a browser to run it in.
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { after } from "node:test";
import { chromium } from "playwright-core";
import { folder, root } from "./command.js";

export const run = (cwd, program, words, more) =>
  execFileSync(program, words, {
    cwd,
    stdio: "pipe",
    encoding: "utf8",
    env: { ...process.env, ...more },
  });

/** Returns the folder of a new project that has installed `source`. */
export function install(name, source, environment) {
  const project = join(folder, name);
  mkdirSync(project);
  writeFileSync(join(project, "package.json"), '{"type": "module"}');
  const words = ["install", "--prefer-offline", "--no-audit", "--no-fund", source];
  run(project, "npm", words, environment);
  return project;
}

export function installPacked(name) {
  const words = ["pack", "--silent", "--ignore-scripts", "--pack-destination", folder];
  const archive = run(root, "npm", words).trim().split("\n").at(-1);
  return install(name, join(folder, archive), { WASM_CC: "absent" });
}

export async function launch() {
  const browser = await chromium.launch({
    executablePath: process.env.CHROMIUM ?? run(root, "which", ["chromium"]).trim(),
    args: ["--disable-gpu", "--disable-quic", "--enable-unsafe-swiftshader"],
  });
  after(() => browser.close());
  return browser;
}

/** Returns the port. The path of each file that is served is added to `asked`. */
export async function serve(t, top, asked = new Set()) {
  const types = { ".html": "text/html", ".js": "text/javascript" };
  const server = createServer((request, response) => {
    try {
      const path = join(top, new URL(request.url, "http://page").pathname);
      const body = readFileSync(path);
      asked.add(path);
      response.writeHead(200, { "content-type": types[extname(path)] ?? "application/wasm" });
      response.end(body);
    } catch {
      response.writeHead(404).end();
    }
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  t.after(() => server.close());
  return server.address().port;
}
