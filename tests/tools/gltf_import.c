// Imported cameras, played by the command and compared with the motion's own formula.
#include "shell.h"

#include <stdio.h>
#include <string.h>

SHELL_SUITE(import);

#define LENS "'cameras':[{'type':'perspective','perspective':{'yfov':1,'znear':0.2,'zfar':90}}]"
#define CAMERA "'nodes':[{'name':'eye','camera':0}]," LENS
#define MOVES(sampler, node, path)                                                                 \
    "{'sampler':" #sampler ",'target':{'node':" #node ",'path':'" path "'}}"
#define POINTS_AT(sampler, pointer)                                                                \
    "{'sampler':" #sampler ",'target':{'path':'pointer','extensions':"                             \
    "{'KHR_animation_pointer':{'pointer':'" pointer "'}}}}"
#define SAMPLER(input, output, how)                                                                \
    "{'input':" #input ",'output':" #output ",'interpolation':'" how "'}"
#define ANIMATION(name, samplers, channels)                                                        \
    "{'name':'" name "','samplers':[" samplers "],'channels':[" channels "]}"
#define SLIDE                                                                                      \
    "'animations':[" ANIMATION("a", SAMPLER(0, 1, "LINEAR"), MOVES(0, 0, "translation")) "]"
#define ACCESSOR(width, ...)                                                                       \
    add_accessor(width, (float[]){__VA_ARGS__}, sizeof(float[]){__VA_ARGS__} / sizeof(float))

static const char *accessors = "";
static size_t buffer_size;

static void add_accessor(size_t width, const float *numbers, size_t count) {
    FILE *buffer = fopen("the keys.bin", "ab");
    cr_assert(buffer && fwrite(numbers, sizeof *numbers, count, buffer) == count);
    fclose(buffer);
    accessors = text_of(
        "%s%s{'bufferView':0,'byteOffset':%zu,'componentType':5126,'count':%zu,'type':'%s'}",
        accessors, *accessors ? "," : "", buffer_size, count / width,
        width == 1 ? "SCALAR" : text_of("VEC%zu", width));
    buffer_size += count * sizeof *numbers;
}

/// `members` is JSON with single quotes.
static void write_scene(const char *members) {
    char *json = (char *)text_of(
        "{'asset':{'version':'2.0'},'buffers':[{'uri':'the%%20keys.bin','byteLength':%zu}],"
        "'bufferViews':[{'buffer':0,'byteLength':%zu}],'accessors':[%s],%s}",
        buffer_size, buffer_size, accessors, members);
    for (char *quote = json; (quote = strchr(quote, '\''));) *quote = '"';
    write_file("scene.gltf", json);
}

static const char *play(const char *import_options, const char *run_options) {
    return succeeds(text_of("dollygrip import scene.gltf %s > scene.yaml && "
                            "dollygrip run --rig scene.yaml %s",
                            import_options, run_options));
}

static vec3 view_in(const char *csv, size_t row) {
    quat turn = {cell(csv, row, "qx"), cell(csv, row, "qy"), cell(csv, row, "qz"),
                 cell(csv, row, "qw")};
    return quat_rotate(turn, xyz(0, 0, -1));
}

static vec3 view_at_yaw(double yaw) { return xyz(-sin(yaw), 0, -cos(yaw)); }

Test(import, a_still_camera_is_placed_through_its_parents) {
    write_scene("'nodes':[{'camera':0,'translation':[0,0,1]},"
                "{'children':[0],'scale':[2,2,2],'rotation':[0,0.70710678,0,0.70710678]},"
                "{'children':[1],'matrix':[1,0,0,0,0,1,0,0,0,0,1,0,10,20,30,1]}]," LENS);
    const char *csv = play("", "");
    CHECK(count_lines(csv) == 2);
    CHECK_VEC_NEAR(position_in(csv, 0), xyz(12, 20, 30), 1e-5);
    CHECK_VEC_NEAR(view_in(csv, 0), view_at_yaw(DG_PI / 2), 1e-5);
    CHECK_NEAR(cell(csv, 0, "fov_y"), 180 / DG_PI, 1e-4);
    CHECK_NEAR(cell(csv, 0, "near"), 0.2, 1e-7);
}

Test(import, a_rig_lists_only_what_the_camera_sets) {
    write_scene(CAMERA);
    const char *text = succeeds("dollygrip import scene.gltf");
    CHECK_CONTAINS(text, "    recipe: sequence\n");
    CHECK_CONTAINS(text, "    sequence:\n      name: \"eye\"\nsequences:\n");
    CHECK(!strstr(text, "orbit") && count_lines(text) < 30);
}

