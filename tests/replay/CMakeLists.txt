forestep_library(replay_support
  SOURCES support.cpp
  LINKS forestep_content forestep_replay forestep_match forestep_view)

file(GLOB sources CONFIGURE_DEPENDS *_test.cpp)
forestep_tests(replay
  SOURCES ${sources}
  LINKS forestep_lab forestep_replay_support forestep_service forestep_test_support)
