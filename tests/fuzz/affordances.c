// An affordance file is refused and leaves the store alone, or can be written, read again, and
// walked through with the cutaway.
#include "api/session.h"
#include "targets.h"

#include <dollygrip/affordance_file.h>

enum { MOST_PLACES_VISITED = 3 };

static size_t write_store(const dg_affordances *store, char *out, size_t size) {
    size_t length = 0;
    CHECK_OK(dg_affordances_write(store, out, size, &length, NULL));
    return length;
}

static void check_reads_back(const session *s) {
    static char text[1 << 20];
    size_t length = write_store(s->store, text, sizeof text);
    dg_affordances_config config = dg_affordances_config_default(&s->d.space);
    dg_affordances *again = NULL;
    dg_error error;
    CHECK_OK(dg_affordances_create(&again, &config, NULL));
    if (dg_affordances_parse(again, text, length, NULL, &error) != DG_OK)
        cr_assert_fail("%s\n%s", text, error.message);
    CHECK(dg_affordances_revision(again) == dg_affordances_revision(s->store));
    dg_affordances_destroy(again);
}

static void visit(session *s, const dg_volume *volume) {
    static const char *const CALLS[] = {"locate", "perceive", "drive_cutaway", "update"};
    s->targets[0].position =
        volume->section_count ? volume->sections[0].center : volume->pose.position;
    for (uint8_t seed = 0; seed < 2; seed++) {
        for (size_t i = 0; i < sizeof CALLS / sizeof *CALLS; i++)
            (void)play_named(s, CALLS[i], seed);
    }
}

static void walk_through(session *s) {
    dg_affordance_contents contents;
    CHECK_OK(dg_affordances_get_contents(s->store, &contents));
    CHECK_OK(play_named(s, "use_cutaway", 0));
    for (uint32_t i = 0; i < MOST_PLACES_VISITED; i++) {
        if (i < contents.set.cell_count) visit(s, &contents.set.cells[i].volume);
        if (i < contents.set.region_count) visit(s, &contents.set.regions[i].volume);
    }
    (void)play_named(s, "debug_draw", 0);
}

static bool run(const uint8_t *bytes, size_t size) {
    static session s;
    session_open(&s, size % 3 == 0 ? &OTHER_SPACE : NULL, NULL);
    uint64_t revision = dg_affordances_revision(s.store);
    dg_status status = explained(
        dg_affordances_parse(s.store, (const char *)bytes, size, NULL, &s.error), &s.error);
    CHECK(status == DG_OK || dg_affordances_revision(s.store) == revision);
    if (status == DG_OK) {
        check_reads_back(&s);
        walk_through(&s);
    }
    session_close(&s);
    return status == DG_OK;
}

static void sow(seed_fn take) {
    static session s;
    static char text[1 << 16];
    sow_file("tests/perception/version1.yaml", take);
    sow_file("tests/rigfile/version1-space-affordances.yaml", take);
    for (uint8_t seed = 0; seed < 8; seed++) {
        session_open(&s, NULL, NULL);
        (void)play_named(&s, "publish", seed);
        take((const uint8_t *)text, write_store(s.store, text, sizeof text));
        session_close(&s);
    }
}

const fuzz_target AFFORDANCES_TARGET = {"affordances", FORM_TEXT, run, sow, NULL};
