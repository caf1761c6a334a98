// Binding the frame's flight control.
#include "director/director.h"

static bool read_flight(const dg_director *director, const dg_flight *flight, dg_flight_view *out) {
    const dg_converter *space = &director->converter;

    vec3 velocity = vec3_widen(flight->velocity);
    vec3 up = vec3_widen(flight->up);
    if (!dg_need_space("space", &flight->space, "the director's", &director->space) ||
        !dg_need_point("position", flight->position) || !dg_need_point("velocity", velocity) ||
        !dg_need_point("up", up) ||
        !dg_need_rotation_in(space, "rotation", flight->rotation, &out->rotation))
        return dg_fault_in("flight");
    vec3 view_up = quat_up(out->rotation);
    out->is_given = true;
    out->eye = dg_point_in(space, flight->position);
    out->velocity = dg_point_in(space, velocity);
    out->up =
        flight->settings.fixed_up ? vec3_direction(dg_direction_in(space, up), view_up) : view_up;
    out->discontinuity = flight->discontinuity;
    return true;
}

dg_status dg_bind_flight(dg_update *update, bool remembers, dg_flight_view *view, bool *teleported,
                         vec3 *jump) {
    const dg_flight *flight = update->frame->flight;
    dg_flight_view last = *view;
    *view = (dg_flight_view){.is_bound = true, .rotation = QUAT_IDENTITY};
    if (flight && !read_flight(update->director, flight, view)) return DG_ERROR_ARGUMENT;
    if (remembers && last.is_bound &&
        (view->is_given != last.is_given || view->discontinuity != last.discontinuity)) {
        *teleported = true;
        *jump = view->is_given && last.is_given ? vec3_sub(view->eye, last.eye) : VEC3_ZERO;
    }
    return DG_OK;
}
