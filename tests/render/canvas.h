// A renderer with no display, and small pictures from it.
#ifndef TESTS_RENDER_CANVAS_H
#define TESTS_RENDER_CANVAS_H

#include "render/renderer.h"
#include "support/check.h"

#define CANVAS_SUITE(name) TestSuite(name, .init = canvas_open, .fini = canvas_close)

enum { WIDTH = 160, HEIGHT = 96, PIXEL_COUNT = WIDTH * HEIGHT };

static const dg_viewport WHOLE = {0, 0, WIDTH, HEIGHT};
static const render_color MAGENTA = {1, 0, 1, 1};

typedef struct photo {
    uint8_t at[HEIGHT][WIDTH][3];
} photo;

extern renderer *canvas;

void canvas_open(void);
void canvas_close(void);

/// The bundled course, moved by `offset`.
void use_course(dg_dvec3 offset);

/// A wall 200 m wide, across the Z axis.
void use_wall(double z);

/// A level camera with a 60 degree lens, turned left by `yaw` radians.
dg_sample camera_at(dg_dvec3 position, float yaw);

/// Draws a frame of WIDTH by HEIGHT without accepting it.
photo sketch(render_frame frame);

/// Draws one view, and accepts it. `thing` may be NULL.
photo shoot(render_view view, const render_thing *thing);

/// From 0 to 1: how much of a pixel is MAGENTA. Nothing else in a picture comes near it.
double magenta_share(const photo *in, int x, int y);
double magenta_area(const photo *in);

/// The mean difference of the channels within a viewport, from 0 to 255.
double difference(const photo *a, const photo *b, dg_viewport within);

/// Of the view last drawn, which filled the frame.
dg_vec2 motion_at(uint64_t view_id, int x, int y);
double largest_motion(uint64_t view_id);

#endif
