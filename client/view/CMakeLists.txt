forestep_library(view
  SOURCES adapters.cpp battle.cpp feel_meter.cpp figures.cpp game.cpp missiles.cpp other_units.cpp own_hero.cpp
          picture_maker.cpp sight_keeper.cpp own_recording.cpp trace.cpp tuning.cpp
          as_played.cpp as_watched.cpp onlooker.cpp replay_viewer.cpp watcher.cpp
  LINKS forestep_content forestep_core forestep_input forestep_net forestep_presentation forestep_protocol
        forestep_replay forestep_session forestep_sim deps::glm)
