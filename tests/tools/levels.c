#include "io/level.h"
#include "shell.h"

#include <assimp/cexport.h>
#include <assimp/cimport.h>

SHELL_SUITE(levels);

#define RUN "dollygrip run --route standing.csv --level "

/// A wall 2 m behind the standing player.
#define WALL "v -9 -9 2\nv 9 -9 2\nv 0 9 2\nf 1 2 3\n"

/// The triangle (0, 0, 0), (1, 0, 0), (0, 1, 0), under the nodes given.
static const char *gltf_with(const char *nodes, int mode) {
    return text_of(
        "{\"asset\":{\"version\":\"2.0\"},\"scene\":0,\"scenes\":[{\"nodes\":[0]}],\"nodes\":[%s],"
        "\"meshes\":[{\"primitives\":[{\"mode\":%d,\"attributes\":{\"POSITION\":0}}]}],"
        "\"accessors\":[{\"bufferView\":0,\"componentType\":5126,\"count\":3,\"type\":\"VEC3\"}],"
        "\"bufferViews\":[{\"buffer\":0,\"byteLength\":36}],\"buffers\":[{\"byteLength\":36,"
        "\"uri\":\"data:application/octet-stream;base64,"
        "AAAAAAAAAAAAAAAAAACAPwAAAAAAAAAAAAAAAAAAgD8AAAAA\"}]}",
        nodes, mode);
}

enum { GLTF_POINTS = 0, GLTF_TRIANGLES = 4 };

static double eye_z(const char *line) { return cell(succeeds(line), 0, "z"); }

/// Where the plain OBJ wall stops the eye. Every other way to state that wall must agree.
static double eye_z_at_the_wall(void) {
    write_file("wall.obj", WALL);
    double z = eye_z(RUN "wall.obj");
    CHECK_BETWEEN(z, 1.5, 1.9);
    return z;
}

Test(levels, place_meshes_by_their_nodes_in_every_format) {
    // The wall is the mesh's second use: scaled, moved to z = -1, turned over and moved by 1.
    write_file(
        "nested.gltf",
        gltf_with(
            "{\"name\":\"root\",\"children\":[1,2]},"
            "{\"name\":\"aside\",\"mesh\":0,\"translation\":[50,0,0]},"
            "{\"name\":\"turn\",\"children\":[3],\"rotation\":[1,0,0,0],\"translation\":[0,0,1]},"
            "{\"name\":\"wall\",\"mesh\":0,\"translation\":[-5,-5,-1],\"scale\":[20,20,20]}",
            GLTF_TRIANGLES));
    double expected = eye_z_at_the_wall();
    CHECK_NEAR(eye_z(RUN "nested.gltf"), expected, 1e-4);

    // Assimp 5.2 cannot read the binary FBX that it writes, so this one is text.
    static const char *const EXPORTS[][2] = {
        {"glb2", "out.glb"}, {"gltf2", "out.gltf"}, {"fbxa", "out.fbx"}};
    const struct aiScene *scene = aiImportFile("nested.gltf", 0);
    for (size_t i = 0; i < sizeof EXPORTS / sizeof *EXPORTS; i++) {
        const char *path = EXPORTS[i][1];
        CHECK(aiExportScene(scene, EXPORTS[i][0], path, 0) == aiReturn_SUCCESS);
        CHECK_NEAR(eye_z(text_of(RUN "%s --scale 1", path)), expected, 1e-4);
    }
    aiReleaseImport(scene);
    refuses("truncate -s -20 out.glb; " RUN "out.glb", "out.glb: the GLB file is cut short");
    refuses("rm out.bin; " RUN "out.gltf", "out.bin");
    refuses("truncate -s 300 out.fbx; " RUN "out.fbx", "out.fbx: cannot read the level");
}

