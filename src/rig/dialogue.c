// The dialogue recipe. Every shot of a pair stands on one side of the line between them, so that
// each actor faces the same way on screen from cut to cut. Lengths are for a person, and grow and
// shrink with the actor that they are measured from.
#include "base/lens.h"
#include "collision/guard.h"
#include "rig/bind.h"

// A person's height in metres, and the share of it at which the eyes are.
static const double PERSONS_HEIGHT = 1.8, EYE_LEVEL = 0.92;

// The radii, about the eyes, of a head with some air round it, and of a head and chest.
static const double HEAD = 0.2, BUST = 0.5;

// Where the eye is from the nearer head in an over-the-shoulder shot, and from a face in close-up.
static const double BEHIND_SHOULDER = 1.25, BESIDE_SHOULDER = 0.95;
static const double BEFORE_FACE = 1.05, BESIDE_FACE = 0.45;

// How far above the middle of the picture eyes belong, in half heights, and the widest lens.
static const double EYE_LINE = 0.3, WIDEST_DIALOGUE = 100 * DG_DEGREE;

// The share of its distance down to which a two-shot answers a wall by its lens alone.
static const double SQUEEZED = 0.7;

typedef struct actor {
    vec3 eyes;
    /// A person's is 1.
    double size;
} actor;

/// Two actors, and the unit vectors from the near one to the far one, to the camera's side, and up.
typedef struct staging {
    actor near_one, far_one;
    vec3 line, side, up;
    /// The room that the eye needs.
    double guard;
} staging;

static actor actor_of(const dg_rig_def *def, const dg_subject *subject, vec3 up) {
    double height = subject->height > 0 ? subject->height : def->follow.pivot_height / EYE_LEVEL;
    double above_middle = subject->height > 0 ? EYE_LEVEL - 0.5 : 0;
    vec3 offset = quat_rotate(subject->rotation, vec3_widen(def->follow.pivot_offset));
    return (actor){vec3_along(vec3_add(subject->position, offset), up,
                              height * (subject->is_centered ? above_middle : EYE_LEVEL)),
                   height > 0 ? height / PERSONS_HEIGHT : 1};
}

// From `follow` to `look_at`, on the chosen side.
static staging stage_actors(const dg_rig_def *def, const dg_rig_input *input, actor follow,
                            actor look_at) {
    vec3 up = quat_up(input->look.level);
    vec3 facing = vec3_direction(vec3_across(quat_forward(input->follow.rotation), up),
                                 quat_forward(input->look.level));
    vec3 line = vec3_direction(vec3_across(vec3_sub(look_at.eyes, follow.eyes), up), facing);
    const dg_dialogue_line *chosen = &input->own.dialogue;
    double side = input->follow.id == chosen->first ? chosen->side : -chosen->side;
    dg_guard guard = dg_guard_for(&def->lens, input->aspect, &def->collision);
    return (staging){
        follow, look_at, line, vec3_scale(vec3_cross(line, up), side), up, dg_guard_reach(&guard)};
}

static staging stage_as_bound(const dg_rig_def *def, const dg_rig_input *input) {
    vec3 up = quat_up(input->look.level);
    return stage_actors(def, input, actor_of(def, &input->follow, up),
                        actor_of(def, &input->look_at, up));
}

static staging reversed(staging s) {
    return (staging){s.far_one, s.near_one, vec3_scale(s.line, -1), s.side, s.up, s.guard};
}

static vec3 pivot_of(const staging *s, dg_dialogue_shot shot) {
    return vec3_lerp(s->far_one.eyes, s->near_one.eyes, shot == DG_DIALOGUE_TWO_SHOT ? 0.5 : 0);
}

static vec3 eye_for(const staging *s, dg_dialogue_shot shot, const dg_rig_def *def, double aspect) {
    const actor *near_one = &s->near_one, *far_one = &s->far_one;
    vec3 between = vec3_sub(far_one->eyes, near_one->eyes);
    double gap = vec3_dot(between, s->line), rise = vec3_dot(between, s->up);
    double factor = def->dialogue.distance;
    if (shot == DG_DIALOGUE_TWO_SHOT) {
        double margin = 1.3 * BUST * dg_max(near_one->size, far_one->size);
        double half = dg_max((gap / 2 + margin) / aspect, fabs(rise) / 2 + margin);
        return vec3_along(pivot_of(s, shot), s->side,
                          factor * half / dg_tan(def->lens.fov_y / 2.0));
    }
    // The eye takes up some of the slope of the actors' sight line, but stays well off the floor.
    double slope = dg_clamp(rise / dg_max(gap, 1e-9), -1, 1) / 2;
    if (shot == DG_DIALOGUE_CLOSE_UP) {
        double before = factor * BEFORE_FACE * far_one->size;
        double body = 0.9 * near_one->size - dg_max(gap - before, 0.4 * near_one->size);
        vec3 eye =
            vec3_along(far_one->eyes, s->side, dg_max(before * BESIDE_FACE / BEFORE_FACE, body));
        return vec3_along(eye, vec3_along(s->line, s->up, slope), -before);
    }
    // It stands far enough back for a large listener to fit, and wide enough to see a small one.
    double behind = factor * BEHIND_SHOULDER * dg_max(near_one->size, 0.7 * far_one->size);
    double clears = (HEAD * near_one->size * (gap + behind) + HEAD * far_one->size * behind) /
                    dg_max(gap, behind / 2);
    vec3 eye =
        vec3_along(near_one->eyes, s->side, dg_max(BESIDE_SHOULDER * near_one->size, clears));
    return vec3_along(vec3_along(eye, s->line, -behind), s->up,
                      dg_max(-slope * behind, -BUST * near_one->size));
}

