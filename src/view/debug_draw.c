// Debug drawing: first what the camera knows of the level, then a sample, its record, a rig, a path
// and targets.
#include "base/sample.h"
#include "def/plane.h"
#include "perception/store.h"
#include "view/view.h"

// A map is seen from afar, so its markers are this share of the view's distance.
static const double MAP_MARK_SHARE = 0.02;

static vec3 onto_plane(vec3 point, vec3 on_plane, vec3 normal) {
    return vec3_add(on_plane, vec3_across(vec3_sub(point, on_plane), normal));
}

static void draw_ground(const dg_debug_drawer *drawer, const dg_strategy *map,
                        const dg_converter *host) {
    double mark = MAP_MARK_SHARE * map->view.distance;
    dg_pen focus = {drawer, DG_DRAW_GROUND, PEN_WHITE};
    dg_pen_cross(focus, map->view.focus, mark / 2);
    focus.color = PEN_YELLOW;
    dg_pen_line(focus, map->view.focus, map->goal.focus);
    if (map->history.knows_ground) {
        dg_pen ground = {drawer, DG_DRAW_GROUND, map->has_ground ? PEN_GREEN : PEN_RED};
        dg_pen_circle(ground, map->ground, host->up, mark);
        dg_pen_line(ground, map->ground, map->view.focus);
    }
    if (map->hold.zoom || map->hold.turn || map->hold.drag)
        dg_pen_cross((dg_pen){drawer, DG_DRAW_GROUND, PEN_ORANGE}, map->hold.point, mark);
    if (!map->settings.bounded) return;
    vec3 low = onto_plane(map->settings.bounds_min, map->view.focus, host->up);
    vec3 high = onto_plane(map->settings.bounds_max, map->view.focus, host->up);
    dg_pen_loop(
        (dg_pen){drawer, DG_DRAW_GROUND, PEN_PURPLE},
        (vec3[]){low, onto_plane(low, high, host->right), high, onto_plane(high, low, host->right)},
        4);
}

static void draw_aperture(const dg_debug_drawer *drawer, const dg_aperture *aperture) {
    dg_pen pen = {drawer, DG_DRAW_APERTURE, PEN_ORANGE};
    dg_pen_sphere(pen, aperture->eye, aperture->eye_radius);
    dg_pen_sphere(pen, aperture->hull, aperture->hull_radius);
    dg_pen_cone(pen, aperture->eye, aperture->eye_radius, aperture->hull, aperture->hull_radius);
    vec3 up = vec3_widen(aperture->floor_normal), away = vec3_widen(aperture->far_normal);
    pen.color = PEN_GREEN;
    dg_pen_circle(pen, onto_plane(aperture->hull, aperture->floor_point, up), up,
                  aperture->hull_radius);
    pen.color = PEN_RED;
    dg_pen_circle(pen, onto_plane(aperture->hull, aperture->far_point, away), away,
                  aperture->hull_radius);
}

// Bit 2 of `corner` picks the end of the stretch, which is a mitre.
static vec3 stretch_corner(const dg_tunnel_node *stretch, int corner) {
    const dg_tunnel_node *end = stretch + (corner >> 2);
    vec3 out =
        vec3_along(vec3_scale(stretch->across, corner & 1 ? end->half_width : -end->half_width),
                   stretch->up, corner & 2 ? end->half_height : -end->half_height);
    double mitre = dg_max(vec3_dot(stretch->along, end->tangent), DG_SHARPEST_MITRE);
    return vec3_along(vec3_add(end->center, out), stretch->along,
                      -vec3_dot(out, end->tangent) / mitre);
}

static vec3 box_volume_corner(const dg_prepared_volume *box, int corner) {
    return vec3_add(box->center,
                    quat_rotate(box->rotation, vec3_box_corner(box->half_size, corner)));
}

static void draw_volume(dg_pen pen, const dg_prepared_volume *prepared) {
    if (pen.drawer->hidden & pen.kind) return;
    bool is_box = prepared->node_count == 0;
    for (uint32_t part = 0; part < (is_box ? 1 : prepared->node_count - 1); part++) {
        vec3 corners[8];
        for (int i = 0; i < 8; i++)
            corners[i] =
                is_box ? box_volume_corner(prepared, i) : stretch_corner(&prepared->nodes[part], i);
        dg_pen_box(pen, corners);
    }
}

