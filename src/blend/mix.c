// The mix recipe: other rigs of the director run side by side on one input, and their shots are
// mixed by weight. Collision sees only the result, so it costs what one rig's does.
#include "blend/blend.h"
#include "def/table.h"

#include <string.h>

static const char *const PART_FIELDS[] = {"mix.first", "mix.second", "mix.third", "mix.fourth"};

static const char *name_of_part(const dg_mix_def *mix, int index) {
    return (const char *const[]){mix->first, mix->second, mix->third, mix->fourth}[index];
}

static const dg_rig_def *find_part(const dg_rig_list *rigs, const char *name) {
    for (uint32_t i = 0; name[0] && i < rigs->count; i++)
        if (strcmp(rigs->defs[i].name, name) == 0) return &rigs->defs[i];
    return NULL;
}

// The parts share one input, so none may need any of its own.
static bool can_be_mixed(const dg_rig_list *rigs, const dg_rig_def *def) {
    return !rigs->recipes->of[def->recipe]->bind;
}

static dg_status refuse_part(dg_status status, int index, const char *name, const char *fault) {
    dg_fail_field(status, PART_FIELDS[index], " is '");
    dg_explain(name);
    dg_explain(fault);
    return status;
}

static dg_status find_parts(const dg_binding *binding, const dg_rig_def **parts) {
    for (int i = 0; i < DG_MAX_MIXED_RIGS; i++) {
        const char *name = name_of_part(&binding->def->mix, i);
        parts[i] = find_part(binding->rigs, name);
        if (i > 0 && !name[0]) continue;
        if (!parts[i])
            return refuse_part(DG_ERROR_NOT_FOUND, i, name, "', which no rig of the director has");
        if (!can_be_mixed(binding->rigs, parts[i]))
            return refuse_part(DG_ERROR_ARGUMENT, i, name,
                               "', whose recipe needs more than targets and an aim");
        if (parts[i]->lens.projection != parts[0]->lens.projection)
            return refuse_part(DG_ERROR_ARGUMENT, i, name,
                               "', whose projection is not the first's");
    }
    return DG_OK;
}

static dg_status ease_weights(const dg_binding *binding, const dg_rig_def *const *parts) {
    const float *given = binding->frame->given->weights;
    dg_damped *weights = binding->input->own.mix.weights;
    double total = 0, held = 0;
    for (int i = 0; i < DG_MAX_MIXED_RIGS; i++) {
        if (!dg_need_size("weights", given[i])) return DG_ERROR_ARGUMENT;
        total += parts[i] ? given[i] : 0;
        held += parts[i] ? weights[i].goal : 0;
    }
    for (int i = 0; i < DG_MAX_MIXED_RIGS; i++) {
        double goal = total > 0 ? given[i] / total : held > 0 ? weights[i].goal / held : i == 0;
        if (!parts[i]) goal = 0;
        if (binding->input->prime || held == 0) weights[i] = dg_damped_at(goal);
        dg_ease_to(&weights[i], goal, binding->def->mix.half_life,
                   binding->frame->dt[binding->def->clock]);
    }
    return DG_OK;
}

// Adds a part's weight to those before it, and returns its share of them all.
static double share_of(const dg_damped *weight, double *total) {
    double own = dg_max(weight->value, 0);
    *total += own;
    return *total > 0 ? own / *total : 1;
}

static dg_status bind_mix(dg_binding *binding) {
    const dg_rig_def *parts[DG_MAX_MIXED_RIGS];
    DG_TRY(find_parts(binding, parts));
    DG_TRY(ease_weights(binding, parts));
    dg_rig_input *input = binding->input;
    dg_mix_input *mix = &input->own.mix;
    dg_rig_def mixed = *parts[0];
    uint32_t reads = 0;
    double total = 0;
    for (int i = 0; i < DG_MAX_MIXED_RIGS; i++) {
        if (!parts[i]) continue;
        reads |= dg_reads(binding->rigs->recipes->of[parts[i]->recipe], parts[i]);
        double kept = 1 - share_of(&mix->weights[i], &total);
        dg_mix_numbers(&dg_noise_rows, parts[i], &mixed, kept);
        dg_mix_numbers(&dg_user_rows, parts[i], &mixed, kept);
    }
    mix->noise = mixed.noise;
    mix->user = mixed.user;
    mix->lens_zoom = binding->frame->given->lens_zoom;
    input->look_at.is_bound = input->look_at.id == binding->roles->look_at && !input->prime;
    if (reads & DG_READS_LOOK_AT)
        return dg_bind_role(binding, binding->roles->look_at, &input->look_at);
    input->look_at = input->follow;
    return DG_OK;
}

