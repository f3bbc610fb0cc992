#include "app/game.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "app/console.hpp"

namespace wallslide::app {

void Game::apply(const Settings& changed) {
  settings = changed;
  if (source->replay() == nullptr) run.retune(settings.sim);
}

void Game::step_setting(const settings::Setting& setting, double step) {
  Settings changed = settings;
  const double before = setting.field.get(changed);
  const double stepped = std::clamp(std::round((before + step) * 1000) / 1000, setting.min, setting.max);
  setting.field.set(changed, setting.field.kind == settings::SettingKind::flag ? 1 - before : stepped);
  apply(changed);
}

bool Game::save(const std::filesystem::path& file, std::span<const settings::Setting* const> changed) {
  const Result<std::string> news = config.save(file, changed, settings);
  if (!news) warn("not saved: " + core::describe(news.error()));
  if (news && !news->empty()) warn(*news);
  return news && news->empty();
}

void Game::announce(const std::string& message) {
  constexpr double kLettersPerSecond = 15;
  hud.notice = message;
  hud.notice_seconds = std::clamp(static_cast<double>(message.size()) / kLettersPerSecond, 3.0, 12.0);
}

void Game::warn(const std::string& message) {
  print_warning(message);
  announce(message);
  hud.notice_seconds = std::max(hud.notice_seconds, 8.0);
}

void Game::set_fault(Fault kind, const Status& status) {
  const std::string message = status ? "" : core::describe(status.error());
  if (std::exchange(faults[kind], message) != message && !status) print_warning(message);
}

void Game::play_sound(const char* file, double gain) {
  if (!sounds) return;
  sounds->audio().set_volume(settings.audio.volume);
  if (const Status played = sounds->play(file, gain); !played) warn(core::describe(played.error()));
}

void adopt_settings(Game& game, LoadedLevel& level) {
  game.config.set_level(std::move(level.settings), game.settings);
  game.run.retune(game.settings.sim);
  rules::fit_world(level.world, game.settings.sim);  // They may have changed meanwhile.
}

}  // namespace wallslide::app
