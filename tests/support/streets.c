#include "support/streets.h"

#include "support/random.h"

void build_street(playground *p, uint64_t seed, double length) {
    rng r = {seed};
    double scale = p->rig.orbit.distance / 4;
    add_box(p, xyz(-99, -1, -length - 99), xyz(99, 0, 99));
    for (double z = -3; z > -length && p->block_count < MAX_BLOCKS;) {
        double side = random_below(&r, 2) ? 1 : -1;
        double gap = 0.5 + scale * random_between(&r, 0.1, 1.5);
        vec3 half = {scale * random_between(&r, 0.2, 1), 10, scale * random_between(&r, 0.2, 1.2)};
        add_block(p, (block){{side * (gap + half.x), 10, z}, half, QUAT_IDENTITY, 1});
        z -= fmax(scale * random_between(&r, 2, 5), length / (MAX_BLOCKS - 2));
    }
}

boom_score walk_street(playground *p, stroll walk) {
    boom_score score = {0};
    double dt = 1 / walk.frame_rate;
    long frames = lround(walk.seconds * walk.frame_rate);
    for (long i = 0; i < frames; i++) {
        double time = (double)i * dt;
        double before = p->sample.distance;
        p->hero.position = xyz(0, walk.height_at ? walk.height_at(time) : 0, -walk.speed * time);
        p->aim.yaw = walk.look_around * sin(1.3 * time) * cos(0.37 * time);
        p->aim.pitch = (-15 + 10 * sin(0.9 * time)) * DEG;
        play_frame(p, dt);

        const dg_sample *sample = &p->sample;
        vec3 aim = direction_of(p->aim.yaw, p->aim.pitch);
        CHECK(sight_is_clear(p, sample->position, sample->pivot));
        score.pops +=
            i > 0 && fabs(sample->distance - before) > fmax(7.5 * p->rig.orbit.distance, 30) * dt;
        score.mean_distance += sample->distance / (double)frames;
        score.aim_error = fmax(score.aim_error, vec3_angle(forward_of(sample), aim));
        score.bend = fmax(score.bend, vec3_angle(vec3_sub(sample->pivot, sample->position), aim));
    }
    return score;
}

void make_plain(dg_rig_def *rig) {
    rig->collision.release_half_life = 0.2f;
    rig->collision.release_delay = 0.17f;
    rig->anticipation.time = 0;
    rig->bend.limit = 0;
}
