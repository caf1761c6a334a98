// Compares the counts of `dollygrip check` with the gauntlet's judge, on every real route, for our
// camera and for faulty ones. An ending, such as .hug.csv, keeps it to the routes that have it.
// Usage: npm run compare-check -- SHARED_FOLDER [ENDING]
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

const [shared, ending = ".csv"] = process.argv.slice(2);
if (!shared) throw new Error("Usage: npm run compare-check -- SHARED_FOLDER [ENDING]");
const command = process.env.DOLLYGRIP ?? "build/bin/dollygrip";
const folder = mkdtempSync(join(tmpdir(), "dollygrip-check-"));
process.on("exit", () => rmSync(folder, { recursive: true }));

const JUDGED_AS = {
  clip: "clip_frames",
  tunnel: "tunnel_frames",
  hidden: "hidden_frames",
  pop: "pops",
  cramped: "close_frames",
  cut: "cuts",
} as const;
type Kind = keyof typeof JUDGED_AS;
type Counts = Record<Kind, number>;
type Judgement = Record<(typeof JUDGED_AS)[Kind], number>;
const KINDS = Object.keys(JUDGED_AS) as Kind[];

const run = (...words: string[]) =>
  execFileSync(command, ["run", ...words], { maxBuffer: 1 << 28 }).toString();

function check(...words: string[]): Counts {
  const result = spawnSync(command, ["check", "--json", ...words], { encoding: "utf8" });
  if (result.status !== 0 && result.status !== 1) throw result.error ?? new Error(result.stderr);
  return JSON.parse(result.stdout).counts;
}

// Poses that jump aside for ten frames in forty and declare a cut for every third jump, with a
// near plane too large for the room that the camera kept.
function spoil(poses: string): string {
  const [header = "", ...rows] = poses.trim().split("\n");
  const names = header.split(",");
  const spoilt = rows.map((line, frame) => {
    const cells = line.split(",");
    const pose = Object.fromEntries(names.map((name, i) => [name, Number(cells[i])]));
    if (frame % 40 >= 30) {
      pose.x = Number(pose.x) + 1.3 * Math.sin(Math.floor(frame / 40));
      pose.y = Number(pose.y) - 0.4;
    }
    if (frame % 120 === 30) pose.cut = 1;
    return Object.values({ ...pose, fov_y: 85, near: 0.3 }).join(",");
  });
  return [header, ...spoilt, ""].join("\n");
}

const totals = Object.fromEntries(KINDS.map((kind) => [kind, 0])) as Counts;
const levels = join(shared, "levels");
let files = 0;
let differences = 0;
for (const name of readdirSync(levels).filter((file) => file.endsWith(ending))) {
  const route = join(levels, name);
  const level = join(levels, `${name.split(".")[0]}.obj`);
  const scene = ["--level", level, "--route", route];
  const ours = run(...scene);
  const cameras = { ours, blind: run("--route", route), spoilt: spoil(ours) };
  for (const [camera, text] of Object.entries(cameras)) {
    const poses = join(folder, "poses.csv");
    writeFileSync(poses, text);
    const counts = check(...scene, ...(camera === "ours" ? [] : ["--poses", poses]));
    const judged: Judgement = JSON.parse(
      execFileSync(join(shared, "gauntlet/score"), ["judge", level, route, poses]).toString(),
    );
    files++;
    for (const kind of KINDS) {
      const key = JUDGED_AS[kind];
      totals[kind] += counts[kind];
      if (counts[kind] === judged[key]) continue;
      differences++;
      console.log(
        `${name}, ${camera}: check counts ${counts[kind]} ${kind}, the judge ${judged[key]}`,
      );
    }
  }
}

console.log(
  `${differences} counts differ from the judge's in ${files} runs. Frames found:`,
  totals,
);
const untested = KINDS.filter((kind) => totals[kind] === 0);
if (untested.length > 0) console.log(`No run had any: ${untested.join(", ")}`);
process.exitCode = differences > 0 || untested.length > 0 ? 1 : 0;
