#include "tools/benchmark/demo.hpp"

#include <fmt/format.h>

#include <deque>

#include "client/input/script_text.hpp"
#include "client/render/capture/gif.hpp"
#include "client/render/renderer.hpp"
#include "client/sandbox/sandbox.hpp"
#include "client/ui/hud/elements/joystick.hpp"
#include "client/view/adapters.hpp"
#include "shared/core/text.hpp"
#include "shared/os/files.hpp"

namespace forestep::benchmark {
namespace {

constexpr int demo_pane_px = 300;
constexpr std::chrono::milliseconds demo_warm_up{3000};
constexpr std::chrono::milliseconds demo_length{8400};
constexpr std::chrono::duration<int, std::centi> demo_interval{4};

/// It ends where it began, so that the loop has no seam.
constexpr std::string_view demo_script = R"(
3200 move -1 0
3570 stop
4000 move 1 0
4740 stop
5170 move -1 1
5460 move -1 -1
5750 move -1 1
6040 move -1 -1
6330 stop
6760 move 0 -1
6990 move 1 0
7440 move 0 1
7670 stop
8000 move -1 0
8170 move 1 0
8340 stop
8650 cast 3 1 0
)";

/// The target of the shot crosses from south to north, and is out of view at both ends.
constexpr std::string_view demo_runner_script = "300 move 3 -9.5\n2790 stop\n7300 move 0 1";

/// One mode in a match of its own.
class DemoPane {
 public:
  DemoPane(tuning::Mode mode, const content::Bundle& field)
      : match_(
            field, 1,
            {{.choices = {.mode = mode, .tuning = {.link = net::link_profile("mobile")}, .all_modes = false},
              .input = sandbox::playing(input::parse_script(demo_script, "demo")),
              .pictures_per_second = 100,
              .on_picture = [this](const view::Picture& picture) { follow(picture); }},
             {.input = sandbox::playing(input::parse_script(demo_runner_script, "demo"))}}) {
    start_ = match_.player(0).picture().own.logic;
    match_.run_for(demo_warm_up);
  }

  void advance() { match_.run_for(demo_interval); }

  void draw(render::Renderer& renderer, const platform::Gui& gui, int left_px) {
    constexpr float camera_distance_m = 10.5F;
    const view::Picture& picture = match_.player(0).picture();
    scene::Scene scene = view::scene_of(picture);
    scene.time_s = 0;  // still scenery keeps the file small
    scene.marks.push_back({scene::MarkShape::ring, start_ + glm::vec3(walked_, 0), glm::vec4(1), 0.55F});
    const glm::vec2 size(demo_pane_px);
    renderer.draw(scene, {start_ + glm::vec3(1.2F, 0, 0.5F), camera_distance_m, size},
                  {left_px, 0, demo_pane_px, demo_pane_px}, demo_pane_px);

    const ui::Canvas canvas(gui, {{left_px, 0}, size});
    const std::string drag = fmt::format("drag {:.1f} %", picture.own.active().drag_pct);
    canvas.plate({{8, 8}, {size.x - 16, 30}});
    canvas.text({18, 23}, tuning::name_of(picture.own.mode), ui::palette::text, ui::Font::bold);
    canvas.text({size.x - 18, 23}, drag, ui::palette::text, ui::Font::regular, ui::Align::right);
    ui::draw_joystick(canvas, {40, size.y - 40}, 30, picture.own.stick);
    canvas.tag(size - glm::vec2(112, 20), "ring: where it would be offline", ui::palette::text);
    if (cast_at_) {
      const presentation::Milliseconds wait = bolt_left_at_.value_or(picture.time) - *cast_at_;
      canvas.tag({size.x / 2, 56}, fmt::format("from key to bolt: {:.0f} ms", wait.count()),
                 ui::palette::text);
    }
    if (left_px > 0) canvas.box({{0, 0}, {3, size.y}}, ui::palette::panel);
  }

 private:
  void follow(const view::Picture& picture) {
    for (const session::SentCommand& sent : picture.sent) {
      if (sent.request.order.verb == protocol::Verb::cast) cast_at_ = picture.time;
    }
    if (!bolt_left_at_ && !picture.bolts.empty()) bolt_left_at_ = picture.time;
    // On open ground an offline game just follows the stick.
    walked_ += velocity_ * presentation::in_seconds(picture.time - walked_until_);
    velocity_ = picture.own.stick * picture.own.speed;
    walked_until_ = picture.time;
  }

  glm::vec3 start_{0};
  glm::vec2 walked_{0};
  glm::vec2 velocity_{0};
  Time walked_until_{0};
  std::optional<Time> cast_at_;
  std::optional<Time> bolt_left_at_;
  sandbox::Sandbox match_;
};

}  // namespace

int save_demo(const std::string& path) {
  const content::Bundle field = content::gather_bundle("field", os::asset_directory(), os::read_file);
  std::deque<DemoPane> panes;
  for (const tuning::Mode mode : {tuning::Mode::off, tuning::Mode::classic, tuning::Mode::exact})
    panes.emplace_back(mode, field);

  const glm::ivec2 size{demo_pane_px * static_cast<int>(panes.size()), demo_pane_px};
  platform::Window window({.size = size, .off_screen = true});
  platform::Gui gui(window, ui::imgui_style());
  render::Renderer renderer;
  renderer.set_landscape(view::landscape_of(content::parse_rules(field)));

  std::vector<render::Image> images(demo_length / demo_interval);
  for (render::Image& image : images) {
    gui.begin_picture();
    int left_px = 0;
    for (DemoPane& pane : panes) {
      pane.advance();
      pane.draw(renderer, gui, left_px);
      left_px += demo_pane_px;
    }
    gui.end_picture();
    image = render::read_pixels(size.x, size.y);
  }
  const std::string gif = render::encode_gif(images, demo_interval.count());
  os::write_file(path, gif);
  fmt::print("{}: {} pictures, {} kB\n", printable(path), images.size(), gif.size() / 1000);
  return 0;
}

}  // namespace forestep::benchmark
