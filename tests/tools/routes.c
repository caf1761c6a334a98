#include "shell.h"

#include <stdlib.h>
#include <string.h>

SHELL_SUITE(routes);

#define HEADER "t,x,y,z,yaw,pitch\n"
#define WITH_CUT "t,x,y,z,yaw,pitch,cut\n"
#define RUN "dollygrip run --route r.csv"

Test(routes, read_the_same_however_they_were_saved) {
    static const char *const SPELLINGS[] = {
        "t,x,y,z,yaw,pitch\r\n0,1.5,2,3,40,-5\r\n0.25,2,2,3,45,-6\r\n",
        "t,x,y,z,yaw,pitch\r0,1.5,2,3,40,-5\r0.25,2,2,3,45,-6",
        "\xEF\xBB\xBF\"t\",x,y,z,yaw,pitch\n\"0\",\" 1.5 \",2,3,40,-5\n.25,+2,2.,3e0,45,-6\n",
        "sep=;\nt;x;y;z;yaw;pitch\n0;1,5;2;3;40;-5\n0,25;2;2;3;45;-6\n",
        "t;x;y;z;yaw;pitch\n0;1,500;2;3;40;-5\n25e-2;2;2;3;45;-6\n",
        "t,x,y,z,yaw,pitch\n0,\"1,500\",2,3,40,-5\n\"0,250\",2,2,3,45,-6\n",
        "note\tt\tx\ty\tz\tyaw\tpitch\n\t0\t1.5\t2\t3\t40\t-5\na, b\t0.25\t2\t2\t3\t45\t-6\n",
        " T , X,Y,Z, Yaw,PITCH,Cut\n 0 , 1.5,2,3,40,-5,FALSE\n0.25,2,2,3,45,-6\n",
        "Lap 3, x marks \"it\n\nt,x,y,z,yaw,pitch\n\n0,1.5,2,3,40,-5,,\n,,\n  \n0.25,2,2,3,45,-6\n",
        "t,x,y,z,yaw,pitch,cut\n0,1.5,2,3,40,-5,,\n0.25,2,2,3,45,-6,0,\n",
        "\xC2\xA0t,x\xC2\xA0 ,y,z,yaw,pitch\n0,1.5\xC2\xA0,2,3,40,-5\n0.25,2,2,3,45,-6\n",
        "t,x,\"my\nnotes\",y,z,yaw,pitch\n0,1.5,,2,3,40,-5\n0.25,2,,2,3,45,-6\n",
        "pitch,note,yaw,z,y,x,t\n-5,\"caf\xE9\n\"\"a\"\"\",40,3,2,1.5,0\n-6,,45,3,2,2,0.25\n",
    };
    write_file("r.csv", HEADER "0,1.5,2,3,40,-5\n0.25,2,2,3,45,-6\n");
    const char *clean = succeeds(RUN);
    cr_assert_str_eq(succeeds("cat r.csv | dollygrip run --route /dev/stdin"), clean);
    for (size_t i = 0; i < sizeof SPELLINGS / sizeof *SPELLINGS; i++) {
        write_file("r.csv", SPELLINGS[i]);
        cr_assert_str_eq(succeeds(RUN), clean, "%s", SPELLINGS[i]);
    }
}

Test(routes, may_spell_an_underscore_as_a_space_a_hyphen_or_nothing) {
    const char *line = RUN " --rig chase";
    write_file("r.csv", "t,x,y,z,yaw,pitch,body_yaw\n0,0,0,0,0,0,90\n");
    const char *turned = succeeds(line);
    CHECK(cell(turned, 0, "x") > 1);
    for (const char *const *name = (const char *[]){"Body Yaw", "body-yaw", "bodyYaw", NULL}; *name;
         name++) {
        write_file("r.csv", text_of("t,x,y,z,yaw,pitch,%s\n0,0,0,0,0,0,90\n", *name));
        cr_assert_str_eq(succeeds(line), turned);
    }
}

