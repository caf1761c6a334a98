// Reads each stored struct out of the headers, and holds its table to it.
#define _POSIX_C_SOURCE 200809L

#include "roots.h"
#include "support/check.h"

#include <glob.h>
#include <stdio.h>

// The members that have no row, since code stores them or they are left out on purpose.
static const struct {
    const char *type, *members;
} WITHOUT_ROWS[] = {
    {"dg_requests", " overrides slots_used "},
    {"dg_impulse_pool", " impulses count capacity past past_count "},
    {"dg_zone_set", " zones states "},
    // The identity is stored with the requests.
    {"dg_director_config", " layout_version allocator identity "},
    {"dg_frame", " aim scene targets target_count external flight rooms interests interest_count "
                 "room_count strategy viewer"
                 " paths sequences path_count sequence_count playhead external_pivot edit"
                 // A trace keeps what the cutaway took from these two.
                 " affordances perceived "},
    {"dg_target", " ignore "},
    // They are in the director's space, which is stored once.
    {"dg_sample", " space "},
    {"dg_impulse", " space "},
    {"dg_trace_info", " format_version same_solver frame_count missing_frames truncated "},
    {"dg_record", " stages queries query_count error contenders contender_count stage_queries"
                  " stage_times "},
    {"dg_planar_room", " corners corner_count "},
    {"dg_path_def", " points point_count "},
    {"dg_sequence_def", " cuts cut_count tracks "},
    // Stored by sections, and then those that are not state.
    {"dg_director", " config space rigs rig_count before_edit held rules rule_count requests"
                    " impulses comfort reference_fov pending state has_sample sample"
                    " has_unchecked unchecked converter error ignored ring trace"
                    " tracer limit_rates features scratch spare_state guard_memo "},
    {"dg_director_state", " running_plugins "},
    {"dg_blend", " is_active "},
    {"dg_shake", " config converter noise comfort state pool "},
};

static char headers[1 << 20];

static void read_headers_without_comments(void) {
    glob_t found;
    CHECK(glob(DG_SOURCES "/include/dollygrip/*.h", 0, NULL, &found) == 0);
    CHECK(glob(DG_SOURCES "/src/*/*.h", GLOB_APPEND, NULL, &found) == 0);
    char *end = headers;
    for (size_t i = 0; i < found.gl_pathc; i++) {
        FILE *file = fopen(found.gl_pathv[i], "r");
        cr_assert_not_null(file);
        while (fgets(end, (int)(headers + sizeof headers - end), file)) {
            char *comment = strstr(end, "//");
            end = comment ? comment : end + strlen(end);
            if (comment) *end++ = '\n';
        }
        (void)fclose(file);
    }
    *end = '\0';
    globfree(&found);
}

// A row such as "own.group" stands for both of its names.
static bool names_member(const char *path, const char *member) {
    char dotted[256], wanted[256];
    (void)snprintf(dotted, sizeof dotted, ".%s.", path ? path : "");
    (void)snprintf(wanted, sizeof wanted, ".%s.", member);
    return strstr(dotted, wanted) != NULL;
}

static bool is_accounted_for(const dg_table *table, const char *member) {
    for (uint32_t i = 0; i < table->row_count; i++) {
        const dg_row *row = &table->rows[i];
        if (names_member(row->name, member) || names_member(row->count_name, member)) return true;
    }
    char word[256];
    (void)snprintf(word, sizeof word, " %s ", member);
    for (size_t i = 0; i < sizeof WITHOUT_ROWS / sizeof *WITHOUT_ROWS; i++) {
        if (!strcmp(WITHOUT_ROWS[i].type, table->name) && strstr(WITHOUT_ROWS[i].members, word))
            return true;
    }
    return false;
}

// A member's name is the word before a comma, a semicolon or a bracket. NULL if all have rows.
static const char *member_without_row(const dg_table *table) {
    static char name[128];
    (void)snprintf(name, sizeof name, "struct %s {", table->name);
    const char *at = strstr(headers, name);
    cr_assert_not_null(at, "%s is in no header", table->name);
    for (const char *end = strstr(at, "\n}"); at < end; at++) {
        size_t length = strspn(at, "abcdefghijklmnopqrstuvwxyz_0123456789");
        if (length > 0 && strchr(",;[", at[length])) {
            (void)snprintf(name, sizeof name, "%.*s", (int)length, at);
            if (!is_accounted_for(table, name)) return name;
        }
        at += length;
    }
    return NULL;
}

// NOLINTNEXTLINE(misc-no-recursion)
static void check_table(const dg_table *table) {
    const char *member = member_without_row(table);
    cr_assert_null(member, "%s.%s is not stored; see CONTRIBUTING.md", table->name, member);
    for (uint32_t i = 0; i < table->row_count; i++) {
        const dg_row *row = &table->rows[i];
        CHECK(row->tag > (i ? row[-1].tag : 0));
        if (!row->table) continue;
        CHECK(row->kind == DG_STORED_STRUCT ? row->size == row->table->size
                                            : row->size % row->table->size == 0);
        check_table(row->table);
    }
}

static void check_as(const char *type, const dg_table *table) {
    check_table(&(dg_table){type, 0, table->rows, table->row_count, NULL});
}

Test(members, every_member_of_every_stored_struct_has_a_row,
     .init = read_headers_without_comments) {
    for (size_t i = 0; i < ROOT_COUNT; i++) check_table(ROOTS[i]);
    check_table(&(dg_table){.name = "dg_director"});
    check_table(&(dg_table){.name = "dg_shake"});
    // These are stored in pieces, among the plug-ins' states.
    const dg_table *state = &dg_director_state_table;
    check_as("dg_director_state", state);
    check_as("dg_collision_state", state);
    check_as("dg_cutaway_memory", state);
    check_as("dg_live_rig", &dg_live_rig_table);
    check_as("dg_blend", state->rows[9].table);
    // A trace spells these out within the structs that hold them.
    check_as("dg_hit", &dg_query_record_table);
    check_as("dg_lens", &dg_stage_table);
}

Test(members, a_row_that_is_left_out_is_noticed, .init = read_headers_without_comments) {
    dg_table shortened = dg_lens_table;
    shortened.row_count--;
    cr_assert_str_eq(member_without_row(&shortened), "far_clip");
}

static double last_value_of(const char *type) {
    char text[128];
    (void)snprintf(text, sizeof text, "typedef int32_t %s;", type);
    const char *start = strstr(headers, text);
    cr_assert_not_null(start);
    const char *at = strchr(start, '}');
    while (at > start && *at != '=') at--;
    return strtod(at + 1, NULL);
}

Test(members, ranges_keep_up_with_the_enums_that_have_no_count,
     .init = read_headers_without_comments) {
    CHECK(dg_pending_table.rows[0].most == last_value_of("dg_cut"));

    CHECK(dg_lens_table.rows[0].most == last_value_of("dg_projection"));
}
