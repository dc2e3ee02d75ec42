#include "tools/lab/common/plot.hpp"

#include <fmt/format.h>

#include <array>
#include <cmath>
#include <glm/common.hpp>

namespace forestep::lab {
namespace {

constexpr std::array<std::string_view, 4> palette{"#d55e00", "#b8860b", "#0072b2", "#009e73"};
constexpr glm::dvec2 chart_size{400, 230};
constexpr glm::dvec2 cell_size{470, 305};
constexpr glm::dvec2 first_corner{56, 62};
constexpr std::size_t charts_in_a_row = 2;

std::string escaped(std::string_view text) {
  std::string out;
  for (const char letter : text) {
    const bool is_markup = letter == '<' || letter == '>' || letter == '&';
    out += is_markup ? fmt::format("&#{};", int{letter}) : std::string(1, letter);
  }
  return out;
}

std::string svg_text(glm::dvec2 at, std::string_view text, std::string_view attributes) {
  return fmt::format("<text x='{:.1f}' y='{:.1f}' {}>{}</text>\n", at.x, at.y, attributes, escaped(text));
}

/// 1, 2 or 5 times a power of ten, for about five lines across the span.
double grid_step(double span) {
  const double power = std::pow(10, std::floor(std::log10(span / 4)));
  const double ratio = span / 4 / power;
  return power * (ratio >= 5 ? 5 : ratio >= 2 ? 2 : 1);
}

struct Axes {
  glm::dvec2 low{HUGE_VAL};
  glm::dvec2 high{-HUGE_VAL};

  [[nodiscard]] glm::dvec2 pixel(glm::dvec2 point) const {
    const glm::dvec2 share = (point - low) / (high - low);
    return glm::dvec2(share.x, 1 - share.y) * chart_size;
  }
};

Axes axes_for(const Plot& plot) {
  Axes axes;
  for (const Chart& chart : plot.charts) {
    for (const Series& series : chart.series) {
      for (const glm::dvec2 point : series.points)
        axes = {glm::min(axes.low, point), glm::max(axes.high, point)};
    }
  }
  if (axes.low.x > axes.high.x) axes = {glm::dvec2(0), glm::dvec2(1)};
  const glm::dvec2 middle = (axes.low + axes.high) / 2.0;
  glm::dvec2 span = glm::max(axes.high - axes.low, 0.1) * 1.06;
  if (plot.is_map) span = chart_size * std::max(span.x / chart_size.x, span.y / chart_size.y);
  return {middle - span / 2.0, middle + span / 2.0};
}

std::string svg_grid(const Axes& axes) {
  std::string svg;
  for (const int axis : {0, 1}) {
    const double step = grid_step(axes.high[axis] - axes.low[axis]);
    for (auto line = std::llround(std::ceil(axes.low[axis] / step));
         static_cast<double>(line) * step <= axes.high[axis]; ++line) {
      const double value = static_cast<double>(line) * step;
      const double at = axes.pixel(glm::dvec2(value))[axis];
      const std::string label = fmt::format("{:g}", value);
      if (axis == 0) {
        svg += fmt::format("<path d='M{:.1f} 0v{}' stroke='#e8e8e8'/>", at, chart_size.y);
        svg += svg_text({at, chart_size.y + 15}, label, "text-anchor='middle'");
      } else {
        svg += fmt::format("<path d='M0 {:.1f}h{}' stroke='#e8e8e8'/>", at, chart_size.x);
        svg += svg_text({-6, at + 4}, label, "text-anchor='end'");
      }
    }
  }
  return svg + fmt::format("<rect width='{}' height='{}' fill='none' stroke='#999'/>\n", chart_size.x,
                           chart_size.y);
}

std::string svg_line(const Series& series, const Axes& axes) {
  std::string points;
  for (const glm::dvec2 point : series.points) {
    const glm::dvec2 pixel = axes.pixel(point);
    points += fmt::format("{:.1f},{:.1f} ", pixel.x, pixel.y);
  }
  return fmt::format(
      "<polyline fill='none' stroke-linejoin='round' stroke='{}' stroke-width='{}' points='{}'/>\n",
      series.is_reference ? "#c8c8c8" : palette[series.colour % palette.size()],
      series.is_reference ? 5 : 1.5, points);
}

}  // namespace

std::string as_svg(const Plot& plot) {
  const Axes axes = axes_for(plot);
  const std::size_t rows = (plot.charts.size() + charts_in_a_row - 1) / charts_in_a_row;
  const glm::dvec2 size = cell_size * glm::dvec2(charts_in_a_row, rows) + glm::dvec2(10, 40);
  std::string svg = fmt::format(
      "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 {0} {1}' width='{0}' height='{1}' "
      "font-family='sans-serif' font-size='12' fill='#333'>\n<rect width='100%' height='100%' "
      "fill='white'/>\n",
      size.x, size.y);
  svg += svg_text({first_corner.x, 24}, plot.title, "font-size='15'");
  for (std::size_t index = 0; index < plot.charts.size(); ++index) {
    const Chart& chart = plot.charts[index];
    const std::size_t row = index / charts_in_a_row;
    const glm::dvec2 corner = first_corner + cell_size * glm::dvec2(index % charts_in_a_row, row);
    svg += fmt::format("<g transform='translate({} {})'>\n", corner.x, corner.y) + svg_grid(axes);
    svg += svg_text({0, -8}, chart.title, "font-weight='bold'");
    svg += svg_text({chart_size.x / 2, chart_size.y + 32}, plot.x_label, "text-anchor='middle'");
    svg += svg_text({-chart_size.y / 2, -38}, plot.y_label, "text-anchor='middle' transform='rotate(-90)'");
    for (const Series& series : chart.series) svg += svg_line(series, axes);
    svg += "</g>\n";
  }
  return svg + "</svg>\n";
}

}  // namespace forestep::lab
