// What makes cells, portals and regions valid.
#include "base/check.h"
#include "perception/rules.h"
#include "perception/store.h"

#define SURFACE_RULE "must be cuttable, protected or concealed"

static dg_status check_box_volume(const char *kind, uint64_t id, const dg_volume *volume) {
    quat rotation;
    vec3 half = vec3_widen(volume->half_size);
    dg_item_rule rules[] = {
        {vec3_is_valid(volume->pose.position), "position", DG_RULE_POINT},
        {dg_quat_accept(volume->pose.rotation, &rotation), "rotation", DG_RULE_ROTATION},
        {vec3_is_valid(half) && half.x > 0 && half.y > 0 && half.z > 0, "half_size",
         "must be above 0 and within 1e12 on each axis, unless there are sections"},
    };
    return DG_CHECK_RULES(kind, id, rules);
}

dg_status dg_check_volume(const char *kind, uint64_t id, const dg_volume *volume) {
    if (volume->section_count == 0) return check_box_volume(kind, id, volume);
    if (!volume->sections || volume->section_count == 1) {
        return dg_fail_item(DG_ERROR_ARGUMENT, kind, id, "sections", "must be two or more");
    }
    double arc = 0;
    for (uint32_t i = 0; i < volume->section_count; i++) {
        const dg_cross_section *section = &volume->sections[i];
        double step = i > 0 ? vec3_distance(section[-1].center, section->center) : 0;
        dg_item_rule rules[] = {
            {vec3_is_valid(section->center), "sections", "must have finite centres within 1e12"},
            {i == 0 || (step > 1e-9 && arc + step > arc), "sections",
             "must each lie apart from the one before"},
            {dg_is_extent(section->half_width) && section->half_width > 0 &&
                 dg_is_extent(section->half_height) && section->half_height > 0,
             "sections", "must have a half_width and a half_height above 0 and within 1e12"},
            {vec3_is_valid(vec3_widen(section->up)), "sections", "must have a finite up"},
        };
        if (DG_CHECK_RULES(kind, id, rules) != DG_OK) {
            dg_explain("; see section ");
            dg_explain_number(i, 10);
            return DG_ERROR_ARGUMENT;
        }
        arc += step;
    }
    return DG_OK;
}

static dg_status check_cell(const dg_cell *cell) {
    dg_item_rule rules[] = {
        {cell->id != 0, "id", "must not be 0"},
        {dg_within(cell->surface, 0, DG_SURFACE_CONCEALED), "surface", SURFACE_RULE},
        {cell->bodies || cell->body_count == 0, "bodies", DG_RULE_LIST},
    };
    dg_status status = DG_CHECK_RULES("cell", cell->id, rules);
    return status == DG_OK ? dg_check_volume("cell", cell->id, &cell->volume) : status;
}

static dg_status check_portal(const dg_portal *portal) {
    vec3 normal = vec3_widen(portal->normal);
    dg_item_rule rules[] = {
        {portal->id != 0, "id", "must not be 0"},
        {portal->cells[0] != portal->cells[1], "cells", "must be two different ids"},
        {vec3_is_valid(portal->center), "center", DG_RULE_POINT},
        {vec3_is_valid(normal) && vec3_length(normal) > 1e-9, "normal", "must be finite and not 0"},
        {dg_is_extent(portal->radius) && portal->radius > 0, "radius",
         "must be above 0 and within 1e12"},
    };
    return DG_CHECK_RULES("portal", portal->id, rules);
}

static dg_status check_affordance(const dg_affordance *region) {
    float quarter = (float)(DG_PI / 2), half = (float)DG_PI;
    dg_item_rule rules[] = {
        {region->id != 0, "id", "must not be 0"},
        {dg_within(region->passage, 0, DG_PASSAGE_AUTHORED), "passage",
         "must be chamber, tunnel, flight or authored"},
        {dg_is_extent(region->clearance), "clearance", DG_RULE_LENGTH},
        {dg_is_extent(region->distance_min), "distance_min", DG_RULE_LENGTH},
        {region->distance_max == 0 ||
             dg_within(region->distance_max, region->distance_min, DG_MAX_COORDINATE),
         "distance_max", "must be 0, or lie between distance_min and 1e12"},
        {dg_within(region->pitch_min, -quarter, quarter), "pitch_min",
         "must lie between -90deg and 90deg"},
        {dg_within(region->pitch_max, region->pitch_min, quarter), "pitch_max",
         "must lie between pitch_min and 90deg"},
        {dg_within(region->yaw_min, -half, half), "yaw_min", "must lie between -180deg and 180deg"},
        {dg_within(region->yaw_max, region->yaw_min, half), "yaw_max",
         "must lie between yaw_min and 180deg"},
        {dg_within(region->shoulder, 0, DG_SHOULDER_RIGHT), "shoulder",
         "must be either, left or right"},
        {dg_within(region->surface, 0, DG_SURFACE_CONCEALED), "surface", SURFACE_RULE},
        {dg_is_extent(region->hysteresis), "hysteresis", DG_RULE_LENGTH},
        {dg_is_duration(region->transition_time), "transition_time",
         "must be finite and not negative"},
        {region->passage == DG_PASSAGE_AUTHORED || (region->shot == 0 && !region->always),
         region->shot ? "shot" : "always", "needs an authored passage"},
        {region->dependencies || region->dependency_count == 0, "dependencies", DG_RULE_LIST},
    };
    dg_status status = DG_CHECK_RULES("region", region->id, rules);
    return status == DG_OK ? dg_check_volume("region", region->id, &region->volume) : status;
}

dg_status dg_check_affordance_set(const dg_affordance_set *set) {
    if ((!set->cells && set->cell_count > 0) || (!set->portals && set->portal_count > 0) ||
        (!set->regions && set->region_count > 0)) {
        return dg_fail_field(DG_ERROR_ARGUMENT, "put", " has a list that " DG_RULE_LIST);
    }
    dg_status status = DG_OK;
    for (uint32_t i = 0; status == DG_OK && i < set->cell_count; i++) {
        status = check_cell(&set->cells[i]);
    }
    for (uint32_t i = 0; status == DG_OK && i < set->portal_count; i++) {
        status = check_portal(&set->portals[i]);
    }
    for (uint32_t i = 0; status == DG_OK && i < set->region_count; i++) {
        status = check_affordance(&set->regions[i]);
    }
    return status;
}
