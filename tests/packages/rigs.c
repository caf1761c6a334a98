// Prints how many rigs a file holds, through the rig file library.
#include <dollygrip/rigfile.h>
#include <stdio.h>

int main(int argc, char **argv) {
    dg_rigfile *file = NULL;
    if (argc != 2 || dg_rigfile_load(&file, argv[1], NULL, NULL) != DG_OK) return 1;
    printf("%u\n", (unsigned)dg_rigfile_rig_count(file));
    dg_rigfile_destroy(file);
    return 0;
}
