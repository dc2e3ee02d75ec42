forestep_tests(ui
  SOURCES messages_test.cpp
  LINKS forestep_ui)
