#include "scenario.h"

#include "drive/driver.h"

#include <dollygrip/layout.h>
#include <dollygrip/trace.h>

/// In rows of a route: how much of each is played, and how far apart targets and players are.
enum { ROWS_A_ROUTE = 1200, TARGET_SPACING = 12, PLAYER_SPACING = 600 };

/// One player's share of the game.
typedef struct seat {
    dg_director *director;
    dg_trace *trace;
    drive_setting setting;
    driver game;
    dg_target targets[MOST_TARGETS];
    dg_playhead playhead;
    dg_frame frame;
    dg_sample sample;
} seat;

static void require_played(bool ok, const scenario *played, const venue *v, const char *reason) {
    failure why;
    require(ok || fail(&why, "%s in %s: %s", played->label, v->name, reason), &why);
}

static bool take_seat(seat *self, const scenario *played, uint32_t index, dg_error *error) {
    const dg_rig_def *rig = self->setting.rig;
    dg_request request = {.roles.look_at = rig->recipe == DG_RECIPE_LOCK_ON};
    return dg_layout_split(&(dg_viewport){.width = 1920, .height = 1080}, DG_SPLIT_GRID,
                           1 + played->other_views, index, 0, &self->setting.viewport) == DG_OK &&
           dg_director_create(&self->director, rig, NULL, error) == DG_OK &&
           dg_director_set_base(self->director, &request) == DG_OK &&
           (!played->is_traced ||
            dg_trace_create(&self->trace, self->director, NULL, error) == DG_OK);
}

// The others run ahead of the player, along the same route.
static void place_targets(seat *self, const venue *v, size_t at, uint32_t others) {
    self->targets[0] = self->game.targets[0];
    for (size_t i = 1; i <= others; i++) {
        size_t ahead = at + (i + 4) * TARGET_SPACING;
        self->targets[i] = (dg_target){.id = i,
                                       .position = v->rows[ahead % v->row_count].position,
                                       .radius = 0.5f,
                                       .group = i / DG_MAX_GROUP_MEMBERS};
    }
    self->frame.targets = self->targets;
    self->frame.target_count = 1 + others;
}

static void build_frame(seat *self, const scenario *played, const venue *v, const scenery *props,
                        size_t at, bool cuts) {
    route_row row = v->rows[at];
    row.cut |= cuts || at == 0;
    // With these the driver advances a flight, a strategy view or a viewer for the rig to read.
    row.thrust = (route_thrust){.is_used = true, .forward = 1};
    row.pointer.is_used = true;
    failure why;
    require(driver_step(&self->game, &row, &self->setting, &self->frame, &why), &why);
    self->frame.cut = row.cut;
    place_targets(self, v, at, played->other_targets);
    dg_recipe recipe = self->setting.rig->recipe;
    if (recipe == DG_RECIPE_RAIL) {
        self->frame.paths = (const dg_path *const *)&props->rail;
        self->frame.path_count = 1;
    } else if (recipe == DG_RECIPE_SEQUENCE) {
        self->playhead = (dg_playhead){.time = (double)at / ROWS_A_SECOND, .speed = 1};
        self->frame.playhead = &self->playhead;
        self->frame.sequences = (const dg_sequence *const *)&props->sequence;
        self->frame.sequence_count = 1;
    }
    if (played->before) played->before(self->director, &self->sample);
}

// Returns a seat whose update failed, or NULL.
static const seat *time_updates(seat *seats, uint32_t count, spread *times) {
    double start = stopwatch_ns();
    for (seat *s = seats; s < seats + count; s++) {
        if (dg_director_update(s->director, &s->frame, &s->sample) != DG_OK) return s;
    }
    spread_add(times, start);
    return NULL;
}

void scenario_play(const scenario *played, const venue *v, const scenery *props, spread *times) {
    dg_rig_def rig = dg_rig_preset(played->preset, NULL);
    if (played->tune) played->tune(&rig);
    const dg_scene *scene = dg_world_scene(played->has_leaves ? props->overgrown : v->world);
    seat seats[MOST_VIEWS];
    uint32_t count = 1 + played->other_views;
    for (uint32_t i = 0; i < count; i++) {
        dg_error error = {.message = "its view could not be set up"};
        seats[i] = (seat){.setting = {.rig = &rig, .scene = scene}};
        require_played(take_seat(&seats[i], played, i, &error), played, v, error.message);
    }
    for (size_t at = 0, route_start = 0; at < v->row_count; at++) {
        if (v->rows[at].cut) route_start = at;
        if (at - route_start >= ROWS_A_ROUTE) continue;
        for (size_t i = 0; i < count; i++) {
            build_frame(&seats[i], played, v, props, (at + i * PLAYER_SPACING) % v->row_count,
                        at == route_start);
        }
        const seat *failed = time_updates(seats, count, times);
        if (failed) require_played(false, played, v, dg_director_error(failed->director));
    }
    for (uint32_t i = 0; i < count; i++) {
        dg_trace_destroy(seats[i].trace);
        dg_director_destroy(seats[i].director);
    }
}
