// Calls every function of the headers that returns a status, with nothing but zeros and NULLs.
import assert from "node:assert/strict";
import { test } from "node:test";
import { readHeaders } from "../../build/js/tools/headers.js";
import { runC } from "./manual/compile.js";

test("every call that fails gives its own reason, and the field at fault", async () => {
  const fallible = (await readHeaders()).functions.filter((fn) => fn.result.base === "dg_status");
  const calls = fallible.map(({ name, parameters }) => {
    const zeros = parameters.map((each) => (each.name === "layout_version" ? "VERSION" : "0"));
    return `dg_set_last_error(NULL); report("${name}", ${name}(${zeros}));`;
  });
  const printed = runC(`#include <dollygrip/affordance_file.h>
#include <dollygrip/dollygrip.h>
#include <dollygrip/rigfile.h>
#include <stdio.h>
#define VERSION DG_LAYOUT_VERSION
static void report(const char *name, dg_status status) {
    const dg_error *error = dg_last_error();
    printf("%s|%d|%d|%s|%s\\n", name, status, error->status, error->field, error->message);
}
int main(void) {\n${calls.join("\n")}\n}\n`);
  const rows = printed.trim().split("\n");
  assert.equal(rows.length, fallible.length);
  const unexplained = rows.filter((row) => {
    const [, status, reported, field, message] = row.split("|");
    return status === "0" || status !== reported || !field || !message;
  });
  assert.deepEqual(unexplained, []);
});