/// The wall as 100%/l.gltf, whose buffer is a file beside it.
static void write_level_with_buffer(void) {
    write_file(
        "whole.gltf",
        gltf_with("{\"mesh\":0,\"translation\":[-5,-5,2],\"scale\":[20,20,20]}", GLTF_TRIANGLES));
    succeeds(
        "mkdir 100%; sed -E 's/.*base64,([^\"]*).*/\\1/' whole.gltf | base64 -d > '100%/my é.bin';"
        "sed -E 's/data:[^\"]*/my%20%C3%A9.bin/' whole.gltf > 100%/l.gltf");
}

Test(levels, find_a_buffer_however_its_name_is_spelt) {
    write_level_with_buffer();
    double expected = eye_z_at_the_wall();
    CHECK_NEAR(eye_z(RUN "100%/l.gltf"), expected, 1e-4);
    CHECK_NEAR(eye_z("cd 100%; dollygrip run --route ../standing.csv --level l.gltf"), expected,
               1e-4);
    CHECK_NEAR(eye_z("sed -i 's/%20%C3%A9/ é/' 100%/l.gltf; " RUN "100%/l.gltf"), expected, 1e-4);
}

Test(levels, keep_their_buffers_from_being_overwritten) {
    write_level_with_buffer();
    refuses(RUN "100%/l.gltf --out '100%/my é.bin'", "would destroy the input");
    refuses("dollygrip check --route standing.csv --level 100%/l.gltf --map '100%/my é.bin'",
            "would destroy the input");
}

Test(levels, may_have_a_byte_order_mark_or_no_break_spaces) {
    write_level_with_buffer();
    double expected = eye_z_at_the_wall();
    write_file("marked.gltf", text_of("\xEF\xBB\xBF%s", read_file("whole.gltf")));
    CHECK_NEAR(eye_z(RUN "marked.gltf"), expected, 1e-4);
    CHECK(eye_z("sed 's/ /\xC2\xA0/' wall.obj > spaced.obj; " RUN "spaced.obj") == expected);
}

static const char *stating(const char *property, const char *value) {
    return text_of("sed -i -E 's/(P: \"%s\",.*, ).*/\\1%s/' l.fbx; ", property, value);
}

Test(levels, take_the_unit_and_axes_that_an_fbx_states) {
    write_file("cm.obj", "v -900 -200 0\nv 900 -200 0\nv 0 -200 900\nf 1 2 3\n");
    const struct aiScene *scene = aiImportFile("cm.obj", 0);
    CHECK(aiExportScene(scene, "fbxa", "l.fbx", 0) == aiReturn_SUCCESS);
    aiReleaseImport(scene);
    double expected = eye_z_at_the_wall();
    CHECK_NEAR(eye_z(RUN "l.fbx --up z"), expected, 1e-4);
    succeeds(text_of("%s%s%s", stating("UpAxis", "2"), stating("FrontAxis", "1"),
                     stating("FrontAxisSign", "-1")));
    CHECK_NEAR(eye_z(RUN "l.fbx"), expected, 1e-4);
    CHECK_NEAR(eye_z(RUN "l.fbx --up y"), eye_z(RUN "cm.obj --scale 0.01"), 1e-4);
    CHECK_NEAR(eye_z(RUN "l.fbx --scale 1"), 4, 1e-4);
    refuses(text_of("%s" RUN "l.fbx", stating("UpAxis", "1")), "not x, y and z; give --up");
}

static const char *requiring(const char *extension) {
    return text_of("sed 's/^{/{\"extensionsRequired\":[\"%s\"],/' whole.gltf > l.gltf; ",
                   extension);
}

