// The zones act on the subject's place on screen, and see only movement of the subject's own. So
// the player's orbit and the boom's collisions are never damped a second time.
#include "rig/framing.h"

#include "base/lens.h"
#include "rig/follow.h"

// Nearer than this, a subject has no direction worth turning to.
static const double LEAST_TRACKING_DISTANCE = 1e-6;

// Something abreast of the eye, or behind it, counts as this far in front for each unit away.
static const double LEAST_DEPTH_SHARE = 0.05;

// Turning changes the depth of a sphere, and so its size on screen. This many tries settle it.
enum { SPHERE_TURNS = 6 };

bool dg_framing_is_used(const dg_rig_def *def) {
    const dg_framing_def *f = &def->framing;
    float sizes = f->dead_width + f->dead_height + f->soft_width + f->soft_height + f->hard_width +
                  f->hard_height;
    return f->x != 0.5f || f->y != 0.5f || f->fit_radius ||
           sizes + f->half_life + def->look_ahead.time > 0;
}

vec3 dg_look_ahead(dg_rig_step *step, const dg_subject *subject) {
    const dg_look_ahead_def *ahead = &step->def->look_ahead;
    dg_damped_vec3 *smoothed = &step->state->framing.velocity;
    if (ahead->time == 0) {
        *smoothed = dg_damped_vec3_at(VEC3_ZERO);
        return VEC3_ZERO;
    }
    const vec3 ignored[] = {[DG_IGNORE_NONE] = VEC3_ZERO,
                            [DG_IGNORE_VERTICAL] = step->shot.up,
                            [DG_IGNORE_SIDEWAYS] = VEC3_RIGHT,
                            [DG_IGNORE_FORWARD] = VEC3_FORWARD};
    vec3 velocity = dg_follow_velocity(step, subject, ahead->half_life, smoothed);
    vec3 lead = vec3_scale(vec3_across(velocity, ignored[ahead->ignore]), ahead->time);
    return vec3_limit(lead, ahead->max_distance);
}

// One axis of the dead zone and the catching up. `moved` is how far the subject would have gone on
// screen had the view stood still. Returns its offset from the composition point.
static double advance_zones(dg_zone_axis *axis, double moved, double lead, double dead,
                            const dg_damping_step *lag) {
    moved += lead - axis->lead;
    double slack = dg_clamp(axis->slack + moved, -dead, dead);
    double pushed = moved - (slack - axis->slack);
    dg_damped view = {.value = -axis->behind, .velocity = axis->speed};
    dg_damped_follow(&view, pushed, lag);
    *axis = (dg_zone_axis){slack, pushed - view.value, view.velocity, lead};
    return axis->slack + axis->behind - lead;
}

static dg_place advance_framing(dg_rig_step *step, dg_place moved, dg_place lead) {
    const dg_framing_def *f = &step->def->framing;
    dg_framing_state *state = &step->state->framing;
    if (step->input->prime || !state->is_known) {
        state->x = (dg_zone_axis){.lead = lead.x};
        state->y = (dg_zone_axis){.lead = lead.y};
        moved = (dg_place){0};
    }
    state->is_known = step->is_framed = true;
    dg_damping_step lag =
        dg_damping_prepare(step->def->follow.damping, f->half_life, step->input->dt);
    dg_place home = dg_composition_point(f);
    return (dg_place){home.x + advance_zones(&state->x, moved.x, lead.x, f->dead_width, &lag),
                      home.y + advance_zones(&state->y, moved.y, lead.y, f->dead_height, &lag)};
}

/// The zones along one axis of the screen. `stretch` is the aspect along x, and 1 along y.
typedef struct zone_sizes {
    double home, dead, soft, hard, stretch;
} zone_sizes;

// Leaves the soft zone as it is, and squeezes all beyond it smoothly into the hard limit. It has no
// memory, so it is the same at any frame rate.
static double squeeze(const dg_shot *shot, double depth, double at, zone_sizes zones) {
    double radius = shot->subject_radius;
    if (zones.soft == 0 && zones.hard == 0 && radius == 0) return at;
    double side = at < zones.home ? -1 : 1;
    double to_edge = dg_max(1 - side * zones.home, 0);
    double limit = zones.hard > 0 ? zones.hard : to_edge;
    if (radius > 0) {
        limit = dg_min(limit, to_edge);
        double inset = dg_radius_on_screen(&shot->lens, zones.stretch, dg_max(depth, 1e-9), radius,
                                           side * zones.home + limit);
        limit = dg_max(limit - inset, 0);
        zones.soft -= inset;
    }
    double knee = dg_min(dg_max(zones.soft, zones.dead), limit);
    double excess = side * (at - zones.home) - knee;
    if (excess <= 0) return at;
    double room = limit - knee;
    return zones.home + side * (knee + room * excess / sqrt(room * room + excess * excess));
}

static dg_place keep_within_limits(dg_rig_step *step, dg_place place, double depth) {
    const dg_framing_def *f = &step->def->framing;
    dg_shot *shot = &step->shot;
    shot->home = dg_composition_point(f);
    shot->hard_limit = (dg_place){f->hard_width, f->hard_height};
    zone_sizes x = {shot->home.x, f->dead_width, f->soft_width, f->hard_width, step->input->aspect};
    zone_sizes y = {shot->home.y, f->dead_height, f->soft_height, f->hard_height, 1};
    dg_place kept = {squeeze(shot, depth, place.x, x), squeeze(shot, depth, place.y, y)};
    step->limited_by = (dg_place){kept.x - place.x, kept.y - place.y};
    return kept;
}

static dg_place in_screen_units(const dg_rig_step *step, vec3 local, double half_height) {
    return (dg_place){local.x / (half_height * step->input->aspect), local.y / half_height};
}

