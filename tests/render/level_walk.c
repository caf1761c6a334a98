#include "level_walk.h"
#include "support/random.h"

#include <stdlib.h>

enum { SIDE = 14, CARVED_STEPS = 46, ROWS_A_STEP = 24 };

/// Metres: the width of a maze's square, and how near to a wall the hero comes.
static const double SQUARE = 1.5, NEAREST = 0.4;

static failure why;

static void add_quad(level *to, vec3 corner, vec3 u, vec3 v) {
    vec3 far = vec3_add(vec3_add(corner, u), v);
    CHECK(level_add(to, &(level_triangle){{corner, vec3_add(corner, u), far}}, &why));
    CHECK(level_add(to, &(level_triangle){{corner, far, vec3_add(corner, v)}}, &why));
}

static void add_block(level *to, vec3 low, vec3 size) {
    vec3 high = vec3_add(low, size);
    CHECK(level_add_box(to, (aabb){{low.x, high.x}, {low.y, high.y}, {low.z, high.z}}, &why));
}

typedef struct maze {
    bool is_air[SIDE][SIDE], is_walked[SIDE][SIDE];
    double height;
    int path[CARVED_STEPS][2];
} maze;

static maze carve(rng *dice) {
    maze made = {.height = random_between(dice, 2.3, 4.5)};
    int at[2] = {SIDE / 2, SIDE / 2}, axis = 0, way = 1;
    for (int i = 0; i < CARVED_STEPS; i++) {
        made.is_air[at[0]][at[1]] = made.is_walked[at[0]][at[1]] = true;
        made.path[i][0] = at[0];
        made.path[i][1] = at[1];
        for (int k = 0; i % 11 == 5 && k < 9; k++)
            made.is_air[at[0] + k % 3 - 1][at[1] + k / 3 - 1] = true;
        while (random_between(dice, 0, 1) < 0.3 || at[axis] + way < 2 ||
               at[axis] + way > SIDE - 3) {
            axis = !axis;
            way = random_between(dice, -1, 1) < 0 ? -1 : 1;
        }
        at[axis] += way;
    }
    return made;
}

// A solid wall is 5 cm thick, and runs into its neighbours.
static void add_wall(level *to, vec3 corner, vec3 u, vec3 v, vec3 outward, bool is_solid) {
    if (!is_solid) {
        add_quad(to, corner, u, v);
        return;
    }
    vec3 far = vec3_along(vec3_add(vec3_add(corner, u), v), outward, 0.05);
    vec3 low = vec3_min(corner, far);
    add_block(to, low, vec3_sub(vec3_max(corner, far), low));
}

static void build_inside(level *to, const maze *plan, bool is_solid, rng *dice) {
    const vec3 east = {SQUARE, 0, 0}, south = {0, 0, SQUARE}, up = {0, plan->height, 0};
    for (int i = 0; i < SIDE * SIDE; i++) {
        int x = i % SIDE, z = i / SIDE;
        if (!plan->is_air[x][z]) continue;
        vec3 at = {x * SQUARE, 0, z * SQUARE};
        add_wall(to, at, east, south, xyz(0, -1, 0), is_solid);
        add_wall(to, vec3_add(at, up), east, south, xyz(0, 1, 0), is_solid);
        for (int side = 0; side < 2; side++) {
            double way = 2 * side - 1;
            if (!plan->is_air[x + 2 * side - 1][z])
                add_wall(to, vec3_along(at, east, side), south, up, xyz(way, 0, 0), is_solid);
            if (!plan->is_air[x][z + 2 * side - 1])
                add_wall(to, vec3_along(at, south, side), east, up, xyz(0, 0, way), is_solid);
        }
        double width = random_between(dice, 0.2, 0.9), tall = random_between(dice, 0.6, 12);
        if (!plan->is_walked[x][z] && random_between(dice, 0, 1) < 0.4)
            add_block(to, vec3_add(at, xyz(0.3, -0.1, 0.3)), xyz(width, tall, width));
    }
}

// Every square of rock gets a block, from 6 cm behind the wall.
static void build_outside(level *to, const maze *plan, rng dice) {
    for (int is_protected = 0; is_protected < 2; is_protected++) {
        size_t before = to->triangle_count;
        for (int i = 0; i < SIDE * SIDE; i++) {
            if (random_between(&dice, 0, 1) < (is_protected ? 0.8 : 0.2)) continue;
            int x = i % SIDE, z = i / SIDE;
            double inset = random_between(&dice, 0.06, 0.5), wide = SQUARE - 2 * inset;
            double floor = plan->is_air[x][z] ? plan->height + inset : -inset;
            add_block(to, xyz(x * SQUARE + inset, floor, z * SQUARE + inset),
                      xyz(wide, random_between(&dice, 0.5, 5), wide));
        }
        to->protected_count = is_protected ? to->triangle_count - before : 0;
    }
}

