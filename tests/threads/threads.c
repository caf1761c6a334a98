// Directors on two threads share one world, and give what each gives alone. ThreadSanitizer makes
// the exit status non-zero if they race.
#define _POSIX_C_SOURCE 200809L

#include "support/random.h"

#include <dollygrip/dollygrip.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { THREADS = 2, FRAMES = 3000, TRIANGLES = 300, BOXES = 30, ROOM = 12 };

typedef struct player {
    const dg_world *world;
    uint64_t seed;
    /// NULL when it plays alone.
    pthread_barrier_t *start;
    dg_camera shots[FRAMES];
    int blending, compressed;
} player;

#define MUST(condition) must((condition), #condition)

static void must(bool holds, const char *condition) {
    if (holds) return;
    fprintf(stderr, "failed: %s\n", condition);
    exit(1);
}

static dg_world *cluttered_world(void) {
    rng r = {1};
    dg_world *world = NULL;
    MUST(dg_world_create(&world, NULL, NULL) == DG_OK);
    float corners[3 * TRIANGLES][3];
    vec3 centre = VEC3_ZERO;
    for (int i = 0; i < 3 * TRIANGLES; i++) {
        if (i % 3 == 0) centre = random_in_cube(&r, ROOM);
        dg_vec3 corner = vec3_narrow(vec3_add(centre, random_in_cube(&r, 2)));
        corners[i][0] = corner.x;
        corners[i][1] = corner.y;
        corners[i][2] = corner.z;
    }
    dg_mesh mesh = {
        .vertices = corners[0], .vertex_count = 3 * TRIANGLES, .triangle_count = TRIANGLES};
    MUST(dg_world_add_mesh(world, &(dg_body){.id = BOXES + 1}, &mesh, NULL) == DG_OK);
    for (uint64_t id = 1; id <= BOXES; id++) {
        dg_body box = {.id = id, .pose.position = random_in_cube(&r, ROOM)};
        MUST(dg_world_add_box(world, &box, &(dg_vec3){1, 2, 0.2f}, NULL) == DG_OK);
    }
    return world;
}

static dg_director *director_with_two_rigs(void) {
    dg_rig_def walking = dg_rig_preset(DG_PRESET_THIRD_PERSON, NULL);
    dg_rig_def aiming = dg_rig_preset(DG_PRESET_SHOULDER, NULL);
    dg_director *director = NULL;
    dg_rig_id id;
    MUST(dg_director_create(&director, &walking, NULL, NULL) == DG_OK);
    MUST(dg_director_add_rig(director, &aiming, &id, NULL) == DG_OK);
    return director;
}

static void *play(void *argument) {
    player *p = argument;
    if (p->start) pthread_barrier_wait(p->start);
    rng r = {p->seed};
    dg_director *director = director_with_two_rigs();
    dg_aim aim = dg_aim_default(NULL);
    dg_target hero = {0};
    dg_frame frame = {.dt = 1.0 / 60, .aim = &aim, .targets = &hero, .target_count = 1};
    frame.viewport = (dg_viewport){.width = 960, .height = 1080};
    frame.scene = dg_world_scene(p->world);
    dg_sample sample = {0};
    vec3 velocity = VEC3_ZERO;
    for (int i = 0; i < FRAMES; i++) {
        if (i % 40 == 0) {
            velocity = vec3_scale(vec3_sub(random_in_cube(&r, ROOM), hero.position), 0.5);
            dg_request request = {.rig = random_below(&r, 2)};
            dg_impulse impulse = dg_impulse_preset(DG_IMPULSE_HIT, 1, NULL);
            MUST(dg_director_set_base(director, &request) == DG_OK);
            MUST(dg_director_add_impulse(director, &impulse) == DG_OK);
        }
        hero.position = vec3_along(hero.position, velocity, frame.dt);
        aim.yaw += frame.dt;
        dg_status status = dg_director_update(director, &frame, &sample);
        MUST(status == DG_OK || status == DG_ERROR_NO_VALID_POSE);
        p->shots[i] = (dg_camera){dg_sample_pose(&sample), sample.lens};
        // Each thread has a last error of its own.
        MUST(dg_jitter(0, p->seed % 2 ? 0 : 8, p->seed % 2 ? &(dg_vec2){0} : NULL) != DG_OK);
        MUST(strcmp(dg_last_error()->field, p->seed % 2 ? "period" : "out") == 0);
        p->blending += sample.blend.active;
        p->compressed += (sample.quality & DG_QUALITY_COMPRESSED) != 0;
    }
    dg_director_destroy(director);
    return NULL;
}

static bool is_same_shot(const dg_camera *a, const dg_camera *b) {
    dg_quat p = a->pose.rotation, q = b->pose.rotation;
    return vec3_distance(a->pose.position, b->pose.position) == 0 && p.x == q.x && p.y == q.y &&
           p.z == q.z && p.w == q.w && a->lens.fov_y == b->lens.fov_y;
}

int main(void) {
    static player together[THREADS], alone[THREADS];
    dg_world *world = cluttered_world();
    pthread_barrier_t start;
    pthread_t threads[THREADS];
    MUST(pthread_barrier_init(&start, NULL, THREADS) == 0);
    // The threads go first, so that they would meet in anything that is set up on first use.
    for (size_t i = 0; i < THREADS; i++) {
        together[i].world = alone[i].world = world;
        together[i].seed = alone[i].seed = i + 2;
        together[i].start = &start;
        MUST(pthread_create(&threads[i], NULL, play, &together[i]) == 0);
    }
    for (size_t i = 0; i < THREADS; i++) MUST(pthread_join(threads[i], NULL) == 0);

    for (size_t i = 0; i < THREADS; i++) {
        play(&alone[i]);
        MUST(alone[i].blending > FRAMES / 20 && alone[i].compressed > FRAMES / 20);
        for (int frame = 0; frame < FRAMES; frame++) {
            MUST(is_same_shot(&together[i].shots[frame], &alone[i].shots[frame]));
        }
    }
    pthread_barrier_destroy(&start);
    dg_world_destroy(world);
    return 0;
}
