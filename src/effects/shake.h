// What a shake without a director keeps.
#ifndef DG_EFFECTS_SHAKE_H
#define DG_EFFECTS_SHAKE_H

#include "effects/mix.h"

#include <dollygrip/shake.h>

struct dg_shake {
    dg_shake_config config;
    dg_converter converter;
    /// In the core's space.
    dg_noise_def noise;
    dg_comfort comfort;
    dg_noise_state state;
    dg_impulse_pool pool;
};

#endif
