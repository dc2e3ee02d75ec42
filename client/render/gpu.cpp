#include "client/render/gpu.hpp"

#include <opengl.hpp>

#include <array>
#include <cmath>
#include <cstddef>
#include <glm/mat4x3.hpp>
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
#ifdef FOG
uniform sampler2D fog;
uniform vec2 fog_reach;
#endif
#ifdef SOFT_FOG
out float brightness;
#else
float brightness;
#endif
#ifdef FIGURE
layout(location = 2) in vec4 normal_and_bone;
uniform mat4x3 bones[MOST_BONES];
uniform vec4 dye;
#endif
void main() {
#ifdef FIGURE
  mat4x3 bone = bones[int(normal_and_bone.w)];
  gl_Position = transform * vec4(bone * vec4(position, 1.0), 1.0);
  vec3 normal = normalize(mat3(bone) * normal_and_bone.xyz);
  vec3 light = SKY + SUN * max(dot(normal, TO_SUN), 0.0) + FILL * max(dot(normal, TO_FILL), 0.0);
  paint = vec4(mix(colour.rgb, dye.rgb, dye.a) * mix(vec3(1.0), 1.06 * light, colour.a), opacity);
#else
  gl_Position = transform * vec4(position, 1.0);
  paint = vec4(colour.rgb, colour.a * opacity);
#endif
#ifdef WATER
  float swell = sin(dot(position.xy, vec2(1.1, 0.7)) + 2.0 * phase) +
                sin(dot(position.xy, vec2(-0.9, 1.9)) + 3.0 * phase);
  paint.rgb += SWELL * (0.025 * swell + 0.09 * smoothstep(1.3, 2.0, swell));
#endif
#ifdef FOG
  brightness = colour.a * mix(0.42, 1.0, textureLod(fog, 0.5 + 0.5 * position.xy / fog_reach, 0.0).r);
#ifndef SOFT_FOG
  paint = vec4(mix(MURK, paint.rgb, brightness), 1.0);
#endif
#endif
})";

constexpr const char* fragment_source = R"(
SHADING in vec4 paint;
out vec4 pixel;
#ifdef SOFT_FOG
in float brightness;
void main() { pixel = vec4(mix(MURK, paint.rgb, brightness), 1.0); }
#else
void main() { pixel = paint; }
#endif
)";

std::string define(const std::string& name, glm::vec3 value) {
  // Whole numbers are written alike in every locale.
  const glm::ivec3 milli(value * 1000.0F);
  return "#define " + name + " (vec3(" + std::to_string(milli.x) + "," + std::to_string(milli.y) + "," +
         std::to_string(milli.z) + ") * 0.001)\n";
}

std::string preamble_of(Shading shading) {
  std::string fogged = "#define SHADING flat\n#define FOG\n" + define("MURK", {0.02F, 0.04F, 0.11F});
  const std::string softly = "#define SOFT_FOG\n";
  const std::string flowing = "#define WATER\n#define SWELL 0.6\n";
  switch (shading) {
    case Shading::smooth: return "#define SHADING smooth\n";
    case Shading::water: return "#define SHADING flat\n#define WATER\n#define SWELL 1.0\n";
    case Shading::land: return fogged + softly;
    case Shading::river: return fogged + softly + flowing;
    case Shading::coarse_land: return fogged;
    case Shading::coarse_river: return fogged + flowing;
    case Shading::figure:
      return "#define SHADING flat\n#define FIGURE\n#define MOST_BONES " + std::to_string(most_bones) + "\n" +
             define("SKY", sky_light) + define("SUN", sun_light.colour) +
             define("TO_SUN", sun_light.towards) + define("FILL", fill_light.colour) +
             define("TO_FILL", fill_light.towards);
    case Shading::flat: break;
  }
  return "#define SHADING flat\n";
}

void set_attribute(GLuint index, GLint size, GLenum type, int stride, std::size_t offset) {
  // NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes an offset in the guise of a pointer.
  const auto* pointer = reinterpret_cast<const void*>(offset);
  glVertexAttribPointer(index, size, type, type == GL_UNSIGNED_BYTE, stride, pointer);
  glEnableVertexAttribArray(index);
}

/// Returns what the compiler had to say.
std::string attach_shader(GLuint program, GLenum stage, Shading shading, const char* source) {
  const std::string preamble = preamble_of(shading);
  const std::array sources{glsl_version, "\nprecision highp float;\n", preamble.c_str(), source};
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
  fill(mesh.data(), mesh.size(), sizeof(Vertex), changes);
}

void GpuMesh::upload(const std::vector<RigVertex>& model) {
  fill(model.data(), model.size(), sizeof(RigVertex), Changes::never);
  if (!model.empty()) set_attribute(2, 4, GL_BYTE, sizeof(RigVertex), offsetof(RigVertex, normal_and_bone));
}

