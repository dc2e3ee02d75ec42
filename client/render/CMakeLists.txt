forestep_library(render
  SOURCES camera.cpp capture/gif.cpp capture/image.cpp debug_lines.cpp effects/auras.cpp effects/effects.cpp
          effects/glow_shapes.cpp effects/missiles.cpp effects/skill_areas.cpp fog.cpp geometry/mesh.cpp
          geometry/outline.cpp gpu.cpp models/animation.cpp models/beasts.cpp models/biped.cpp models/heroes.cpp
          models/minions.cpp models/models.cpp models/structures.cpp models/summons.cpp models/trainees.cpp renderer.cpp
          terrain/arena.cpp terrain/arena_ground.cpp terrain/bases.cpp terrain/ground.cpp terrain/land_query.cpp
          terrain/plants.cpp terrain/terrain.cpp terrain/walls.cpp
  LINKS forestep_scene deps::glm
  PRIVATE_LINKS forestep_gl deps::gif deps::stb)
