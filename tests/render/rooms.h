// Cells made of boxes, small enough for a test to work out by hand what each pixel should show.
#ifndef TESTS_RENDER_ROOMS_H
#define TESTS_RENDER_ROOMS_H

#include "canvas.h"

enum { HERO = 1, ENEMY = 2, ROOM = 1, NEXT_DOOR = 2, MAX_BOXES = 4 };

typedef struct box {
    vec3 low, high;
    uint64_t cell;
    dg_surface_class kind;
    /// It is rock in a cell, and not a cell's air.
    bool is_solid;
} box;

/// The hero stands at the origin, a metre from its back wall, and faces along it.
static const box ROOM_BOX = {{-2, 0, -8}, {2, 3, 1}, .cell = ROOM};
/// Ahead of the hero. Its right edge is on the line of sight.
static const box COVER_BOX = {{-1.5, -0.1, -3.2}, {0, 3.1, -3}, ROOM, DG_SURFACE_PROTECTED, true};

/// A view from the rock behind the room, with all that it points to.
typedef struct scene {
    dg_sample sample;
    dg_perceived perceived;
    dg_percept enemy;
    render_thing things[2];
    size_t thing_count;
    render_view view;
} scene;

typedef struct shown {
    uint8_t at[HEIGHT][WIDTH];
} shown;

void use_boxes(const box *boxes, size_t count);
bool box_holds(const box *tested, vec3 point, double margin);

/// With the hero alone, an open aperture and no anti-aliasing.
void scene_init(scene *out);
/// Adds a MAGENTA ball, 1 m wide, which perception says is in sight.
void scene_add_enemy(scene *to, vec3 position);
photo scene_shoot(const scene *from);

/// Of the view last drawn, whose id is 0.
shown what_is_shown(void);
int count_shown(const shown *in, int what);
int differing_pixels(const photo *a, const photo *b);

#endif
