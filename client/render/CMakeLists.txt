forestep_library(render
  SOURCES camera.cpp mesh.cpp outline.cpp overlay.cpp
          beasts.cpp biped.cpp heroes.cpp minions.cpp models.cpp pose.cpp rig.cpp structures.cpp trainees.cpp
          areas.cpp auras.cpp bolts.cpp effects.cpp glow.cpp
          arena.cpp arena_ground.cpp bases.cpp fog.cpp ground.cpp plants.cpp stonework.cpp survey.cpp terrain.cpp
          gif.cpp gpu.cpp image.cpp renderer.cpp
  LINKS forestep_view deps::glm
  PRIVATE_LINKS deps::epoxy deps::stb GIF::GIF)