Test(levels, refuse_by_name_only_the_required_extensions_that_may_change_geometry) {
    write_level_with_buffer();
    double expected = eye_z_at_the_wall();
    static const char *const HARMLESS[] = {"KHR_texture_basisu", "KHR_materials_unlit",
                                           "KHR_lights_punctual", "EXT_texture_webp"};
    for (size_t i = 0; i < sizeof HARMLESS / sizeof *HARMLESS; i++)
        CHECK_NEAR(eye_z(text_of("%s" RUN "l.gltf", requiring(HARMLESS[i]))), expected, 1e-4);
    succeeds(requiring("CESIUM_RTC"));
    refuses(RUN "l.gltf", "l.gltf: it requires the extension CESIUM_RTC");
    refuses("dollygrip import l.gltf", "l.gltf: it requires the extension CESIUM_RTC");
}

Test(levels, keep_the_notch_of_a_concave_face_open) {
    // A U whose notch is behind the player. A fan from the first corner would close it.
    write_file("l.obj", "v -9 9 2\nv -9 -9 2\nv 9 -9 2\nv 9 9 2\nv 3 9 2\nv 3 -3 2\nv -3 -3 2\n"
                        "v -3 9 2\nf 1 2 3 4 5 6 7 8\n");
    double expected = eye_z_at_the_wall();
    CHECK_NEAR(eye_z(RUN "l.obj"), 4, 1e-4);
    CHECK_NEAR(eye_z("sed -i 's/,0,0,0,0,0/,6,0,0,0,0/' standing.csv; " RUN "l.obj"), expected,
               1e-4);
}

Test(levels, that_ask_for_too_much_are_refused) {
    const char *chain = "";
    for (int i = 1; i <= MAX_NODE_DEPTH; i++) chain = text_of("%s{\"children\":[%d]},", chain, i);
    write_file("deep.gltf",
               gltf_with(text_of("%s{\"mesh\":0,\"children\":[%d]},{}", chain, MAX_NODE_DEPTH + 1),
                         GLTF_TRIANGLES));
    refuses(RUN "deep.gltf", "deep.gltf: nodes are nested more than 1024 deep");
    refuses("truncate -s 513M huge.obj; " RUN "huge.obj", "larger than 512 MiB");
    write_file("l.obj", WALL "f");
    refuses("yes ' 1' | head -n 4097 | tr -d '\\n' >> l.obj; " RUN "l.obj",
            "l.obj:5: a face has more than 4096 corners");

    // 3.6 GB of vertices that are sparse, and so need no buffer. A sanitizer adds its own report.
    write_file("l.gltf", gltf_with("{\"mesh\":0}", GLTF_TRIANGLES));
    succeeds("sed -i 's/\"bufferView\":0,//; s/\"count\":3/&00000000,\"sparse\":{\"count\":1,"
             "\"indices\":{\"bufferView\":0,\"componentType\":5125},"
             "\"values\":{\"bufferView\":0}}/' l.gltf");
    outcome refused = shell("ASAN_OPTIONS=symbolize=0 " RUN "l.gltf");
    CHECK(refused.status == 2);
    CHECK_CONTAINS(refused.err, "needs more than 900 MiB to read");
}

Test(levels, protect_the_meshes_under_a_named_node) {
    write_file("keep.gltf", gltf_with("{\"name\":\"root\",\"children\":[1,2]},"
                                      "{\"name\":\"Keep\",\"children\":[3]},"
                                      "{\"name\":\"Shed\",\"mesh\":0},"
                                      "{\"name\":\"wall\",\"mesh\":0,\"translation\":[0,0,7]}",
                                      GLTF_TRIANGLES));
    level loaded;
    failure why;
    CHECK(level_load(&loaded, "keep.gltf", &(level_options){.scale = 1, .protects = {{"K*"}, 1}},
                     &why));
    CHECK(loaded.triangle_count == 2 && loaded.protected_count == 1);
    for (size_t i = 0; i < 2; i++)
        CHECK(level_protects(&loaded, &loaded.triangles[i]) ==
              (loaded.triangles[i].corners[0].z == 7));
    level_free(&loaded);
}

