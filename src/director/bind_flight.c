// Binding the frame's flight control.
#include "director/director.h"

static const char *read_flight(const dg_director *director, const dg_flight *flight,
                               dg_flight_view *out) {
    const dg_converter *space = &director->converter;
    if (!dg_space_equal(&flight->space, &director->space)) {
        return "the flight's space is not the rig's";
    }
    vec3 velocity = vec3_widen(flight->velocity);
    vec3 up = vec3_widen(flight->up);
    if (!vec3_is_valid(flight->position) || !vec3_is_valid(velocity) || !vec3_is_valid(up) ||
        !dg_rotation_in(space, flight->rotation, &out->rotation)) {
        return "the flight's position, velocity or up is not finite, or its rotation is invalid";
    }
    vec3 view_up = quat_up(out->rotation);
    out->is_given = true;
    out->eye = dg_point_in(space, flight->position);
    out->velocity = dg_point_in(space, velocity);
    out->up =
        flight->settings.fixed_up ? vec3_direction(dg_direction_in(space, up), view_up) : view_up;
    out->discontinuity = flight->discontinuity;
    return NULL;
}

dg_status dg_bind_flight(dg_update *update, bool remembers, dg_flight_view *view, bool *teleported,
                         vec3 *jump) {
    const dg_flight *flight = update->frame->flight;
    dg_flight_view last = *view;
    *view = (dg_flight_view){.is_bound = true, .rotation = QUAT_IDENTITY};
    const char *fault = flight ? read_flight(update->director, flight, view) : NULL;
    if (fault) return dg_refuse(update->director, DG_ERROR_ARGUMENT, fault);
    if (remembers && last.is_bound &&
        (view->is_given != last.is_given || view->discontinuity != last.discontinuity)) {
        *teleported = true;
        *jump = view->is_given && last.is_given ? vec3_sub(view->eye, last.eye) : VEC3_ZERO;
    }
    return DG_OK;
}
