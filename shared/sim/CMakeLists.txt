forestep_library(sim
  SOURCES casting.cpp missiles.cpp movement.cpp path_finding.cpp shape.cpp terrain.cpp walkers.cpp world.cpp
  LINKS forestep_core forestep_protocol)
