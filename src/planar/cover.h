// Whether a view shows nothing but rooms. Rectangles may share it; a polygon must hold all of it.
#ifndef DG_PLANAR_COVER_H
#define DG_PLANAR_COVER_H

#include "planar/room_bounds.h"

/// A view that meets more rectangles than this may count as uncovered.
enum { DG_COVER_ROOMS = 32 };

typedef struct dg_cover {
    dg_footprint view;
    vec2 centre;
    /// One room holds the whole view, so no more need be added.
    bool is_held;
    /// The rectangles that the view meets.
    uint32_t count;
    dg_rect rects[DG_COVER_ROOMS];
} dg_cover;

void dg_cover_begin(dg_cover *cover, dg_footprint view, vec2 centre);

/// A loose room bounds adds nothing.
void dg_cover_add(dg_cover *cover, const dg_room_bounds *room);

bool dg_cover_is_whole(const dg_cover *cover);

#endif