static uint32_t color_of_cell(const dg_cell *cell, const dg_perceived *perceived) {
    if (cell->surface == DG_SURFACE_CONCEALED) return PEN_PURPLE;
    if (perceived && !dg_perceived_knows_cell(perceived, cell->id)) return PEN_GREY;
    return cell->surface == DG_SURFACE_PROTECTED ? PEN_WHITE : PEN_CYAN;
}

static void draw_portal(const dg_debug_drawer *drawer, const dg_affordances *store,
                        const dg_portal *portal, double mark) {
    bool joins_two = dg_affordances_cell(store, portal->cells[0]) &&
                     dg_affordances_cell(store, portal->cells[1]);
    dg_pen pen = {drawer, DG_DRAW_PORTALS,
                  portal->is_closed ? PEN_RED
                  : joins_two       ? PEN_GREEN
                                    : PEN_ORANGE};
    vec3 normal = vec3_direction(vec3_widen(portal->normal), VEC3_UP);
    dg_pen_circle(pen, portal->center, normal, portal->radius);
    dg_pen_line(pen, portal->center, vec3_along(portal->center, normal, 5 * mark));
}

static void draw_affordances(const dg_debug_camera *camera, const dg_debug_drawer *drawer,
                             double mark) {
    const dg_affordance_snapshot *snapshot = &camera->affordances->snapshot;
    for (uint32_t i = 0; i < snapshot->cell_count; i++) {
        dg_pen pen = {drawer, DG_DRAW_CELLS, color_of_cell(&snapshot->cells[i], camera->perceived)};
        draw_volume(pen, &snapshot->cell_volumes[i]);
    }
    for (uint32_t i = 0; i < snapshot->portal_count; i++)
        draw_portal(drawer, camera->affordances, &snapshot->portals[i], mark);
    for (uint32_t i = 0; i < snapshot->region_count; i++) {
        const dg_affordance *region = &snapshot->regions[i];
        bool guides = region->id == camera->sample->cutaway.receipt.region;
        dg_pen pen = {drawer, DG_DRAW_REGIONS,
                      region->is_stale ? PEN_RED
                      : guides         ? PEN_YELLOW
                                       : PEN_BLUE};
        draw_volume(pen, &snapshot->region_volumes[i]);
    }
}

// Whether the strategy control, the affordances and the perception may be drawn in a space.
static bool accept_debug_level(const dg_debug_camera *camera, const dg_space *space) {
    const dg_strategy *map = camera->strategy;
    const dg_perceived *perceived = camera->perceived;
    return (!map || (dg_strategy_validate(map, NULL) == DG_OK &&
                     dg_need_space("strategy.space", &map->space, "the sample's", space))) &&
           (!perceived || dg_need_list("perceived.known_cells", perceived->known_cells,
                                       perceived->known_cell_count)) &&
           (!camera->affordances ||
            dg_need_space("affordances.space", &camera->affordances->space, "the sample's", space));
}

// The ground, the aperture, cells, portals and regions. `mark` is the size of a marker.
static void draw_debug_level(const dg_debug_camera *camera, const dg_debug_drawer *drawer,
                             const dg_converter *host, double mark) {
    const dg_aperture *aperture = &camera->sample->cutaway.aperture;
    if (camera->strategy) draw_ground(drawer, camera->strategy, host);
    if (aperture->openness > 0) draw_aperture(drawer, aperture);
    if (camera->affordances) draw_affordances(camera, drawer, mark);
}

enum { RAIL_LINES_A_SPAN = 16, MAX_RAIL_LINES = 4096 };

static const double MARK_METRES = 0.1;
static const double DRAWN_FRUSTUM_METRES = 10;
// In near distances: far enough that the camera's own view does not clip the zones.
static const double FRAMING_ZONE_DEPTH = 1.05;

typedef struct debug_drawing {
    const dg_debug_camera *camera;
    const dg_debug_drawer *drawer;
    dg_view_axes axes;
    dg_view_window window;
    /// The frame's viewport, which the rig composes in.
    dg_viewport whole;
    /// The size of a marker.
    double mark;
} debug_drawing;

// `x` and `y` are shares of the viewport from its top left.
static vec3 drawn_at(const debug_drawing *d, double x, double y, double depth) {
    return dg_view_point_out(&d->axes,
                             dg_window_point(&d->window, d->camera->sample->lens.projection,
                                             2 * x - 1, 1 - 2 * y, depth));
}

