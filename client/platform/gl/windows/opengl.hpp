#pragma once

// Windows links only OpenGL 1.1. So each function is a pointer of the same name in our namespace, which the
// window fills in. One that is missing from the list does not link.

#ifndef APIENTRY
#define APIENTRY __stdcall  // or the next header would bring all of windows.h
#endif
#define GL_GLEXT_PROTOTYPES
#include <GL/glcorearb.h>

// clang-format off
#define FORESTEP_GL_FUNCTIONS(EACH) \
  EACH(glActiveTexture) EACH(glAttachShader) EACH(glBindBuffer) EACH(glBindFramebuffer) \
  EACH(glBindRenderbuffer) EACH(glBindTexture) EACH(glBindVertexArray) EACH(glBlendFuncSeparate) \
  EACH(glBlitFramebuffer) EACH(glBufferData) EACH(glClear) EACH(glClearColor) \
  EACH(glColorMask) EACH(glCompileShader) EACH(glCreateProgram) EACH(glCreateShader) \
  EACH(glDeleteBuffers) EACH(glDeleteFramebuffers) EACH(glDeleteProgram) EACH(glDeleteRenderbuffers) \
  EACH(glDeleteShader) EACH(glDeleteTextures) EACH(glDeleteVertexArrays) EACH(glDepthFunc) \
  EACH(glDepthMask) EACH(glDisable) EACH(glDrawArrays) EACH(glEnable) \
  EACH(glEnableVertexAttribArray) EACH(glFinish) EACH(glFramebufferRenderbuffer) EACH(glGenBuffers) \
  EACH(glGenFramebuffers) EACH(glGenRenderbuffers) EACH(glGenTextures) EACH(glGenVertexArrays) \
  EACH(glGetProgramInfoLog) EACH(glGetProgramiv) EACH(glGetShaderInfoLog) EACH(glGetString) \
  EACH(glGetUniformLocation) EACH(glLinkProgram) EACH(glReadPixels) EACH(glRenderbufferStorage) \
  EACH(glScissor) EACH(glShaderSource) EACH(glTexImage2D) EACH(glTexParameteri) \
  EACH(glTexSubImage2D) EACH(glUniform1f) EACH(glUniform2f) EACH(glUniform4f) \
  EACH(glUniformMatrix4fv) EACH(glUniformMatrix4x3fv) EACH(glUseProgram) EACH(glVertexAttribPointer) \
  EACH(glViewport)
// clang-format on

namespace forestep {

inline constexpr const char* glsl_version = "#version 330 core";

#define FORESTEP_GL_POINTER(name) inline decltype(&::name) name = nullptr;
FORESTEP_GL_FUNCTIONS(FORESTEP_GL_POINTER)

}  // namespace forestep
