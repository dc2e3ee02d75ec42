forestep_tests(input
  SOURCES autopilot_test.cpp script_test.cpp stick_test.cpp
  LINKS forestep_input)
