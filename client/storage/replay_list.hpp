#pragma once

#include <array>
#include <deque>
#include <filesystem>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "shared/os/worker.hpp"
#include "shared/replay/playback.hpp"

namespace forestep::storage {

/// How a recorded match ended. No file says so: it is found by playing the match.
struct MatchResult {
  std::optional<sim::Team> winner;
  bool surrendered = false;
  std::array<int, 2> kills{};
  bool differs = false;  ///< from the recorded hashes, so nothing is known
};

/// A line of the replays page. It is filled in as the file is read.
struct ReplayEntry {
  enum class Progress { listed, read, finished, unreadable };

  std::string path;
  std::string title;  ///< a name that the user gave the file, or else the map and the players
  std::string date;
  Progress progress = Progress::listed;

  // Once it has been read:
  std::array<std::vector<std::string>, 2> heroes;  ///< by team; on a map without teams, all are in the first
  std::optional<sim::Team> own_team;               ///< of the player who recorded it
  std::string own_hero;
  Ticks length{0};
  replay::Ending ending = replay::Ending::whole;

  std::optional<MatchResult> result;  ///< once finished, on a map with teams
};

/// The replays in a folder, for the menu. A worker reads those that are in sight and plays them to their
/// results, which a file keeps for next time.
class ReplayList {
 public:
  static constexpr std::size_t max_listed = 400;
  static constexpr std::size_t max_kept_results = 1000;

  ReplayList(std::filesystem::path folder, std::filesystem::path results_file);
  ReplayList(const ReplayList&) = delete;
  ReplayList& operator=(const ReplayList&) = delete;

  /// Looks for the folder's files anew.
  void refresh();

  /// Newest first.
  [[nodiscard]] std::vector<ReplayEntry> entries() const;

  /// The worker takes these entries alone, and rests if there are none.
  void show(std::size_t first, std::size_t count);

 private:
  /// One entry's next step of progress. Only one file is in memory at a time.
  struct Job {
    std::size_t index = 0;
    ReplayEntry entry;
    std::uint64_t file_hash = 0;
    std::unique_ptr<replay::Playback> playback;
    std::size_t next_hash = 0;
  };

  /// For the worker: the first entry in sight that is unread, or else the first that lacks its result.
  [[nodiscard]] const ReplayEntry* next_job() const;
  Duration work();
  void begin(Job& job);
  bool play_on(Job& job);
  void load_results();
  void keep_result(std::uint64_t file_hash, const MatchResult& result);

  const std::filesystem::path folder_;
  const std::filesystem::path results_file_;
  std::deque<std::pair<std::uint64_t, MatchResult>> results_;  ///< by a file's hash; only the worker's
  std::optional<Job> job_;                                     ///< likewise

  mutable std::mutex mutex_;
  std::vector<ReplayEntry> entries_;
  std::pair<std::size_t, std::size_t> in_sight_;  ///< the first, and how many
  bool job_is_stale_ = false;
  os::Worker worker_{[this] { return work(); }};
};

}  // namespace forestep::storage
