// Keeps the targets working under the ordinary compiler, and what they found mended.
#include "support/check.h"
#include "targets.h"

#include <glib.h>

static const fuzz_target *target;
static size_t seed_count;

static void check_accepted(const uint8_t *bytes, size_t size) {
    seed_count++;
    cr_assert(target->run(bytes, size), "seed %zu of %s is refused", seed_count, target->name);
}

static void run_finding(const uint8_t *bytes, size_t size) { (void)target->run(bytes, size); }

// A finding's file is named for its target, and then for what went wrong.
static void check_target(const fuzz_target *chosen) {
    target = chosen;
    target->sow(check_accepted);
    CHECK(seed_count >= 3);
    GDir *folder = g_dir_open(DG_SOURCES "/tests/fuzz/findings", 0, NULL);
    cr_assert_not_null(folder);
    for (const char *name; (name = g_dir_read_name(folder));) {
        char *path = g_build_filename("tests/fuzz/findings", name, NULL);
        if (g_str_has_prefix(name, target->name)) sow_file(path, run_finding);
        g_free(path);
    }
    g_dir_close(folder);
}

Test(seeds_and_findings, of_rig_files_do_no_harm) { check_target(&RIGFILE_TARGET); }
Test(seeds_and_findings, of_routes_do_no_harm) { check_target(&ROUTE_TARGET); }
Test(seeds_and_findings, of_traces_do_no_harm) { check_target(&TRACE_TARGET); }
Test(seeds_and_findings, of_checkpoints_do_no_harm) { check_target(&CHECKPOINT_TARGET); }
Test(seeds_and_findings, of_affordance_files_do_no_harm) { check_target(&AFFORDANCES_TARGET); }
Test(seeds_and_findings, of_calls_do_no_harm) { check_target(&API_TARGET); }
