// What holds for the files of every command.
#include "shell.h"

#include <string.h>
#include <sys/resource.h>

SHELL_SUITE(files);

#define RUN "dollygrip run --route standing.csv"
#define CHECK_LEVEL "dollygrip check --level l.obj --route standing.csv"
#define RENDER "dollygrip render --route standing.csv --size 64x48 --frames 1"
#define COUNT_OF(list) (sizeof(list) / sizeof *(list))

static void write_inputs(void) {
    write_file("l.obj", "v -9 -9 2\nv 9 -9 2\nv 0 9 2\nf 1 2 3\n");
    write_file("rig.yaml", "version: 1\nrigs: {a: {orbit.distance: 2.5}}\n");
    write_file("cells.yaml", "version: 1\n");
    succeeds(RUN " --trace t.dgtrace --out shot.glb");
}

Test(files, on_a_full_disk_give_an_error_and_stay_as_they_were) {
    static const char *const CASES[][2] = {
        {RUN " --out", "old.csv"},
        {RUN " --out", "old.gltf"},
        {RUN " --out", "old.glb"},
        {"dollygrip course --level", "old.obj"},
        {"dollygrip course --route", "old.csv"},
        {"dollygrip replay t.dgtrace --out", "old.csv"},
        {"dollygrip report t.dgtrace --out", "old.html"},
        {RENDER " --sheet --out", "old.png"},
        {RENDER " --out . #", "frame-000000.png"},
    };
    write_inputs();
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        const char *path = CASES[i][1];
        write_file(path, "precious");
        // The limit would stop the message too, if that went to a file.
        const char *said =
            succeeds(text_of("(ulimit -f 0; %s %s\necho status $?) 2>&1 | cat", CASES[i][0], path));
        CHECK_CONTAINS(said, text_of("%s: cannot write: File too large\nstatus 2", path));
        cr_assert_str_eq(read_file(path), "precious");
    }
    cr_assert_str_empty(succeeds("find . -name '.dollygrip-*'"));
}

Test(files, of_one_command_are_all_kept_when_one_cannot_be_written) {
    static const char *const LINES[] = {
        RUN " --out old --trace /dev/full",
        RUN " --out old --stats /dev/full",
        RUN " --trace old --out /dev/full",
        RUN " --stats old --out /dev/full",
        CHECK_LEVEL " --map old > /dev/full",
        CHECK_LEVEL " --map /dev/full > /dev/null",
        "dollygrip course --level old --route /dev/full",
    };
    write_inputs();
    write_file("old", "precious");
    for (size_t i = 0; i < COUNT_OF(LINES); i++) refuses(LINES[i], "No space left");
    cr_assert_str_eq(read_file("old"), "precious");
}

Test(files, printed_into_a_closed_pipe_give_an_error) {
    static const char *const LINES[] = {
        "dollygrip --help",
        "dollygrip fields",
        "dollygrip validate rig.yaml",
        "dollygrip affordances cells.yaml",
        "dollygrip import shot.glb",
        "dollygrip replay t.dgtrace",
        "dollygrip explain t.dgtrace --frame 1",
        "dollygrip report t.dgtrace --out -",
        CHECK_LEVEL,
    };
    write_inputs();
    // The pipe's only reader, 3, is closed before the command starts.
    for (size_t i = 0; i < COUNT_OF(LINES); i++)
        refuses(text_of("rm -f p; mkfifo p; exec 3<> p 4> p 3<&-; %s >&4", LINES[i]),
                "standard output: cannot write: Broken pipe");
}

Test(files, read_the_same_at_any_path_and_in_a_german_locale) {
    write_inputs();
    const char *line = "dollygrip run --route \"$d/standing.csv\" --level \"$d/l.obj\" --scale 0.5 "
                       "--rig \"$d/rig.yaml\" --trace \"$d/t\" --out \"$d/s.gltf\" && "
                       "dollygrip import \"$d/s.gltf\" && dollygrip explain \"$d/t\" --frame 1";
    const char *plain = succeeds(text_of("d=.; %s", line));
    const char *german =
        succeeds(text_of("export LOCPATH='" LOCALE_FOLDER "' LC_ALL=de_DE.UTF-8; "
                         "test \"$(locale decimal_point)\" = , || exit 1; "
                         "d='Gr\xC3\xBCne H\xC3\xB6hle (1)'; mkdir \"$d\"; cp *.* \"$d\"; %s",
                         line));
    cr_assert_str_eq(german, plain);
}

Test(files, that_are_read_whole_are_refused_by_their_size) {
    refuses("truncate -s 5G big; dollygrip replay big", "big: the file is larger than 4 GiB");
    refuses("dollygrip import big", "big: the file is larger than 4 GiB");
    refuses(": > empty; dollygrip replay empty", "not a dollygrip trace");
    succeeds(RUN " --out /dev/null --trace - | dollygrip replay /dev/stdin");
}

/// The most kilobytes that any command of this test has held.
static long peak_after_streaming(int rows) {
    // The sanitizer would otherwise hold on to freed memory.
    succeeds(text_of("{ echo t,x,y,z,yaw,pitch,note; seq %d | sed 's/$/,0,0,0,0,0,%04000d/'; } | "
                     "ASAN_OPTIONS=quarantine_size_mb=0 "
                     "dollygrip run --route /dev/stdin --out /dev/null --stats s.json",
                     rows, 0));
    CHECK(json_number(read_file("s.json"), "updates") == rows);
    struct rusage usage;
    CHECK(getrusage(RUSAGE_CHILDREN, &usage) == 0);
    return usage.ru_maxrss;
}

Test(files, a_longer_route_takes_no_more_memory) {
    long at_first = peak_after_streaming(100);
    // Holding the text would take 12 MB more, and holding the samples 3 MB.
    CHECK(peak_after_streaming(3000) < at_first + 1500);
}
