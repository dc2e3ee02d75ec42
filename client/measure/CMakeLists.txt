forestep_library(measure
  SOURCES feel_meter.cpp trace.cpp
  LINKS forestep_core forestep_presentation forestep_protocol deps::glm)
