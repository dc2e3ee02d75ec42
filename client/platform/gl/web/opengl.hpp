#pragma once

#include <GLES3/gl3.h>

namespace forestep {

inline constexpr const char* glsl_version = "#version 300 es";

}  // namespace forestep
