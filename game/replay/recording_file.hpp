#pragma once

#include <filesystem>
#include <string_view>

#include "core/result.hpp"
#include "replay/recording.hpp"

// Reading the format that docs/recordings.md describes. recorder.hpp writes it.
namespace wallslide::replay {

inline constexpr std::string_view kRecordingSignature = "wallslide recording ";
inline constexpr int kRecordingFormat = 2;  // Format 1 is the same, without the line `define` and the button c.

/// The letters for an input's buttons.
inline constexpr std::pair<char, bool rules::Input::*> kButtonLetters[] = {{'j', &rules::Input::jump},
                                                                           {'s', &rules::Input::sprint},
                                                                           {'f', &rules::Input::fire},
                                                                           {'c', &rules::Input::crouch},
                                                                           {'n', &rules::Input::next_weapon}};

/// A file that was cut short is read up to its last whole line. `file` is for messages.
Result<Recording> parse_recording(std::string_view bytes, const std::string& file);

/// It reads only the first bytes, and nothing of a pipe or a device.
[[nodiscard]] bool file_begins_with(const std::filesystem::path& path, std::string_view signature);

Result<Recording> load_recording(const std::filesystem::path& path);

}  // namespace wallslide::replay
