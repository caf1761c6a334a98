// Runs after `npm pack`, and gives the archive the web's README and the manual's pages.
// npm always packs the checkout's README, which is for C, so the archive is edited instead.
import { execFileSync } from "node:child_process";
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { join, posix, resolve } from "node:path";

const { env } = process;
/** Code, which is left alone, or a link or picture. */
const LINK = /```[\s\S]*?```|`[^`]*`|!?\[((?:`[^`]*`|[^\]`])*)\]\(([^)\s]+)\)/g;

const filesIn = (folder: string) => fs.readdirSync(folder).map((name) => `${folder}/${name}`);

/** From each file's place in the checkout to its place in the package. */
const PLACES = new Map([
  ["bindings/js/README.md", "README.md"],
  ...[...filesIn("docs").filter((path) => path.endsWith(".md")), ...filesIn("examples/web")].map(
    (path) => [path, path] as const,
  ),
]);

/** A link to something that is not packed becomes its own words. */
function relinked(from: string, to: string): string {
  return fs.readFileSync(from, "utf8").replace(LINK, (whole, words: string, link?: string) => {
    if (!link || link.startsWith("#") || URL.canParse(link)) return whole;
    const [file = "", anchor] = link.split("#");
    const place = PLACES.get(posix.join(posix.dirname(from), file));
    if (!place) return words;
    return `[${words}](${posix.relative(posix.dirname(to), place)}${anchor ? `#${anchor}` : ""})`;
  });
}

function finish(archive: string): void {
  const folder = fs.mkdtempSync(join(tmpdir(), "dollygrip-archive-"));
  try {
    execFileSync("tar", ["-xzf", archive, "-C", folder]);
    for (const [from, to] of PLACES) {
      const path = join(folder, "package", to);
      fs.cpSync(from, path);
      if (from.endsWith(".md")) fs.writeFileSync(path, relinked(from, to));
    }
    // The package is built, and npm would warn of a script that might run at installation.
    const manifest = join(folder, "package/package.json");
    const fields = { ...JSON.parse(fs.readFileSync(manifest, "utf8")), scripts: undefined };
    fs.writeFileSync(manifest, JSON.stringify(fields, null, 2));
    execFileSync("tar", ["-czf", archive, "-C", folder, "package"]);
  } finally {
    fs.rmSync(folder, { recursive: true });
  }
}

if (env.npm_command === "publish") {
  console.error("This would publish the README for C. Run `npm pack`, and publish that archive.");
  process.exitCode = 1;
} else if (env.npm_config_dry_run !== "true") {
  const name = `${env.npm_package_name}-${env.npm_package_version}.tgz`;
  finish(resolve(env.INIT_CWD ?? ".", env.npm_config_pack_destination ?? ".", name));
}
