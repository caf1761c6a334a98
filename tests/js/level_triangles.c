// Prints a level's solid triangles as OBJ, for gltf-levels.test.js to compare.
#include "io/level.h"

#include <stdlib.h>

int main(int argc, char **argv) {
    level loaded;
    failure why;
    if (!(argc == 2 ? level_load(&loaded, argv[1], NULL, &why) : fail(&why, "give one level"))) {
        fprintf(stderr, "%s\n", why.message);
        return EXIT_FAILURE;
    }
    level_write_obj(&loaded, stdout);
    level_free(&loaded);
    return fflush(stdout) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
