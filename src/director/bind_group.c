// Binding a group: matches the frame's members with the last ones, and fades them in and out.
#include "director/director.h"
#include "rig/follow.h"

/// One group's binding in progress.
typedef struct muster {
    const dg_rig_def *def;
    double elapsed;
    /// The list of members as it was. A member that has been found again has its presence taken
    /// away.
    dg_group_members last;
    /// The sums of the steps of the members that moved, and of those that jumped.
    vec3 moves, jumps;
    uint32_t move_count, jump_count;
    bool jump_was_declared;
} muster;

bool dg_has_members(const dg_frame *frame, uint64_t group) {
    for (uint32_t i = 0; i < frame->target_count; i++) {
        if (frame->targets[i].group == group) return true;
    }
    return false;
}

static dg_status list_members(dg_update *update, uint64_t group, const dg_target **list,
                              uint32_t *count) {
    const dg_frame *frame = update->frame;
    for (uint32_t i = 0; i < frame->target_count; i++) {
        const dg_target *target = &frame->targets[i];
        if (target->group != group) continue;
        if (*count == DG_MAX_GROUP_MEMBERS) {
            return dg_fail_field(DG_ERROR_CAPACITY, "targets",
                                 " has more than 16 in one group; give the others another `group`");
        }
        uint32_t at = (*count)++;
        for (; at > 0 && list[at - 1]->id > target->id; at--) list[at] = list[at - 1];
        list[at] = target;
        if (at > 0 && list[at - 1]->id == target->id)
            return dg_fail_field(DG_ERROR_ARGUMENT, "targets", " has two with the same id");
    }
    if (*count > 0) return DG_OK;
    return dg_fail_field(DG_ERROR_TARGET_LOST, "targets", " has none in the role's group");
}

static dg_status read_member(dg_update *update, const dg_target *target, dg_subject *subject) {
    dg_status status = dg_take_target(update, target, subject);
    if (status != DG_OK || dg_need_size("weight", target->weight)) return status;
    return dg_refuse_target(update, target);
}

// Takes over the presence that a member had, and measures its velocity. One that has jumped starts
// anew, and leaves its old self to fade out.
static void recognise(muster *m, dg_member *member, dg_subject *subject) {
    dg_member *was = m->last.members;
    const dg_member *end = was + m->last.count;
    while (was < end && was->id != member->id) was++;
    if (was == end) return;

    vec3 step = vec3_sub(member->pivot, was->pivot);
    dg_subject before = {.position = vec3_sub(subject->position, step), .stride = m->last.stride};
    bool declared = member->discontinuity != was->discontinuity;
    if (declared || dg_has_jumped(&before, subject, m->elapsed, m->def->follow.teleport_distance)) {
        if (dg_has_left(was)) return;
        m->jumps = vec3_add(m->jumps, step);
        m->jump_count++;
        m->jump_was_declared |= declared;
        return;
    }
    if (!dg_has_left(was)) {
        m->moves = vec3_add(m->moves, step);
        m->move_count++;
        if (subject->velocity_is_measured)
            subject->velocity =
                m->elapsed > 1e-9 ? vec3_scale(step, 1 / m->elapsed) : before.stride;
    }
    member->presence = fabsf(was->presence);
    was->presence = 0;
}

// The departed take what room is left, the strongest first.
static void keep_departed(dg_group_members *last, dg_group_members *group_members, double fade) {
    while (group_members->count < DG_MAX_GROUP_MEMBERS && last->count > 0) {
        dg_member *strongest = last->members;
        for (dg_member *m = last->members; m < last->members + last->count; m++) {
            if (fabsf(m->presence) > fabsf(strongest->presence)) strongest = m;
        }
        float left = (float)(fabsf(strongest->presence) - fade);
        if (left <= 0) return;
        group_members->members[group_members->count] = *strongest;
        group_members->members[group_members->count++].presence = -left;
        strongest->presence = 0;
    }
}

static void fade_members(muster *m, dg_group_members *group_members, double fade) {
    for (dg_member *in = group_members->members; in < group_members->members + group_members->count;
         in++)
        in->presence = (float)dg_min(in->presence + fade, 1);
    keep_departed(&m->last, group_members, fade);
}

static vec3 mean_stride(const muster *m) {
    if (m->elapsed <= 1e-9) return m->last.stride;
    if (m->move_count > 0) return vec3_scale(m->moves, 1 / (m->move_count * m->elapsed));
    if (m->jump_count == 0 || m->jump_was_declared) return VEC3_ZERO;
    return vec3_scale(m->jumps, 1 / (m->jump_count * m->elapsed));
}

dg_status dg_bind_group(dg_update *update, dg_live_rig *rig, const dg_rig_def *def, bool remembers,
                        bool *teleported, vec3 *jump) {
    const dg_target *targets[DG_MAX_GROUP_MEMBERS];
    uint32_t count = 0;
    dg_status status = list_members(update, rig->selection.roles.group, targets, &count);
    if (status != DG_OK) return status;

    dg_rig_input *input = &rig->input;
    dg_group_members *group_members = &input->own.group;
    muster m = {.def = def, .elapsed = update->elapsed[def->clock]};
    if (remembers && !input->prime) m.last = *group_members;
    vec3 up = quat_up(input->look.level);
    vec3 given_velocities = VEC3_ZERO;
    float heaviest = 0;
    for (uint32_t i = 0; i < count; i++) {
        dg_subject subject = {0};
        status = read_member(update, targets[i], &subject);
        if (status != DG_OK) return status;
        dg_member *member = &group_members->members[i];
        *member = (dg_member){.id = subject.id,
                              .pivot = dg_follow_pivot_of(&def->follow, &subject, up),
                              .radius = (float)subject.radius,
                              .weight = targets[i]->weight > 0 ? targets[i]->weight : 1,
                              .discontinuity = subject.discontinuity};
        given_velocities = vec3_add(given_velocities, subject.velocity);
        recognise(&m, member, &subject);
        if (member->weight > heaviest) input->follow = subject;
        heaviest = (float)dg_max(heaviest, member->weight);
    }
    // The heaviest member carries the boom, but holds no role, and does not tip the view.
    input->follow.is_bound = false;
    input->follow.up = VEC3_ZERO;
    group_members->count = count;
    group_members->stride =
        m.last.count > 0 ? mean_stride(&m) : vec3_scale(given_velocities, 1.0 / count);

    *teleported = m.jump_count > 0 && m.move_count == 0;
    if (*teleported) *jump = vec3_scale(m.jumps, 1.0 / m.jump_count);
    bool settles = *teleported || m.last.count == 0 || def->group.fade_time == 0;
    fade_members(&m, group_members, settles ? 1 : update->dt[def->clock] / def->group.fade_time);
    return DG_OK;
}
