// Bytes that were stored with version 1 keep their meaning, also those that the sample files lack.
#include "replay/checkpoint.h"
#include "replay/trace_format.h"
#include "roots.h"
#include "support/check.h"

#include <stdio.h>

static const dg_row *row_with_tag(const dg_table *table, unsigned long tag) {
    for (uint32_t i = 0; table && i < table->row_count; i++)
        if (table->rows[i].tag == tag) return &table->rows[i];
    return NULL;
}

// A line is a path, "ROOT.TAG.TAG", and the name that the member had, or "-" once it is retired.
// The name may change. It is there to tell a member that has moved to its neighbour's tag.
static bool is_kept(const dg_table *const *roots, const char *line) {
    char *rest = NULL;
    const dg_table *table = roots[strtoul(line, &rest, 10)];
    const dg_row *row = row_with_tag(table, strtoul(rest + 1, &rest, 10));
    while (*rest == '.') {
        table = row ? row->table : NULL;
        row = row_with_tag(table, strtoul(rest + 1, &rest, 10));
    }
    const char *name = rest + 1;
    if (!table || !row || strcmp(name, "-") == 0) return !row && strcmp(name, "-") == 0;
    for (const dg_row *other = table->rows; other < table->rows + table->row_count; other++)
        if (strcmp(other->name, name) == 0 && strcmp(row->name, name) != 0) return false;
    return true;
}

Test(tags, of_every_stored_member_are_those_of_version_1) {
    FILE *file = fopen(DG_SOURCES "/tests/checkpoint/version1.tags", "r");
    cr_assert_not_null(file);
    size_t count = 0;
    for (char line[128]; fscanf(file, " %127[^\n]", line) == 1; count++)
        cr_expect(is_kept(ROOTS, line), "the tag of %s has changed; see CONTRIBUTING.md", line);
    CHECK(fclose(file) == 0 && count > 0);
}

Test(tags, may_be_renamed_or_retired_but_not_moved_or_used_again) {
    const dg_row rows[] = {{.tag = 1, .name = "yaw"}, {.tag = 2, .name = "pitch"}};
    const dg_table *roots[] = {&(dg_table){.rows = rows, .row_count = 2}};
    CHECK(is_kept(roots, "0.1 yaw") && is_kept(roots, "0.1 heading") && is_kept(roots, "0.3 -"));
    CHECK(!is_kept(roots, "0.1 pitch") && !is_kept(roots, "0.3 roll") && !is_kept(roots, "0.2 -"));
}

static void check_count_from_1(const int *tags, int line) {
    for (int i = 0; tags[i]; i++) cr_expect_eq(tags[i], i + 1, "on line %d", line);
}
#define COUNT_FROM_1(...) check_count_from_1((const int[]){__VA_ARGS__, 0}, __LINE__)

Test(tags, of_chunks_and_sections_are_those_of_the_page_on_formats) {
    COUNT_FROM_1(DG_PART_DIRECTOR, DG_PART_AIM, DG_PART_FLIGHT, DG_PART_STRATEGY, DG_PART_VIEWER,
                 DG_PART_PLAYHEAD, DG_PART_CAPTURE, DG_PART_CHOOSER, DG_PART_ZONES, DG_PART_SHAKE);
    COUNT_FROM_1(DG_SECTION_SETUP, DG_SECTION_STATE, DG_SECTION_PENDING, DG_SECTION_REQUESTS,
                 DG_SECTION_RULES, DG_SECTION_IMPULSES, DG_SECTION_COMFORT, DG_SECTION_RIGS, 9,
                 DG_SECTION_HELD_RIGS);
    COUNT_FROM_1(DG_TAG_CONFIG, DG_TAG_SPACE);
    COUNT_FROM_1(DG_TAG_STATE, DG_TAG_SAMPLE, DG_TAG_UNCHECKED);
    COUNT_FROM_1(DG_TAG_REQUESTS, DG_TAG_OVERRIDE);
    COUNT_FROM_1(DG_TAG_RULE);
    COUNT_FROM_1(DG_TAG_COMFORT, DG_TAG_REFERENCE_FOV);
    COUNT_FROM_1(DG_TAG_RIG);
    COUNT_FROM_1(DG_TAG_OUTGOING_RIG, DG_TAG_RIG_BEFORE_EDIT);
    COUNT_FROM_1(DG_CHUNK_HEADER, DG_CHUNK_CHECKPOINT, DG_CHUNK_CALL, DG_CHUNK_FRAME);
    COUNT_FROM_1(DG_CHECKPOINT_TAG_SERIAL, DG_CHECKPOINT_TAG_BYTES);
    COUNT_FROM_1(DG_CALL_TAG_CALL, DG_CALL_TAG_RIG, DG_CALL_TAG_RULE);
    COUNT_FROM_1(DG_ASSET_TAG_HEAD, DG_ASSET_TAG_ITEM, DG_ASSET_TAG_NUMBERS, DG_ASSET_TAG_TRACK);
    COUNT_FROM_1(DG_FRAME_TAG_HEAD, DG_FRAME_TAG_INPUT, DG_FRAME_TAG_TARGET, DG_FRAME_TAG_IGNORE,
                 DG_FRAME_TAG_ROOMS, DG_FRAME_TAG_PATH, DG_FRAME_TAG_SEQUENCE,
                 DG_FRAME_TAG_EARLIER_ASSET, DG_FRAME_TAG_RECORD, DG_FRAME_TAG_ERROR,
                 DG_FRAME_TAG_STAGE_QUERIES, DG_FRAME_TAG_STAGE_TIMES, DG_FRAME_TAG_STAGE,
                 DG_FRAME_TAG_QUERY, DG_FRAME_TAG_CONTENDER, DG_FRAME_TAG_SAMPLE,
                 DG_FRAME_TAG_CUTAWAY_INPUTS);
    const dg_table *const parts[] = {&dg_aim_table,      &dg_stage_table,  &dg_flight_table,
                                     &dg_strategy_table, &dg_viewer_table, &dg_playhead_table};
    for (uint32_t i = 0; i < 6; i++)
        CHECK(dg_frame_part_list[i].tag == 32 + i && dg_frame_part_list[i].table == parts[i]);
}
