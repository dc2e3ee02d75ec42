forestep_library(view
  SOURCES adapters.cpp areas.cpp battle_view.cpp figures.cpp missiles.cpp mover_rule.cpp other_units.cpp own_hero.cpp
          player_view.cpp shared_view.cpp spectator_view.cpp trace_rows.cpp
  LINKS forestep_core forestep_measure forestep_presentation forestep_protocol forestep_scene forestep_session
        forestep_sim forestep_tuning deps::glm)
