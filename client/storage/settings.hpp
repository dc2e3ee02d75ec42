#pragma once

#include <array>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <filesystem>
#include <utility>
#include "shared/content/toml_table.hpp"

namespace forestep::storage {

inline constexpr int format_version = 1;
inline constexpr std::size_t max_recent_addresses = 5;
inline constexpr std::size_t max_path_bytes = 1000;

/// A setting in whole per cent.
struct PercentRange {
  int least = 0;
  int most = 100;
  int step = 5;
};
inline constexpr PercentRange volume_range{0, 100, 10};
inline constexpr PercentRange dead_zone_range{8, 60, 4};
inline constexpr PercentRange ui_scale_range{70, 200, 10};

enum class WindowMode { fill, windowed, fullscreen };
inline constexpr std::array<std::string_view, 3> window_mode_names{"fill", "windowed", "fullscreen"};

enum class GraphicsQuality { low, high };
inline constexpr std::array<std::string_view, 2> quality_names{"low", "high"};

/// With the stick scheme the keys are a stick; with the mouse scheme a click says where to go.
enum class ControlScheme { stick, mouse };
inline constexpr std::array<std::string_view, 2> scheme_names{"stick", "mouse"};

/// An action with unusual controls. Keys and buttons go by name, as only the window knows them.
struct SavedBinding {
  static constexpr std::size_t max_inputs = 8;

  std::string action;
  std::vector<std::string> inputs;

  bool operator==(const SavedBinding&) const = default;
};

/// What the player has chosen, and keeps from one day to the next.
struct Settings {
  std::string name = "Player";
  int volume_pct = 70;
  int music_volume_pct = 50;
  int dead_zone_pct = 28;
  int ui_scale_pct = 100;
  WindowMode window_mode = WindowMode::fill;
  std::array<int, 2> window_size{1280, 720};  ///< when windowed
  GraphicsQuality quality = GraphicsQuality::high;
  ControlScheme scheme = ControlScheme::stick;
  bool looks_by_screen_edge = true;
  bool offers_lesson = true;                  ///< until it has been played or skipped
  std::vector<std::string> recent_addresses;  ///< newest first
  std::vector<SavedBinding> bindings;
  std::string own_map;  ///< the file that was last chosen for a practice

  void remember_address(const std::string& address);

  bool operator==(const Settings&) const = default;
};

/// Gives the cause if it does not know a binding's action, key or button.
using CheckBinding = std::function<std::optional<std::string>(const SavedBinding&)>;

/// Throws BadInput with the file, the line and the cause. What is left out keeps its default.
Settings parse_settings(const content::TextFile& file, const CheckBinding& check = {});
std::string format_settings(const Settings& settings);

/// The settings, and the file that keeps them.
class SettingsFile {
 public:
  /// A file that cannot be used is renamed, never overwritten, and the defaults take its place.
  explicit SettingsFile(std::filesystem::path path, const CheckBinding& check = {});

  /// Writes the file if the values have changed.
  void save();

  /// What went wrong in reading or writing, once; a sentence for the player.
  std::optional<std::string> take_complaint() { return std::exchange(complaint_, std::nullopt); }
  [[nodiscard]] const std::optional<std::string>& complaint() const { return complaint_; }

  Settings values;

 private:
  void set_aside(const std::string& fault);

  std::filesystem::path path_;
  Settings saved_;
  std::optional<std::string> complaint_;
  bool may_write_ = true;
};

}  // namespace forestep::storage
