# What `forestep --benchmark` and `--demo` run. They need OpenGL, which the lab does without.
forestep_library(benchmark
  SOURCES demo.cpp picture_benchmark.cpp seek_benchmark.cpp
  LINKS forestep_content forestep_os forestep_render forestep_sandbox forestep_screen forestep_match_source
  PRIVATE_LINKS forestep_gl)
