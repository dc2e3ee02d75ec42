forestep_library(sim
  SOURCES areas.cpp bodies.cpp casting.cpp deaths.cpp effects.cpp missiles.cpp movement.cpp orders.cpp
          path_finding.cpp progress.cpp release.cpp setup.cpp shape.cpp spawning.cpp targeting.cpp terrain.cpp
          dump.cpp snapshot.cpp
          upkeep.cpp vision.cpp walkers.cpp world.cpp
          minds/bot.cpp minds/creatures.cpp minds/navigation.cpp minds/outlook.cpp minds/skill_use.cpp
          minds/steering.cpp minds/strategy.cpp minds/tactics.cpp
  LINKS forestep_core forestep_protocol)
