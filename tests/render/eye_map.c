// The eye map against exact rays, and the shaders against their C twins, in the cave.
#include "cave_walk.h"
#include "render/cave.h"
#include "render/gl.h"
#include "support/random.h"

#include <embedded_shaders.h>
#include <stdlib.h>

CANVAS_SUITE(eye_map);

enum {
    FACE = 512,
    TEXEL_COUNT = DG_EYE_FACES * FACE * FACE,
    SIDE = 128,
    PROBE_COUNT = SIDE * SIDE
};

static const cave_feature PLACES[] = {CAVE_AT_S_BEND, CAVE_AT_DOORWAY, CAVE_AT_PILLAR,
                                      CAVE_AT_DEN_WALL};
static const dg_dvec3 NO_ORIGIN = {0, 0, 0};

static dg_shader_eye eye;
static dg_eye_texel map[TEXEL_COUNT];

/// Points on the cave's walls near the eye, and as many in the space round it.
static struct {
    struct {
        dg_vec3 at;
        float surface;
    } points[PROBE_COUNT];
    struct {
        dg_vec3 unit;
        float unused;
    } normals[PROBE_COUNT];
} probes;

static cave_walk *open_trip(void) {
    cave_walk *trip = cave_walk_open((cave_options){0});
    trip->view.face_size = FACE;
    trip->view.origin = &NO_ORIGIN;
    trip->view.aliased = true;
    return trip;
}

static void look_from(cave_walk *trip, cave_feature place, double yaw) {
    cave_walk_orbit(trip, place, yaw, -20);
    cave_walk_draw(trip);
    CHECK(renderer_read_eye_map(trip->drawer, &eye, map));
}

static void scatter_probes(const cave *in, rng *random) {
    for (int i = 0; i < PROBE_COUNT;) {
        uint32_t index = random_below(random, (uint32_t)in->triangle_count);
        const vec3 *corners = in->triangles[index].corners;
        if (!(in->triangles[index].layer & CAVE_SOLID) ||
            vec3_distance(corners[0], vec3_widen(eye.position)) > 15)
            continue;
        vec3 on_edge = vec3_lerp(corners[1], corners[2], random_between(random, 0, 1));
        vec3 at = vec3_lerp(corners[0], on_edge, sqrt(random_between(random, 0, 1)));
        if (i % 2) at = vec3_add(vec3_widen(eye.position), random_in_cube(random, 5));
        vec3 normal =
            vec3_cross(vec3_sub(corners[1], corners[0]), vec3_sub(corners[2], corners[0]));
        probes.points[i].at = vec3_narrow(at);
        probes.points[i].surface = (float)(index + 1);
        probes.normals[i++].unit = vec3_narrow(vec3_direction(normal, VEC3_UP));
    }
}

static bool twin_sees(int probe, bool as_surface) {
    bool seen = false;
    const dg_vec3 *at = &probes.points[probe].at;
    CHECK_OK(as_surface ? dg_shader_sees_surface(&eye, map, at, &probes.normals[probe].unit,
                                                 (uint32_t)probes.points[probe].surface, &seen)
                        : dg_shader_sees_point(&eye, map, at, &seen));
    return seen;
}

/// To within a millimetre of the point.
static bool ray_reaches(const cave *in, vec3 point) {
    const dg_scene *solid = dg_world_scene(in->world);
    vec3 from = vec3_widen(eye.position);
    dg_query query = {from, vec3_lerp(point, from, 1e-3 / vec3_distance(point, from)),
                      .filter.mask = CAVE_SOLID};
    return solid->sweep(solid->user, &query, &(dg_hit){0}) == DG_QUERY_CLEAR;
}

Test(eye_map, it_errs_only_at_edges_and_for_entities_only_by_hiding) {
    cave_walk *trip = open_trip();
    rng random = {4};
    // For surfaces, then for points in the open: by whether a ray reaches, and whether it is seen.
    int counts[2][2][2] = {0};
    for (size_t place = 0; place < sizeof PLACES / sizeof *PLACES; place++) {
        look_from(trip, PLACES[place], 0);
        scatter_probes(&trip->run.cave, &random);
        for (int i = 0; i < PROBE_COUNT; i++)
            counts[i % 2][ray_reaches(&trip->run.cave, vec3_widen(probes.points[i].at))]
                  [twin_sees(i, i % 2 == 0)]++;
    }
    for (int kind = 0; kind < 2; kind++) {
        int in_sight = counts[kind][1][0] + counts[kind][1][1];
        cr_log_info("%s: %d in sight, of which %d are lost; %d hidden, of which %d are shown",
                    kind ? "air" : "surface", in_sight, counts[kind][1][0],
                    counts[kind][0][0] + counts[kind][0][1], counts[kind][0][1]);
        CHECK_AT_MOST(counts[kind][1][0], 0.03 * in_sight);
        CHECK_AT_MOST(counts[kind][0][1], kind ? 0 : 0.005 * in_sight);
    }
    cave_walk_close(trip);
}