void GpuMesh::fill(const void* vertices, std::size_t count, int stride, Changes changes) {
  vertex_count_ = static_cast<int>(count);
  if (count == 0) return;
  if (array_ == 0) {
    glGenVertexArrays(1, &array_);
    glGenBuffers(1, &buffer_);
  }
  glBindVertexArray(array_);
  glBindBuffer(GL_ARRAY_BUFFER, buffer_);
  glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(count * stride), vertices,
               changes == Changes::never ? GL_STATIC_DRAW : GL_STREAM_DRAW);
  set_attribute(0, 3, GL_FLOAT, stride, offsetof(Vertex, position));
  set_attribute(1, 4, GL_UNSIGNED_BYTE, stride, offsetof(Vertex, colour));
}

void GpuMesh::draw() const {
  if (vertex_count_ == 0) return;
  glBindVertexArray(array_);
  glDrawArrays(GL_TRIANGLES, 0, vertex_count_);
}

SmallFramebuffer::SmallFramebuffer() {
  glGenFramebuffers(1, &framebuffer_);
  glGenRenderbuffers(2, colour_and_depth_.data());
}

SmallFramebuffer::~SmallFramebuffer() {
  glDeleteFramebuffers(1, &framebuffer_);
  glDeleteRenderbuffers(2, colour_and_depth_.data());
}

void SmallFramebuffer::bind(glm::ivec2 size) {
  glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_);
  if (size.x <= room_.x && size.y <= room_.y) return;
  room_ = glm::max(room_, size);
  const auto attach = [&](GLuint buffer, GLenum format, GLenum place) {
    glBindRenderbuffer(GL_RENDERBUFFER, buffer);
    glRenderbufferStorage(GL_RENDERBUFFER, format, room_.x, room_.y);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, place, GL_RENDERBUFFER, buffer);
  };
  attach(colour_and_depth_[0], GL_RGBA8, GL_COLOR_ATTACHMENT0);
  attach(colour_and_depth_[1], GL_DEPTH24_STENCIL8, GL_DEPTH_STENCIL_ATTACHMENT);
}

void SmallFramebuffer::show(glm::ivec2 size, glm::ivec2 corner, glm::ivec2 shown_size) const {
  const glm::ivec2 end = corner + shown_size;
  glBindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer_);
  glBindFramebuffer(GL_DRAW_FRAMEBUFFER, 0);
  glBlitFramebuffer(0, 0, size.x, size.y, corner.x, corner.y, end.x, end.y, GL_COLOR_BUFFER_BIT, GL_LINEAR);
  glBindFramebuffer(GL_FRAMEBUFFER, 0);
}

FogTexture::FogTexture() {
  glGenTextures(1, &texture_);
  glBindTexture(GL_TEXTURE_2D, texture_);
  glTexImage2D(GL_TEXTURE_2D, 0, GL_R8, Fog::size, Fog::size, 0, GL_RED, GL_UNSIGNED_BYTE, nullptr);
  for (const GLenum filter : {GL_TEXTURE_MIN_FILTER, GL_TEXTURE_MAG_FILTER})
    glTexParameteri(GL_TEXTURE_2D, filter, GL_LINEAR);
  for (const GLenum wrap : {GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T})
    glTexParameteri(GL_TEXTURE_2D, wrap, GL_CLAMP_TO_EDGE);
}

FogTexture::~FogTexture() {
  glDeleteTextures(1, &texture_);
}

void FogTexture::upload(const Fog& fog) const {
  glActiveTexture(GL_TEXTURE0);
  glBindTexture(GL_TEXTURE_2D, texture_);
  glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, Fog::size, Fog::size, GL_RED, GL_UNSIGNED_BYTE, fog.cells().data());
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
  fog_reach_location_ = glGetUniformLocation(program_, "fog_reach");
  bones_location_ = glGetUniformLocation(program_, "bones");
  dye_location_ = glGetUniformLocation(program_, "dye");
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

void Program::set_fog_reach(glm::vec2 half_size_m) const {
  glUniform2f(fog_reach_location_, half_size_m.x, half_size_m.y);
}

void Program::set_figure(const Skeleton& skeleton, const Tint& tint) const {
  std::array<glm::mat4x3, most_bones> bones{};
  for (int bone = 0; bone < most_bones; ++bone) bones[bone] = glm::mat4x3(skeleton[bone].matrix);
  glUniformMatrix4x3fv(bones_location_, most_bones, GL_FALSE, &bones[0][0][0]);
  glUniform4f(dye_location_, tint.dye.r, tint.dye.g, tint.dye.b, tint.dye.a);
  glUniform1f(opacity_location_, tint.opacity);
}

}  // namespace forestep::render
