forestep_tests(debug
  SOURCES markers_test.cpp
  LINKS forestep_debug)
