forestep_library(render
  SOURCES camera.cpp effects.cpp ground.cpp mesh.cpp models.cpp outline.cpp overlay.cpp plants.cpp pose.cpp
          stonework.cpp terrain.cpp
          gif.cpp gpu.cpp image.cpp renderer.cpp
  LINKS forestep_view deps::glm
  PRIVATE_LINKS deps::epoxy deps::stb GIF::GIF)
