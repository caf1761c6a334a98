// A region's defaults, and its limits from its centreline.
#include "base/check.h"
#include "perception/store.h"

// In metres.
#define REGION_HYSTERESIS 0.5
// A passage at least this wide and high on either side of its centreline is a chamber.
#define CHAMBER_HALF_SIZE 3.0
// The boom that the limits of pitch and yaw are worked out for, and the room that its eye needs.
#define DERIVED_BOOM 4.0
#define DERIVED_EYE_ROOM 0.25

#define REGION_TRANSITION_TIME 0.5f
// A tunnel that climbs more steeply than this on the whole is a shaft.
#define SHAFT_SLOPE (60 * DG_DEGREE)
// A tunnel that turns less than this on the whole prefers neither shoulder.
#define SHOULDER_TURN (30 * DG_DEGREE)

dg_status dg_affordance_init(dg_affordance *out, const dg_space *space) {
    if (!DG_GIVEN(out)) return DG_ERROR_ARGUMENT;
    dg_converter converter;
    dg_status status = dg_converter_init(&converter, space);
    *out = (dg_affordance){
        .pitch_min = (float)(-DG_PI / 2),
        .pitch_max = (float)(DG_PI / 2),
        .yaw_min = (float)-DG_PI,
        .yaw_max = (float)DG_PI,
        .hysteresis = status == DG_OK ? (float)dg_length_out(&converter, REGION_HYSTERESIS) : NAN,
        .transition_time = REGION_TRANSITION_TIME,
    };
    return status;
}

typedef struct tunnel_measures {
    double least_width, least_height, length, climb;
    /// The sum of its turns, positive to the left, and its sharpest bend in radians a unit.
    double turn, curvature;
} tunnel_measures;

static tunnel_measures measure_tunnel(const dg_volume *volume, const dg_converter *space) {
    dg_tunnel_node before = dg_tunnel_node_at(volume, 0, NULL, space);
    tunnel_measures measures = {.least_width = before.half_width,
                                .least_height = before.half_height};
    for (uint32_t i = 1; i < volume->section_count; i++) {
        dg_tunnel_node node = dg_tunnel_node_at(volume, i, &before, space);
        measures.least_width = dg_min(measures.least_width, node.half_width);
        measures.least_height = dg_min(measures.least_height, node.half_height);
        measures.length = node.arc;
        measures.climb += fabs(vec3_dot(vec3_sub(node.center, before.center), space->up));
        if (i + 1 < volume->section_count) {
            double next = vec3_distance(node.center, volume->sections[i + 1].center);
            double bend = vec3_angle(before.along, node.along);
            measures.curvature =
                dg_max(measures.curvature, 2 * bend / (node.arc - before.arc + next));
            measures.turn -=
                dg_atan2(vec3_dot(node.along, before.across), vec3_dot(node.along, before.along));
        }
        before = node;
    }
    return measures;
}

// With walls that cannot be cut, the boom has to stay between them.
static void fit_boom_to_tunnel(dg_affordance *region, const tunnel_measures *measures,
                               const dg_converter *space) {
    double eye_room = dg_length_out(space, DERIVED_EYE_ROOM);
    double side = dg_max(measures->least_width - eye_room, measures->least_width / 2);
    double above = dg_max(measures->least_height - eye_room, measures->least_height / 2);
    double boom = dg_length_out(space, DERIVED_BOOM);
    region->distance_min = region->distance_max = 0;
    if (measures->curvature > 1e-9 / boom) {
        // A tangent to a circle of radius r is `side` outside it after this distance.
        double reach = sqrt(side * (2 / measures->curvature + side));
        region->distance_max = (float)dg_min(reach, DG_MAX_COORDINATE / 2);
        boom = dg_min(boom, reach);
    }
    region->pitch_max = (float)dg_asin(above / boom);
    region->pitch_min = -region->pitch_max;
    region->yaw_max = (float)(side < boom ? dg_asin(side / boom) : DG_PI);
    region->yaw_min = -region->yaw_max;
}

dg_status dg_affordance_derive(dg_affordance *region, const dg_space *space, dg_error *error) {
    if (!DG_GIVEN(region)) return dg_end_call(error, DG_ERROR_ARGUMENT);
    dg_converter converter;
    dg_status status = dg_converter_init(&converter, space);
    if (status != DG_OK) return dg_end_call(error, status);
    if (region->volume.section_count == 0) {
        return dg_end_call(error, dg_fail_item(DG_ERROR_ARGUMENT, "region", region->id, "sections",
                                               "are needed to derive it from"));
    }
    status = dg_check_volume("region", region->id, &region->volume);
    if (status != DG_OK) return dg_end_call(error, status);

    tunnel_measures measures = measure_tunnel(&region->volume, &converter);
    double clearance = dg_min(measures.least_width, measures.least_height);
    region->clearance = (float)clearance;
    region->hysteresis = (float)dg_min(dg_length_out(&converter, REGION_HYSTERESIS), clearance / 2);
    region->passage = dg_length_in(&converter, clearance) < CHAMBER_HALF_SIZE ? DG_PASSAGE_TUNNEL
                                                                              : DG_PASSAGE_CHAMBER;
    if (measures.climb > measures.length * dg_sin(SHAFT_SLOPE)) region->passage = DG_PASSAGE_FLIGHT;
    // The outside of a bend sees furthest round it.
    region->shoulder = measures.turn > 0 ? DG_SHOULDER_RIGHT : DG_SHOULDER_LEFT;
    if (fabs(measures.turn) < SHOULDER_TURN || region->passage == DG_PASSAGE_FLIGHT) {
        region->shoulder = DG_SHOULDER_EITHER;
    }
    if (region->surface == DG_SURFACE_PROTECTED) fit_boom_to_tunnel(region, &measures, &converter);
    region->key.algorithm_version = DG_AFFORDANCE_ALGORITHM;
    return DG_OK;
}
