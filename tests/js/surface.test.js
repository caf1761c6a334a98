import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { surface } from "./surface.js";

test("every export and member that the released manual shows is still there", () => {
  const today = surface();
  const released = readFileSync(new URL("released.txt", import.meta.url), "utf8");
  const missing = released
    .trim()
    .split("\n")
    .flatMap((line) => {
      const [name, ...members] = line.split(" ");
      if (!today.has(name)) return [name];
      return members.filter((each) => !today.get(name).includes(each)).map((m) => `${name}.${m}`);
    });
  assert.deepEqual(missing, []);
});