static uint64_t body_under(const dg_world *world, double x, double z) {
    dg_hit hit;
    dg_query ray = {{x, 9, z}, {x, -9, z}, 0, {.mask = LEVEL_PROTECTED}};
    CHECK(dg_world_segment(world, &ray, &hit) == DG_QUERY_HIT);
    return hit.body;
}

// The last box joins the first and the third, by one edge of each.
Test(levels, make_a_body_of_each_connected_protected_piece) {
    const aabb boxes[] = {{{0, 1}, {0, 1}, {0, 1}},
                          {{5, 6}, {0, 1}, {0, 1}},
                          {{2, 3}, {0, 1}, {0, 1}},
                          {{1, 2}, {0, 1}, {1, 2}}};
    level made = {0};
    failure why;
    // Cuttable triangles join nothing.
    CHECK(level_add_box(&made, (aabb){{3, 5}, {0, 1}, {0, 1}}, &why));
    for (int i = 0; i < 4; i++) CHECK(level_add_box(&made, boxes[i], &why));
    uint32_t pieces[48];
    made.protected_count = 48;
    CHECK(level_number_pieces(&made, pieces, &why));
    for (int i = 0; i < 48; i++) CHECK(pieces[i] == (i / 12 == 1));
    dg_world *world;
    CHECK(level_create_world(&made, &world, &why));
    CHECK(body_under(world, 0.5, 0.4) == body_under(world, 2.5, 0.4));
    CHECK(body_under(world, 0.5, 0.4) != body_under(world, 5.5, 0.4));
    dg_world_destroy(world);
    level_free(&made);
}

Test(levels, of_very_many_protected_pieces_share_bodies_between_them) {
    level made = {0};
    failure why;
    for (int i = 0; i <= LEVEL_MAX_PIECE_BODIES; i++) {
        double x = i % 512, z = floor(i / 512.0);
        level_triangle shard = {{{x, 0, z}, {x + 0.5, 0, z}, {x, 0, z + 0.5}}};
        CHECK(level_add(&made, &shard, &why));
    }
    made.protected_count = made.triangle_count;
    dg_world *world;
    CHECK(level_create_world(&made, &world, &why));
    CHECK(body_under(world, 0.1, 0.1) == body_under(world, 1.1, 0.1));
    CHECK(body_under(world, 1.1, 0.1) != body_under(world, 2.1, 0.1));
    dg_world_destroy(world);
    level_free(&made);
}

Test(levels, can_be_scaled_and_stood_upright) {
    write_file("cm.obj", "v -900 -200 0\nv 900 -200 0\nv 0 -200 900\nf 1 2 3\n");
    CHECK_NEAR(eye_z(RUN "cm.obj --scale 0.01 --up z"), eye_z_at_the_wall(), 1e-4);
    CHECK_NEAR(eye_z(RUN "cm.obj"), 4, 1e-6);
}

Test(levels, stay_precise_far_from_the_origin) {
    double expected = eye_z_at_the_wall() + 10000000.25;
    write_file("standing.csv", "t,x,y,z,yaw,pitch\n0,0,0,10000000.25,0,0\n");
    write_file("far.obj", "v -9 -9 10000002.25\nv 9 -9 10000002.25\nv 0 9 10000002.25\nf 1 2 3\n");
    CHECK_NEAR(eye_z(RUN "far.obj"), expected, 1e-3);
    succeeds("(yes 'v 0 0 0' | head -n 70000; sed 's/^f.*/f -1 -2 -3/' far.obj) > spread.obj");
    CHECK_NEAR(eye_z(RUN "spread.obj"), expected, 1e-3);
    // The root's own copy of the mesh stays at the origin, so no one origin suits both.
    write_file("far.gltf",
               gltf_with("{\"mesh\":0,\"children\":[1]},"
                         "{\"children\":[2],\"translation\":[0,0,1e7]},"
                         "{\"mesh\":0,\"translation\":[-5,-5,2.25],\"scale\":[20,20,20]}",
                         GLTF_TRIANGLES));
    CHECK_NEAR(eye_z(RUN "far.gltf"), expected, 1e-3);
}

