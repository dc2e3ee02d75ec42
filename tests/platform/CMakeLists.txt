forestep_tests(platform
  SOURCES bindings_test.cpp devices_test.cpp gui_test.cpp text_line_test.cpp touch_test.cpp
  LINKS forestep_platform deps::epoxy)
