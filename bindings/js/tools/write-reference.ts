// Writes docs/api, the description of the API, and the Rust that is made from it.
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describeApi, jsonOf } from "./description.js";
import { rustOf } from "./emit-rust.js";
import { readOutlines } from "./outline.js";
import { referenceOf } from "./reference.js";
import { root } from "./toolchain.js";

const folder = join(root, "docs/api");
const pages = referenceOf(await readOutlines());
rmSync(folder, { recursive: true, force: true });
mkdirSync(folder);
for (const [name, text] of pages) writeFileSync(join(folder, name), text);

const description = await describeApi();
writeFileSync(join(root, "bindings/api.json"), jsonOf(description));
for (const [path, text] of rustOf(description)) writeFileSync(join(root, path), text);
