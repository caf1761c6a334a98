// What the cutaway's shaders read: maps of what the eye and the lamp reach, and where each pixel's
// picture starts.
#include "render/passes.h"

#include <inttypes.h>
#include <math.h>

/// A wall that is shown only where it is seen needs a finer map than a cut or a thing does.
enum { FACE_SIZE = 160, FACE_SIZE_FOR_WALLS = 512 };
/// The rock pattern repeats this often, in metres, to stay within float precision.
#define ROCK_PERIOD 8192.0

enum { STARTS_UNIT = 5, SIGHT_UNIT = 6, LAMP_UNIT = 7 };

/// Sandstone, slate and masonry, and so on round.
static const dg_vec3 CAP_COLORS[] = {
    {0.52f, 0.44f, 0.38f}, {0.40f, 0.41f, 0.45f}, {0.55f, 0.50f, 0.42f}};

/// The same as Cut in shaders/cut_common.glsl.
typedef struct cut_block {
    dg_shader_cut cut;
    dg_shader_eye lamp;
    dg_vec3 lamp_color;
    uint32_t gated;
    dg_vec3 rock_offset;
    uint32_t veiled;
    dg_vec3 cap_color;
    uint32_t is_open;
} cut_block;

void use_program(const view_pass *pass, program_name plain, program_name cut) {
    glUseProgram(pass->shared->programs[pass->is_cut ? cut : plain]);
    if (!pass->is_cut) return;
    bind_image("eye_map", SIGHT_UNIT, &pass->shared->sight.texels);
    bind_image("lamp_map", LAMP_UNIT, &pass->shared->lamp.texels);
    bind_image("starts", STARTS_UNIT, &pass->state->starts);
}

/// Whether a box may show on a face: false if it is out of range, or beyond one of the face's
/// sides.
static bool box_on_face(const dg_shader_eye *eye, int face, dg_vec3 low, dg_vec3 high) {
    const float from[3] = {low.x - eye->position.x, low.y - eye->position.y,
                           low.z - eye->position.z};
    const float to[3] = {high.x - eye->position.x, high.y - eye->position.y,
                         high.z - eye->position.z};
    float middle = eye->face_size / 2, ahead = face % 2 ? -from[face / 2] : to[face / 2];
    float reach = fminf(ahead, eye->range) * middle / (middle - DG_EYE_GUARD);
    float gap = 0;
    for (int i = 0; i < 3; i++) {
        if (from[i] > reach || to[i] < -reach) return false;
        gap = hypotf(gap, fmaxf(fmaxf(from[i], -to[i]), 0));
    }
    return gap <= eye->range;
}

/// Most of a chunk is out of reach or on another face, so only runs of its batches are drawn.
static void draw_on_face(const view_pass *pass, const level_chunk *chunk, const dg_shader_eye *eye,
                         int face) {
    enum { MOST_RUNS = 32 };
    GLint firsts[MOST_RUNS], end = chunk->first_vertex + chunk->vertex_count;
    GLsizei counts[MOST_RUNS], runs = 0;
    for (GLint at = chunk->first_vertex, next; at < end; at = next) {
        const level_batch *batch = &pass->shared->level.batches[at / BATCH_VERTICES];
        next = at - at % BATCH_VERTICES + BATCH_VERTICES;
        if (next > end) next = end;
        if (!box_on_face(eye, face, relative_to(pass->origin, batch->low),
                         relative_to(pass->origin, batch->high)))
            continue;
        if (runs == 0 || (runs < MOST_RUNS && firsts[runs - 1] + counts[runs - 1] < at))
            firsts[runs++] = at;
        counts[runs - 1] = next - firsts[runs - 1];
    }
    if (runs == 0) return;
    bind_chunk(pass, chunk);
    glMultiDrawArrays(GL_TRIANGLES, firsts, counts, runs);
}

