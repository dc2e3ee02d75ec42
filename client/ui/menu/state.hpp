#pragma once

// What the menu knows, what it remembers, and what it asks of the application.

#include <variant>

#include "client/storage/replay_files.hpp"
#include "client/storage/settings.hpp"
#include "client/ui/menu/lobby.hpp"
#include "client/ui/page.hpp"
#include "shared/net/enet_client.hpp"

namespace forestep::menu {

namespace palette = ui::palette;
using platform::MenuKey;
using ui::Font, ui::Page, ui::Paragraph, ui::Rect, ui::Widget, ui::WidgetKind;

/// Every page fits this.
inline constexpr glm::vec2 least_page_size{640, 700};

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
  std::string map;
  std::uint8_t bot_level = 0;
};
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
using MenuRequest = std::variant<Practise, HostRoom, Browse, JoinRoom, WatchReplay, Leave,
                                 session::LobbyChoices, protocol::Remark, Quit>;

enum class PageId { title, practice, host, join, rooms, replays, lobby, settings, controls, closed };
enum class Device { keyboard, mouse, pad };

/// A line of text that is being typed.
struct TextEntry {
  std::string title;
  std::string text;
  std::size_t max_bytes = 0;
  std::function<void(const std::string&)> done;
  bool is_password = false;  ///< then it is masked, taken just as typed, and may be empty
  bool shows_keys = false;   ///< the on-screen keyboard
  bool shifted = false;

  /// Takes as many whole, printable characters as fit.
  void type(std::string_view letters);
};

/// The control that waits for its new key or button.
struct Rebinding {
  std::size_t control = 0;
  bool on_pad = false;
};

struct Alert {
  std::string title;
  std::string text;
};

struct State {
  storage::Settings& settings;
  PageId page = PageId::title;
  PageId after_settings = PageId::title;
  Device device = Device::keyboard;  ///< that was used last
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
    entry->shows_keys = device != Device::keyboard;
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

/// Turns the pages of a list, if it has several. Returns the first item and the one past the last to show.
std::pair<std::size_t, std::size_t> paged(Page& page, State& state, Rect box, std::size_t items,
                                          std::size_t per_page);

}  // namespace forestep::menu
