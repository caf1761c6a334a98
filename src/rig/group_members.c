// Binding a group: matches the frame's members with the last ones, and fades them in and out.
#include "rig/bind.h"
#include "rig/follow.h"

// In seconds. A newcomer is playing at once, and must not wait to be seen.
static const double LONGEST_JOIN = 0.25;

enum { CROWD_CORNERS = 4 };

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

static float weight_of(const dg_target *target) { return target->weight > 0 ? target->weight : 1; }

static bool outweighs(const dg_target *a, const dg_target *b) {
    return weight_of(a) != weight_of(b) ? weight_of(a) > weight_of(b) : a->id < b->id;
}

static bool has_lower_id(const dg_target *a, const dg_target *b) { return a->id < b->id; }

// Puts a target in its place in a list with room for one more.
static void insert(const dg_target **list, uint32_t count, const dg_target *target,
                   bool (*precedes)(const dg_target *, const dg_target *)) {
    for (; count > 0 && precedes(target, list[count - 1]); count--) list[count] = list[count - 1];
    list[count] = target;
}

static dg_status read_member(const dg_binding *binding, const dg_target *target,
                             dg_subject *subject) {
    dg_status status = dg_take_target(binding, target, subject);
    if (status != DG_OK || dg_need_size("weight", target->weight)) return status;
    return dg_refuse_target(binding->frame, target);
}

// Stands four members in for the crowd that `last` outweighs: the corners of the box round it, with
// weights that keep its weighted centre.
static dg_status sum_up_crowd(const dg_binding *binding, const dg_target *last,
                              dg_target corners[CROWD_CORNERS]) {
    const dg_frame *frame = binding->frame->given;
    quat level = binding->input->look.level;
    vec3 low = {HUGE_VAL, HUGE_VAL, HUGE_VAL}, high = vec3_scale(low, -1), sum = VEC3_ZERO;
    double total = 0, radius = 0;
    for (const dg_target *t = frame->targets; t < frame->targets + frame->target_count; t++) {
        if (t->group != binding->roles->group || !outweighs(last, t)) continue;
        dg_subject subject = {0};
        DG_TRY(read_member(binding, t, &subject));
        vec3 at = quat_unrotate(
            level, dg_follow_pivot_of(&binding->def->follow, &subject, quat_up(level)));
        low = vec3_min(low, at);
        high = vec3_max(high, at);
        sum = vec3_along(sum, at, weight_of(t));
        total += weight_of(t);
        radius = dg_max(radius, subject.radius);
    }
    vec3 size = vec3_sub(high, low), centre = vec3_along(vec3_scale(low, -1), sum, 1 / total);
    double right = size.x > 0 ? centre.x / size.x : 0.5,
           back = size.z > 0 ? centre.z / size.z : 0.5;
    const dg_converter *space = binding->frame->converter;
    for (uint32_t i = 0; i < CROWD_CORNERS; i++) {
        vec3 at = {i % 2 ? high.x : low.x, low.y + size.y / 2, i / 2 ? high.z : low.z};
        double share = (i % 2 ? right : 1 - right) * (i / 2 ? back : 1 - back);
        corners[i] = (dg_target){.id = DG_CROWD_ID + i,
                                 .position = dg_point_out(space, quat_rotate(level, at)),
                                 .is_centered = true,
                                 .radius = (float)dg_length_out(space, radius + size.y / 2),
                                 .weight = (float)dg_clamp(total * share, 1e-6, DG_MAX_COORDINATE)};
    }
    return DG_OK;
}

// Lists the members by id. Of too many, it lists the heaviest and then the corners of the rest.
static dg_status list_members(const dg_binding *binding, const dg_target **list, uint32_t *count,
                              dg_target corners[CROWD_CORNERS]) {
    const dg_frame *frame = binding->frame->given;
    const dg_target *heaviest[DG_MAX_GROUP_MEMBERS + 1];
    uint32_t found = 0;
    for (const dg_target *t = frame->targets; t < frame->targets + frame->target_count; t++) {
        if (t->group != binding->roles->group) continue;
        insert(heaviest, found < DG_MAX_GROUP_MEMBERS ? found : DG_MAX_GROUP_MEMBERS, t, outweighs);
        found++;
    }
    if (found == 0)
        return dg_fail_field(DG_ERROR_TARGET_LOST, "targets", " has none in the role's group");
    *count = found > DG_MAX_GROUP_MEMBERS ? DG_MAX_GROUP_MEMBERS - CROWD_CORNERS : found;
    for (uint32_t i = 0; i < *count; i++) insert(list, i, heaviest[i], has_lower_id);
    for (uint32_t i = 1; i < *count; i++) {
        if (list[i - 1]->id == list[i]->id)
            return dg_fail_field(DG_ERROR_ARGUMENT, "targets", " has two with the same id");
    }
    if (found == *count) return DG_OK;
    if (!outweighs(heaviest[*count - 1], heaviest[*count]))
        return dg_fail_field(DG_ERROR_ARGUMENT, "targets", " has two with the same id");
    DG_TRY(sum_up_crowd(binding, heaviest[*count - 1], corners));
    for (uint32_t i = 0; i < CROWD_CORNERS; i++) list[(*count)++] = &corners[i];
    return DG_OK;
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

// The share of a fade that passes in one step.
static double fade_step(const dg_binding *binding, double time) {
    return time > 0 ? binding->frame->dt[binding->def->clock] / time : 1;
}

static void fade_members(group_binding *m, dg_group_members *group, double in, double out) {
    for (dg_member *member = group->members; member < group->members + group->count; member++)
        member->presence = (float)dg_min(member->presence + in, 1);
    keep_departed(&m->last, group, out);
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
    dg_target corners[CROWD_CORNERS];
    uint32_t count = 0;
    DG_TRY(list_members(binding, targets, &count, corners));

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
                              .weight = weight_of(targets[i]),
                              .discontinuity = subject.discontinuity};
        given_velocities = vec3_add(given_velocities, subject.velocity);
        recognise(&m, member, &subject);
        member->velocity = vec3_narrow(vec3_limit(subject.velocity, DG_MAX_COORDINATE));
        if (i > 0 && member->id >= DG_CROWD_ID) continue;
        if (member->weight > heaviest) input->follow = subject;
        heaviest = (float)dg_max(heaviest, member->weight);
    }
    // The heaviest member carries the boom, but holds no role, and does not tip the view.
    input->follow.is_bound = false;
    input->follow.up = VEC3_ZERO;
    input->follow.pace.velocity = input->follow.velocity;
    group->count = count;
    group->stride = m.last.count > 0 ? mean_stride(&m) : vec3_scale(given_velocities, 1.0 / count);

    binding->teleported = m.jump_count > 0 && m.move_count == 0;
    if (binding->teleported) binding->jump = vec3_scale(m.jumps, 1.0 / m.jump_count);
    double time = binding->teleported || m.last.count == 0 ? 0 : def->group.fade_time;
    fade_members(&m, group, fade_step(binding, dg_min(time, LONGEST_JOIN)),
                 fade_step(binding, time));
    return DG_OK;
}
