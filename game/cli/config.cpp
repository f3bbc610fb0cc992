#include <fmt/format.h>

#include "app/console.hpp"
#include "cli/command.hpp"
#include "settings/config_file.hpp"
#include "settings/reference.hpp"

namespace wallslide::cli {
namespace {

struct ConfigOptions {
  bool reference = false;
  bool explain = false;
};

Result<ExitStatus> run_config(const Invocation& invocation, const ConfigOptions& options) {
  if (options.reference) {
    fmt::print("{}", settings::settings_reference());
    return ExitStatus::success;
  }
  WS_TRY(settings::Config config, open_config(invocation));
  if (!invocation.level.file.empty()) {
    WS_TRY(OpenLevel opened, open_level(invocation.level, config));
    config = std::move(opened.config);
  }
  for (const settings::Layer& layer : config.layers) {
    std::error_code ignored;
    if (layer.source < settings::Source::level)
      app::print_note((&layer == config.layers.data() ? "The config file in use is " : "On top of that goes ") +
                      std::filesystem::weakly_canonical(layer.origin, ignored).string());
  }
  fmt::print("{}", options.explain ? settings::explain(config) : settings::format_config(config.resolved()));
  return ExitStatus::success;
}

}  // namespace

CliCommand config_command() {
  const auto options = std::make_shared<ConfigOptions>();
  return {.name = "config",
          .summary = "Print the settings in force, as commented TOML",
          .example = "wallslide config --set collision.push_factor=0.2 > mine.toml",
          .level = LevelUse::optional,
          .options = {flag("--explain", options->explain,
                           "List only those that differ from their defaults, and where each comes from"),
                      flag("--reference", options->reference, "Describe every setting instead, as Markdown")},
          .run = run_with(options, run_config)};
}

}  // namespace wallslide::cli
