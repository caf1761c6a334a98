#include "views.h"

static bool is_viewport(dg_viewport v, float x, float y, float width, float height) {
    return v.x == x && v.y == y && v.width == width && v.height == height;
}

Test(layout, a_letterbox_is_centred_on_the_loose_axis) {
    dg_viewport out;
    CHECK_OK(dg_layout_letterbox(&(dg_viewport){10, 20, 1920, 1200}, 16 / 9.0f, &out));
    CHECK(is_viewport(out, 10, 80, 1920, 1080));
    CHECK_OK(dg_layout_letterbox(&(dg_viewport){0, 0, 1920, 1080}, 4 / 3.0f, &out));
    CHECK(is_viewport(out, 240, 0, 1440, 1080));
    CHECK_STATUS(dg_layout_letterbox(&out, 0, &out), DG_ERROR_ARGUMENT);
}

Test(layout, a_split_gives_every_pixel_to_one_player) {
    for (dg_split split = 0; split <= DG_SPLIT_ROWS; split++) {
        for (uint32_t count = 1; count <= 9; count++) {
            int owners[23][37] = {0};
            for (uint32_t i = 0; i < count; i++) {
                dg_viewport v;
                CHECK_OK(dg_layout_split(&(dg_viewport){5, 7, 37, 23}, split, count, i, 0, &v));
                for (int y = 0; y < (int)v.height; y++) {
                    for (int x = 0; x < (int)v.width; x++)
                        owners[y + (int)v.y - 7][x + (int)v.x - 5]++;
                }
            }
            for (int i = 0; i < 23 * 37; i++) CHECK(owners[i / 37][i % 37] == 1);
        }
    }
}

Test(layout, gaps_lie_only_between_players) {
    dg_viewport area = {0, 0, 1920, 1080};
    dg_viewport out;
    CHECK_OK(dg_layout_split(&area, DG_SPLIT_GRID, 3, 1, 4, &out));
    CHECK(is_viewport(out, 962, 0, 958, 538));
    CHECK_OK(dg_layout_split(&area, DG_SPLIT_GRID, 3, 2, 4, &out));
    CHECK(is_viewport(out, 0, 542, 1920, 538));
    CHECK_STATUS(dg_layout_split(&area, DG_SPLIT_ROWS, 2, 0, 1080, &out), DG_ERROR_ARGUMENT);
    CHECK_STATUS(dg_layout_split(&area, DG_SPLIT_ROWS, 2, 2, 0, &out), DG_ERROR_ARGUMENT);
}

Test(layout, a_cursor_picks_through_an_offset_viewport_on_a_dense_display) {
    setup s = nth_setup(0, &(rng){1});
    dg_view view = view_of(&s);
    dg_vec2 pixel;
    dg_ray ray;
    CHECK_OK(dg_layout_pixel(&(dg_vec2){200, 60}, 1.5f, &pixel));
    CHECK_OK(dg_view_pick(&view, &pixel, &ray));
    CHECK_VEC_NEAR(ray.origin, point_at(&s, 300, 90, 0.5), 1e-6 * s.unit);
}

Test(layout, only_opengl_counts_rows_from_the_bottom) {
    setup s = nth_setup(0, &(rng){2});
    for (s.options.api = 0; s.options.api <= DG_GRAPHICS_WEBGPU; s.options.api++) {
        dg_view view = view_of(&s);
        dg_pixel_rect rect;
        CHECK_OK(dg_view_rect(&view, 1000, &rect));
        CHECK(rect.x == 100 && rect.width == 640 && rect.height == 360);
        CHECK(rect.y == (s.options.api <= DG_GRAPHICS_OPENGL ? 600 : 40));
    }
}
