// Cube faces, reflections, portals, shadow views and stereo eyes.
#include "view/view.h"

#include <dollygrip/derived_views.h>

enum { DERIVED_CUBE_FACE = 1, DERIVED_REFLECTION = 7, DERIVED_SHADOW, DERIVED_EYE, DERIVED_PORTAL };

enum { MAX_DERIVED_SIZE = 1 << 16 };

// The derivation is a hash of the whole chain, so that each eye's reflection differs too.
static dg_view derived_draft(const dg_view *parent, uint32_t kind, uint32_t index) {
    dg_view draft = *parent;
    uint64_t hash = (parent->derivation ^ ((uint64_t)kind << 32 | index)) * 0x9E3779B97F4A7C15u;
    draft.derivation = hash ^ (hash >> 32);
    draft.is_oblique = false;
    draft.oblique_plane = (dg_half_space){0};
    draft.options.origin_at_eye = false;
    return draft;
}

static void make_square_view(dg_view *draft, dg_lens lens, uint32_t size, double half) {
    draft->lens = lens;
    draft->window = (dg_view_window){-half, half, -half, half};
    draft->viewport = (dg_viewport){0, 0, (float)size, (float)size};
    draft->options.jitter = draft->options.shift = (dg_vec2){0, 0};
}

// The host's rotation that faces `forward` with `up` above: unit vectors at right angles.
static dg_quat host_rotation_facing(const dg_converter *host, vec3 forward, vec3 up) {
    forward = dg_direction_in(host, forward);
    quat swing = dg_quat_between(VEC3_FORWARD, forward, VEC3_UP);
    vec3 swung_up = quat_up(swing);
    up = dg_direction_in(host, up);
    double twist = dg_atan2(vec3_dot(vec3_cross(swung_up, up), forward), vec3_dot(swung_up, up));
    return dg_rotation_out(host, quat_mul(dg_quat_about(forward, twist), swing));
}

static bool accept_unit_vector(const char *field, dg_vec3 given, vec3 *out) {
    vec3 v = vec3_widen(given);
    if (!dg_need_direction(field, given)) return false;
    *out = vec3_scale(v, 1 / vec3_length(v));
    return true;
}

dg_status dg_view_cube_face(dg_view *out, const dg_view *parent, const dg_cube_def *cube,
                            uint32_t face) {
    // Every API lays a face out alike: its direction, and the one towards its first row.
    static const vec3 FACES[6][2] = {
        {{1, 0, 0}, {0, 1, 0}},  {{-1, 0, 0}, {0, 1, 0}}, {{0, 1, 0}, {0, 0, -1}},
        {{0, -1, 0}, {0, 0, 1}}, {{0, 0, 1}, {0, 1, 0}},  {{0, 0, -1}, {0, 1, 0}},
    };
    dg_view_axes axes;
    if (!DG_GIVEN(cube) || !dg_need_range("face", face, 0, 5) ||
        !dg_need_range("cube.size", cube->size, 1, MAX_DERIVED_SIZE) ||
        !dg_need_point("cube.position", cube->position) || !dg_need_view("parent", parent, &axes))
        return DG_ERROR_ARGUMENT;
    dg_view draft = derived_draft(parent, DERIVED_CUBE_FACE + face, cube->index);
    dg_lens lens = {.projection =
                        cube->far_clip == 0 ? DG_PROJECTION_INFINITE : DG_PROJECTION_PERSPECTIVE,
                    .fov_y = (float)(DG_PI / 2),
                    .near_clip = cube->near_clip,
                    .far_clip = cube->far_clip};
    if (!dg_need_lens("cube", &lens)) return DG_ERROR_ARGUMENT;
    make_square_view(&draft, lens, cube->size, 1);
    double upwards = dg_view_rows_run_upwards(parent) ? -1 : 1;
    draft.pose =
        (dg_pose){cube->position, host_rotation_facing(&axes.host, FACES[face][0],
                                                       vec3_scale(FACES[face][1], upwards))};
    // That layout is left-handed when its first row is at the top.
    draft.window.left = axes.host.handedness * upwards;
    draft.window.right = -draft.window.left;
    return dg_view_finish(&draft, out);
}

static vec3 reflected_in(vec3 normal, vec3 v) {
    return vec3_along(v, normal, -2 * vec3_dot(v, normal));
}

