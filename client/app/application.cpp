#include "client/app/application.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>
#include <utility>

#include "client/match_source/open_session.hpp"
#include "client/platform/system.hpp"
#include "client/storage/log.hpp"
#include "client/storage/replay_files.hpp"
#include "client/ui/menu/saved_bindings.hpp"
#include "shared/core/bad_input.hpp"
#include "shared/core/text.hpp"
#include "shared/os/files.hpp"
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

const char* failure_heading(const source::SourceOptions& options) {
  return options.identity.spectates ? "Cannot watch" : "Cannot play";
}

}  // namespace

Application::Application(platform::Window& window, const Options& options, storage::SettingsFile& settings)
    : window_(window),
      options_(options),
      settings_(settings),
      applied_(settings.values),
      menu_screen_(window, settings.values, options.flags.pad) {
  renew_screen();
  if (options.flags.name) menu().state.name_for_this_run = options.source.identity.name;
  if (options.replay) replay_ = std::make_unique<source::ReplaySession>(options.source, options.replay);
  options.has_menu() ? show_menu(menu::PageId::title) : show_match();
  if (options.connects()) connect();
  if (options.flags.map) {
    menu().state.page = menu::PageId::lobby;
    carry_out(menu::Practise{*options.flags.map, options.source.identity.bot_level});
  } else if (options.has_menu() && !options.is_unattended() && settings.values.offers_lesson) {
    menu::offer_lesson(menu().state);
  }
}

void Application::draw_picture(Time now) {
  std::erase_if(leaving_, [](const auto& session) { return !session->is_leaving(); });
  if (platform::page_state().has_lost_context) return;  // nothing could be made, let alone drawn
  open_pads_.rescan();
  if (const int restored = platform::page_state().contexts_restored;
      std::exchange(contexts_restored_, restored) != restored) {
    screen_->renew_graphics();
    menu_screen_.renew_graphics();
  }
  if (auto* const failed = std::get_if<Failed>(&showing_)) return draw_failure(*failed, now);
  try {
    if (auto* const in_menu = std::get_if<InMenu>(&showing_)) {
      draw_menu(*in_menu, now);
    } else if (auto* const in_match = std::get_if<InMatch>(&showing_)) {
      draw_match(*in_match, now);
    }
    if (server_) follow_server(now);
    if (settings_.values != applied_) apply_settings();
  } catch (const std::runtime_error& fault) {
    if (!screen_) throw;  // there is nothing to show it with
    failure_ = fault.what();
    quit();
  }
}

/// Playing, spectating and replaying.
void Application::draw_match(InMatch& input, Time now) {
  source::MatchSource& source = *shown_source();
  const bool was_waiting = source.history().empty();
  const platform::Controls controls = input.read(source, now);
  source.step(now, controls.intent);
  if (was_waiting && !source.history().empty() && !options_.flags.no_focus) window_.raise();
  if (now > banner_ends_at_) screen_->draw_on_top = {};
  if (!window_.is_minimised()) {
    screen_->draw(source, controls);
    window_.present();
  }

  if (input.devices.is_closed()) return quit();
  if (!server_ && std::ranges::count(controls.actions, platform::Action::take_over) > 0) return take_over();
  if (std::ranges::count(controls.actions, platform::Action::reload_content) > 0) return reload_content(now);
  if (const std::optional<ui::MenuChoice> choice = screen_->take_choice()) return take(*choice);
  // A map without teams has no pause menu, only a key that quits.
  if (source.is_over() && !source.failure()) options_.is_unattended() ? quit() : leave();
}

