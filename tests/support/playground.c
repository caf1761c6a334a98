#include "support/playground.h"

#include <stdlib.h>

playground *playground_new(dg_preset preset) {
    playground *p = calloc(1, sizeof *p);
    if (!p) abort();
    CHECK_OK(dg_world_create(&p->world, NULL, NULL));
    p->rig = dg_rig_preset(preset, NULL);
    p->config = dg_director_config_default();
    p->solid_layers = DG_ALL_LAYERS;
    p->frame = (dg_frame){
        .viewport = {.width = 1920, .height = 1080},
        .aim = &p->aim,
        .scene = dg_world_scene(p->world),
        .targets = &p->hero,
        .target_count = 1,
    };
    return p;
}

void playground_free(playground *p) {
    dg_director_destroy(p->director);
    dg_world_destroy(p->world);
    free(p);
}

uint64_t add_block(playground *p, block b) {
    CHECK(p->block_count < MAX_BLOCKS);
    p->blocks[p->block_count++] = b;
    dg_body body = {p->block_count, {b.centre, quat_narrow(b.rotation)}, b.layers};
    dg_vec3 half_size = vec3_narrow(b.half_size);
    CHECK_OK(dg_world_add_box(p->world, &body, &half_size, NULL));
    p->blocks_moved = true;
    return body.id;
}

uint64_t add_box(playground *p, vec3 min, vec3 max) {
    vec3 half_size = vec3_scale(vec3_sub(max, min), 0.5);
    return add_block(p, (block){vec3_add(min, half_size), half_size, QUAT_IDENTITY, 1});
}

void move_block(playground *p, uint64_t id, vec3 centre) {
    block *b = &p->blocks[id - 1];
    b->centre = centre;
    CHECK_OK(dg_world_move(p->world, id, &(dg_pose){centre, quat_narrow(b->rotation)}));
    p->blocks_moved = true;
}

double clearance(const playground *p, vec3 point) {
    double least = HUGE_VAL;
    for (const block *b = p->blocks; b < p->blocks + p->block_count; b++) {
        if (!(b->layers & p->solid_layers)) continue;
        least = fmin(least, distance_to_block(b, point));
    }
    return least;
}

bool sight_is_clear(const playground *p, vec3 from, vec3 to) {
    for (const block *b = p->blocks; b < p->blocks + p->block_count; b++) {
        if ((b->layers & p->solid_layers) && crosses_block(b, from, to)) return false;
    }
    return true;
}

dg_director *director_of(playground *p) {
    dg_error error;
    if (!p->director && dg_director_create(&p->director, &p->rig, &p->config, &error) != DG_OK) {
        cr_assert_fail("%s", error.message);
    }
    return p->director;
}

dg_status try_frame(playground *p, double dt) {
    dg_sample last = p->sample;
    p->frame.dt = dt;
    if (p->is_busy)
        CHECK_OK(dg_world_move(
            p->world, 1, &(dg_pose){p->blocks[0].centre, quat_narrow(p->blocks[0].rotation)}));
    dg_status status = dg_director_update(director_of(p), &p->frame, &p->sample);
    if (status != DG_OK) return status;

    const dg_sample *sample = &p->sample;
    p->cuts += sample->cut && sample->cut != DG_CUT_FIRST_FRAME;
    CHECK(vec3_is_valid(sample->position));
    CHECK_NEAR(quat_dot(rotation_of(sample), rotation_of(sample)), 1, 1e-6);
    if (p->frame.scene) {
        CHECK_AT_LEAST(clearance(p, guard_centre(sample)), near_corner_distance(sample) - 1e-5);
        if (!sample->cut && !p->blocks_moved)
            CHECK(sight_is_clear(p, travelling_eye(&last), travelling_eye(sample)));
    }
    p->blocks_moved = false;
    return DG_OK;
}

void play_frame(playground *p, double dt) {
    if (try_frame(p, dt) != DG_OK) cr_assert_fail("%s", dg_director_error(p->director));
}

void play_for(playground *p, double seconds) {
    for (long frames = lround(seconds / TICK); frames > 0; frames--) play_frame(p, TICK);
}

quat rotation_of(const dg_sample *sample) {
    dg_quat q = sample->rotation;
    return (quat){q.x, q.y, q.z, q.w};
}

vec3 forward_of(const dg_sample *sample) {
    return quat_rotate(quat_normalize(rotation_of(sample)), VEC3_FORWARD);
}

vec3 direction_of(double yaw, double pitch) {
    return (vec3){-sin(yaw) * cos(pitch), sin(pitch), -cos(yaw) * cos(pitch)};
}

dg_screen_point on_screen(const dg_sample *sample, vec3 point) {
    dg_pose pose = dg_sample_pose(sample);
    dg_screen_point found;
    CHECK_OK(dg_project(&pose, &sample->lens, &sample->viewport, NULL, &point, &found));
    return found;
}
