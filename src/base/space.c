#include "base/space.h"

// Zero for a value that is not an axis.
static vec3 axis_vector(dg_axis axis) {
    return (vec3){
        (axis == DG_AXIS_X) - (axis == DG_AXIS_NEGATIVE_X),
        (axis == DG_AXIS_Y) - (axis == DG_AXIS_NEGATIVE_Y),
        (axis == DG_AXIS_Z) - (axis == DG_AXIS_NEGATIVE_Z),
    };
}

static const dg_converter STANDARD_CONVERTER = {
    .right = {1, 0, 0},
    .up = {0, 1, 0},
    .back = {-0.0, -0.0, 1},
    .handedness = 1,
    .units_per_meter = 1,
    .meters_per_unit = 1,
    .is_default = true,
};

dg_status dg_converter_init(dg_converter *out, const dg_space *space) {
    dg_space standard = dg_space_default();
    // Every call on a control makes a converter, so the usual one is ready made.
    if (!space || dg_space_equal(space, &standard)) {
        *out = STANDARD_CONVERTER;
        return DG_OK;
    }
    vec3 right = axis_vector(space->right);
    vec3 up = axis_vector(space->up);
    vec3 back = vec3_scale(axis_vector(space->forward), -1);
    double handedness = vec3_dot(vec3_cross(right, up), back);
    if (handedness == 0) {
        return dg_fail_field(DG_ERROR_ARGUMENT, "space",
                             " must have three different axes for right, up and forward");
    }
    if (!dg_need_range("space.units_per_meter", space->units_per_meter, 1e-6f, 1e6f))
        return DG_ERROR_ARGUMENT;
    *out = (dg_converter){
        .right = right,
        .up = up,
        .back = back,
        .handedness = handedness,
        .units_per_meter = space->units_per_meter,
        .meters_per_unit = 1.0 / space->units_per_meter,
    };
    return DG_OK;
}

bool dg_rotation_in(const dg_converter *c, dg_quat rotation, quat *out) {
    if (c->is_default) return dg_quat_accept(rotation, out);
    vec3 host_axis = {rotation.x, rotation.y, rotation.z};
    dg_vec3 axis = vec3_narrow(vec3_scale(dg_direction_in(c, host_axis), c->handedness));
    return dg_quat_accept((dg_quat){axis.x, axis.y, axis.z, rotation.w}, out);
}

static void explain_space(const dg_space *space) {
    static const char *const AXES[] = {"-Z", "-Y", "-X", "?", "+X", "+Y", "+Z"};
    static const char *const ROLES[] = {" right, ", " up, ", " forward, "};
    const dg_axis axes[] = {space->right, space->up, space->forward};
    dg_explain(" is (");
    for (int i = 0; i < 3; i++) {
        dg_explain(AXES[3 + (dg_within(axes[i], -3, 3) ? axes[i] : 0)]);
        dg_explain(ROLES[i]);
    }
    dg_explain_number(space->units_per_meter, 7);
    dg_explain(" to the metre)");
}

void dg_word_spaces(const char *field, const dg_space *given, const char *owner,
                    const dg_space *expected) {
    dg_start_error(DG_ERROR_ARGUMENT, field, "");
    explain_space(given);
    dg_explain(", but ");
    dg_explain(owner);
    explain_space(expected);
    dg_explain("; make both with the same space");
}

bool dg_choose_space(const char *field, const dg_space *given, const char *owner,
                     const dg_space *own, dg_space *out) {
    bool is_given = given && !dg_space_equal(given, &(dg_space){0});
    *out = dg_space_is_stated(own) ? *own : is_given ? *given : dg_space_default();
    return !is_given || !dg_space_is_stated(own) || dg_need_space(field, given, owner, own);
}
