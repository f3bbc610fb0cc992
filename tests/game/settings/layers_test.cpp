#include "settings/layers.hpp"

#include <gmock/gmock.h>

#include "settings/config_file.hpp"
#include "support/support.hpp"

namespace wallslide::test {
namespace {

Layer layer_of(settings::Source source, const std::string& origin, std::string_view text) {
  Layer layer = must(parse_layer(text, origin));
  layer.source = source;
  return layer;
}

TEST(Layers, LaterOnesWinKeyByKeyAndSayWhereEachValueCameFrom) {
  Config config;
  config.put(layer_of(settings::Source::command_line, "--set", "player.speed = 9"));
  config.put(layer_of(settings::Source::user, "user.toml", "audio.volume = 0.5\nplayer.speed = 7"));
  config.put(layer_of(settings::Source::shipped, "data.toml", "collision.push_factor = 0.3\naudio.volume = 0.8"));
  EXPECT_EQ(explain(config),
            "collision.push_factor = 0.3  # from data.toml\n"
            "player.speed = 9  # from --set\n"
            "audio.volume = 0.5  # from user.toml\n");
  EXPECT_THAT(overridden_edits(config), testing::IsEmpty());

  config.put(layer_of(settings::Source::user, "user.toml", "collision.push_factor = 0.1"));
  EXPECT_EQ(config.resolved().sim.collision.push_factor, 0.1);
  EXPECT_THAT(
      overridden_edits(config),
      testing::ElementsAre("collision.push_factor stays 0.1 as user.toml has it, which overrides 0.3 in data.toml"));
}

}  // namespace
}  // namespace wallslide::test
