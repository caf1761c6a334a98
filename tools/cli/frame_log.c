// Plays a route with one or two cameras, and keeps what is needed to draw each frame.
#include "cli/render.h"

#include <dollygrip/rig.h>
#include <dollygrip/sample.h>
#include <dollygrip/world.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#define STRIDE_PER_METRE 2.4
#define RUNNING_SPEED 4.0
#define STANDING_SPEED 0.05
#define TURN_HALF_LIFE 0.06
#define MAX_FRAMES 200000

static float free_fraction(const dg_world *world, const dg_query *arm) {
    dg_hit hit = {0};
    dg_query_result result = world ? dg_world_sweep(world, arm, &hit) : DG_QUERY_CLEAR;
    if (result == DG_QUERY_CLEAR) return 1;
    return result == DG_QUERY_HIT ? hit.fraction : 0;
}

static float fade_at(const dg_fade_def *fade, float distance) {
    if (distance >= fade->subject_start) return 0;
    if (distance <= fade->subject_end) return 1;
    float t = (fade->subject_start - distance) / (fade->subject_start - fade->subject_end);
    return t * t * (3 - 2 * t);
}

/// The camera that most games start with, to compare a rig against. It sweeps a sphere from the
/// pivot to where the rig wants the eye, and stops at the first contact. It borrows the rig's
/// pivot, lens, guard radius and fade, so that only the boom differs. `world` may be NULL.
static dg_sample spring_arm_sample(const dg_sample *ours, const dg_rig_def *rig,
                                   const dg_world *world) {
    dg_camera wanted = ours->blend.to;
    dg_dvec3 from = ours->pivot, to = wanted.pose.position;
    // Around the eye, this holds the same near plane.
    float lead = ours->guard_lead;
    float radius =
        sqrtf(ours->guard_radius * ours->guard_radius + lead * (2 * ours->lens.near_clip - lead));
    float kept = free_fraction(world, &(dg_query){.from = from, .to = to, .radius = radius});
    dg_dvec3 arm = {(to.x - from.x) * kept, (to.y - from.y) * kept, (to.z - from.z) * kept};

    dg_sample sample = *ours;
    sample.position = (dg_dvec3){from.x + arm.x, from.y + arm.y, from.z + arm.z};
    sample.rotation = wanted.pose.rotation;
    sample.lens = wanted.lens;
    sample.cutaway = (dg_cutaway_report){0};
    sample.distance = (float)hypot(hypot(arm.x, arm.y), arm.z);
    sample.subject_fade = fade_at(&rig->fade, sample.distance);
    return sample;
}

static const render_color PLAYER_COLOR = {0.98f, 0.42f, 0.13f, 1},
                          OTHER_COLOR = {0.55f, 0.35f, 0.9f, 1};

/// The player's walk animation, derived from the route's positions.
typedef struct walker {
    dg_dvec3 position;
    double heading, stride, swing;
} walker;

static dg_quat facing(double heading) {
    return (dg_quat){0, (float)sin(heading / 2), 0, (float)cos(heading / 2)};
}

static render_thing walk(walker *self, const route_row *row, bool arrived) {
    double x = row->position.x - self->position.x, z = row->position.z - self->position.z;
    self->position = row->position;
    if (arrived) {
        self->heading = row->yaw * (DG_PI / 180);
    } else if (row->dt > 0) {
        double step = hypot(x, z), speed = step / row->dt;
        double share = 1 - exp2(-row->dt / TURN_HALF_LIFE);
        if (speed > STANDING_SPEED)
            self->heading += share * remainder(atan2(-x, -z) - self->heading, 2 * DG_PI);
        self->swing += share * (fmin(speed / RUNNING_SPEED, 1) - self->swing);
        self->stride = fmod(self->stride + step * STRIDE_PER_METRE, 2 * DG_PI);
    }
    return (render_thing){.id = PLAYER_ID,
                          .pose = {row->position, row->body.has_rotation ? row->body.rotation
                                                                         : facing(self->heading)},
                          .color = PLAYER_COLOR,
                          .stride = (float)self->stride,
                          .swing = (float)self->swing};
}

/// The others watch the player.
static render_thing other_thing(const route_other *other, dg_dvec3 player) {
    double heading = atan2(other->position.x - player.x, other->position.z - player.z);
    return (render_thing){
        .id = other->id, .pose = {other->position, facing(heading)}, .color = OTHER_COLOR};
}

static void add_things(logged_frame *to, walker *player, const playback *camera,
                       const route_row *row) {
    const playback_choice *choice = camera->choice;
    if (!choice->route && !choice->builtin) return;
    to->things[to->thing_count++] = walk(player, row, camera->route.rows_read == 1 || row->cut);
    if (choice->builtin) {
        cave_log_frame(camera->builtin_state, to);
        return;
    }
    for (size_t i = 0; i < row->other_count; i++)
        to->things[to->thing_count++] = other_thing(&row->others[i], row->position);
}

