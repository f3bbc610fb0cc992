#include "commands/settings_input.hpp"

#include "core/files.hpp"
#include "platform/folders.hpp"
#include "settings/config_file.hpp"

namespace wallslide {

std::vector<OptionSpec> settings_options() {
  return {{"--config", "FILE", "Read the settings from this file"},
          {"--set", "KEY=VALUE", "Change one setting, such as collision.push_factor=0.2", Need::repeated}};
}

Result<std::filesystem::path> config_path(const Arguments& arguments) {
  if (const auto given = arguments.text("--config")) return std::filesystem::path(*given);
  std::error_code ignored;
  if (const auto folder = user_config_folder(); folder && exists(*folder / "config.toml", ignored)) {
    return *folder / "config.toml";
  }
  WS_TRY(const auto resources, resource_folder());
  return resources / "data/config.toml";
}

Result<Settings> read_settings(const Arguments& arguments) {
  constexpr std::uintmax_t kMaxConfigBytes = 1 << 20;
  WS_TRY(const auto path, config_path(arguments));
  WS_TRY(const std::string bytes, read_file(path, kMaxConfigBytes));
  WS_TRY(Settings settings, parse_config(bytes, path.string()));
  for (const std::string& assignment : arguments.all("--set")) WS_CHECK(apply_assignment(settings, assignment));
  return settings;
}

}  // namespace wallslide
