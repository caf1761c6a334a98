// Writes docs/api.
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { readOutlines } from "./outline.js";
import { referenceOf } from "./reference.js";
import { root } from "./toolchain.js";

const folder = join(root, "docs/api");
const pages = referenceOf(await readOutlines());
rmSync(folder, { recursive: true, force: true });
mkdirSync(folder);
for (const [name, text] of pages) writeFileSync(join(folder, name), text);
