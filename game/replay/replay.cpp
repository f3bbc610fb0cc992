#include "replay/replay.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <glm/geometric.hpp>

#include "import/load.hpp"

namespace wallslide::replay {
namespace {

bool replaces_level(const RecordedChange& change) {
  return change.kind == rules::RunChange::level || change.kind == rules::RunChange::edit;
}

bool begins_attempt(const RecordedChange& change) {
  return change.kind == rules::RunChange::level || change.kind == rules::RunChange::retry;
}

}  // namespace

Result<rules::World> stored_world(const RecordedLevel& level, const std::filesystem::path& file,
                                  const std::filesystem::path& shipped, const SimSettings& settings) {
  WS_TRY(const auto definitions, rules::load_definitions(shipped, level.definitions));
  Result<Level> parsed =
      importer::parse_level(level.text, file, {.format = "native", .schema = rules::game_schema(*definitions)});
  if (parsed) return rules::make_world({*std::move(parsed), definitions}, settings);
  const Error& fault = parsed.error();
  return Error{
      fmt::format("the stored level '{}' does not load (its line {}: {})", level.name, fault.line, fault.message),
      file.string()};
}

rules::Run Replay::begin(rules::World world) {
  const auto became_it = [&, found = fingerprint_of(world)](const RecordedChange& change) {
    return replaces_level(change) && change.level.fingerprint == found;
  };
  if (std::ranges::any_of(recording_.changes, became_it)) {
    if (Result<rules::World> first =
            stored_world(recording_.level, file_, world.definitions->shipped, recording_.settings))
      world = *std::move(first);
  }
  level_edited_ = fingerprint_of(world) != recording_.level.fingerprint;
  if (std::ranges::any_of(recording_.changes, replaces_level)) first_level_ = {world.level, world.definitions};
  rules::Run run(std::move(world), recording_.settings, recording_.seed);
  open(run);
  return run;
}

void Replay::rewind(rules::Run& run) {
  run.retune(recording_.settings);
  if (first_level_) {
    run.restart(rules::make_world(*first_level_, run.settings));
  } else {
    run.restart();
  }
  open(run);
}

void Replay::open(rules::Run& run) {
  next_tick_ = next_change_ = attempt_began_ = 0;
  attempt_ = 1;
  difference_.reset();
  has_strayed_ = false;
  if (following_ == Following::commands) return compare(run, recording_.start);
  run.state.player.body.position = recording_.start.position;
  run.previous = run.state;
}

rules::TickReport Replay::advance(rules::Run& run) {
  apply_changes(run);
  const RecordedTick& tick = recording_.ticks[next_tick_++];
  const bool simulates = following_ == Following::commands;
  rules::TickReport report = simulates ? run.advance(tick.input) : run.advance_to(tick.input, tick.end.position);
  if (simulates) compare(run, tick.end);
  if (!finished()) return report;
  apply_changes(run);
  if (!simulates) run.state.outcome = recording_.outcome.value_or(rules::Outcome::running);
  return report;
}

std::span<const RecordedTick> Replay::ticks_around(std::size_t count) const {
  const auto later = std::span(recording_.changes).subspan(next_change_);
  const auto next_attempt = std::ranges::find_if(later, begins_attempt);
  const std::size_t attempt_ends = next_attempt == later.end() ? recording_.ticks.size() : next_attempt->after_ticks;
  const std::size_t first = next_tick_ - std::min(count, next_tick_ - attempt_began_);
  return std::span(recording_.ticks).subspan(first, std::min(next_tick_ + count, attempt_ends) - first);
}

void Replay::apply_changes(rules::Run& run) {
  const std::vector<RecordedChange>& changes = recording_.changes;
  while (next_change_ < changes.size() && changes[next_change_].after_ticks == next_tick_) {
    const RecordedChange& change = changes[next_change_++];
    if (begins_attempt(change)) {
      attempt_began_ = next_tick_;
      ++attempt_;
    }
    if (const Status applied = apply(run, change); !applied) differ(applied.error().message);
  }
}

Status Replay::apply(rules::Run& run, const RecordedChange& change) {
  run.retune(change.settings);
  if (change.kind == rules::RunChange::retry) run.restart();
  if (!replaces_level(change)) return {};
  WS_TRY(rules::World world, stored_world(change.level, file_, run.world.definitions->shipped, run.settings));
  if (change.kind == rules::RunChange::level)
    run.restart(std::move(world));
  else
    run.edit(std::move(world));
  return {};
}

void Replay::compare(const rules::Run& run, const Footprint& stored) {
  if (has_strayed_) return;
  const Footprint found = footprint_of(run.state);
  has_strayed_ = found.position != stored.position;
  if (has_strayed_ && difference_) {
    difference_->message += ". The player leaves the stored path at " + present_tick();
  } else if (has_strayed_) {
    differ(fmt::format("the player is {:.3g} m from the stored path", glm::distance(found.position, stored.position)));
  } else if (found.check != stored.check) {
    differ("the player is on the stored path, but something else is not as it was");
  }
}

std::string Replay::present_tick() const {
  return fmt::format("tick {}{}", next_tick_ - attempt_began_,
                     attempt_ > 1 ? fmt::format(" of attempt {}", attempt_) : "");
}

void Replay::differ(const std::string& how) {
  if (difference_) return;
  const auto tick = static_cast<std::int64_t>(next_tick_ - attempt_began_);
  const std::string why = level_edited_
                              ? fmt::format("The level is not the '{}' that was recorded", recording_.level.name)
                              : fmt::format("It was recorded by version {}", recording_.program);
  difference_ = {tick,
                 fmt::format("the replay first differs from the recording at {}: {}. {}", present_tick(), how, why)};
}

}  // namespace wallslide::replay
