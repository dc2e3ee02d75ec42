forestep_library(match
  SOURCES as_played.cpp as_watched.cpp bot_pilot.cpp catch_up.cpp game.cpp networked_game.cpp own_commands.cpp
          own_recording.cpp replay_viewer.cpp view_recorder.cpp
  LINKS forestep_content forestep_core forestep_input forestep_net forestep_os forestep_protocol forestep_replay
        forestep_session forestep_sim forestep_tuning forestep_view Threads::Threads)