static void draw_screen_rect(const debug_drawing *d, dg_pen pen, dg_rect r, double depth) {
    const vec3 corners[4] = {
        drawn_at(d, r.min.x, r.min.y, depth), drawn_at(d, r.max.x, r.min.y, depth),
        drawn_at(d, r.max.x, r.max.y, depth), drawn_at(d, r.min.x, r.max.y, depth)};
    dg_pen_loop(pen, corners, 4);
}

static void draw_eyes(const debug_drawing *d) {
    const dg_sample *sample = d->camera->sample;
    const dg_record *record = d->camera->record;
    dg_pen eye = {d->drawer, DG_DRAW_EYE, PEN_GREEN};
    dg_pen_cross(eye, sample->position, d->mark / 2);
    vec3 centre = dg_view_point_out(&d->axes, (vec3){0, 0, -sample->guard_lead});
    dg_pen_sphere(eye, centre, sample->guard_radius);
    dg_pen boom = {d->drawer, DG_DRAW_BOOM, PEN_WHITE};
    dg_pen_line(boom, sample->pivot, sample->position);

    bool recorded = record && record->stage_count > DG_STAGE_TRANSITION;
    if (!recorded && sample->blend.active) return;
    vec3 desired =
        (recorded ? record->stages[DG_STAGE_TRANSITION] : sample->blend.to).pose.position;
    dg_pen wanted = {d->drawer, DG_DRAW_DESIRED_EYE, PEN_YELLOW};
    dg_pen_cross(wanted, desired, d->mark);
    dg_pen_line(wanted, sample->position, desired);
}

static void draw_query(const debug_drawing *d, const dg_query_record *query) {
    if (query->kind == DG_QUERY_KIND_POLICY) return;
    bool hit = query->result == DG_QUERY_HIT;
    bool is_overlap = query->kind == DG_QUERY_KIND_OVERLAP;
    dg_pen probe = {d->drawer, DG_DRAW_PROBES,
                    hit                               ? PEN_ORANGE
                    : query->result == DG_QUERY_CLEAR ? PEN_BLUE
                                                      : PEN_RED};
    vec3 stop =
        hit && !is_overlap ? vec3_lerp(query->from, query->to, query->hit.fraction) : query->to;
    dg_pen_line(probe, query->from, stop);
    dg_pen_line((dg_pen){d->drawer, DG_DRAW_PROBES, PEN_GREY}, stop, query->to);
    if (hit || is_overlap) dg_pen_sphere(probe, stop, query->radius);
    if (!hit) return;
    dg_pen contact = {d->drawer, DG_DRAW_CONTACTS, PEN_RED};
    dg_pen_cross(contact, query->hit.point, d->mark / 2);
    dg_pen_line(contact, query->hit.point,
                vec3_along(query->hit.point, vec3_widen(query->hit.normal), 3 * d->mark));
}

static void draw_target(const debug_drawing *d, const dg_target *target) {
    const dg_converter *host = &d->axes.host;
    vec3 feet = target->position;
    dg_pen pen = {d->drawer, DG_DRAW_TARGETS, PEN_WHITE};
    dg_pen_cross(pen, feet, d->mark);
    dg_pen_sphere(pen, feet, target->radius);
    pen.color = PEN_GREEN;
    dg_pen_line(pen, feet,
                vec3_along(feet, vec3_direction(vec3_widen(target->up), host->up), 10 * d->mark));
    quat rotation;
    pen.color = PEN_BLUE;
    if (dg_quat_accept(target->rotation, &rotation))
        dg_pen_line(pen, feet, vec3_along(feet, quat_rotate(rotation, host->back), -10 * d->mark));
    pen.color = PEN_YELLOW;
    if (target->has_velocity) dg_pen_line(pen, feet, vec3_add(feet, vec3_widen(target->velocity)));
}

static void draw_viewpoints(const debug_drawing *d, const dg_record *record) {
    for (uint32_t i = 0; i < record->viewpoint_count; i++) {
        const dg_viewpoint_score *score = &record->viewpoints[i];
        dg_pen pen = {d->drawer, DG_DRAW_VIEWPOINTS,
                      !score->allowed       ? PEN_GREY
                      : score->visible <= 0 ? PEN_RED
                      : score->visible < 1  ? PEN_YELLOW
                                            : PEN_GREEN};
        dg_pen_cross(pen, score->eye, d->mark);
        if ((dg_viewpoint)i == d->camera->sample->viewpoint)
            dg_pen_sphere(pen, score->eye, 2 * d->mark);
    }
}

