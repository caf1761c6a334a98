// The calls that ask for shots, and for the transitions between them.
#include "base/transition.h"
#include "director/director.h"

dg_status dg_check_request(dg_director *director, const dg_request *request) {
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
    dg_status status = dg_check_request(director, request);
    if (status != DG_OK || is_same_request(request, &director->requests.base)) return status;
    DG_TRACE_CALL(director, .call = {.kind = DG_CALL_SET_BASE, .request = *request});
    director->requests.base = *request;
    return DG_OK;
}

dg_status dg_director_set_fallback(dg_director *director, const dg_request *request) {
    dg_request fallback = request ? *request : (dg_request){0};
    DG_TRY(dg_check_request(director, &fallback));
    DG_TRACE_CALL(
        director,
        .call = {.kind = DG_CALL_SET_FALLBACK, .has_value = request != NULL, .request = fallback});
    director->requests.has_fallback = request != NULL;
    director->requests.fallback = fallback;
    return DG_OK;
}

dg_status dg_director_acquire(dg_director *director, const dg_request *request, dg_token *out) {
    if (!DG_GIVEN(director, out)) return dg_refuse(director);
    DG_TRY(dg_check_request(director, request));
    dg_override *slot = dg_take_free_slot(&director->requests, director->config.max_overrides);
    if (!slot) {
        return dg_conclude(director, dg_fail_field(DG_ERROR_CAPACITY, "max_overrides",
                                                   " are all in use; release one, or raise it"));
    }
    DG_TRACE_CALL(director, .call = {.kind = DG_CALL_ACQUIRE, .request = *request});
    *slot = (dg_override){true, slot->generation + 1, ++director->requests.acquisitions, *request};
    *out = dg_token_for(&director->requests, slot);
    return DG_OK;
}

dg_status dg_director_amend(dg_director *director, const dg_token *token,
                            const dg_request *request) {
    if (!DG_GIVEN(director)) return DG_ERROR_ARGUMENT;
    dg_override *slot = NULL;
    dg_status status = dg_conclude(director, dg_redeem(&director->requests, token, &slot));
    if (status == DG_OK) status = dg_check_request(director, request);
    if (status != DG_OK || is_same_request(request, &slot->request)) return status;
    DG_TRACE_CALL(director,
                  .call = {.kind = DG_CALL_AMEND, .slot = token->slot, .request = *request});
    slot->request = *request;
    return DG_OK;
}

dg_status dg_director_release(dg_director *director, const dg_token *token) {
    if (!DG_GIVEN(director)) return DG_ERROR_ARGUMENT;
    dg_override *slot = NULL;
    DG_TRY(dg_conclude(director, dg_redeem(&director->requests, token, &slot)));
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

static bool need_rule(const dg_transition_rule *rule) {
    return dg_need(memchr(rule->from, '\0', sizeof rule->from) != NULL, "from", " is too long") &&
           dg_need(memchr(rule->to, '\0', sizeof rule->to) != NULL, "to", " is too long") &&
           (dg_need_transition(&rule->transition) || dg_fault_in("transition"));
}

static dg_status set_director_transitions(dg_director *director, const dg_transition_rule *rules,
                                          uint32_t count) {
    if (!DG_GIVEN(director) || !dg_need_list("rules", rules, count)) return DG_ERROR_ARGUMENT;
    if (count > director->config.max_transition_rules)
        return dg_fail_field(DG_ERROR_CAPACITY, "rules",
                             " are more than the director's max_transition_rules");
    for (uint32_t i = 0; i < count; i++) {
        if (need_rule(&rules[i])) continue;
        dg_fault_in_item("rules", i);
        return DG_ERROR_ARGUMENT;
    }
    DG_TRACE_CALL(director, .call.kind = DG_CALL_SET_TRANSITIONS, .rules = rules,
                  .rule_count = count);
    for (uint32_t i = 0; i < count; i++) director->rules[i] = rules[i];
    director->rule_count = count;
    return DG_OK;
}

dg_status dg_director_set_transitions(dg_director *director, const dg_transition_rule *rules,
                                      uint32_t count, dg_error *error) {
    return dg_end_call(error,
                       dg_conclude(director, set_director_transitions(director, rules, count)));
}

dg_status dg_director_set_next_transition(dg_director *director, const dg_transition *transition) {
    if (!DG_GIVEN(director) ||
        (transition && !(dg_need_transition(transition) || dg_fault_in("transition"))))
        return dg_refuse(director);
    DG_TRACE_CALL(director, .call = {.kind = DG_CALL_SET_NEXT_TRANSITION,
                                     .has_value = transition != NULL,
                                     .transition = transition ? *transition : (dg_transition){0}});
    director->pending.has_transition = transition != NULL;
    if (transition) director->pending.transition = *transition;
    return dg_conclude(director, DG_OK);
}
