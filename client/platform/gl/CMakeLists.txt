# <opengl.hpp>: OpenGL 3.3 core, or WebGL 2, which has all that we use of it.
add_library(forestep_gl INTERFACE)
target_include_directories(forestep_gl INTERFACE ${forestep_platform})
if(forestep_platform STREQUAL "posix")
  target_link_libraries(forestep_gl INTERFACE deps::epoxy)
endif()
