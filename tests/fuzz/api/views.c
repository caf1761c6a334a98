// What a renderer calls: views, their history, picking, layout, shaders and debug lines.
#include "session.h"

static dg_status check_view(session *s, dg_status status) {
    const dg_view *view = &s->view;
    const dg_mat4 matrices[] = {view->view, view->inverse_view, view->view_projection,
                                view->raster_view_projection};
    check_finite_floats(matrices, sizeof matrices);
    return status;
}

#define NEW_VIEW(call) check_view(s, KEEPING(s->view, call))

CALL(make_view) {
    dg_view_options options = {.space = d->space,
                               .api = any_enum(d, DG_GRAPHICS_WEBGPU + 1),
                               .depth = any_enum(d, 2),
                               .source = any_enum(d, 3),
                               .origin = any_place(d),
                               .origin_at_eye = chance(d, 2),
                               .range = any_length(d, 100, 1e6),
                               .jitter = any_pair(d, 1),
                               .shift = any_pair(d, 1),
                               .generation = chance(d, 8),
                               .history_rescales = chance(d, 2)};
    if (chance(d, 2)) return NEW_VIEW(dg_view_init(&s->view, &s->sample, &options));
    dg_camera camera = {any_pose(d), any_lens(d)};
    dg_viewport viewport = any_viewport(d);
    return NEW_VIEW(dg_view_from_camera(&s->view, &camera, &viewport, 0, &options));
}

CALL(view_cube_face) {
    dg_cube_def cube = {any_index(d, 2), any_place(d), 1 + any_index(d, 512),
                        any_length(d, 0.01, 1), any_length(d, 2, 100)};
    return NEW_VIEW(dg_view_cube_face(&s->view, &s->view, &cube, any_index(d, 6)));
}

CALL(view_through_plane) {
    dg_mirror_def mirror = {any_index(d, 2), any_place(d), any_direction(d)};
    if (chance(d, 2)) return NEW_VIEW(dg_view_reflection(&s->view, &s->view, &mirror));
    dg_portal_view_def portal = {mirror.index, mirror.point, mirror.normal, any_pose(d)};
    return NEW_VIEW(dg_view_portal(&s->view, &s->view, &portal));
}

CALL(view_shadow) {
    dg_shadow_def shadow = {any_index(d, 2),      any_direction(d),     any_length(d, 0.1, 2),
                            any_length(d, 3, 50), any_length(d, 0, 50), 4 + any_index(d, 2048)};
    return NEW_VIEW(dg_view_shadow(&s->view, &s->view, &shadow));
}

CALL(view_eye) {
    dg_eye_def eye = {any_index(d, 2),
                      any_pose(d),
                      any_pose(d),
                      any_float(d, -1.2, -0.1),
                      any_float(d, 0.1, 1.2),
                      any_float(d, -1.2, -0.1),
                      any_float(d, 0.1, 1.2),
                      any_viewport(d)};
    return NEW_VIEW(dg_view_eye(&s->view, &s->view, &eye));
}

CALL(use_view) {
    dg_dvec3 point = any_place(d), other = any_place(d);
    dg_dvec3 min = vec3_min(point, other), max = vec3_max(point, other);
    dg_vec2 pixel = any_pixel(d);
    dg_vec3 relative = {0};
    dg_screen_point seen = {0};
    dg_ray ray;
    bool shows;
    (void)dg_view_relative(&s->view, &point, &relative);
    (void)dg_view_project(&s->view, &point, &seen);
    check_finite_floats(&relative, sizeof relative);
    check_finite_floats(&seen.pixel, sizeof seen.pixel);
    if (dg_view_pick(&s->view, &pixel, &ray) == DG_OK) check_finite_ray(ray);
    (void)dg_frustum_test_sphere(&s->view.frustum, &point, any_length(d, 0, 3), &shows);
    (void)dg_frustum_test_box(&s->view.frustum, &min, &max, &shows);
    dg_pixel_rect rect = {0};
    return KEEPING(rect, dg_view_rect(&s->view, any_enum(d, 4000), &rect));
}

CALL(keep_history) {
    dg_previous_view previous = {0};
    (void)KEEPING(previous, dg_history_compare(&s->history, &s->view, &previous));
    check_finite_floats(&previous.reprojection, sizeof previous.reprojection);
    dg_pose transform = any_pose(d);
    if (chance(d, 3)) return KEEPING(s->history, dg_history_warp(&s->history, &transform));
    return KEEPING(s->history, dg_history_commit(&s->history, &s->view));
}

