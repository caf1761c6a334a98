// An update of perception: checks the whole frame, learns the cells in sight, and merges sight and
// senses with what is remembered.
#include "perception/perception.h"
#include "scene/scene_query.h"

#include <string.h>

static dg_status check_frame_sizes(const dg_perception_config *config,
                                   const dg_perception_frame *frame) {
    const dg_affordance_snapshot *snapshot =
        frame->affordances ? &frame->affordances->snapshot : NULL;
    dg_item_rule rules[] = {
        {frame->entity_count <= config->max_entities, "entity_count", " is above max_entities"},
        {frame->evidence_count <= config->max_evidence, "evidence_count", " is above max_evidence"},
        {frame->sense_count <= DG_MAX_SENSES, "sense_count", " is above 32"},
        {frame->filter.ignore_count <= DG_MAX_SIGHT_IGNORES, "filter.ignore_count", " is above 64"},
        {!snapshot || snapshot->cell_count <= config->max_cells, "affordances",
         " have more cells than max_cells"},
        {!snapshot || snapshot->portal_count <= config->max_portals, "affordances",
         " have more portals than max_portals"},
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

// Also leaves the entities and the evidence sorted in the scratch lists.
static dg_status check_perception_frame(dg_perception *perception,
                                        const dg_perception_frame *frame) {
    DG_TRY(check_frame_sizes(&perception->config, frame));
    if (!need_frame_members(&perception->config, frame)) return DG_ERROR_ARGUMENT;
    for (uint32_t i = 0; i < frame->sense_count; i++) DG_TRY(check_sense(&frame->senses[i], i));
    for (uint32_t i = 0; i < frame->entity_count; i++) {
        const dg_entity *entity = &frame->entities[i];
        perception->entity_order[i] = (dg_id_ref){.id = entity->id, .item = entity};
        DG_TRY(check_entity(entity, &frame->filter));
    }
    for (uint32_t i = 0; i < frame->evidence_count; i++) {
        const dg_evidence *evidence = &frame->evidence[i];
        perception->evidence_order[i] = (dg_id_ref){.id = evidence->id, .item = evidence};
        DG_TRY(check_evidence(evidence));
    }
    DG_TRY(sort_distinct(perception->entity_order, frame->entity_count, "entity"));
    return sort_distinct(perception->evidence_order, frame->evidence_count, "evidence");
}

// A portal's disc is larger than its opening, so it is sampled well inside its rim.
#define PORTAL_SAMPLE_SHARE 0.5

// Forgets the cells that are now concealed, and up to `absent` of those that the store lacks.
static void forget_cells(const dg_observer *observer, uint32_t absent) {
    dg_perception *perception = observer->perception;
    uint32_t kept = 0;
    for (uint32_t i = 0; i < perception->result.known_cell_count; i++) {
        uint32_t cell = dg_cell_with_id(observer->snapshot, perception->known_cells[i]);
        if (cell == observer->snapshot->cell_count && absent > 0) {
            absent--;
        } else if (!dg_cell_is_concealed(observer->snapshot, cell)) {
            perception->known_cells[kept++] = perception->known_cells[i];
        }
    }
    perception->result.known_cell_count = kept;
}

static bool cell_is_new(const dg_observer *observer, uint32_t cell) {
    return cell < observer->snapshot->cell_count &&
           !dg_perceived_knows_cell(&observer->perception->result,
                                    observer->snapshot->cells[cell].id);
}

static void learn_cell(const dg_observer *observer, uint32_t cell) {
    if (!cell_is_new(observer, cell)) return;
    dg_perception *perception = observer->perception;
    // The list can hold every cell of the store, so a full one has a cell that was evicted.
    if (perception->result.known_cell_count == perception->config.max_cells)
        forget_cells(observer, 1);
    uint64_t id = observer->snapshot->cells[cell].id, *known = perception->known_cells;
    uint32_t at = perception->result.known_cell_count++;
    for (; at > 0 && known[at - 1] > id; at--) known[at] = known[at - 1];
    known[at] = id;
}

// Brings the known cells up to date.
static void learn_cells(dg_observer *observer) {
    const dg_affordance_snapshot *snapshot = observer->snapshot;
    if (!snapshot) return;
    forget_cells(observer, 0);
    learn_cell(observer, observer->cell);
    for (size_t i = 0; i < snapshot->portal_count; i++) {
        const dg_portal *portal = &snapshot->portals[i];
        const uint32_t *cells = &snapshot->origins[2 * i];
        const bool *crossed = &observer->perception->is_crossed[2 * i];
        if (portal->is_closed || (observer->is_in_cell && !crossed[0] && !crossed[1])) continue;
        if (dg_cell_is_concealed(snapshot, cells[0]) || dg_cell_is_concealed(snapshot, cells[1])) {
            continue;
        }
        if (!cell_is_new(observer, cells[0]) && !cell_is_new(observer, cells[1])) continue;
        vec3 normal = vec3_direction(vec3_widen(portal->normal), VEC3_FORWARD);
        if (!dg_sees_disc(observer, portal->center, normal, portal->radius * PORTAL_SAMPLE_SHARE)) {
            continue;
        }
        learn_cell(observer, cells[0]);
        learn_cell(observer, cells[1]);
    }
}

static dg_observer make_observer(dg_perception *perception, const dg_perception_frame *frame) {
    const dg_eyesight *eyesight = &perception->config.eyesight;
    quat rotation = QUAT_IDENTITY;
    (void)dg_quat_accept(frame->eye.rotation, &rotation);
    vec3 forward = quat_rotate(rotation, vec3_scale(perception->converter.back, -1));
    dg_sincos half = dg_sin_cos(dg_min(eyesight->fov / 2.0, DG_PI));
    const dg_scene *scene = dg_geometry_of(frame->scene);
    dg_observer observer = {
        .perception = perception,
        .frame = frame,
        .eye = frame->eye.position,
        .field = {forward, half.cos, half.sin},
        .range = eyesight->range,
        .snapshot = frame->affordances ? &frame->affordances->snapshot : NULL,
        .filter = {frame->filter.mask ? frame->filter.mask : DG_ALL_LAYERS,
                   frame->filter.ignore_count, perception->ignored},
    };
    if (scene) observer.segment = dg_scene_callback(scene, DG_QUERY_KIND_SEGMENT);
    for (uint32_t i = 0; i < frame->filter.ignore_count; i++) {
        perception->ignored[i] = frame->filter.ignore[i];
    }
    return observer;
}

static void gather_evidence(const dg_observer *observer) {
    dg_perception *perception = observer->perception;
    uint32_t count = 0;
    for (uint32_t i = 0; i < observer->frame->evidence_count; i++) {
        const dg_evidence *evidence = perception->evidence_order[i].item;
        if (dg_sees_sphere(observer, evidence->position, evidence->radius)) {
            perception->evidence[count++] = *evidence;
        }
    }
    perception->result.evidence_count = count;
}

// Memory uses only the last percept, so it cannot leak where the entity has gone since.
static dg_percept recall_percept(const dg_observer *observer, const dg_percept *last,
                                 dg_percept now) {
    if (now.grant >= DG_GRANT_POSITION || last->grant < DG_GRANT_POSITION) return now;
    const dg_eyesight *eyesight = &observer->perception->config.eyesight;
    double age = (double)last->age + observer->frame->dt;
    if (age >= eyesight->memory_time) return now;
    dg_percept memory = dg_as_memory(*last);
    memory.age = (float)age;
    memory.holds_lock = last->holds_lock && age < eyesight->lock_time;
    memory.senses = now.senses;
    vec3 towards = vec3_direction(vec3_sub(memory.position, observer->eye), observer->field.axis);
    memory.direction = now.grant == DG_GRANT_DIRECTION ? now.direction : vec3_narrow(towards);
    return memory;
}

// Walks the entities and the last percepts together, since both are in order of id.
static uint32_t merge_percepts(dg_observer *observer, dg_percept *out) {
    const dg_perception *perception = observer->perception;
    const dg_id_ref *ref = perception->entity_order,
                    *refs_end = ref + observer->frame->entity_count;
    const dg_percept *last = perception->percepts, *end = last + perception->result.percept_count;
    uint32_t count = 0;
    while (ref < refs_end || last < end) {
        bool is_given = ref < refs_end && (last == end || ref->id <= last->id);
        dg_percept percept =
            is_given ? dg_perceive_entity(observer, ref++->item) : (dg_percept){.id = last->id};
        if (last < end && last->id == percept.id)
            percept = recall_percept(observer, last++, percept);
        if (percept.source != DG_PERCEIVED_NOT) out[count++] = percept;
    }
    return count;
}

// The bits of a double that is not negative sort as it does.
static uint64_t sortable_bits(double value) {
    uint64_t bits = 0;
    if (value > 0) memcpy(&bits, &value, sizeof bits);
    return bits;
}

static uint32_t forget_oldest(dg_perception *perception, dg_percept *percepts, uint32_t count) {
    uint32_t most = 2 * perception->config.max_entities, memories = 0, kept = 0;
    if (count <= most) return count;
    dg_id_ref *order = perception->entity_order;
    for (uint32_t i = 0; i < count; i++) {
        if (percepts[i].source != DG_PERCEIVED_BY_MEMORY || percepts[i].senses != 0) continue;
        order[memories++] = (dg_id_ref){.id = ~sortable_bits(percepts[i].age), .rank = i};
    }
    dg_sort_refs(order, memories);
    for (uint32_t i = 0; i < count - most; i++) percepts[order[i].rank].source = DG_PERCEIVED_NOT;
    for (uint32_t i = 0; i < count; i++) {
        if (percepts[i].source != DG_PERCEIVED_NOT) percepts[kept++] = percepts[i];
    }
    return kept;
}

static void rank_candidates(dg_perception *perception, vec3 forward) {
    dg_id_ref *order = perception->entity_order;
    uint32_t count = 0;
    for (uint32_t i = 0; i < perception->result.percept_count; i++) {
        const dg_percept *percept = &perception->percepts[i];
        if (!percept->holds_lock || percept->source == DG_PERCEIVED_BY_MEMORY) continue;
        vec3 gap = vec3_sub(vec3_widen(percept->direction), forward);
        order[count++] = (dg_id_ref){.id = sortable_bits(vec3_dot(gap, gap)), .rank = percept->id};
    }
    dg_sort_refs(order, count);
    for (uint32_t i = 0; i < count; i++) perception->candidates[i] = order[i].rank;
    perception->result.candidate_count = count;
}

dg_status dg_perception_update(dg_perception *perception, const dg_perception_frame *frame,
                               dg_error *error) {
    if (!DG_GIVEN(perception, frame)) return dg_end_call(error, DG_ERROR_ARGUMENT);
    dg_status status = check_perception_frame(perception, frame);
    if (status != DG_OK) return dg_end_call(error, status);
    perception->stats = (dg_perception_stats){0};
    dg_observer observer = make_observer(perception, frame);
    dg_flood_portals(&observer);
    learn_cells(&observer);
    gather_evidence(&observer);

    dg_perceived *result = &perception->result;
    dg_percept *percepts = perception->next_percepts;
    result->percept_count =
        forget_oldest(perception, percepts, merge_percepts(&observer, percepts));
    perception->next_percepts = perception->percepts;
    result->percepts = perception->percepts = percepts;
    rank_candidates(perception, observer.field.axis);
    result->eye = observer.eye;
    result->forward = vec3_narrow(observer.field.axis);
    result->fov = perception->config.eyesight.fov;
    result->range = perception->config.eyesight.range;
    result->cell =
        observer.snapshot && observer.is_in_cell ? observer.snapshot->cells[observer.cell].id : 0;
    return DG_OK;
}