Test(eye_map, a_triangle_that_no_ray_from_the_eye_meets_changes_no_pixel) {
    enum { ORBITS = 6 };
    cave_walk *trip = open_trip();
    cave *place = &trip->run.cave;
    bool *met = calloc(place->triangle_count + 1, sizeof *met);
    failure why;
    // Each place has neighbours that are open to it, and partly in sight.
    for (size_t at = 0; at < sizeof PLACES / sizeof *PLACES; at++) {
        static photo before[ORBITS];
        look_from(trip, PLACES[at], 0);
        for (int orbit = 0; orbit < ORBITS; orbit++) {
            cave_walk_orbit(trip, PLACES[at], 60 * orbit, -20);
            before[orbit] = cave_walk_shoot(trip);
        }
        for (size_t i = 0; i <= place->triangle_count; i++) met[i] = false;
        for (int i = 0; i < TEXEL_COUNT; i++) met[map[i].surface] = true;
        for (size_t i = 0; i < place->triangle_count; i++)
            if (!met[i + 1]) place->triangles[i].color.y = 1 - place->triangles[i].color.y / 2;
        CHECK(renderer_set_cave(trip->drawer, place, &why));
        for (int orbit = 0; orbit < ORBITS; orbit++) {
            cave_walk_orbit(trip, PLACES[at], 60 * orbit, -20);
            photo after = cave_walk_shoot(trip);
            CHECK_AT_MOST(differing_pixels(&before[orbit], &after), 0);
        }
    }
    free(met);
    cave_walk_close(trip);
}

/// It includes the two files as a host would, with nothing of the renderer's.
static const char PRELUDE[] = "#version 300 es\nprecision highp float;\nprecision highp int;\n";
static const char PROBE_SHADER[] =
    "layout(std140) uniform Given { dg_shader_aperture aperture; dg_shader_eye eye; };\n"
    "uniform highp usampler2D map;\n"
    "uniform highp sampler2D points, normals;\n"
    "layout(location = 0) out vec4 answers[3];\n"
    "void main() {\n"
    "    vec4 point = texelFetch(points, ivec2(gl_FragCoord.xy), 0);\n"
    "    vec3 at = point.xyz, normal = texelFetch(normals, ivec2(gl_FragCoord.xy), 0).xyz;\n"
    "    int face = int(point.w) % 6;\n"
    "    answers[0] = vec4(dg_shader_cut_distance(aperture, at), dg_shader_in_field(eye, at),\n"
    "        dg_shader_sees_point(eye, map, at),\n"
    "        dg_shader_sees_surface(eye, map, at, normal, uint(point.w)));\n"
    "    answers[1] = vec4(dg_shader_cut_normal(aperture, at),\n"
    "        dg_shader_cut_exit(aperture, aperture.eye, normal));\n"
    "    answers[2] = vec4(dg_shader_eye_clip(eye, face, at).xyz,\n"
    "        uintBitsToFloat(dg_shader_eye_texel(eye, face, at, 1u).x));\n"
    "}\n";

static GLuint build_probe_program(void) {
    const char *parts[2][4] = {{PRELUDE, "", "", SHADER_SCREEN_VERT},
                               {PRELUDE, SHADER_APERTURE_GLSL, SHADER_SIGHT_GLSL, PROBE_SHADER}};
    GLuint program = glCreateProgram();
    for (int i = 0; i < 2; i++) {
        GLuint shader = glCreateShader(i ? GL_FRAGMENT_SHADER : GL_VERTEX_SHADER);
        glShaderSource(shader, 4, parts[i], NULL);
        glCompileShader(shader);
        glAttachShader(program, shader);
        glDeleteShader(shader);
    }
    glLinkProgram(program);
    return program;
}

