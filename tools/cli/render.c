// dollygrip render: a route in, pictures out.
#include "cli/album.h"
#include "cli/cave_choice.h"
#include "cli/progress.h"
#include "io/number.h"

#include <math.h>
#include <string.h>

#define MIN_SIDE 16
#define MAX_SIDE 4000
#define MAX_COUNT 1e9
#define FRAME_AREA (640.0 * 360)
#define SHEET_AREA (320.0 * 180)
#define SHEET_FRAMES 20

typedef struct render_choice {
    footage_choice footage;
    studio_choice studio;
    const char *out, *stats;
    /// 0 when they were not given.
    size_t every, frames;
    bool sheet, summary;
} render_choice;

static bool parse_whole(const char *text, double low, double high, double *out) {
    return number_parse(text, out) && *out >= low && *out <= high && *out == floor(*out);
}

const char *store_size(void *member, const char *value) {
    const char *wanted = "WxH with sides from 16 to 4000, such as 1280x720";
    char width_text[32];
    size_t length = strcspn(value, "x");
    if (!value[length] || length >= sizeof width_text) return wanted;
    snprintf(width_text, sizeof width_text, "%.*s", (int)length, value);
    double width = 0, height = 0;
    if (!parse_whole(width_text, MIN_SIDE, MAX_SIDE, &width) ||
        !parse_whole(value + length + 1, MIN_SIDE, MAX_SIDE, &height))
        return wanted;
    *(picture_size *)member = (picture_size){(int)width, (int)height};
    return NULL;
}

static const char *store_count(void *member, const char *value) {
    double count = 0;
    if (!parse_whole(value, 1, MAX_COUNT, &count)) return "a whole number from 1 to 1000000000";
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
     offsetof(render_choice, studio.size)},
    {"from", "SECONDS", "Draw no row before this time.", store_seconds,
     offsetof(render_choice, footage.from)},
    {"to", "SECONDS", "Draw no row after this time.", store_seconds,
     offsetof(render_choice, footage.to)},
    {"every", "N", "Draw one row in N.", store_count, offsetof(render_choice, every)},
    {"frames", "N", "Draw N rows, evenly spread. A sheet's default is 20.", store_count,
     offsetof(render_choice, frames)},
    {"versus", "RIG", "Draw a second rig on the right: a preset, a file or " SPRING_ARM ".",
     store_text, offsetof(render_choice, footage.versus.source)},
    {"versus-set", "F=V", "As --set, for the right side alone.", store_setting,
     offsetof(render_choice, footage.versus.settings)},
    {"label", "TEXT", "The caption of the picture, or of its left side.", store_text,
     offsetof(render_choice, studio.labels[0])},
    {"versus-label", "TEXT", "The caption of the right side.", store_text,
     offsetof(render_choice, studio.labels[1])},
    {"overlay", NULL, "Draw targets, affordances and, from the right side, the left camera.",
     store_flag, offsetof(render_choice, studio.has_overlay)},
    {"veil", NULL, "In the cave, draw only what is in sight, with no bare shell.", store_flag,
     offsetof(render_choice, studio.veiled)},
    {"lamp", NULL, "In the cave, hang a lamp in the hall, which casts shadows.", store_flag,
     offsetof(render_choice, studio.has_lamp)},
    {"stats", "FILE", "Write the camera's timings and counts as JSON.", store_text,
     offsetof(render_choice, stats)},
    {"summary", NULL, "Describe the run in a few lines on standard error.", store_flag,
     offsetof(render_choice, summary)},
    {0},
};

