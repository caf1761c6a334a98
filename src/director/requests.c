// Requests for shots, and which of them wins.
#include "replay/tracing.h"

static dg_status check_request(dg_director *director, const dg_request *request) {
    if (!DG_GIVEN(director, request)) return dg_refuse(director);
    if (request->rig < director->rig_count) return dg_conclude(director, DG_OK);
    return dg_conclude(
        director, dg_fail_field(DG_ERROR_NOT_FOUND, "request.rig", " is no rig that was added"));
}

// Games restate their requests in every frame, which a trace has no use for.
static bool is_same_request(const dg_request *a, const dg_request *b) {
    return dg_same_selection(&(dg_selection){a->rig, a->roles},
                             &(dg_selection){b->rig, b->roles}) &&
           a->priority == b->priority && a->owner == b->owner;
}

dg_status dg_director_set_base(dg_director *director, const dg_request *request) {
    dg_status status = check_request(director, request);
    if (status != DG_OK || is_same_request(request, &director->requests.base)) return status;
    DG_TRACE_CALL(director, .call = {.kind = DG_CALL_SET_BASE, .request = *request});
    director->requests.base = *request;
    return DG_OK;
}

dg_status dg_director_set_fallback(dg_director *director, const dg_request *request) {
    dg_request fallback = request ? *request : (dg_request){0};
    dg_status status = check_request(director, &fallback);
    if (status != DG_OK) return status;
    DG_TRACE_CALL(
        director,
        .call = {.kind = DG_CALL_SET_FALLBACK, .has_value = request != NULL, .request = fallback});
    director->requests.has_fallback = request != NULL;
    director->requests.fallback = fallback;
    return DG_OK;
}

static dg_override *take_free_slot(dg_director *director) {
    dg_requests *requests = &director->requests;
    for (uint32_t i = 0; i < requests->slots_used; i++) {
        dg_override *slot = &requests->overrides[i];
        if (!slot->in_use && slot->generation < UINT32_MAX) return slot;
    }
    if (requests->slots_used == director->config.max_overrides) return NULL;
    dg_override *fresh = &requests->overrides[requests->slots_used++];
    *fresh = (dg_override){0};
    return fresh;
}

static dg_token token_for(const dg_requests *requests, const dg_override *slot) {
    return (dg_token){requests->identity, (uint32_t)(slot - requests->overrides), slot->generation};
}

dg_status dg_director_acquire(dg_director *director, const dg_request *request, dg_token *out) {
    if (!DG_GIVEN(director, out)) return dg_refuse(director);
    dg_status status = check_request(director, request);
    if (status != DG_OK) return status;
    dg_override *slot = take_free_slot(director);
    if (!slot) {
        return dg_conclude(director, dg_fail_field(DG_ERROR_CAPACITY, "max_overrides",
                                                   " are all in use; release one, or raise it"));
    }
    DG_TRACE_CALL(director, .call = {.kind = DG_CALL_ACQUIRE, .request = *request});
    *slot = (dg_override){true, slot->generation + 1, ++director->requests.acquisitions, *request};
    *out = token_for(&director->requests, slot);
    return DG_OK;
}

static dg_status redeem(dg_director *director, const dg_token *token, dg_override **out) {
    dg_requests *requests = &director->requests;
    if (!DG_GIVEN(token) ||
        !dg_need(token->director == requests->identity && token->slot < requests->slots_used,
                 "token", " is not one of this director's"))
        return dg_refuse(director);
    *out = &requests->overrides[token->slot];
    if ((*out)->in_use && (*out)->generation == token->generation)
        return dg_conclude(director, DG_OK);
    return dg_conclude(director,
                       dg_fail_field(DG_ERROR_STALE, "token", " has been released or revoked"));
}

dg_status dg_director_amend(dg_director *director, const dg_token *token,
                            const dg_request *request) {
    if (!DG_GIVEN(director)) return DG_ERROR_ARGUMENT;
    dg_override *slot = NULL;
    dg_status status = redeem(director, token, &slot);
    if (status == DG_OK) status = check_request(director, request);
    if (status != DG_OK || is_same_request(request, &slot->request)) return status;
    DG_TRACE_CALL(director,
                  .call = {.kind = DG_CALL_AMEND, .slot = token->slot, .request = *request});
    slot->request = *request;
    return DG_OK;
}

dg_status dg_director_release(dg_director *director, const dg_token *token) {
    if (!DG_GIVEN(director)) return DG_ERROR_ARGUMENT;
    dg_override *slot = NULL;
    dg_status status = redeem(director, token, &slot);
    if (status != DG_OK) return status;
    DG_TRACE_CALL(director,
                  .call = {.kind = DG_CALL_RELEASE, .slot = token->slot, .request = slot->request});
    slot->in_use = false;
    return DG_OK;
}

