// The cluttered room, what moves in it, and the checks on each frame.
#include "session.h"

#include <string.h>

enum { BLOCKS = 40, MOVING_BLOCKS = 4 };

dg_status kept_if_refused(dg_status status, const void *output, size_t size) {
    const unsigned char *bytes = output;
    for (size_t i = 0; status != DG_OK && i < size; i++) CHECK(bytes[i] == 0xA5);
    return status;
}

void stage_open(session *s, uint64_t seed) {
    playground *p = playground_new(DG_PRESET_THIRD_PERSON);
    *s = (session){.p = p, .tested.r = {seed}};
    s->comfort = dg_comfort_preset(DG_COMFORT_FULL_MOTION);
    caller *c = &s->tested;
    for (int i = 0; i < BLOCKS; i++) {
        // On the second layer too, so that a cutaway must keep out of them as well.
        block b = {.centre = any_place(s, c), .layers = 3};
        b.rotation = random_rotation(&c->r);
        b.half_size.x = random_between(&c->r, 0.05, 3);
        b.half_size.y = random_between(&c->r, 0.05, 1.5);
        b.half_size.z = pow(10, random_between(&c->r, -3, 0));
        add_block(p, b);
    }
    for (uint64_t i = 0; i < TARGETS; i++) {
        s->targets[i] = (dg_target){.id = i, .position = any_place(s, c)};
    }
    s->external = (dg_camera){{any_place(s, c), quat_narrow(QUAT_IDENTITY)}, p->rig.lens};
    p->frame.targets = s->targets;
    p->config.max_rigs = MAX_RIGS;
    p->config.max_overrides = TOKENS / 2;
    p->config.max_transition_rules = MAX_RULES;
    p->config.max_impulses = MAX_IMPULSES;
    p->config.max_records = random_below(&c->r, 3);
    if (one_in(c, 4)) p->config.query_budget = DG_RESERVED_QUERIES;
    open_controls(s);
    c->director = director_of(p);
    CHECK_OK(dg_director_create(&s->twin.director, &p->rig, &p->config, NULL));
    dg_rig_def part = dg_rig_preset(DG_PRESET_FOLLOW, NULL);
    dg_rig_id id;
    CHECK_OK(dg_director_add_rig(c->director, &part, &id, NULL));
    CHECK_OK(dg_director_add_rig(s->twin.director, &part, &id, NULL));
}

void stage_close(session *s) {
    dg_director_destroy(s->twin.director);
    playground_free(s->p);
}

// The blocks stay, so the camera comes out of the portal anywhere, even inside one.
void stage_follow_warp(session *s) {
    dg_quat q = s->transform.rotation;
    for (dg_target *target = s->targets; target < s->targets + TARGETS; target++) {
        vec3 turned = quat_rotate((quat){q.x, q.y, q.z, q.w}, target->position);
        target->position = vec3_add(turned, s->transform.position);
    }
    s->p->blocks_moved = true;
    // The last sample is carried too.
    vec3 eye = quat_rotate((quat){q.x, q.y, q.z, q.w}, s->p->sample.position);
    if (dg_director_get_sample(s->tested.director, &s->p->sample) != DG_OK) return;
    CHECK_VEC_NEAR(s->p->sample.position, vec3_add(eye, s->transform.position), 1e-2);
}

void stage_follow_shift(session *s) {
    vec3 offset = s->transform.position;
    stage_follow_warp(s);
    s->origin = vec3_add(s->origin, offset);
    s->external.pose.position = vec3_add(s->external.pose.position, offset);
    for (uint32_t i = 0; i < BLOCKS; i++) {
        move_block(s->p, i + 1, vec3_add(s->p->blocks[i].centre, offset));
    }
}

