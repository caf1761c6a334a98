#include "cli/studio.h"

#include "cave/plan.h"
#include "render/cave_cells.h"

#include <math.h>
#include <stdlib.h>

/// After a longer gap, in seconds, the last picture is of little use as a history.
#define MAX_GAP 0.11
/// A moment with no history is drawn this many times, to smooth its edges.
#define SETTLING_DRAWS 8
/// Text grows by a whole step for each this many pixels of height.
#define PIXELS_A_TEXT_STEP 220

picture_size studio_frame_size(picture_size side, int side_count) {
    return (picture_size){side_count * (side.width + GUTTER) - GUTTER, side.height};
}

bool picture_create(picture *out, picture_size size, failure *why) {
    *out = (picture){size, calloc((size_t)size.width * (size_t)size.height, 3)};
    return out->pixels || fail(why, "there is not enough memory for the picture");
}

static bool is_in_cave(const studio *self) { return self->footage->cameras[0].choice->is_in_cave; }

static bool build_set(studio *self, failure *why) {
    if (!is_in_cave(self))
        return renderer_set_level(self->renderer, &self->footage->cameras[0].level, why);
    return cave_create(&self->cave, NULL, why) &&
           renderer_set_cave(self->renderer, &self->cave, why);
}

bool studio_open(studio *out, const footage *from, const studio_choice *choice, failure *why) {
    *out = (studio){.footage = from, .choice = *choice};
    return picture_create(&out->picture, studio_frame_size(choice->size, from->side_count), why) &&
           headless_open(&out->context, why) && renderer_create(&out->renderer, why) &&
           build_set(out, why);
}

void studio_close(studio *unwanted) {
    renderer_destroy(unwanted->renderer);
    headless_close(&unwanted->context);
    cave_free(&unwanted->cave);
    for (int i = 0; i < MAX_SIDES; i++) line_list_free(&unwanted->lines[i]);
    free(unwanted->picture.pixels);
}

/// The part of a side that a sample fills, which is all of it but for a letterbox.
static dg_viewport place_sample(const studio *self, const dg_sample *sample, dg_viewport side) {
    dg_viewport whole = playback_viewport(self->footage->cameras[0].choice);
    float bar_x =
        fminf(roundf(sample->viewport.x / whole.width * side.width), floorf((side.width - 1) / 2));
    float bar_y = fminf(roundf(sample->viewport.y / whole.height * side.height),
                        floorf((side.height - 1) / 2));
    return (dg_viewport){side.x + bar_x, bar_y, side.width - 2 * bar_x, side.height - 2 * bar_y};
}

/// Across the pillar from the doorway, so that whoever is behind it casts a shadow into sight.
static render_lamp hall_lamp(void) {
    dg_dvec3 at = plan_step(plan_centre(CAVE_HALL), -150, 5.6);
    return (render_lamp){{at.x, at.y + 2.4, at.z}, 16, {1.3f, 0.9f, 0.55f}};
}

static void draw_overlay(studio *self, const moment *drawn, const dg_perceived *known, int side) {
    dg_debug_camera shown = {
        .sample = &drawn->samples[0],
        .targets = drawn->targets,
        .target_count = drawn->target_count,
        .strategy = drawn->has_strategy ? &drawn->strategy : NULL,
        .affordances =
            is_in_cave(self) ? self->cave.affordances : self->footage->cameras[0].chart.store,
        .perceived = is_in_cave(self) ? known : NULL,
    };
    self->lines[side].count = 0;
    line_list_draw(&self->lines[side], &shown, side == 0 ? DRAWN_AROUND_EYE : 0);
}

static bool draw_once(studio *self, const moment *drawn, failure *why) {
    const render_color white = {1, 1, 1, 1};
    float width = (float)self->choice.size.width, height = (float)self->choice.size.height;
    float scale = fmaxf(roundf(height / PIXELS_A_TEXT_STEP), 1), inset = 7 * scale;
    dg_perceived perceived = drawn->cave.perceived;
    perceived.percepts = drawn->cave.percepts;
    perceived.known_cells = drawn->cave.known_cells;
    render_lamp lamp = hall_lamp();
    dg_sample samples[MAX_SIDES];
    render_view views[MAX_SIDES];
    render_text texts[MAX_SIDES + 1];
    render_frame frame = {
        self->picture.size.width, self->picture.size.height,         .views = views,
        .things = drawn->things,  .thing_count = drawn->thing_count, .texts = texts};
    for (int i = 0; i < self->footage->side_count; i++) {
        float left = (float)i * (width + GUTTER);
        samples[i] = drawn->samples[i];
        samples[i].discontinuity += self->restarts;
        if (self->choice.has_overlay) draw_overlay(self, drawn, &perceived, i);
        views[frame.view_count++] =
            (render_view){(uint64_t)i,
                          &samples[i],
                          place_sample(self, &samples[i], (dg_viewport){left, 0, width, height}),
                          .subject = PLAYER_ID,
                          .lines = self->lines[i].items,
                          .line_count = self->lines[i].count,
                          .reveals_subject = drawn->is_map[i],
                          .perceived = is_in_cave(self) ? &perceived : NULL,
                          .veiled = self->choice.veiled,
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

static bool follows_last(const studio *self, const moment *drawn) {
    if (!self->last || drawn->t - self->last->t > MAX_GAP) return false;
    for (int i = 0; i < self->footage->side_count; i++)
        if (drawn->samples[i].discontinuity != self->last->samples[i].discontinuity) return false;
    return true;
}

bool studio_draw(studio *self, const moment *drawn, failure *why) {
    if (drawn->cave.wall_is_destroyed && !self->cave.wall_is_destroyed &&
        !(cave_destroy_wall(&self->cave, why) &&
          renderer_set_cave(self->renderer, &self->cave, why)))
        return false;
    bool follows = follows_last(self, drawn);
    if (!follows) self->restarts++;
    self->last = drawn;
    for (int i = 0; i < (follows ? 1 : SETTLING_DRAWS); i++)
        if (!draw_once(self, drawn, why)) return false;
    renderer_read_color(self->renderer, self->picture.pixels);
    return true;
}
