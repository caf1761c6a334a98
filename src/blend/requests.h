// The shots that the game has asked for.
#ifndef DG_BLEND_REQUESTS_H
#define DG_BLEND_REQUESTS_H

#include <dollygrip/shots.h>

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

#endif
