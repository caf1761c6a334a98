// Room for the whole character: where a wall would bring the eye too close, the boom rises over the
// head or slides along the wall.
//
// Each swing has a cost: its size, and what it lacks of room, now and shortly. An update prices the
// swing that was chosen, a few neighbours and one far away, so it makes few queries.
#include "assist/assist.h"
#include "base/lens.h"
#include "rig/follow.h"

// Seconds: how far ahead the subject's travel and the view's turn are taken, and the half-life with
// which that turn is smoothed.
static const double TRAVEL_LEAD = 0.52, TURN_LEAD = 0.23, TURN_SMOOTHING = 0.03;

// Costs, in radians of rise: of no room at all, of a radian of slide and of a radian of change.
static const double LACK_COST = 6, SLIDE_COST = 0.8, SWITCH_COST = 0.275;

// What feet that are cut off add to the lack of room. They count half as much while the view turns
// at this rate, when the wall will soon have passed.
static const double FEET_SHARE = 6, PASSING_RATE = 20 * DG_DEGREE;

// Half-lives: a swing is quick to come and slower to go.
static const double SWING_OUT = 0.18, SWING_BACK = 0.28, CHOICE_EASING = 0.07;

static const double TOP_RISE_RATE = 145 * DG_DEGREE, TOP_SLIDE_RATE = 100 * DG_DEGREE;
static const double SWING_STEP = 8 * DG_DEGREE, PROBE_RADIUS = 0.2;

// The share of the picture's lower half within which the feet should be.
static const double WHOLE = 0.75;

// A look up at more radians a second than this holds the rise, which then takes these seconds after
// the rig's delay to regain its speed. A slide takes back at most this share of the player's turn.
static const double DELIBERATE_LOOK = 30 * DG_DEGREE, RISE_RETURN = 0.8, MOST_TAKEN_BACK = 0.5;

typedef struct survey {
    const dg_assist_job *job;
    const dg_shot *shot;
    /// Where the boom starts and how the rig has turned it: now, and shortly.
    vec3 roots[2];
    double turns[2];
    int count;
    /// The rig's own pitch, and the tangent of the angle below the pivot at which the picture ends.
    double pitch, below;
} survey;

// The boom that has the feet in the picture, which is shorter the more steeply it looks down.
static double room_needed(const survey *s, double pitch, double length) {
    dg_sincos tilt = dg_sin_cos(s->pitch + pitch);
    double whole = s->job->rig->def->follow.pivot_height * (tilt.cos / s->below + tilt.sin);
    // A player who looks up has asked for the ground to be left out.
    if (s->pitch > 0) whole = 0;
    return dg_min(dg_max(s->job->def->room, whole), length);
}

static double lack_of_room(const survey *s, dg_yaw_pitch swing, int when) {
    const dg_shot *shot = s->shot;
    vec3 arm = quat_rotate(dg_swing_of(shot, swing.yaw + s->turns[when], swing.pitch),
                           vec3_sub(shot->eye, shot->pivot));
    double needed = room_needed(s, swing.pitch, vec3_length(arm));
    dg_contact wall =
        dg_probe_sweep(s->job->scene_query, DG_PURPOSE_FRAMING, s->roots[when],
                       vec3_direction(arm, shot->up), needed, PROBE_RADIUS * s->job->size);
    if (!dg_is_hit(&wall)) return 0;
    double feet = FEET_SHARE / (1 + fabs(s->job->state->clearance.yaw_rate) / PASSING_RATE);
    return dg_max(1 - wall.distance / s->job->def->room, 0) + feet * (1 - wall.distance / needed);
}

// It stops as soon as the cost is above `limit`.
static double cost_of(const survey *s, dg_yaw_pitch swing, double limit) {
    const dg_clearance *state = &s->job->state->clearance;
    double cost = SLIDE_COST * fabs(swing.yaw) + fabs(swing.pitch);
    if (!s->job->is_fresh)
        cost += SWITCH_COST *
                (fabs(swing.yaw - state->yaw.value) + fabs(swing.pitch - state->pitch.value));
    for (int when = 0; when < s->count && cost < limit; when++)
        cost += LACK_COST * lack_of_room(s, swing, when);
    return cost;
}

static dg_yaw_pitch within_limits(const survey *s, double yaw, double pitch) {
    const dg_assist_def *def = s->job->def;
    return (dg_yaw_pitch){dg_clamp(yaw, -def->max_slide, def->max_slide),
                          dg_clamp(pitch, dg_min(-def->max_rise - dg_min(s->pitch, 0), 0), 0)};
}

enum { FAR_SLIDES = 5, FAR_RISES = 4, FAR_SWINGS = FAR_SLIDES * FAR_RISES, FAR_STRIDE = 7 };

static dg_yaw_pitch far_swing(const survey *s, uint32_t index) {
    const dg_assist_def *def = s->job->def;
    index = index * FAR_STRIDE % FAR_SWINGS;
    uint32_t rise = index / FAR_SLIDES;
    return within_limits(s, def->max_slide * (index % FAR_SLIDES * 2.0 / (FAR_SLIDES - 1) - 1),
                         -(def->max_rise + s->pitch) * rise / (FAR_RISES - 1));
}