Test(import, cubic_splines_keep_their_tangents) {
    ACCESSOR(1, 0, 2);
    ACCESSOR(3, 9, 9, 9, 0, 0, 0, 0, 1, 0, 12, 1, 0, 8, 2, 0, 9, 9, 9);
    ACCESSOR(4, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0.8f, 0, 0.6f, 0, 0, 0, 0);
    write_scene(CAMERA ",'animations':[" ANIMATION(
        "a", SAMPLER(0, 1, "CUBICSPLINE") "," SAMPLER(0, 2, "CUBICSPLINE"),
        MOVES(0, 0, "translation") "," MOVES(1, 0, "rotation")) "]");
    const char *csv = play("", "--fps 17");
    for (size_t row = 0; row <= 34; row++) {
        double t = (double)row / 17, eased = t * t * (3 - t) / 4;
        CHECK_VEC_NEAR(position_in(csv, row), xyz(t * t * t, t, 0), 1e-4);
        CHECK_VEC_NEAR(view_in(csv, row), view_at_yaw(2 * atan2(0.8 * eased, 1 - 0.4 * eased)),
                       1e-4);
    }
}

Test(import, a_camera_on_a_turning_parent_follows_the_arc_and_its_own_steps) {
    ACCESSOR(1, 0, 2);
    ACCESSOR(4, 0, 0, 0, 1, 0, sinf(1), 0, cosf(1));
    ACCESSOR(1, 0, 1);
    ACCESSOR(3, 0, 0, 50, 0, 0, 20);
    write_scene("'nodes':[{'camera':0},{'children':[0]}]," LENS ",'animations':[" ANIMATION(
        "EmptyAction", SAMPLER(0, 1, "LINEAR"),
        MOVES(0, 1, "rotation")) "," ANIMATION("CameraAction", SAMPLER(2, 3, "STEP"),
                                               MOVES(0, 0, "translation")) "]");
    const char *csv = play("", "--fps 23");
    for (size_t row = 0; row <= 46; row++) {
        double t = (double)row / 23, radius = row < 23 ? 50 : 20;
        CHECK_VEC_NEAR(position_in(csv, row), xyz(radius * sin(t), 0, radius * cos(t)), 1e-4);
        CHECK_VEC_NEAR(view_in(csv, row), view_at_yaw(t), 1e-4);
        CHECK(cell(csv, row, "cut") == (row == 23));
    }
}

Test(import, a_step_lands_on_its_frame_although_its_float_is_later) {
    CHECK((double)(1.0f / 24) > 1.0 / 24);
    ACCESSOR(1, 0, 1.0f / 24, 0.125f);
    ACCESSOR(3, 0, 0, 0, 5, 0, 0, 5, 0, 0);
    write_scene(CAMERA ",'animations':[" ANIMATION("a", SAMPLER(0, 1, "STEP"),
                                                   MOVES(0, 0, "translation")) "]");
    const char *csv = play("", "--fps 24");
    CHECK(count_lines(csv) == 5 && cell(csv, 1, "x") == 5);
    CHECK(cell(csv, 1, "cut") == 1 && cell(csv, 2, "cut") == 0 && cell(csv, 3, "cut") == 0);
}

Test(import, pointers_move_the_lens_of_each_camera) {
    ACCESSOR(1, 0, 1);
    ACCESSOR(1, 1, 0.5f);
    write_scene(
        "'nodes':[{'name':'wide','camera':0},{'name':'plan','camera':1}],'cameras':["
        "{'type':'perspective','perspective':{'yfov':1,'znear':0.2}},"
        "{'type':'orthographic','orthographic':{'xmag':1,'ymag':1,'znear':0,'zfar':9}}],"
        "'animations':[" ANIMATION("a", SAMPLER(0, 1, "LINEAR"),
                                   POINTS_AT(0, "/cameras/0/perspective/yfov") "," POINTS_AT(
                                       0, "/cameras/1/orthographic/ymag")) "]");
    CHECK_NEAR(cell(play("", "--fps 2"), 1, "fov_y"), 0.75 * 180 / DG_PI, 1e-4);
    CHECK_CONTAINS(read_file("scene.yaml"), "projection: infinite");
    CHECK_NEAR(cell(play("", "--fps 2 --rig-name plan"), 1, "height"), 1.5, 1e-6);
    CHECK_NEAR(cell(play("--camera plan", "--fps 2"), 2, "height"), 1, 1e-6);
    refuses("dollygrip import scene.gltf --camera side", "the file has 'wide', 'plan'");
}

Test(import, animations_of_one_property_are_alternatives) {
    ACCESSOR(1, 0, 1);
    ACCESSOR(3, 0, 0, 0, 1, 0, 0);
    ACCESSOR(3, 0, 0, 0, 2, 0, 0);
    write_scene(CAMERA ",'animations':[" ANIMATION(
        "short", SAMPLER(0, 1, "LINEAR"),
        MOVES(0, 0, "translation")) "," ANIMATION("long", SAMPLER(0, 2, "LINEAR"),
                                                  MOVES(0, 0, "translation")) "]");
    CHECK(cell(play("", "--fps 1 --rig-name eye/short"), 1, "x") == 1);
    CHECK(cell(play("--animation long", "--fps 1"), 1, "x") == 2);
    refuses("dollygrip import scene.gltf --animation none", "the file has 'short', 'long'");
}

