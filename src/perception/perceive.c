// An update: sight and senses, merged with what is remembered.
#include "base/check.h"
#include "perception/perception.h"
#include "scene/scene_query.h"

#include <string.h>

static dg_gaze open_gaze(dg_perception *perception, const dg_perception_frame *frame) {
    const dg_eyesight *eyesight = &perception->config.eyesight;
    quat rotation = QUAT_IDENTITY;
    (void)dg_quat_accept(frame->eye.rotation, &rotation);
    vec3 forward = quat_rotate(rotation, vec3_scale(perception->converter.back, -1));
    dg_sincos half = dg_sin_cos(dg_min(eyesight->fov / 2.0, DG_PI));
    const dg_scene *scene = dg_geometry_of(frame->scene);
    dg_gaze gaze = {
        .perception = perception,
        .frame = frame,
        .eye = frame->eye.position,
        .field = {forward, half.cos, half.sin},
        .range = eyesight->range,
        .affordance_snapshot = frame->affordances ? &frame->affordances->affordance_snapshot : NULL,
        .filter = {frame->filter.mask ? frame->filter.mask : DG_ALL_LAYERS,
                   frame->filter.ignore_count, perception->ignored},
    };
    if (scene) gaze.segment = scene->segment ? scene->segment : scene->sweep;
    for (uint32_t i = 0; i < frame->filter.ignore_count; i++) {
        perception->ignored[i] = frame->filter.ignore[i];
    }
    return gaze;
}

static void gather_evidence(const dg_gaze *gaze) {
    dg_perception *perception = gaze->perception;
    uint32_t count = 0;
    for (uint32_t i = 0; i < gaze->frame->evidence_count; i++) {
        const dg_evidence *evidence = perception->evidence_order[i].item;
        if (dg_sees_sphere(gaze, evidence->position, evidence->radius)) {
            perception->evidence[count++] = *evidence;
        }
    }
    perception->result.evidence_count = count;
}

// Memory reads only the last percept, so it cannot tell what has become of the entity since.
static dg_percept recall_percept(const dg_gaze *gaze, const dg_percept *last, dg_percept now) {
    if (now.grant >= DG_GRANT_POSITION || last->grant < DG_GRANT_POSITION) return now;
    const dg_eyesight *eyesight = &gaze->perception->config.eyesight;
    double age = (double)last->age + gaze->frame->dt;
    if (age >= eyesight->memory_time) return now;
    dg_percept memory = dg_as_memory(*last);
    memory.age = (float)age;
    memory.holds_lock = last->holds_lock && age < eyesight->lock_time;
    memory.senses = now.senses;
    vec3 towards = vec3_direction(vec3_sub(memory.position, gaze->eye), gaze->field.axis);
    memory.direction = now.grant == DG_GRANT_DIRECTION ? now.direction : vec3_narrow(towards);
    return memory;
}

// Walks the entities and the last percepts together, since both are in order of id.
static uint32_t merge_percepts(dg_gaze *gaze, dg_percept *out) {
    const dg_perception *perception = gaze->perception;
    const dg_id_ref *ref = perception->entity_order, *refs_end = ref + gaze->frame->entity_count;
    const dg_percept *last = perception->percepts, *end = last + perception->result.percept_count;
    uint32_t count = 0;
    while (ref < refs_end || last < end) {
        bool is_given = ref < refs_end && (last == end || ref->id <= last->id);
        dg_percept percept =
            is_given ? dg_perceive_entity(gaze, ref++->item) : (dg_percept){.id = last->id};
        if (last < end && last->id == percept.id) percept = recall_percept(gaze, last++, percept);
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
    dg_status status = dg_check_perception_frame(perception, frame);
    if (status != DG_OK) return dg_end_call(error, status);
    perception->stats = (dg_perception_stats){0};
    dg_gaze gaze = open_gaze(perception, frame);
    dg_gaze_flood(&gaze);
    dg_learn_cells(&gaze);
    gather_evidence(&gaze);

    dg_perceived *result = &perception->result;
    dg_percept *percepts = perception->next_percepts;
    result->percept_count = forget_oldest(perception, percepts, merge_percepts(&gaze, percepts));
    perception->next_percepts = perception->percepts;
    result->percepts = perception->percepts = percepts;
    rank_candidates(perception, gaze.field.axis);
    result->eye = gaze.eye;
    result->forward = vec3_narrow(gaze.field.axis);
    result->fov = perception->config.eyesight.fov;
    result->range = perception->config.eyesight.range;
    result->cell = gaze.affordance_snapshot && gaze.is_in_cell
                       ? gaze.affordance_snapshot->cells[gaze.cell].id
                       : 0;
    return DG_OK;
}
