// The window: how much of the picture is cut. While the camera is in air that it flew to from the
// subject, its picture is as honest as a boom's, and only what hides the body is taken out. Once it
// is in a wall or beyond one, the whole picture must start from what the subject can see.
#include "base/lens.h"
#include "blend/blend.h"
#include "cutaway/cutaway.h"

// The rim's width, in radii of the body.
static const double RIM = 0.4;

// The immersion rises over this many `aperture.open_time`, and starts that long before a wall.
static const double IMMERSING = 1.7;

// It waits for up to the first share of `aperture.hold_time`, so as not to pump from wall to wall,
// and then falls over the second of `aperture.close_time`.
static const double HOLDING = 0.6, EMERGING = 0.5;

// The arc that the camera is on is tested as a few chords.
static const double CHORD = 45 * DG_DEGREE;
enum { MOST_CHORDS = 3 };

// Parallel rays start far and wide, and a skylight is not enough to show them a level's outside.
static bool is_in_sight(dg_cutaway *cutaway, vec3 eye) {
    static const dg_place SPREAD[] = {{0, 0}, {-1, 0}, {1, 0}, {0, 1}};
    size_t count = dg_is_orthographic(&cutaway->shot) ? sizeof SPREAD / sizeof *SPREAD : 1;
    for (size_t i = 0; i < count; i++) {
        vec3 aside = quat_rotate(cutaway->shot.rotation, (vec3){SPREAD[i].x, SPREAD[i].y, 0});
        vec3 end = i ? vec3_along(eye, aside, cutaway->guard.radius) : eye;
        if (dg_beam_meets_rock(cutaway, cutaway->sight, end, 0)) return false;
    }
    dg_contact wall =
        dg_probe_overlap(cutaway->scene_query, DG_PURPOSE_APERTURE, eye, cutaway->guard.radius);
    return dg_is_clear(&wall);
}

// An isometric view follows the subject indoors, though its eye stays in the sky.
static bool is_led_indoors(dg_cutaway *cutaway, vec3 eye) {
    if (!dg_is_orthographic(&cutaway->shot)) return false;
    vec3 sky = vec3_along(cutaway->sight, cutaway->shot.up, vec3_distance(cutaway->sight, eye));
    return dg_beam_meets_rock(cutaway, cutaway->sight, sky, 0) &&
           dg_beam_meets_rock(cutaway, cutaway->sight, eye, 0);
}

// The subject keeps its velocity, and the boom its rate of turn.
static bool will_be_buried(dg_cutaway *cutaway, vec3 eye, vec3 arm, double time) {
    if (cutaway->dt < 1e-9) return false;
    vec3 axis = vec3_cross(vec3_direction(cutaway->state->immersion.arm, VEC3_BACK),
                           vec3_direction(arm, VEC3_BACK));
    double turn = dg_min(vec3_length(axis) * time / cutaway->dt, MOST_CHORDS * CHORD);
    vec3 ahead = dg_middle_ahead(cutaway, time, cutaway->def->cutaway.body_radius);
    int chords = (int)dg_max(ceil(turn / CHORD), 1);
    for (int i = 1; i <= chords; i++) {
        double share = (double)i / chords;
        vec3 turned = quat_rotate(dg_quat_about(vec3_direction(axis, VEC3_UP), turn * share), arm);
        vec3 soon = vec3_add(vec3_lerp(dg_body_middle(cutaway), ahead, share), turned);
        if (dg_beam_meets_rock(cutaway, eye, soon, cutaway->guard.radius)) return true;
        eye = soon;
    }
    return false;
}

