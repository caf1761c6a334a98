#include "effects/shakes.h"
#include "support/counting_allocator.h"

Test(pool, an_event_fires_once_until_a_while_after_it_has_ended) {
    dg_shake *shake = shake_for(4, NULL);
    dg_impulse push = push_right(0.125f, 0.5f);
    push.event_id = 9;
    for (int tick = 0; tick < 3; tick++) fire(shake, push);
    CHECK_NEAR(after(shake, 0.25).translation.x, 0.125, 0);
    CHECK(after(shake, 0.25 + 0.9 * DG_REPEAT_WINDOW).impulse_count == 0);
    fire(shake, push);
    dg_effects_report effects = after(shake, 0.2 * DG_REPEAT_WINDOW);
    CHECK(effects.impulse_count == 0 && effects.repeated == 3 && effects.dropped == 0);
    fire(shake, push);
    CHECK(after(shake, 0).impulse_count == 1);
    CHECK_OK(dg_shake_clear(shake));
    CHECK(after(shake, 0).impulse_count == 0);
    fire(shake, push);
    push.event_id = 0;
    fire(shake, push);
    fire(shake, push);
    CHECK(after(shake, 0).impulse_count == 3);
    dg_shake_destroy(shake);
}

Test(pool, only_channels_in_the_mask_are_felt) {
    dg_shake *shake = shake_for(4, NULL);
    for (uint32_t channels = 0; channels < 3; channels++) {
        dg_impulse push = push_right((float)(1u << channels) / 64, 1);
        push.channels = channels;
        fire(shake, push);
    }
    const double sixty_fourths[] = {0, 1 + 2, 1 + 4, 1 + 2 + 4};
    for (uint32_t mask = 0; mask < 4; mask++) {
        CHECK_OK(dg_shake_set_channels(shake, mask));
        CHECK_NEAR(after(shake, 0).translation.x * 64, sixty_fourths[mask], 0);
    }
    dg_shake_destroy(shake);
}

// Each impulse has a bit of the offset to itself. Returns the bits that are felt afterwards.
static int felt_after_adding(dg_shake *shake, int bit, float seconds, int32_t priority,
                             uint32_t channels) {
    dg_impulse push = push_right((float)bit / 1024, seconds);
    push.event_id = (uint64_t)bit;
    push.priority = priority;
    push.channels = channels;
    fire(shake, push);
    return (int)(after(shake, 0).translation.x * 1024);
}

Test(pool, overflow_drops_the_unfelt_then_the_lowest_priority_then_the_nearest_its_end) {
    dg_shake *shake = shake_for(3, NULL);
    CHECK_OK(dg_shake_set_channels(shake, 1));
    felt_after_adding(shake, 1, 5, 0, 1);
    felt_after_adding(shake, 2, 9, 99, 2);
    CHECK(felt_after_adding(shake, 4, 3, 0, 1) == 1 + 4);
    CHECK(felt_after_adding(shake, 8, 1, 1, 1) == 1 + 4 + 8);
    CHECK(felt_after_adding(shake, 16, 2, 0, 1) == 1 + 8 + 16);
    CHECK(felt_after_adding(shake, 32, 9, -1, 1) == 1 + 8 + 16);
    CHECK(felt_after_adding(shake, 4, 3, 0, 1) == 1 + 8 + 16);
    CHECK(after(shake, 0).dropped == 3);
    dg_shake_destroy(shake);

    shake = shake_for(0, NULL);
    CHECK(felt_after_adding(shake, 1, 1, 0, 0) == 0 && after(shake, 0).dropped == 1);
    dg_shake_destroy(shake);
}

Test(pool, only_creation_allocates_and_it_survives_a_failure) {
    for (size_t fail_at = 0; fail_at <= 3; fail_at++) {
        allocation_counts counts = {.fail_at = fail_at};
        dg_shake_config config = dg_shake_config_default(NULL);
        config.allocator = counting_allocator(&counts);
        dg_shake *shake = NULL;
        CHECK_STATUS(dg_shake_create(&shake, &config, NULL), fail_at ? DG_ERROR_MEMORY : DG_OK);
        size_t at_creation = counts.allocations;
        dg_impulse hit = dg_impulse_preset(DG_IMPULSE_HIT, 1, NULL);
        for (hit.event_id = 1; shake && hit.event_id < 500; hit.event_id++) {
            fire(shake, hit);
            after(shake, 0.01);
        }
        dg_shake_destroy(shake);
        CHECK(counts.allocations == at_creation && counts.live_bytes == 0);
    }
}

Test(pool, bad_input_is_refused_by_name_and_changes_nothing) {
    dg_shake *shake = shake_for(1, NULL);
    fire(shake, push_right(0.25f, 1));
    dg_error error;
#define CHECK_REFUSED(member, value)                                                               \
    {                                                                                              \
        dg_impulse bad = dg_impulse_preset(DG_IMPULSE_HIT, 1, NULL);                               \
        bad.member = value;                                                                        \
        CHECK_STATUS(dg_shake_add_impulse(shake, &bad, &error), DG_ERROR_ARGUMENT);                \
        CHECK_CONTAINS("impulse." #member, error.field);                                           \
        CHECK_CONTAINS(error.field, "impulse.");                                                   \
    }
    CHECK_REFUSED(clock, DG_CLOCK_COUNT)
    CHECK_REFUSED(wave, -1)
    CHECK_REFUSED(age, NAN)
    CHECK_REFUSED(attack, -1)
    CHECK_REFUSED(hold, INFINITY)
    CHECK_REFUSED(decay, NAN)
    CHECK_REFUSED(frequency, 0)
    CHECK_REFUSED(translation.y, NAN)
    CHECK_REFUSED(yaw, 4)
    CHECK_REFUSED(pitch, NAN)
    CHECK_REFUSED(roll, -4)
    CHECK_REFUSED(zoom, 9)
    CHECK_REFUSED(position.z, 1e13)
    CHECK_REFUSED(inner_radius, -1)
    CHECK_REFUSED(outer_radius, -1)
    dg_impulse failed = dg_impulse_preset(DG_IMPULSE_HIT, NAN, NULL);
    CHECK_STATUS(dg_shake_add_impulse(shake, &failed, NULL), DG_ERROR_ARGUMENT);
    dg_comfort comfort = dg_comfort_preset(7);
    CHECK_STATUS(dg_shake_set_comfort(shake, &comfort, NULL), DG_ERROR_ARGUMENT);
    dg_noise_def noise = dg_noise_default(NULL);
    noise.bob_stride = 0;
    CHECK_STATUS(dg_shake_set_noise(shake, &noise, &error), DG_ERROR_ARGUMENT);
    CHECK_CONTAINS(error.field, "noise.bob_stride");
    const dg_shake_frame frames[] = {
        {.dt = -1}, {.dt = 5, .speed = NAN}, {.dt = 5, .camera.rotation.w = 2}};
    dg_shake_sample sample;
    for (int i = 0; i < 3; i++) {
        CHECK_STATUS(dg_shake_update(shake, &frames[i], &sample), DG_ERROR_ARGUMENT);
    }
    dg_effects_report effects = after(shake, 0);
    CHECK(effects.translation.x == 0.25f && effects.dropped == 0);
    dg_shake_destroy(shake);
}
