forestep_tests(lab
  SOURCES bench_test.cpp desync_test.cpp duel_test.cpp lab_test.cpp scorecard_test.cpp warnings_test.cpp
  LINKS forestep_lab forestep_relay forestep_replay_support forestep_test_support)
