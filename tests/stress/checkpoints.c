// Checkpoints of the random run: sound ones must continue it, and damaged ones must do no harm.
#include "replay/checkpoint.h"
#include "session.h"
#include "support/saves.h"

static save saved, again;

static dg_checkpoint_parts only(dg_director *director) {
    return (dg_checkpoint_parts){.director = director};
}

static dg_director *new_director(const session *s) {
    dg_director *director = NULL;
    CHECK_OK(dg_director_create(&director, &s->p->rig, &s->p->config, NULL));
    return director;
}

// Nothing of the twin lives on but its checkpoint.
static void replace_twin(session *s) {
    save_parts(&saved, only(s->twin.director));
    dg_director *heir = new_director(s);
    restore_parts(&saved, only(heir));
    dg_director_destroy(s->twin.director);
    s->twin.director = heir;
}

Test(checkpoints, a_restore_before_every_call_of_a_busy_run_continues_bit_for_bit) {
    uint32_t live[RECIPES] = {0}, leaving[RECIPES] = {0};
    uint32_t stills = 0, shaken = 0, edits = 0;
    for (uint64_t seed = 1; seed <= 16; seed++) {
        session s;
        stage_open(&s, seed);
        for (int step = 0; step < 700; step++) {
            if (step % 50 == 0) change_recipe(&s, (step / 50 + 2 * (int)seed) % RECIPES);
            replace_twin(&s);
            const dg_director *d = s.tested.director;
            const dg_blend *blend = &d->state->blend;
            live[d->state->live.input.recipe]++;
            if (blend->is_active && !blend->starts_frozen) leaving[blend->outgoing.input.recipe]++;
            stills += d->state->blend.is_active && blend->starts_frozen;
            shaken += d->impulses.count > 0;
            edits += d->pending.edited;
            make_call(&s, &CALLS[draw_call(&s.tested.r)]);
            CHECK(samples_match(&d->sample, &s.twin.director->sample));
        }
        stage_close(&s);
    }
    for (int i = 0; i < RECIPES; i++)
        cr_assert(live[i] >= 20 && leaving[i] > 0, "recipe %d: %u and %u", i, live[i], leaving[i]);
    CHECK_AT_LEAST(stills, 100);
    CHECK_AT_LEAST(shaken, 500);
    CHECK_AT_LEAST(edits, 50);
}

// The field names are most of a checkpoint, so most damage is kept to the state before them.
static void damage(save *victim, rng *r) {
    static const double NUMBERS[] = {NAN, INFINITY, 1e300, 1e99, -1e99, -1, 0, 1e-300, 1e30};
    size_t reach = random_below(r, 4) ? victim->size / 3 : victim->size - SAVE_HEADER - 9;
    uint8_t *at = victim->bytes + SAVE_HEADER + random_below(r, (uint32_t)reach);
    switch (random_below(r, 4)) {
    case 0: *at = (uint8_t)random_below(r, 256); break;
    case 1: *at ^= (uint8_t)(1u << random_below(r, 8)); break;
    case 2: *at = (uint8_t)random_below(r, 20); break;
    default:
        // What looks like the key of a double, or the length of a vector.
        while (at < victim->bytes + victim->size - 9 && (*at & 7) != 1 && *at != sizeof(vec3)) at++;
        memcpy(at + 1, &NUMBERS[random_below(r, sizeof NUMBERS / sizeof *NUMBERS)], sizeof(double));
    }
    reseal(victim);
}

static void check_updates_are_sound(session *s, dg_director *director) {
    dg_frame frame = s->p->frame;
    frame.sequence = 0;
    frame.dt = TICK;
    for (int i = 0; i < 3; i++) {
        dg_sample sample;
        if (i == 1) CHECK_OK(dg_director_shift_origin(director, &(dg_dvec3){0, 0.01, 0}));
        if (i == 2) CHECK_OK(dg_director_set_base(director, &(dg_request){.roles.follow = 1}));
        if (dg_director_update(director, &frame, &sample) != DG_OK) continue;
        CHECK(vec3_is_valid(sample.position));
        CHECK_NEAR(quat_dot(rotation_of(&sample), rotation_of(&sample)), 1, 1e-5);
        CHECK_AT_LEAST(clearance(s->p, sample.position), 0);
    }
}

Test(checkpoints, damage_behind_a_good_checksum_is_refused_whole_or_does_no_harm) {
    static save damaged, before;
    uint32_t refused = 0, accepted = 0;
    for (uint64_t seed = 1; seed <= 4; seed++) {
        session s;
        stage_open(&s, seed);
        dg_director *victim = new_director(&s);
        rng r = {seed};
        for (int step = 0; step < 700; step++) {
            if (step % 50 == 0) change_recipe(&s, (step / 50 + (int)seed) % RECIPES);
            make_call(&s, &CALLS[draw_call(&s.tested.r)]);
            save_parts(&damaged, only(s.tested.director));
            damage(&damaged, &r);
            save_parts(&before, only(victim));
            dg_checkpoint_parts parts = only(victim);
            dg_error error = {0};
            if (dg_checkpoint_restore(&parts, damaged.bytes, damaged.size, &error) == DG_OK) {
                check_updates_are_sound(&s, victim);
                accepted++;
                continue;
            }
            save_parts(&again, parts);
            CHECK(saves_match(&before, &again) && error.message[0]);
            refused++;
        }
        dg_director_destroy(victim);
        stage_close(&s);
    }
    CHECK_AT_LEAST(refused, 500);
    CHECK_AT_LEAST(accepted, 500);
}
