file(GLOB hud_sources CONFIGURE_DEPENDS hud/*_test.cpp)
forestep_tests(hud
  SOURCES ${hud_sources}
  LINKS forestep_hud forestep_sandbox forestep_test_support)

forestep_tests(menu SOURCES menu/menu_test.cpp LINKS forestep_menu forestep_test_support)

forestep_tests(debug
  SOURCES debug/corrections_test.cpp debug/ghosts_test.cpp debug/input_recorder_test.cpp debug/markers_test.cpp
          debug/scenarios_test.cpp debug/shot_views_test.cpp debug/timeline_test.cpp
  LINKS forestep_debug forestep_test_support)
