file(GLOB sources CONFIGURE_DEPENDS *_test.cpp)
forestep_tests(match
  SOURCES ${sources}
  LINKS forestep_lab forestep_replay_support forestep_sandbox forestep_service forestep_test_support)
