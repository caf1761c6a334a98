// The arithmetic that games may call, with its arguments checked.
#include "base/check.h"
#include "math/damping.h"

dg_status dg_quat_rotate(const dg_quat *rotation, const dg_vec3 *vector, dg_vec3 *out) {
    quat q;
    if (!DG_GIVEN(rotation, vector, out) || !dg_need_rotation("rotation", *rotation, &q) ||
        !dg_need_vector("vector", *vector))
        return DG_ERROR_ARGUMENT;
    *out = vec3_narrow(quat_rotate(q, vec3_widen(*vector)));
    return DG_OK;
}

dg_status dg_quat_slerp(const dg_quat *from, const dg_quat *to, float t, dg_quat *out) {
    quat start;
    quat end;
    if (!DG_GIVEN(from, to, out) || !dg_need_range("t", t, 0, 1) ||
        !dg_need_rotation("from", *from, &start) || !dg_need_rotation("to", *to, &end))
        return DG_ERROR_ARGUMENT;
    *out = quat_narrow(dg_quat_mix(start, end, t));
    return DG_OK;
}

dg_status dg_shortest_arc(double from, double to, double *out) {
    if (!DG_GIVEN(out) || !dg_need_finite("from", from) ||
        !dg_need_that(isfinite(to - from), "to", to, "be a finite way from the other angle"))
        return DG_ERROR_ARGUMENT;
    *out = dg_wrap_angle(to - from);
    return DG_OK;
}

dg_status dg_damp(dg_damped *state, double goal, dg_damping kind, double half_life, double dt) {
    if (!DG_GIVEN(state) || !dg_need_number("goal", goal) ||
        !dg_need(kind == DG_DAMPING_EXPONENTIAL || kind == DG_DAMPING_SPRING, "kind",
                 " is not a dg_damping") ||
        !dg_need_duration("half_life", half_life) || !dg_need_duration("dt", dt))
        return DG_ERROR_ARGUMENT;
    dg_damped next = *state;
    dg_damp_number(&next, goal, kind, half_life, dt);
    // Any NaN or overflow in the old state reaches one of these.
    if (!isfinite(next.value) || !isfinite(next.velocity))
        return dg_fail_field(DG_ERROR_ARGUMENT, "state",
                             " holds a number that is NaN or too large");
    *state = next;
    return DG_OK;
}
