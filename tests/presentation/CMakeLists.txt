forestep_tests(presentation
  SOURCES classic_prediction_test.cpp exact_prediction_test.cpp inertia_test.cpp jitter_buffer_test.cpp
          netcode_test.cpp shots_test.cpp strategies_test.cpp
  LINKS forestep_presentation forestep_c)