static dg_shot run_part(dg_rig_step *step, const dg_rig_def *def, dg_mix_part *part) {
    dg_rig_input input = *step->input;
    input.prime = input.prime || !part->is_running || part->recipe != def->recipe;
    if (input.prime) *part = (dg_mix_part){.recipe = def->recipe};
    dg_rig_step run = {.recipe = step->rigs.recipes->of[def->recipe],
                       .def = def,
                       .input = &input,
                       .state = &part->state,
                       .scene_query = step->def->collision.enabled ? step->scene_query : NULL};
    dg_rig_def zoomed;
    dg_prepare_lens(&run, input.own.mix.lens_zoom, &zoomed);
    dg_rig_run(&run);
    step->quality |= run.quality;

    return run.shot;
}

// A part that counts for all or nothing forgets which way round it was reached.
static void mix_in_part(dg_shot *mixed, const dg_shot *shot, double share, dg_mix_part *part) {
    if (share < 1e-6 || share > 1 - 1e-6) {
        if (share > 0.5) *mixed = *shot;
        part->twist = 0;
        part->turn = QUAT_IDENTITY;
        return;
    }
    dg_blend_route route = {.path = dg_usable_path(DG_BLEND_FRAMED, mixed, shot),
                            .chosen = part->is_running,
                            .twist = part->twist,
                            .turn = part->turn};
    dg_shot before = *mixed;
    dg_mix_shots(&before, shot, share, &route, mixed);
    part->twist = route.twist;
    part->turn = route.turn;
}

static void place_mix(dg_rig_step *step) {
    dg_mix_part fresh[DG_MAX_MIXED_RIGS];
    dg_mix_part *parts = step->parts ? step->parts : memset(fresh, 0, sizeof fresh);
    vec3 *pivot = &step->state->pivot.value;
    double total = 0;
    step->shot.lens = step->def->lens;
    for (int i = 0; i < DG_MAX_MIXED_RIGS; i++) {
        dg_mix_part *part = &parts[i];
        // A mix that is blending out may hold its input while the game changes its parts.
        const dg_rig_def *def = find_part(&step->rigs, name_of_part(&step->def->mix, i));
        if (!def || !can_be_mixed(&step->rigs, def)) {
            *part = (dg_mix_part){0};
            continue;
        }
        dg_shot shot = run_part(step, def, part);
        double share = share_of(&step->input->own.mix.weights[i], &total);
        mix_in_part(&step->shot, &shot, share, part);
        *pivot = vec3_lerp(*pivot, part->state.pivot.value, share);
        part->is_running = true;
    }
    step->state->yaw = dg_damped_at(step->input->look.yaw);
    step->state->pitch = dg_damped_at(step->input->look.pitch);
    if (total == 0) dg_orbit_recipe.place(step);
}

static void take_settings_of_parts(const dg_rig_input *input, dg_rig_def *def) {
    def->noise = input->own.mix.noise;
    def->user = input->own.mix.user;
}

static const dg_recipe_ops MIX_RECIPE = {.reads = DG_READS_FOLLOW | DG_READS_AIM,
                                         .place = place_mix,

                                         .bind = bind_mix,
                                         .adjust_settings = take_settings_of_parts,
                                         .has_own_lens = true,
                                         .has_parts = true};
DG_RECIPE_FEATURE(mix, DG_RECIPE_MIX, MIX_RECIPE)