// A mirror or a portal, as a view sees it.
typedef struct view_surface {
    dg_view_axes axes;
    vec3 normal;
    /// The eye's distance in front of it.
    double height;
} view_surface;

static dg_status accept_view_surface(const dg_view *parent, const char *field, vec3 point,
                                     dg_vec3 normal, view_surface *out) {
    if (!dg_need_view("parent", parent, &out->axes)) return DG_ERROR_ARGUMENT;
    if (!dg_need_point("point", point) || !accept_unit_vector("normal", normal, &out->normal)) {
        dg_fault_in(field);
        return DG_ERROR_ARGUMENT;
    }
    out->height = vec3_dot(vec3_sub(out->axes.eye, point), out->normal);
    bool in_front = parent->lens.projection == DG_PROJECTION_ORTHOGRAPHIC
                        ? vec3_dot(out->axes.back, out->normal) > 1e-6
                        : out->height > 0;
    return in_front ? DG_OK : dg_fail_field(DG_ERROR_NOT_FOUND, field, " faces away from the eye");
}

dg_status dg_view_reflection(dg_view *out, const dg_view *parent, const dg_mirror_def *mirror) {
    if (!DG_GIVEN(out, mirror)) return DG_ERROR_ARGUMENT;
    view_surface surface;
    DG_TRY(accept_view_surface(parent, "mirror", mirror->point, mirror->normal, &surface));
    dg_view_axes axes = surface.axes;
    vec3 normal = surface.normal;

    dg_view draft = derived_draft(parent, DERIVED_REFLECTION, mirror->index);
    vec3 forward = vec3_scale(reflected_in(normal, axes.back), -1);
    draft.pose =
        (dg_pose){vec3_along(axes.eye, normal, -2 * surface.height),
                  host_rotation_facing(&axes.host, forward, reflected_in(normal, axes.up))};
    // A rotation cannot mirror, so the window is flipped left to right.
    draft.window.left = -parent->window.left;
    draft.window.right = -parent->window.right;
    if (!dg_view_accept(&draft, &axes)) return DG_ERROR_ARGUMENT;
    draft.is_oblique = true;
    draft.oblique_plane = (dg_half_space){dg_view_direction_in(&axes, normal), -surface.height};
    return dg_view_finish(&draft, out);
}

// A sphere around a slice of a view, in view space, so that it does not change as the view turns.
static double sphere_around_slice(const dg_view *view, double from, double to, vec3 *center) {
    const dg_view_window *window = &view->window;
    dg_projection projection = view->lens.projection;
    double spread =
        projection == DG_PROJECTION_ORTHOGRAPHIC
            ? 0
            : vec3_length((vec3){window->right - window->left, window->top - window->bottom, 0}) /
                  2;
    *center = dg_window_point(window, projection, 0, 0,
                              dg_min(to, (from + to) / 2 * (1 + spread * spread)));
    double radius = 0;
    for (int i = 0; i < 8; i++) {
        vec3 corner =
            dg_window_point(window, projection, i & 1 ? 1 : -1, i & 2 ? 1 : -1, i & 4 ? to : from);
        radius = dg_max(radius, vec3_distance(corner, *center));
    }
    return radius;
}

dg_status dg_view_shadow(dg_view *out, const dg_view *parent, const dg_shadow_def *shadow) {
    dg_view_axes axes;
    dg_view_axes light;
    vec3 direction;
    if (!DG_GIVEN(shadow) ||
        !accept_unit_vector("shadow.direction", shadow->direction, &direction) ||
        !dg_need_range("shadow.size", shadow->size, 4, MAX_DERIVED_SIZE) ||
        !dg_need_size("shadow.from_depth", shadow->from_depth) ||
        !dg_need_size("shadow.to_depth", shadow->to_depth) ||
        !dg_need(shadow->to_depth > shadow->from_depth, "shadow.to_depth",
                 " must be beyond from_depth") ||
        !dg_need_size("shadow.caster_distance", shadow->caster_distance) ||
        !dg_need_view("parent", parent, &axes)) {
        return DG_ERROR_ARGUMENT;
    }
    vec3 center;
    double radius = sphere_around_slice(parent, shadow->from_depth, shadow->to_depth, &center);
    // A spare texel on each side holds the sphere wherever snapping puts the map.
    double texel = 2 * radius / (shadow->size - 2);
    double setback = texel + shadow->caster_distance + radius;
    dg_view draft = derived_draft(parent, DERIVED_SHADOW, shadow->index);
    dg_lens lens = {.projection = DG_PROJECTION_ORTHOGRAPHIC,
                    .height = (float)(texel * shadow->size),
                    .near_clip = (float)texel,
                    .far_clip = (float)(setback + radius + 2 * texel)};
    make_square_view(&draft, lens, shadow->size, texel * shadow->size / 2);
    draft.pose.rotation = dg_rotation_out(
        &axes.host, dg_quat_between(VEC3_FORWARD, dg_direction_in(&axes.host, direction), VEC3_UP));
    if (!dg_view_accept(&draft, &light)) return DG_ERROR_ARGUMENT;

    // The grid is the world's, so that a change of origin does not move it.
    vec3 place = dg_view_direction_in(&light, dg_view_point_out(&axes, center));
    place = (vec3){texel * floor(place.x / texel + 0.5), texel * floor(place.y / texel + 0.5),
                   texel * ceil((place.z + setback) / texel)};
    draft.pose.position = dg_view_direction_out(&light, place);
    return dg_view_finish(&draft, out);
}