// The targets heed no wall, so pivots are often cramped or buried.
static void move_things(session *s, caller *c, double dt) {
    playground *p = s->p;
    for (dg_target *target = s->targets; target < s->targets + TARGETS; target++) {
        if (one_in(c, 25))
            target->velocity = vec3_narrow(vec3_sub(any_place(s, c), target->position));
        dg_vec3 v = target->velocity;
        target->position = vec3_along(target->position, xyz(v.x, v.y, v.z), fmin(dt, 0.25));
        if (one_in(c, 400)) target->position = any_place(s, c);
        target->discontinuity += one_in(c, 400);
    }
    p->aim.yaw += random_between(&c->r, -3, 9) * dt;
    p->aim.pitch =
        dg_clamp(p->aim.pitch + random_between(&c->r, -9, 9) * dt, -DG_PI / 2, DG_PI / 2);
    dg_pose *external = &s->external.pose;
    external->position =
        vec3_along(external->position, vec3_sub(any_place(s, c), external->position), fmin(dt, 1));
    if (one_in(c, 50)) external->rotation = quat_narrow(random_rotation(&c->r));
    if (!one_in(c, 5)) return;
    uint32_t index = random_below(&c->r, MOVING_BLOCKS);
    vec3 nudged = vec3_add(p->blocks[index].centre, random_in_cube(&c->r, 0.3));
    move_block(p, index + 1, one_in(c, 10) ? p->sample.position : nudged);
}

// A loop through the room and a sequence that cuts along it, made once for all sessions.
static void list_rails(dg_frame *frame) {
    static const dg_path_point POINTS[] = {
        {.position = {-5, 2, -4}}, {.position = {5, 1, -3}, .roll = 1}, {.position = {1, 3, 5}}};
    static const dg_key DISTANCES[] = {{.value = {0}},
                                       {.time = 1, .value = {6}},
                                       {.time = 1, .value = {20}},
                                       {.time = 2, .value = {15}}};
    static dg_path *path;
    static dg_sequence *sequence;
    if (!path) {
        dg_path_def loop = {.name = "loop", .closed = true, .points = POINTS, .point_count = 3};
        dg_sequence_def move = {.path = "loop",
                                .loop = true,
                                .cuts = &DISTANCES[1].time,
                                .cut_count = 1,
                                .tracks[DG_TRACK_DISTANCE] = {DISTANCES, 4}};
        CHECK_OK(dg_path_create(&path, &loop, NULL, NULL));
        CHECK_OK(dg_sequence_create(&sequence, &move, NULL, NULL));
    }
    frame->paths = (const dg_path *const *)&path;
    frame->sequences = (const dg_sequence *const *)&sequence;
}

static void choose_frame(session *s, caller *c, dg_frame *frame) {
    frame->dt = one_in(c, 30) ? 0.2 * random_below(&c->r, 3) : random_between(&c->r, 0.003, 0.05);
    frame->unscaled_dt = frame->sequence_dt = TICK;
    frame->has_unscaled_dt = one_in(c, 2);
    frame->has_sequence_dt = one_in(c, 2);
    frame->cut = one_in(c, 300);
    frame->resumed = one_in(c, 300);
    frame->sequence = ++s->sequence;
    frame->lens_zoom = s->sequence % 200 < 20 ? -0.5f : 0;
    if (one_in(c, 200)) frame->viewport.width = (float)random_between(&c->r, 500, 3500);
    if (frame->target_count < TARGETS ? one_in(c, 4) : one_in(c, 150)) {
        frame->target_count = one_in(c, 2) ? TARGETS : random_below(&c->r, TARGETS);
    }
    list_rails(frame);
    frame->path_count = frame->sequence_count = !one_in(c, 150);
    frame->external = one_in(c, 150) ? NULL : &s->external;
    frame->external_pivot = s->sequence % 300 < 100 ? &s->targets[0].position : NULL;
    float sway = sinf((float)s->sequence / 20);
    s->edit = (dg_shot_edit){{sway, 0.2f, 0}, 0.3f * sway, 0.1f, sway, sway, -0.5f * sway};
    frame->edit = s->sequence % 250 < 60 ? &s->edit : NULL;
    s->interest = (dg_point_of_interest){s->targets[1].position, 9, 0.7f};
    frame->interests = &s->interest;
    frame->interest_count = s->sequence % 350 < 90;
    s->p->aim.follows_view = s->sequence % 500 < 200;
    frame->weights[0] = 1 + sway;
    frame->weights[1] = 1 - sway;
}

