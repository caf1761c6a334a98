#include "base/transition.h"

#include "base/check.h"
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
    if (!DG_GIVEN(out) || !dg_need_range("easing", easing, 0, DG_EASING_COUNT - 1) ||
        !dg_need_range("t", t, 0, 1))
        return DG_ERROR_ARGUMENT;
    *out = (float)dg_eased(easing, t);
    return DG_OK;
}

bool dg_need_steps(const double steps[DG_CLOCK_COUNT]) {
    return dg_need_duration("dt", steps[DG_CLOCK_GAME]) &&
           dg_need_duration("unscaled_dt", steps[DG_CLOCK_UNSCALED]) &&
           dg_need_duration("sequence_dt", steps[DG_CLOCK_SEQUENCE]);
}

bool dg_need_transition(const dg_transition *transition) {
    return DG_GIVEN(transition) &&
           dg_need(dg_within(transition->duration, 0, 3600), "duration",
                   " must lie between 0s and 3600s") &&
           dg_need_range("easing", transition->easing, 0, DG_EASING_COUNT - 1) &&
           dg_need_range("path", transition->path, 0, DG_BLEND_PATH_COUNT - 1) &&
           dg_need_range("clock", transition->clock, 0, DG_CLOCK_COUNT - 1) &&
           dg_need_range("handover", transition->handover, 0, DG_HANDOVER_COUNT - 1);
}

dg_status dg_transition_validate(const dg_transition *transition, dg_error *error) {
    return dg_end_call(error, dg_need_transition(transition) ? DG_OK : DG_ERROR_ARGUMENT);
}
