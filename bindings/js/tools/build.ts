// Builds the package in bindings/js/dist: the module, the code generated from it, and the API.

import { copyFileSync, mkdirSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import type { CFunction } from "./declarations.js";
import { emitCalls, emitExports } from "./emit-calls.js";
import { emitCodecs } from "./emit-codecs.js";
import { emitControls } from "./emit-controls.js";
import { applyFieldTable, emitFields } from "./emit-fields.js";
import { emitGlsl, emitWgsl } from "./emit-shaders.js";
import { emitLayout, emitTypes } from "./emit-types.js";
import { readHeaders } from "./headers.js";
import { buildFieldTable, buildModules, buildSlimModules } from "./module.js";
import { slimModules } from "./slim.js";
import { buildStandalone } from "./standalone.js";
import { findLibyaml, requireTools, root, run } from "./toolchain.js";

const dist = join(root, "bindings/js/dist");
const generated = join(root, "bindings/js/src/generated");

// Enums are words already, fields are properties, and the shaders' twins serve the C tests.
const UNBOUND =
  /_name$|^dg_(rig_([gs]et|find_field|reads_field)|set_last_error|feature_|director_create_from|scene_from_engine|conformance_check_with|field_find|preset_(find|count)|simd_|track_width|shader_(?!\w+_init))/;
const isRigFile = ({ name }: CFunction) =>
  /^dg_rigfile_|^dg_affordances_(load|parse|write|save)$|^dg_rig_[gs]et_text$/.test(name);

function write(name: string, text: string) {
  const banner = "// Generated from the C headers by bindings/js/tools/build.ts.";
  writeFileSync(join(generated, `${name}.ts`), `${banner}\n${text}\n`);
}

async function build() {
  requireTools();
  for (const folder of [dist, generated]) mkdirSync(folder, { recursive: true });
  const api = await readHeaders();
  const core = api.functions.filter((fn) => !isRigFile(fn) && !UNBOUND.test(fn.name));
  const files = api.functions.filter((fn) => isRigFile(fn) && !/_(load|save)$/.test(fn.name));
  const slim = slimModules(core);
  const libyaml = await findLibyaml();
  copyFileSync(join(libyaml, "License"), join(dist, "LICENSE.libyaml"));
  await Promise.all([
    buildModules(
      { functions: core, output: join(dist, "dollygrip.wasm") },
      { functions: files, output: join(dist, "rigfile.wasm") },
      libyaml,
    ),
    buildSlimModules(slim, dist),
  ]);
  const mayLack = (fn: CFunction) => !slim.every(({ functions }) => functions.includes(fn));

  write("fields", emitFields(api, applyFieldTable(api, await buildFieldTable())));
  write("types", emitTypes(api));
  write("layout", emitLayout(api));
  write("glsl", emitGlsl());
  write("wgsl", emitWgsl());
  write("codecs", emitCodecs(api));
  write("controls", emitControls(api));
  write("exports", emitExports(core));
  write("calls", emitCalls(api, core, "../memory.js", mayLack));
  write("file-exports", emitExports(files));
  write(
    "file-calls",
    emitCalls(api, files, "../rigfile/module.js", () => false),
  );
  const tsc = createRequire(import.meta.url).resolve("typescript/bin/tsc");
  await run(process.execPath, [tsc, "--project", "bindings/js"]);
  await buildStandalone(dist);
}

try {
  await build();
} catch (error) {
  if (!(error instanceof Error)) throw error;
  // tsc reports on its standard output.
  console.error(("stdout" in error && error.stdout) || error.message);
  process.exitCode = 1;
}
