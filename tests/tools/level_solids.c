// Which of a level's meshes are solid. Each mesh lies at its own whole z, by which it is told.
#include "io/level.h"
#include "shell.h"

#include <assimp/cexport.h>
#include <assimp/cimport.h>
#include <string.h>

SHELL_SUITE(level_solids);

enum { PLAIN, LEAF, MASKED, FENCE, OPAQUE_LEAF };

#define MESH(material)                                                                             \
    "{\"primitives\":[{\"attributes\":{\"POSITION\":0},\"material\":" #material "}]}"
#define MASK "\"alphaMode\":\"MASK\",\"doubleSided\":true"

/// An upright triangle with one of the materials above.
static const char *node(const char *name, int material, int z, const char *more) {
    return text_of("{\"name\":\"%s\",\"mesh\":%d,\"translation\":[0,0,%d]%s}", name, material, z,
                   more);
}

/// The list ends with NULL. The file has no scene, so every node counts.
static void write_nodes(const char *const *nodes) {
    const char *list = *nodes;
    while (*++nodes) list = text_of("%s,%s", list, *nodes);
    write_file(
        "l.gltf",
        text_of("{\"asset\":{\"version\":\"2.0\"},\"nodes\":[%s],"
                "\"meshes\":[" MESH(0) "," MESH(1) "," MESH(2) "," MESH(3) "," MESH(
                    4) "],"
                       "\"materials\":[{},{\"name\":\"OakLeaves\",\"alphaMode\":\"BLEND\"},"
                       "{" MASK "},{\"name\":\"M_Fence\"," MASK "},{\"name\":\"leaves\"}],"
                       "\"accessors\":[{\"bufferView\":0,\"componentType\":5126,\"count\":3,"
                       "\"type\":\"VEC3\"}],\"bufferViews\":[{\"buffer\":0,\"byteLength\":36}],"
                       "\"buffers\":[{\"byteLength\":36,\"uri\":\"data:;base64,"
                       "AAAAAAAAAAAAAAAAAACAPwAAAAAAAAAAAAAAAAAAgD8AAAAA\"}]}",
                list));
}

#define WRITE_NODES(...) write_nodes((const char *[]){__VA_ARGS__, NULL})

/// The z of each solid triangle, with a "p" if it is protected.
static void expect_solid(const char *path, level_options options, const char *expected) {
    level loaded;
    failure why;
    cr_assert(level_load(&loaded, path, &options, &why), "%s", why.message);
    const char *found = "";
    for (size_t i = 0; i < loaded.triangle_count; i++)
        found = text_of("%s%s%g%s", found, i ? " " : "", loaded.triangles[i].corners[0].z,
                        level_protects(&loaded, &loaded.triangles[i]) ? "p" : "");
    level_free(&loaded);
    cr_assert(strcmp(found, expected) == 0, "%s: %s, not %s", path, found, expected);
}

static void expect_by_default(const char *expected) {
    expect_solid("l.gltf", (level_options){0}, expected);
}

Test(level_solids, leave_out_what_a_name_marks_as_not_solid) {
    WRITE_NODES(node("Wall", PLAIN, 1, ""), node("Sketch-noimp", PLAIN, 2, ",\"children\":[2]"),
                node("Under-col", PLAIN, 1, ""), node("Walk-navmesh.001", PLAIN, 4, ""),
                node("Hull_OCCONLY", PLAIN, 5, ""), node("Rock-col", PLAIN, 6, ""),
                node("navmesh-tower", PLAIN, 7, ""));
    expect_by_default("1 6 7");
}

/// An OBJ object of one upright triangle.
static const char *object(const char *name, const char *material, int z) {
    return text_of("o %s\nusemtl %s\nv 0 0 %d\nv 1 0 %d\nv 0 1 %d\nf -3 -2 -1\n", name, material, z,
                   z, z);
}

Test(level_solids, let_a_collider_replace_the_mesh_that_it_names_in_every_format) {
    const char *const names[] = {
        "Stairs",     "Stairs-colonly",     "SM_Rock_01", "UCX_SM_Rock_01_00", "UBX_SM_Rock_01_01",
        "SM_Rock_02", "Barrier-convcolonly"};
    const char *nodes[8] = {0}, *obj = "";
    for (int i = 0; i < 7; i++) {
        nodes[i] = node(names[i], PLAIN, i + 1, "");
        obj = text_of("%s%s", obj, object(names[i], "stone", i + 1));
    }
    write_nodes(nodes);
    write_file("l.obj", obj);
    const struct aiScene *scene = aiImportFile("l.obj", 0);
    CHECK(aiExportScene(scene, "fbxa", "l.fbx", 0) == aiReturn_SUCCESS);
    aiReleaseImport(scene);
    for (const char *const *path = (const char *[]){"l.gltf", "l.obj", "l.fbx", NULL}; *path;
         path++)
        expect_solid(*path, (level_options){.scale = 1}, "2 4 5 6 7");
}

