#pragma once

// What the menu knows, what it remembers, and what it asks of the application.

#include <variant>

#include "client/platform/text_line.hpp"
#include "client/storage/replay_list.hpp"
#include "client/storage/settings.hpp"
#include "client/ui/menu/lobby.hpp"
#include "client/ui/page.hpp"
#include "shared/net/socket_client.hpp"

namespace forestep::menu {

namespace palette = ui::palette;
using platform::MenuKey;
using ui::Font, ui::Page, ui::Paragraph, ui::Rect, ui::Widget, ui::WidgetKind;

/// Every page fits this.
inline constexpr glm::vec2 least_page_size{640, 700};

inline constexpr std::size_t replays_per_page = 6;
inline constexpr std::array<const char*, 2> team_names{"Blue", "Orange"};

/// A line of the controls page.
struct Control {
  std::string label;
  std::string key;
  std::string pad;
};

/// How things stand outside the menu.
struct MenuData {
  std::optional<protocol::RoomList> rooms;
  std::optional<Lobby> lobby;
  std::vector<Control> controls;
  std::vector<storage::ReplayEntry> replays;  ///< newest first
  std::string replays_folder;
};

struct Practise {
  std::string map;  ///< a name or a file
  std::uint8_t bot_level = 0;
};

struct TakeLesson {};
struct HostRoom {
  std::string map;
  bool admits_other_machines = false;
  std::uint16_t port = 0;
  std::string password;  ///< empty for none
};
struct Browse {
  std::string address;
};
struct JoinRoom {
  std::string address;
  std::string room;
  std::string password;
  bool spectates = false;
};
struct WatchReplay {
  std::string path;
};
/// The lobby or the list of rooms.
struct Leave {};
struct Quit {};
struct CopyText {
  std::string text;
};
using MenuRequest = std::variant<Practise, TakeLesson, HostRoom, Browse, JoinRoom, WatchReplay, Leave,
                                 session::LobbyChoices, protocol::Remark, CopyText, Quit>;

enum class PageId { title, practice, host, join, rooms, replays, lobby, settings, controls, closed };
enum class Device { keyboard, mouse, pad, touch };

/// A line of text that is being typed.
struct TextEntry {
  std::string title;
  platform::TextLine line;  ///< a secret one is masked, taken just as typed, and may be empty
  std::function<void(const std::string&)> done;
  bool shows_keys = false;  ///< the on-screen keyboard
  bool shifted = false;
};

/// The control that waits for its new key or button.
struct Rebinding {
  std::size_t control = 0;
  bool on_pad = false;
};

struct Alert {
  std::string title;
  std::string text;
  /// The first is the main one, and the last is also that of Back. With none there is "OK".
  std::vector<ui::MenuEntry> answers;
};

struct State {
  storage::Settings& settings;
  PageId page = PageId::title;
  PageId after_settings = PageId::title;
  Device device = Device::keyboard;                 ///< that was used last
  platform::PadKind pad = platform::PadKind::xbox;  ///< likewise
  std::string focus;

  std::optional<std::string> name_for_this_run;  ///< from the command line; never saved
  std::size_t practice_map = 0;
  std::size_t hosted_map = 0;
  std::uint8_t bot_level = 1;
  bool admits_other_machines = false;
  std::uint16_t port = net::default_port;
  std::string password;  ///< of the room to host; never saved
  std::string address;
  std::size_t list_page = 0;
  bool chats_to_team = false;

  // Dialogs, from the top:
  std::optional<Alert> alert;
  std::optional<TextEntry> entry;
  std::optional<Rebinding> rebinding;

  std::vector<MenuRequest> requests;

  [[nodiscard]] const std::string& name() const {
    return name_for_this_run ? *name_for_this_run : settings.name;
  }

  void ask(TextEntry question) {
    entry = std::move(question);
    entry->shows_keys = device == Device::pad || device == Device::touch;
  }

  /// The settings are open while a match or a replay is shown behind them.
  [[nodiscard]] bool is_over_match() const {
    return (page == PageId::settings || page == PageId::controls) && after_settings == PageId::closed;
  }

  std::function<void()> requesting(MenuRequest request) {
    return [this, request = std::move(request)] { requests.push_back(request); };
  }

  std::function<void()> going_to(PageId next) {
    return [this, next] {
      page = next;
      list_page = 0;
    };
  }
};

inline constexpr std::array<const char*, protocol::best_bot_level> bot_level_names{"Easy", "Normal", "Hard"};

inline std::uint8_t stepped_bot_level(std::uint8_t level, int step) {
  return static_cast<std::uint8_t>(ui::cycled(level - 1U, step, bot_level_names.size()) + 1);
}

// The pages. Their callbacks refer to the state, and copy what they need of the data.
void title_page(Page& page, State& state);
void practice_page(Page& page, State& state);
void host_page(Page& page, State& state);
void join_page(Page& page, State& state);
void rooms_page(Page& page, State& state, const std::optional<protocol::RoomList>& list);
void replays_page(Page& page, State& state, const MenuData& data);
void lobby_page(Page& page, State& state, const std::optional<Lobby>& lobby);
void settings_page(Page& page, State& state);
void controls_page(Page& page, State& state, const std::vector<Control>& controls);
void add_dialog(Page& page, State& state, const MenuData& data);

void ask_for_name(State& state);

/// An invitation holds no password. This replaces the message that says that one is needed.
void ask_for_password_of(State& state, const JoinRoom& request);

/// Asks once: either answer is saved.
void offer_lesson(State& state);

/// Gives the control the key or button, or asks what to do if another control has it.
void choose_input(State& state, std::size_t control, platform::Button input);

// Parts of the lobby:
void add_hero_choice(Page& page, State& state, const Lobby& lobby, Rect room);
ui::DrawIcon portrait_of(const sim::UnitRules& hero, std::size_t team);
ui::Colour colour_of_team(std::size_t team);

/// For a map's name, which its file has in lower case.
std::string capitalised(std::string text);

/// Turns the pages of a list, if it has several. Returns the first item and the one past the last to show.
std::pair<std::size_t, std::size_t> paged(Page& page, State& state, Rect box, std::size_t items,
                                          std::size_t per_page);

}  // namespace forestep::menu
