forestep_tests(debug
  SOURCES ghosts_test.cpp markers_test.cpp recording_test.cpp scenarios_test.cpp timeline_test.cpp
  LINKS forestep_debug forestep_test_support)
