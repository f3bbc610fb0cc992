#include "replay/recording_file.hpp"

#include <fmt/format.h>

#include <charconv>
#include <cmath>
#include <fstream>

#include "core/files.hpp"
#include "core/text.hpp"
#include "level/native.hpp"
#include "settings/config_file.hpp"

namespace wallslide::replay {
namespace {

constexpr std::uintmax_t kMaxRecordingBytes = std::uintmax_t{4} << 30;  // Over three days of play.
constexpr double kFarthest = 2e6;                                       // Metres; past any world's bounds.
constexpr double kAnyAngle = std::numeric_limits<double>::max();

std::string quoted(std::string_view text) {
  return fmt::format("'{}{}'", text.substr(0, 40), text.size() > 40 ? "..." : "");
}

/// Removes the text up to the separator, and that too, and returns the former.
std::string_view take(std::string_view& text, char separator = ' ') {
  const std::string_view first = text.substr(0, text.find(separator));
  text.remove_prefix(std::min(first.size() + 1, text.size()));
  return first;
}

/// "=" leaves the value as it is.
Status take_number(std::string_view& words, std::string_view what, double most, double& value) {
  const std::string_view word = take(words);
  const std::optional<double> number = word == "=" ? value : core::parse_number(word);
  if (!number || std::abs(*number) > most) {
    const std::string range = most == kAnyAngle ? "" : fmt::format(" from -{0} to {0}", most);
    return Error{fmt::format("{} must be = or a number{}; found {}", what, range, quoted(word))};
  }
  value = *number;
  return {};
}

template <class Number>
Status take_hex(std::string_view& words, std::string_view what, Number& value) {
  const std::string_view word = take(words);
  const char* end = word.data() + word.size();
  if (word.size() == 2 * sizeof value && std::from_chars(word.data(), end, value, 16).ptr == end) return {};
  return Error{fmt::format("{} must be {} hexadecimal digits; found {}", what, 2 * sizeof value, quoted(word))};
}

Status take_buttons(std::string_view& words, rules::Input& input) {
  const std::string_view word = take(words);
  std::size_t known = word == "-" ? 1 : 0;
  for (const auto& [letter, button] : kButtonLetters) {
    input.*button = word.find(letter) != std::string_view::npos;
    known += input.*button ? 1 : 0;
  }
  if (known > 0 && known == word.size()) return {};
  return Error{"the buttons must be - or some of j, s, f, c and n; found " + quoted(word)};
}

Status read_footprint(std::string_view words, Footprint& footprint) {
  for (int axis = 0; axis < 3; ++axis)
    WS_CHECK(take_number(words, "a coordinate", kFarthest, footprint.position[axis]));
  WS_CHECK(take_hex(words, "the check", footprint.check));
  if (!words.empty()) return Error{"the line must end after the check; found " + quoted(words)};
  return {};
}

Status check_signature(std::string_view line) {
  if (!line.starts_with(kRecordingSignature)) {
    return Error{fmt::format("this is no recording: one begins with '{}{}', and --record makes it", kRecordingSignature,
                             kRecordingFormat)};
  }
  line.remove_prefix(kRecordingSignature.size());
  if (const auto format = core::parse_integer(line); format >= 1 && format <= kRecordingFormat) return {};
  return Error{fmt::format("this program reads recording formats 1 to {}; found {}", kRecordingFormat, quoted(line))};
}

class RecordingReader {
 public:
  explicit RecordingReader(std::string file) : file_(std::move(file)) {}

  /// Takes the lines in their order.
  Status read(std::string_view line) {
    const Status status = ++line_ == 1 ? check_signature(line) : read_line(line);
    return status ? status : Error{status.error().message, file_, line_};
  }

  Result<Recording> finish() {
    if (!has_start_) return Error{"the recording was cut short before its first tick", file_, line_ + 1};
    return std::move(recording_);
  }

 private:
  Status read_line(std::string_view rest) {
    if (rest.empty()) return {};
    if (recording_.outcome) return Error{"nothing may follow the line 'end'; found " + quoted(rest)};
    const std::string_view word = take(rest);
    if (word == "t") return read_tick(rest);
    if (word == "set") return read_setting(rest);
    if (word == "level") return read_level(rest, rules::RunChange::level);
    if (word == "edit") return read_level(rest, rules::RunChange::edit);
    if (word == "start") return read_start(rest);
    if (word == "seed") return take_hex(rest, "the seed", recording_.seed);
    if (word == "end") return read_end(rest);
    if (word == "|") {
      level_text_.append(rest).push_back('\n');
    } else if (word == "define") {
      const std::string group(take(rest));
      definitions_.push_back({group, level::path_beside(file_, std::string(rest)), std::exchange(level_text_, {})});
    } else if (word == "retry") {
      add_change(rules::RunChange::retry);
    } else if (word == "program") {
      recording_.program = rest;
    } else if (word == "option") {
      const std::string_view name = take(rest);
      recording_.level_options.emplace_back(name, rest);
    } else {
      return Error{
          "a line must begin with t, set, define, level, edit, retry, start, end, seed, program, option or |; found " +
          quoted(word)};
    }
    return {};
  }

