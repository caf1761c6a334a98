// The reference renderer: what an engine does with a sample. It knows nothing of windows or routes.
// The world is Y up and in metres, and pixels count from the top left.
#ifndef TOOLS_RENDER_RENDERER_H
#define TOOLS_RENDER_RENDERER_H

#include "io/level.h"

#include <dollygrip/sample.h>

/// The caller makes a core context of this version current, by render/headless.h or with a window.
#define RENDER_GL_MAJOR 4
#define RENDER_GL_MINOR 5
#define RENDER_MAX_SIDE 8192
#define RENDER_MAX_VIEWS 8

/// What to tell a user for whom no context could be made.
#define RENDER_INSTALL_HINT                                                                        \
    "OpenGL 4.5 is needed; on Debian, install libegl1 libegl-mesa0 libgl1 libgl1-mesa-dri"

typedef struct renderer renderer;

/// sRGB, from 0 to 1. Lines and text blend by `a`; things ignore it.
typedef struct render_color {
    float r, g, b, a;
} render_color;

/// Each faces -Z. The first two stand on their position, and the others are centred on it.
typedef enum render_shape {
    RENDER_CHARACTER, ///< 1.8 m tall.
    RENDER_VEHICLE,   ///< 4 m long.
    RENDER_BOX,       ///< 1 m wide.
    RENDER_SPHERE,    ///< 1 m wide.
    RENDER_SPRITE,    ///< An unlit square in the XY plane, 1 m wide.
    RENDER_SHAPE_COUNT,
} render_shape;

typedef struct render_thing {
    /// Keep it from frame to frame, since motion vectors come from it.
    uint64_t id;
    render_shape shape;
    dg_pose pose;
    /// Scales the shape along its own axes. All zeros is the natural size.
    dg_vec3 size;
    render_color color;
    /// A character's walk: the phase in radians, and how far the limbs swing, from 0 to 1.
    float stride, swing;
    /// Its body in the camera's scene, or 0. It fades while that is among the sample's occluders.
    uint64_t body;
} render_thing;

typedef struct render_line {
    dg_dvec3 from, to;
    render_color color;
} render_line;

typedef enum render_depth {
    RENDER_DEPTH_REVERSED,     ///< 1 at the near plane and 0 at the far one.
    RENDER_DEPTH_CONVENTIONAL, ///< 0 to 1.
    RENDER_DEPTH_SYMMETRIC,    ///< -1 to 1, as in OpenGL without clip control.
} render_depth;

/// All but the first three members may be zero.
typedef struct render_view {
    /// Names the view's history, which is dropped when `sample->discontinuity` changes.
    uint64_t id;
    const dg_sample *sample;
    /// Within the frame. It is rounded to whole pixels.
    dg_viewport viewport;

    /// The thing that fades by the sample's `subject_fade`.
    uint64_t subject;
    /// Drawn over the picture, and fainter where something hides them.
    const render_line *lines;
    size_t line_count;
    /// Culls the level as this sample would, to see culling from outside.
    const dg_sample *culling;
    /// What is subtracted from positions before they become floats. NULL picks one near the eye.
    const dg_dvec3 *origin;
    /// Lens shift, as in dg_view_options.
    dg_vec2 shift;
    render_depth depth;
    /// Turns off jitter and temporal anti-aliasing.
    bool aliased;
    /// The subject shows through what hides it, as it always does under an orthographic lens.
    bool reveals_subject;
} render_view;

/// ASCII, with '\n' between lines, on a dark panel.
typedef struct render_text {
    const char *text;
    /// Its top left corner.
    dg_vec2 pixel;
    /// A line is 12 pixels high, times this. Zero is 1.
    float scale;
    render_color color;
} render_text;

/// A line on the screen.
typedef struct render_stroke {
    dg_vec2 from, to;
    render_color color;
} render_stroke;

typedef struct render_frame {
    int width, height;
    const render_view *views;
    size_t view_count;
    const render_thing *things;
    size_t thing_count;
    const render_stroke *strokes;
    size_t stroke_count;
    const render_text *texts;
    size_t text_count;
} render_frame;

/// Needs a current context, as does every other function.
bool renderer_create(renderer **out, failure *why);
/// Accepts NULL.
void renderer_destroy(renderer *unwanted);

/// Copies the level, in place of any other, and drops every history.
bool renderer_set_level(renderer *self, const level *from, failure *why);

/// Draws into the offscreen target.
bool renderer_draw(renderer *self, const render_frame *frame, failure *why);

/// Makes the frame just drawn the history of its views. One that is not accepted leaves no trace.
void renderer_accept(renderer *self);

/// Copies the frame to the window's framebuffer, stretched to this size.
void renderer_show(const renderer *self, int width, int height);

/// The frame, from its top row, at three bytes a pixel.
void renderer_read_color(const renderer *self, uint8_t *out);

/// The depth buffer of one of the frame's views, from its top row. False if there is no such view.
bool renderer_read_depth(const renderer *self, uint64_t view_id, float *out);

/// Likewise, how many pixels each surface has moved since the view's last accepted frame.
bool renderer_read_motion(const renderer *self, uint64_t view_id, dg_vec2 *out);

/// How many of the level's triangles the frame's views drew, after culling.
size_t renderer_triangles_drawn(const renderer *self);

#endif
