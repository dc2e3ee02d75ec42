#pragma once

#include <string>
#include <variant>
#include <vector>

namespace forestep::lab {

/// A table of results. Its column names are also its JSON keys.
struct ReportTable {
  /// Empty where a measure does not apply.
  using Cell = std::variant<std::monostate, std::string, double>;

  struct Column {
    std::string name;
    int decimals = 0;
  };

  std::string name;
  std::vector<Column> columns;
  std::vector<std::vector<Cell>> rows;
};

using Report = std::vector<ReportTable>;

std::string as_text(const Report& report);

/// An object with a list of rows for each table.
std::string as_json(const Report& report);

}  // namespace forestep::lab
