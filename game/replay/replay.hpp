#pragma once

#include <filesystem>
#include <span>

#include "replay/recording.hpp"

namespace wallslide::replay {

/// Where a replay first parts from its recording.
struct Difference {
  std::int64_t tick = 0;  // As a trace counts it.
  std::string message;
};

/// What moves the player.
enum class Following { commands, stored_path };

/// A level that a recording holds, ready to walk. `file` is the recording's, and `shipped` the folder data/.
Result<rules::World> stored_world(const RecordedLevel& level, const std::filesystem::path& file,
                                  const std::filesystem::path& shipped, const SimSettings& settings);

/// Feeds a recording to a run, and compares each tick with what was recorded.
class Replay {
 public:
  Replay(Recording recording, std::filesystem::path file, Following following = Following::commands)
      : recording_(std::move(recording)), file_(std::move(file)), following_(following) {}

  /// The run at the recording's beginning. `world` may be another level than the recorded one. If it is one
  /// that the recording came to later, as by an edit, the stored first level takes its place.
  [[nodiscard]] rules::Run begin(rules::World world);
  /// Brings that run back to the beginning.
  void rewind(rules::Run& run);
  /// One tick, with the changes that were made round it. It must not be finished.
  rules::TickReport advance(rules::Run& run);

  [[nodiscard]] bool finished() const { return next_tick_ == recording_.ticks.size(); }
  [[nodiscard]] const Recording& recording() const { return recording_; }
  [[nodiscard]] std::size_t ticks_done() const { return next_tick_; }
  [[nodiscard]] const std::optional<Difference>& difference() const { return difference_; }
  /// The stored ticks of this attempt that lie within `count` of the present one.
  [[nodiscard]] std::span<const RecordedTick> ticks_around(std::size_t count) const;

  [[nodiscard]] Following following() const { return following_; }
  /// Takes effect at the next rewind().
  void follow(Following following) { following_ = following; }

 private:
  void open(rules::Run& run);
  void apply_changes(rules::Run& run);
  Status apply(rules::Run& run, const RecordedChange& change);
  void compare(const rules::Run& run, const Footprint& stored);
  [[nodiscard]] std::string present_tick() const;
  void differ(const std::string& how);

  Recording recording_;
  std::filesystem::path file_;
  Following following_;
  std::optional<rules::GameLevel> first_level_;  // Kept only if the recording leaves it.
  std::size_t next_tick_ = 0;
  std::size_t next_change_ = 0;
  std::size_t attempt_began_ = 0;  // In ticks of the whole recording.
  int attempt_ = 1;
  bool level_edited_ = false;
  bool has_strayed_ = false;  // From the stored path.
  std::optional<Difference> difference_;
};

}  // namespace wallslide::replay
