forestep_tests(secure
  SOURCES encryption_test.cpp noise_test.cpp
  LINKS forestep_relay forestep_secure forestep_session forestep_test_support)
