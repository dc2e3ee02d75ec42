forestep_library(settings
  SOURCES settings.cpp settings_file.cpp
  LINKS forestep_content forestep_core forestep_os)
