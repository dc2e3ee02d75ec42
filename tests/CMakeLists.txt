add_subdirectory(support)

forestep_tests(shared
  SOURCES content/battle_content_test.cpp content/content_test.cpp content/docs_test.cpp content/limits_test.cpp
          core/bytes_test.cpp
          core/numbers_test.cpp core/text_test.cpp golden/golden_test.cpp net/endpoint_test.cpp net/enet_test.cpp net/link_test.cpp
          net/link_file_test.cpp
          os/files_test.cpp protocol/messages_test.cpp sim/backdating_test.cpp sim/battle_test.cpp
          sim/casting_test.cpp sim/combat_test.cpp
          sim/dump_test.cpp sim/hits_test.cpp sim/movement_test.cpp sim/snapshot_test.cpp
          sim/statuses_test.cpp sim/unit_grid_test.cpp sim/versions_test.cpp
          sim/world_test.cpp
  LINKS forestep_net forestep_protocol forestep_test_support deps::enet)

# It restores a world in every frame of a whole match, which is worth optimising.
forestep_tests(sync SOURCES sim/sync_test.cpp LINKS forestep_test_support)
if(NOT MSVC)
  target_compile_options(sync_tests PRIVATE -O1)
endif()

forestep_tests(relay_and_session
  SOURCES menu/settings_test.cpp relay/admission_test.cpp relay/relay_test.cpp
          relay/stamps_test.cpp relay/strangers_test.cpp session/command_sender_test.cpp session/lobby_test.cpp session/session_test.cpp
  LINKS forestep_storage forestep_relay forestep_session forestep_test_support)

forestep_tests(storage
  SOURCES storage/log_test.cpp storage/replay_list_test.cpp
  LINKS forestep_storage forestep_replay_support forestep_test_support)

add_subdirectory(layout)
add_subdirectory(fuzz)
add_subdirectory(hosting)
add_subdirectory(input)
add_subdirectory(lab)
add_subdirectory(match)
add_subdirectory(ai)
add_subdirectory(presentation)
add_subdirectory(replay)
add_subdirectory(scripts)
add_subdirectory(secure)

if(FORESTEP_CLIENT)
  add_subdirectory(render)
  add_subdirectory(audio)
  add_subdirectory(platform)
  add_subdirectory(ui)
  add_subdirectory(e2e)
endif()