static void upload(image *to, const char *name, GLuint unit, const void *texels) {
    bool is_map = texels == map;
    image_fit(to, is_map ? GL_RG32UI : GL_RGBA32F, is_map ? 3 * FACE : SIDE,
              is_map ? 2 * FACE : SIDE);
    glTextureParameteri(to->texture, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glTextureParameteri(to->texture, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    glTextureSubImage2D(to->texture, 0, 0, 0, to->width, to->height,
                        is_map ? GL_RG_INTEGER : GL_RGBA, is_map ? GL_UNSIGNED_INT : GL_FLOAT,
                        texels);
    bind_image(name, unit, to);
}

static float answers[3][PROBE_COUNT][4];

/// Draws with the framebuffer and vertex array that the renderer left bound.
static void ask_the_card(GLuint program, const dg_shader_aperture *aperture) {
    image images[6] = {0};
    GLuint buffer = 0;
    struct {
        dg_shader_aperture aperture;
        dg_shader_eye eye;
    } given = {*aperture, eye};
    glUseProgram(program);
    glCreateBuffers(1, &buffer);
    glNamedBufferData(buffer, sizeof given, &given, GL_STATIC_DRAW);
    glBindBufferBase(GL_UNIFORM_BUFFER, 0, buffer);
    upload(&images[3], "map", 0, map);
    upload(&images[4], "points", 1, probes.points);
    upload(&images[5], "normals", 2, probes.normals);
    for (int i = 0; i < 3; i++) image_fit(&images[i], GL_RGBA32F, SIDE, SIDE);
    draw_into((const image *[]){&images[0], &images[1], &images[2]}, 3, NULL);
    glDrawArrays(GL_TRIANGLES, 0, 3);
    for (int i = 0; i < 3; i++)
        glGetTextureImage(images[i].texture, 0, GL_RGBA, GL_FLOAT, sizeof answers[i], answers[i]);
    CHECK(glGetError() == GL_NO_ERROR);
    for (int i = 0; i < 6; i++) image_free(&images[i]);
    glDeleteBuffers(1, &buffer);
}

static vec3 answer_vector(int image_index, int probe) {
    const float *answer = answers[image_index][probe];
    return xyz(answer[0], answer[1], answer[2]);
}

static void compare_with_twins(const dg_shader_aperture *aperture, int i) {
    const dg_vec3 *at = &probes.points[i].at;
    int face = (int)probes.points[i].surface % DG_EYE_FACES;
    float distance = NAN, field = NAN, exit = NAN;
    dg_vec3 normal;
    dg_clip_position clip;
    dg_eye_texel texel;
    CHECK_OK(dg_shader_cut_distance(aperture, at, &distance));
    CHECK_OK(dg_shader_in_field(&eye, at, &field));
    CHECK_OK(dg_shader_cut_normal(aperture, at, &normal));
    CHECK_OK(dg_shader_cut_exit(aperture, &aperture->eye, &probes.normals[i].unit, &exit));
    CHECK_OK(dg_shader_eye_clip(&eye, face, at, &clip));
    CHECK_OK(dg_shader_eye_texel(&eye, face, at, 1, &texel));

    const float *card = answers[0][i];
    CHECK((card[0] < 0) == (distance < 0) && (card[1] > 0) == (field > 0));
    CHECK((card[2] != 0) == twin_sees(i, false) && (card[3] != 0) == twin_sees(i, true));
    CHECK_NEAR(card[0], distance, 1e-5);
    CHECK_NEAR(card[1], field, 1e-5);
    CHECK_VEC_NEAR(answer_vector(1, i), vec3_widen(normal), 1e-3);
    CHECK_NEAR(answers[1][i][3], exit, 1e-3);
    CHECK_VEC_NEAR(answer_vector(2, i), xyz(clip.x, clip.y, clip.z), 1e-5);
    CHECK_NEAR(answers[2][i][3], texel.depth, 1e-5);
}

Test(eye_map, the_shaders_and_their_twins_agree_on_what_is_cut_and_what_is_seen) {
    cave_walk *trip = open_trip();
    GLuint program = build_probe_program();
    rng random = {5};
    int cut = 0;
    for (size_t place = 0; place < sizeof PLACES / sizeof *PLACES; place++) {
        look_from(trip, PLACES[place], 40 + 90 * (double)place);
        scatter_probes(&trip->run.cave, &random);
        dg_view view;
        dg_shader_aperture aperture;
        CHECK_OK(dg_view_init(&view, &trip->run.sample, NULL));
        CHECK_OK(dg_shader_aperture_init(&aperture, &trip->run.sample.cutaway.aperture, &view));
        ask_the_card(program, &aperture);
        for (int i = 0; i < PROBE_COUNT; i++) {
            compare_with_twins(&aperture, i);
            cut += answers[0][i][0] < 0;
        }
    }
    CHECK_AT_LEAST(cut, 100);
    glDeleteProgram(program);
    cave_walk_close(trip);
}
