// The flight recipe: exactly the frame's flight control. Until a frame has one, it orbits the
// target.
#include "rig/rig.h"

static uint32_t flight_reads(const dg_rig_def *def) {
    (void)def;
    return DG_READS_FLIGHT | DG_READS_FOLLOW;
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
    if (step->input->own.flight.is_given) {
        step->shot.lens = step->def->lens;
    } else {
        dg_orbit_recipe.frame(step);
    }
}

static void damp_flight(dg_rig_step *step) {
    if (!step->input->own.flight.is_given) dg_orbit_recipe.damp(step);
}

static void warp_flight(const dg_rigid *warp, dg_rig_input *input, dg_rig_state *state) {
    (void)state;
    dg_flight_view *view = &input->own.flight;
    dg_warp_point(warp, &view->eye);
    dg_warp_rotation(warp, &view->rotation);
    dg_warp_direction(warp, &view->up);
    dg_warp_direction(warp, &view->velocity);
}

const dg_recipe_ops dg_flight_recipe = {.reads = flight_reads,
                                        .place = place_flight,
                                        .frame = frame_flight,
                                        .damp = damp_flight,
                                        .warp = warp_flight,
                                        .own_input_size = sizeof(dg_flight_view)};
