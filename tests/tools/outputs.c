#include "shell.h"

SHELL_SUITE(outputs);

#include <signal.h>

#define RUN "dollygrip run --route standing.csv"

/// Its poses fill more than a pipe or a stream's buffer holds.
static void write_long_route(void) {
    succeeds("{ echo t,x,y,z,yaw,pitch; seq 2000 | sed 's/.*/&,0,0,0,&,9/'; } > long.csv");
}

static void check_nothing_is_left_behind(void) {
    cr_assert_str_empty(succeeds("find . -name '.dollygrip-*'"));
}

Test(outputs, are_untouched_when_a_late_row_is_bad) {
    write_long_route();
    write_file("p.csv", "precious");
    const char *cause = "long.csv:2002: time runs backwards";
    refuses("echo 1,0,0,0,0,0 >> long.csv; dollygrip run --route long.csv", cause);
    refuses("dollygrip run --route long.csv --out p.csv --stats s.json", cause);
    cr_assert_str_eq(read_file("p.csv"), "precious");
    succeeds("test ! -e s.json");
    check_nothing_is_left_behind();
}

Test(outputs, replace_a_file_and_keep_its_mode) {
    const char *poses = succeeds(RUN);
    cr_assert_str_eq(succeeds("umask 022; echo old > p.csv; chmod 640 p.csv; " RUN
                              " --out p.csv --stats s.json && stat -c %a p.csv s.json"),
                     "640\n644\n");
    cr_assert_str_eq(read_file("p.csv"), poses);
    check_nothing_is_left_behind();
}

Test(outputs, go_through_links_pipes_and_devices) {
    const char *poses = succeeds(RUN);
    succeeds("mkdir d; ln -s real.csv d/link; " RUN " --out d/link && test -L d/link");
    cr_assert_str_eq(read_file("d/real.csv"), poses);
    cr_assert_str_eq(succeeds(": > d/real.csv; " RUN " --out d/link; cat d/real.csv"), poses);
    // A run that fails never opens the pipe, and its reader must not be left waiting.
    cr_assert_str_eq(succeeds("mkfifo f; cat f & " RUN " --out f || kill $!; wait $! && test -p f"),
                     poses);
    cr_assert_str_eq(succeeds("echo first; " RUN " --out /dev/stdout"),
                     text_of("first\n%s", poses));
}

Test(outputs, report_a_full_disk_and_keep_the_old_file) {
    write_long_route();
    write_file("p.csv", "precious");
    refuses("ulimit -f 8; dollygrip run --route long.csv --out p.csv", "p.csv: cannot write");
    refuses(RUN " > /dev/full", "standard output: cannot write: No space left");
    refuses(RUN " --out p.csv --stats - > /dev/full", "No space left");
    refuses("dollygrip presets > /dev/full", "standard output: cannot write: No space left");
    refuses(RUN " --out p.csv --stats nowhere/s.json", "nowhere/s.json: cannot write");
    refuses(RUN " --out .", "Is a directory");
    cr_assert_str_eq(read_file("p.csv"), "precious");
    check_nothing_is_left_behind();
}

// The sanitizer refuses every block of over a megabyte, and says so on a line of its own.
static void check_runs_out_of_memory(const char *line, const char *cause) {
    write_file("old", "precious");
    outcome starved = shell(text_of("ASAN_OPTIONS=allocator_may_return_null=1:"
                                    "max_allocation_size_mb=1 %s",
                                    line));
    cr_assert(starved.status == 2, "status %d: %s", starved.status, starved.err);
    CHECK_CONTAINS(starved.err, cause);
    cr_assert_str_eq(read_file("old"), "precious");
    check_nothing_is_left_behind();
}

Test(outputs, are_untouched_when_memory_runs_out) {
    check_runs_out_of_memory(RUN " --out old --trace new.trace", " memory");
    succeeds("{ echo '{\"extras\": ['; yes 0, | head -n 140000; echo '0]}'; } > long.gltf");
    check_runs_out_of_memory("dollygrip import long.gltf >> old", "dollygrip: cannot go on");
}

Test(outputs, report_a_closed_pipe) {
    write_long_route();
    refuses("{ dollygrip run --route long.csv; echo $? > status; } | true; exit $(cat status)",
            "standard output: cannot write: Broken pipe");
    refuses(RUN " >&-", "standard output: cannot write");
}

Test(outputs, never_overwrite_an_input_or_each_other) {
    write_file("l.obj", "v 0 0 0\nv 1 0 0\nv 0 0 1\nf 1 2 3\n");
    write_file("rig.yaml", "version: 1\nrigs:\n  a: {preset: shoulder}\n");
    refuses(RUN " --out ./standing.csv", "would destroy the input standing.csv");
    refuses(RUN " >> standing.csv", "would destroy the input standing.csv");
    refuses("ln -s l.obj link; " RUN " --level l.obj --stats link", "the input l.obj");
    refuses(RUN " --rig rig.yaml --out rig.yaml", "the input rig.yaml");
    refuses(RUN " --out new --stats ./new", "two outputs cannot share one file");
    refuses(RUN " --stats -", "two outputs cannot share standard output");
    refuses("dollygrip check --level l.obj --route standing.csv >> standing.csv", "would destroy");
    refuses("dollygrip render --route standing.csv --sheet --size 16x16 --out s.png --stats s.png",
            "two outputs cannot share one file");
    cr_assert_str_eq(read_file("standing.csv"), STANDING_ROUTE);
}

Test(outputs, of_a_replay_are_delivered_together_and_as_named) {
    succeeds(RUN " --trace t");
    write_file("p.csv", "precious");
    refuses("dollygrip replay t --out p.csv > /dev/full", "No space left");
    cr_assert_str_eq(read_file("p.csv"), "precious");
    refuses("dollygrip replay t --out p.glb", "only run exports glTF");
}

Test(outputs, leave_nothing_behind_when_interrupted) {
    // The route is a pipe that stays open, so the run is still going when it is stopped.
    // Opening it for reading too does not wait for a run that has failed to start.
    outcome stopped = shell(
        "mkfifo r; exec 3<> r; cat standing.csv >&3; dollygrip run --route r --out p.csv 3>&- & "
        "until ls -A | grep -q dollygrip- || test -s stderr.txt; do sleep 0.05; done; sleep 0.1; "
        "kill $!; wait $!");
    cr_assert(stopped.status == 128 + SIGTERM, "status %d: %s", stopped.status, stopped.err);
    succeeds("test ! -e p.csv");
    check_nothing_is_left_behind();
}

Test(outputs, can_be_written_after_a_run_was_killed) {
    write_file("p.csv", "precious");
    shell("mkfifo r; exec 3<> r; cat standing.csv >&3; dollygrip run --route r --out p.csv 3>&- & "
          "until ls -A | grep -q dollygrip- || test -s stderr.txt; do sleep 0.05; done; "
          "kill -KILL $!; wait $!");
    cr_assert_str_eq(read_file("p.csv"), "precious");
    cr_assert_str_eq(succeeds(RUN " --out p.csv && cat p.csv"), succeeds(RUN));
}

Test(outputs, into_a_missing_folder_say_that_it_is_missing) {
    refuses("dollygrip run --route standing.csv --out gone/", "gone/: cannot write: No such file");
}
