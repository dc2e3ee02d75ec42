forestep_library(match
  SOURCES bot_pilot.cpp game.cpp networked_game.cpp own_recording.cpp picture_loop.cpp replay_as_played.cpp
          replay_source.cpp replay_viewer.cpp server_source.cpp view_recorder.cpp
  LINKS forestep_ai forestep_content forestep_core forestep_input forestep_net forestep_os forestep_protocol forestep_replay
        forestep_secure forestep_session forestep_sim forestep_tuning forestep_view
        Threads::Threads)
