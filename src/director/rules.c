// The table of transitions.
#include "base/transition.h"
#include "director/tracing.h"

#include <string.h>

static const char *fault_in_rule(const dg_transition_rule *rule) {
    if (!memchr(rule->from, '\0', sizeof rule->from) || !memchr(rule->to, '\0', sizeof rule->to)) {
        return "a rule's names must end within DG_NAME_SIZE bytes";
    }
    return dg_transition_fault(&rule->transition, NULL);
}

dg_status dg_director_set_transitions(dg_director *director, const dg_transition_rule *rules,
                                      uint32_t count, dg_error *error) {
    if (!director) return dg_fail(error, DG_ERROR_ARGUMENT, "the director is NULL");
    if (count > 0 && !rules) {
        return dg_refuse_aloud(director, DG_ERROR_ARGUMENT, "the rules are NULL", error);
    }
    if (count > director->config.max_transition_rules) {
        return dg_refuse_aloud(director, DG_ERROR_CAPACITY,
                               "the table is longer than the director's max_transition_rules",
                               error);
    }
    for (uint32_t i = 0; i < count; i++) {
        const char *fault = fault_in_rule(&rules[i]);
        if (!fault) continue;
        dg_fail(error, DG_ERROR_ARGUMENT, "rules[");
        dg_message_add_number(error, i, 10);
        dg_message_add(error, "]: ");
        dg_message_add(error, fault);
        return dg_refuse(director, DG_ERROR_ARGUMENT, fault);
    }
    DG_TRACE_CALL(director, .call.kind = DG_CALL_SET_TRANSITIONS, .rules = rules,
                  .rule_count = count);
    for (uint32_t i = 0; i < count; i++) director->rules[i] = rules[i];
    director->rule_count = count;
    director->error = "";
    return DG_OK;
}

dg_status dg_director_set_next_transition(dg_director *director, const dg_transition *transition) {
    if (!director) return DG_ERROR_ARGUMENT;
    const char *fault = transition ? dg_transition_fault(transition, NULL) : NULL;
    if (fault) return dg_refuse(director, DG_ERROR_ARGUMENT, fault);
    DG_TRACE_CALL(director, .call = {.kind = DG_CALL_SET_NEXT_TRANSITION,
                                     .has_value = transition != NULL,
                                     .transition = transition ? *transition : (dg_transition){0}});
    director->pending.has_transition = transition != NULL;
    if (transition) director->pending.transition = *transition;
    director->error = "";
    return DG_OK;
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