// Moves a placement by a pose that is given in its own frame.
static bool compose_tracked_pose(vec3 *position, quat *rotation, const char *field,
                                 const dg_pose *local) {
    quat turn;
    if (!dg_need_pose(field, local, &turn)) return false;
    *position = vec3_add(*position, quat_rotate(*rotation, local->position));
    *rotation = quat_mul(*rotation, turn);
    return true;
}

dg_status dg_view_portal(dg_view *out, const dg_view *parent, const dg_portal_view_def *portal) {
    vec3 position = VEC3_ZERO;
    quat rotation = QUAT_IDENTITY;
    if (!DG_GIVEN(out, parent, portal) ||
        !compose_tracked_pose(&position, &rotation, "portal.transform", &portal->transform) ||
        !compose_tracked_pose(&position, &rotation, "parent.pose", &parent->pose))
        return DG_ERROR_ARGUMENT;
    view_surface surface;
    DG_TRY(accept_view_surface(parent, "portal", portal->point, portal->normal, &surface));

    dg_view draft = derived_draft(parent, DERIVED_PORTAL, portal->index);
    draft.pose = (dg_pose){position, quat_narrow(rotation)};
    // The exit lies in this view just where the entrance lies in the parent's.
    draft.is_oblique = true;
    draft.oblique_plane = (dg_half_space){
        dg_view_direction_in(&surface.axes, vec3_scale(surface.normal, -1)), -surface.height};
    return dg_view_finish(&draft, out);
}

static bool need_eye_angles(const char *field, double low, double high) {
    return dg_need(
        low > -DG_PI / 2 && low < high && high < DG_PI / 2, field,
        " must be below the opposite angle, with both less than a right angle from straight ahead");
}

dg_status dg_view_eye(dg_view *out, const dg_view *body, const dg_eye_def *eye) {
    dg_view_axes axes;
    vec3 position = VEC3_ZERO;
    quat rotation = QUAT_IDENTITY;
    if (!DG_GIVEN(eye) || !dg_need_view("body", body, &axes) ||
        !dg_need(body->lens.projection != DG_PROJECTION_ORTHOGRAPHIC, "body.lens.projection",
                 " must not be orthographic") ||
        !need_eye_angles("eye.angle_left", eye->angle_left, eye->angle_right) ||
        !need_eye_angles("eye.angle_down", eye->angle_down, eye->angle_up) ||
        !dg_need_viewport("eye.viewport", &eye->viewport) ||
        !compose_tracked_pose(&position, &rotation, "body.pose", &body->pose) ||
        !compose_tracked_pose(&position, &rotation, "eye.head", &eye->head) ||
        !compose_tracked_pose(&position, &rotation, "eye.eye", &eye->eye)) {
        return DG_ERROR_ARGUMENT;
    }
    dg_view draft = derived_draft(body, DERIVED_EYE, eye->index);
    draft.pose = (dg_pose){position, quat_narrow(rotation)};
    draft.lens.fov_y = eye->angle_up - eye->angle_down;
    draft.window = (dg_view_window){dg_tan(eye->angle_left), dg_tan(eye->angle_right),
                                    dg_tan(eye->angle_down), dg_tan(eye->angle_up)};
    draft.viewport = eye->viewport;
    draft.options.shift = (dg_vec2){0, 0};
    return dg_view_finish(&draft, out);
}
