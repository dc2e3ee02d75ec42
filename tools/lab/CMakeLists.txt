forestep_library(lab
  SOURCES standard_walk.cpp
  LINKS forestep_content forestep_core forestep_input forestep_net forestep_os forestep_presentation
        forestep_protocol forestep_sandbox forestep_sim forestep_view)
