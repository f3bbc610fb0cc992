#include <cstdio>

#include <map>

#include "sounds.hpp"
#include "textures.hpp"

namespace wallslide::tools {
namespace {

Status write_textures(const std::filesystem::path& folder) {
  const std::map<std::string, Painter> surfaces{
      {"dungeon_wall", dungeon_wall},       {"dungeon_other_wall", dungeon_other_wall},
      {"dungeon_floor", dungeon_floor},     {"dungeon_ceiling", dungeon_ceiling},
      {"garden_wall", garden_wall},         {"garden_other_wall", garden_other_wall},
      {"garden_floor", garden_floor},       {"base_wall", base_wall},
      {"base_other_wall", base_other_wall}, {"base_floor", base_floor},
      {"base_ceiling", base_ceiling}};
  for (const auto& [name, painter] : surfaces) {
    WS_CHECK(write_surface(folder, name, painter, name.ends_with("ceiling") ? 512 : 1024));
  }
  const std::map<std::string, Painter> materials{{"crate", crate},     {"metal", metal},        {"trim", trim},
                                                 {"lift", lift_plate}, {"lava", lava},          {"water", water},
                                                 {"marble", marble},   {"container", container}};
  for (const auto& [name, painter] : materials) WS_CHECK(write_surface(folder, name, painter, 512));
  WS_CHECK(write_clear(folder / "bars.png", bars));
  WS_CHECK(write_clear(folder / "glass.png", glass));
  return write_sky(folder / "garden_sky.jpg");
}

Status write_assets(const std::filesystem::path& data) {
  std::error_code ignored;  // Writing the first file reports it.
  for (const char* folder : {"sounds", "textures"}) create_directories(data / folder, ignored);
  WS_CHECK(write_sounds(data / "sounds"));
  return write_textures(data / "textures");
}

}  // namespace
}  // namespace wallslide::tools

int main(int count, char** words) {
  if (count != 2) {
    std::fputs("Usage: make_assets DATA_FOLDER\n", stderr);
    return 2;
  }
  const wallslide::Status status = wallslide::tools::write_assets(words[1]);
  if (!status) std::fputs((wallslide::core::describe(status.error()) + "\n").c_str(), stderr);
  return status ? 0 : 2;
}