static void plan_walk(level_walk *to, const maze *plan, rng *dice) {
    to->row_count = (size_t)(CARVED_STEPS - 1) * ROWS_A_STEP;
    to->rows = calloc(to->row_count, sizeof *to->rows);
    CHECK(to->rows);
    double phase = random_between(dice, 0, 6), sway = SQUARE / 2 - NEAREST;
    for (size_t i = 0; i < to->row_count; i++) {
        const int *from = plan->path[i / ROWS_A_STEP], *next = plan->path[i / ROWS_A_STEP + 1];
        double share = (double)(i % ROWS_A_STEP) / ROWS_A_STEP, t = (double)i / 60 + phase;
        to->rows[i] = (route_row){
            .dt = 1.0 / 60,
            .position = {(dg_lerp(from[0], next[0], share) + 0.5) * SQUARE + sway * sin(0.9 * t), 0,
                         (dg_lerp(from[1], next[1], share) + 0.5) * SQUARE + sway * cos(0.7 * t)},
            .yaw = 35 * t + 40 * sin(0.8 * t),
            .pitch = -18 + 16 * sin(0.5 * t)};
    }
}

static level_walk *new_walk(void) {
    level_walk *made = calloc(1, sizeof *made);
    if (!made) abort();
    return made;
}

static level_walk *start(level_walk *self, dg_preset preset) {
    dg_rig_def rig = dg_rig_preset(preset, NULL);
    CHECK_OK(dg_director_create(&self->director, &rig, NULL, NULL));
    CHECK(level_create_world(&self->level, &self->world, &why));
    CHECK(renderer_create(&self->drawer, &why) &&
          renderer_set_level(self->drawer, &self->level, &why));
    self->view = (render_view){.sample = &self->sample, .viewport = WHOLE, .subject = HERO};
    self->things[0] = (render_thing){HERO, .color = {0, 0.4f, 1, 1}};
    self->thing_count = 1;
    return self;
}

level_walk *level_walk_in_maze(uint64_t seed, uint64_t outside, dg_preset preset) {
    level_walk *made = new_walk();
    rng dice = {seed};
    maze plan = carve(&dice);
    build_inside(&made->level, &plan, seed % 2 == 0, &dice);
    build_outside(&made->level, &plan, (rng){outside});
    plan_walk(made, &plan, &dice);
    return start(made, preset);
}

level_walk *level_walk_in_files(const char *level_path, const char *route_path, dg_preset preset) {
    level_walk *made = new_walk();
    route file;
    cr_assert(level_load(&made->level, level_path, NULL, &why) &&
                  route_open(&file, route_path, &why),
              "%s", why.message);
    for (route_row row; route_next(&file, &row, &why) == READ_ROW;) {
        route_row *rows = realloc(made->rows, (made->row_count + 1) * sizeof row);
        if (!rows) abort();
        made->rows = rows;
        rows[made->row_count++] = row;
    }
    route_close(&file);
    return start(made, preset);
}

level_walk *level_walk_among(const aabb *boxes, size_t count, double yaw, double pitch) {
    level_walk *made = new_walk();
    for (size_t i = 0; i < count; i++) CHECK(level_add_box(&made->level, boxes[i], &why));
    made->row_count = 600;
    made->rows = calloc(made->row_count, sizeof *made->rows);
    if (!made->rows) abort();
    for (size_t i = 0; i < made->row_count; i++)
        made->rows[i] = (route_row){.dt = 1.0 / 60, .yaw = yaw, .pitch = pitch};
    return start(made, DG_PRESET_CUTAWAY);
}

void level_walk_close(level_walk *unwanted) {
    renderer_destroy(unwanted->drawer);
    dg_director_destroy(unwanted->director);
    dg_world_destroy(unwanted->world);
    level_free(&unwanted->level);
    free(unwanted->rows);
    free(unwanted);
}

bool level_walk_step(level_walk *self) {
    if (self->next == self->row_count) return false;
    const route_row *row = &self->rows[self->next++];
    dg_aim aim = {.yaw = row->yaw * DG_DEGREE, .pitch = row->pitch * DG_DEGREE};
    dg_target hero = {.position = row->position};
    dg_frame frame = {row->dt,          .viewport = self->view.viewport,
                      .aim = &aim,      .scene = dg_world_scene(self->world),
                      .targets = &hero, .target_count = 1};
    CHECK_OK(dg_director_update(self->director, &frame, &self->sample));
    self->things[0].pose = (dg_pose){row->position, quat_narrow(dg_quat_about(VEC3_UP, aim.yaw))};
    return true;
}

void level_walk_draw(level_walk *self) {
    render_frame frame = {(int)self->view.viewport.width,
                          (int)self->view.viewport.height,
                          &self->view,
                          1,
                          self->things,
                          .thing_count = self->thing_count};
    cr_assert(renderer_draw(self->drawer, &frame, &why), "%s", why.message);
    renderer_accept(self->drawer);
}

photo level_walk_shoot(level_walk *self) {
    photo taken;
    level_walk_draw(self);
    renderer_read_color(self->drawer, (uint8_t *)taken.at);
    return taken;
}
