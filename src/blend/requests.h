// The shots that the game has asked for, which of them wins, and the transition to it.
#ifndef DG_BLEND_REQUESTS_H
#define DG_BLEND_REQUESTS_H

#include "record/ring.h"
#include "rig/rig.h"

typedef struct dg_override {
    bool in_use;
    /// Rises with each use. A slot that reaches UINT32_MAX is retired, so tokens never repeat.
    uint32_t generation;
    /// Its place in the order of acquisition.
    uint64_t order;
    dg_request request;
} dg_override;

typedef struct dg_requests {
    dg_request base;
    bool has_fallback;
    dg_request fallback;
    /// As many as the config's `max_overrides`; those from `slots_used` on have never been used.
    dg_override *overrides;
    uint32_t slots_used;
    uint64_t acquisitions;
    /// What this director's tokens carry.
    uint64_t identity;
} dg_requests;

static inline dg_token dg_token_for(const dg_requests *requests, const dg_override *slot) {
    return (dg_token){requests->identity, (uint32_t)(slot - requests->overrides), slot->generation};
}

/// NULL if all `capacity` slots are in use.
dg_override *dg_take_free_slot(dg_requests *requests, uint32_t capacity);

/// Finds the override that a token holds.
dg_status dg_redeem(dg_requests *requests, const dg_token *token, dg_override **out);

typedef struct dg_select_job {
    const dg_requests *requests;
    const dg_rig_def *rigs;
    const dg_recipe_table *recipes;
    const dg_frame *frame;
    /// The one shot to try, or NULL.
    const dg_request *preview;

    /// The override that is live; a generation of 0 when none is.
    dg_token *incumbent;
    dg_outcome *outcome;
    /// Its newest record gets the contenders. NULL when nothing is recorded.
    dg_record_ring *ring;
} dg_select_job;

dg_status dg_select(const dg_select_job *job, dg_selection *out);

/// The transition of the rule that fits two rigs' names best, or NULL.
const dg_transition *dg_find_transition(const dg_transition_rule *rules, uint32_t count,
                                        const char *from, const char *to);

#endif
