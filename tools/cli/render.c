// dollygrip render: a route in, pictures out.
#include "cli/render.h"
#include "cli/builtin_level.h"
#include "io/file.h"
#include "io/number.h"
#include "render/headless.h"

#include <errno.h>
#include <glib.h>
#include <math.h>
#include <stddef.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define MAX_SHEET_SIDE 12000
#define SHEET_NAME "sheet.png"

#define MIN_SIDE 16
#define MAX_SIDE 4000
#define MAX_COUNT 1e9
#define FRAME_AREA (640.0 * 360)
#define SHEET_AREA (320.0 * 180)
#define SHEET_FRAMES 20

/// Where pictures go: numbered PNG files in a folder, or one contact sheet.
typedef struct picture_writer {
    const frame_log *log;
    const char *out;
    /// The command's other output, which no picture may take the place of.
    const output *other;
    size_t added;
    /// 0 when there is no sheet.
    size_t columns;
    picture sheet;
} picture_writer;

static const char BAR[] = "##############################";

/// A progress bar on standard error, when that is a terminal.
static void progress_show(size_t done, size_t total) {
    const size_t width = sizeof BAR - 1;
    if (isatty(STDERR_FILENO))
        fprintf(stderr, "\r[%-*.*s] %zu of %zu", (int)width, (int)(width * done / total), BAR, done,
                total);
}

/// Erases the bar, to make room for a message.
static void progress_clear(void) {
    if (isatty(STDERR_FILENO)) fputs("\r\033[K", stderr);
}

static bool is_png(const char *path) { return file_name_ends_in(path, ".png"); }

static bool make_folder(const char *path, failure *why) {
    return g_mkdir_with_parents(path, 0777) == 0 || fail_errno(why, path, "make the folder");
}

/// Makes the folder if it is missing. Set `log`, `out` and `other` first, and close the writer
/// whether or not this succeeds.
static bool picture_writer_open(picture_writer *self, failure *why) {
    return make_folder(self->out, why);
}

/// The same for a sheet of `count` pictures. An `out` that ends in .png is the sheet itself.
static bool picture_writer_open_sheet(picture_writer *self, picture_size each, size_t count,
                                      failure *why) {
    double columns = fmax(floor(sqrt((double)count / self->log->side_count)), 1);
    double width = columns * (each.width + GUTTER) + GUTTER;
    double height = ceil((double)count / columns) * (each.height + GUTTER) + GUTTER;
    if (fmax(width, height) > MAX_SHEET_SIDE)
        return fail(why,
                    "a sheet of %zu pictures would be %.0fx%.0f pixels, and a side may be %d; "
                    "lower --frames or --size",
                    count, width, height, MAX_SHEET_SIDE);
    self->columns = (size_t)columns;
    return picture_create(&self->sheet, (picture_size){(int)width, (int)height}, why) &&
           (is_png(self->out) || make_folder(self->out, why));
}

/// Accepts a zeroed writer.
static void picture_writer_close(picture_writer *unwanted) { free(unwanted->sheet.pixels); }

static bool write_png(const picture_writer *self, const char *path, const picture *written,
                      failure *why) {
    output file = {0};
    picture_size size = written->size;
    bool ok = output_open(&file, path, why) && frame_log_spared_by(self->log, &file, why) &&
              output_is_apart(self->other, &file, why) &&
              png_write(&file, written->pixels, size.width, size.height, why);
    output_close(&file, 1);
    return ok;
}

static bool write_in_folder(const picture_writer *self, const char *name, const picture *written,
                            failure *why) {
    char path[PATH_SIZE];
    if (snprintf(path, sizeof path, "%s/%s", self->out, name) < (int)sizeof path)
        return write_png(self, path, written, why);
    errno = ENAMETOOLONG;
    return fail_errno(why, self->out, "write in it");
}

static void paste(picture_writer *to, size_t index, const picture *pasted) {
    size_t width = (size_t)pasted->size.width, height = (size_t)pasted->size.height;
    size_t left = GUTTER + index % to->columns * (width + GUTTER);
    size_t top = GUTTER + index / to->columns * (height + GUTTER);
    for (size_t row = 0; row < height; row++)
        memcpy(to->sheet.pixels + 3 * ((top + row) * (size_t)to->sheet.size.width + left),
               pasted->pixels + 3 * row * width, 3 * width);
}

static bool picture_writer_add(picture_writer *to, const picture *added, failure *why) {
    size_t index = to->added++;
    if (to->columns) {
        paste(to, index, added);
        return true;
    }
    char name[40];
    snprintf(name, sizeof name, "frame-%06zu.png", index);
    return write_in_folder(to, name, added, why);
}

