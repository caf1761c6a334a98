#include "play/screen.h"
#include "play/body.h"
#include "render/headless.h"

#include <stdlib.h>

#define PLAYER_THING 0
/// Radians of the walk's cycle for each metre.
#define STRIDE_RATE 2.6

static const render_color PLAYER_COLOR = {0.95f, 0.45f, 0.15f, 1};
static const render_color NPC_COLOR = {0.25f, 0.5f, 0.9f, 1};

bool screen_open(screen *self, failure *why) { return renderer_create(&self->renderer, why); }

void screen_close(screen *unwanted) {
    renderer_destroy(unwanted->renderer);
    for (int i = MAIN_CAMERA; i <= SECOND_CAMERA; i++) line_list_free(&unwanted->lines[i]);
}

static size_t list_things(render_thing *things, const game *state) {
    size_t count = 0;
    for (uint32_t i = 0; i < state->actors.count; i++, count++) {
        const body *who = &state->actors.shown[i];
        double speed = dvec3_length(flattened(who->velocity));
        things[count] = (render_thing){
            .id = PLAYER_THING + count,
            .shape = i == 0 && state->actors.drives ? RENDER_VEHICLE : RENDER_CHARACTER,
            .pose = body_pose(who),
            .color = i == 0 ? PLAYER_COLOR : NPC_COLOR,
            .stride = (float)fmod(who->travelled * STRIDE_RATE, 2 * DG_PI),
            .swing = (float)fmin(speed / CHARACTER_SPEED, 1),
        };
    }
    for (size_t i = 0; i < state->scene.block_count; i++, count++) {
        const block *each = &state->scene.blocks[i];
        things[count] = (render_thing){.id = PLAYER_THING + count,
                                       .shape = RENDER_BOX,
                                       .pose.position = aabb_centre(&each->shape),
                                       .size = narrowed(aabb_size(&each->shape)),
                                       .color = each->color,
                                       .body = FIRST_BLOCK_ID + i};
    }
    const scene_def *def = state->scene.def;
    if (def->list_things) count += def->list_things(&state->scene, things + count);
    return count;
}

static void draw_overlay(line_list *to, const game *state, const camera *view, bool from_outside) {
    const dg_frame *frame = &state->frame;
    dg_debug_camera subject = {
        .sample = &view->sample,
        .record = dg_director_record(view->director, 0),
        .rig = &view->rig,
        .path = dg_rigfile_find_path(state->rig_list.rigs, view->rig.rail.path),
        .path_origin = view->rig.rail.origin,
        .viewport = view->viewport,
        .targets = frame->targets,
        .target_count = frame->target_count,
        .strategy = frame->strategy,
        .affordances = frame->affordances,
        .perceived = frame->perceived,
    };
    line_list_draw(to, &subject, from_outside ? 0 : DRAWN_AROUND_EYE);
}

static bool compose_view(render_view *out, line_list *lines, const game *state, int which) {
    bool detached = which == MAIN_CAMERA && game_uses(state, DEBUG_CAMERA);
    bool frozen = which == MAIN_CAMERA && state->culling_is_frozen;
    const camera *view = &state->cameras[which];
    const camera *eye = detached ? &state->cameras[DEBUG_CAMERA] : view;
    if (!eye->has_sample) return false;
    lines->count = 0;
    if (view->has_sample && (state->shows_overlay || detached))
        draw_overlay(lines, state, view, detached);
    if (frozen)
        line_list_draw(lines, &(dg_debug_camera){.sample = &state->frozen},
                       ~(uint32_t)DG_DRAW_FRUSTUM);
    *out = (render_view){.id = eye->view_id,
                         .sample = &eye->sample,
                         .viewport = eye->sample.viewport,
                         .subject = PLAYER_THING,
                         .reveals_subject = eye->rig.recipe == DG_RECIPE_STRATEGY,
                         .lines = lines->items,
                         .line_count = lines->count,
                         .culling = frozen ? &state->frozen : NULL};
    // The detached camera is for looking at what the player cannot.
    if (state->scene.perception && !detached)
        out->perceived = dg_perception_result(state->scene.perception);
    return true;
}

static bool load_scene(renderer *drawer, const play_scene *scene, failure *why) {
    return scene->def->load ? scene->def->load(scene, drawer, why)
                            : renderer_set_level(drawer, &scene->level, why);
}

bool screen_draw(screen *self, const game *state, dg_viewport window, failure *why) {
    if (self->scene_revision != state->scene_revision &&
        !load_scene(self->renderer, &state->scene, why))
        return false;
    self->scene_revision = state->scene_revision;
    self->width = (int)window.width;
    self->height = (int)window.height;

    hud_compose(&self->hud, state, window, renderer_triangles_drawn(self->renderer));
    render_view views[2];
    render_frame frame = {.width = self->width,
                          .height = self->height,
                          .views = views,
                          .things = self->things,
                          .thing_count = list_things(self->things, state),
                          .texts = self->hud.texts,
                          .text_count = self->hud.count};
    for (int i = MAIN_CAMERA; i <= SECOND_CAMERA; i++) {
        render_view *view = &views[frame.view_count];
        // After a failed update, the last good shot may be for a window of another size.
        if (compose_view(view, &self->lines[i], state, i) &&
            view->viewport.x + view->viewport.width <= window.width &&
            view->viewport.y + view->viewport.height <= window.height)
            frame.view_count++;
    }
    return renderer_draw(self->renderer, &frame, why);
}

static bool write_png(const screen *self, const char *path, failure *why) {
    uint8_t *pixels = malloc((size_t)self->width * (size_t)self->height * 3);
    if (!pixels) return fail(why, "there is not enough memory for the screenshot");
    renderer_read_color(self->renderer, pixels);
    output file = {0};
    bool ok =
        output_open(&file, path, why) && png_write(&file, pixels, self->width, self->height, why);
    output_close(&file, 1);
    free(pixels);
    return ok;
}

void screen_save(const screen *self, game *state) {
    static const char *const ENDINGS[] = {".png", NULL};
    char stem[PATH_SIZE - 8], path[PATH_SIZE];
    failure message;
    if (find_free_stem(stem, sizeof stem, state->choice->folder, "screenshot", ENDINGS, &message) &&
        snprintf(path, sizeof path, "%s.png", stem) > 0 && write_png(self, path, &message)) {
        fail(&message, "Saved %s.", path);
        fprintf(state->choice->report, "%s\n", path);
        (void)fflush(state->choice->report);
    }
    game_notify(state, message.message);
}
