if(NOT UNIX)
  return()
endif()

forestep_tests(e2e
  SOURCES failure_test.cpp headless_test.cpp menu_test.cpp process.cpp programs.cpp recovery_test.cpp replay_test.cpp
          watch_test.cpp window_test.cpp
  LINKS forestep_app forestep_os forestep_replay_support forestep_test_support deps::enet
  PROPERTIES LABELS e2e RUN_SERIAL ON)
add_dependencies(e2e_tests forestep forestep-lab forestep-server)
target_compile_definitions(e2e_tests PRIVATE FORESTEP_CLIENT_PROGRAM="$<TARGET_FILE:forestep>"
                                             FORESTEP_LAB_PROGRAM="$<TARGET_FILE:forestep-lab>"
                                             FORESTEP_SERVER_PROGRAM="$<TARGET_FILE:forestep-server>")
