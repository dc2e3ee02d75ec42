#pragma once

#include <glm/vec2.hpp>
#include <string>
#include <vector>

namespace forestep::lab {

struct Series {
  std::vector<glm::dvec2> points;
  std::size_t colour = 0;  ///< an index into the palette; ignored for a reference
  bool is_reference = false;
};

struct Chart {
  std::string title;
  std::vector<Series> series;
};

/// Small charts side by side, all on the same axes so that they can be compared.
struct Plot {
  std::string title;
  std::string x_label;
  std::string y_label;
  bool is_map = false;  ///< a metre is as long on both axes
  std::vector<Chart> charts;
};

std::string as_svg(const Plot& plot);

}  // namespace forestep::lab
