// Whether a view shows what is outside the rooms of the rigs that made it.
#include "director/director.h"

static void cover_with_end(dg_cover *cover, const dg_view_bounds *end) {
    if (!end->is_set) return;
    dg_cover_add(cover, &end->room_bounds);
    // A room that is being left counts, even if the game no longer passes it.
    dg_room_bounds start = dg_room_bounds_at(end->start);
    if (end->start.is_known) dg_cover_add(cover, &start);
}

bool dg_shows_only_rooms(const dg_update *update, const dg_shot *shot) {
    const dg_all_view_bounds *bounds = &update->all_view_bounds;
    const dg_plane *plane = &bounds->merged.plane;
    dg_footprint view;
    if (!dg_kept_view_in(&bounds->merged, shot, update->aspect, &view)) return false;
    dg_cover cover;
    dg_cover_begin(&cover, view, dg_on_plane(plane, shot->eye));
    for (int i = 0; i < 2; i++) {
        const dg_view_bounds *end = i ? &bounds->outgoing : &bounds->live;
        cover_with_end(&cover, end);
        if (!end->is_set || cover.is_held) continue;
        dg_confinement job =
            dg_confinement_of(update, i ? update->outgoing.def : update->rig.def, NULL, 0);
        dg_cover_with_rooms(&cover, &job, plane);
    }
    return dg_cover_is_whole(&cover);
}

void dg_flag_outside(dg_update *update) {
    dg_shot shot = update->shot;
    shot.eye = update->eye;
    shot.rotation = update->rotation;
    shot.lens = update->lens;
    if (!dg_shows_only_rooms(update, &shot)) update->quality |= DG_QUALITY_OUTSIDE_SHOWN;
}