Test(routes, may_name_a_preset_in_any_letter_case) {
    write_file("r.csv", "t,x,y,z,yaw,pitch,rig\n0,0,0,0,0,0,shoulder\n1,0,0,0,0,0,\n");
    const char *clean = succeeds(RUN);
    write_file("r.csv", "t,x,y,z,yaw,pitch,rig\n0,0,0,0,0,0,Shoulder\n1,0,0,0,0,0,SHOULDER\n");
    cr_assert_str_eq(succeeds(RUN), clean);
    write_file("own.yaml", "version: 1\nrigs:\n  Shoulder: {orbit.distance: 7}\n");
    CHECK_NEAR(cell(succeeds(RUN " --rig own.yaml"), 0, "z"), 7, 1e-6);
}

Test(routes, that_are_broken_name_the_file_row_and_cause) {
    static const char *const CASES[][2] = {
        {"", "r.csv: the file is empty"},
        {HEADER, "r.csv: the route has a header but no rows"},
        {"0,0,0,0,0,0\n", "r.csv:1: there is no header"},
        {"0,0,0,0,0,0\n" HEADER "1,0,0,0,0,0\n", "r.csv:1: a row of numbers stands above"},
        {"Lap\nt,x,y,z,yaw (rad),pitch\n", "r.csv:2: the header has no column yaw"},
        {"t,x,y,z,yaw,pitch,X\n", "r.csv:1: the header has two columns called x"},
        {HEADER "1,0,0,0,0,0\r\n\r\n0.5,0,0,0,0,0\r\n", "r.csv:4: time runs backwards"},
        {HEADER "0,0,0,0,0,0\n1,0,0", "r.csv:3: z has no value"},
        {HEADER "0,nan,0,0,0,0\n", "r.csv:2: x is \"nan\""},
        {HEADER "0,0,0x10,0,0,0\n", "r.csv:2: y is \"0x10\""},
        {HEADER "0,0,0,1e999,0,0\n", "r.csv:2: z is \"1e999\""},
        {HEADER "0,0,0,1e13,0,0\n", "r.csv:2: z is 1e13; it must lie between"},
        {HEADER "0,0,0,0,\"9\n0\",0\n", "r.csv:2: yaw is \"9 0\""},
        {HEADER "0,1,5,0,0,0,0\n", "r.csv:2: the row has 7 cells but the header has 6"},
        {WITH_CUT "0,0.5,0,0,0,0,\n1,2,5,0,0,90,0,\n", "r.csv:3: the row has 8 cells but the"},
        {WITH_CUT "0,2,5,0,0,90,0,\n1,0.5,0,0,0,0,\n", "r.csv:2: the row has 8 cells but the"},
        {WITH_CUT "0,0,2,0,0,90,0,\n0,5,2,0,0,90,0,\n", "r.csv:2: the row has 8 cells but the"},
        {WITH_CUT "0,1.5,0,0,90,-10,0\n1,2.5,0,0,90,-1", "r.csv:3: the file may be cut short"},
        {"t (s),x (m),y (m),z (m),yaw (deg),pitch (deg)\n", "must be named, with no unit"},
        {"t,x,y,z,yaw,pitch,\"note\n0,0,0,0,0,0\n", "r.csv:1: a quote is never closed"},
        {HEADER "0.5,\"1,234\",0,0,0,0\n", "r.csv:2: x is 1,234, but line 2 has 0.5"},
        {HEADER "0,\"1,234\",0,0,0,0\n", "r.csv:2: 1,234 may be a fraction or a number of"},
        {"t;x;y;z;yaw;pitch\n0;1.234;0;0;0;0\n", "r.csv:2: 1.234 may be a fraction"},
        {"t,x,y,z,yaw,pitch,cut\n0,0,0,0,0,0,2\n", "r.csv:2: cut is \"2\""},
        {"t,x,y,z,yaw,pitch,note\n0,0,0,0,0,0,\"a\n1,0,0,0,0,0,b\n", "r.csv:2: a quote"},
    };
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        write_file("r.csv", CASES[i][0]);
        refuses(RUN, CASES[i][1]);
    }
}