Test(levels, read_the_same_however_an_obj_was_typed) {
    static const char *const SPELLINGS[] = {
        "\xEF\xBB\xBF" WALL "v 0 0 50\n",
        "v 0 0 50\n\xEF\xBB\xBFv -9 -9 2\nv 9 -9 2\nv 0 9 2\nf -3 -2 -1\n",
        "v -9 -9 2\r\n  v 9 -9 2\r\n\tv\t.0 9 2 # top\r\nv 0 0 50\r\n f 1 2 3 # wall",
        "v -9,0 -9,0 2,0\rv 9 -9 \\\r2\rv 0 9 2 1 0 0\rf -3 -2 -1\r",
        "f 1 2 3\nV -9 -9 2\nv +9 -9. 2e0\ng\no\nusemtl\nv 0 9 2",
        "# C:\\\nv -9 -9 2\nv 9 -9 2\nv 9 7 2\nv -9 7 2\nmtllib gone.mtl\nvn 0 0 1\nl 1 2\n"
        "f 1//1 2//1 3//1 4//1\n",
    };
    double expected = eye_z_at_the_wall();
    for (size_t i = 0; i < sizeof SPELLINGS / sizeof *SPELLINGS; i++) {
        write_file("caf\xC3\xA9 wall.OBJ", SPELLINGS[i]);
        CHECK_NEAR(eye_z(RUN "'caf\xC3\xA9 wall.OBJ'"), expected, 1e-4);
    }
}

Test(levels, that_are_broken_name_the_file_and_cause) {
    static const char *const CASES[][2] = {
        {"", "l.obj: the file is empty"},
        {"v 0 0 0\nv 1 1 1\nl 1 2\n", "l.obj: the level has no triangles"},
        {"v 0 0\n" WALL, "l.obj:1: a vertex needs x, y and z"},
        {"\r\nv 0 nan 0\n" WALL, "l.obj:2: \"nan\" is not"},
        {WALL "f 1 2 4\n", "l.obj:5: there is no vertex 4; the file has 3"},
        {WALL "f 1 2 -4\n", "l.obj:5: there is no vertex -4"},
        {WALL "f 1 2 4294967299\n", "l.obj:5: there is no vertex \"4294967299\""},
        {WALL "f 1 2 3x\n", "l.obj:5: there is no vertex \"3x\""},
        {WALL "f 1 2", "l.obj:5: a face needs three corners"},
        {WALL "v 1e30 0 0\nf 1 2 4\n", "more than 1e+12 m away"},
    };
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        write_file("l.obj", CASES[i][0]);
        refuses(RUN "l.obj", CASES[i][1]);
    }
    refuses("iconv -t UTF-16 l.obj > wide.obj; " RUN "wide.obj", "wide.obj: this is UTF-16");
    refuses(RUN "gone.glb", "gone.glb: cannot open: No such file");
    refuses(RUN ".", "not a folder");
    refuses(RUN "walls.obj --level floors.obj", "it must be given only once");
    write_file("points.gltf", gltf_with("{\"mesh\":0}", GLTF_POINTS));
    refuses(RUN "points.gltf", "points.gltf: the level has no triangles");
    // The same bytes as indices: (0, 0, 0) is a triangle, and (1065353216, 0, 0) is not.
    write_file("l.gltf", gltf_with("{\"mesh\":0}", GLTF_TRIANGLES));
    succeeds("sed -i 's/\"mode\"/\"indices\":1,&/; s/\"VEC3\"}/&,{\"bufferView\":0,"
             "\"componentType\":5125,\"count\":6,\"type\":\"SCALAR\"}/' l.gltf");
    refuses(RUN "l.gltf", "some triangles name a vertex that the mesh lacks");
    refuses("echo nonsense > l.gltf; " RUN "l.gltf", "l.gltf: it is neither GLB nor glTF");
}
