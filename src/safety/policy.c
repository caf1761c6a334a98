#include "safety/policy.h"

void dg_apply_distance_policy(dg_solver *solver, dg_prober *prober, const dg_scene *scene,
                              dg_shot *room) {
    const dg_shot *shot = solver->shot;
    if (!scene || !scene->distance_policy || !solver->def->collision.enabled) return;
    double requested = vec3_distance(shot->eye, shot->pivot);
    if (requested <= solver->guard.margin) return;

    prober->filter.mask = solver->def->collision.mask;
    double share = dg_probe_policy(prober, scene, shot->pivot, shot->eye, solver->guard.radius);
    if (share == 1) return;
    if (room != shot) *room = *shot;
    room->eye = vec3_lerp(shot->pivot, shot->eye, share);
    room->shoulder = vec3_scale(shot->shoulder, share);
    solver->shot = room;
    if ((1 - share) * requested > solver->guard.margin / 2)
        solver->quality |= DG_QUALITY_COMPRESSED;
}