void Application::draw_menu(InMenu& shown, Time now) {
  menu::State& state = menu().state;
  menu::MenuData situation;
  if (source::MatchSource* const source = shown_source()) {
    source->hold_time(state.is_over_match());  // a shared match goes on all the same
    source->step(now, {});
  }
  if (server_) {
    if (state.page == menu::PageId::lobby) situation.lobby = server_->lobby();
    if (server_->is_over() && !server_->failure()) return quit();
  }
  list_replays(shown, situation);
  if (shown.rooms) situation.rooms = ask_for_rooms(*shown.rooms, now);
  if (std::optional<std::string> complaint = settings_.take_complaint())
    state.alert = menu::Alert{"Settings", std::move(*complaint)};

  if (!menu_screen_.read_input(screen_->gui, std::move(situation), now)) return quit();
  if (state.page == menu::PageId::closed) return show_match();
  if (!window_.is_minimised()) {
    draw_menu_picture(now);
    window_.present();
  }
  // The server of a session that is leaving may still hold the port.
  const auto hosts = [](const menu::MenuRequest& request) {
    return std::holds_alternative<menu::HostRoom>(request);
  };
  if (!leaving_.empty() && std::ranges::any_of(state.requests, hosts)) return;
  for (const menu::MenuRequest& request : std::exchange(state.requests, {})) {
    if (shows_menu()) carry_out(request);
  }
}

void Application::draw_menu_picture(Time now) {
  if (menu().state.is_over_match())
    screen_->draw(*shown_source(), {.uses_pad = menu().state.device == menu::Device::pad});
  menu_screen_.draw(screen_->gui, now);
}

void Application::list_replays(InMenu& shown, menu::MenuData& situation) {
  const bool is_wanted = menu().state.page == menu::PageId::replays;
  const bool has_opened = !std::exchange(shown.lists_replays, is_wanted) && is_wanted;
  if (has_opened && !replays_)
    replays_.emplace(storage::usual_replay_folder(), os::user_state_directory() / "replay-results.txt");
  if (has_opened) replays_->refresh();
  if (replays_)
    replays_->show(menu().state.list_page * menu::replays_per_page, is_wanted ? menu::replays_per_page : 0);
  if (!is_wanted) return;
  situation.replays = replays_->entries();
  situation.replays_folder = printable(storage::usual_replay_folder().string());
}

std::optional<protocol::RoomList> Application::ask_for_rooms(source::RoomSearch& search, Time now) {
  const std::string& address = menu().state.address;
  try {
    search.service(now);
    if (const std::string& cause = search.browser.failure(); !cause.empty())
      throw std::runtime_error(fmt::format("{}: {}", net::short_text(net::parse_endpoint(address)), cause));
  } catch (const std::runtime_error& fault) {
    fail(fault.what());
    return std::nullopt;
  }
  if (search.browser.list()) settings_.values.remember_address(address);
  return search.browser.list();
}

void Application::draw_failure(Failed& shown, Time now) {
  // A key that was meant for the hero must not close the message unread.
  constexpr std::chrono::milliseconds least_time{700};
  constexpr std::chrono::seconds unattended_time{3};
  if (!shown.since) shown.since = now;
  const Duration age = now - *shown.since;
  if (options_.is_unattended() && age > unattended_time) return quit();
  for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
    const bool is_press =
        (event.type == SDL_KEYDOWN && event.key.repeat == 0) || event.type == SDL_CONTROLLERBUTTONDOWN;
    if (event.type == SDL_QUIT || (is_press && age > least_time)) return quit();
  }
  screen_->draw({failure_heading(options_.source), {*failure_}, "Press any key to close", true});
  window_.present();
}

void Application::show_menu(menu::PageId page) {
  menu().state.page = page;
  InMenu* const shown = std::get_if<InMenu>(&showing_);
  shown != nullptr ? shown->rooms.reset() : void(showing_.emplace<InMenu>());
}

void Application::show_match() {
  const storage::Settings& values = settings_.values;
  menu().state.entry.reset();
  menu_screen_.let_go();
  if (replays_) replays_->show(0, 0);
  if (source::MatchSource* const source = shown_source()) source->hold_time(false);
  apply_settings_to_screen();
  platform::Devices& devices =
      showing_.emplace<InMatch>(*screen_, window_.has_focus(), options_.flags.pad).devices;
  devices.set_bindings(menu::bindings_of(values));
  devices.set_dead_zone(share_of(values.dead_zone_pct));
}