// Every failure is followed by a cut, so these are kept rare enough for blends to finish.
static dg_status update_wrongly(session *s, caller *c, dg_frame *seen) {
    s->p->frame.cut = false;
    dg_frame frame = s->p->frame;
    dg_sample sample;
    FILL(sample);
    c->spoilt = true;
    *seen = (dg_frame){0};
    switch (random_below(&c->r, 5)) {
    case 0: return KEPT_IF_REFUSED(dg_director_update(c->director, NULL, &sample), sample);
    case 1: return dg_director_update(c->director, &frame, NULL);
    case 2: frame.dt = one_in(c, 2) ? -TICK : not_finite(c); break;
    case 3: frame.viewport.height = 0; break;
    default: frame.targets = NULL, frame.target_count = 1;
    }
    *seen = frame;
    return KEPT_IF_REFUSED(dg_director_update(c->director, &frame, &sample), sample);
}

static void check_repeat_changes_nothing(session *s) {
    dg_frame frame = s->p->frame;
    frame.cut = false;
    dg_sample again;
    CHECK_OK(dg_director_update(s->tested.director, &frame, &again));
    check_same_sample(&again, &s->p->sample);
}

static dg_status update_both(session *s, caller *c, bool has_garbage) {
    playground *p = s->p;
    dg_sample before = p->sample;
    dg_frame seen = p->frame;
    dg_status status = one_in(c, 110) ? update_wrongly(s, c, &seen) : try_frame(p, p->frame.dt);
    if (status != DG_OK) {
        cr_assert(c->spoilt || has_garbage || status == DG_ERROR_TARGET_LOST ||
                      status == DG_ERROR_NO_VALID_POSE ||
                      strstr(dg_director_error(c->director), "mix.") != NULL,
                  "%s", dg_director_error(c->director));
        CHECK(*dg_director_error(c->director));
        check_same_sample(&p->sample, &before);
        // However far it got, it must leave no more trace than an update that is refused at once,
        // in which the same time passes.
        dg_frame empty = seen;
        empty.viewport = (dg_viewport){0};
        empty.sequence = 0;
        CHECK_STATUS(dg_director_update(s->twin.director, &empty, &before), DG_ERROR_ARGUMENT);
        s->owes_cut = true;
        return status;
    }
    check_safe(s, &p->sample);
    if (s->owes_cut) CHECK(p->sample.cut != DG_CUT_NONE);
    s->owes_cut = false;
    dg_sample twin;
    CHECK_OK(dg_director_update(s->twin.director, &p->frame, &twin));
    check_same_sample(&p->sample, &twin);
    check_effects(s);
    if (one_in(c, 20)) check_repeat_changes_nothing(s);
    return DG_OK;
}

// Garbage in the aim or a target is refused only if a rig reads it. Otherwise it must do no harm.
dg_status stage_update(session *s, caller *c) {
    playground *p = s->p;
    choose_frame(s, c, &p->frame);
    move_things(s, c, p->frame.dt);
    move_controls(s, c);
    if (!one_in(c, 200)) return update_both(s, c, false);
    double *number =
        one_in(c, 2) ? &p->aim.yaw : &s->targets[random_below(&c->r, TARGETS)].position.y;
    double sound = *number;
    *number = not_finite(c);
    dg_status status = update_both(s, c, true);
    *number = sound;
    return status;
}

// The first rig goes through the recipes, which the random edits alone would take long to do.
void change_recipe(session *s, dg_recipe recipe) {
    dg_rig_def rig;
    CHECK_OK(dg_director_get_rig(s->tested.director, 0, &rig));
    rig.recipe = recipe;
    CHECK_OK(dg_rig_set_string(&rig, "rail.path", "loop", NULL));
    rig.mix = (dg_mix_def){"follow", "follow", "", "", 0.2f};
    const dg_transition blend = {.duration = 0.3f};
    if (dg_director_edit_rig(s->tested.director, 0, &rig, &blend, NULL) == DG_OK)
        CHECK_OK(dg_director_edit_rig(s->twin.director, 0, &rig, &blend, NULL));
}
