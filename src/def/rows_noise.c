// The rows for handheld noise, bob, and the clamps on shake.
#include "def/rows.h"

// clang-format off
static const dg_field NOISE_FIELDS[] = {
    NUMBER(noise.translation, LENGTH, 0, 1e3, 0,
           "The furthest that a handheld camera drifts along each of its axes."),
    NUMBER(noise.rotation, ANGLE, 0, DEG(90), 0, "The furthest that it yaws, and pitches."),
    NUMBER(noise.roll, ANGLE, 0, DEG(90), 0, "The furthest that it rolls."),
    NUMBER(noise.frequency, FREQUENCY, 0, 100, 0.4,
           "How often it wanders to and fro. Larger is more nervous."),
    NUMBER(noise.bob_height, LENGTH, 0, 1e3, 0, "How far the eye rises and falls with each step."),
    NUMBER(noise.bob_sway, LENGTH, 0, 1e3, 0, "How far it sways to each side over two steps."),
    NUMBER(noise.bob_roll, ANGLE, 0, DEG(45), 0, "How far it rolls to each side over two steps."),
    NUMBER(noise.bob_stride, LENGTH, 0.01, 1e3, 1.4,
           "The ground that one step covers. Larger is a slower bob."),
    NUMBER(noise.bob_full_speed, SPEED, 0.01, 1e4, 4,
           "The speed at which the bob reaches its full size."),
    NUMBER(noise.bob_max_frequency, FREQUENCY, 0, 100, 4,
           "The most steps in a second, however fast the subject goes."),
    NUMBER(noise.bob_half_life, TIME, 0, 10, 0.12,
           "Time for the bob's size to get halfway after a change of speed."),
    NUMBER(noise.impulse_scale, NONE, 0, 100, 1, "A factor on every impulse."),
    NUMBER(noise.max_translation, LENGTH, 0, 1e4, 0.5,
           "The furthest that impulses and handheld noise together move the eye."),
    NUMBER(noise.max_rotation, ANGLE, 0, DEG(90), DEG(10), "The furthest that they turn the view."),
    NUMBER(noise.max_zoom, NONE, 1, 16, 1.5,
           "The most that lens kicks widen or narrow the view, as a factor."),
};
// clang-format on

const dg_rows dg_noise_rows = {NOISE_FIELDS, COUNT_OF(NOISE_FIELDS)};
