/// @file
/// The part of a rig definition for shots of two actors who talk.
#ifndef DOLLYGRIP_DIALOGUE_H
#define DOLLYGRIP_DIALOGUE_H

#include "api.h"

DG_BEGIN_DECLS

/// The shots of a conversation between the `follow` target and the `look_at` target.
typedef int32_t dg_dialogue_shot;
enum {
    DG_DIALOGUE_OVER_SHOULDER = 0, ///< Of `look_at`, over the shoulder of `follow`.
    DG_DIALOGUE_REVERSE = 1,       ///< Of `follow`, over the shoulder of `look_at`.
    DG_DIALOGUE_TWO_SHOT = 2,      ///< Of both, from the side.
    DG_DIALOGUE_CLOSE_UP = 3,      ///< Of the face of `look_at`.
};

/// The dialogue recipe.
typedef struct dg_dialogue_def {
    dg_dialogue_shot shot;
    /// A factor on how far the eye stands from the actors.
    float distance;
    /// Seconds for the shot to close half its gap to actors who move. Larger is calmer.
    float half_life;
} dg_dialogue_def;

DG_END_DECLS

#endif
