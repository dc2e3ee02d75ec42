forestep_tests(render
  SOURCES camera_test.cpp figure_test.cpp gif_test.cpp image_test.cpp debug_lines_test.cpp terrain_test.cpp
  LINKS forestep_render)
