forestep_tests(ui
  SOURCES controls_test.cpp messages_test.cpp watch_controls_test.cpp
  LINKS forestep_test_support forestep_ui)
