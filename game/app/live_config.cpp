#include "app/live_config.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "core/disk.hpp"
#include "platform/folders.hpp"
#include "settings/config_edit.hpp"

namespace wallslide::app {
namespace {

namespace fs = std::filesystem;
using settings::Layer;
using settings::Setting;
using settings::Source;

/// Root may write to anything, but a file that is marked read-only is meant to stay as it is.
bool is_read_only(const fs::path& file) {
  constexpr fs::perms kWriting = fs::perms::owner_write | fs::perms::group_write | fs::perms::others_write;
  std::error_code ignored;
  return (fs::status(file, ignored).permissions() & kWriting) == fs::perms::none || !core::may_write(file) ||
         !core::may_write(fs::weakly_canonical(fs::absolute(file, ignored), ignored).parent_path());
}

/// A build links to its sources' data, and an installation has a copy.
bool runs_from_a_checkout() {
  const Result<fs::path> resources = platform::resource_folder();
  std::error_code ignored;
  return resources && fs::is_symlink(*resources / "data", ignored);
}

}  // namespace

Result<LiveConfig> LiveConfig::open(const ConfigRequest& request) {
  LiveConfig live;
  live.request_ = request;
  WS_TRY(const fs::path resources, platform::resource_folder());
  // The user may yet make a config of their own.
  live.watch_ = request.file ? platform::FileWatch({*request.file})
                             : platform::FileWatch({resources / "data/config.toml", user_config_path()});
  WS_TRY(live.config_, read_config(request));
  return live;
}

void LiveConfig::set_level(Layer layer, Settings& settings) {
  std::vector<const Setting*> keys = layer.keys;
  if (const Layer* old = config_.layer(Source::level)) keys.insert(keys.end(), old->keys.begin(), old->keys.end());
  config_.put(std::move(layer));
  const Settings now = stored();
  for (const Setting* setting : keys) copy_value(*setting, now, settings);
}

Result<std::string> LiveConfig::reload(Settings& settings) {
  const settings::Config before = config_;
  WS_CHECK(read_files());
  const Settings now = stored();
  std::vector<std::string> news;
  for (const Setting* setting : differing_settings(before.resolved(), now)) {
    copy_value(*setting, now, settings);
    news.push_back(fmt::format("{} = {}", setting->key, value_text(*setting, now)));
  }
  for (const Layer& layer : config_.layers) {
    const Layer* old = before.layer(layer.source);
    for (const Setting* setting : differing_settings(old != nullptr ? old->values : Settings(), layer.values)) {
      if (std::string note = overriding(config_, layer, *setting); layer.names(*setting) && !note.empty())
        news.push_back(std::move(note));
    }
  }
  return fmt::format("{}", fmt::join(news, "; "));
}

const Layer* LiveConfig::last_file() const {
  const auto is_file = [](const Layer& layer) { return layer.source < Source::level; };
  const auto found = std::find_if(config_.layers.rbegin(), config_.layers.rend(), is_file);
  return found == config_.layers.rend() ? nullptr : &*found;
}

fs::path LiveConfig::tuning_file() const {
  const Layer* last = last_file();
  if (last == nullptr) return {};
  const bool is_installed = last->source == Source::shipped && !runs_from_a_checkout();
  return is_installed || is_read_only(last->origin) ? user_config_path() : fs::path(last->origin);
}

fs::path LiveConfig::preference_file() const {
  return config_.layer(Source::shipped) != nullptr ? user_config_path() : tuning_file();
}

Result<std::string> LiveConfig::save(const fs::path& file, std::span<const Setting* const> changed,
                                     const Settings& settings) {
  if (file.empty()) return Error{"there is no home folder to keep a config in"};
  WS_CHECK(settings::save_settings(file, changed, settings));
  Layer typed = *config_.layer(Source::command_line);  // What is saved outranks an earlier --set.
  for (const Setting* setting : changed) std::erase(typed.keys, setting);
  config_.put(std::move(typed));
  Settings unused;
  WS_CHECK(reload(unused));
  const Layer& last = *last_file();
  if (last.origin != file) return fmt::format("{} is read-only, so that went into {}", last.origin, file.string());
  for (const Setting* setting : changed) {
    const Layer* winner = config_.winner(*setting);
    if (winner->source == Source::level)
      return fmt::format("Saved, but {} sets {} whenever it is loaded", winner->origin, setting->key);
  }
  return std::string();
}

/// It changes nothing unless all is well.
Status LiveConfig::read_files() {
  WS_TRY(settings::Config fresh, read_config({.file = request_.file}));
  for (const Layer& layer : config_.layers) {
    if (layer.source >= Source::level) fresh.put(layer);
  }
  config_ = std::move(fresh);
  return {};
}

}  // namespace wallslide::app
