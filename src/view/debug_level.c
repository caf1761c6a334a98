#include "view/debug_level.h"

#include "perception/store.h"

// A map is seen from afar, so its markers are this share of the view's distance.
static const double MAP_MARK_SHARE = 0.02;
// The cosine of half a bend, below which a mitre is drawn short of its point.
static const double SHARPEST_DRAWN_MITRE = 0.25;

static vec3 onto_plane(vec3 point, vec3 on_plane, vec3 normal) {
    return vec3_add(on_plane, vec3_across(vec3_sub(point, on_plane), normal));
}

static void draw_ground(const dg_debug_drawer *drawer, const dg_strategy *map,
                        const dg_converter *host) {
    double mark = MAP_MARK_SHARE * map->view.distance;
    dg_pen focus = {drawer, DG_DRAW_GROUND, INK_WHITE};
    dg_pen_cross(focus, map->view.focus, mark / 2);
    focus.color = INK_YELLOW;
    dg_pen_line(focus, map->view.focus, map->goal.focus);
    if (map->history.knows_ground) {
        dg_pen ground = {drawer, DG_DRAW_GROUND, map->has_ground ? INK_GREEN : INK_RED};
        dg_pen_circle(ground, map->ground, host->up, mark);
        dg_pen_line(ground, map->ground, map->view.focus);
    }
    if (map->hold.zoom || map->hold.turn || map->hold.drag)
        dg_pen_cross((dg_pen){drawer, DG_DRAW_GROUND, INK_ORANGE}, map->hold.point, mark);
    if (!map->settings.bounded) return;
    vec3 low = onto_plane(map->settings.bounds_min, map->view.focus, host->up);
    vec3 high = onto_plane(map->settings.bounds_max, map->view.focus, host->up);
    dg_pen_loop(
        (dg_pen){drawer, DG_DRAW_GROUND, INK_PURPLE},
        (vec3[]){low, onto_plane(low, high, host->right), high, onto_plane(high, low, host->right)},
        4);
}

static void draw_aperture(const dg_debug_drawer *drawer, const dg_aperture *aperture) {
    dg_pen pen = {drawer, DG_DRAW_APERTURE, INK_ORANGE};
    dg_pen_sphere(pen, aperture->eye, aperture->eye_radius);
    dg_pen_sphere(pen, aperture->hull, aperture->hull_radius);
    dg_pen_cone(pen, aperture->eye, aperture->eye_radius, aperture->hull, aperture->hull_radius);
    vec3 up = vec3_widen(aperture->floor_normal), away = vec3_widen(aperture->far_normal);
    pen.color = INK_GREEN;
    dg_pen_circle(pen, onto_plane(aperture->hull, aperture->floor_point, up), up,
                  aperture->hull_radius);
    pen.color = INK_RED;
    dg_pen_circle(pen, onto_plane(aperture->hull, aperture->far_point, away), away,
                  aperture->hull_radius);
}

// Bit 2 of `corner` picks the end of the stretch, which is a mitre.
static vec3 stretch_corner(const dg_rib *stretch, int corner) {
    const dg_rib *end = stretch + (corner >> 2);
    vec3 out =
        vec3_along(vec3_scale(stretch->across, corner & 1 ? end->half_width : -end->half_width),
                   stretch->up, corner & 2 ? end->half_height : -end->half_height);
    double mitre = dg_max(vec3_dot(stretch->along, end->tangent), SHARPEST_DRAWN_MITRE);
    return vec3_along(vec3_add(end->center, out), stretch->along,
                      -vec3_dot(out, end->tangent) / mitre);
}

static vec3 hollow_corner(const dg_hollow *box, int corner) {
    vec3 half = box->half_size;
    vec3 local = {corner & 1 ? half.x : -half.x, corner & 2 ? half.y : -half.y,
                  corner & 4 ? half.z : -half.z};
    return vec3_add(box->center, quat_rotate(box->rotation, local));
}

