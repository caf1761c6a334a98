// Copies a rig file to a name that no Windows code page can spell, and reads it back.
#include <dollygrip/rigfile.h>
#include <stdio.h>

int main(int argc, char **argv) {
    const char *name = "Zoë の.yaml";
    dg_rigfile *file = NULL, *again = NULL;
    // The second save replaces a file.
    bool failed = argc != 2 || dg_rigfile_load(&file, argv[1], NULL, NULL) ||
                  dg_rigfile_save(file, name, NULL) || dg_rigfile_save(file, name, NULL) ||
                  dg_rigfile_load(&again, name, NULL, NULL);
    if (failed) puts(dg_last_error()->message);
    dg_rigfile_destroy(file);
    dg_rigfile_destroy(again);
    return failed;
}
