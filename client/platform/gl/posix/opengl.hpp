#pragma once

#include <epoxy/gl.h>

namespace forestep {

inline constexpr const char* glsl_version = "#version 330 core";

}  // namespace forestep
