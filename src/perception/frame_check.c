// Checks the whole input of an update before anything changes.
#include "base/check.h"
#include "perception/perception.h"
#include "perception/rules.h"
#include "scene/scene_query.h"

static dg_status check_frame_sizes(const dg_perception_config *config,
                                   const dg_perception_frame *frame) {
    const dg_affordance_snapshot *affordance_snapshot =
        frame->affordances ? &frame->affordances->affordance_snapshot : NULL;
    dg_item_rule rules[] = {
        {frame->entity_count <= config->max_entities, "entity_count", " is above max_entities"},
        {frame->evidence_count <= config->max_evidence, "evidence_count", " is above max_evidence"},
        {frame->sense_count <= DG_MAX_SENSES, "sense_count", " is above 32"},
        {frame->filter.ignore_count <= DG_MAX_SIGHT_IGNORES, "filter.ignore_count", " is above 64"},
        {!affordance_snapshot || affordance_snapshot->cell_count <= config->max_cells,
         "affordances", " have more cells than max_cells"},
        {!affordance_snapshot || affordance_snapshot->portal_count <= config->max_portals,
         "affordances", " have more portals than max_portals"},
    };
    for (size_t i = 0; i < sizeof rules / sizeof *rules; i++) {
        if (rules[i].holds) continue;
        return dg_fail_field(DG_ERROR_CAPACITY, rules[i].field, rules[i].problem);
    }
    return DG_OK;
}

static bool need_frame_members(const dg_perception_config *config,
                               const dg_perception_frame *frame) {
    quat rotation;
    return dg_need_duration("dt", frame->dt) && dg_need_pose("eye", &frame->eye, &rotation) &&
           dg_need_scene("scene", frame->scene, &config->space) &&
           dg_need_list("filter.ignore", frame->filter.ignore, frame->filter.ignore_count) &&
           (!frame->affordances || dg_need_space("affordances.space", &frame->affordances->space,
                                                 "the perception's", &config->space)) &&
           dg_need_list("entities", frame->entities, frame->entity_count) &&
           dg_need_list("senses", frame->senses, frame->sense_count) &&
           dg_need_list("evidence", frame->evidence, frame->evidence_count);
}

static dg_status check_sense(const dg_sense *sense, uint32_t index) {
    dg_item_rule rules[] = {
        {dg_within(sense->grant, 0, DG_GRANT_BODY), "grant", "is not a dg_grant"},
        {dg_within(sense->reach, 0, DG_REACH_SECRETS), "reach", "is not a dg_sense_reach"},
        {dg_is_extent(sense->range), "range", DG_RULE_LENGTH},
        {dg_is_extent(sense->uncertainty), "uncertainty", DG_RULE_LENGTH},
    };
    return DG_CHECK_RULES("sense", index, rules);
}

static bool entity_parts_are_valid(const dg_entity *entity) {
    if (entity->part_count > DG_MAX_ENTITY_PARTS) return false;
    for (uint32_t i = 0; i < entity->part_count; i++) {
        if (!entity->parts || !vec3_is_valid(vec3_widen(entity->parts[i].offset)) ||
            !dg_is_extent(entity->parts[i].radius)) {
            return false;
        }
    }
    return true;
}

static dg_status check_entity(const dg_entity *entity, const dg_filter *filter) {
    dg_item_rule rules[] = {
        {vec3_is_valid(entity->position), "position", DG_RULE_POINT},
        {dg_is_extent(entity->radius), "radius", DG_RULE_LENGTH},
        {entity_parts_are_valid(entity), "parts",
         "must be at most 32, each with a finite offset and a radius between 0 and 1e12"},
        {entity->bodies || entity->body_count == 0, "bodies", DG_RULE_LIST},
        {entity->body_count <= DG_MAX_SIGHT_IGNORES - filter->ignore_count, "bodies",
         "must be at most 64, together with those that the filter ignores"},
    };
    return DG_CHECK_RULES("entity", entity->id, rules);
}

static dg_status check_evidence(const dg_evidence *evidence) {
    dg_item_rule rules[] = {
        {vec3_is_valid(evidence->position), "position", DG_RULE_POINT},
        {dg_is_extent(evidence->radius), "radius", DG_RULE_LENGTH},
    };
    return DG_CHECK_RULES("evidence", evidence->id, rules);
}

static dg_status sort_distinct(dg_id_ref *refs, uint32_t count, const char *kind) {
    dg_sort_refs(refs, count);
    for (uint32_t i = 1; i < count; i++) {
        if (refs[i].id != refs[i - 1].id) continue;
        return dg_fail_item(DG_ERROR_DUPLICATE, kind, refs[i].id, "", "is given twice");
    }
    return DG_OK;
}

dg_status dg_check_perception_frame(dg_perception *perception, const dg_perception_frame *frame) {
    dg_status status = check_frame_sizes(&perception->config, frame);
    if (status == DG_OK && !need_frame_members(&perception->config, frame))
        return DG_ERROR_ARGUMENT;
    for (uint32_t i = 0; status == DG_OK && i < frame->sense_count; i++) {
        status = check_sense(&frame->senses[i], i);
    }
    for (uint32_t i = 0; status == DG_OK && i < frame->entity_count; i++) {
        const dg_entity *entity = &frame->entities[i];
        perception->entity_order[i] = (dg_id_ref){.id = entity->id, .item = entity};
        status = check_entity(entity, &frame->filter);
    }
    for (uint32_t i = 0; status == DG_OK && i < frame->evidence_count; i++) {
        const dg_evidence *evidence = &frame->evidence[i];
        perception->evidence_order[i] = (dg_id_ref){.id = evidence->id, .item = evidence};
        status = check_evidence(evidence);
    }
    if (status != DG_OK) return status;
    status = sort_distinct(perception->entity_order, frame->entity_count, "entity");
    if (status != DG_OK) return status;
    return sort_distinct(perception->evidence_order, frame->evidence_count, "evidence");
}
