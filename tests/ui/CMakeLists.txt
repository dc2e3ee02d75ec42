forestep_tests(ui
  SOURCES controls_test.cpp messages_test.cpp
  LINKS forestep_ui)
