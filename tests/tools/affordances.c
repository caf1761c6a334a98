#include "shell.h"

#include <stdlib.h>
#include <string.h>

SHELL_SUITE(affordances);

/// The parent stands at x = 10, doubles everything, and turns a quarter left.
static void write_level(const char *extras) {
    write_file("level.gltf",
               text_of("{\"asset\": {\"version\": \"2.0\"}, \"nodes\": ["
                       "{\"children\": [1], \"translation\": [10, 0, 0], \"scale\": [2, 2, 2],"
                       " \"rotation\": [0, 1, 0, 1]},"
                       "{\"name\": \"Hall\", \"translation\": [0, 1, -3], \"scale\": [4, 1, 2],"
                       " \"extras\": {%s}}]}",
                       extras));
}

static vec3 vector_after(const char *text, const char *key) {
    CHECK_CONTAINS(text, key);
    char *end = strstr(text, key) + strlen(key);
    double numbers[3];
    for (size_t i = 0; i < 3; i++) numbers[i] = strtod(end + 1, &end);
    return xyz(numbers[0], numbers[1], numbers[2]);
}

Test(affordances, are_placed_by_their_gltf_nodes) {
    write_level("\"dollygrip_cell\": {\"id\": 1, \"surface\": \"protected\"},"
                "\"dollygrip_portal\": {\"id\": 2, \"cells\": [1, 5], \"radius\": 0.5},"
                "\"dollygrip_region\": {\"id\": 3, \"derive\": true, \"sections\": ["
                "{\"center\": [0, 0, 0]}, {\"center\": [0, 0, -5], \"half_height\": 0.5}]}");
    const char *file = succeeds("dollygrip affordances level.gltf | tee level.yaml");
    CHECK_VEC_NEAR(vector_after(file, "position: "), xyz(4, 2, 0), 1e-9);
    CHECK_VEC_NEAR(vector_after(file, "half_size: "), xyz(8, 2, 4), 1e-6);
    CHECK_VEC_NEAR(vector_after(file, "normal: "), xyz(-1, 0, 0), 1e-6);
    CHECK_VEC_NEAR(vector_after(file, "}\n      - {center: "), xyz(-16, 2, 0), 1e-9);
    CHECK_CONTAINS(file, "radius: 4\n");
    CHECK_CONTAINS(file, "clearance: 1\n");
    cr_assert_str_eq(succeeds("dollygrip affordances level.yaml"), file);
}

Test(affordances, name_the_node_at_fault) {
    static const char *const CASES[][2] = {
        {"", "level.gltf: no node has dollygrip_cell"},
        {"\"dollygrip_cell\": 1", "dollygrip_cell of nodes[1] \"Hall\": it must be an object"},
        {"\"dollygrip_cell\": {\"id\": 0}", "\"Hall\": cell 0: id must not be 0"},
        {"\"dollygrip_cell\": {\"id\": 1, \"position\": [0, 0, 0]}", "comes from the node"},
        {"\"dollygrip_cell\": {\"id\": 1}, \"dollygrip_region\": {\"id\": 1}", "is given twice"},
    };
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        write_level(CASES[i][0]);
        refuses("dollygrip affordances level.gltf", CASES[i][1]);
    }
}
