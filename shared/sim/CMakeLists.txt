forestep_library(sim
  SOURCES areas.cpp backdating.cpp bodies.cpp casting.cpp census.cpp deaths.cpp dump.cpp effects.cpp frame.cpp hits.cpp
          missiles.cpp movement.cpp navigation.cpp orders.cpp path_finding.cpp progress.cpp release.cpp setup.cpp shape.cpp
          shop.cpp shots.cpp snapshot.cpp spawning.cpp statuses.cpp summons.cpp targeting.cpp terrain.cpp triggers.cpp
          unit_grid.cpp upkeep.cpp vision.cpp walkers.cpp
          world.cpp
  LINKS forestep_core forestep_netcode forestep_protocol)
# The rules call each other in tight loops, and one batch lets the compiler inline across them.
set_target_properties(forestep_sim PROPERTIES UNITY_BUILD_BATCH_SIZE 0)
set_source_files_properties(dump.cpp snapshot.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
