#include "base/transition.h"

#include "base/message.h"
#include "math/scalar.h"

const char *const dg_clock_names[DG_CLOCK_COUNT] = {"game", "unscaled", "sequence"};

static const char *word_for(int32_t value, const char *const *words, int32_t count) {
    return value >= 0 && value < count ? words[value] : NULL;
}

const char *const dg_easing_names[DG_EASING_COUNT] = {"smooth", "smoother", "linear", "in", "out"};

const char *dg_easing_name(dg_easing easing) {
    return word_for(easing, dg_easing_names, DG_EASING_COUNT);
}

const char *dg_blend_path_name(dg_blend_path path) {
    static const char *const WORDS[] = {"framed", "linear", "around"};
    return word_for(path, WORDS, DG_BLEND_PATH_COUNT);
}

const char *dg_handover_name(dg_handover handover) {
    static const char *const WORDS[] = {"none", "heading", "aim-point"};
    return word_for(handover, WORDS, DG_HANDOVER_COUNT);
}

const char *dg_clock_name(dg_clock clock) {
    return word_for(clock, dg_clock_names, DG_CLOCK_COUNT);
}

double dg_eased(dg_easing easing, double t) {
    switch (easing) {
    case DG_EASING_SMOOTH: return dg_smoothstep(t);
    case DG_EASING_SMOOTHER: return dg_min(t * t * t * (10 + t * (6 * t - 15)), 1);
    case DG_EASING_IN: return t * t;
    case DG_EASING_OUT: return t * (2 - t);
    default: return t;
    }
}

dg_status dg_ease(dg_easing easing, float t, float *out) {
    if (!out || !dg_easing_name(easing) || !dg_within(t, 0, 1)) return DG_ERROR_ARGUMENT;
    *out = (float)dg_eased(easing, t);
    return DG_OK;
}

const char *dg_transition_fault(const dg_transition *transition, const char **member) {
    const struct {
        bool holds;
        const char *member, *fault;
    } rules[] = {
        {dg_within(transition->duration, 0, 3600), "duration",
         "a transition's duration must lie between 0s and 3600s"},
        {dg_easing_name(transition->easing) != NULL, "easing", "a transition's easing is unknown"},
        {dg_blend_path_name(transition->path) != NULL, "path", "a transition's path is unknown"},
        {dg_clock_name(transition->clock) != NULL, "clock", "a transition's clock is unknown"},
        {dg_handover_name(transition->handover) != NULL, "handover",
         "a transition's handover is unknown"},
    };
    for (size_t i = 0; i < sizeof rules / sizeof *rules; i++) {
        if (rules[i].holds) continue;
        if (member) *member = rules[i].member;
        return rules[i].fault;
    }
    return NULL;
}

dg_status dg_transition_validate(const dg_transition *transition, dg_error *error) {
    if (!transition) return dg_fail(error, DG_ERROR_ARGUMENT, "the transition is NULL");
    const char *member = "";
    const char *fault = dg_transition_fault(transition, &member);
    if (!fault) return DG_OK;
    dg_fail_field(error, DG_ERROR_ARGUMENT, member, ": ");
    dg_message_add(error, fault);
    return DG_ERROR_ARGUMENT;
}
