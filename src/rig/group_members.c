// Binding a group: matches the frame's members with the last ones, and fades them in and out.
#include "rig/bind.h"
#include "rig/follow.h"

/// One group's binding in progress.
typedef struct group_binding {
    const dg_rig_def *def;
    double elapsed;
    /// The list of members as it was. A member that has been found again has its presence taken
    /// away.
    dg_group_members last;
    /// The sums of the steps of the members that moved, and of those that jumped.
    vec3 moves, jumps;
    uint32_t move_count, jump_count;
    bool jump_was_declared;
} group_binding;

const char *dg_missing_members(const dg_frame *frame, const dg_roles *roles,
                               const dg_rig_def *def) {
    (void)def;
    for (uint32_t i = 0; i < frame->target_count; i++) {
        if (frame->targets[i].group == roles->group) return NULL;
    }
    return "targets";
}

static dg_status list_members(const dg_frame *frame, uint64_t group, const dg_target **list,
                              uint32_t *count) {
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

static dg_status read_member(const dg_binding *binding, const dg_target *target,
                             dg_subject *subject) {
    dg_status status = dg_take_target(binding, target, subject);
    if (status != DG_OK || dg_need_size("weight", target->weight)) return status;
    return dg_refuse_target(binding->frame, target);
}

// Takes over the presence that a member had, and measures its velocity. One that has jumped starts
// anew, and leaves its old self to fade out.
static void recognise(group_binding *m, dg_member *member, dg_subject *subject) {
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
static void keep_departed(dg_group_members *last, dg_group_members *group, double fade) {
    while (group->count < DG_MAX_GROUP_MEMBERS && last->count > 0) {
        dg_member *strongest = last->members;
        for (dg_member *m = last->members; m < last->members + last->count; m++) {
            if (fabsf(m->presence) > fabsf(strongest->presence)) strongest = m;
        }
        float left = (float)(fabsf(strongest->presence) - fade);
        if (left <= 0) return;
        group->members[group->count] = *strongest;
        group->members[group->count++].presence = -left;
        strongest->presence = 0;
    }
}

static void fade_members(group_binding *m, dg_group_members *group, double fade) {
    for (dg_member *in = group->members; in < group->members + group->count; in++)
        in->presence = (float)dg_min(in->presence + fade, 1);
    keep_departed(&m->last, group, fade);
}

static vec3 mean_stride(const group_binding *m) {
    if (m->elapsed <= 1e-9) return m->last.stride;
    if (m->move_count > 0) return vec3_scale(m->moves, 1 / (m->move_count * m->elapsed));
    if (m->jump_count == 0 || m->jump_was_declared) return VEC3_ZERO;
    return vec3_scale(m->jumps, 1 / (m->jump_count * m->elapsed));
}

dg_status dg_bind_group(dg_binding *binding) {
    const dg_rig_def *def = binding->def;
    const dg_target *targets[DG_MAX_GROUP_MEMBERS];
    uint32_t count = 0;
    DG_TRY(list_members(binding->frame->given, binding->roles->group, targets, &count));

    dg_rig_input *input = binding->input;
    dg_group_members *group = &input->own.group;
    group_binding m = {.def = def, .elapsed = binding->frame->elapsed[def->clock]};
    if (binding->remembers && !input->prime) m.last = *group;
    vec3 up = quat_up(input->look.level);
    vec3 given_velocities = VEC3_ZERO;
    float heaviest = 0;
    for (uint32_t i = 0; i < count; i++) {
        dg_subject subject = {0};
        DG_TRY(read_member(binding, targets[i], &subject));
        dg_member *member = &group->members[i];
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
    group->count = count;
    group->stride = m.last.count > 0 ? mean_stride(&m) : vec3_scale(given_velocities, 1.0 / count);

    binding->teleported = m.jump_count > 0 && m.move_count == 0;
    if (binding->teleported) binding->jump = vec3_scale(m.jumps, 1.0 / m.jump_count);
    bool settles = binding->teleported || m.last.count == 0 || def->group.fade_time == 0;
    fade_members(&m, group, settles ? 1 : binding->frame->dt[def->clock] / def->group.fade_time);
    return DG_OK;
}
