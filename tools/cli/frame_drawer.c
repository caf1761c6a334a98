// Draws a logged frame: each side's view, its overlay and its captions.
#include "cli/render.h"

#include <math.h>
#include <stdlib.h>

/// After a longer gap, in seconds, the last picture is of little use as a history.
#define MAX_GAP 0.11
/// A frame with no history is drawn this many times, to smooth its edges.
#define SETTLING_DRAWS 8
/// Text grows by a whole step for each this many pixels of height.
#define PIXELS_A_TEXT_STEP 220

bool picture_create(picture *out, picture_size size, failure *why) {
    *out = (picture){size, calloc((size_t)size.width * (size_t)size.height, 3)};
    return out->pixels || fail(why, "there is not enough memory for the picture");
}

static bool is_cave(const frame_drawer *self) { return self->log->cameras[0].choice->builtin; }

static bool load_level(frame_drawer *self, uint32_t revision, failure *why) {
    if (!is_cave(self))
        return renderer_set_level(self->renderer, &self->log->cameras[0].level, why);
    dg_affordances_destroy(self->affordances);
    self->level_revision = revision;
    return cave_load(self->renderer, revision, &self->affordances, why);
}

bool frame_drawer_open(frame_drawer *out, const frame_log *from, const frame_drawer_choice *choice,
                       failure *why) {
    *out = (frame_drawer){.log = from, .choice = *choice};
    picture_size both = {from->side_count * (choice->size.width + GUTTER) - GUTTER,
                         choice->size.height};
    return picture_create(&out->picture, both, why) && headless_open(&out->context, why) &&
           renderer_create(&out->renderer, why) && load_level(out, 0, why);
}

void frame_drawer_close(frame_drawer *unwanted) {
    renderer_destroy(unwanted->renderer);
    headless_close(&unwanted->context);
    dg_affordances_destroy(unwanted->affordances);
    for (int i = 0; i < MAX_SIDES; i++) line_list_free(&unwanted->lines[i]);
    free(unwanted->picture.pixels);
}

/// The part of a side that a sample fills, which is all of it but for a letterbox.
static dg_viewport place_sample(const frame_drawer *self, const dg_sample *sample,
                                dg_viewport side) {
    dg_viewport whole = playback_viewport(self->log->cameras[0].choice);
    float bar_x =
        fminf(roundf(sample->viewport.x / whole.width * side.width), floorf((side.width - 1) / 2));
    float bar_y = fminf(roundf(sample->viewport.y / whole.height * side.height),
                        floorf((side.height - 1) / 2));
    return (dg_viewport){side.x + bar_x, bar_y, side.width - 2 * bar_x, side.height - 2 * bar_y};
}

static void draw_overlay(frame_drawer *self, const logged_frame *drawn, const dg_perceived *known,
                         int side) {
    dg_debug_camera shown = {
        .sample = &drawn->samples[0],
        .targets = drawn->targets,
        .target_count = drawn->target_count,
        .strategy = drawn->has_strategy ? &drawn->strategy : NULL,
        .affordances = is_cave(self) ? self->affordances : self->log->cameras[0].affordances.store,
        .perceived = is_cave(self) ? known : NULL,
    };
    self->lines[side].count = 0;
    line_list_draw(&self->lines[side], &shown, side == 0 ? DRAWN_AROUND_EYE : 0);
}

static bool draw_once(frame_drawer *self, const logged_frame *drawn, failure *why) {
    const render_color white = {1, 1, 1, 1};
    float width = (float)self->choice.size.width, height = (float)self->choice.size.height;
    float scale = fmaxf(roundf(height / PIXELS_A_TEXT_STEP), 1), inset = 7 * scale;
    dg_perceived perceived = drawn->perceived;
    perceived.percepts = drawn->percepts;
    perceived.known_cells = drawn->known_cells;
    render_lamp lamp = self->choice.has_lamp ? cave_lamp() : (render_lamp){0};
    dg_sample samples[MAX_SIDES];
    render_view views[MAX_SIDES];
    render_text texts[MAX_SIDES + 1];
    render_frame frame = {
        self->picture.size.width, self->picture.size.height,         .views = views,
        .things = drawn->things,  .thing_count = drawn->thing_count, .texts = texts};
    for (int i = 0; i < self->log->side_count; i++) {
        float left = (float)i * (width + GUTTER);
        samples[i] = drawn->samples[i];
        samples[i].discontinuity += self->restarts;
        bool is_gated = drawn->has_perception &&
                        (is_cave(self) || samples[i].cutaway.receipt.rung != DG_RUNG_NONE);
        if (self->choice.has_overlay) draw_overlay(self, drawn, &perceived, i);
        views[frame.view_count++] =
            (render_view){(uint64_t)i,
                          &samples[i],
                          place_sample(self, &samples[i], (dg_viewport){left, 0, width, height}),
                          .subject = PLAYER_ID,
                          .lines = self->lines[i].items,
                          .line_count = self->lines[i].count,
                          .reveals_subject = drawn->is_map[i],
                          .perceived = is_gated ? &perceived : NULL,
                          .veiled = is_gated && self->choice.veiled,
                          .lamp = self->choice.has_lamp ? &lamp : NULL};
        const char *label = self->choice.labels[i];
        if (label)
            texts[frame.text_count++] = (render_text){label, {left + inset, inset}, scale, white};
    }
    char time[32];
    snprintf(time, sizeof time, "%.2f s", drawn->t);
    if (self->choice.shows_time)
        texts[frame.text_count++] =
            (render_text){time, {inset, height - inset - 8 * scale}, scale, white};
    if (!renderer_draw(self->renderer, &frame, why)) return false;
    renderer_accept(self->renderer);
    return true;
}

static bool follows_last(const frame_drawer *self, const logged_frame *drawn) {
    if (!self->last || drawn->t - self->last->t > MAX_GAP) return false;
    for (int i = 0; i < self->log->side_count; i++)
        if (drawn->samples[i].discontinuity != self->last->samples[i].discontinuity) return false;
    return true;
}

bool frame_drawer_draw(frame_drawer *self, const logged_frame *drawn, failure *why) {
    if (drawn->level_revision != self->level_revision &&
        !load_level(self, drawn->level_revision, why))
        return false;
    bool follows = follows_last(self, drawn);
    if (!follows) self->restarts++;
    self->last = drawn;
    for (int i = 0; i < (follows ? 1 : SETTLING_DRAWS); i++)
        if (!draw_once(self, drawn, why)) return false;
    renderer_read_color(self->renderer, self->picture.pixels);
    return true;
}
