// A route is refused with its cause, or drives a camera, and reads the same once written again.
#include "api/session.h"
#include "drive/driver.h"
#include "targets.h"

#include <string.h>

enum { MOST_ROWS = 64 };

/// A file with no name, which the reader can open by `path`.
typedef struct scratch_file {
    FILE *stream;
    char path[32];
} scratch_file;

static scratch_file new_scratch_file(void) {
    scratch_file file = {.stream = tmpfile()};
    CHECK(file.stream != NULL);
    snprintf(file.path, sizeof file.path, "/dev/fd/%d", fileno(file.stream));
    return file;
}

static void drive_row(session *s, driver *game, dg_rig_def *rig, const route_row *row) {
    dg_preset preset;
    if (dg_preset_find(row->rig, &preset, NULL) == DG_OK) {
        *rig = dg_rig_preset(preset, NULL);
        CHECK_OK(dg_director_edit_rig(s->director, 0, rig, &(dg_transition){.duration = 1}, NULL));
    }
    drive_setting setting = {rig, s->frame.viewport, &s->scene, NULL};
    dg_frame frame;
    failure why;
    if (!driver_step(game, row, &setting, &frame, &why)) return;
    frame.cut = row->cut;
    CHECK_OK(dg_director_set_base(s->director, &(dg_request){.roles = driver_roles(row, rig)}));
    dg_impulse hit = dg_impulse_preset(DG_IMPULSE_HIT, row->shake, NULL);
    if (row->shake > 0) CHECK_OK(dg_director_add_impulse(s->director, &hit));
    if (dg_director_update(s->director, &frame, &s->sample) == DG_OK) check_sample(&s->sample);
}

// Gives how many rows it has, up to MOST_ROWS, or 0 if it is refused. `s` may be NULL.
static size_t read_rows(scratch_file file, route_row *rows, session *s, dg_rig_def *rig) {
    CHECK(fflush(file.stream) == 0);
    route from;
    driver game = {0};
    failure why = {""};
    size_t count = 0;
    read_result result = route_open(&from, file.path, &why) ? READ_ROW : READ_FAILED;
    while (result == READ_ROW && count < MOST_ROWS) {
        result = route_next(&from, &rows[count], &why);
        if (result != READ_ROW) break;
        if (s) drive_row(s, &game, rig, &rows[count]);
        count++;
    }
    route_close(&from);
    fclose(file.stream);
    if (result != READ_FAILED) return count;
    CHECK_CONTAINS(why.message, file.path);
    return 0;
}

static void check_reads_back(const route_row *rows, size_t count) {
    static route_row again[MOST_ROWS];
    scratch_file file = new_scratch_file();
    route_write(rows, count, file.stream);
    CHECK(read_rows(file, again, NULL, NULL) == count);
    for (size_t i = 0; i < count; i++) {
        CHECK(rows[i].t == again[i].t && vec3_equal(rows[i].position, again[i].position));
        CHECK(rows[i].yaw == again[i].yaw && rows[i].pitch == again[i].pitch);
    }
}

static bool run(const uint8_t *bytes, size_t size) {
    static session s;
    static route_row rows[MOST_ROWS];
    session_open(&s, NULL, NULL);
    dg_rig_def rig = dg_rig_preset((dg_preset)(size % (size_t)dg_preset_count()), NULL);
    CHECK_OK(dg_director_edit_rig(s.director, 0, &rig, NULL, NULL));
    scratch_file file = new_scratch_file();
    CHECK(fwrite(bytes, 1, size, file.stream) == size);
    size_t count = read_rows(file, rows, &s, &rig);
    session_close(&s);
    if (count > 0) check_reads_back(rows, count);
    return count > 0;
}

static void sow(seed_fn take) {
    sow_file("tests/fuzz/seeds/columns.csv", take);
    sow_file("tests/fuzz/seeds/controls.csv", take);
    sow_file("tests/fuzz/seeds/spreadsheet.csv", take);
}

static void list_words(FILE *stream) {
    for (dg_preset preset = 0; preset < dg_preset_count(); preset++)
        fprintf(stream, "%s\n", dg_preset_name(preset));
}

const fuzz_target ROUTE_TARGET = {"route", FORM_TEXT, run, sow, list_words};
