// The cutaway's public functions: the driver that switches to an authored region's own shot, which
// is the ladder's last rung, and the names of its enums.
#include "director/director.h"
#include "perception/ids.h"

#include <dollygrip/cutaway.h>

static dg_status drive_cutaway(dg_cutaway_driver *driver, dg_director *director,
                               const dg_affordances *store, const dg_dvec3 *position,
                               const dg_request *shots, uint32_t count) {
    if (!DG_GIVEN(driver, director, position) || !dg_need_point("position", *position) ||
        !dg_need_list("shots", shots, count))
        return DG_ERROR_ARGUMENT;
    // The receipt is empty once the other rig is live, so the store decides when the shot ends.
    const dg_cutaway_receipt *receipt = &director->sample.cutaway.receipt;
    uint64_t region = driver->region;
    if (region == 0 && director->has_sample && receipt->shot != 0) region = receipt->region;
    dg_affordance_place place;
    if (dg_affordances_locate(store, position, region, &place) != DG_OK) return DG_ERROR_ARGUMENT;
    uint32_t shot = place.region.id == region ? place.region.shot : 0;
    if (shot > count)
        return dg_fail_item(DG_ERROR_NOT_FOUND, "region", region, "shot",
                            "is beyond the shots that were given");
    DG_TRY(dg_hold_override(director, &driver->token, driver->region != 0,
                            shot != 0 ? &shots[shot - 1] : NULL));
    driver->region = shot != 0 ? region : 0;
    return DG_OK;
}

dg_status dg_cutaway_drive(dg_cutaway_driver *driver, dg_director *director,
                           const dg_affordances *store, const dg_dvec3 *position,
                           const dg_request *shots, uint32_t count, dg_error *error) {
    return dg_end_call(error, dg_conclude(director, drive_cutaway(driver, director, store, position,
                                                                  shots, count)));
}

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
