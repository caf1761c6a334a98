// The calls that check a value ahead of its use.
#include "support/check.h"

static void check_blamed(dg_status status, const dg_error *error, const char *field) {
    CHECK_STATUS(status, DG_ERROR_ARGUMENT);
    cr_assert_str_eq(error->field, field);
}

Test(validation, comfort_names_the_member_at_fault) {
    dg_error error;
    dg_comfort comfort = dg_comfort_preset(DG_COMFORT_REDUCED_MOTION);
    CHECK_OK(dg_comfort_validate(&comfort, &error));
    comfort.roll = 1.5f;
    check_blamed(dg_comfort_validate(&comfort, &error), &error, "comfort.roll");
    CHECK_STATUS(dg_comfort_validate(NULL, NULL), DG_ERROR_ARGUMENT);
}

Test(validation, an_impulse_names_the_member_at_fault) {
    dg_error error;
    dg_impulse hit = dg_impulse_preset(DG_IMPULSE_HIT, 1, NULL);
    CHECK_OK(dg_impulse_validate(&hit, &error));
    hit.frequency = 0;
    check_blamed(dg_impulse_validate(&hit, &error), &error, "impulse.frequency");
    CHECK_STATUS(dg_impulse_validate(NULL, NULL), DG_ERROR_ARGUMENT);
}

Test(validation, a_transition_names_the_member_at_fault) {
    dg_error error;
    CHECK_OK(dg_transition_validate(&(dg_transition){0}, &error));
    check_blamed(dg_transition_validate(&(dg_transition){.duration = -1}, &error), &error,
                 "duration");
    check_blamed(dg_transition_validate(&(dg_transition){.easing = DG_EASING_COUNT}, &error),
                 &error, "easing");
    CHECK_STATUS(dg_transition_validate(NULL, NULL), DG_ERROR_ARGUMENT);
}

Test(validation, a_flight_names_the_member_at_fault) {
    dg_error error;
    dg_flight flight = dg_flight_from_settings(NULL, NULL);
    CHECK_OK(dg_flight_validate(&flight, &error));
    flight.rotation.w = 3;
    check_blamed(dg_flight_validate(&flight, &error), &error, "flight.rotation");
    CHECK_STATUS(dg_flight_validate(NULL, NULL), DG_ERROR_ARGUMENT);
}
