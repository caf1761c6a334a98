// The flight recipe: exactly the frame's flight control. Until a frame has one, it orbits the
// target.
#include "base/lens.h"
#include "rig/bind.h"

static bool has_flight(const dg_frame *frame, const dg_rig_def *def) {
    (void)def;
    return frame->flight != NULL;
}

static bool read_flight(const dg_checked_frame *frame, const dg_flight *flight,
                        dg_flight_view *out) {
    const dg_converter *space = frame->converter;
    vec3 velocity = vec3_widen(flight->velocity);
    vec3 up = vec3_widen(flight->up);
    if (!dg_need_space("space", &flight->space, "the director's", frame->space) ||
        !dg_need_point("position", flight->position) || !dg_need_point("velocity", velocity) ||
        !dg_need_point("up", up) || !dg_need_number("roll", flight->roll) ||
        !dg_need_range("zoom", flight->zoom, -8, 8) ||
        !dg_need_range("fov_y", flight->fov_y, 0, DG_MAX_FOV) ||
        !dg_need_rotation_in(space, "rotation", flight->rotation, &out->rotation))
        return dg_fault_in("flight");
    vec3 view_up = quat_up(out->rotation);
    if (flight->roll != 0)
        out->rotation = quat_mul(out->rotation, dg_quat_about(VEC3_BACK, flight->roll));
    out->zoom = flight->zoom;
    out->fov_y = flight->fov_y;
    out->is_given = true;
    out->eye = dg_point_in(space, flight->position);
    out->velocity = dg_point_in(space, velocity);
    out->up =
        flight->settings.fixed_up ? vec3_direction(dg_direction_in(space, up), view_up) : view_up;
    out->discontinuity = flight->discontinuity;
    return true;
}

static dg_status bind_flight(dg_binding *binding) {
    const dg_flight *flight = binding->frame->given->flight;
    dg_flight_view *view = &binding->input->own.flight;
    dg_flight_view last = *view;
    *view = (dg_flight_view){.is_bound = true, .rotation = QUAT_IDENTITY};
    if (flight && !read_flight(binding->frame, flight, view)) return DG_ERROR_ARGUMENT;
    if (binding->remembers && last.is_bound && !binding->input->prime &&
        (view->is_given != last.is_given || view->discontinuity != last.discontinuity)) {
        binding->teleported = true;
        binding->jump = view->is_given && last.is_given ? vec3_sub(view->eye, last.eye) : VEC3_ZERO;
    }
    return DG_OK;
}

static void place_flight(dg_rig_step *step) {
    const dg_flight_view *view = &step->input->own.flight;
    if (!view->is_given) {
        dg_orbit_recipe.place(step);
        return;
    }
    step->shot.eye = step->shot.pivot = step->shot.body = view->eye;
    step->shot.rotation = view->rotation;
    step->shot.up = view->up;
    step->shot.velocity = view->velocity;
}

static void frame_flight(dg_rig_step *step) {
    const dg_flight_view *view = &step->input->own.flight;
    if (view->is_given) {
        dg_lens lens = step->def->lens;
        if (view->fov_y > 0) lens.fov_y = (float)view->fov_y;
        step->shot.lens = dg_lens_widened(lens, dg_exp(-view->zoom * DG_LN2));
    } else {
        dg_orbit_recipe.frame(step);
    }
}

static void damp_flight(dg_rig_step *step) {
    if (!step->input->own.flight.is_given) dg_orbit_recipe.damp(step);
}

static void warp_flight(const dg_rigid *warp, dg_live_rig *rig) {
    dg_flight_view *view = &rig->input.own.flight;
    dg_warp_point(warp, &view->eye);
    dg_warp_rotation(warp, &view->rotation);
    dg_warp_direction(warp, &view->up);
    dg_warp_direction(warp, &view->velocity);
}

static bool lacks_flight(const dg_rig_input *input) { return !input->own.flight.is_given; }

static dg_steered_view flown_view(const dg_rig_input *input) {
    return (dg_steered_view){input->own.flight.is_given, input->own.flight.rotation, 1};
}

static const dg_recipe_ops FLIGHT_RECIPE = {.reads = DG_READS_FOLLOW,
                                            .place = place_flight,
                                            .frame = frame_flight,
                                            .damp = damp_flight,
                                            .warp = warp_flight,
                                            .has_control = has_flight,
                                            .bind = bind_flight,
                                            .obeys_aim = lacks_flight,
                                            .steered_view = flown_view};
DG_RECIPE_FEATURE(flight, DG_RECIPE_FLIGHT, FLIGHT_RECIPE)