static vec3 in_view_plane(const dg_rig_step *step, dg_place place, double half_height) {
    return (vec3){place.x * half_height * step->input->aspect, place.y * half_height, 0};
}

vec3 dg_frame_by_sliding(dg_rig_step *step, vec3 point, vec3 lead, quat view, double half_height) {
    dg_framing_state *state = &step->state->framing;
    half_height = dg_max(half_height, 1e-9);
    quat midway = state->is_known ? dg_quat_mix(state->view, view, 0.5) : view;
    vec3 moved = quat_unrotate(midway, vec3_sub(point, state->point));
    dg_place place = advance_framing(step, in_screen_units(step, moved, half_height),
                                     in_screen_units(step, quat_unrotate(view, lead), half_height));
    state->point = point;
    state->view = view;

    // The limits are on the subject itself, which `point` may trail and a shoulder sets aside.
    vec3 apart =
        quat_unrotate(view, vec3_sub(step->shot.subject, vec3_add(point, step->shot.shoulder)));
    double at_subject = half_height;
    if (step->shot.lens.projection != DG_PROJECTION_ORTHOGRAPHIC) {
        at_subject = dg_max(half_height + dg_lens_half_height(&step->shot.lens, -apart.z),
                            LEAST_DEPTH_SHARE * half_height);
    }
    vec3 offset = in_view_plane(step, place, half_height);
    dg_place free = in_screen_units(step, vec3_add(offset, apart), at_subject);
    // Only a sphere needs its depth, which an orthographic lens ignores.
    double depth =
        step->shot.subject_radius > 0 ? at_subject / dg_lens_half_height(&step->shot.lens, 1) : 0;
    keep_within_limits(step, free, depth);
    offset = vec3_add(offset, in_view_plane(step, step->limited_by, at_subject));
    return vec3_sub(point, quat_rotate(view, offset));
}

static dg_place place_in_view(const dg_rig_step *step, quat view, vec3 offset) {
    vec3 local = quat_unrotate(view, offset);
    double depth = dg_max(-local.z, LEAST_DEPTH_SHARE * vec3_length(local) + 1e-9);
    return in_screen_units(step, local, dg_lens_half_height(&step->shot.lens, depth));
}

// The direction, in the camera's frame, of something `distance` away that is drawn at `place`.
static vec3 sight_line_to(const dg_rig_step *step, dg_place place, double distance) {
    const dg_lens *lens = &step->shot.lens;
    vec3 line = in_view_plane(step, place, dg_lens_half_height(lens, 1));
    line.z = lens->projection == DG_PROJECTION_ORTHOGRAPHIC
                 ? -sqrt(dg_max(distance * distance - vec3_dot(line, line), 1e-12))
                 : -1;
    return vec3_direction(line, VEC3_FORWARD);
}

quat dg_turn_to_place(dg_rig_step *step, vec3 offset, dg_place place, quat level, double roll,
                      dg_yaw_pitch *held) {
    double distance = vec3_length(offset);
    if (distance > LEAST_TRACKING_DISTANCE) {
        vec3 wanted = quat_unrotate(level, vec3_scale(offset, 1 / distance));
        vec3 sight = sight_line_to(step, place, distance);
        if (roll != 0) sight = quat_rotate(dg_quat_about(VEC3_BACK, roll), sight);
        // Pitch lifts the sight line to the wanted height, and yaw then swings it round.
        double reach = sqrt(sight.y * sight.y + sight.z * sight.z);
        double ahead =
            sqrt(dg_max(wanted.x * wanted.x + wanted.z * wanted.z - sight.x * sight.x, 0));
        double aside = dg_atan2(-sight.x, ahead);
        held->pitch =
            dg_atan2(dg_clamp(wanted.y, -reach, reach), ahead) - dg_atan2(sight.y, -sight.z);
        held->yaw = dg_look_angles(wanted, held->yaw + aside).yaw - aside;
    } else {
        step->quality |= DG_QUALITY_FRAMING_LOST;
    }
    return quat_mul(level, dg_quat_yaw_pitch_roll(held->yaw, held->pitch, roll));
}

quat dg_frame_by_turning(dg_rig_step *step, vec3 eye, vec3 point, vec3 lead, quat level,
                         double roll) {
    dg_framing_state *state = &step->state->framing;
    vec3 offset = vec3_sub(point, eye);
    dg_place home = dg_composition_point(&step->def->framing);
    if (!dg_framing_is_used(step->def))
        return dg_turn_to_place(step, offset, home, level, roll, &state->angles);

    dg_yaw_pitch angles = state->angles;
    quat straight = dg_turn_to_place(step, offset, (dg_place){0}, level, roll, &angles);
    dg_place was = place_in_view(step, state->view, vec3_sub(state->point, state->eye));
    dg_place now = place_in_view(step, state->view, offset);
    double half_height = dg_lens_half_height(&step->shot.lens, vec3_length(offset) + 1e-9);
    dg_place place =
        advance_framing(step, (dg_place){now.x - was.x, now.y - was.y},
                        in_screen_units(step, quat_unrotate(straight, lead), half_height));
    state->point = point;
    state->eye = eye;
    state->view = dg_turn_to_place(step, offset, place, level, roll, &state->angles);

    vec3 to_subject = vec3_sub(step->shot.subject, eye);
    dg_place free = place_in_view(step, state->view, to_subject);
    quat view = state->view;
    for (int tries = step->shot.subject_radius > 0 ? SPHERE_TURNS : 1; tries > 0; tries--) {
        dg_place kept = keep_within_limits(step, free, -quat_unrotate(view, to_subject).z);
        if (kept.x == free.x && kept.y == free.y) return state->view;
        angles = state->angles;
        view = dg_turn_to_place(step, to_subject, kept, level, roll, &angles);
    }
    return view;
}
