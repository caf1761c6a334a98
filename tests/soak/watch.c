#include "watch.h"

#include <stdio.h>

/// The world holds the blocks' sizes and rotations as floats.
#define ROUNDING 1e-5
#define SAME_PICTURE 1e-3

static quat widened(dg_quat q) { return (quat){q.x, q.y, q.z, q.w}; }

// A NaN sticks, and so fails the run.
static void keep_worst(double *worst, double error) {
    if (isnan(error) || error > *worst) *worst = error;
}

static void count_fault(uint64_t *count, const game *played, const char *what) {
    if (++*count > 5) return;
    printf("the eye %s in minute %llu, at %.6f s\n", what, (unsigned long long)played->acts_done,
           (double)played->now / SECOND);
}

// In a scene that moves, the eye's path may also be taken as carried along with the subject.
static bool has_tunnelled(const game *played, const dg_sample *sample) {
    vec3 from = played->last_eye, to = travelling_eye(sample);
    vec3 carried = vec3_add(from, vec3_sub(sample->pivot, played->last_pivot));
    return !sample->cut && crosses_still_block(&played->level, from, to) &&
           crosses_still_block(&played->level, carried, to);
}

static void watch_safety(watch *self, const game *played, const dg_sample *sample) {
    double gap =
        level_clearance(&played->level, guard_centre(sample)) - near_corner_distance(sample);
    self->least_gap = self->frames++ ? fmin(self->least_gap, gap) : gap;
    if (!vec3_is_valid(sample->position) || !(gap >= -ROUNDING))
        count_fault(&self->clipped, played, "clips");
    if (has_tunnelled(played, sample)) count_fault(&self->tunnelled, played, "tunnels");
}

static void watch_formulas(watch *self, const game *played, const dg_sample *sample) {
    quat rotation = widened(sample->rotation);
    keep_worst(&self->length_error, fabs(sqrt(quat_dot(rotation, rotation)) - 1));
    vec3 wanted = sample->blend.to.pose.position;
    // Its first frame may show a turn that the last rig had not yet handed to the aim.
    if (sample->rig == 0 && !(sample->events & DG_EVENT_ACTIVATED)) {
        keep_worst(&self->radius_error,
                   fabs(vec3_distance(wanted, orbit_pivot(played)) - ORBIT_RADIUS));
        keep_worst(&self->orbit_error, vec3_distance(wanted, orbit_eye(played)));
    } else if (sample->rig == played->rail_rig) {
        keep_worst(&self->rail_error, vec3_distance(wanted, rail_eye(played)));
    }
}

static void watch_work(watch *self, const dg_sample *sample) {
    self->compressed += (sample->quality & DG_QUALITY_COMPRESSED) != 0;
    self->shake_held_back += (sample->quality & DG_QUALITY_EFFECTS_REDUCED) != 0;
    self->blends_finished += (sample->events & DG_EVENT_BLEND_FINISHED) != 0;
    self->blends_interrupted += (sample->events & DG_EVENT_BLEND_INTERRUPTED) != 0;
    bool is_for_walls = sample->cut == DG_CUT_RECOVERY || sample->cut == DG_CUT_BLOCKED;
    self->wall_cuts += is_for_walls;
    self->other_cuts += sample->cut > DG_CUT_FIRST_FRAME && !is_for_walls;
    self->rigs_seen |= 1u << sample->rig;
}

// Handheld noise never repeats, so it is the pose without effects that must.
static void watch_script(watch *self, const game *played, const dg_sample *sample, stretch *sums) {
    const dg_pose *pose = &sample->listener.pose;
    quat yard = played->level.yards[played->yard].rotation;
    yard_pose now = {into_yard(&played->level, played->yard, pose->position),
                     quat_mul(quat_inverse(yard), widened(pose->rotation))};
    if (self->played == self->recorded) self->script[self->recorded++] = now;
    const yard_pose *first = &self->script[self->played++];
    double distance = vec3_distance(now.eye, first->eye);
    quat turn = quat_mul(quat_inverse(first->rotation), now.rotation);
    sums->strays += !(distance < SAME_PICTURE && vec3_length(dg_quat_to_turn(turn)) < SAME_PICTURE);
    keep_worst(&sums->worst_stray, distance);
    sums->frames++;
    sums->queries += sample->queries;
}

static void watch_shake(watch *self, const game *played, const dg_sample *sample, stretch *sums) {
    dg_effects_report effects;
    REQUIRE(dg_director_get_effects(played->director, &effects));
    // Noise slides an orthographic lens instead of turning it.
    bool is_flat = is_flattened(sample) || sample->lens.projection == DG_PROJECTION_ORTHOGRAPHIC;
    bool is_calm = effects.impulse_count == 0 && !sample->cut && !is_flat &&
                   !(sample->quality & DG_QUALITY_EFFECTS_REDUCED);
    self->calm_run = is_calm ? self->calm_run + 1 : 0;
    vec3 shake = dg_quat_to_turn(
        quat_mul(quat_inverse(widened(sample->listener.pose.rotation)), widened(sample->rotation)));
    vec3 rate = vec3_scale(vec3_sub(shake, self->shake), 1 / played->frame.dt);
    vec3 jolt = vec3_scale(vec3_sub(rate, self->shake_rate), 1 / played->frame.dt);
    self->shake = shake;
    self->shake_rate = rate;
    if (self->calm_run <= 3) return;
    sums->calm_frames++;
    sums->shake_squares += vec3_dot(shake, shake);
    sums->jolt_squares += vec3_dot(jolt, jolt);
}

void watch_frame(watch *self, const game *played, const dg_sample *sample, stretch *sums) {
    watch_safety(self, played, sample);
    watch_formulas(self, played, sample);
    watch_work(self, sample);
    if (played->is_scripted && played->now > SETTLING_TIME) {
        watch_script(self, played, sample, sums);
        watch_shake(self, played, sample, sums);
    } else {
        self->played = self->calm_run = 0;
    }
}
