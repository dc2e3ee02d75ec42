forestep_library(sandbox
  SOURCES sandbox.cpp
  LINKS forestep_content forestep_core forestep_input forestep_match forestep_net forestep_relay forestep_secure
        forestep_view)
