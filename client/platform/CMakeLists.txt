forestep_library(platform
  SOURCES bindings.cpp default_bindings.cpp devices.cpp fingers.cpp fonts.cpp gamepads.cpp gui.cpp input_labels.cpp
          resolution.cpp
          text_line.cpp window.cpp system_${forestep_platform}.cpp
  LINKS forestep_core forestep_input deps::imgui deps::sdl2
  PRIVATE_LINKS forestep_gl forestep_os)
if(NOT forestep_platform STREQUAL "web")
  target_sources(forestep_platform PRIVATE system_desktop.cpp)
endif()
if(forestep_platform STREQUAL "posix")
  target_link_libraries(forestep_platform PRIVATE deps::fontconfig)
endif()
