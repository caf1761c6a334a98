// Plays a lap, and measures the camera.
#include "math/quat.h"
#include "trial.h"

#include <stdlib.h>

enum { LUNGE_FRAMES = 7 };

/// One frame, as the measures see it.
typedef struct sighting {
    double t, distance;
    vec3 eye, eye_velocity;
    /// The direction of the pivot in the view, and how fast that changes.
    vec3 subject, subject_velocity;
} sighting;

typedef struct watch {
    /// The newest first.
    sighting past[LUNGE_FRAMES];
    int count;
    bool is_lunging;
    double direction, extreme;
} watch;

static double square(double x) { return x * x; }

// A sphere of 0.2 m that snaps in, and eases out in half a second.
static double spring_arm(const lap *played, const route_row *row, quat look, double length) {
    vec3 pivot = vec3_along(row->position, VEC3_UP, 1.5);
    dg_query query = {.from = pivot, .to = vec3_along(pivot, quat_back(look), 4), .radius = 0.2f};
    dg_hit hit = {0};
    double free =
        dg_world_sweep(played->world, &query, &hit) == DG_QUERY_CLEAR ? 4 : 4 * hit.fraction;
    return row->cut ? free : fmin(free, dg_lerp(free, length, pow(0.01, row->dt / 0.5)));
}

static const char *mark_distance(watch *seen, const sighting *now, double dt, marks *sum) {
    double step = fabs(now->distance - seen->past[0].distance), fall = 0;
    for (int i = 0; i < seen->count && now->t - seen->past[i].t < 0.101; i++)
        fall = fmax(fall, seen->past[i].distance - now->distance);
    bool pops = step > 30 * dt, lunges = fall > 2 && !seen->is_lunging;
    seen->is_lunging = fall > 2;
    sum->pops += pops;
    sum->lunges += lunges;
    sum->near_pops += dg_clamp((step / dt - 29) / 3, 0, 1) + fmax(step - fmax(1, 30 * dt), 0);
    sum->near_lunges += dg_clamp((fall - 1.8) / 0.4, 0, 1) * dt / 0.05;
    sum->largest_step = fmax(sum->largest_step, step);
    sum->rush += fmax(step - 10 * dt, 0);

    double change = now->distance - seen->extreme;
    if (change * seen->direction > 0 || fabs(change) > 0.05) {
        sum->reversals += change * seen->direction < 0;
        seen->direction = copysign(1, change);
        seen->extreme = now->distance;
    }
    return pops ? "pop" : lunges ? "lunge" : NULL;
}

static void mark_motion(const watch *seen, sighting *now, double dt, marks *sum) {
    const sighting *last = seen->past;
    now->eye_velocity = vec3_scale(vec3_sub(now->eye, last->eye), 1 / dt);
    now->subject_velocity = vec3_scale(vec3_sub(now->subject, last->subject), 1 / dt);
    if (seen->count < 2) return;
    double span = (now->t - last[1].t) / 2;
    sum->jolt += square(vec3_distance(now->eye_velocity, last->eye_velocity) / span);
    sum->wobble +=
        square(vec3_distance(now->subject_velocity, last->subject_velocity) / span / DG_DEGREE);
}

static bool is_lost(const lap *played, const dg_sample *shot, vec3 pivot) {
    dg_screen_point drawn;
    dg_sample_project(shot, NULL, &pivot, &drawn);
    if (drawn.side != DG_SCREEN_INSIDE) return true;
    return shot->queries > 9 &&
           dg_world_segment(played->world, &(dg_query){.from = shot->position, .to = pivot},
                            &(dg_hit){0}) == DG_QUERY_HIT;
}

void lap_play(const lap *played, const dg_rig_def *rig, marks *sum, FILE *log) {
    dg_director *director = NULL;
    if (rig && dg_director_create(&director, rig, NULL, NULL) != DG_OK) abort();
    watch seen = {0};
    double arm = 0;
    for (size_t i = 0; i < played->rows->len; i++) {
        const route_row *row = &g_array_index(played->rows, route_row, i);
        quat look = dg_quat_yaw_pitch(row->yaw * DG_DEGREE, row->pitch * DG_DEGREE);
        vec3 pivot = vec3_along(row->position, VEC3_UP, rig ? rig->follow.pivot_height : 1.5);
        dg_sample shot = {0};
        if (rig) {
            dg_aim aim = route_aim(row, rig);
            aim.level.w = 1;
            dg_target player = {.position = row->position, .airborne = row->body.airborne};
            dg_frame frame = {.dt = row->dt,
                              .cut = row->cut,
                              .viewport = {0, 0, 1920, 1080},
                              .aim = &aim,
                              .scene = dg_world_scene(played->world),
                              .targets = &player,
                              .target_count = 1};
            bool cuts =
                dg_director_update(director, &frame, &shot) != DG_OK || (shot.cut && !row->cut);
            sum->cuts += cuts;
            if (cuts && log) fprintf(log, "cut   %s %.3f\n", played->name, row->t);
            sum->lost_frames +=
                is_lost(played, &shot, pivot) ||
                vec3_angle(vec3_sub(pivot, shot.position), quat_forward(look)) > 35.9 * DG_DEGREE;
            sum->dives += vec3_distance(shot.position, pivot) < 1.5 && played->arm[i] > 3;
        } else {
            arm = played->arm[i] = spring_arm(played, row, look, arm);
            shot.position = vec3_along(pivot, quat_back(look), arm);
        }
        sighting now = {
            .t = row->t, .distance = vec3_distance(shot.position, pivot), .eye = shot.position};
        now.subject =
            quat_unrotate(look, vec3_direction(vec3_sub(pivot, now.eye), quat_forward(look)));
        // A spring arm's jolt is no yardstick. That of a boom with no collision is.
        if (!rig) now.eye = vec3_along(pivot, quat_back(look), 4);
        if (row->cut) seen = (watch){.extreme = now.distance};
        if (seen.count > 0) {
            const char *fault = mark_distance(&seen, &now, row->dt, sum);
            if (fault && log)
                fprintf(log, "%-5s %s %.3f, from %.2f to %.2f m\n", fault, played->name, row->t,
                        seen.past[0].distance, now.distance);
            mark_motion(&seen, &now, row->dt, sum);
        }
        sum->frames++;
        sum->seconds += row->dt;
        sum->distance += now.distance;
        sum->close_frames += now.distance < 1;
        sum->slide += vec3_angle(now.subject, (vec3){0, 0, -1}) / DG_DEGREE;
        sum->queries += shot.queries;
        sum->most_queries = fmax(sum->most_queries, shot.queries);
        memmove(seen.past + 1, seen.past, sizeof seen.past - sizeof *seen.past);
        seen.past[0] = now;
        seen.count = MIN(seen.count + 1, LUNGE_FRAMES);
    }
    dg_director_destroy(director);
}
