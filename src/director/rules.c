// The table of transitions.
#include "base/transition.h"
#include "replay/tracing.h"

#include <string.h>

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

// `worth` for the name itself, 0 for a wildcard, and far below 0 for another name.
static int match_name(const char *pattern, const char *name, int worth) {
    if (strcmp(pattern, "*") == 0) return 0;
    return strcmp(pattern, name) == 0 ? worth : -100;
}

dg_transition dg_find_transition(const dg_director *director, dg_rig_id from, dg_rig_id to) {
    if (director->pending.has_transition) return director->pending.transition;
    dg_transition best = director->config.transition;
    int best_match = -1;
    for (uint32_t i = 0; i < director->rule_count; i++) {
        const dg_transition_rule *rule = &director->rules[i];
        int match = match_name(rule->from, director->rigs[from].name, 1) +
                    match_name(rule->to, director->rigs[to].name, 2);
        if (match <= best_match) continue;
        best_match = match;
        best = rule->transition;
    }
    return best;
}
