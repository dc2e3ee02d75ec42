#include "client/storage/replay_list.hpp"

#include <fmt/chrono.h>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <sstream>

#include "server/service/replay_folder.hpp"
#include "shared/core/bad_input.hpp"
#include "shared/core/hash.hpp"
#include "shared/core/text.hpp"
#include "shared/os/files.hpp"
#include "shared/os/process.hpp"
#include "shared/sim/snapshot.hpp"

namespace forestep::storage {
namespace {

using Progress = ReplayEntry::Progress;

constexpr std::string_view results_heading = "forestep replay results 1";

std::string date_of(std::filesystem::file_time_type written) {
  using namespace std::chrono;
  const std::time_t time =
      system_clock::to_time_t(time_point_cast<system_clock::duration>(file_clock::to_sys(written)));
  return fmt::format("{:%Y-%m-%d %H:%M}", os::local_time(time));
}

/// From a playback at its opening.
void describe(ReplayEntry& entry, const replay::Playback& playback) {
  const replay::Replay& replay = playback.replay();
  const sim::Rules& rules = playback.rules();
  if (entry.title.starts_with(service::ReplayFolder::automatic_prefix))
    entry.title = fmt::format("{}: {}", rules.map_name, fmt::join(replay.setup.names, ", "));
  entry.length = end_of_frame(replay.last_frame() - replay.opening_frame());
  entry.ending = replay.ending;
  for (const sim::Hero& hero : playback.world().heroes) {
    const std::string& name = sim::rules_of(hero, rules).name;
    entry.heroes[hero.team == sim::Team::orange ? 1 : 0].push_back(name);
    if (!replay.sight || replay.sight->seat != hero.seat) continue;
    entry.own_team = hero.team;
    entry.own_hero = name;
  }
}

}  // namespace

ReplayList::ReplayList(std::filesystem::path folder, std::filesystem::path results_file)
    : folder_(std::move(folder)), results_file_(std::move(results_file)) {}

void ReplayList::refresh() {
  namespace fs = std::filesystem;
  std::vector<std::pair<fs::file_time_type, fs::path>> files;
  std::error_code error;
  for (fs::directory_iterator entry(folder_, error); !error && entry != fs::directory_iterator();
       entry.increment(error)) {
    std::error_code vanished;
    if (entry->path().extension() != replay::file_extension || !entry->is_regular_file(vanished)) continue;
    const fs::file_time_type written = entry->last_write_time(vanished);
    if (!vanished) files.emplace_back(written, entry->path());
  }
  std::ranges::sort(files, std::greater{});
  files.resize(std::min(files.size(), max_listed));

  const std::lock_guard lock(mutex_);
  entries_.clear();
  for (const auto& [written, path] : files)
    entries_.push_back({path.string(), printable(path.stem().string()), date_of(written)});
  job_is_stale_ = true;
  worker_.wake();
}

std::vector<ReplayEntry> ReplayList::entries() const {
  const std::lock_guard lock(mutex_);
  return entries_;
}

void ReplayList::show(std::size_t first, std::size_t count) {
  const std::lock_guard lock(mutex_);
  if (in_sight_ == std::pair(first, count)) return;
  in_sight_ = {first, count};
  job_is_stale_ = true;
  worker_.wake();
}

const ReplayEntry* ReplayList::next_job() const {
  const auto [first, count] = in_sight_;
  for (const Progress progress : {Progress::listed, Progress::read}) {
    for (std::size_t index = first; index < std::min(first + count, entries_.size()); ++index) {
      if (entries_[index].progress == progress) return &entries_[index];
    }
  }
  return nullptr;
}

Duration ReplayList::work() {
  std::unique_lock lock(mutex_);
  if (std::exchange(job_is_stale_, false)) job_.reset();
  if (!job_) {
    const ReplayEntry* const next = next_job();
    if (next == nullptr) return os::Worker::until_woken;
    job_ = Job{static_cast<std::size_t>(next - entries_.data()), *next};
  }
  lock.unlock();
  ReplayEntry& entry = job_->entry;
  try {
    if (!job_->playback) begin(*job_);
    if (entry.progress == Progress::read && play_on(*job_)) return {};
    entry.progress =
        entry.result || job_->playback->rules().team_size == 0 ? Progress::finished : Progress::read;
  } catch (const BadInput&) {
    entry.progress = Progress::unreadable;  // whoever opens it is told why
  }
  lock.lock();
  if (!job_is_stale_) entries_[job_->index] = std::move(entry);
  job_.reset();
  return {};
}

void ReplayList::begin(Job& job) {
  const std::string file = os::read_file(job.entry.path, replay::max_file_bytes);
  job.file_hash = hash_bytes(to_bytes(file));
  job.playback = std::make_unique<replay::Playback>(replay::parse(file, job.entry.path));
  if (job.entry.progress != Progress::listed) return;
  describe(job.entry, *job.playback);
  if (results_.empty()) load_results();
  const auto known = std::ranges::find(results_, job.file_hash, &decltype(results_)::value_type::first);
  if (known != results_.end()) job.entry.result = known->second;
}

/// For a few milliseconds. False once the result is known.
bool ReplayList::play_on(Job& job) {
  constexpr int frames_per_step = 100;
  // A world that differs stays different, so a hash every few seconds is enough.
  constexpr std::size_t hashes_per_check = 64;
  const sim::World& world = job.playback->world();
  const std::vector<replay::FrameHash>& hashes = job.playback->replay().hashes;
  MatchResult result;
  for (int frames = 0; !result.differs && !world.winner; ++frames) {
    if (frames == frames_per_step) return true;
    if (!job.playback->step()) break;
    if (job.next_hash >= hashes.size() || hashes[job.next_hash].frame != world.frame) continue;
    result.differs = hashes[job.next_hash].hash != static_cast<protocol::ShortHash>(sim::hash_of(world));
    job.next_hash += hashes_per_check;
  }
  if (!result.differs) {
    for (const sim::Hero& hero : world.heroes) result.kills[index_of(hero.team)] += hero.score.kills;
    result.winner = world.winner;
    result.surrendered = world.surrendered;
  }
  job.entry.result = result;
  keep_result(job.file_hash, result);
  return false;
}

void ReplayList::load_results() {
  constexpr std::size_t max_line_bytes = 100;
  std::istringstream text;
  try {
    text.str(os::read_file(results_file_, max_kept_results * max_line_bytes));
  } catch (const BadInput&) {
    return;
  }
  if (std::string heading; !std::getline(text, heading) || heading != results_heading) return;
  std::uint64_t file_hash = 0;
  std::size_t winner = 0;
  for (MatchResult result; text >> file_hash >> winner >> result.surrendered >> result.kills[0] >>
                           result.kills[1] >> result.differs;) {
    const bool is_decided = winner < index_of(sim::Team::neutral);
    result.winner = is_decided ? std::optional(static_cast<sim::Team>(winner)) : std::nullopt;
    results_.emplace_back(file_hash, result);
  }
}

void ReplayList::keep_result(std::uint64_t file_hash, const MatchResult& result) {
  results_.emplace_back(file_hash, result);
  while (results_.size() > max_kept_results) results_.pop_front();
  std::string text = fmt::format("{}\n", results_heading);
  for (const auto& [hash, kept] : results_) {
    text += fmt::format("{} {} {:d} {} {} {:d}\n", hash, index_of(kept.winner.value_or(sim::Team::neutral)),
                        kept.surrendered, kept.kills[0], kept.kills[1], kept.differs);
  }
  std::error_code ignored;
  std::filesystem::create_directories(results_file_.parent_path(), ignored);
  try {
    os::write_file(results_file_, text);
  } catch (const std::runtime_error&) {
    return;  // the match is then played again next time
  }
}

}  // namespace forestep::storage