/// The camera must be solved for the shape that is drawn, or its near plane could cut a wall.
static bool settle_size(render_choice *choice, failure *why) {
    picture_size *size = &choice->studio.size;
    double *aspect = &choice->footage.playback.aspect;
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

static void settle_labels(render_choice *choice) {
    const rig_choice *left = &choice->footage.playback.rig, *right = &choice->footage.versus;
    const char **labels = choice->studio.labels;
    if (footage_side_count(&choice->footage) == 1) return;
    if (!labels[0]) labels[0] = left->name ? left->name : left->source;
    if (!labels[0]) labels[0] = dg_preset_name(DG_PRESET_THIRD_PERSON);
    if (!labels[1]) labels[1] = right->source ? right->source : right->settings.items[0];
}

static bool settle(render_choice *choice, const char *operand, failure *why) {
    if (!cave_choice_settle(&choice->footage.playback, operand, &RENDER_COMMAND, why)) return false;
    if (!choice->out) return fail_usage(why, &RENDER_COMMAND, "--out is needed");
    if ((choice->studio.veiled || choice->studio.has_lamp) && !choice->footage.playback.is_in_cave)
        return fail_usage(why, &RENDER_COMMAND, "--veil and --lamp are only for the cave");
    if (choice->every && choice->frames)
        return fail_usage(why, &RENDER_COMMAND, "--every and --frames do not go together");
    if (choice->sheet && !choice->every && !choice->frames) choice->frames = SHEET_FRAMES;
    if (!choice->every) choice->every = 1;
    choice->studio.shows_time = choice->sheet;
    settle_labels(choice);
    return settle_size(choice, why);
}

static size_t picture_count(const render_choice *choice, size_t rows) {
    if (choice->frames) return choice->frames < rows ? choice->frames : rows;
    return (rows + choice->every - 1) / choice->every;
}

static bool draw_all(const render_choice *choice, studio *drawer, album *pictures, failure *why) {
    const footage *from = drawer->footage;
    size_t count = picture_count(choice, from->count);
    bool ok = choice->sheet ? album_open_sheet(pictures, drawer->picture.size, count, why)
                            : album_open(pictures, why);
    for (size_t i = 0; ok && i < count; i++) {
        progress_show(i, count);
        size_t row =
            choice->frames && i > 0 ? i * (from->count - 1) / (count - 1) : i * choice->every;
        ok = studio_draw(drawer, &from->moments[row], why) &&
             album_add(pictures, &drawer->picture, why);
    }
    progress_clear();
    return ok && album_finish(pictures, why);
}

static bool render_route(const render_choice *choice, failure *why) {
    footage shots;
    studio drawer = {0};
    output stats = {0};
    album pictures = {.footage = &shots, .out = choice->out, .other = &stats};
    bool ok = footage_shoot(&shots, &choice->footage, why) &&
              (!choice->stats || (output_open(&stats, choice->stats, why) &&
                                  footage_spared_by(&shots, &stats, why))) &&
              studio_open(&drawer, &shots, &choice->studio, why) &&
              draw_all(choice, &drawer, &pictures, why);
    if (ok && stats.stream) stats_write_json(&shots.stats, stats.stream);
    ok = ok && output_commit(&stats, 1, why);
    for (int i = 0; ok && i < shots.side_count; i++) playback_warn(&shots.cameras[i]);
    if (ok && choice->summary) stats_write_summary(&shots.stats, stderr);
    output_close(&stats, 1);
    album_close(&pictures);
    studio_close(&drawer);
    footage_close(&shots);
    return ok;
}

static exit_status render(int argc, char **argv, failure *why) {
    render_choice choice = {.footage = {.from = -HUGE_VAL, .to = HUGE_VAL}};
    const option_group groups[] = {{PLAYBACK_OPTIONS, &choice.footage.playback},
                                   {LEVEL_OPTIONS, &choice.footage.playback.level},
                                   {CHART_OPTIONS, &choice.footage.playback.level},
                                   {RIG_OPTIONS, &choice.footage.playback.rig},
                                   {RENDER_OPTIONS, &choice},
                                   {0}};
    exit_status status = EXIT_DONE;
    const char *operand = "";
    if (!options_parse(&RENDER_COMMAND, argc, argv, groups, &operand, &status, why)) return status;
    return settle(&choice, operand, why) && render_route(&choice, why) ? EXIT_DONE : EXIT_BAD_INPUT;
}

const command RENDER_COMMAND = {"render", "--route FILE | cave --out FOLDER [OPTION]...",
                                "Follow a route or play a sequence, and draw what the camera sees.",
                                render};
