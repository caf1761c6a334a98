/// @file
/// Choosing the best of several shots automatically: a score for a previewed sample, and a chooser
/// that does not dither. Nothing here allocates, and a call that fails changes nothing.
#ifndef DOLLYGRIP_CHOOSER_H
#define DOLLYGRIP_CHOOSER_H

#include "sample.h"
#include "scene.h"

DG_BEGIN_DECLS

/// What a shot should show, in the host's space. Zero is neutral in every member.
typedef struct dg_shot_goal {
    /// The centre and radius of a sphere that the subject fills.
    dg_dvec3 subject;
    float radius;
    /// What can hide the subject. Leave out its own bodies.
    dg_filter filter;
    /// Its best place on screen, right and down from the centre; the edges are at -1 and 1.
    dg_vec2 place;
    /// Its best distance from the eye. At 0 any is as good.
    float distance;
    /// How much each term counts. Only their ratios matter, and all zeros are equal weights.
    float seen_weight, framed_weight, distance_weight;
} dg_shot_goal;

/// Each number lies between 0 and 1, and larger is better.
typedef struct dg_shot_score {
    /// The share of five points across the subject that nothing hides.
    float seen;
    /// 1 with the subject in its best place, falling steadily to 0 at the screen's edge.
    float framed;
    /// The smaller of the actual and the best distance, divided by the larger.
    float distance;
    /// The weighted mean of the three.
    float total;
    /// The subject is wholly hidden, or its centre is off screen.
    bool unusable;
} dg_shot_score;

/// Scores a sample, usually from dg_director_preview, with at most five segments through `scene`.
/// With a NULL scene, `seen` is the sample's `visible`. DG_ERROR_SCENE if a query goes unanswered.
DG_API dg_status dg_score_shot(const dg_sample *sample, const dg_shot_goal *goal,
                               const dg_scene *scene, const dg_space *space, dg_shot_score *out);

/// One shot that a chooser may take.
typedef struct dg_candidate {
    /// The game's name for it, such as a rig's id. Unique within an update.
    uint64_t id;
    /// Finite. Larger is better, and the first wins a tie.
    float score;
    /// It may not be chosen or kept, whatever its score.
    bool unusable;
} dg_candidate;

/// Fill in the first three members and leave the rest zero.
typedef struct dg_chooser {
    /// A rival must score more than this above the choice. Larger switches less.
    float margin;
    /// The least seconds that a usable choice is kept.
    float dwell;
    /// Seconds for which the choice must be beaten without a break. Larger ignores longer lapses.
    float delay;

    /// The chosen candidate's id. There is none when no candidate is usable.
    bool has_choice;
    uint64_t choice;
    /// The last update changed the choice.
    bool changed;
    /// Seconds for which the choice has been held, and beaten.
    double held_time, beaten_time;
} dg_chooser;

/// Advances the chooser by `dt` seconds. It takes the best candidate at once with `cut`, or when
/// its choice is unusable or missing.
DG_API dg_status dg_chooser_update(dg_chooser *chooser, const dg_candidate *candidates,
                                   uint32_t count, double dt, bool cut);

DG_END_DECLS

#endif
