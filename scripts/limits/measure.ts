// Measures each reader at the limits in docs/performance.md. It fails on a wrong status or too much
// memory, never on a time.
// Usage: make bench-limits [ONLY=PATTERN]
import { execSync, spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { resolve } from "node:path";
import { EXCESS, GROWTH, type Job, LARGE, STREAMS } from "./cases.js";
import { obj, route } from "./inputs.js";

const only = new RegExp(process.argv[2] ?? "");
const env = { ...process.env, PATH: `${resolve("build/bin")}:${process.env.PATH}` };
const folder = mkdtempSync(resolve(tmpdir(), "dollygrip-limits-"));
process.on("exit", () => rmSync(folder, { recursive: true }));
process.chdir(folder);
writeFileSync("one.csv", route(1));
writeFileSync("one.obj", obj(1));

function expect(holds: boolean, fault: string): void {
  if (holds) return;
  console.log(`FAILED: ${fault}`);
  process.exitCode = 1;
}

/** Seconds are the processor's, and megabytes the peak of the largest process. */
function measure({ command, files = {}, before }: Job, status: number) {
  for (const [name, text] of Object.entries(files)) writeFileSync(name, text);
  if (before) execSync(before, { env });
  const timed = command.replace("dollygrip", "/usr/bin/time -q -o usage -f '%U %S %M' dollygrip");
  const ended = spawnSync("sh", ["-c", `${timed} > /dev/null`], { env, encoding: "utf8" });
  expect(ended.status === status, `${command}: status ${ended.status}: ${ended.stderr}`);
  const [user = 0, system = 0, kilobytes = 0] = readFileSync("usage", "utf8")
    .split(" ")
    .map(Number);
  const [seconds, megabytes] = [user + system, (kilobytes * 1024) / 1e6];
  const text = `${seconds.toFixed(2)} s, ${megabytes.toFixed(0)} MB`;
  return { seconds, megabytes, text, said: ended.stderr.trim() };
}

const chosen = <T>(cases: Record<string, T>) =>
  Object.entries(cases).filter(([name]) => only.test(name));

for (const [name, [size, job]] of chosen(GROWTH)) {
  const [small, large] = [measure(job(size), 0), measure(job(10 * size), 0)];
  const ratio = (large.seconds / small.seconds).toFixed(1);
  console.log(`${name}: ${size} take ${small.text}; ten times take ${large.text}: x${ratio}`);
}
for (const [name, job] of chosen(LARGE)) console.log(`${name}: ${measure(job(), 0).text}`);
for (const [name, job] of chosen(EXCESS)) {
  const { megabytes, text, said } = measure(job(), 2);
  console.log(`${name}: ${text}: ${said}`);
  expect(megabytes < 1000, `${name} took more than 1 GB`);
}
for (const [name, job] of chosen(STREAMS)) {
  const [short, long] = [measure(job(1e5), 0), measure(job(1e7), 0)];
  console.log(`${name}: 100,000 rows take ${short.text}; 10,000,000 take ${long.text}`);
  expect(long.megabytes < short.megabytes + 1, `${name} grew`);
}
