// The README and the pages in the packed archive. manual.test.js checks the code in their sources.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { folder, root } from "./command.js";
import { pages, parsePage, read } from "./manual/pages.js";

const before = read("README.md");
const npm = (...words) =>
  execFileSync("npm", [...words, "--silent", "--pack-destination", folder], { cwd: root });
// Its `prepare` would build the package again, under the other tests.
const archive = npm("pack", "--ignore-scripts").toString().trim();
npm("run", "postpack");
execFileSync("tar", ["-xzf", archive], { cwd: folder });

const top = join(folder, "package");
const packed = readdirSync(top, { recursive: true })
  .filter((path) => path.endsWith(".md"))
  .map((path) => parsePage(path, readFileSync(join(top, path), "utf8")));
const pageAt = (path) => packed.find((page) => page.path === path);
const sourceOf = (path) =>
  pages.find((page) => page.path === (path === "README.md" ? "bindings/js/README.md" : path));

test("the README is the web's, with all its links, and the checkout's is untouched", () => {
  assert.deepEqual(
    pageAt("README.md").links,
    sourceOf("README.md").links.map((link) => link.replace("../../", "")),
  );
  assert.equal(read("README.md"), before);
});

test("every link leads to a file in the archive, and to a heading if it names one", () => {
  const resolves = (from, link) => {
    const [file, anchor] = link.split("#");
    const path = file ? join(dirname(from), file) : from;
    return anchor ? pageAt(path)?.anchors.includes(anchor) : existsSync(join(top, path));
  };
  const broken = packed.flatMap(({ path, links }) =>
    links.filter((l) => !URL.canParse(l) && !resolves(path, l)).map((l) => `${path}: ${l}`),
  );
  assert.deepEqual(broken, []);
});

test("the code on each page is that of its source", () => {
  const codeOf = ({ blocks, spans }) => [...blocks.map(({ code }) => code), ...spans];
  for (const page of packed) assert.deepEqual(codeOf(page), codeOf(sourceOf(page.path)));
});

test("the README gives each peer's oldest release, and the archive's name", () => {
  const text = readFileSync(join(top, "README.md"), "utf8");
  assert.ok(text.includes(`npm install ${archive}`));
  for (const [name, range] of Object.entries(JSON.parse(read("package.json")).peerDependencies)) {
    assert.match(text, RegExp(`\`${name}\`[^|\n]*\\| ${/[\d.]+/.exec(range)}`));
  }
});