dg_status dg_director_revoke(dg_director *director, uint64_t owner) {
    if (!DG_GIVEN(director)) return DG_ERROR_ARGUMENT;
    DG_TRACE_CALL(director, .call = {.kind = DG_CALL_REVOKE, .request.owner = owner});
    for (uint32_t i = 0; i < director->requests.slots_used; i++) {
        dg_override *slot = &director->requests.overrides[i];
        if (slot->request.owner == owner) slot->in_use = false;
    }
    return dg_conclude(director, DG_OK);
}

static bool is_incumbent(const dg_director *director, const dg_override *slot) {
    const dg_token *incumbent = &director->state->incumbent;
    return slot == &director->requests.overrides[incumbent->slot] &&
           slot->generation == incumbent->generation;
}

static bool outranks(const dg_director *director, const dg_override *a, const dg_override *b) {
    if (!b) return true;
    if (a->request.priority != b->request.priority)
        return a->request.priority > b->request.priority;
    if (is_incumbent(director, a) || is_incumbent(director, b)) return is_incumbent(director, a);
    return a->order < b->order;
}

static bool can_show(const dg_update *update, const dg_request *request, dg_selection *out) {
    *out = (dg_selection){request->rig, request->roles};
    return dg_can_bind(update, out, &update->director->rigs[request->rig]);
}

static const dg_override *best_override(dg_update *update) {
    const dg_director *director = update->director;
    const dg_override *wanted = NULL;
    const dg_override *best = NULL;
    for (uint32_t i = 0; i < director->requests.slots_used; i++) {
        const dg_override *slot = &director->requests.overrides[i];
        dg_selection selection;
        if (!slot->in_use) continue;
        if (!wanted || slot->request.priority > wanted->request.priority) wanted = slot;
        if (outranks(director, slot, best) && can_show(update, &slot->request, &selection))
            best = slot;
    }
    if (wanted && (!best || wanted->request.priority > best->request.priority)) {
        update->quality |= DG_QUALITY_TARGET_LOST;
    }
    return best;
}

static void judge(dg_update *update, dg_request_kind kind, const dg_request *request,
                  dg_verdict if_it_can_show) {
    dg_selection unused;
    bool shows = can_show(update, request, &unused);
    dg_record_contender(update, kind, request, shows ? if_it_can_show : DG_VERDICT_TARGET_LOST);
}

static void record_contenders(dg_update *update, const dg_override *winner) {
    const dg_requests *requests = &update->director->requests;
    for (uint32_t i = 0; i < requests->slots_used; i++) {
        const dg_override *slot = &requests->overrides[i];
        if (!slot->in_use) continue;
        bool ties = winner && slot->request.priority == winner->request.priority;
        dg_verdict loss = ties ? DG_VERDICT_TIED : DG_VERDICT_OUTRANKED;
        judge(update, DG_REQUEST_OVERRIDE, &slot->request, slot == winner ? DG_VERDICT_WON : loss);
    }
    judge(update, DG_REQUEST_BASE, &requests->base, winner ? DG_VERDICT_OUTRANKED : DG_VERDICT_WON);
    if (!requests->has_fallback) return;
    dg_selection unused;
    bool is_needed = !winner && !can_show(update, &requests->base, &unused);
    judge(update, DG_REQUEST_FALLBACK, &requests->fallback,
          is_needed ? DG_VERDICT_WON : DG_VERDICT_OUTRANKED);
}

static bool find_shot(dg_update *update, dg_selection *out) {
    const dg_requests *requests = &update->director->requests;
    if (update->preview) return can_show(update, update->preview, out);
    const dg_override *winner = best_override(update);
    if (update->record) record_contenders(update, winner);
    update->next->incumbent = winner ? token_for(requests, winner) : (dg_token){0};
    if (can_show(update, winner ? &winner->request : &requests->base, out)) return true;
    update->quality |= DG_QUALITY_TARGET_LOST;
    return requests->has_fallback && can_show(update, &requests->fallback, out);
}

dg_status dg_select(dg_update *update, dg_selection *out) {
    dg_status status = update->preview ? check_request(update->director, update->preview) : DG_OK;
    if (status != DG_OK || find_shot(update, out)) return status;
    const dg_request *wanted = update->preview ? update->preview : &update->director->requests.base;
    const char *lack =
        dg_missing_input(update->frame, &wanted->roles, &update->director->rigs[wanted->rig]);
    return dg_fail_field(DG_ERROR_TARGET_LOST, lack, ": the frame lacks one that the shot needs");
}

// A token goes stale when the game revokes it, replaces the world or makes a new director. The shot
// is still wanted.
dg_status dg_hold_override(dg_director *director, dg_token *token, bool is_held,
                           const dg_request *request) {
    dg_status status = DG_ERROR_STALE;
    if (is_held && token->director == director->requests.identity) {
        status = request ? dg_director_amend(director, token, request)
                         : dg_director_release(director, token);
    }
    if (status != DG_ERROR_STALE) return status;
    return request ? dg_director_acquire(director, request, token) : DG_OK;
}
