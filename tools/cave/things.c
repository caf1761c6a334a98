#include "cave/things.h"

#include "figure/dvec3.h"

render_thing cave_entity_thing(const cave_entity *entity) {
    return (render_thing){.id = entity->id,
                          .pose = {entity->feet, cave_rotation(entity->yaw)},
                          .color = {entity->color.x, entity->color.y, entity->color.z, 1}};
}

render_thing cave_weapon_thing(const cave_moment *moment) {
    dg_dvec3 blade = dvec3_sub(moment->weapon_tip, moment->weapon_hilt);
    double yaw = atan2(-blade.x, -blade.z), pitch = atan2(blade.y, hypot(blade.x, blade.z));
    double sy = sin(yaw / 2), cy = cos(yaw / 2), sp = sin(pitch / 2), cp = cos(pitch / 2);
    return (render_thing){
        .id = CAVE_WEAPON_THING,
        .shape = RENDER_BOX,
        .pose = {dvec3_mix(moment->weapon_hilt, moment->weapon_tip, 0.5),
                 {(float)(cy * sp), (float)(sy * cp), (float)(-sy * sp), (float)(cy * cp)}},
        .size = {0.1f, 0.04f, (float)dvec3_length(blade)},
        .color = {0.85f, 0.9f, 0.95f, 1},
        .carried = true,
    };
}
