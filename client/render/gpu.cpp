#include "client/render/gpu.hpp"

#include <epoxy/gl.h>

#include <array>
#include <cmath>
#include <cstddef>
#include <stdexcept>
#include <string>

namespace forestep::render {
namespace {

constexpr const char* vertex_source = R"(
layout(location = 0) in vec3 position;
layout(location = 1) in vec4 colour;
uniform mat4 transform;
uniform float opacity;
uniform float phase;
SHADING out vec4 paint;
void main() {
  gl_Position = transform * vec4(position, 1.0);
  paint = vec4(colour.rgb, colour.a * opacity);
#ifdef WATER
  float swell = sin(dot(position.xy, vec2(1.1, 0.7)) + 2.0 * phase) +
                sin(dot(position.xy, vec2(-0.9, 1.9)) + 3.0 * phase);
  paint.rgb += 0.025 * swell + 0.09 * smoothstep(1.3, 2.0, swell);
#endif
})";

constexpr const char* fragment_source = R"(
SHADING in vec4 paint;
out vec4 pixel;
void main() { pixel = paint; })";

const char* preamble_of(Shading shading) {
  switch (shading) {
    case Shading::smooth: return "#define SHADING smooth\n";
    case Shading::water: return "#define SHADING flat\n#define WATER\n";
    case Shading::flat: break;
  }
  return "#define SHADING flat\n";
}

/// Returns what the compiler had to say.
std::string attach_shader(GLuint program, GLenum stage, Shading shading, const char* source) {
  const std::array sources{"#version 330 core\n", preamble_of(shading), source};
  const GLuint shader = glCreateShader(stage);
  glShaderSource(shader, static_cast<GLsizei>(sources.size()), sources.data(), nullptr);
  glCompileShader(shader);
  std::array<char, 512> log{};
  glGetShaderInfoLog(shader, static_cast<GLsizei>(log.size()), nullptr, log.data());
  glAttachShader(program, shader);
  glDeleteShader(shader);  // it lives on until the program goes
  return log.data();
}

}  // namespace

GpuMesh::~GpuMesh() {
  glDeleteBuffers(1, &buffer_);
  glDeleteVertexArrays(1, &array_);
}

void GpuMesh::upload(const Mesh& mesh, Changes changes) {
  vertex_count_ = static_cast<int>(mesh.size());
  if (mesh.empty()) return;
  if (array_ == 0) {
    glGenVertexArrays(1, &array_);
    glGenBuffers(1, &buffer_);
  }
  glBindVertexArray(array_);
  glBindBuffer(GL_ARRAY_BUFFER, buffer_);
  glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(mesh.size() * sizeof(Vertex)), mesh.data(),
               changes == Changes::never ? GL_STATIC_DRAW : GL_STREAM_DRAW);
  // NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes an offset in the guise of a pointer.
  const auto* colour_offset = reinterpret_cast<const void*>(offsetof(Vertex, colour));
  glVertexAttribPointer(0, 3, GL_FLOAT, GL_FALSE, sizeof(Vertex), nullptr);
  glVertexAttribPointer(1, 4, GL_UNSIGNED_BYTE, GL_TRUE, sizeof(Vertex), colour_offset);
  glEnableVertexAttribArray(0);
  glEnableVertexAttribArray(1);
}

void GpuMesh::draw() const {
  if (vertex_count_ == 0) return;
  glBindVertexArray(array_);
  glDrawArrays(GL_TRIANGLES, 0, vertex_count_);
}

Program::Program(Shading shading) : program_(glCreateProgram()) {
  std::string complaints = attach_shader(program_, GL_VERTEX_SHADER, shading, vertex_source);
  complaints += attach_shader(program_, GL_FRAGMENT_SHADER, shading, fragment_source);
  glLinkProgram(program_);
  GLint linked = GL_FALSE;
  glGetProgramiv(program_, GL_LINK_STATUS, &linked);
  if (linked == GL_FALSE) {
    std::array<char, 512> log{};
    glGetProgramInfoLog(program_, static_cast<GLsizei>(log.size()), nullptr, log.data());
    glDeleteProgram(program_);
    throw std::runtime_error("the OpenGL driver refused a shader: " + complaints + log.data());
  }
  transform_location_ = glGetUniformLocation(program_, "transform");
  opacity_location_ = glGetUniformLocation(program_, "opacity");
  phase_location_ = glGetUniformLocation(program_, "phase");
}

Program::~Program() {
  glDeleteProgram(program_);
}

void Program::use(const glm::mat4& transform, float opacity, double time_s) const {
  glUseProgram(program_);
  glUniformMatrix4fv(transform_location_, 1, GL_FALSE, &transform[0][0]);
  glUniform1f(opacity_location_, opacity);
  // Wrapped while still a double, so that the water is as smooth after hours as at the start.
  glUniform1f(phase_location_, static_cast<float>(std::fmod(time_s * 0.6, turn_rad)));
}

}  // namespace forestep::render
