#include "cutaway/oracle.h"

enum { OUTLINE_POINTS = 28, MIDDLE_POINTS = 4 };

bool is_cut(const dg_aperture *aperture, vec3 point) {
    if (aperture->openness == 0) return false;
    vec3 axis = vec3_sub(aperture->hull, aperture->eye);
    double along =
        dg_clamp(vec3_dot(vec3_sub(point, aperture->eye), axis) / vec3_dot(axis, axis), 0, 1);
    double cone = vec3_distance(point, vec3_along(aperture->eye, axis, along)) -
                  dg_lerp(aperture->eye_radius, aperture->hull_radius, along);
    double beyond =
        vec3_dot(vec3_sub(point, aperture->far_point), vec3_widen(aperture->far_normal));
    double height =
        vec3_dot(vec3_sub(point, aperture->floor_point), vec3_widen(aperture->floor_normal));
    double overlap = fmax(aperture->fillet - fabs(cone - beyond), 0);
    double rounding = overlap > 0 ? overlap * overlap / (4 * aperture->fillet) : 0;
    return fmax(cone, beyond) + rounding < 0 && height > 0;
}

bool is_hidden(const dg_world *world, const dg_sample *sample, vec3 point) {
    dg_query ray = {point, sample->position, 0, {.mask = CAVE_PROTECTED}};
    dg_hit hit;
    if (dg_world_segment(world, &ray, &hit) != DG_QUERY_CLEAR) return true;
    ray.filter.mask = CAVE_CUTTABLE;
    for (dg_query_result result;
         (result = dg_world_segment(world, &ray, &hit)) != DG_QUERY_CLEAR;) {
        vec3 at = result == DG_QUERY_HIT ? hit.point : ray.from;
        if (!is_cut(&sample->cutaway.aperture, at)) return true;
        // A box is solid throughout, and is crossed in strides.
        double stride = result == DG_QUERY_HIT ? 1e-3 : 0.1;
        if (vec3_distance(at, ray.to) <= stride) break;
        ray.from = vec3_add(at, vec3_limit(vec3_sub(ray.to, at), stride));
    }
    return false;
}

// The outline is drawn 2 cm inside the capsule, and leaves out the soles: the lowest 10 cm, which
// are 3% of the body and which a rough floor may hide from any camera.
double hidden_share(const dg_world *world, const dg_sample *sample, vec3 feet) {
    const double radius = CAVE_BODY_RADIUS - 0.02;
    vec3 side = vec3_direction(vec3_cross(VEC3_UP, vec3_sub(sample->position, feet)), VEC3_RIGHT);
    int hidden = 0;
    for (int i = 0; i < OUTLINE_POINTS + MIDDLE_POINTS; i++) {
        bool is_outline = i < OUTLINE_POINTS;
        int row = is_outline ? i / 2 : i - OUTLINE_POINTS;
        int rows = is_outline ? OUTLINE_POINTS / 2 : MIDDLE_POINTS;
        double height = dg_lerp(0.1, CAVE_BODY_HEIGHT - 0.02, row / (rows - 1.0));
        double in_cap = fmax(
            fabs(height - CAVE_BODY_HEIGHT / 2) - (CAVE_BODY_HEIGHT / 2 - CAVE_BODY_RADIUS), 0);
        double width = is_outline ? sqrt(fmax(radius * radius - in_cap * in_cap, 0)) : 0;
        vec3 point = vec3_along(vec3_along(feet, VEC3_UP, height), side, i % 2 ? width : -width);
        hidden += is_hidden(world, sample, point);
    }
    return (double)hidden / (OUTLINE_POINTS + MIDDLE_POINTS);
}

playground *cutaway_playground(void) {
    playground *p = playground_new(DG_PRESET_CUTAWAY);
    p->solid_layers = CAVE_PROTECTED;
    return p;
}

uint64_t add_wall(playground *p, vec3 min, vec3 max, uint32_t layers) {
    vec3 half_size = vec3_scale(vec3_sub(max, min), 0.5);
    return add_block(p, (block){vec3_add(min, half_size), half_size, QUAT_IDENTITY, layers});
}

const dg_cutaway_receipt *receipt_of(const playground *p) { return &p->sample.cutaway.receipt; }

playground *level_playground(void) {
    playground *p = cutaway_playground();
    p->aim.pitch = 0;
    return p;
}

uint64_t add_pillar(playground *p, double x, double z) {
    return add_wall(p, xyz(x - 0.3, -9, z - 0.3), xyz(x + 0.3, 9, z + 0.3), CAVE_PROTECTED);
}

void play_unhidden(playground *p) {
    play_frame(p, TICK);
    CHECK(hidden_share(p->world, &p->sample, p->hero.position) == 0 && p->cuts == 0);
}

dg_percept opponent_at(uint64_t id, vec3 place) {
    return (dg_percept){.id = id,
                        .source = DG_PERCEIVED_BY_SIGHT,
                        .grant = DG_GRANT_BODY,
                        .position = place,
                        .radius = 0.5f,
                        .holds_lock = true};
}

dg_affordances *chart(playground *p, dg_affordance region) {
    dg_affordances *store;
    region.id = 7;
    if (region.volume.half_size.x == 0) region.volume.half_size = (dg_vec3){100, 100, 100};
    dg_affordance_change change = {.put = {.regions = &region, .region_count = 1}};
    CHECK_OK(dg_affordances_create(&store, NULL, NULL));
    CHECK_OK(dg_affordances_publish(store, &change, NULL));
    p->frame.affordances = store;
    return store;
}

void put_in(dg_affordances *store, dg_affordance_set set) {
    CHECK_OK(dg_affordances_publish(store, &(dg_affordance_change){.put = set}, NULL));
}

dg_affordance region_to_the_right(void) {
    dg_affordance region = dg_affordance_default(NULL);
    region.id = 8;
    region.priority = 1;
    region.volume = (dg_volume){.pose.position = {8, 0, 0}, .half_size = {4, 4, 4}};
    return region;
}

void open_run(cave_run *run, cave_options options, dg_preset preset) {
    failure why;
    dg_rig_def rig = dg_rig_preset(preset, NULL);
    rig.collision.mask = CAVE_SOLID;
    cr_assert(cave_run_open(run, &options, &rig, &why), "%s", why.message);
}

bool step_run(cave_run *run) {
    failure why;
    read_result result = cave_run_step(run, &why);
    if (result == READ_FAILED) cr_assert_fail("%s", why.message);
    return result == READ_ROW;
}

void visit_feature(cave_run *run, cave_feature feature, size_t lead) {
    failure why;
    cr_assert(cave_run_visit(run, feature, lead, &why), "%s", why.message);
}

void play_moment(cave_run *run, const cave_tick *moment) {
    failure why;
    cr_assert(cave_run_play(run, moment, &why), "%s", why.message);
}