/// Writes the sheet, if there is one, and tells the user where the pictures are.
static bool picture_writer_finish(picture_writer *self, failure *why) {
    bool in_folder = self->columns && !is_png(self->out);
    if (in_folder && !write_in_folder(self, SHEET_NAME, &self->sheet, why)) return false;
    if (self->columns && !in_folder && !write_png(self, self->out, &self->sheet, why)) return false;
    printf("%zu picture%s in %s%s\n", self->added, self->added == 1 ? "" : "s", self->out,
           in_folder ? "/" SHEET_NAME : "");
    return true;
}

typedef struct render_choice {
    frame_log_choice log;
    frame_drawer_choice drawer;
    const char *out, *stats;
    /// 0 when they were not given.
    size_t every, frames;
    bool sheet, summary;
} render_choice;

static bool is_whole(double value, double low, double high) {
    return value >= low && value <= high && value == floor(value);
}

const char *store_size(void *member, const char *value) {
    double width = 0, height = 0;
    if (!parse_pair(value, 'x', &width, &height) || !is_whole(width, MIN_SIDE, MAX_SIDE) ||
        !is_whole(height, MIN_SIDE, MAX_SIDE))
        return "WxH with sides from 16 to 4000, such as 1280x720";
    *(picture_size *)member = (picture_size){(int)width, (int)height};
    return NULL;
}

static const char *store_count(void *member, const char *value) {
    double count = 0;
    if (!number_parse(value, &count) || !is_whole(count, 1, MAX_COUNT))
        return "a whole number from 1 to 1000000000";
    *(size_t *)member = (size_t)count;
    return NULL;
}

static const char *store_seconds(void *member, const char *value) {
    return number_parse(value, member) ? NULL : "a number of seconds";
}

static const cli_option RENDER_OPTIONS[] = {
    {"out", "FOLDER", "Where the pictures go. A sheet may be given a name, FILE.png.", store_text,
     offsetof(render_choice, out)},
    {"sheet", NULL, "Make one contact sheet instead of a file for each frame.", store_flag,
     offsetof(render_choice, sheet)},
    {"size", "WxH", "Of one picture. The default is 640x360, or 320x180 on a sheet.", store_size,
     offsetof(render_choice, drawer.size)},
    {"from", "SECONDS", "Draw no row before this time.", store_seconds,
     offsetof(render_choice, log.from)},
    {"to", "SECONDS", "Draw no row after this time.", store_seconds,
     offsetof(render_choice, log.to)},
    {"every", "N", "Draw one row in N.", store_count, offsetof(render_choice, every)},
    {"frames", "N", "Draw N rows, evenly spread. A sheet's default is 20.", store_count,
     offsetof(render_choice, frames)},
    {"versus", "RIG", "Draw a second rig on the right: a preset, a file or " SPRING_ARM ".",
     store_text, offsetof(render_choice, log.versus.source)},
    {"versus-set", "F=V", "As --set, for the right side alone.", store_setting,
     offsetof(render_choice, log.versus.settings)},
    {"label", "TEXT", "The caption of the picture, or of its left side.", store_text,
     offsetof(render_choice, drawer.labels[0])},
    {"versus-label", "TEXT", "The caption of the right side.", store_text,
     offsetof(render_choice, drawer.labels[1])},
    {"overlay", NULL, "Draw targets, affordances and, from the right side, the left camera.",
     store_flag, offsetof(render_choice, drawer.has_overlay)},
    {"veil", NULL, "With the cutaway, draw only what the player has in sight.", store_flag,
     offsetof(render_choice, drawer.veiled)},
    {"lamp", NULL, "In the cave, hang a lamp in the hall, which casts shadows.", store_flag,
     offsetof(render_choice, drawer.has_lamp)},
    {"stats", "FILE", "Write the camera's timings and counts as JSON.", store_text,
     offsetof(render_choice, stats)},
    {"summary", NULL, "Describe the run in a few lines on standard error.", store_flag,
     offsetof(render_choice, summary)},
    {0},
};

/// The camera must be solved for the shape that is drawn, or its near plane could cut a wall.
static bool resolve_size(render_choice *choice, failure *why) {
    picture_size *size = &choice->drawer.size;
    double *aspect = &choice->log.playback.aspect;
    if (size->width == 0) {
        double area = choice->sheet ? SHEET_AREA : FRAME_AREA, shape = *aspect ? *aspect : 16.0 / 9;
        double height = round(fmin(sqrt(area / shape), MAX_SIDE / fmax(shape, 1)));
        *size = (picture_size){(int)round(height * shape), (int)height};
    } else if (*aspect == 0) {
        *aspect = (double)size->width / size->height;
    } else if (fabs(size->width - size->height * *aspect) > fmax(*aspect, 1)) {
        return fail_usage(why, &RENDER_COMMAND, "--size and --aspect give different shapes");
    }
    return true;
}

