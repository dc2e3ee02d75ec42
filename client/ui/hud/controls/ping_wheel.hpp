#pragma once

#include "client/ui/canvas.hpp"
#include "client/ui/hud/controls/hero_controls.hpp"

namespace forestep::ui {

protocol::Order ping_order(glm::vec2 place, std::size_t kind);

/// A tap pings a place. A hold opens a wheel, on which the mouse or the right stick picks the kind.
class PingWheel {
 public:
  /// `pointer` is in points; `place` is where a ping that starts now would go.
  std::optional<protocol::Order> update(Time now, const HeroInput& pressed, glm::vec2 pointer,
                                        glm::vec2 place);
  [[nodiscard]] bool is_held() const { return press_.has_value(); }
  void draw(const Canvas& canvas, Time now, bool uses_pad);

 private:
  struct Press {
    Time since;
    glm::vec2 pointer;
    glm::vec2 place;
    std::size_t kind = 0;
    std::optional<glm::vec2> drawn_at;
  };

  std::optional<Press> press_;
};

}  // namespace forestep::ui
