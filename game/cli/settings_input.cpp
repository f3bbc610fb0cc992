#include "cli/settings_input.hpp"

#include "core/files.hpp"
#include "platform/folders.hpp"
#include "settings/config_file.hpp"

namespace wallslide::cli {

std::vector<OptionSpec> settings_options() {
  return {{"--config", "FILE", "Read the settings from this file"},
          {"--set", "KEY=VALUE", "Change one setting, such as collision.push_factor=0.2", Need::repeated}};
}

std::filesystem::path own_config_path() {
  const std::optional<std::filesystem::path> folder = platform::user_config_folder();
  return folder ? *folder / "config.toml" : std::filesystem::path();
}

Result<std::filesystem::path> shipped_config_path() {
  WS_TRY(const auto resources, platform::resource_folder());
  return resources / "data/config.toml";
}

Result<std::filesystem::path> config_path(const Arguments& arguments) {
  if (const auto given = arguments.text("--config")) return std::filesystem::path(*given);
  std::error_code ignored;
  if (const std::filesystem::path own = own_config_path(); exists(own, ignored)) return own;
  return shipped_config_path();
}

Result<Settings> read_config(const Arguments& arguments) {
  constexpr std::uintmax_t kMaxConfigBytes = 1 << 20;
  WS_TRY(const auto path, config_path(arguments));
  WS_TRY(const std::string bytes, core::read_file(path, kMaxConfigBytes));
  return settings::parse_config(bytes, path.string());
}

Result<Settings> with_assignments(Settings settings, const Arguments& arguments) {
  for (const std::string& assignment : arguments.all("--set"))
    WS_CHECK(settings::apply_assignment(settings, assignment));
  return settings;
}

Result<Settings> read_settings(const Arguments& arguments) {
  WS_TRY(const Settings in_file, read_config(arguments));
  return with_assignments(in_file, arguments);
}

}  // namespace wallslide::cli