static void resolve_labels(render_choice *choice) {
    const rig_choice *left = &choice->log.playback.rig, *right = &choice->log.versus;
    const char **labels = choice->drawer.labels;
    if (frame_log_side_count(&choice->log) == 1) return;
    if (!labels[0]) labels[0] = left->name ? left->name : left->source;
    if (!labels[0]) labels[0] = dg_preset_name(DG_PRESET_THIRD_PERSON);
    if (!labels[1]) labels[1] = right->source ? right->source : right->settings.items[0];
}

static bool resolve_options(render_choice *choice, const char *operand, failure *why) {
    if (!builtin_level_choose(&choice->log.playback, operand, &RENDER_COMMAND, why)) return false;
    if (!choice->out) return fail_usage(why, &RENDER_COMMAND, "--out is needed");
    if (choice->drawer.has_lamp && !choice->log.playback.builtin)
        return fail_usage(why, &RENDER_COMMAND, "--lamp is only for the cave");
    if (choice->every && choice->frames)
        return fail_usage(why, &RENDER_COMMAND, "--every and --frames do not go together");
    if (choice->sheet && !choice->every && !choice->frames) choice->frames = SHEET_FRAMES;
    if (!choice->every) choice->every = 1;
    choice->drawer.shows_time = choice->sheet;
    resolve_labels(choice);
    return resolve_size(choice, why);
}

static size_t picture_count(const render_choice *choice, size_t rows) {
    if (choice->frames) return choice->frames < rows ? choice->frames : rows;
    return (rows + choice->every - 1) / choice->every;
}

static bool draw_all(const render_choice *choice, frame_drawer *drawer, picture_writer *pictures,
                     failure *why) {
    const frame_log *from = drawer->log;
    size_t count = picture_count(choice, from->count);
    bool ok = choice->sheet ? picture_writer_open_sheet(pictures, drawer->picture.size, count, why)
                            : picture_writer_open(pictures, why);
    for (size_t i = 0; ok && i < count; i++) {
        progress_show(i, count);
        size_t row =
            choice->frames && i > 0 ? i * (from->count - 1) / (count - 1) : i * choice->every;
        ok = frame_drawer_draw(drawer, &from->frames[row], why) &&
             picture_writer_add(pictures, &drawer->picture, why);
    }
    progress_clear();
    return ok && picture_writer_finish(pictures, why);
}

static bool render_route(const render_choice *choice, failure *why) {
    frame_log logged;
    frame_drawer drawer = {0};
    output stats = {0};
    picture_writer pictures = {.log = &logged, .out = choice->out, .other = &stats};
    bool ok = frame_log_record(&logged, &choice->log, why) &&
              (!choice->stats || (output_open(&stats, choice->stats, why) &&
                                  frame_log_spared_by(&logged, &stats, why))) &&
              frame_drawer_open(&drawer, &logged, &choice->drawer, why) &&
              draw_all(choice, &drawer, &pictures, why);
    if (ok && stats.stream) stats_write_json(&logged.stats, stats.stream);
    ok = ok && output_commit(&stats, 1, why);
    for (int i = 0; ok && i < logged.side_count; i++) playback_warn(&logged.cameras[i]);
    if (ok && choice->summary) stats_write_summary(&logged.stats, stderr);
    output_close(&stats, 1);
    picture_writer_close(&pictures);
    frame_drawer_close(&drawer);
    frame_log_close(&logged);
    return ok;
}

static exit_status render(int argc, char **argv, failure *why) {
    render_choice choice = {.log = {.from = -HUGE_VAL, .to = HUGE_VAL}};
    const option_group groups[] = {{PLAYBACK_OPTIONS, &choice.log.playback},
                                   {LEVEL_OPTIONS, &choice.log.playback.level},
                                   {AFFORDANCE_OPTIONS, &choice.log.playback.level},
                                   {RIG_OPTIONS, &choice.log.playback.rig},
                                   {RENDER_OPTIONS, &choice},
                                   {0}};
    exit_status status = EXIT_DONE;
    const char *operand = "";
    if (!options_parse(&RENDER_COMMAND, argc, argv, groups, &operand, &status, why)) return status;
    return resolve_options(&choice, operand, why) && render_route(&choice, why) ? EXIT_DONE
                                                                                : EXIT_BAD_INPUT;
}

const command RENDER_COMMAND = {"render", "--route FILE | cave --out FOLDER [OPTION]...",
                                "Follow a route or play a sequence, and draw what the camera sees.",
                                render};
