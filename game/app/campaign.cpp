#include "app/campaign.hpp"

#include <algorithm>
#include <set>

#include "core/text.hpp"
#include "import/load.hpp"
#include "platform/folders.hpp"

namespace wallslide::app {
namespace {

namespace fs = std::filesystem;

bool is_among(const std::string& word, std::string_view words) {
  return words.find(' ' + core::lower_case(word) + ' ') != std::string_view::npos;
}

/// A level may have any ending, or none, so it is the other files that are known by theirs.
bool may_be_a_level(const fs::path& file) {
  std::error_code ignored;
  const std::string name = file.filename().string();
  return fs::is_regular_file(file, ignored) && !name.starts_with('.') && !name.ends_with('~') &&
         !is_among(file.stem().string(), " readme license licence copying notes credits changelog config progress ") &&
         !is_among(file.extension().string(),
                   " .md .rec .wav .ogg .mtl .bin .tsx .tsj .tx .tj .ldtkl .fgd .cfg .zip .pdf .html .bak .old ");
}

/// Reads the level, if that is quick and may tell its name or the files that it uses. One that is broken says why when
/// it is chosen.
CampaignLevel look_at(const fs::path& file, std::set<fs::path>& used) {
  constexpr std::uintmax_t kQuickBytes = 1 << 16;
  const std::string stem = file.stem().string();
  CampaignLevel entry{file, stem, stem[0] >= '0' && stem[0] <= '9'};
  std::error_code ignored;
  if (!is_among(file.extension().string(), " .toml .cub .tmx .tmj .ldtk ") ||
      fs::file_size(file, ignored) > kQuickBytes)
    return entry;
  if (const Result<Level> level = importer::load_level(file)) {
    if (!level->name.empty()) entry.name = level->name;
    entry.revision = level->revision;
    for (const auto& files : {level::files_of(level->look), level->side_files}) used.insert(files.begin(), files.end());
  }
  return entry;
}

/// Format 1 kept every campaign's times with the shipped ones. Those of other names were from a campaign of one's own.
std::optional<double> unsorted_time(const SavedProgress& progress, const std::string& stem) {
  const Result<fs::path> resources = platform::resource_folder();
  std::error_code ignored;
  return resources && fs::exists(*resources / "data/levels" / (stem + ".toml"), ignored) ? std::nullopt
                                                                                         : progress.best_time("", stem);
}

/// What a level's best time is kept under.
std::string record_name(const std::string& campaign, const CampaignLevel& level) {
  const std::string name = (campaign.empty() ? level.file.stem() : level.file.filename()).string();
  return level.revision == 1 ? name : name + "@" + std::to_string(level.revision);
}

}  // namespace

const CampaignLevel* Campaign::find(const fs::path& file) const {
  std::error_code ignored;
  const auto found =
      std::ranges::find_if(levels, [&](const CampaignLevel& level) { return equivalent(level.file, file, ignored); });
  return found == levels.end() ? nullptr : &*found;
}

std::optional<double> Campaign::best_time(const CampaignLevel& level) const {
  const std::optional<double> own = progress.best_time(key, record_name(key, level));
  return own || key.empty() || level.revision > 1 ? own : unsorted_time(progress, level.file.stem().string());
}

std::optional<double> Campaign::earlier_time(const CampaignLevel& level) const {
  CampaignLevel earlier = level;
  while (--earlier.revision > 0) {
    if (const std::optional<double> time = best_time(earlier)) return time;
  }
  return std::nullopt;
}

LevelRequest Campaign::unfinished() const {
  for (const CampaignLevel& level : levels) {
    if (level.in_order && !best_time(level)) return {level.file};
  }
  return {.maze = progress.mazes + 1};
}

std::optional<LevelRequest> Campaign::after(const LevelRequest& place) const {
  if (place.maze > 0) return LevelRequest{.maze = place.maze + 1};
  const CampaignLevel* level = find(place.file);
  if (level == nullptr || !level->in_order) return std::nullopt;
  if (level != &levels.back() && level[1].in_order) return LevelRequest{level[1].file};
  return LevelRequest{.maze = progress.mazes + 1};
}

bool Campaign::finish(const LevelRequest& place, double seconds) {
  const CampaignLevel* level = find(place.file);
  if (level != nullptr) {
    progress.merge(
        {.best_times = {{{key, record_name(key, *level)}, std::min(seconds, best_time(*level).value_or(seconds))}}});
  }
  progress.merge({.mazes = std::min(place.maze, kMostMazes)});
  return level != nullptr || place.maze > 0;
}

bool Campaign::note_recent(const fs::path& file) {
  std::error_code ignored;
  const std::string path = fs::weakly_canonical(fs::absolute(file, ignored), ignored).string();
  if (file.empty() || find(file) != nullptr || (!progress.recent.empty() && progress.recent.front() == path))
    return false;
  SavedProgress newer{.recent = {path}};
  newer.merge(progress);
  progress = std::move(newer);
  return true;
}

Status Campaign::load() {
  if (progress_file.empty()) return {};
  WS_TRY(progress, read_progress(progress_file));
  return {};
}

Status Campaign::save() { return progress_file.empty() ? Status() : save_progress(progress_file, progress); }

Result<std::vector<CampaignLevel>> list_levels(const fs::path& folder) {
  std::vector<CampaignLevel> levels;
  std::set<fs::path> used;
  std::error_code code;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder, code)) {
    if (may_be_a_level(entry.path())) levels.push_back(look_at(entry.path(), used));
  }
  if (code) return Error{"cannot list the levels: " + code.message(), folder.string()};
  std::erase_if(
      levels, [&](const CampaignLevel& level) { return used.contains(absolute(level.file, code).lexically_normal()); });
  if (levels.empty()) return Error{"there is no level in this folder", folder.string()};
  const bool is_numbered = std::ranges::any_of(levels, &CampaignLevel::in_order);
  for (CampaignLevel& level : levels) level.in_order |= !is_numbered;
  std::ranges::sort(levels, {}, [](const CampaignLevel& level) {
    const std::string name = level.file.filename().string();
    const auto number = core::parse_integer(name.substr(0, name.find_first_not_of("0123456789")));  // 10 follows 9.
    return std::tuple(!level.in_order, number, name);
  });
  return levels;
}

