/// @file
/// The three kinds of time that a frame carries.
#ifndef DOLLYGRIP_CLOCK_H
#define DOLLYGRIP_CLOCK_H

#include "api.h"

DG_BEGIN_DECLS

/// Which of the frame's time steps a rig, a blend or an effect lives by.
typedef int32_t dg_clock;
enum {
    DG_CLOCK_GAME = 0,     ///< Slows and pauses with the game.
    DG_CLOCK_UNSCALED = 1, ///< Real time, for menus and debug cameras.
    DG_CLOCK_SEQUENCE = 2, ///< The time of a cutscene.
    DG_CLOCK_COUNT = 3,
};

DG_END_DECLS

#endif
