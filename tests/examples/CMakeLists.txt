# dg_test_example(NAME REGEX): the example exits cleanly, and the whole of its output matches.
function(dg_test_example name expected)
  add_test(NAME example-${name} COMMAND ${CMAKE_COMMAND} -DPROGRAM=$<TARGET_FILE:example-${name}>
    -DEMULATOR=${CMAKE_CROSSCOMPILING_EMULATOR}
    "-DEXPECTED=${expected}" -P ${CMAKE_CURRENT_SOURCE_DIR}/run.cmake)
endfunction()

# The wall is at x = 2, and the guard and its margin keep the eye about 0.14 m from it.
dg_test_example(hello "the eye is at x = 1\\.8[0-8], [12]\\.[0-9]+ m from the hero\n")

dg_test_example(lean "the eye is at x = 1\\.8[0-8], [12]\\.[0-9]+ m from the hero\n")

dg_test_example(action "sprinting, the lens is 72 degrees\n")

dg_test_example(wall_run "the view has rolled by 0\\.25 radians, at x = -0\\.6\n")

# The feet are 1.5 m below the middle, where half the view is 4 tan(30deg): 540 + 351 pixels.
dg_test_example(dolly_zoom "\
from 4 m, the feet are at y = 891
from 8 m, the feet are at y = 891
from 16 m, the feet are at y = 891
")

# A free boom reaches back 4 cos(15deg). The third hero ends 2 m from the wall, less the guard.
dg_test_example(split_screen "\
the view at 0,0 is 3\\.9 m behind its hero at x = 0
the view at 960,0 is 3\\.9 m behind its hero at x = 3
the view at 0,540 is 1\\.[0-9] m behind its hero at x = 6
the view at 960,540 is 3\\.9 m behind its hero at x = 9
")

dg_test_example(cutscene "\
the game starts
  third-person is live
the player aims
  shoulder is live
  arrived at z = 2\\.2
a cutscene starts
  balcony is live
the player skips it
  the blend is interrupted
  shoulder is live
  arrived at z = 2\\.2
the player stops aiming
  third-person is live
  arrived at z = 4\\.0
")

# The old shot still follows the hero, 1.25 s along at 2 m/s, and keeps off the wall at z = 1.5. Only
# each layer's first frame has no history.
dg_test_example(dissolve "\
halfway, the old eye is at x = 2\\.5, z = 1\\.[0-4]
frames with no history: 1 and 1
")

# The hero is drawn one tick short of 2 s at 4 m/s, and the boom reaches 4 cos(15deg) along +X.
dg_test_example(fixed_ticks "\
at 30 Hz the eye ends at x = 3\\.86, z = -7\\.92
at 144 Hz the eye ends at x = 3\\.86, z = -7\\.92
")

# The view is 320 by 180, and rests in the bottom right corner of the second room, at (960, 180).
dg_test_example(rooms_2d "room 1, centre \\(800, 90\\), zoom 4\n")

# The guard's head is 0.2 m in radius, and the wall ends at x = 1, halfway to it: the last of it is
# seen at about x = 2.2. The lock outlasts sight by 2 s, and the memory by 5 s.
dg_test_example(stealth "\
0\\.0 s: in sight at x = 0, locked
2\\.[1-3] s: remembered at x = 2, locked
4\\.[1-3] s: remembered at x = 2
7\\.[1-3] s: heard
")

add_test(NAME readme-snippet
  COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} -P ${CMAKE_CURRENT_SOURCE_DIR}/readme.cmake)