void Application::carry_out(const menu::MenuRequest& request) {
  std::optional<source::RoomSearch>& rooms = std::get<InMenu>(showing_).rooms;
  const auto connect_from = [&](menu::PageId page, const auto& how) {
    page_after_failure_ = page;
    rooms.reset();
    connect(how);
  };
  const auto browse = [&](const menu::Browse& where) {
    page_after_failure_ = menu::PageId::join;
    try {
      rooms.emplace(source::server_at(where.address, options_.source.server.key));
    } catch (const std::runtime_error& fault) {
      fail(fault.what());
    }
  };
  const auto go_back = [&](const menu::Leave&) {
    rooms.reset();
    options_.connects() ? quit() : disconnect();
  };
  std::visit(EachRequest{[&](const menu::Practise& how) { connect_from(menu::PageId::practice, how); },
                         [&](menu::TakeLesson how) { connect_from(menu::PageId::title, how); },
                         [&](const menu::HostRoom& how) { connect_from(menu::PageId::host, how); },
                         [&](const menu::JoinRoom& how) { connect_from(menu::PageId::join, how); }, browse,
                         go_back, [&](const menu::WatchReplay& what) { watch(what.path); },
                         [&](const session::LobbyChoices& chosen) {
                           if (server_) server_->choose(chosen);
                         },
                         [](const menu::CopyText& copy) { platform::copy_text(copy.text); },
                         [&](const protocol::Remark& remark) {
                           if (server_) server_->say(remark);
                         },
                         [&](const menu::Quit&) { quit(); }},
             request);
}

void Application::take(ui::MenuChoice choice) {
  switch (choice) {
    case ui::MenuChoice::rematch: return rematch();
    case ui::MenuChoice::leave: return leave();
    case ui::MenuChoice::settings:
      shown_source()->hold_time(true);
      menu().state.after_settings = menu::PageId::closed;
      menu().state.list_page = 0;
      return show_menu(menu::PageId::settings);
  }
}

/// Shows the lobby or the match, as the session has it.
void Application::follow_server(Time now) {
  constexpr std::chrono::seconds autopilot_reading_time{8};
  if (const std::optional<std::string> cause = server_->failure()) return fail(*cause);

  const match::SessionStatus& status = server_->status();
  if (status.phase == session::Phase::waiting && page_after_failure_ == menu::PageId::join &&
      options_.has_menu()) {
    net::Endpoint server = net::parse_endpoint(menu().state.address);
    const bool was_invited = !std::exchange(server.room, "").empty();
    settings_.values.remember_address(was_invited ? net::to_text(server) : menu().state.address);
  }
  const bool is_past_lobby = !server_->history().empty() || status.catching_up || status.roster.is_spectator;
  const bool is_before_match = status.phase == session::Phase::waiting && !status.roster.started;
  if (shows_menu() && menu().state.page == menu::PageId::lobby && is_past_lobby) {
    show_match();
  } else if (!shows_menu() && is_before_match && server_->lobby() && !replay_) {
    show_menu(menu::PageId::lobby);
  }

  // Nobody is there to press the button, and a friend may be waiting.
  if (!status.saw_the_end || !server_->is_on_autopilot() || status.phase != session::Phase::playing) return;
  if (!match_ended_at_) match_ended_at_ = now;
  if (options_.flags.autopilot && now - *match_ended_at_ > autopilot_reading_time) rematch();
}

void Application::connect(const auto&... request) {
  source::SourceOptions options = options_.source;
  options.identity.name = menu().state.name();
  try {
    server_ = source::open_session(std::move(options), request...);
  } catch (const std::runtime_error& fault) {
    fail(fault.what());
  }
}

void Application::disconnect() {
  if (!server_) return;
  source::ServerSession& session = *leaving_.emplace_back(std::move(server_));
  session.finish();
  if (!session.history().empty()) renew_screen();
}

void Application::watch(const std::string& path) {
  try {
    replay_ = std::make_unique<source::ReplaySession>(options_.source, storage::open_replay(path));
    page_after_failure_ = menu::PageId::replays;
    show_match();
  } catch (const BadInput& fault) {
    menu().state.alert = menu::Alert{"Cannot watch", fault.what()};
  }
}

void Application::close_replay() {
  if (!replay_) return;
  std::exchange(replay_, nullptr)->finish();
  renew_screen();
}

/// The replay stays where it is, for when the player comes back or tries again.
void Application::take_over() {
  renew_screen();
  show_match();
  connect(replay_->take_over());
}

/// One step back: from a take-over to its replay, and from anything else to the menu, if there is one.
void Application::leave() {
  if (server_ && replay_) {
    disconnect();
    return show_match();
  }
  if (!options_.has_menu()) return quit();
  show_menu(replay_ ? menu::PageId::replays : menu::PageId::title);
  disconnect();
  close_replay();
}

