forestep_tests(ai
  SOURCES bots_test.cpp creatures_test.cpp matches_test.cpp
  LINKS forestep_lab forestep_test_support)
