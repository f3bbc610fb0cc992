#include "replay/recorder.hpp"

#include <fmt/format.h>

#include <bit>

#include "core/text.hpp"
#include "level/native_writer.hpp"
#include "replay/recording_file.hpp"
#include "settings/table.hpp"

namespace wallslide::replay {
namespace {

constexpr int kFlushesPerSecond = 10;

std::string buttons_of(const rules::Input& input) {
  std::string letters;
  for (const auto& [letter, button] : kButtonLetters) {
    if (input.*button) letters += letter;
  }
  return letters.empty() ? "-" : letters;
}

std::array<double, 7> numbers_of(const RecordedTick& tick) {
  const auto& [input, end] = tick;
  return {input.forward, input.right, input.yaw, input.pitch, end.position.x, end.position.y, end.position.z};
}

std::string tick_line(const RecordedTick& tick, const std::optional<RecordedTick>& last) {
  const auto word = [&, now = numbers_of(tick), before = numbers_of(last.value_or(tick))](std::size_t index) {
    const bool same = last && std::bit_cast<std::uint64_t>(now[index]) == std::bit_cast<std::uint64_t>(before[index]);
    return same ? "=" : fmt::format("{}", now[index]);
  };
  return fmt::format("t {} {} {} {} {} {} {} {} {:08x}\n", word(0), word(1), word(2), word(3), buttons_of(tick.input),
                     word(4), word(5), word(6), tick.end.check);
}

}  // namespace

Result<std::unique_ptr<Recorder>> Recorder::start(const std::filesystem::path& path, rules::Run& run,
                                                  const OptionValues& level_options) {
  std::error_code ignored;
  std::unique_ptr<Recorder> recorder(new Recorder(run, absolute(path, ignored).parent_path()));
  GrowingFile& file = recorder->file_;
  WS_CHECK(file.open(path));
  file.write(fmt::format("{}{}\nprogram {}\nseed {:016x}\n", kRecordingSignature, kRecordingFormat, WALLSLIDE_VERSION,
                         run.seed));
  for (const auto& [name, value] : level_options)
    file.write(fmt::format("option {} {}\n", name, core::printable(value)));
  recorder->write_settings();
  recorder->changed(run, rules::RunChange::level);
  WS_CHECK(recorder->health_);
  run.listeners.push_back(recorder.get());
  return recorder;
}

Status Recorder::finish() {
  file_.write(fmt::format("end {}\n", name_of(run_.state.outcome)));
  return file_.commit();
}

void Recorder::changed(const rules::Run& run, rules::RunChange change) {
  if (change == rules::RunChange::settings) write_settings();
  if (change == rules::RunChange::retry) file_.write("retry\n");
  if (change == rules::RunChange::edit) write_level("edit");
  if (change == rules::RunChange::level) write_level("level");
  if (change == rules::RunChange::level && !last_) {
    const auto [at, check] = footprint_of(run.state);
    file_.write(fmt::format("start {} {} {} {:08x}\n", at.x, at.y, at.z, check));
  }
  health_ = file_.flush();
}

void Recorder::advanced(const rules::Run& run, const rules::Input& input) {
  const RecordedTick tick{input, footprint_of(run.state)};
  file_.write(tick_line(tick, std::exchange(last_, tick)));
  if (run.state.tick % (run.settings.simulation.tick_rate / kFlushesPerSecond) == 0) health_ = file_.flush();
}

/// At first it writes them all, since a later version may have other defaults. An empty line ends one change.
void Recorder::write_settings() {
  const Settings now{.sim = run_.settings};
  const Settings before{.sim = written_.value_or(run_.settings)};
  for (const settings::Setting& setting : settings::rule_settings()) {
    const std::string value = settings::value_text(setting, now);
    if (!written_ || value != settings::value_text(setting, before))
      file_.write(fmt::format("set {}={}\n", setting.key, value));
  }
  file_.write("\n");
  written_ = run_.settings;
}

void Recorder::write_text(std::string_view text) {
  for (const std::string_view line : core::split(core::trimmed(text), '\n'))
    file_.write(line.empty() ? "|\n" : fmt::format("| {}\n", line));
}

void Recorder::write_level(std::string_view word) {
  const rules::World& world = run_.world;
  for (const rules::DefinitionFile& file : world.definitions->files) {
    if (file.group == "themes" && file.name() != world.level.look.theme) continue;
    write_text(file.text);
    file_.write(
        fmt::format("define {} {}\n", file.group, core::printable(file.path.lexically_proximate(folder_).string())));
  }
  // With no letters every entity is a table, and keeps its order, on which the simulation depends.
  write_text(level::native_text(world.level, folder_, {.classes = rules::game_schema(*world.definitions).classes}));
  file_.write(fmt::format("{} {:016x} {}\n", word, fingerprint_of(world), core::printable(world.level.name)));
}

}  // namespace wallslide::replay
