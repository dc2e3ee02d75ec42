forestep_library(render
  SOURCES areas.cpp arena.cpp arena_ground.cpp auras.cpp bases.cpp beasts.cpp biped.cpp bolts.cpp camera.cpp
          effects.cpp fog.cpp gif.cpp glow.cpp gpu.cpp ground.cpp heroes.cpp image.cpp mesh.cpp minions.cpp models.cpp
          outline.cpp overlay.cpp plants.cpp pose.cpp renderer.cpp rig.cpp stonework.cpp structures.cpp survey.cpp
          terrain.cpp trainees.cpp
  LINKS forestep_scene deps::glm
  PRIVATE_LINKS deps::epoxy deps::stb GIF::GIF)