static void draw_frustum(const debug_drawing *d) {
    const dg_lens *lens = &d->camera->sample->lens;
    double depth = d->drawer->frustum_depth;
    if (depth == 0) depth = dg_length_out(&d->axes.host, DRAWN_FRUSTUM_METRES);
    if (lens->projection != DG_PROJECTION_INFINITE) depth = dg_min(depth, lens->far_clip);
    depth = dg_max(depth, lens->near_clip);
    dg_rect whole = {{0, 0}, {1, 1}};
    draw_screen_rect(d, (dg_pen){d->drawer, DG_DRAW_NEAR_RECTANGLE, PEN_CYAN}, whole,
                     lens->near_clip);
    dg_pen pen = {d->drawer, DG_DRAW_FRUSTUM, PEN_GREY};
    draw_screen_rect(d, pen, whole, depth);
    for (int x = 0; x < 2; x++) {
        for (int y = 0; y < 2; y++)
            dg_pen_line(pen, drawn_at(d, x, y, lens->near_clip), drawn_at(d, x, y, depth));
    }
}

// From shares of the frame's viewport to shares of the sample's.
static vec2 within_letterbox(const debug_drawing *d, vec2 share) {
    const dg_viewport *drawn = &d->camera->sample->viewport;
    return (vec2){(share.x * d->whole.width + d->whole.x - drawn->x) / drawn->width,
                  (share.y * d->whole.height + d->whole.y - drawn->y) / drawn->height};
}

static void draw_framing_zone(const debug_drawing *d, uint32_t color, double width, double height) {
    if (width == 0 && height == 0) return;
    vec2 home = {d->camera->rig->framing.x, d->camera->rig->framing.y};
    vec2 size = {width, height};
    draw_screen_rect(d, (dg_pen){d->drawer, DG_DRAW_FRAMING, color},
                     (dg_rect){within_letterbox(d, vec2_along(home, size, -0.5)),
                               within_letterbox(d, vec2_along(home, size, 0.5))},
                     FRAMING_ZONE_DEPTH * d->camera->sample->lens.near_clip);
}

static void draw_framing(const debug_drawing *d) {
    const dg_framing_def *f = &d->camera->rig->framing;
    draw_framing_zone(d, PEN_WHITE, 0.01 / dg_viewport_aspect(&d->whole), 0.01);
    draw_framing_zone(d, PEN_GREEN, f->dead_width, f->dead_height);
    draw_framing_zone(d, PEN_YELLOW, f->soft_width, f->soft_height);
    draw_framing_zone(d, PEN_RED, f->hard_width, f->hard_height);
}

static void draw_bounds(const debug_drawing *d, const dg_bounds_def *bounds) {
    vec3 corners[8];
    for (int i = 0; i < 8; i++) {
        corners[i] =
            (vec3){(i & 1 ? bounds->max : bounds->min).x, (i & 2 ? bounds->max : bounds->min).y,
                   (i & 4 ? bounds->max : bounds->min).z};
    }
    dg_pen_box((dg_pen){d->drawer, DG_DRAW_BOUNDS, PEN_PURPLE}, corners);
}

// A room is drawn at the subject's depth, which is where it bounds a perspective lens.
static void draw_room(const debug_drawing *d, const vec2 *corners, uint32_t count) {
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
    dg_pen_loop((dg_pen){d->drawer, DG_DRAW_BOUNDS, PEN_PURPLE}, outline, count);
}

static void draw_rect_room(const debug_drawing *d, dg_rect r) {
    draw_room(d, (vec2[]){r.min, {r.max.x, r.min.y}, r.max, {r.min.x, r.max.y}}, 4);
}

static void draw_region(const debug_drawing *d, const dg_region_def *region) {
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
static void draw_rail(const debug_drawing *d, const dg_path *path) {
    const dg_path_def *def = dg_path_definition(path);
    dg_converter own;
    if (dg_converter_init(&own, &def->space) != DG_OK) return;
    dg_pen pen = {d->drawer, DG_DRAW_RAIL, PEN_CYAN};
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
           dg_view_axes_init(axes, &pose, &space) && accept_debug_level(camera, &space);
}

dg_status dg_debug_draw(const dg_debug_camera *camera, const dg_debug_drawer *drawer) {
    debug_drawing d = {.camera = camera, .drawer = drawer};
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
    draw_debug_level(camera, drawer, &d.axes.host, d.mark);
    return DG_OK;
}
