// The cursor: which view has it, its line of sight, and what that line meets.
#include "base/lens.h"
#include "control/vantage.h"

static bool viewport_holds(const dg_viewport *viewport, dg_vec2 pixel) {
    return dg_within((double)pixel.x - viewport->x, 0, viewport->width) &&
           dg_within((double)pixel.y - viewport->y, 0, viewport->height);
}

bool dg_cursor_is_present(const dg_cursor *cursor) {
    return cursor->viewport.width != 0 || cursor->viewport.height != 0;
}

bool dg_need_cursor(const dg_cursor *cursor) {
    return !dg_cursor_is_present(cursor) ||
           (dg_need_pair("cursor.pixel", cursor->pixel) &&
            dg_need_viewport("cursor.viewport", &cursor->viewport) &&
            dg_need_fov("cursor.lens.fov_y", cursor->lens.fov_y) &&
            dg_need_range("cursor.lens.projection", cursor->lens.projection, 0,
                          DG_PROJECTION_ORTHOGRAPHIC));
}

bool dg_cursor_is_inside(const dg_cursor *cursor) {
    return dg_cursor_is_present(cursor) && viewport_holds(&cursor->viewport, cursor->pixel);
}

dg_sight_line dg_cursor_line(const dg_cursor *cursor) {
    const dg_viewport *viewport = &cursor->viewport;
    double per_pixel = 2 * dg_tan(cursor->lens.fov_y / 2.0) / viewport->height;
    return (dg_sight_line){
        .x = ((double)cursor->pixel.x - viewport->x - viewport->width / 2.0) * per_pixel,
        .y = (viewport->height / 2.0 + viewport->y - cursor->pixel.y) * per_pixel,
        .parallel = cursor->lens.projection == DG_PROJECTION_ORTHOGRAPHIC,
    };
}

dg_sight_ray dg_sight_ray_of(const dg_vantage *vantage, const dg_sight_line *line) {
    quat rotation = dg_vantage_rotation(vantage);
    vec3 back = vec3_scale(quat_back(rotation), vantage->distance);
    vec3 across = vec3_scale(quat_rotate(rotation, (vec3){line->x, line->y, 0}), vantage->distance);
    if (line->parallel) return (dg_sight_ray){vec3_add(back, across), vec3_scale(back, -1)};
    return (dg_sight_ray){back, vec3_sub(across, back)};
}

dg_scene_query dg_control_scene_query(const dg_scene *scene, const dg_converter *axes,
                                      dg_filter filter) {
    return (dg_scene_query){
        .scene = scene,
        .converter = axes,
        .filter = filter,
        .budget = UINT32_MAX,
        .optional_left = UINT32_MAX,
    };
}

bool dg_control_probe(dg_scene_query *scene_query, vec3 from, vec3 to, vec3 *point) {
    if (!scene_query->scene || !vec3_is_valid(from) || !vec3_is_valid(to)) return false;
    dg_contact contact = dg_probe_between(scene_query, DG_PURPOSE_AIM_POINT, from, to, 0);
    if (dg_is_hit(&contact)) *point = contact.point;
    return dg_is_hit(&contact);
}

dg_status dg_cursor_owner(const dg_cursor_view *views, uint32_t count, const dg_vec2 *pixel,
                          bool button_held, int32_t *owner) {
    if (!DG_GIVEN(pixel, owner) || !dg_need_list("views", views, count) ||
        !dg_need_range("count", count, 0, INT32_MAX) || !dg_need_pair("pixel", *pixel)) {
        return DG_ERROR_ARGUMENT;
    }
    int32_t best = -1;
    for (int32_t i = 0; i < (int32_t)count; i++) {
        const dg_cursor_view *view = &views[i];
        if (view->disabled) continue;
        if (!dg_need_viewport("viewport", &view->viewport)) {
            dg_fault_in_item("views", (uint32_t)i);
            return DG_ERROR_ARGUMENT;
        }
        bool competes = button_held ? i == *owner : viewport_holds(&view->viewport, *pixel);
        if (competes && (best < 0 || view->order >= views[best].order)) best = i;
    }
    *owner = best;
    return DG_OK;
}
