forestep_tests(hosting
  SOURCES config_test.cpp drain_test.cpp events_test.cpp fleet_test.cpp key_file_test.cpp
  LINKS forestep_fleet forestep_hosting forestep_session deps::json)
target_compile_definitions(hosting_tests PRIVATE FORESTEP_PACKAGING="${PROJECT_SOURCE_DIR}/packaging")

# A real server, with sessions in the test's own process, so that it needs no client.
if(UNIX)
  forestep_tests(server
    SOURCES server_test.cpp ../e2e/process.cpp
    LINKS forestep_net forestep_os forestep_replay forestep_secure forestep_session deps::httplib
    PROPERTIES LABELS e2e)
  add_dependencies(server_tests forestep-server)
  target_compile_definitions(server_tests PRIVATE FORESTEP_SERVER_PROGRAM="$<TARGET_FILE:forestep-server>")
endif()