static void draw_face(const view_pass *pass, const dg_shader_eye *eye, int face, bool for_lamp) {
    int side = (int)eye->face_size;
    glViewport(face % 3 * side, face / 3 * side, side, side);
    glUniform1i(uniform("face"), face);
    const level_mesh *drawn = &pass->shared->level;
    for (const level_chunk *each = drawn->chunks; each < drawn->chunks + drawn->chunk_count; each++)
        if (chunk_is_wall(each) && box_on_face(eye, face, relative_to(pass->origin, each->low),
                                               relative_to(pass->origin, each->high)))
            draw_on_face(pass, each, eye, face);
    for (size_t i = 0; for_lamp && i < pass->frame->thing_count; i++)
        draw_shape(pass, &pass->frame->things[i]);
}

/// The level is drawn whole, since the aperture belongs to the view alone.
static void draw_map(const view_pass *pass, eye_map *map, const dg_shader_eye *eye) {
    int side = (int)eye->face_size;
    image_fit(&map->texels, GL_RG32UI, 3 * side, 2 * side);
    image_fit(&map->depth, GL_DEPTH_COMPONENT32F, 3 * side, 2 * side);
    glTextureParameteri(map->texels.texture, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glTextureParameteri(map->texels.texture, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    draw_into((const image *[]){&map->texels}, 1, &map->depth);
    glClearBufferuiv(GL_COLOR, 0, (GLuint[4]){DG_EYE_EMPTY_BITS});
    glClearBufferfv(GL_DEPTH, 0, (GLfloat[]){1});

    GLint view_test = 0;
    glGetIntegerv(GL_DEPTH_FUNC, &view_test);
    glDepthFunc(GL_LESS);
    glEnable(GL_DEPTH_TEST);
    glUseProgram(pass->shared->programs[PROGRAM_EYE_MAP]);
    bool for_lamp = map == &pass->shared->lamp;
    glUniform1i(uniform("for_lamp"), for_lamp);
    for (int face = 0; face < DG_EYE_FACES; face++) draw_face(pass, eye, face, for_lamp);
    glDisable(GL_DEPTH_TEST);
    glDepthFunc((GLenum)view_test);
    map->origin = pass->origin;
    map->is_drawn = true;
}

/// The map is all round the eye, so it is redrawn only when the eye moves, not when it turns.
static void update_sight(const view_pass *pass, const dg_shader_eye *eye) {
    eye_map *map = &pass->shared->sight;
    dg_vec3 was = map->eye.position, is = eye->position;
    bool is_current = map->is_drawn && was.x == is.x && was.y == is.y && was.z == is.z &&
                      map->origin.x == pass->origin.x && map->origin.y == pass->origin.y &&
                      map->origin.z == pass->origin.z && map->eye.face_size == eye->face_size &&
                      map->eye.range >= eye->range;
    if (is_current) return;
    draw_map(pass, map, eye);
    map->eye = *eye;
}

static dg_vec3 cap_color_of(const dg_aperture *aperture) {
    size_t count = sizeof CAP_COLORS / sizeof *CAP_COLORS;
    dg_vec3 to = CAP_COLORS[aperture->cap_material % count];
    dg_vec3 from = CAP_COLORS[aperture->previous_cap_material % count];
    float share = aperture->previous_cap_share;
    return (dg_vec3){to.x + share * (from.x - to.x), to.y + share * (from.y - to.y),
                     to.z + share * (from.z - to.z)};
}

static dg_status fill_block(const view_pass *pass, bool gates_walls, cut_block *out) {
    const render_view *view = pass->view;
    const dg_view *drawn = &pass->state->drawn.view;
    uint32_t face_size = gates_walls ? FACE_SIZE_FOR_WALLS : FACE_SIZE;
    if (view->face_size) face_size = view->face_size;
    *out = (cut_block){
        .gated = pass->shared->level.has_cells ? view->perceived != NULL : view_is_gated(view),
        .rock_offset = {(float)remainder(pass->origin.x, ROCK_PERIOD),
                        (float)remainder(pass->origin.y, ROCK_PERIOD),
                        (float)remainder(pass->origin.z, ROCK_PERIOD)},
        .veiled = view->veiled,
        .cap_color = cap_color_of(&view->sample->cutaway.aperture),
        .is_open = aperture_is_open(pass),
    };
    dg_status status =
        dg_shader_cut_init(&out->cut, view->sample, view->perceived, drawn, face_size);
    out->cut.frames = pass->state->drawn.age > 1 && pass->state->accepted.has_edges;
    if (status != DG_OK || !view->lamp) return status;
    dg_perceived all_round = {.eye = view->lamp->position,
                              .forward.z = -1,
                              .fov = dg_radians(360),
                              .range = view->lamp->range};
    out->lamp_color = view->lamp->color;
    return dg_shader_eye_init(&out->lamp, &all_round, drawn, face_size);
}

static void start_at_subject(const view_pass *pass) {
    use_program(pass, PROGRAM_SUBJECT_START, PROGRAM_SUBJECT_START);
    glBindTextureUnit(STARTS_UNIT, 0);
    glBlendEquation(GL_MAX);
    glEnable(GL_BLEND);
    for (size_t i = 0; i < pass->frame->thing_count; i++)
        if (pass->frame->things[i].id == pass->view->subject)
            draw_shape(pass, &pass->frame->things[i]);
    glDisable(GL_BLEND);
    glBlendEquation(GL_FUNC_ADD);
}

static void find_starts(const view_pass *pass) {
    view_state *to = pass->state;
    image *search = &to->search, *edges = &to->drawn.edges;
    image_fit(search, GL_RGBA32F, DG_SEARCH_WIDTH, DG_SEARCH_HEIGHT);
    image_fit(edges, GL_RGBA32F, DG_SEARCH_WIDTH, DG_SEARCH_HEIGHT);
    image_fit(&to->starts, GL_RG32F, to->box.width, to->box.height);
    draw_into((const image *[]){search}, 1, NULL);
    use_program(pass, PROGRAM_SEARCH, PROGRAM_SEARCH);
    bind_image("before", 0, &to->accepted.edges);
    cover_view(pass->shared);

    draw_into((const image *[]){edges}, 1, NULL);
    use_program(pass, PROGRAM_EDGES, PROGRAM_EDGES);
    bind_image("search", 0, search);
    cover_view(pass->shared);

    draw_into((const image *[]){&to->starts}, 1, &to->depth);
    use_program(pass, PROGRAM_START, PROGRAM_START);
    glBindTextureUnit(STARTS_UNIT, 0);
    bind_image("edges", 0, edges);
    glUniform1i(uniform("symmetric_depth"), pass->view->depth == RENDER_DEPTH_SYMMETRIC);
    glUniform1f(uniform("clear_depth"), to->drawn.view.clear_depth);
    glClear(GL_DEPTH_BUFFER_BIT);
    glEnable(GL_DEPTH_TEST);
    cover_view(pass->shared);
    glDisable(GL_DEPTH_TEST);
    if (pass->view->sample->subject_fade == 0) start_at_subject(pass);
}

bool sight_pass(view_pass *pass, failure *why) {
    render_resources *shared = pass->shared;
    const render_view *view = pass->view;
    if (view->lamp && !shared->level.has_cells)
        return fail(why, "view %" PRIu64 " has a lamp, which needs a level with cells", view->id);
    bool gates_walls = view->veiled || (shared->level.has_cells && view->perceived);
    bool gates_things = view_is_gated(view) && (shows_others(&pass->state->drawn, view) ||
                                                shows_others(&pass->state->accepted, view));
    pass->is_cut = shared->level.has_cells || aperture_is_open(pass) || gates_walls || gates_things;
    pass->state->drawn.has_edges = aperture_is_open(pass);
    if (!pass->is_cut) return true;
    cut_block block;
    if (fill_block(pass, gates_walls, &block) != DG_OK)
        return fail(
            why, "cannot use the aperture, perception, lamp or face size of view %" PRIu64 ": %s",
            view->id, dg_last_error()->message);
    if (!programs_create(shared->programs, true, why)) return false;
    glNamedBufferData(shared->cut_buffer, sizeof block, &block, GL_STREAM_DRAW);
    glBindBufferBase(GL_UNIFORM_BUFFER, CUT_BINDING, shared->cut_buffer);
    dg_shader_eye eye = block.cut.eye;
    if (!gates_walls && !gates_things) eye.range = block.cut.reach;
    if (eye.range > 0) update_sight(pass, &eye);
    if (view->lamp) draw_map(pass, &shared->lamp, &block.lamp);
    if (block.is_open) find_starts(pass);
    return true;
}
