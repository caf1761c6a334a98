// Runs the optimised command, in a folder of the test file's own.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));
export const folder = mkdtempSync(join(tmpdir(), "dollygrip-"));
after(() => rmSync(folder, { recursive: true }));

export const command = process.env.DOLLYGRIP ?? join(root, "build/bin/dollygrip");

/** Returns standard output, and throws if the command fails. */
export const dollygrip = (...words) =>
  execFileSync(command, words, {
    cwd: folder,
    stdio: "pipe",
    encoding: "utf8",
    maxBuffer: Infinity,
  });
