forestep_library(platform
  SOURCES bindings.cpp default_bindings.cpp devices.cpp fonts.cpp gamepads.cpp gui.cpp
          window.cpp
  LINKS forestep_core forestep_input deps::imgui deps::sdl2
  PRIVATE_LINKS forestep_os deps::epoxy deps::fontconfig)