Test(import, any_name_gives_a_rig_of_its_own) {
    write_scene("'nodes':[{'name':'Caméra','camera':0},{'name':'Camera','camera':0},"
                "{'name':'Caméra','camera':0,'translation':[7,0,0]},"
                "{'name':'カメラカメラカメラカメラカメラカメラ','camera':0}]," LENS);
    CHECK(cell(play("", "--rig-name Caméra-2"), 0, "x") == 7);
    CHECK_CONTAINS(succeeds("dollygrip validate scene.yaml"), " カメラカメラカメラカメラカメラ\n");
    CHECK_CONTAINS(read_file("scene.yaml"), "name: \"Caméra-2\"\n");
}

Test(import, a_moving_clip_plane_takes_its_widest_value_with_a_warning) {
    ACCESSOR(1, 0, 1);
    ACCESSOR(1, 0.5f, 0.25f);
    write_scene(CAMERA ",'animations':[" ANIMATION(
        "a", SAMPLER(0, 1, "LINEAR"), POINTS_AT(0, "/cameras/0/perspective/znear")) "]");
    outcome result = shell("dollygrip import scene.gltf");
    CHECK(result.status == 0);
    CHECK_CONTAINS(result.err, "znear is animated");
    CHECK_CONTAINS(result.out, "near_clip: 0.25\n");
}

Test(import, sparse_and_normalised_accessors_are_decoded) {
    ACCESSOR(1, 0, 1);
    // The index 1, and then the signed bytes 0, -127, 0, 127.
    succeeds("printf '\\001\\000\\000\\000\\000\\201\\000\\177' >> 'the keys.bin'");
    buffer_size += 8;
    accessors = text_of("%s,{'bufferView':0,'byteOffset':4,'componentType':5120,'normalized':true,"
                        "'count':2,'type':'VEC4','sparse':{'count':1,'indices':{'bufferView':0,"
                        "'byteOffset':8,'componentType':5121},'values':{'bufferView':0,"
                        "'byteOffset':12}}}",
                        accessors);
    write_scene(CAMERA ",'animations':[" ANIMATION("a", SAMPLER(0, 1, "STEP"),
                                                   MOVES(0, 0, "rotation")) "]");
    CHECK_VEC_NEAR(view_in(play("", "--fps 1"), 1), view_at_yaw(-DG_PI / 2), 1e-6);
}

Test(import, a_file_that_asks_for_too_much_is_refused) {
    const char *line = "dollygrip import scene.gltf";
    accessors = "{'componentType':5126,'count':4000000000,'type':'SCALAR'}";
    write_scene(CAMERA "," SLIDE);
    refuses(line, "more than 16000000 numbers");
    const char *chain = "{'camera':0}";
    for (int i = 0; i <= 1024; i++) chain = text_of("%s,{'children':[%d]}", chain, i);
    write_scene(text_of("'nodes':[%s]," LENS, chain));
    refuses(line, "nested more than 1024 deep");
    refuses(text_of("head -c 3000001 /dev/zero | tr '\\0' '[' > scene.gltf; %s", line),
            "more than 3000000 values");
    refuses(text_of("truncate -s 129M scene.gltf; %s", line), "JSON is larger than 128 MiB");
}

Test(import, what_cannot_be_imported_is_refused_with_its_cause) {
    ACCESSOR(1, 1, 0);
    ACCESSOR(3, 0, 0, 0, 1, 0, 0);
    const char *const cases[][2] = {
        {"'nodes':[{}]", "scene.gltf: no node has a camera"},
        {"'nodes':[{'camera':3}]," LENS, "there is no cameras[3]"},
        {"'nodes':[{'camera':0,'children':[0]}]," LENS, "nodes[0] is its own ancestor"},
        {"'nodes':[{'camera':0,'scale':[1,1,0]}]," LENS, "it has no direction"},
        {"'nodes':[{'camera':0,'rotation':[1,1]}]," LENS, "rotation must be a list of 4"},
        {"'nodes':[{'camera':0}],'cameras':[{'type':'perspective','perspective':"
         "{'yfov':0.001,'znear':1}}]",
         "lens.fov_y is"},
        {CAMERA "," SLIDE, "/nodes/0/translation: key 1, at 0s, is not after the key at 1s"},
        {CAMERA
         ",'animations':[" ANIMATION("a", SAMPLER(0, 1, "CUBICSPLINE"), MOVES(0, 0, "scale")) "]",
         "2 keys need 6 values, not 2"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        write_scene(cases[i][0]);
        refuses("dollygrip import scene.gltf", cases[i][1]);
    }
    refuses("echo 1234 > 'the keys.bin'; dollygrip import scene.gltf", "buffer is cut short");
    refuses("rm 'the keys.bin'; dollygrip import scene.gltf", "the keys.bin is missing");
    refuses("dollygrip import standing.csv", "neither GLB nor glTF");
    refuses("printf glTF > short.glb; dollygrip import short.glb", "GLB file is cut short");
}
