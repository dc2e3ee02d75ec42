forestep_tests(platform
  SOURCES devices_test.cpp gui_test.cpp
  LINKS forestep_platform deps::epoxy)
