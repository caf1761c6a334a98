#include "def/plane.h"

// The axis is chosen before converting, so that a tie falls the same way in every space.
static double sign_of_nearest_axis(vec3 v, const dg_converter *space) {
    vec3 axis = {v.x, 0, 0};
    if (fabs(v.y) > vec3_length(axis) + 1e-6) axis = (vec3){0, v.y, 0};
    if (fabs(v.z) > vec3_length(axis) + 1e-6) axis = (vec3){0, 0, v.z};
    vec3 host = dg_direction_out(space, axis);
    return host.x + host.y + host.z < 0 ? -1 : 1;
}

vec2 dg_plane_signs(quat rotation, const dg_converter *space) {
    return (vec2){sign_of_nearest_axis(quat_right(rotation), space),
                  sign_of_nearest_axis(quat_up(rotation), space)};
}

// Adding zero turns -0 into 0, which would otherwise show in files.
static vec2 with_signs(vec2 point, vec2 signs) {
    return vec2_add(vec2_mul(point, signs), (vec2){0, 0});
}

void dg_convert_region(dg_rig_def *rig, const dg_converter *from, const dg_converter *to) {
    quat plane = dg_plane_rotation(&rig->planar);
    vec2 signs = vec2_mul(dg_plane_signs(plane, from), dg_plane_signs(plane, to));
    for (uint32_t i = 0; i < rig->region.rooms.count; i++) {
        dg_rect *room = &rig->region.rooms.rects[i];
        *room = rect_between(with_signs(room->min, signs), with_signs(room->max, signs));
    }
    dg_polygon *polygon = &rig->region.polygon;
    for (uint32_t i = 0; i < polygon->count; i++)
        polygon->corners[i] = with_signs(polygon->corners[i], signs);
}

static bool rect_has_area(dg_rect rect) {
    return rect.min.x < rect.max.x && rect.min.y < rect.max.y;
}

static bool polygon_has_area(const vec2 *corners, uint32_t count) {
    double area = 0;
    for (uint32_t i = 2; i < count; i++)
        area += vec2_cross(vec2_sub(corners[i - 1], corners[0]), vec2_sub(corners[i], corners[0]));
    return area != 0;
}

static bool need_room(const dg_planar_room *room) {
    if (room->corner_count == 0) {
        return dg_need(vec2_is_valid(room->rect.min) && vec2_is_valid(room->rect.max) &&
                           rect_has_area(room->rect),
                       "rect", " must be finite, with its min below its max");
    }
    if (!dg_need_list("corners", room->corners, room->corner_count) ||
        !dg_need_range("corner_count", room->corner_count, 0, DG_MAX_ROOM_CORNERS))
        return false;
    for (uint32_t i = 0; i < room->corner_count; i++) {
        if (!dg_need(vec2_is_valid(room->corners[i]), "corners", " must be finite")) return false;
    }
    return dg_need(polygon_has_area(room->corners, room->corner_count), "corners",
                   " enclose no area");
}

bool dg_need_rooms(const dg_planar_room *rooms, uint32_t count) {
    if (!dg_need_list("rooms", rooms, count)) return false;
    for (uint32_t i = 0; i < count; i++) {
        if (!need_room(&rooms[i])) return dg_fault_in_item("rooms", i);
    }
    return true;
}

dg_status dg_check_region(const dg_region_def *region) {
    for (uint32_t i = 0; i < region->rooms.count; i++) {
        if (rect_has_area(region->rooms.rects[i])) continue;
        return dg_fail_field(DG_ERROR_ARGUMENT, "region.rooms",
                             " holds a rectangle whose min is not below its max");
    }
    const dg_polygon *polygon = &region->polygon;
    if (polygon->count == 0 || polygon_has_area(polygon->corners, polygon->count)) return DG_OK;
    return dg_fail_field(DG_ERROR_ARGUMENT, "region.polygon",
                         " needs three corners or more that enclose an area");
}
