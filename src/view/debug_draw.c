// What debug drawing shows of a sample, a record, a rig, a path and targets.
#include "base/sample.h"
#include "def/plane.h"
#include "view/debug_level.h"

enum { RAIL_LINES_A_SPAN = 16, MAX_RAIL_LINES = 4096 };

static const double MARK_METRES = 0.1;
static const double DRAWN_FRUSTUM_METRES = 10;
// In near distances: far enough that the camera's own view does not clip the zones.
static const double FRAMING_ZONE_DEPTH = 1.05;

typedef struct dg_drawing {
    const dg_debug_camera *camera;
    const dg_debug_drawer *drawer;
    dg_view_axes axes;
    dg_view_window window;
    /// The frame's viewport, which the rig composes in.
    dg_viewport whole;
    /// The size of a marker.
    double mark;
} dg_drawing;

// `x` and `y` are shares of the viewport from its top left.
static vec3 drawn_at(const dg_drawing *d, double x, double y, double depth) {
    return dg_view_point_out(&d->axes,
                             dg_window_point(&d->window, d->camera->sample->lens.projection,
                                             2 * x - 1, 1 - 2 * y, depth));
}

static void draw_screen_rect(const dg_drawing *d, dg_pen pen, dg_rect r, double depth) {
    const vec3 corners[4] = {
        drawn_at(d, r.min.x, r.min.y, depth), drawn_at(d, r.max.x, r.min.y, depth),
        drawn_at(d, r.max.x, r.max.y, depth), drawn_at(d, r.min.x, r.max.y, depth)};
    dg_pen_loop(pen, corners, 4);
}

static void draw_eyes(const dg_drawing *d) {
    const dg_sample *sample = d->camera->sample;
    const dg_record *record = d->camera->record;
    dg_pen eye = {d->drawer, DG_DRAW_EYE, INK_GREEN};
    dg_pen_cross(eye, sample->position, d->mark / 2);
    vec3 centre = dg_view_point_out(&d->axes, (vec3){0, 0, -sample->guard_lead});
    dg_pen_sphere(eye, centre, sample->guard_radius);
    dg_pen boom = {d->drawer, DG_DRAW_BOOM, INK_WHITE};
    dg_pen_line(boom, sample->pivot, sample->position);

    bool recorded = record && record->stage_count > DG_STAGE_TRANSITION;
    if (!recorded && sample->blend.active) return;
    vec3 desired =
        (recorded ? record->stages[DG_STAGE_TRANSITION] : sample->blend.to).pose.position;
    dg_pen wanted = {d->drawer, DG_DRAW_DESIRED_EYE, INK_YELLOW};
    dg_pen_cross(wanted, desired, d->mark);
    dg_pen_line(wanted, sample->position, desired);
}

static void draw_query(const dg_drawing *d, const dg_query_record *query) {
    if (query->kind == DG_QUERY_KIND_POLICY) return;
    bool hit = query->result == DG_QUERY_HIT;
    bool is_overlap = query->kind == DG_QUERY_KIND_OVERLAP;
    dg_pen probe = {d->drawer, DG_DRAW_PROBES,
                    hit                               ? INK_ORANGE
                    : query->result == DG_QUERY_CLEAR ? INK_BLUE
                                                      : INK_RED};
    vec3 stop =
        hit && !is_overlap ? vec3_lerp(query->from, query->to, query->hit.fraction) : query->to;
    dg_pen_line(probe, query->from, stop);
    dg_pen_line((dg_pen){d->drawer, DG_DRAW_PROBES, INK_GREY}, stop, query->to);
    if (hit || is_overlap) dg_pen_sphere(probe, stop, query->radius);
    if (!hit) return;
    dg_pen contact = {d->drawer, DG_DRAW_CONTACTS, INK_RED};
    dg_pen_cross(contact, query->hit.point, d->mark / 2);
    dg_pen_line(contact, query->hit.point,
                vec3_along(query->hit.point, vec3_widen(query->hit.normal), 3 * d->mark));
}

static void draw_target(const dg_drawing *d, const dg_target *target) {
    const dg_converter *host = &d->axes.host;
    vec3 feet = target->position;
    dg_pen pen = {d->drawer, DG_DRAW_TARGETS, INK_WHITE};
    dg_pen_cross(pen, feet, d->mark);
    dg_pen_sphere(pen, feet, target->radius);
    pen.color = INK_GREEN;
    dg_pen_line(pen, feet,
                vec3_along(feet, vec3_direction(vec3_widen(target->up), host->up), 10 * d->mark));
    quat rotation;
    pen.color = INK_BLUE;
    if (dg_quat_accept(target->rotation, &rotation))
        dg_pen_line(pen, feet, vec3_along(feet, quat_rotate(rotation, host->back), -10 * d->mark));
    pen.color = INK_YELLOW;
    if (target->has_velocity) dg_pen_line(pen, feet, vec3_add(feet, vec3_widen(target->velocity)));
}