// The optional columns, and their cells in four rows, of which the third is damaged.
Test(routes, with_any_one_cell_lost_are_refused_or_read_the_same) {
    static const char *const FILES[][2] = {
        {"cut", "0;0;0;0"},
        {"cut", ";;1;"},
        {"cut,shake", ",;,;,1;,"},
        {"cut,shake,rig", "0,0,;0,0,;0,2,;0,0,"},
        {"note,rig", "a,;b,;c,shoulder;d,"},
        {"zoom,speed", "0,;0,;1,4.5;0,"},
        {"body_yaw,grounded", "9,1;9,1;9,0;9,1"},
    };
    for (size_t i = 0; i < sizeof FILES / sizeof *FILES; i++) {
        write_file("whole.csv", text_of("t,x,y,z,yaw,pitch,%s\n", FILES[i][0]));
        succeeds(text_of("echo '%s' | tr ';' '\\n' | awk '{ print NR \",1,0,-2,5,-15,\" $0 }' "
                         ">> whole.csv",
                         FILES[i][1]));
        const char *whole = succeeds("dollygrip run --route whole.csv --rig chase");
        size_t width = strtoul(succeeds("awk -F , 'NR == 1 { print NF }' whole.csv"), NULL, 10);
        for (size_t lost = 1; lost <= width; lost++) {
            outcome read =
                shell(text_of("sed -E '4 { s/^/,/; s/,[^,]*//%zu; s/^,// }' whole.csv > r.csv; " RUN
                              " --rig chase",
                              lost));
            cr_assert(read.status == 2 ? strstr(read.err, "r.csv:4: ") != NULL
                                       : strcmp(read.out, whole) == 0,
                      "%s%s", read_file("r.csv"), read.err);
        }
    }
}

Test(routes, with_a_lost_cell_are_refused_after_a_spreadsheet_has_filled_the_row_up) {
    write_file("r.csv", WITH_CUT "0,1,0,-2,5,-15,0\n1,1,-2,5,-15,0,\n2,1,0,-2,5,-15,0\n");
    refuses(RUN, "r.csv:3: the row may have lost a cell");
}

Test(routes, with_a_lost_cell_are_refused_among_rows_that_leave_cells_off) {
    write_file("r.csv", WITH_CUT "0,1,0,-2,5,-15\n1,1,-2,5,-15,1\n2,1,0,-2,5,-15\n");
    refuses(RUN, "r.csv:3: the row may have lost a cell");
    write_file("r.csv", WITH_CUT "0,1,0,-2,5,-15\n1,1,0,-2,5,1\n2,1,0,-2,5,-15\n");
    refuses(RUN, "r.csv:3: the row may have lost a cell");
}

Test(routes, whose_values_cross_by_chance_are_not_taken_for_shifted) {
    succeeds("awk 'BEGIN { print \"t,x,y,z,yaw,pitch,cut,shake\"; for (i = 0; i < 20000; i++) "
             "print i / 60, 9 * sin(i / 99), 0, 9 * cos(i / 77), 170 * sin(i / 23), "
             "40 * sin(i / 37) (i % 50 ? \"\" : \" 1\") }' | tr ' ' , > r.csv; " RUN
             " --out o.csv");
}

Test(routes, may_leave_off_last_cells_where_no_value_could_have_moved) {
    write_file("r.csv", WITH_CUT "0,1,0,0,5,0,0\n1,2,0,0,5,0,0\n2,9,0,0,5,-15,1\n3,9,0,0,5,7,0\n");
    const char *whole = succeeds(RUN);
    write_file("r.csv", WITH_CUT "0,1,0,0,5,0\n1,2,0,0,5,0\n2,9,0,0,5,-15,1\n3,9,0,0,5,7\n");
    cr_assert_str_eq(succeeds(RUN), whole);
}

Test(routes, that_are_not_text_files_are_refused) {
    refuses(RUN, "r.csv: cannot open: No such file");
    refuses(RUN " --route standing.csv", "it must be given only once");
    refuses("dollygrip run --route .", "Is a directory");
    refuses("iconv -t UTF-16 standing.csv > r.csv; " RUN, "r.csv:1: this is UTF-16");
}

Test(routes, cannot_grow_a_row_without_bound) {
    refuses("head -c 2000000 /dev/zero | tr '\\0' a > r.csv; " RUN, "longer than 1 MiB");
    write_file("r.csv", text_of(HEADER "0,%0200d,0,0,0,0\n", 1));
    refuses(RUN, "r.csv:2: x is longer than");
}
