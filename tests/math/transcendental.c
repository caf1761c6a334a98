#include "support/check.h"
#include "support/random.h"

#include <float.h>

// Its own are the x87's, whose pi is too short to judge by.
#ifdef __MINGW32__
#include <quadmath.h>
#define sin(angle) ((double)sinq(angle))
#define cos(angle) ((double)cosq(angle))
#define tan(angle) ((double)tanq(angle))
#endif

static void check_ulps(double actual, double expected, double ulps) {
    CHECK_NEAR(actual, expected, ulps * DBL_EPSILON * fabs(expected) + DBL_TRUE_MIN);
}

Test(transcendental, circular_functions_match_libm) {
    rng r = {1};
    for (int i = 0; i < 100000; i++) {
        double angle = random_between(&r, -1, 1) * pow(10, random_between(&r, -9, 6));
        check_ulps(dg_sin(angle), sin(angle), 3);
        check_ulps(dg_cos(angle), cos(angle), 3);
        check_ulps(dg_tan(angle), tan(angle), 5);
    }
}

Test(transcendental, inverse_circular_functions_match_libm) {
    rng r = {2};
    for (int i = 0; i < 100000; i++) {
        vec3 v = random_in_cube(&r, 1);
        double y = v.y * pow(10, random_between(&r, -9, 9));
        check_ulps(dg_atan2(y, v.x), atan2(y, v.x), 4);
        check_ulps(dg_asin(v.z), asin(v.z), 5);
        check_ulps(dg_acos(v.z), acos(v.z), 5);
    }
}

Test(transcendental, exponentials_and_logarithms_match_libm) {
    rng r = {3};
    for (int i = 0; i < 100000; i++) {
        double x = random_between(&r, -7, 7) * pow(10, random_between(&r, -12, 2));
        double positive = pow(10, random_between(&r, -300, 300));
        double near_one = random_between(&r, 0.5, 2);
        check_ulps(dg_exp(x), exp(x), 2);
        check_ulps(dg_expm1(x), expm1(x), 4);
        check_ulps(dg_log(positive), log(positive), 2);
        check_ulps(dg_log(near_one), log(near_one), 3);
        check_ulps(dg_pow(near_one, 2.5), pow(near_one, 2.5), 8);
    }
}

Test(transcendental, edge_values_have_defined_results) {
    CHECK(dg_exp(-1e300) == 0 && isinf(dg_exp(1e300)) && dg_exp(0) == 1);
    CHECK(dg_log(1) == 0 && dg_log(0) == -HUGE_VAL && isnan(dg_log(-1)));
    CHECK(dg_pow(0, 2) == 0 && dg_pow(0, 0) == 1);
    CHECK(isnan(dg_sin(NAN)) && isnan(dg_cos(HUGE_VAL)) && isnan(dg_atan2(NAN, 1)));
    CHECK(dg_atan2(0, 0) == 0 && dg_atan2(0, -1) == DG_PI);
    CHECK(dg_acos(1.0000001) == 0 && dg_asin(-1.0000001) == -DG_PI / 2);
    CHECK_NEAR(dg_sin(1e12), sin(1e12), 1e-4);
}