static void draw_viewpoints(const dg_drawing *d, const dg_record *record) {
    for (uint32_t i = 0; i < record->viewpoint_count; i++) {
        const dg_viewpoint_score *score = &record->viewpoints[i];
        dg_pen pen = {d->drawer, DG_DRAW_VIEWPOINTS,
                      !score->allowed       ? INK_GREY
                      : score->visible <= 0 ? INK_RED
                      : score->visible < 1  ? INK_YELLOW
                                            : INK_GREEN};
        dg_pen_cross(pen, score->eye, d->mark);
        if ((dg_viewpoint)i == d->camera->sample->viewpoint)
            dg_pen_sphere(pen, score->eye, 2 * d->mark);
    }
}

static void draw_frustum(const dg_drawing *d) {
    const dg_lens *lens = &d->camera->sample->lens;
    double depth = d->drawer->frustum_depth;
    if (depth == 0) depth = dg_length_out(&d->axes.host, DRAWN_FRUSTUM_METRES);
    if (lens->projection != DG_PROJECTION_INFINITE) depth = dg_min(depth, lens->far_clip);
    depth = dg_max(depth, lens->near_clip);
    dg_rect whole = {{0, 0}, {1, 1}};
    draw_screen_rect(d, (dg_pen){d->drawer, DG_DRAW_NEAR_RECTANGLE, INK_CYAN}, whole,
                     lens->near_clip);
    dg_pen pen = {d->drawer, DG_DRAW_FRUSTUM, INK_GREY};
    draw_screen_rect(d, pen, whole, depth);
    for (int x = 0; x < 2; x++) {
        for (int y = 0; y < 2; y++)
            dg_pen_line(pen, drawn_at(d, x, y, lens->near_clip), drawn_at(d, x, y, depth));
    }
}

// From shares of the frame's viewport to shares of the sample's.
static vec2 within_letterbox(const dg_drawing *d, vec2 share) {
    const dg_viewport *drawn = &d->camera->sample->viewport;
    return (vec2){(share.x * d->whole.width + d->whole.x - drawn->x) / drawn->width,
                  (share.y * d->whole.height + d->whole.y - drawn->y) / drawn->height};
}

static void draw_framing_zone(const dg_drawing *d, uint32_t color, double width, double height) {
    if (width == 0 && height == 0) return;
    vec2 home = {d->camera->rig->framing.x, d->camera->rig->framing.y};
    vec2 size = {width, height};
    draw_screen_rect(d, (dg_pen){d->drawer, DG_DRAW_FRAMING, color},
                     (dg_rect){within_letterbox(d, vec2_along(home, size, -0.5)),
                               within_letterbox(d, vec2_along(home, size, 0.5))},
                     FRAMING_ZONE_DEPTH * d->camera->sample->lens.near_clip);
}

static void draw_framing(const dg_drawing *d) {
    const dg_framing_def *f = &d->camera->rig->framing;
    draw_framing_zone(d, INK_WHITE, 0.01 / dg_viewport_aspect(&d->whole), 0.01);
    draw_framing_zone(d, INK_GREEN, f->dead_width, f->dead_height);
    draw_framing_zone(d, INK_YELLOW, f->soft_width, f->soft_height);
    draw_framing_zone(d, INK_RED, f->hard_width, f->hard_height);
}

static void draw_bounds(const dg_drawing *d, const dg_bounds_def *bounds) {
    vec3 corners[8];
    for (int i = 0; i < 8; i++) {
        corners[i] =
            (vec3){(i & 1 ? bounds->max : bounds->min).x, (i & 2 ? bounds->max : bounds->min).y,
                   (i & 4 ? bounds->max : bounds->min).z};
    }
    dg_pen_box((dg_pen){d->drawer, DG_DRAW_BOUNDS, INK_PURPLE}, corners);
}

// A room is drawn at the subject's depth, which is where it bounds a perspective lens.
static void draw_room(const dg_drawing *d, const vec2 *corners, uint32_t count) {
    const dg_planar_def *planar = &d->camera->rig->planar;
    const dg_converter *host = &d->axes.host;
    quat plane = dg_plane_rotation(planar);
    vec2 signs = dg_plane_signs(plane, host);
    double depth =
        quat_unrotate(plane,
                      dg_direction_in(host, vec3_sub(d->camera->sample->pivot, planar->origin)))
            .z;
    vec3 outline[DG_MAX_ROOM_CORNERS];
    for (uint32_t i = 0; i < count; i++) {
        vec3 local = {corners[i].x * signs.x, corners[i].y * signs.y, depth};
        outline[i] = vec3_add(planar->origin, dg_direction_out(host, quat_rotate(plane, local)));
    }
    dg_pen_loop((dg_pen){d->drawer, DG_DRAW_BOUNDS, INK_PURPLE}, outline, count);
}

static void draw_rect_room(const dg_drawing *d, dg_rect r) {
    draw_room(d, (vec2[]){r.min, {r.max.x, r.min.y}, r.max, {r.min.x, r.max.y}}, 4);
}

