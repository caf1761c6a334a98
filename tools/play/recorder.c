#include "play/recorder.h"
#include "io/number.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static const char *const ENDINGS[] = {
    [RECORDED_ROUTE] = ".csv", [RECORDED_RIGS] = ".yaml", [RECORDED_LEVEL] = ".obj", NULL};

bool find_free_stem(char *out, size_t size, const char *folder, const char *name,
                    const char *const *endings, failure *why) {
    for (unsigned number = 1;; number++) {
        errno = ENAMETOOLONG;
        if ((size_t)snprintf(out, size, "%s/%s-%u", folder, name, number) >= size)
            return fail_errno(why, folder, "write in it");
        bool is_free = true;
        for (const char *const *ending = endings; *ending; ending++) {
            char path[PATH_SIZE];
            snprintf(path, sizeof path, "%s%s", out, *ending);
            is_free &= access(path, F_OK) != 0;
        }
        if (is_free) return true;
    }
}

static bool write_rigs(const dg_rigfile *rigs, FILE *stream, failure *why) {
    size_t length = 0;
    dg_error error;
    if (dg_rigfile_write(rigs, NULL, 0, &length, &error)) return fail(why, "%s", error.message);
    char *text = malloc(length + 1);
    if (!text) return fail(why, "there is not enough memory for the rigs");
    dg_status status = dg_rigfile_write(rigs, text, length + 1, &length, &error);
    if (status == DG_OK) fputs(text, stream);
    free(text);
    return status == DG_OK || fail(why, "%s", error.message);
}

static bool write_level(const play_scene *scene, FILE *stream, failure *why) {
    // A level with protected triangles has no blocks to come after them.
    level solid = {.protected_count = scene->level.protected_count};
    bool ok = true;
    for (size_t i = 0; ok && i < scene->level.triangle_count; i++)
        ok = level_add(&solid, &scene->level.triangles[i], why);
    for (size_t i = 0; ok && i < scene->block_count; i++)
        ok = level_add_box(&solid, scene->blocks[i].shape, why);
    if (ok) level_write_obj(&solid, stream);
    level_free(&solid);
    return ok;
}

/// Stops recording at the first failed write, so that the player knows at once.
static bool check_files(recorder *self, failure *why) {
    for (int i = 0; self->is_recording && i < RECORDED_FILE_COUNT; i++)
        self->is_recording = output_check(&self->files[i], why);
    if (!self->is_recording) output_close(self->files, RECORDED_FILE_COUNT);
    return self->is_recording;
}

bool recorder_start(recorder *self, const char *folder, const play_scene *scene,
                    const dg_rigfile *rigs, failure *why) {
    *self = (recorder){.affordances = scene->affordances.path,
                       .has_protected = scene->level.protected_count > 0};
    bool ok = find_free_stem(self->stem, sizeof self->stem, folder, "take", ENDINGS, why);
    for (int i = 0; ok && i < RECORDED_FILE_COUNT; i++) {
        ok = snprintf(self->paths[i], PATH_SIZE, "%s%s", self->stem, ENDINGS[i]) > 0 &&
             output_open(&self->files[i], self->paths[i], why);
    }
    self->is_recording = ok && write_rigs(rigs, self->files[RECORDED_RIGS].stream, why) &&
                         write_level(scene, self->files[RECORDED_LEVEL].stream, why);
    return check_files(self, why);
}

static void write_header(FILE *stream, uint32_t target_count) {
    fputs("t,x,y,z,yaw,pitch,body_qx,body_qy,body_qz,body_qw,zoom,shake,glance_yaw,glance_pitch",
          stream);
    for (uint32_t i = 1; i < target_count; i++) fprintf(stream, ",x%u,y%u,z%u", i, i, i);
    fputs(",grounded,cut,rig\n", stream);
}

static void write_numbers(FILE *stream, const double *numbers, size_t count) {
    for (size_t i = 0; i < count; i++) fprintf(stream, "%s,", number_from_double(numbers[i]).text);
}

static void write_quoted(FILE *stream, const char *text, char quote, const char *escaped) {
    fputc(quote, stream);
    for (; *text; text++) {
        if (*text == quote)
            fputs(escaped, stream);
        else
            fputc(*text, stream);
    }
    fputc(quote, stream);
}

bool recorder_add(recorder *self, const dg_frame *frame, const camera *view, float shake,
                  failure *why) {
    FILE *stream = self->files[RECORDED_ROUTE].stream;
    if (self->rows++ == 0) {
        write_header(stream, frame->target_count);
        memcpy(self->first_rig, view->rig.name, sizeof self->first_rig);
        self->viewport = frame->viewport;
    } else {
        self->time += frame->dt;
    }
    const dg_aim *aim = frame->aim;
    const dg_target *player = &frame->targets[0];
    double step = aim->settings.zoom_step, notches = step > 0 ? (self->zoom - aim->zoom) / step : 0;
    self->zoom = aim->zoom;
    const double cells[] = {self->time,
                            player->position.x,
                            player->position.y,
                            player->position.z,
                            aim->yaw * (180 / DG_PI),
                            aim->pitch * (180 / DG_PI),
                            player->rotation.x,
                            player->rotation.y,
                            player->rotation.z,
                            player->rotation.w,
                            notches,
                            shake,
                            aim->history.glance_yaw * (180 / DG_PI),
                            aim->history.glance_pitch * (180 / DG_PI)};
    write_numbers(stream, cells, sizeof cells / sizeof *cells);
    for (uint32_t i = 1; i < frame->target_count; i++) {
        dg_dvec3 feet = frame->targets[i].position;
        write_numbers(stream, (double[]){feet.x, feet.y, feet.z}, 3);
    }
    fprintf(stream, "%d,%d,", !player->airborne, view->sample.cut == DG_CUT_REQUESTED);
    write_quoted(stream, view->rig.name, '"', "\"\"");
    fputc('\n', stream);
    return check_files(self, why);
}

static void write_option(FILE *stream, const char *option, const char *value) {
    fprintf(stream, " --%s ", option);
    write_quoted(stream, value, '\'', "'\\''");
}

bool recorder_finish(recorder *self, FILE *report, failure *why) {
    bool ok = output_commit(self->files, RECORDED_FILE_COUNT, why);
    output_close(self->files, RECORDED_FILE_COUNT);
    self->is_recording = false;
    if (!ok) return false;
    fputs("dollygrip run", report);
    write_option(report, "route", self->paths[RECORDED_ROUTE]);
    write_option(report, "level", self->paths[RECORDED_LEVEL]);
    if (self->has_protected) write_option(report, "protected", PROTECTED_GROUP);
    if (self->affordances) write_option(report, "affordances", self->affordances);
    write_option(report, "rig", self->paths[RECORDED_RIGS]);
    write_option(report, "rig-name", self->first_rig);
    fprintf(report, " --aspect %g:%g\n", self->viewport.width, self->viewport.height);
    return fflush(report) == 0 || fail_errno(why, "standard output", "write");
}