// The share of the way from an actor to an eye that is free, and leaves room for a guard that is
// larger than a small actor's head.
static double share_free(dg_scene_query *scene_query, const staging *s, vec3 from, vec3 eye) {
    double radius = HEAD * dg_min(dg_min(s->near_one.size, s->far_one.size), 1);
    dg_contact wall = dg_probe_between(scene_query, DG_PURPOSE_FRAMING, from, eye, radius);
    return dg_is_hit(&wall)
               ? dg_max(wall.distance - dg_max(s->guard - radius, 0), 0) / vec3_distance(from, eye)
               : 1;
}

// How much of every shot of the pair is free, both ways round.
static double room_on_side(const dg_binding *binding) {
    static const dg_dialogue_shot SHOTS[] = {DG_DIALOGUE_OVER_SHOULDER, DG_DIALOGUE_TWO_SHOT,
                                             DG_DIALOGUE_CLOSE_UP};
    staging s = stage_as_bound(binding->def, binding->input);
    double room = 0;
    for (int i = 0; i < 6; i++, s = reversed(s))
        room += share_free(binding->scene_query, &s, s.far_one.eyes,
                           eye_for(&s, SHOTS[i / 2], binding->def, binding->input->aspect));
    return room;
}

// It is the side that the camera is already on, unless the other is clearly freer.
static dg_status choose_side(dg_binding *binding) {
    dg_rig_input *input = binding->input;
    dg_dialogue_line *line = &input->own.dialogue;
    uint64_t a = input->follow.id, b = input->look_at.id;
    dg_dialogue_line pair = {a < b ? a : b, a < b ? b : a, a <= b ? 1 : -1};
    if (line->side != 0 && line->first == pair.first && line->second == pair.second &&
        !binding->teleported)
        return DG_OK;
    *line = pair;
    staging s = stage_as_bound(binding->def, input);
    if (binding->last_eye &&
        vec3_dot(s.side, vec3_sub(*binding->last_eye, s.near_one.eyes)) < -HEAD)
        line->side *= -1;
    if (!binding->scene_query->scene || !binding->def->collision.enabled) return DG_OK;
    binding->scene_query->filter.mask = binding->def->collision.mask;
    double room = room_on_side(binding);
    line->side *= -1;
    if (room_on_side(binding) < room + 0.1) line->side *= -1;
    return DG_OK;
}

static actor lagging(const dg_rig_step *step, const dg_subject *subject, dg_damped_vec3 *eyes) {
    actor who = actor_of(step->def, subject, quat_up(step->input->look.level));
    if (step->input->prime) *eyes = dg_damped_vec3_at(who.eyes);
    dg_damp_vec3(eyes, who.eyes, DG_DAMPING_SPRING, step->def->dialogue.half_life, step->input->dt);
    // Actors who walk as they talk must not leave the picture.
    vec3 lag = vec3_sub(eyes->value, who.eyes);
    double most = HEAD * who.size / 2;
    who.eyes = vec3_along(who.eyes, lag, most / sqrt(most * most + vec3_dot(lag, lag)));
    return who;
}

// Turns to the middle of two spheres, with the lens that holds them, and lifts them to the eye line
// as far as that leaves room.
static void frame_spheres(dg_rig_step *step, const dg_fit_sphere spheres[2]) {
    dg_shot *shot = &step->shot;
    quat level = step->input->look.level;
    dg_yaw_pitch low = {DG_TAU, DG_TAU}, high = {-DG_TAU, -DG_TAU}, first = {0};
    for (int i = 0; i < 2; i++) {
        vec3 offset = quat_unrotate(level, vec3_sub(spheres[i].centre, shot->eye));
        dg_yaw_pitch at = dg_look_angles(offset, 0);
        if (i == 0) first = at;
        double yaw = dg_wrap_angle(at.yaw - first.yaw);
        double half = dg_atan2(spheres[i].radius, vec3_length(offset));
        low = (dg_yaw_pitch){dg_min(low.yaw, yaw - half), dg_min(low.pitch, at.pitch - half)};
        high = (dg_yaw_pitch){dg_max(high.yaw, yaw + half), dg_max(high.pitch, at.pitch + half)};
    }
    double tall = high.pitch - low.pitch, wide = dg_min(high.yaw - low.yaw, 0.9 * DG_PI);
    double needed = dg_max(tall, 2 * dg_atan2(dg_tan(wide / 2), step->input->aspect));
    double fov = dg_max(shot->lens.fov_y, dg_min(1.1 * needed, WIDEST_DIALOGUE));
    double lift = dg_clamp((fov / 1.1 - tall) / 2, 0, EYE_LINE * fov / 2);
    shot->lens.fov_y = (float)fov;
    shot->rotation = quat_mul(level, dg_quat_yaw_pitch(first.yaw + (low.yaw + high.yaw) / 2,
                                                       (low.pitch + high.pitch) / 2 - lift));
}

