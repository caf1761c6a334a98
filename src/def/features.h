// The parts of a director that a game may leave out, and which of them a rig needs. A feature is
// reached only through its dg_feature_ function, so the linker drops one that nobody lists.
#ifndef DG_DEF_FEATURES_H
#define DG_DEF_FEATURES_H

#include <dollygrip/director.h>

/// A set of features has bit N for recipe N, and then these.
enum {
    DG_MAX_RECIPES = 24,
    DG_FEATURE_BOOM = 1 << DG_MAX_RECIPES,
    DG_FEATURE_VISIBILITY = DG_FEATURE_BOOM << 1,
    DG_FEATURE_BLENDS = DG_FEATURE_BOOM << 2,
    DG_FEATURE_SHAKE = DG_FEATURE_BOOM << 3,
    DG_FEATURE_CUTAWAY = DG_FEATURE_BOOM << 4,
    DG_FEATURE_ASSIST = DG_FEATURE_BOOM << 5,
    /// Regions and pixel snapping come with the planar recipe, and serve any other too.
    DG_FEATURE_2D = 1 << DG_RECIPE_PLANAR,
};

struct dg_effects_job;

/// It has the members that it has a use for, and the rest are NULL.
struct dg_feature {
    uint32_t bit;
    const struct dg_recipe_ops *recipe;
    const struct dg_collision_ops *collision;
    const struct dg_visibility_ops *visibility;
    const struct dg_blend_ops *blends;
    void (*sample_effects)(const struct dg_effects_job *job);
    const struct dg_plugin *plugin;
};

/// Defines the public function dg_feature_NAME, from the members of a dg_feature.
#define DG_FEATURE(name, ...)                                                                      \
    const dg_feature *dg_feature_##name(void) {                                                    \
        static const dg_feature FEATURE = {__VA_ARGS__};                                           \
        return &FEATURE;                                                                           \
    }
#define DG_RECIPE_FEATURE(name, id, ops) DG_FEATURE(name, .bit = 1u << (id), .recipe = &(ops))

static inline bool dg_is_assisted(const dg_assist_def *assist) {
    return assist->room + assist->drift + assist->slope + assist->ledge + assist->jump_height +
               assist->pull_back >
           0;
}

/// Those of a rig's features that are plug-ins.
static inline uint32_t dg_plugins_of(const dg_rig_def *def) {
    return (def->region.enabled || def->planar.snap_pixels > 0 ? DG_FEATURE_2D : 0) |
           (def->cutaway.enabled ? DG_FEATURE_CUTAWAY : 0) |
           (dg_is_assisted(&def->assist) ? DG_FEATURE_ASSIST : 0);
}

static inline bool dg_aim_follows_view(const dg_frame *frame) {
    return frame->aim && frame->aim->follows_view;
}

/// The plug-ins that a frame calls for, whatever the rig.
static inline uint32_t dg_plugins_for(const dg_frame *frame) {
    return frame->interest_count > 0 || dg_aim_follows_view(frame) ? DG_FEATURE_ASSIST : 0;
}

static inline bool dg_has_noise(const dg_noise_def *noise) {
    return noise->translation + noise->rotation + noise->roll + noise->bob_height +
               noise->bob_sway + noise->bob_roll >
           0;
}

uint32_t dg_features_of(const dg_rig_def *def);

/// Fails with the name of a feature that `user` needs, and that is not provided.
dg_status dg_need_features(uint32_t needed, uint32_t provided, const char *user);

#endif
