#pragma once

#include <deque>
#include <iterator>

#include "client/view/picture.hpp"

namespace forestep::debug {

/// The last ten seconds of pictures, oldest first.
class History {
 public:
  static constexpr Duration max_age = std::chrono::seconds{10};
  static constexpr std::size_t max_pictures = 4000;
  /// Units, missiles and the like, in all pictures together. Only content near its limits has so many.
  static constexpr std::size_t max_things = 150'000;

  struct Span {
    std::deque<view::Picture>::const_iterator first, last;

    [[nodiscard]] auto begin() const { return first; }
    [[nodiscard]] auto end() const { return last; }
    [[nodiscard]] bool empty() const { return first == last; }
  };

  void add(view::Picture picture);

  [[nodiscard]] const std::deque<view::Picture>& pictures() const { return pictures_; }
  [[nodiscard]] bool empty() const { return pictures_.empty(); }
  [[nodiscard]] const view::Picture& latest() const { return pictures_.back(); }

  /// The pictures of the stretch of `length` that ends at `end`, both ends included.
  [[nodiscard]] Span before(Time end, Duration length) const;

 private:
  std::deque<view::Picture> pictures_;
  std::size_t things_ = 0;
};

/// Each a second.
struct Rates {
  float pictures = 0;
  float frames = 0;
  float commands = 0;
};

Rates rates_in(const History::Span& span);

}  // namespace forestep::debug
