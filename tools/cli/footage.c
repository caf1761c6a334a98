#include "cli/footage.h"

#include "cave/things.h"
#include "cli/spring_arm.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#define STRIDE_PER_METRE 2.4
#define RUNNING_SPEED 4.0
#define STANDING_SPEED 0.05
#define TURN_HALF_LIFE 0.06
#define MAX_MOMENTS 200000

static const render_color PLAYER_COLOR = {0.98f, 0.42f, 0.13f, 1},
                          OTHER_COLOR = {0.55f, 0.35f, 0.9f, 1};

/// A route says where the player is, and its walk is made up from that.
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

_Static_assert(CAVE_MAX_ENTITIES + 1 <= ROUTE_MAX_OTHERS,
               "a moment has room for the cave's things");

static void cast_cave(moment *to, const cave_run *from) {
    for (size_t i = 0; i < from->sight.entity_count; i++)
        to->things[to->thing_count++] = cave_entity_thing(&from->sight.entities[i]);
    if (from->now.has_weapon) to->things[to->thing_count++] = cave_weapon_thing(&from->now);

    const dg_perceived *known = dg_perception_result(from->sight.perception);
    to->cave.wall_is_destroyed = from->cave.wall_is_destroyed;
    to->cave.perceived = (dg_perceived){known->eye,
                                        known->forward,
                                        known->fov,
                                        known->range,
                                        known->cell,
                                        .percept_count = known->percept_count,
                                        .known_cell_count = known->known_cell_count};
    for (uint32_t i = 0; i < known->percept_count; i++) to->cave.percepts[i] = known->percepts[i];
    for (uint32_t i = 0; i < known->known_cell_count; i++)
        to->cave.known_cells[i] = known->known_cells[i];
}

static void cast(moment *to, walker *player, const playback *camera, const route_row *row) {
    const playback_choice *choice = camera->choice;
    if (!choice->route && !choice->is_in_cave) return;
    to->things[to->thing_count++] = walk(player, row, camera->route.rows_read == 1 || row->cut);
    if (choice->is_in_cave) {
        cast_cave(to, &camera->cave);
        return;
    }
    for (size_t i = 0; i < row->other_count; i++)
        to->things[to->thing_count++] = other_thing(&row->others[i], row->position);
}

static void keep_frame(moment *to, const dg_frame *frame) {
    to->target_count = frame->target_count;
    memcpy(to->targets, frame->targets, frame->target_count * sizeof *frame->targets);
    to->has_strategy = frame->strategy != NULL;
    if (frame->strategy) to->strategy = *frame->strategy;
}

int footage_side_count(const footage_choice *choice) {
    return choice->versus.source || choice->versus.settings.count > 0 ? 2 : 1;
}

static bool is_spring_arm(const rig_choice *rig) {
    return rig->source && strcmp(rig->source, SPRING_ARM) == 0;
}

/// Without a source of its own, the right side is the left one with more settings.
static bool choose_second_rig(const footage_choice *choice, rig_choice *out, failure *why) {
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

static bool open_second_camera(footage *to, const footage_choice *choice, failure *why) {
    const char *path = choice->playback.route;
    struct stat status;
    if (path && (stat(path, &status) != 0 || !S_ISREG(status.st_mode)))
        return fail(why, "%s: two rigs each read the route, so it must be an ordinary file", path);
    to->second_choice = choice->playback;
    return choose_second_rig(choice, &to->second_choice.rig, why) &&
           playback_open(&to->cameras[1], &to->second_choice, why);
}

static bool keep(footage *to, const moment *kept, failure *why) {
    if (to->count == MAX_MOMENTS)
        return fail(why, "dollygrip render: more than %d rows lie between --from and --to",
                    MAX_MOMENTS);
    if (to->count == to->capacity) {
        size_t capacity = to->capacity ? 2 * to->capacity : 256;
        moment *grown = realloc(to->moments, capacity * sizeof *grown);
        if (!grown) return fail(why, "there is not enough memory for so many rows");
        to->moments = grown;
        to->capacity = capacity;
    }
    to->moments[to->count++] = *kept;
    return true;
}

static bool shoot_second(footage *to, const footage_choice *choice, dg_sample *out, failure *why) {
    playback *camera = &to->cameras[1];
    shot taken;
    read_result result = playback_next(camera, &taken, why);
    // After a failed update, or the end of a shorter sequence, this is the last good sample.
    *out = is_spring_arm(&choice->versus) && camera->has_sample
               ? spring_arm_sample(&camera->sample, &camera->rigs.live, playback_world(camera))
               : camera->sample;
    return result != READ_FAILED;
}

bool footage_shoot(footage *out, const footage_choice *choice, failure *why) {
    *out = (footage){.side_count = footage_side_count(choice)};
    if (!playback_open(&out->cameras[0], &choice->playback, why)) return false;
    if (out->side_count == 2 && !open_second_camera(out, choice, why)) return false;

    walker player = {0};
    shot taken;
    read_result result = READ_END;
    while ((result = playback_next(&out->cameras[0], &taken, why)) == READ_ROW) {
        moment now = {.t = taken.row.t, .samples = {taken.sample}};
        cast(&now, &player, &out->cameras[0], &taken.row);
        keep_frame(&now, &out->cameras[0].frame);
        stats_add(&out->stats, &taken);
        if (out->side_count == 2 && !shoot_second(out, choice, &now.samples[1], why)) return false;
        for (int i = 0; i < out->side_count; i++)
            now.is_map[i] = out->cameras[i].rigs.live.recipe == DG_RECIPE_STRATEGY;
        if (now.t >= choice->from && now.t <= choice->to && !keep(out, &now, why)) return false;
    }
    if (result == READ_FAILED) return false;
    // The affordances are of use if either side reads them, and only the left says otherwise.
    out->cameras[0].has_cut_away |= out->cameras[1].has_cut_away;
    out->cameras[1].has_cut_away = true;
    return out->count > 0 || fail(why, "dollygrip render: no row lies between --from and --to");
}

bool footage_spared_by(const footage *shots, const output *written, failure *why) {
    for (int i = 0; i < shots->side_count; i++)
        if (!playback_spared_by(&shots->cameras[i], written, why)) return false;
    return true;
}

void footage_close(footage *unwanted) {
    for (int i = 0; i < MAX_SIDES; i++) playback_close(&unwanted->cameras[i]);
    free(unwanted->moments);
}
