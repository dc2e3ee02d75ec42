forestep_library(render
  SOURCES camera.cpp image.cpp renderer.cpp
  LINKS deps::glm
  PRIVATE_LINKS deps::epoxy deps::stb)
