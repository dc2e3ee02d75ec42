forestep_library(view
  SOURCES adapters.cpp as_played.cpp as_watched.cpp battle.cpp bot_pilot.cpp catch_up.cpp feel_meter.cpp figures.cpp
          game.cpp missiles.cpp onlooker.cpp other_units.cpp own_commands.cpp own_hero.cpp own_recording.cpp
          picture_maker.cpp replay_viewer.cpp sight_keeper.cpp trace.cpp tuning.cpp watcher.cpp
  LINKS forestep_content forestep_core forestep_input forestep_net forestep_presentation forestep_protocol
        forestep_replay forestep_session forestep_sim deps::glm)