Test(level_solids, find_marks_as_exporters_spell_them) {
    write_file("l.obj", text_of("%s%s%s%s%s%s", object("Box#1-noimp", "m", 1),
                                object("Zone-noimp_Cube.001", "m", 2), object("Wall_LOD0", "m", 3),
                                object("Wall_LOD1", "m", 4), object("UCX_Wall", "m", 5),
                                object("FlowerShop", "m", 6)));
    expect_solid("l.obj", (level_options){0}, "5 6");
}

Test(level_solids, replace_only_the_nearest_of_the_copies_that_share_a_name) {
    WRITE_NODES(node("Crate", PLAIN, 1, ""), node("Crate", PLAIN, 8, ""),
                node("UCX_Crate", PLAIN, 7, ""));
    expect_by_default("1 7");
}

Test(level_solids, replace_a_parent_only_by_a_collider_of_its_size) {
    WRITE_NODES(node("Steps", PLAIN, 1, ",\"children\":[1]"), node("Ramp-colonly", PLAIN, 0, ""),
                node("Terrain", PLAIN, 3, ",\"children\":[3]"),
                node("Limit-colonly", PLAIN, 5, ""));
    expect_by_default("1 3 8");
}

Test(level_solids, leave_out_foliage_but_not_what_only_resembles_it) {
    WRITE_NODES(node("Wall", PLAIN, 1, ""), node("Oak", LEAF, 2, ""), node("Plane", MASKED, 3, ""),
                node("Yard", FENCE, 4, ""), node("Topiary", OPAQUE_LEAF, 5, ""),
                node("Hedge-col", LEAF, 6, ""),
                node("Deck", MASKED, 7, ",\"rotation\":[0.70710678,0,0,0.70710678]"),
                node("Pane", MASKED, 1, ",\"scale\":[-1,1,1]"));
    expect_by_default("1 4 5 6 7 1");
    // Some exporters mask every material.
    WRITE_NODES(node("A", MASKED, 1, ""), node("B", MASKED, 2, ""));
    expect_by_default("1 2");
}

Test(level_solids, tell_foliage_in_an_obj_by_its_alpha_map) {
    write_file("my level.mtl", "\xEF\xBB\xBFnewmtl cutout \r\nmap_d a.png\r\nnewmtl stone\r\n");
    write_file("l.obj", text_of("mtllib my level.mtl\n%s%s", object("A", "stone", 1),
                                object("B", "cutout", 2)));
    expect_solid("l.obj", (level_options){0}, "1");
    refuses("sed -i s/cutout/stone/ l.obj;"
            "dollygrip run --route standing.csv --level l.obj --out 'my level.mtl'",
            "would destroy the input");
}

Test(level_solids, follow_the_last_pattern_that_matches) {
    WRITE_NODES(node("Water1", PLAIN, 1, ""), node("Water2", PLAIN, 2, ""),
                node("Oak", LEAF, 3, ""), node("Rock", PLAIN, 4, ""),
                node("UCX_Rock", PLAIN, 5, ""));
    expect_solid("l.gltf", (level_options){.filters = {{{"W*", "*2", "OakL*"}, 3}, 6}}, "2 3 5");
    expect_solid("l.gltf", (level_options){.filters = {{{"*2", "W*"}, 2}, 1}}, "5");
    // A mesh's name also means its collider.
    expect_solid("l.gltf", (level_options){.filters = {{{"Rock"}, 1}, 0}}, "1 2");
    expect_solid("l.gltf", (level_options){.protects = {{"Rock"}, 1}}, "1 2 5p");
}

Test(level_solids, say_in_one_line_what_was_left_out) {
    WRITE_NODES(node("Rock", PLAIN, 1, ""), node("UCX_Rock", PLAIN, 2, ""),
                node("Oak\\n", LEAF, 3, ""), node("Walk-navmesh", PLAIN, 4, ""),
                node("Water", PLAIN, 5, ""));
    outcome run = shell("dollygrip run --route standing.csv --level l.gltf --exclude 'Wat*'");
    CHECK(run.status == 0 && count_lines(run.err) == 1);
    CHECK_CONTAINS(run.err, "l.gltf: left out 1 mesh marked as not solid (Walk-navmesh), 1 mesh of "
                            "foliage (Oak ), 1 mesh replaced by colliders (Rock), 1 mesh excluded "
                            "(Water)");
    succeeds("dollygrip run --route standing.csv --level l.gltf --include '*'");
    refuses("dollygrip run --route standing.csv --level l.gltf --exclude '*'",
            "no triangles after leaving out 5 meshes excluded");
    refuses("dollygrip run --route standing.csv --exclude Water", "there is no --level");
}

Test(level_solids, take_patterns_in_every_subcommand_that_takes_a_level) {
    WRITE_NODES(node("Rock", PLAIN, 1, ""));
    succeeds("dollygrip run --route standing.csv --trace t.dgtrace");
    static const char *const COMMANDS[] = {
        "run --route standing.csv --level", "check --route standing.csv --level",
        "render --route standing.csv --out frames --level", "replay t.dgtrace --level", "play"};
    for (size_t i = 0; i < sizeof COMMANDS / sizeof *COMMANDS; i++)
        refuses(text_of("dollygrip %s l.gltf --include Rock --exclude Pond", COMMANDS[i]),
                "has a name like \"Pond\"");
}
