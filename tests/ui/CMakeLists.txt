forestep_tests(hud
  SOURCES hud/controls_test.cpp hud/messages_test.cpp hud/played_controls_test.cpp hud/watch_controls_test.cpp
  LINKS forestep_hud forestep_sandbox forestep_test_support)

forestep_tests(menu SOURCES menu/menu_test.cpp LINKS forestep_menu forestep_test_support)

forestep_tests(debug
  SOURCES debug/corrections_test.cpp debug/ghosts_test.cpp debug/input_recorder_test.cpp debug/markers_test.cpp
          debug/scenarios_test.cpp debug/shot_views_test.cpp debug/timeline_test.cpp
  LINKS forestep_debug forestep_test_support)
