forestep_library(audio
  SOURCES cues.cpp mixer.cpp speaker.cpp synthesis.cpp
  LINKS forestep_scene deps::glm
  PRIVATE_LINKS forestep_platform deps::sdl2)
