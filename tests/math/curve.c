#include "math/scalar.h"
#include "support/check.h"
#include "support/random.h"

static dg_curve random_curve(rng *r) {
    dg_curve curve = {.count = 2 + random_below(r, DG_CURVE_MAX_KEYS - 1)};
    double x = -3;
    for (uint32_t i = 0; i < curve.count; i++) {
        x += random_between(r, 0.05, 2);
        // Whole numbers, so that some neighbours are level.
        curve.keys[i] = (dg_vec2){(float)x, (float)random_below(r, 6)};
    }
    return curve;
}

Test(curve, an_empty_curve_gives_the_fallback) { CHECK(dg_curve_at(&(dg_curve){0}, 3, 7) == 7); }

Test(curve, it_is_flat_beyond_its_ends) {
    dg_curve one = {1, {{2, 5}}};
    dg_curve two = {2, {{-1, 3}, {1, 4}}};
    for (int x = 1; x <= 3; x++) CHECK(dg_curve_at(&one, x, 0) == 5);
    CHECK(dg_curve_at(&two, -1e300, 0) == 3 && dg_curve_at(&two, 1e300, 0) == 4);
}

Test(curve, two_keys_give_a_smoothstep) {
    dg_curve curve = {2, {{1, 10}, {5, 20}}};
    for (int i = 0; i <= 20; i++) {
        double t = i / 20.0;
        CHECK_NEAR(dg_curve_at(&curve, 1 + 4 * t, 0), 10 + 10 * (3 * t * t - 2 * t * t * t), 1e-13);
    }
}

Test(curve, inner_keys_on_a_line_give_that_line) {
    dg_curve curve = {4, {{0, 1}, {1, 3}, {4, 9}, {6, 13}}};
    for (int i = 10; i <= 40; i++) CHECK_NEAR(dg_curve_at(&curve, i / 10.0, 0), 1 + i / 5.0, 1e-13);
}

Test(curve, it_passes_through_each_key_without_a_kink) {
    rng r = {1};
    const double h = 1e-8;
    for (int i = 0; i < 500; i++) {
        dg_curve curve = random_curve(&r);
        for (uint32_t k = 0; k < curve.count; k++) {
            dg_vec2 key = curve.keys[k];
            CHECK(dg_curve_at(&curve, key.x, NAN) == key.y);
            double slope_before = (key.y - dg_curve_at(&curve, key.x - h, NAN)) / h;
            double slope_after = (dg_curve_at(&curve, key.x + h, NAN) - key.y) / h;
            CHECK_NEAR(slope_after, slope_before, 1e-3);
        }
    }
}

Test(curve, it_never_turns_back_between_two_keys) {
    rng r = {2};
    for (int i = 0; i < 500; i++) {
        dg_curve curve = random_curve(&r);
        for (uint32_t k = 1; k < curve.count; k++) {
            dg_vec2 end = curve.keys[k];
            double last = curve.keys[k - 1].y;
            for (int step = 1; step <= 50; step++) {
                double y = dg_curve_at(&curve, dg_lerp(curve.keys[k - 1].x, end.x, step / 50.0), 0);
                CHECK_BETWEEN(y, fmin(last, end.y) - 1e-12, fmax(last, end.y) + 1e-12);
                last = y;
            }
        }
    }
}
