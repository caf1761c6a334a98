#include "blend/requests.h"

#include "base/linked.h"
#include "rig/bind.h"

#include <string.h>

dg_override *dg_take_free_slot(dg_requests *requests, uint32_t capacity) {
    for (uint32_t i = 0; i < requests->slots_used; i++) {
        dg_override *slot = &requests->overrides[i];
        if (!slot->in_use && slot->generation < UINT32_MAX) return slot;
    }
    if (requests->slots_used == capacity) return NULL;
    dg_override *fresh = &requests->overrides[requests->slots_used++];
    *fresh = (dg_override){0};
    return fresh;
}

dg_status dg_redeem(dg_requests *requests, const dg_token *token, dg_override **out) {
    if (!DG_GIVEN(token) ||
        !dg_need(token->director == requests->identity && token->slot < requests->slots_used,
                 "token", " is not one of this director's"))
        return DG_ERROR_ARGUMENT;
    *out = &requests->overrides[token->slot];
    if ((*out)->in_use && (*out)->generation == token->generation) return DG_OK;
    return dg_fail_field(DG_ERROR_STALE, "token", " has been released or revoked");
}

static bool is_incumbent(const dg_select_job *job, const dg_override *slot) {
    return slot == &job->requests->overrides[job->incumbent->slot] &&
           slot->generation == job->incumbent->generation;
}

static bool outranks(const dg_select_job *job, const dg_override *a, const dg_override *b) {
    if (!b) return true;
    if (a->request.priority != b->request.priority)
        return a->request.priority > b->request.priority;
    if (is_incumbent(job, a) || is_incumbent(job, b)) return is_incumbent(job, a);
    return a->order < b->order;
}

static const char *input_missing_for(const dg_select_job *job, const dg_request *request) {
    const dg_rig_def *def = &job->rigs[request->rig];
    return dg_missing_input(job->frame, job->recipes->of[def->recipe], def, &request->roles);
}

static const dg_override *best_override(const dg_select_job *job) {
    const dg_override *wanted = NULL;
    const dg_override *best = NULL;
    for (uint32_t i = 0; i < job->requests->slots_used; i++) {
        const dg_override *slot = &job->requests->overrides[i];
        if (!slot->in_use) continue;
        if (!wanted || slot->request.priority > wanted->request.priority) wanted = slot;
        if (outranks(job, slot, best) && !input_missing_for(job, &slot->request)) best = slot;
    }
    if (wanted && (!best || wanted->request.priority > best->request.priority))
        job->outcome->quality |= DG_QUALITY_TARGET_LOST;
    return best;
}

static void record_contender(const dg_select_job *job, dg_request_kind kind,
                             const dg_request *request, dg_verdict if_it_can_show) {
    dg_contender *contender = dg_ring_add_contender(job->ring);
    *contender = (dg_contender){
        .kind = kind,
        .verdict = input_missing_for(job, request) ? DG_VERDICT_TARGET_LOST : if_it_can_show,
        .rig = request->rig,
        .follow = request->roles.follow,
        .look_at = request->roles.look_at,
        .group = request->roles.group,
        .priority = request->priority,
        .owner = request->owner,
    };
    memcpy(contender->rig_name, job->rigs[request->rig].name, DG_NAME_SIZE);
}

static void record_contenders(const dg_select_job *job, const dg_override *winner) {
    const dg_requests *requests = job->requests;
    for (uint32_t i = 0; i < requests->slots_used; i++) {
        const dg_override *slot = &requests->overrides[i];
        if (!slot->in_use) continue;
        bool ties = winner && slot->request.priority == winner->request.priority;
        dg_verdict loss = ties ? DG_VERDICT_TIED : DG_VERDICT_OUTRANKED;
        record_contender(job, DG_REQUEST_OVERRIDE, &slot->request,
                         slot == winner ? DG_VERDICT_WON : loss);
    }
    record_contender(job, DG_REQUEST_BASE, &requests->base,
                     winner ? DG_VERDICT_OUTRANKED : DG_VERDICT_WON);
    if (!requests->has_fallback) return;
    bool is_needed = !winner && input_missing_for(job, &requests->base);
    record_contender(job, DG_REQUEST_FALLBACK, &requests->fallback,
                     is_needed ? DG_VERDICT_WON : DG_VERDICT_OUTRANKED);
}

// The request to show. If none can be shown, it is the one whose lack the game should hear of.
static const dg_request *choose_request(const dg_select_job *job) {
    const dg_requests *requests = job->requests;
    const dg_override *winner = best_override(job);
    if (DG_LINKS(records) && job->ring) record_contenders(job, winner);
    *job->incumbent = winner ? dg_token_for(requests, winner) : (dg_token){0};
    if (winner) return &winner->request;
    if (!input_missing_for(job, &requests->base)) return &requests->base;
    job->outcome->quality |= DG_QUALITY_TARGET_LOST;
    bool falls_back = requests->has_fallback && !input_missing_for(job, &requests->fallback);
    return falls_back ? &requests->fallback : &requests->base;
}

dg_status dg_select(const dg_select_job *job, dg_selection *out) {
    const dg_request *request = job->preview ? job->preview : choose_request(job);
    *out = (dg_selection){request->rig, request->roles};
    bool may_lack = job->preview || (job->outcome->quality & DG_QUALITY_TARGET_LOST);
    const char *lack = may_lack ? input_missing_for(job, request) : NULL;
    if (!lack) return DG_OK;
    return dg_fail_field(DG_ERROR_TARGET_LOST, lack, ": the frame lacks one that the shot needs");
}

// `worth` for the name itself, 0 for a wildcard, and far below 0 for another name.
static int match_name(const char *pattern, const char *name, int worth) {
    if (strcmp(pattern, "*") == 0) return 0;
    return strcmp(pattern, name) == 0 ? worth : -100;
}

const dg_transition *dg_find_transition(const dg_transition_rule *rules, uint32_t count,
                                        const char *from, const char *to) {
    const dg_transition *best = NULL;
    int best_match = -1;
    for (uint32_t i = 0; i < count; i++) {
        int match = match_name(rules[i].from, from, 1) + match_name(rules[i].to, to, 2);
        if (match <= best_match) continue;
        best_match = match;
        best = &rules[i].transition;
    }
    return best;
}