static void draw_region(const dg_drawing *d, const dg_region_def *region) {
    for (uint32_t i = 0; i < d->camera->room_count; i++) {
        const dg_planar_room *room = &d->camera->rooms[i];
        if (room->corner_count > 0)
            draw_room(d, room->corners, room->corner_count);
        else
            draw_rect_room(d, room->rect);
    }
    if (d->camera->room_count > 0) return;
    for (uint32_t i = 0; i < region->rooms.count; i++) draw_rect_room(d, region->rooms.rects[i]);
    draw_room(d, region->polygon.corners, region->polygon.count);
}

// Lines end on the path's points, so that a polyline keeps its corners.
static void draw_rail(const dg_drawing *d, const dg_path *path) {
    const dg_path_def *def = dg_path_definition(path);
    dg_converter own;
    if (dg_converter_init(&own, &def->space) != DG_OK) return;
    dg_pen pen = {d->drawer, DG_DRAW_RAIL, INK_CYAN};
    uint32_t spans = def->closed ? def->point_count : def->point_count - 1;
    uint32_t steps = def->kind == DG_PATH_POLYLINE
                         ? 1
                         : (uint32_t)dg_clamp((double)MAX_RAIL_LINES / spans, 1, RAIL_LINES_A_SPAN);
    double start = 0;
    vec3 last = VEC3_ZERO;
    for (uint32_t span = 0; span < spans; span++) {
        double end = dg_path_length(path);
        if (span + 1 < spans && dg_path_point_distance(path, span + 1, &end) != DG_OK) return;
        for (uint32_t step = span > 0; step <= steps; step++) {
            dg_path_sample place;
            if (dg_path_at(path, dg_lerp(start, end, (double)step / steps), &place) != DG_OK)
                return;
            vec3 next =
                vec3_add(d->camera->path_origin,
                         dg_point_out(&d->axes.host, dg_point_in(&own, place.pose.position)));
            if (step > 0) dg_pen_line(pen, last, next);
            last = next;
        }
        start = end;
    }
}

static bool accept_debug_camera(const dg_debug_camera *camera, dg_view_axes *axes) {
    if (!DG_GIVEN(camera)) return false;
    const dg_rig_def *rig = camera->rig;
    const dg_record *record = camera->record;
    dg_space space;
    if (!dg_need_sample(camera->sample, "space",
                        camera->space || !rig ? camera->space : &rig->space, &space))
        return false;
    dg_pose pose = dg_sample_pose(camera->sample);
    return (!rig || (dg_rig_validate(rig, NULL) == DG_OK &&
                     dg_need_space("rig.space", &rig->space, "the sample's", &space))) &&
           (!record || (dg_need_list("record.queries", record->queries, record->query_count) &&
                        dg_need_range("record.viewpoint_count", record->viewpoint_count, 0,
                                      DG_VIEWPOINT_COUNT))) &&
           dg_need_list("targets", camera->targets, camera->target_count) &&
           dg_need_rooms(camera->rooms, camera->room_count) &&
           dg_need_point("path_origin", camera->path_origin) &&
           dg_view_axes_init(axes, &pose, &space) && dg_accept_debug_level(camera, &space);
}

dg_status dg_debug_draw(const dg_debug_camera *camera, const dg_debug_drawer *drawer) {
    dg_drawing d = {.camera = camera, .drawer = drawer};
    if (!DG_GIVEN(drawer) || !dg_need(drawer->line != NULL, "drawer.line", " is NULL") ||
        !dg_need_size("drawer.frustum_depth", drawer->frustum_depth) ||
        !accept_debug_camera(camera, &d.axes))
        return DG_ERROR_ARGUMENT;
    bool has_viewport = camera->viewport.width != 0 || camera->viewport.height != 0;
    d.whole = has_viewport ? camera->viewport : camera->sample->viewport;
    if (!dg_need_viewport("viewport", &d.whole)) return DG_ERROR_ARGUMENT;
    d.window = dg_lens_window(&camera->sample->lens, dg_viewport_aspect(&camera->sample->viewport));
    d.mark = dg_length_out(&d.axes.host, MARK_METRES);

    draw_eyes(&d);
    draw_frustum(&d);
    for (uint32_t i = 0; camera->record && i < camera->record->query_count; i++)
        draw_query(&d, &camera->record->queries[i]);
    if (camera->record) draw_viewpoints(&d, camera->record);
    for (uint32_t i = 0; i < camera->target_count; i++) draw_target(&d, &camera->targets[i]);
    if (camera->rig) {
        draw_framing(&d);
        if (camera->rig->bounds.enabled) draw_bounds(&d, &camera->rig->bounds);
        if (camera->rig->region.enabled) draw_region(&d, &camera->rig->region);
    }
    if (camera->path && !(drawer->hidden & DG_DRAW_RAIL)) draw_rail(&d, camera->path);
    dg_draw_debug_level(camera, drawer, &d.axes.host, d.mark);
    return DG_OK;
}