static void try_swing(const survey *s, dg_yaw_pitch swing, dg_yaw_pitch *best, double *least) {
    if (swing.yaw == best->yaw && swing.pitch == best->pitch) return;
    double cost = cost_of(s, swing, *least);
    if (cost >= *least) return;
    *best = swing;
    *least = cost;
}

static double towards_zero(double angle) {
    return angle - dg_clamp(angle, -SWING_STEP, SWING_STEP);
}

static dg_yaw_pitch choose_swing(const survey *s) {
    dg_clearance *state = &s->job->state->clearance;
    dg_yaw_pitch from = within_limits(s, state->choice.yaw, state->choice.pitch), best = from;
    double least = cost_of(s, from, HUGE_VAL);
    if (least == 0) return best;
    try_swing(s, (dg_yaw_pitch){0}, &best, &least);
    try_swing(s, (dg_yaw_pitch){from.yaw, towards_zero(from.pitch)}, &best, &least);
    try_swing(s, (dg_yaw_pitch){towards_zero(from.yaw), from.pitch}, &best, &least);
    try_swing(s, within_limits(s, from.yaw, from.pitch - SWING_STEP), &best, &least);
    double side = from.yaw != 0 ? from.yaw : state->turn % 2 - 0.5;
    try_swing(s, within_limits(s, from.yaw + (side > 0 ? SWING_STEP : -SWING_STEP), from.pitch),
              &best, &least);
    for (int i = s->job->is_fresh ? FAR_SWINGS : 2; i > 0; i--)
        try_swing(s, far_swing(s, state->turn++), &best, &least);
    state->turn = (state->turn + 1) % (2 * FAR_SWINGS);
    return best;
}

static survey survey_for(const dg_assist_job *job, const dg_shot *shot) {
    const dg_clearance *state = &job->state->clearance;
    vec3 pivot = quat_unrotate(shot->rotation, vec3_sub(shot->pivot, shot->eye));
    double below = WHOLE * shot->lens.fov_y / 2 + dg_atan2(pivot.y, -pivot.z);
    survey s = {.job = job,
                .shot = shot,
                .count = 1,
                .pitch = dg_pitch_of(shot),
                .below = dg_tan(dg_clamp(below, 0.1, 1.4))};
    double radius = (PROBE_RADIUS + 0.03) * job->size;
    s.roots[0] = dg_depenetrate(job->scene_query, DG_PURPOSE_FRAMING, shot->pivot, radius).centre;
    s.roots[1] = dg_pivot_ahead(job->rig, s.roots[0], shot->velocity, TRAVEL_LEAD,
                                radius - 0.01 * job->size);
    s.turns[1] = dg_clamp(state->yaw_rate * TURN_LEAD, -DG_PI / 2, DG_PI / 2);
    if (fabs(s.turns[1]) > 0.02 || !vec3_equal(s.roots[0], s.roots[1])) s.count = 2;
    return s;
}

// The choice is smoothed before the spring, so that not even the acceleration jumps.
static void ease_swing(const dg_assist_job *job, dg_damped *angle, double choice, double fastest) {
    if (job->is_fresh) *angle = dg_damped_at(choice);
    double goal = dg_lerp(choice, angle->goal, dg_decay(CHOICE_EASING, job->dt));
    bool returns = fabs(goal) < fabs(angle->value) && goal * angle->value >= 0;
    if (fabs(goal - choice) < 1e-6) goal = choice;
    dg_ease_within(angle, goal, returns ? SWING_BACK : SWING_OUT, fastest, job->dt);
}

// The player's look prevails over any swing against it.
static void swing_towards_choice(const dg_assist_job *job) {
    dg_clearance *state = &job->state->clearance;
    double slid = state->yaw.value, rise_speed = TOP_RISE_RATE;
    bool is_resisted =
        job->looked.pitch > DELIBERATE_LOOK * job->dt && state->pitch.value < -2 * SWING_STEP;
    state->wait = is_resisted ? job->def->delay + RISE_RETURN : dg_max(state->wait - job->dt, 0);
    if (state->choice.pitch < state->pitch.value)
        rise_speed *= dg_smoothstep(dg_max(1 - state->wait / RISE_RETURN, 0));
    ease_swing(job, &state->yaw, state->choice.yaw, TOP_SLIDE_RATE);
    double step = state->yaw.value - slid, most = -MOST_TAKEN_BACK * job->looked.yaw;
    if (fabs(most) > 1e-7 && step / most > 1) {
        state->yaw.value = slid + most;
        state->yaw.velocity *= most / step;
    }
    ease_swing(job, &state->pitch, state->choice.pitch, rise_speed);
}

void dg_find_clearance(const dg_assist_job *job, const dg_shot *shot) {
    dg_clearance *state = &job->state->clearance;
    vec3 heading = dg_heading_of(shot);
    if (job->dt > 1e-9 && !vec3_is_zero(state->heading)) {
        double turn = dg_atan2(vec3_dot(vec3_cross(state->heading, heading), shot->up),
                               vec3_dot(state->heading, heading));
        state->yaw_rate =
            dg_lerp(turn / job->dt, state->yaw_rate, dg_decay(TURN_SMOOTHING, job->dt));
    }
    state->heading = heading;
    if (!job->scene_query) {
        state->choice = (dg_yaw_pitch){0};
    } else if (job->dt > 0 || job->is_fresh) {
        survey s = survey_for(job, shot);
        state->choice = choose_swing(&s);
    }
    swing_towards_choice(job);
}
