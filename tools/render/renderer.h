// The reference renderer: what an engine does with a sample. It knows nothing of windows or routes.
// The world is Y up and in metres, and pixels count from the top left.
#ifndef TOOLS_RENDER_RENDERER_H
#define TOOLS_RENDER_RENDERER_H

#include "io/level.h"

#include <dollygrip/debug_draw.h>
#include <dollygrip/perception.h>
#include <dollygrip/sample.h>
#include <dollygrip/shaders.h>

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
    /// It counts as part of the subject, as a weapon does, and so needs no perceiving.
    bool carried;
    /// Its id is that of a piece of evidence, such as dust, and not of an entity.
    bool is_evidence;
} render_thing;

/// What a triangle of a level with cells is.
typedef struct render_surface {
    /// Its cell's id. A cell's triangles face its air.
    uint64_t cell;
    dg_surface_class kind;
    render_color color;
} render_surface;

/// A light whose shadows fall on what the character sees. Things cast them, perceived or not.
typedef struct render_lamp {
    dg_dvec3 position;
    /// Where its light has faded to nothing.
    float range;
    /// Linear, and may be above 1.
    dg_vec3 color;
} render_lamp;

/// What a pixel shows. It is 0 for the sky and the veil.
enum {
    RENDER_SHOWS_SEEN = 1,
    RENDER_SHOWS_THING = 2,
    RENDER_SHOWS_SHELL = 4,
    RENDER_SHOWS_CAP = 8,
    RENDER_SHOWS_SUBJECT = 16,
};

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

    /// Limits the picture to this: a thing is drawn only if the percept of its id grants a body, or
    /// it is evidence in sight, and only where the eye reaches. With NULL, a cutaway in a plain
    /// level shows what lies in a straight line from its `sight`.
    const dg_perceived *perceived;
    /// Draws only the walls that are in sight.
    bool veiled;
    /// The side of each face of the eye's map and the lamp's, in texels. 0 is the default.
    uint32_t face_size;
    const render_lamp *lamp;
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

/// The same for a level with cells, which has a surface for each triangle. It keeps the histories,
/// so that a wall can be destroyed with no jump in the picture.
bool renderer_set_cells(renderer *self, const level *from, const render_surface *surfaces,
                        failure *why);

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

/// Likewise, a RENDER_SHOWS_ value for each pixel.
bool renderer_read_shown(const renderer *self, uint64_t view_id, uint8_t *out);

/// The eye map last drawn, and its eye. `texels` needs room for six faces; their surfaces are the
/// level's triangles, counted from 1. False if there is none.
bool renderer_read_eye_map(const renderer *self, dg_shader_eye *eye, dg_eye_texel *texels);

/// How many of the level's triangles the frame's views drew, after culling.
size_t renderer_triangles_drawn(const renderer *self);

/// The kinds that start at the eye, and so only clutter that camera's own picture.
#define DRAWN_AROUND_EYE                                                                           \
    (DG_DRAW_EYE | DG_DRAW_BOOM | DG_DRAW_PROBES | DG_DRAW_NEAR_RECTANGLE | DG_DRAW_FRUSTUM |      \
     DG_DRAW_APERTURE)

/// The library's debug drawing, as lines for a view. Zero is empty. Set `count` to 0 to use it
/// again.
typedef struct line_list {
    render_line *items;
    size_t count, capacity;
} line_list;

/// Adds all but the `hidden` DG_DRAW_ kinds. If memory runs out, the rest are left out.
void line_list_draw(line_list *to, const dg_debug_camera *shown, uint32_t hidden);
void line_list_free(line_list *unwanted);

#endif