// A two-shot that lacks room to the side goes round towards the line, on the circle through the
// actors from which they look equally far apart. It keeps to its end, unless the other is freer.
static double slide_two_shot(const dg_rig_step *step, const staging *s, vec3 pivot, vec3 eye,
                             double *reach) {
    double distance = vec3_distance(pivot, eye);
    vec3 between = vec3_sub(s->far_one.eyes, s->near_one.eyes);
    double size = dg_max(s->near_one.size, s->far_one.size);
    double half =
        (vec3_dot(between, s->line) / 2 + fabs(vec3_dot(between, s->up)) + 2 * BUST * size) /
        distance;
    if (*reach >= SQUEEZED) return 0;
    double slide = sqrt((SQUEEZED - *reach) * (*reach + half * half / SQUEEZED));
    if (step->state->own.dialogue.slide.goal <= 0) slide = -slide;
    vec3 beside = vec3_lerp(pivot, eye, *reach);
    double here =
        share_free(step->scene_query, s, pivot, vec3_along(beside, s->line, slide * distance));
    double there =
        share_free(step->scene_query, s, pivot, vec3_along(beside, s->line, -slide * distance));
    bool changes_end = there > here + 0.1;
    *reach *= changes_end ? there : here;
    return slide * (changes_end ? -there : here);
}

static void place_dialogue(dg_rig_step *step) {
    const dg_rig_input *input = step->input;
    dg_dialogue_state *state = &step->state->own.dialogue;
    dg_dialogue_shot kind = step->def->dialogue.shot;
    staging s = stage_actors(step->def, input, lagging(step, &input->follow, &state->follow),
                             lagging(step, &input->look_at, &state->look_at));
    if (kind == DG_DIALOGUE_REVERSE) s = reversed(s);
    const dg_subject *shown = kind == DG_DIALOGUE_REVERSE ? &input->follow : &input->look_at;
    vec3 pivot = pivot_of(&s, kind), eye = eye_for(&s, kind, step->def, input->aspect);
    dg_scene_query *scene_query = dg_scene_for_framing(step);
    double reach = scene_query ? share_free(scene_query, &s, pivot, eye) : 1;
    double slide = kind == DG_DIALOGUE_TWO_SHOT ? slide_two_shot(step, &s, pivot, eye, &reach) : 0;
    reach = dg_ease_in_rig(step, &state->reach, reach, step->def->dialogue.half_life);
    slide = dg_ease_in_rig(step, &state->slide, slide, step->def->dialogue.half_life);
    eye = vec3_along(vec3_lerp(pivot, eye, dg_max(reach, 0.05 - fabs(slide))), s.line,
                     slide * vec3_distance(pivot, eye));
    step->shot = (dg_shot){.eye = eye,
                           .lens = step->def->lens,
                           .up = s.up,
                           .pivot = pivot,
                           .body = pivot,
                           .velocity = dg_travel_of(shown),
                           .has_subject = true,
                           .subject = pivot,
                           .subject_rotation = shown->rotation,
                           .subject_is_target = kind != DG_DIALOGUE_TWO_SHOT,
                           .subject_id = shown->id,
                           .mounted = 1};

    // A shoulder that a wall has brought the eye level with is let go.
    double behind = vec3_dot(vec3_sub(s.near_one.eyes, step->shot.eye), s.line);
    double kept = kind == DG_DIALOGUE_TWO_SHOT   ? 1
                  : kind == DG_DIALOGUE_CLOSE_UP ? 0
                                                 : dg_clamp(behind / s.near_one.size * 4 - 1, 0, 1);
    double radius = kind == DG_DIALOGUE_TWO_SHOT ? BUST : HEAD;
    dg_fit_sphere spheres[] = {
        {s.far_one.eyes, radius * s.far_one.size},
        {vec3_lerp(s.far_one.eyes, s.near_one.eyes, kept), kept * radius * s.near_one.size}};
    frame_spheres(step, spheres);
}

static void warp_dialogue(const dg_rigid *warp, dg_live_rig *rig) {
    dg_warp_damped_point(warp, &rig->state.own.dialogue.follow);
    dg_warp_damped_point(warp, &rig->state.own.dialogue.look_at);
}

static const dg_recipe_ops DIALOGUE_RECIPE = {.reads = DG_READS_FOLLOW | DG_READS_LOOK_AT,
                                              .place = place_dialogue,

                                              .bind = choose_side,
                                              .warp = warp_dialogue,
                                              .has_own_lens = true};
DG_RECIPE_FEATURE(dialogue, DG_RECIPE_DIALOGUE, DIALOGUE_RECIPE)
