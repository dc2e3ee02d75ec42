forestep_library(match_source
  SOURCES input_mixer.cpp open_session.cpp replay_session.cpp server_session.cpp
  LINKS forestep_content forestep_core forestep_debug forestep_hud forestep_input forestep_match forestep_menu forestep_net forestep_os
        forestep_platform forestep_relay forestep_replay forestep_secure forestep_service
        forestep_session forestep_storage forestep_view)
