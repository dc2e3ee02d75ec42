// The client as a page. Its flags come from the page's address, and the browser sets the pace.

#include "client/app/application.hpp"
#include "client/app/flags.hpp"
#include "client/platform/system.hpp"
#include "client/ui/menu/saved_bindings.hpp"
#include "shared/os/process.hpp"

namespace forestep::app {
namespace {

/// It outlives `main`.
struct RunningPage {
  Options options;
  storage::SettingsFile settings{os::user_config_directory() / "settings.toml", menu::fault_in_binding};
  platform::Window window{{}};
  Application application{window, options, settings};

  bool draw() {
    application.draw_picture(os::now());
    if (!application.is_over() && !application.failure()) return true;
    platform::tell_page_of_end(application.failure().value_or(""));
    return false;
  }
};

}  // namespace
}  // namespace forestep::app

int main(int argc, char** argv) {
  using namespace forestep;
  app::Flags flags;
  CLI::App cli("", "forestep");
  app::declare_flags(cli, flags);
  return os::run_program(cli, argc, argv, [&] {
    const auto page = std::make_shared<app::RunningPage>(app::check_flags(flags));
    platform::draw_pictures_in_page([page] { return page->draw(); });
    return 0;
  });
}
