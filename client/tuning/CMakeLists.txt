forestep_library(tuning
  SOURCES tuning.cpp
  LINKS forestep_content forestep_core forestep_net forestep_presentation forestep_session)
