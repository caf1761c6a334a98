#ifndef DG_DEF_VALIDATE_H
#define DG_DEF_VALIDATE_H

#include <dollygrip/rig.h>

/// Checks the `aim` group alone, for a control that has no rig. `error` may be NULL.
dg_status dg_aim_settings_validate(const dg_aim_settings *settings, const dg_space *space);

/// The same for the `flight`, `strategy` and `viewer` groups.
dg_status dg_flight_settings_validate(const dg_flight_settings *settings, const dg_space *space);
dg_status dg_strategy_settings_validate(const dg_strategy_settings *settings,
                                        const dg_space *space);
dg_status dg_viewer_settings_validate(const dg_viewer_settings *settings, const dg_space *space);

#endif