static void keep_perception(logged_frame *to, const dg_perceived *known) {
    to->has_perception = true;
    to->perceived =
        (dg_perceived){known->eye,   known->forward, known->fov,
                       known->range, known->cell,    .percept_count = known->percept_count};
    for (uint32_t i = 0; i < known->percept_count; i++) to->percepts[i] = known->percepts[i];
    // Only a built-in level is drawn by its cells, and it has no more than these.
    for (uint32_t i = 0; i < known->known_cell_count && i < MAX_LOGGED_CELLS; i++)
        to->known_cells[to->perceived.known_cell_count++] = known->known_cells[i];
}

static void keep_frame(logged_frame *to, const dg_frame *frame) {
    if (frame->perceived) keep_perception(to, frame->perceived);
    to->target_count = frame->target_count;
    memcpy(to->targets, frame->targets, frame->target_count * sizeof *frame->targets);
    to->has_strategy = frame->strategy != NULL;
    if (frame->strategy) to->strategy = *frame->strategy;
}

int frame_log_side_count(const frame_log_choice *choice) {
    return choice->versus.source || choice->versus.settings.count > 0 ? 2 : 1;
}

static bool is_spring_arm(const rig_choice *rig) {
    return rig->source && strcmp(rig->source, SPRING_ARM) == 0;
}

/// Without a source of its own, the right side is the left one with more settings.
static bool choose_second_rig(const frame_log_choice *choice, rig_choice *out, failure *why) {
    const setting_list *added = &choice->versus.settings;
    if (choice->versus.source && !is_spring_arm(&choice->versus)) {
        out->source = choice->versus.source;
        out->name = NULL;
    }
    if (out->settings.count + added->count > MAX_SETTINGS)
        return fail(why, "dollygrip render: there are more than %d settings", MAX_SETTINGS);
    for (size_t i = 0; i < added->count; i++)
        out->settings.items[out->settings.count++] = added->items[i];
    return true;
}

static bool open_second_camera(frame_log *to, const frame_log_choice *choice, failure *why) {
    const char *path = choice->playback.route;
    struct stat status;
    if (path && (stat(path, &status) != 0 || !S_ISREG(status.st_mode)))
        return fail(why, "%s: two rigs each read the route, so it must be an ordinary file", path);
    to->second_choice = choice->playback;
    return choose_second_rig(choice, &to->second_choice.rig, why) &&
           playback_open(&to->cameras[1], &to->second_choice, why);
}

static bool keep(frame_log *to, const logged_frame *kept, failure *why) {
    if (to->count == MAX_FRAMES)
        return fail(why, "dollygrip render: more than %d rows lie between --from and --to",
                    MAX_FRAMES);
    if (to->count == to->capacity) {
        size_t capacity = to->capacity ? 2 * to->capacity : 256;
        logged_frame *grown = realloc(to->frames, capacity * sizeof *grown);
        if (!grown) return fail(why, "there is not enough memory for so many rows");
        to->frames = grown;
        to->capacity = capacity;
    }
    to->frames[to->count++] = *kept;
    return true;
}

static bool update_second(frame_log *to, const frame_log_choice *choice, dg_sample *out,
                          failure *why) {
    playback *camera = &to->cameras[1];
    played_row played;
    read_result result = playback_next(camera, &played, why);
    // After a failed update, or the end of a shorter sequence, this is the last good sample.
    *out = is_spring_arm(&choice->versus) && camera->has_sample
               ? spring_arm_sample(&camera->sample, &camera->rigs.live, camera->world)
               : camera->sample;
    return result != READ_FAILED;
}

bool frame_log_record(frame_log *out, const frame_log_choice *choice, failure *why) {
    *out = (frame_log){.side_count = frame_log_side_count(choice)};
    if (!playback_open(&out->cameras[0], &choice->playback, why)) return false;
    if (out->side_count == 2 && !open_second_camera(out, choice, why)) return false;

    walker player = {0};
    played_row played;
    read_result result = READ_END;
    while ((result = playback_next(&out->cameras[0], &played, why)) == READ_ROW) {
        logged_frame now = {.t = played.row.t, .samples = {played.sample}};
        add_things(&now, &player, &out->cameras[0], &played.row);
        keep_frame(&now, &out->cameras[0].frame);
        stats_add(&out->stats, &played);
        if (out->side_count == 2 && !update_second(out, choice, &now.samples[1], why)) return false;
        for (int i = 0; i < out->side_count; i++)
            now.is_map[i] = out->cameras[i].rigs.live.recipe == DG_RECIPE_STRATEGY;
        if (now.t >= choice->from && now.t <= choice->to && !keep(out, &now, why)) return false;
    }
    if (result == READ_FAILED) return false;
    // Warn of unread affordances only once, and only if neither side read them.
    out->cameras[0].has_cut_away |= out->cameras[1].has_cut_away;
    out->cameras[1].has_cut_away = true;
    return out->count > 0 || fail(why, "dollygrip render: no row lies between --from and --to");
}

bool frame_log_spared_by(const frame_log *logged, const output *written, failure *why) {
    for (int i = 0; i < logged->side_count; i++)
        if (!playback_spared_by(&logged->cameras[i], written, why)) return false;
    return true;
}

void frame_log_close(frame_log *unwanted) {
    for (int i = 0; i < MAX_SIDES; i++) playback_close(&unwanted->cameras[i]);
    free(unwanted->frames);
}