static void draw_hollow(dg_pen pen, const dg_hollow *hollow) {
    if (pen.drawer->hidden & pen.kind) return;
    bool is_box = hollow->rib_count == 0;
    for (uint32_t part = 0; part < (is_box ? 1 : hollow->rib_count - 1); part++) {
        vec3 corners[8];
        for (int i = 0; i < 8; i++)
            corners[i] = is_box ? hollow_corner(hollow, i) : stretch_corner(&hollow->ribs[part], i);
        dg_pen_box(pen, corners);
    }
}

static uint32_t ink_of_cell(const dg_cell *cell, const dg_perceived *perceived) {
    if (cell->surface == DG_SURFACE_CONCEALED) return INK_PURPLE;
    if (perceived && !dg_perceived_knows_cell(perceived, cell->id)) return INK_GREY;
    return cell->surface == DG_SURFACE_PROTECTED ? INK_WHITE : INK_CYAN;
}

static void draw_portal(const dg_debug_drawer *drawer, const dg_affordances *store,
                        const dg_portal *portal, double mark) {
    bool joins_two = dg_affordances_cell(store, portal->cells[0]) &&
                     dg_affordances_cell(store, portal->cells[1]);
    dg_pen pen = {drawer, DG_DRAW_PORTALS,
                  portal->is_closed ? INK_RED
                  : joins_two       ? INK_GREEN
                                    : INK_ORANGE};
    vec3 normal = vec3_direction(vec3_widen(portal->normal), VEC3_UP);
    dg_pen_circle(pen, portal->center, normal, portal->radius);
    dg_pen_line(pen, portal->center, vec3_along(portal->center, normal, 5 * mark));
}

static void draw_affordances(const dg_debug_camera *camera, const dg_debug_drawer *drawer,
                             double mark) {
    const dg_affordance_snapshot *affordance_snapshot = &camera->affordances->affordance_snapshot;
    for (uint32_t i = 0; i < affordance_snapshot->cell_count; i++) {
        dg_pen pen = {drawer, DG_DRAW_CELLS,
                      ink_of_cell(&affordance_snapshot->cells[i], camera->perceived)};
        draw_hollow(pen, &affordance_snapshot->cell_hollows[i]);
    }
    for (uint32_t i = 0; i < affordance_snapshot->portal_count; i++)
        draw_portal(drawer, camera->affordances, &affordance_snapshot->portals[i], mark);
    for (uint32_t i = 0; i < affordance_snapshot->region_count; i++) {
        const dg_affordance *region = &affordance_snapshot->regions[i];
        bool guides = region->id == camera->sample->cutaway.receipt.region;
        dg_pen pen = {drawer, DG_DRAW_REGIONS,
                      region->is_stale ? INK_RED
                      : guides         ? INK_YELLOW
                                       : INK_BLUE};
        draw_hollow(pen, &affordance_snapshot->region_hollows[i]);
    }
}

bool dg_accept_debug_level(const dg_debug_camera *camera, const dg_space *space) {
    const dg_strategy *map = camera->strategy;
    const dg_perceived *perceived = camera->perceived;
    return (!map || (dg_strategy_validate(map, NULL) == DG_OK &&
                     dg_need_space("strategy.space", &map->space, "the sample's", space))) &&
           (!perceived || dg_need_list("perceived.known_cells", perceived->known_cells,
                                       perceived->known_cell_count)) &&
           (!camera->affordances ||
            dg_need_space("affordances.space", &camera->affordances->space, "the sample's", space));
}

void dg_draw_debug_level(const dg_debug_camera *camera, const dg_debug_drawer *drawer,
                         const dg_converter *host, double mark) {
    const dg_aperture *aperture = &camera->sample->cutaway.aperture;
    if (camera->strategy) draw_ground(drawer, camera->strategy, host);
    if (aperture->openness > 0) draw_aperture(drawer, aperture);
    if (camera->affordances) draw_affordances(camera, drawer, mark);
}