fs::path likeliest_level(const std::vector<fs::path>& files) {
  return std::ranges::min(files, {}, [](const fs::path& file) {
    const bool is_picture = is_among(file.extension().string(), " .png .jpg .jpeg .bmp .gif .xpm ");
    const auto depth = std::distance(file.begin(), file.end());  // Definitions and textures lie in folders below it.
    return std::tuple(!may_be_a_level(file), is_picture, depth);
  });
}

Result<Campaign> open_campaign(const fs::path& folder) {
  WS_TRY(const fs::path resources, platform::resource_folder());
  const fs::path shipped = resources / "data/levels";
  Campaign campaign;
  WS_TRY(campaign.levels, list_levels(folder.empty() ? shipped : folder));
  std::error_code ignored;
  if (!folder.empty() && !fs::equivalent(folder, shipped, ignored))
    campaign.key = fs::canonical(folder, ignored).string();
  if (const auto own = platform::user_data_folder()) campaign.progress_file = *own / "progress.toml";
  return campaign;
}

std::vector<CampaignLevel> own_levels(const Campaign& campaign, const fs::path& played) {
  Campaign own;
  std::set<fs::path> unused;
  const auto add = [&](const fs::path& file) {
    std::error_code ignored;
    if (fs::is_regular_file(file, ignored) && campaign.find(file) == nullptr && own.find(file) == nullptr)
      own.levels.push_back(look_at(file, unused));
  };
  add(played);
  for (const std::string& file : campaign.progress.recent) add(file);
  if (const auto in_folder = list_levels(platform::user_levels_folder().value_or(""))) {
    for (const CampaignLevel& level : *in_folder) add(level.file);
  }
  return own.levels;
}

}  // namespace wallslide::app
