// The director's effects and comfort limits: what they remember, and their parts of the pipeline.
#ifndef DG_DIRECTOR_EFFECTS_H
#define DG_DIRECTOR_EFFECTS_H

#include "effects/mix.h"

struct dg_update;

/// The part of DG_RESERVED_QUERIES that is kept back until the ninth stage.
enum { DG_EFFECT_QUERIES = 4 };

typedef struct dg_effects_state {
    dg_noise_state noise;
    /// What was added to the base. Once composed, the whole translation is in `world`.
    dg_offsets offsets;
    /// The shot's rotation after the comfort limits.
    quat limited_rotation;
} dg_effects_state;

/// comfort.c: slows the shot's own turning and zooming.
void dg_limit_rates(struct dg_update *update);

/// effects.c: samples the effects, and sets the final lens and its guard.
void dg_prepare_effects(struct dg_update *update);

/// effects.c: the eighth stage.
void dg_compose_effects(struct dg_update *update);

/// effects_safety.c: the ninth stage's queries.
dg_status dg_secure_effects(struct dg_update *update);

/// effects.c: notes the time that the impulses lived through in an update that failed.
void dg_miss_effects(struct dg_update *update);

/// effects.c: ages the impulses, once the update has been accepted.
void dg_commit_effects(struct dg_update *update);

#endif
