#include <dollygrip/record.h>

static const char *name_in(const char *const *names, size_t count, int32_t index) {
    return index >= 0 && (size_t)index < count ? names[index] : "unknown";
}

const char *dg_stage_name(dg_stage stage) {
    static const char *const NAMES[DG_STAGE_COUNT] = {
        "resolve",   "place", "frame",   "damp",     "transition",
        "constrain", "reaim", "effects", "validate", "publish",
    };
    return name_in(NAMES, DG_STAGE_COUNT, stage);
}

const char *dg_query_purpose_name(dg_query_purpose purpose) {
    static const char *const NAMES[] = {
        [DG_PURPOSE_PIVOT] = "pivot",
        [DG_PURPOSE_SHOULDER] = "shoulder",
        [DG_PURPOSE_BOOM] = "boom",
        [DG_PURPOSE_PATH] = "path",
        [DG_PURPOSE_GUARD] = "guard",
        [DG_PURPOSE_FALLBACK] = "fallback",
        [DG_PURPOSE_TRAVEL] = "travel",
        [DG_PURPOSE_ANTICIPATION] = "anticipation",
        [DG_PURPOSE_STEERING] = "steering",
        [DG_PURPOSE_BEND] = "bend",
        [DG_PURPOSE_VISIBILITY] = "visibility",
        [DG_PURPOSE_VIEWPOINT] = "viewpoint",
        [DG_PURPOSE_EFFECTS] = "effects",
        [DG_PURPOSE_AIM_POINT] = "aim point",
        [DG_PURPOSE_POLICY] = "policy",
        [DG_PURPOSE_LADDER] = "ladder",
        [DG_PURPOSE_APERTURE] = "aperture",
        [DG_PURPOSE_DETOUR] = "detour",
        [DG_PURPOSE_FRAMING] = "framing",
    };
    return name_in(NAMES, sizeof NAMES / sizeof *NAMES, purpose);
}
