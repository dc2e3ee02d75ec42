forestep_library(measure
  SOURCES trace.cpp
  LINKS forestep_core forestep_protocol deps::glm)