void dg_advance_immersion(dg_cutaway *cutaway, vec3 eye) {
    const dg_aperture_def *def = &cutaway->def->aperture;
    dg_immersion *state = &cutaway->state->immersion;
    cutaway->scene_query->filter.mask = dg_cutaway_layers(cutaway, true);
    bool is_fresh = cutaway->snaps || !state->has_eye, is_cutting = cutaway->state->cutting;
    bool is_doubtful = is_fresh || state->is_buried ||
                       (dg_is_orthographic(&cutaway->shot) && state->share == 1) ||
                       dg_beam_meets_rock(cutaway, state->eye, eye, cutaway->guard.radius);
    state->is_buried = is_cutting && is_doubtful && !is_in_sight(cutaway, eye);

    vec3 arm = vec3_sub(eye, dg_body_middle(cutaway));
    double limit = cutaway->comfort->max_aperture_rate;
    double rise = dg_within_comfort(1 / (IMMERSING * def->open_time), limit);
    double fall = dg_within_comfort(1 / (EMERGING * def->close_time), limit);
    if (state->is_buried || is_fresh) {
        state->share = state->is_buried;
        state->hold_left = state->share * HOLDING * def->hold_time;
    } else if (is_cutting && (cutaway->shot.flatness > 0 || is_led_indoors(cutaway, eye) ||
                              will_be_buried(cutaway, eye, arm, 1 / rise))) {
        state->share = dg_move_towards(state->share, 1, cutaway->dt * rise);
        state->hold_left = state->share * HOLDING * def->hold_time;
    } else {
        double held = is_cutting ? dg_min(state->hold_left, cutaway->dt) : 0;
        state->hold_left -= held;
        state->share = dg_move_towards(state->share, 0, (cutaway->dt - held) * fall);
    }
    state->has_eye = true;
    state->eye = eye;
    state->arm = arm;
}

// How far from the body's middle the ray through the picture's furthest corner passes.
static double radius_of_picture(const dg_cutaway *cutaway, quat rotation, const dg_lens *lens) {
    vec3 at = quat_unrotate(rotation, vec3_sub(dg_body_middle(cutaway), cutaway->shape.eye));
    double half_height = dg_lens_half_height(lens, fabs(at.z));
    double x = fabs(at.x) + half_height * cutaway->aspect, y = fabs(at.y) + half_height;
    double corner = sqrt(x * x + y * y);
    if (lens->projection == DG_PROJECTION_ORTHOGRAPHIC) return corner;
    return corner * vec3_length(at) / dg_max(sqrt(corner * corner + at.z * at.z), 1e-9);
}

static float iris_radius(double picture, double share) {
    return (float)(share < 1 ? sqrt(share) * picture : DG_MAX_COORDINATE);
}

dg_window dg_window_of(const dg_cutaway *cutaway, quat rotation, const dg_lens *lens,
                       const dg_converter *space) {
    const dg_cutaway_def *body = &cutaway->def->cutaway;
    const dg_aperture_state *state = &cutaway->state->aperture;
    // It holds the body as soon as the cone does, and then widens.
    double covering = dg_min(dg_covering_openness(cutaway), 0.99);
    double held = dg_min(state->openness / covering, 1);
    double wide = dg_max(state->openness - covering, 0) / (1 - covering);
    double snug = (1 + RIM) * body->body_radius;
    double full = body->body_radius + cutaway->def->aperture.window + state->hull_growth;
    vec3 middle = vec3_along(dg_body_middle(cutaway), state->hull_offset, wide);
    double half = held * dg_max(body->body_height / 2.0 - body->body_radius, 0);
    double radius = dg_lerp(held * snug, dg_max(full, snug), wide);
    // It grows sideways and upwards, so that it takes no bite out of every kerb.
    double below = dg_max(half - (radius - held * snug), 0);
    double immersion = cutaway->state->immersion.share;
    double picture = dg_length_out(space, radius_of_picture(cutaway, rotation, lens));
    return (dg_window){.low = dg_point_out(space, vec3_along(middle, cutaway->shot.up, -below)),
                       .high = dg_point_out(space, vec3_along(middle, cutaway->shot.up, half)),
                       .radius = (float)dg_length_out(space, radius),
                       .rim = (float)dg_length_out(space, held * RIM * body->body_radius),
                       .body_radius = (float)dg_length_out(space, held * snug),
                       .immersion = (float)immersion,
                       .immersed_radius = iris_radius(picture, immersion),
                       .cap_radius = iris_radius(picture, 1 - immersion)};
}
