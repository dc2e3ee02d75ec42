#include "tools/lab/common/report.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "shared/core/text.hpp"

namespace forestep::lab {
namespace {

std::string cell_text(const ReportTable::Cell& cell, int decimals) {
  if (const auto* number = std::get_if<double>(&cell)) return fmt::format("{:.{}f}", *number, decimals);
  const auto* text = std::get_if<std::string>(&cell);
  return text != nullptr ? printable(*text, 1000) : "-";
}

std::string table_text(const ReportTable& table) {
  std::vector<std::string> lines(table.rows.size() + 1);
  for (std::size_t column = 0; column < table.columns.size(); ++column) {
    std::vector<std::string> cells{table.columns[column].name};
    bool is_text = false;
    for (const auto& row : table.rows) {
      cells.push_back(cell_text(row[column], table.columns[column].decimals));
      is_text = is_text || std::holds_alternative<std::string>(row[column]);
    }
    const std::size_t width = std::ranges::max(cells, {}, &std::string::size).size();
    for (std::size_t line = 0; line < lines.size(); ++line) {
      lines[line] +=
          is_text ? fmt::format("{:<{}}  ", cells[line], width) : fmt::format("{:>{}}  ", cells[line], width);
    }
  }
  std::string text;
  for (const std::string& line : lines) text += line.substr(0, line.find_last_not_of(' ') + 1) + '\n';
  return text;
}

}  // namespace

std::string as_text(const Report& report) {
  std::string text;
  for (const ReportTable& table : report)
    text += fmt::format("{}{}\n{}", text.empty() ? "" : "\n", table.name, table_text(table));
  return text;
}

std::string as_json(const Report& report) {
  using Json = nlohmann::ordered_json;
  Json tables = Json::object();
  for (const ReportTable& table : report) {
    Json rows = Json::array();
    for (const auto& row : table.rows) {
      Json& object = rows.emplace_back();
      for (std::size_t column = 0; column < row.size(); ++column) {
        Json& value = object[table.columns[column].name];
        if (const auto* text = std::get_if<std::string>(&row[column])) value = *text;
        if (const auto* number = std::get_if<double>(&row[column])) value = std::round(*number * 1000) / 1000;
      }
    }
    tables[table.name] = std::move(rows);
  }
  return tables.dump(2, ' ', false, Json::error_handler_t::replace) + '\n';
}

}  // namespace forestep::lab
