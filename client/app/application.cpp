#include "client/app/application.hpp"

#include <fmt/format.h>

#include <stdexcept>
#include <utility>

#include "client/app/recording_choice.hpp"
#include "client/ui/menu/saved_bindings.hpp"
#include "shared/core/bad_input.hpp"
#include "shared/core/text.hpp"
#include "shared/os/process.hpp"

namespace forestep::app {
namespace {

template <class... Handlers>
struct EachRequest : Handlers... {
  using Handlers::operator()...;
};
template <class... Handlers>
EachRequest(Handlers...) -> EachRequest<Handlers...>;

float share_of(int percent) {
  return static_cast<float>(percent) / 100;
}

}  // namespace

Application::Application(platform::Window& window, const Options& options, settings::SettingsFile& settings)
    : window_(window),
      options_(options),
      settings_(settings),
      applied_(settings.values),
      menu_screen_(window, settings.values, options.flags.pad) {
  renew_screen();
  if (options.flags.name) menu_screen_.menu.state.name_for_this_run = options.flags.identity.name;
  if (options.replay) screening_.emplace(options, options.replay);
  if (options.replay || options.flags.connect) menu_screen_.menu.state.page = menu::PageId::closed;
  if (!options.flags.connect) return;
  screen_->draw(connecting_notice(options));
  window.present();
  begin_visit();
}

void Application::step() {
  shows_menu() ? step_menu() : step_match();
  if (visit_) follow_visit();
  if (settings_.values != applied_) apply_settings();
  if (std::optional<std::string> complaint = shows_menu() ? settings_.take_complaint() : std::nullopt)
    menu_screen_.menu.state.alert = menu::Alert{"Settings", std::move(*complaint)};
}

void Application::step_menu() {
  loop_.reset();
  menu::State& state = menu_screen_.menu.state;
  menu::MenuData situation;
  if (visit_) {
    visit_->client().step({});  // behind the settings, a match goes on
    if (state.page == menu::PageId::lobby) situation.lobby = visit_->lobby();
  }
  if (state.page == menu::PageId::replays) {
    if (!shelf_) shelf_.emplace(usual_replay_folder());
    situation.replays = shelf_->recordings();
    situation.replays_folder = printable(usual_replay_folder().string());
  } else {
    shelf_.reset();
  }
  if (search_) {
    search_->browser.service(os::now());
    situation.rooms = search_->browser.list();
    if (situation.rooms) settings_.values.remember_address(state.address);
    if (const std::string& cause = search_->browser.failure(); !cause.empty())
      fail(fmt::format("{}: {}", printable(state.address), cause));
  }
  if (!menu_screen_.read_input(screen_->gui, std::move(situation), os::now())) is_over_ = true;
  if (!window_.is_minimised() && shows_menu()) {
    menu_screen_.draw(screen_->gui, os::now());
    window_.present();
  }
  for (const menu::Request& request : std::exchange(state.requests, {})) obey(request);
}

void Application::hand_over_to_match() {
  const settings::Settings& values = settings_.values;
  menu_screen_.let_go();
  screen_->gui.set_zoom(share_of(values.ui_scale_pct));
  screen_->set_quality(menu::quality_of(values));
  if (!screen_->speaker) {
    const os::QuietStderr quiet;  // where there is no sound card, ALSA prints a page about it
    screen_->speaker.emplace();
  }
  screen_->speaker->set_volume(share_of(values.volume_pct));
  if (visit_) {
    loop_.emplace(window_, *screen_, visit_->client());
  } else {
    loop_.emplace(window_, *screen_, *screening_);
  }
  loop_->devices().set_bindings(menu::bindings_of(values));
  loop_->devices().set_dead_zone(share_of(values.dead_zone_pct));
}

void Application::step_match() {
  if (!loop_) hand_over_to_match();
  loop_->step();
  if (screening_ && !visit_ && (loop_->devices().is_closed() || screening_->is_out_of_time()))
    is_over_ = true;
  if (loop_->take_wish_to_play()) return take_over();
  if (const std::optional<Exit> exit = screen_->take_choice()) take(*exit);
}

void Application::take(Exit exit) {
  menu::State& state = menu_screen_.menu.state;
  switch (exit) {
    case Exit::rematch: rematch(); break;
    case Exit::leave:
      if (!visit_) return end_screening();
      end_visit();
      if (!is_over_) state.page = screening_ ? menu::PageId::closed : menu::PageId::title;
      break;
    case Exit::settings:
      state.after_settings = menu::PageId::closed;
      state.page = menu::PageId::settings;
      break;
  }
}

/// Shows the lobby or the match, as the session has it.
void Application::follow_visit() {
  constexpr std::chrono::seconds autopilot_reading_time{8};
  Client& client = visit_->client();
  if (const std::optional<std::string> cause = client.failure()) return fail(*cause);
  if (client.is_over()) {
    // A map without teams has no pause menu, only a key that quits.
    const bool goes_back =
        !options_.flags.connect && !options_.is_unattended() && loop_ && !loop_->devices().is_closed();
    if (goes_back) return take(Exit::leave);
    is_over_ = true;
  }

  menu::State& state = menu_screen_.menu.state;
  const match::SessionStatus& status = client.status();
  const bool is_past_lobby = !client.history().empty() || status.catching_up || status.roster.is_spectator;
  if (state.page == menu::PageId::lobby && is_past_lobby) {
    state.page = menu::PageId::closed;
    state.entry.reset();
  } else if (state.page == menu::PageId::closed && status.phase == session::Phase::waiting &&
             !status.roster.started && visit_->lobby() && !screening_) {
    state.page = menu::PageId::lobby;
  }

  // Nobody is there to press the button, and a friend may be waiting.
  if (!status.saw_the_end || !client.input.on_autopilot || status.phase != session::Phase::playing) return;
  if (!match_ended_at_) match_ended_at_ = os::now();
  if (options_.flags.autopilot && os::now() - *match_ended_at_ > autopilot_reading_time) rematch();
}

void Application::obey(const menu::Request& request) {
  const auto begin_from = [this](menu::PageId screen, const auto& how) {
    visit_began_on_ = screen;
    begin_visit(how);
  };
  const auto browse = [this](const menu::Browse& where) {
    visit_began_on_ = menu::PageId::join;
    try {
      search_.emplace(where.address);
    } catch (const std::runtime_error& fault) {
      fail(fault.what());
    }
  };
  std::visit(EachRequest{[&](const menu::Practise& how) { begin_from(menu::PageId::practice, how); },
                         [&](const menu::HostRoom& how) { begin_from(menu::PageId::host, how); },
                         [&](const menu::JoinRoom& how) { begin_from(menu::PageId::join, how); }, browse,
                         [&](const menu::WatchReplay& what) { begin_screening(what.path); },
                         [&](const menu::Leave&) { end_visit(); },
                         [&](const session::LobbyChoices& wishes) {
                           if (visit_) visit_->client().game.choose(wishes);
                         },
                         [&](const protocol::Remark& remark) {
                           if (visit_) visit_->client().game.say(remark.text, remark.team_only);
                         },
                         [&](const menu::Quit&) { is_over_ = true; }},
             request);
}

void Application::begin_visit(const auto&... request) {
  search_.reset();
  Options options = options_;
  options.flags.identity.name = menu_screen_.menu.state.name();
  try {
    visit_.emplace(std::move(options), request...);
  } catch (const std::runtime_error& fault) {
    fail(fault.what());
  }
}

void Application::end_visit() {
  search_.reset();
  if (options_.flags.connect) {
    is_over_ = true;
    return;
  }
  if (!visit_) return;
  const bool has_played = !visit_->client().history().empty();
  loop_.reset();
  visit_->client().finish();
  visit_.reset();
  if (has_played) renew_screen();
}

void Application::begin_screening(const std::string& path) {
  menu::State& state = menu_screen_.menu.state;
  try {
    screening_.emplace(options_, open_replay(path));
    state.page = menu::PageId::closed;
  } catch (const BadInput& fault) {
    state.alert = menu::Alert{"Cannot watch", fault.what()};
  }
}

void Application::end_screening() {
  if (options_.replay) {
    is_over_ = true;
    return;
  }
  loop_.reset();
  screening_->finish();
  screening_.reset();
  renew_screen();
  menu_screen_.menu.state.page = menu::PageId::replays;
}

/// The replay stays where it is, for when the player comes back or tries again.
void Application::take_over() {
  match::ReplayViewer& viewer = screening_->viewer();
  viewer.step(0);
  loop_.reset();
  renew_screen();
  visit_began_on_ = menu::PageId::closed;
  begin_visit(relay::Continuation{viewer.setup_from_here(), viewer.picture().own.seat,
                                  screening_->status().roster.names.size()});
}

void Application::rematch() {
  if (screening_) {
    end_visit();
    return take_over();
  }
  loop_.reset();
  visit_->client().rematch();
  renew_screen();
}

void Application::fail(const std::string& cause) {
  if (options_.flags.connect || options_.replay) failure_ = cause;
  menu::State& state = menu_screen_.menu.state;
  state.alert = menu::Alert{failure_heading(visit_ ? visit_->client().options() : options_), cause};
  state.entry.reset();
  state.rebinding.reset();
  end_visit();
  // A message needs a page beneath it.
  if (screening_) end_screening();
  if (!is_over_ && visit_began_on_ != menu::PageId::closed) state.page = visit_began_on_;
}

/// Nothing that was shown of one match is left for the next.
void Application::renew_screen() {
  screen_.emplace(window_, options_.flags.overlay);
  match_ended_at_.reset();
}

void Application::apply_settings() {
  const settings::Settings& values = settings_.values;
  const settings::Settings before = std::exchange(applied_, values);
  if (values.window_mode != before.window_mode || values.window_size != before.window_size) {
    window_.set_fullscreen(values.window_mode == settings::WindowMode::fullscreen);
    if (values.window_mode != settings::WindowMode::fullscreen)
      window_.place(platform::Placement::whole, window_size_of(values));
  }
  settings_.save();
}

void Application::finish() {
  if (screening_) screening_->finish();
  if (screening_ && !visit_ && options_.flags.screenshot) {
    screen_->draw(*screening_, {});
    screen_->save_png(*options_.flags.screenshot);
  }
  if (!visit_) return;
  Client& client = visit_->client();
  client.finish();
  if (!client.wants_screenshot()) return;
  shows_menu() ? menu_screen_.draw(screen_->gui, os::now()) : screen_->draw(client, {});
  screen_->save_png(*options_.flags.screenshot);
}

std::optional<glm::ivec2> window_size_of(const settings::Settings& values) {
  if (values.window_mode != settings::WindowMode::windowed) return std::nullopt;
  return glm::ivec2(values.window_size[0], values.window_size[1]);
}

}  // namespace forestep::app
