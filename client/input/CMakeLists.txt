forestep_library(input
  SOURCES autopilot.cpp script.cpp script_text.cpp stick.cpp
  LINKS forestep_core forestep_protocol deps::glm)