CALL(project_and_pick) {
    dg_dvec3 point = any_place(d);
    dg_vec2 pixel = any_pixel(d);
    dg_lens lens = any_lens(d);
    dg_viewport viewport = any_viewport(d);
    dg_pose pose = any_pose(d);
    dg_ray ray;
    dg_screen_point seen = {0};
    if (dg_pick(&pose, &lens, &viewport, &d->space, &pixel, &ray) == DG_OK) check_finite_ray(ray);
    if (dg_sample_pick(&s->sample, &d->space, &pixel, &ray) == DG_OK) check_finite_ray(ray);
    (void)KEEPING(seen, dg_sample_project(&s->sample, &d->space, &point, &seen));
    check_finite_floats(&seen.pixel, sizeof seen.pixel);
    dg_status status = KEEPING(seen, dg_project(&pose, &lens, &viewport, &d->space, &point, &seen));
    check_finite_floats(&seen.pixel, sizeof seen.pixel);
    return status;
}

CALL(lay_out) {
    struct {
        dg_viewport boxed, share;
        dg_vec2 pixel, jitter;
        float fovs[4];
    } out = {0};
    float a = any_float(d, 0.1, 3), b = any_float(d, 0.1, 3);
    dg_viewport area = any_viewport(d);
    const uint32_t counts[] = {1 + any_index(d, 8), any_index(d, 4), any_index(d, 9)};
    (void)dg_layout_letterbox(&area, a, &out.boxed);
    (void)dg_layout_split(&area, any_enum(d, 3), counts[0], counts[1], counts[2], &out.share);
    (void)dg_layout_pixel(&(dg_vec2){area.width, area.height}, a, &out.pixel);
    (void)dg_jitter(any_id(d, 100), counts[0], &out.jitter);
    (void)dg_fov_from_horizontal(a, b, &out.fovs[0]);
    (void)dg_fov_to_horizontal(a, b, &out.fovs[1]);
    (void)dg_fov_from_focal_length(a, b, &out.fovs[2]);
    dg_status status = dg_fov_to_focal_length(a, b, &out.fovs[3]);
    check_finite_floats(&out, sizeof out);
    return status;
}

CALL(shade_aperture) {
    dg_shader_cut cut;
    (void)dg_shader_cut_init(&cut, &s->sample, s->frame.perceived, &s->view, any_index(d, 512));
    dg_shader_aperture aperture;
    dg_status status = dg_shader_aperture_init(&aperture, &s->sample.cutaway.aperture, &s->view);
    if (status != DG_OK) return status;
    check_finite_floats(&aperture, sizeof aperture);
    dg_vec3 point = any_offset(d, 6), way = any_direction(d), normal;
    float distance;
    (void)dg_shader_cut_distance(&aperture, &point, &distance);
    (void)dg_shader_cut_exit(&aperture, &point, &way, &distance);
    return dg_shader_cut_normal(&aperture, &point, &normal);
}

CALL(shade_sight) {
    enum { SIDE = DG_EYE_MIN_FACE_SIZE };
    static dg_eye_texel map[DG_EYE_FACES * SIDE * SIDE];
    dg_shader_eye eye;
    dg_status status =
        dg_shader_eye_init(&eye, dg_perception_result(s->perception), &s->view, SIDE);
    if (status != DG_OK) return status;
    dg_vec3 point = any_offset(d, 6), normal = any_direction(d);
    int32_t face = any_enum(d, DG_EYE_FACES);
    dg_eye_texel texel = {any_length(d, 0, 9), 1};
    for (size_t i = 0; i < sizeof map / sizeof *map; i++) map[i] = texel;
    bool sees;
    (void)dg_shader_eye_clip(&eye, face, &point, &(dg_clip_position){0});
    (void)dg_shader_eye_texel(&eye, face, &point, 1, &texel);
    (void)dg_shader_in_field(&eye, &point, &(float){0});
    (void)dg_shader_sees_point(&eye, map, &point, &sees);
    return dg_shader_sees_surface(&eye, map, &point, &normal, pick(d, 3), &sees);
}

CALL(debug_draw) {
    dg_rig_def rig;
    dg_status status = dg_director_get_rig(s->director, s->sample.rig, &rig);
    if (status != DG_OK) return status;
    dg_debug_camera camera = {.sample = &s->sample,
                              .record = dg_director_record(s->director, pick(d, 3)),
                              .rig = &rig,
                              .path = s->path,
                              .path_origin = any_place(d),
                              .viewport = s->frame.viewport,
                              .rooms = s->rooms,
                              .room_count = s->frame.room_count,
                              .targets = s->frame.targets,
                              .target_count = s->frame.target_count,
                              .strategy = s->frame.strategy,
                              .affordances = s->frame.affordances,
                              .perceived = s->frame.perceived};
    return draw_debug_lines(&camera, any_length(d, 0, 20));
}

const call VIEW_CALLS[] = {
    ROW(make_view),
    ROW(view_cube_face),
    ROW(view_through_plane),
    ROW(view_shadow),
    ROW(view_eye),
    ROW(use_view),
    ROW(keep_history),
    ROW(project_and_pick),
    ROW(lay_out),
    ROW(shade_aperture),
    ROW(shade_sight),
    ROW(debug_draw),
    {0},
};
