forestep_library(content
  SOURCES bundle.cpp hero_file.cpp map_file.cpp toml_table.cpp
  LINKS forestep_core forestep_sim
  PRIVATE_LINKS deps::toml)