void Application::rematch() {
  if (replay_) {
    disconnect();
    return take_over();
  }
  server_->rematch();
  renew_screen();
  if (!shows_menu()) show_match();
}

void Application::reload_content(Time now) {
  constexpr std::chrono::seconds reading_time{15};
  if (!server_ || server_->options().practice_map.empty() || server_->history().empty()) return;
  try {
    std::unique_ptr<source::ServerSession> reloaded = source::reload_practice(*server_);
    disconnect();
    server_ = std::move(reloaded);
    show_menu(menu::PageId::lobby);
  } catch (const std::runtime_error& fault) {
    storage::log_warning(fmt::format("not reloaded: {}", fault.what()));
    const ui::Notice notice{
        "Not reloaded", {fault.what()}, "The match goes on with the files as they were.", true};
    screen_->draw_on_top = [notice](const ui::Canvas& canvas) { ui::draw_banner(canvas, notice); };
    banner_ends_at_ = now + reading_time;
  }
}

void Application::fail(const std::string& cause) {
  if (!options_.has_menu()) {
    failure_ = cause;
    return quit();
  }
  storage::log_warning("back to the menu: " + cause);
  menu::State& state = menu().state;
  state.alert = menu::Alert{failure_heading(server_ ? server_->options() : options_.source), cause};
  state.entry.reset();
  state.rebinding.reset();
  if (server_ && server_->status().failure == protocol::explain({protocol::Reason::needs_password}))
    menu::ask_for_password_of(
        state, {state.address, server_->options().identity.room, "", server_->options().identity.spectates});
  show_menu(page_after_failure_);
  disconnect();
  close_replay();
}

void Application::quit() {
  if (std::holds_alternative<Failed>(showing_)) showing_.emplace<Closed>();
  if (std::holds_alternative<Closed>(showing_)) return;
  try {
    finish_sources();
  } catch (const std::runtime_error& fault) {
    if (!failure_) failure_ = fault.what();
  }
  if (server_) leaving_.push_back(std::move(server_));
  menu_screen_.let_go();
  showing_.emplace<Closed>();
  if (!failure_) return;
  storage::log_error(*failure_);
  fmt::print(stderr, "forestep: {}\n", *failure_);
  showing_.emplace<Failed>();
}

void Application::finish_sources() {
  if (server_) server_->finish();
  if (replay_) replay_->finish();
  source::MatchSource* const source = shown_source();
  if (!options_.flags.screenshot || source == nullptr || !source->deserves_screenshot()) return;
  shows_menu() ? draw_menu_picture(os::now()) : screen_->draw(*source, {});
  screen_->save_png(*options_.flags.screenshot);
}

source::MatchSource* Application::shown_source() {
  if (server_) return server_.get();
  return replay_.get();
}

/// Nothing that was shown of one match is left for the next.
void Application::renew_screen() {
  screen_.emplace(window_, options_.flags.overlay);
  screen_->apply(settings_.values);  // the music plays in the menu too
  match_ended_at_.reset();
}

void Application::apply_settings() {
  const storage::Settings& values = settings_.values;
  const storage::Settings before = std::exchange(applied_, values);
  if (values.window_mode != before.window_mode || values.window_size != before.window_size) {
    window_.set_fullscreen(values.window_mode == storage::WindowMode::fullscreen);
    if (values.window_mode != storage::WindowMode::fullscreen)
      window_.place(platform::Placement::whole, window_size_of(values));
  }
  menu().state.is_over_match() ? apply_settings_to_screen() : screen_->apply(values);
  settings_.save();
}

void Application::apply_settings_to_screen() {
  const storage::Settings& values = settings_.values;
  screen_->gui.set_zoom(share_of(values.ui_scale_pct));
  screen_->set_quality(menu::quality_of(values));
  screen_->apply(values);
}

std::optional<glm::ivec2> window_size_of(const storage::Settings& values) {
  if (values.window_mode != storage::WindowMode::windowed) return std::nullopt;
  return glm::ivec2(values.window_size[0], values.window_size[1]);
}

}  // namespace forestep::app