  Status read_tick(std::string_view words) {
    if (!has_start_) return Error{"a tick must come after the line 'start'"};
    rules::Input& input = last_.input;
    WS_CHECK(take_number(words, "forward", 2, input.forward));  // Rounding takes the autopilot's a little past 1.
    WS_CHECK(take_number(words, "right", 2, input.right));
    WS_CHECK(take_number(words, "the yaw", kAnyAngle, input.yaw));
    WS_CHECK(take_number(words, "the pitch", kAnyAngle, input.pitch));
    WS_CHECK(take_buttons(words, input));
    WS_CHECK(read_footprint(words, last_.end));
    recording_.ticks.push_back(last_);
    return {};
  }

  /// Another version may have had other settings, and the recording must still open.
  Status read_setting(std::string_view assignment) {
    constexpr std::size_t kMostWarnings = 20;
    if (!settings::apply_assignment(settings_, assignment) && recording_.warnings.size() < kMostWarnings) {
      recording_.warnings.push_back({"this version has no use for the setting " + quoted(assignment), file_, line_});
    }
    const std::vector<RecordedChange>& changes = recording_.changes;
    if (!changes.empty() && changes.back().kind == rules::RunChange::settings &&
        changes.back().after_ticks == recording_.ticks.size() && last_setting_line_ == line_ - 1) {
      recording_.changes.pop_back();  // Lines that follow each other are one change.
    }
    last_setting_line_ = line_;
    add_change(rules::RunChange::settings);
    return {};
  }

  Status read_level(std::string_view words, rules::RunChange kind) {
    RecordedLevel level{.text = std::exchange(level_text_, {}), .definitions = std::exchange(definitions_, {})};
    WS_CHECK(take_hex(words, "the level's fingerprint", level.fingerprint));
    level.name = words;
    add_change(kind);
    recording_.changes.back().level = std::move(level);
    return {};
  }

  /// The level just before it opens the recording. Any earlier one had no tick, like that behind the title menu.
  Status read_start(std::string_view words) {
    std::vector<RecordedChange>& changes = recording_.changes;
    if (!recording_.ticks.empty() || changes.empty() || changes.back().kind != rules::RunChange::level) {
      return Error{"'start' must come straight after a level, and before the first tick"};
    }
    if (std::exchange(has_start_, true)) recording_.level_options.clear();
    recording_.settings = settings_.values.sim;
    recording_.level = std::move(changes.back().level);
    changes.clear();
    return read_footprint(words, recording_.start);
  }

  Status read_end(std::string_view word) {
    for (const rules::Outcome outcome : {rules::Outcome::running, rules::Outcome::exit, rules::Outcome::dead}) {
      if (word == name_of(outcome)) recording_.outcome = outcome;
    }
    if (!recording_.outcome) return Error{"the outcome must be running, exit or dead; found " + quoted(word)};
    return {};
  }

  void add_change(rules::RunChange kind) {
    recording_.changes.push_back({recording_.ticks.size(), kind, settings_.values.sim});
  }

  std::string file_;
  Recording recording_;
  settings::Layer settings_{.values = {{.player = {.jump_grace = 0}}}};  // Format 1 names no grace, and had none.
  std::string level_text_;
  std::vector<rules::DefinitionFile> definitions_;
  RecordedTick last_;
  int line_ = 0;
  int last_setting_line_ = 0;
  bool has_start_ = false;
};

}  // namespace

Result<Recording> parse_recording(std::string_view bytes, const std::string& file) {
  const std::string text = core::decode_text(bytes);
  if (text.empty()) return Error{"the file is empty", file};
  std::string_view rest = text;
  RecordingReader reader(file);
  WS_CHECK(reader.read(take(rest, '\n')));
  while (rest.find('\n') != std::string_view::npos) WS_CHECK(reader.read(take(rest, '\n')));
  return reader.finish();
}

bool file_begins_with(const std::filesystem::path& path, std::string_view signature) {
  std::error_code ignored;
  std::string head(100, '\n');
  if (is_regular_file(path, ignored)) std::ifstream(path, std::ios::binary).read(head.data(), std::ssize(head));
  return core::decode_text(head).starts_with(signature);
}

Result<Recording> load_recording(const std::filesystem::path& path) {
  std::error_code code;
  if (file_size(path, code) > core::kMaxFileBytes && !code &&
      !file_begins_with(path, kRecordingSignature))  // Such as a film.
    return Error{check_signature("").error().message, path.string(), 1};
  WS_TRY(const std::string bytes, core::read_file(path, kMaxRecordingBytes));
  return parse_recording(bytes, path.string());
}

}  // namespace wallslide::replay
