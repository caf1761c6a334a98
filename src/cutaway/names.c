#include <dollygrip/cutaway.h>

const char *dg_rung_name(dg_rung rung) {
    static const char *const NAMES[DG_RUNG_COUNT] = {
        "none", "preferred", "slide", "enlarge", "dolly", "axial", "compress", "transition",
    };
    return rung >= 0 && rung < DG_RUNG_COUNT ? NAMES[rung] : "unknown";
}

const char *dg_constraint_name(dg_constraint constraint) {
    static const char *const NAMES[DG_CONSTRAINT_COUNT] = {
        "none",   "protected",  "predicted",    "unreachable",
        "region", "uncuttable", "missing data", "threat hidden",
    };
    return constraint >= 0 && constraint < DG_CONSTRAINT_COUNT ? NAMES[constraint] : "unknown";
}

const char *dg_interest_name(dg_interest interest) {
    static const char *const NAMES[DG_INTEREST_COUNT] = {"exploring", "duel", "melee", "flight"};
    return interest >= 0 && interest < DG_INTEREST_COUNT ? NAMES[interest] : "unknown";
}
