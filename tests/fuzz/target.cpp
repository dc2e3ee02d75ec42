#include "tests/fuzz/target.hpp"

#include <array>

#include "shared/core/text.hpp"

namespace forestep::fuzz {
namespace {

std::vector<Target>& registered() {
  static std::vector<Target> all;
  return all;
}

void change_number(std::string& text, Random& random) {
  constexpr std::array numbers{"0",     "1",      "2",      "3",       "4",        "5",    "8",    "10",
                               "12",    "15",     "20",     "30",      "50",       "90",   "100",  "160",
                               "200",   "249",    "300",    "500",     "1000",     "2000", "5000", "10000",
                               "50000", "100000", "600000", "3600000", "0.000001", "0.1",  "0.2",  "0.3",
                               "0.5",   "-1",     "1e308",  "nan"};
  const std::size_t start = text.find_first_of("0123456789", random.below(text.size()));
  if (start == std::string::npos) return;
  const std::size_t size = text.find_first_not_of("0123456789.", start) - start;
  text.replace(
      start, size,
      random.below(4) == 0 ? std::to_string(random.below(40)) : numbers[random.below(numbers.size())]);
}

void change_lines(std::string& text, Random& random) {
  const auto line_after = [&](std::size_t at) { return std::min(text.find('\n', at), text.size() - 1) + 1; };
  const std::size_t start = line_after(random.below(text.size()));
  std::size_t end = line_after(start);
  for (auto more = random.below(2) * random.below(6); more > 0; --more) end = line_after(end);
  const std::string lines = text.substr(start, end - start);
  const std::uint64_t how = random.below(3);
  if (how != 0) text.erase(start, lines.size());
  if (how != 1) text.insert(line_after(random.below(text.size())), lines);
}

}  // namespace

Registration::Registration(Target target) {
  registered().push_back(std::move(target));
}

const std::vector<Target>& targets() {
  return registered();
}

bool accepts(const Target& target, ByteView input) {
  try {
    target.run(input);
    return true;
  } catch (const BadInput& fault) {
    const std::string_view cause = fault.what();
    require(!cause.empty() && cause.size() < 4000 && is_printable(cause),
            "a refusal is one printable line, not: " + printable(cause));
    return false;
  }
}

void require(bool holds, std::string_view promise) {
  if (!holds) throw std::logic_error("broken promise: " + std::string(promise));
}

Bytes mutate_text(ByteView input, Random& random) {
  std::string text = as_text(input);
  if (!text.empty()) (random.below(4) == 0 ? change_lines : change_number)(text, random);
  return as_bytes(text);
}

}  // namespace forestep::fuzz
