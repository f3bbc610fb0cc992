#pragma once

#include "app/frame_loop.hpp"
#include "support/gl_fixture.hpp"

namespace wallslide::test {

inline std::string hall(const std::string& row = "#........#") {
  return "format = 1\ngrid = '''\n##########\n#S.......#\n" + row + "\n##########\n'''\n";
}

/// A running game, with a config, a level and shaders of its own.
class Live : public GlTest {
 protected:
  void SetUp() override {
    GlTest::SetUp();
    setenv("XDG_CONFIG_HOME", folder.path("home").c_str(), 1);
    std::filesystem::create_directories(folder.path("share"));
    std::filesystem::copy(source_path("shaders"), folder.path("share/shaders"));
    std::filesystem::create_directory_symlink(source_path("data"), folder.path("share/data"));
    start();
  }
  void TearDown() override {
    session.reset();
    GlTest::TearDown();
  }
  void start(const std::vector<std::string>& assignments = {}, std::optional<Replay> replay = {}) {
    session.reset();
    LiveConfig live = must(LiveConfig::open({config, assignments}));
    LoadedLevel loaded = must(app::load_level({level}, live.layers()));
    Settings settings = live.stored();
    live.set_level(loaded.settings, settings);
    run.emplace(replay ? replay->begin(std::move(loaded.world)) : rules::Run(std::move(loaded.world), settings.sim));
    app::Game game{.run = *run, .settings = settings, .config = std::move(live), .place = {level}};
    if (replay) game.source = std::make_unique<ReplaySource>(*std::move(replay));
    session = must(FrameLoop::start(
        std::move(game), {.resources = folder.path("share"), .level_watch = FileWatch({level}), .patience = patience}));
  }

  /// As many editors do, and then half a second passes.
  void save(const std::string& path, const std::string& text) {
    std::filesystem::rename(folder.write("draft", text), path);
    wait(0.5);
  }
  void wait(double seconds, const DeviceInput& input = {}) {
    for (int index = 0; index * kFrame < seconds; ++index) session->frame(input, kFrame);
  }
  void press(Key key) { session->frame({.presses = {key}}, kFrame); }
  Image picture() {
    session->frame({}, 0, frame->target());
    return read_pixels(frame->target());
  }
  void click(Pixel at) {
    for (const DeviceInput& input :
         {DeviceInput{.pointer = at}, DeviceInput{.presses = {Key::mouse_left}}, DeviceInput{}}) {
      session->frame(input, kFrame, frame->target());
    }
  }
  void open_panel() {
    frame = must(Framebuffer::create(kSize * 2));
    press(Key::f1);
    picture();
  }
  [[nodiscard]] Vec3 feet() const { return run->state.player.body.position; }
  [[nodiscard]] double push_factor() const { return run->settings.collision.push_factor; }

  static constexpr double kFrame = 1.0 / 30;
  static constexpr Pixel kSaveButton{425, 13};
  static constexpr Pixel kUndoButton{490, 13};
  double patience = 60;
  TempFolder folder;
  std::string config =
      folder.write("%s%n.toml", "# Mine.\n[player]\nspeed = 4 # m/s\n\n[collision]\npush_factor = 0.1\n");
  std::string level = folder.write("hall.toml", hall());
  std::optional<rules::Run> run;
  std::unique_ptr<FrameLoop> session;
};

}  // namespace wallslide::test
