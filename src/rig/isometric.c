#include "rig/isometric.h"

#include "collision/guard.h"

// An orthographic view that is higher than this, in metres, has a near plane that fits no room.
// Its eye then stands this many heights back, which changes nothing else in the picture.
static const double ISOMETRIC_HEIGHT = 4, ISOMETRIC_SETBACK = 5;
enum { ISOMETRIC_TRIES = 8 };

// A cutaway stands back by this many radii of its guard, which lifts that just clear of the ground.
// Any further would stretch its caps.
static const double CUTAWAY_SETBACK = 3.6;

// It looks down by at least this much, or the near plane would cut the ground.
static const double ISOMETRIC_PITCH = -20 * DG_DEGREE;

bool dg_is_isometric(const dg_rig_step *step) {
    const dg_rig_def *def = step->def;
    return step->recipe->has_boom && def->lens.height > ISOMETRIC_HEIGHT && dg_rig_collides(step) &&
           !def->bounds.enabled &&
           !(dg_plugins_of(def) & ~(uint32_t)(DG_FEATURE_ASSIST | DG_FEATURE_CUTAWAY));
}

void dg_limit_isometric_pitch(dg_aim_settings *aim) {
    aim->pitch_max = (float)dg_clamp(ISOMETRIC_PITCH, aim->pitch_min, aim->pitch_max);
}

// The eye hangs on no boom, which any roof would shorten. It goes further back to clear a hill,
// unless the cutaway opens that.
void dg_stand_back(dg_rig_step *step) {
    dg_shot *shot = &step->shot;
    double pitch = dg_atan2(vec3_dot(quat_forward(shot->rotation), shot->up),
                            vec3_dot(quat_up(shot->rotation), shot->up));
    if (pitch > ISOMETRIC_PITCH) {
        quat tilt = dg_quat_about(quat_right(shot->rotation), ISOMETRIC_PITCH - pitch);
        shot->rotation = quat_mul(tilt, shot->rotation);
        shot->eye = vec3_add(shot->subject, quat_rotate(tilt, vec3_sub(shot->eye, shot->subject)));
    }
    vec3 back = quat_back(shot->rotation);
    double depth = vec3_dot(vec3_sub(shot->eye, shot->subject), back);
    bool cuts_away = step->def->cutaway.enabled;
    dg_guard guard = dg_guard_for(&shot->lens, step->input->aspect, &step->def->collision);
    double wanted =
        cuts_away ? CUTAWAY_SETBACK * guard.radius : ISOMETRIC_SETBACK * shot->lens.height;
    wanted = dg_min(wanted, shot->lens.far_clip / 2);
    double setback = dg_max(wanted - depth, 0);
    step->scene_query->filter.mask = step->def->collision.mask;
    int tries = cuts_away ? 0 : ISOMETRIC_TRIES;
    for (int i = 0; i < tries && 2 * (setback + depth) < shot->lens.far_clip; i++) {
        dg_contact wall =
            dg_probe_overlap(step->scene_query, DG_PURPOSE_FRAMING,
                             vec3_along(shot->eye, back, setback), 1.25 * guard.radius);
        if (!dg_is_blocked(&wall)) break;
        setback += (1 + i) * guard.radius;
    }
    shot->eye = shot->pivot = shot->body = vec3_along(shot->eye, back, setback);
    shot->shoulder = VEC3_ZERO;
    shot->mounted = 1;
    shot->ear_depth = dg_max(depth, 1e-9);
}
