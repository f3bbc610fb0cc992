#include "view/level_view.hpp"

#include "platform/folders.hpp"
#include "view/key_looks.hpp"
#include "view/staging.hpp"

namespace wallslide {
namespace {
namespace fs = std::filesystem;

/// Loads each model file once.
struct ModelShelf {
  fs::path folder;
  Quality quality;
  Warnings& warnings;
  std::vector<GpuModel> models;
  std::map<fs::path, ModelId> ids;

  ModelId file(const fs::path& path) {
    const auto [entry, is_new] = ids.try_emplace(path, models.size());
    if (is_new) models.emplace_back(model_or_placeholder(path, warnings), quality, warnings);
    return entry->second;
  }
  ModelId shipped(std::string_view name) { return file(folder / (std::string(name) + ".obj")); }
};

Wardrobe wardrobe_of(const Theme& theme, ModelShelf& shelf) {
  Wardrobe wardrobe{.theme = &theme};
  std::vector<std::string_view> names = theme.ornaments;
  names.insert(names.end(), {theme.wall_light.model, theme.hanging_light.model});
  for (const std::string_view name : names) {
    if (!name.empty()) wardrobe.models[name] = shelf.shipped(name);
  }
  return wardrobe;
}

Cast cast_of(const Theme& theme, ModelShelf& shelf) {
  Cast cast{.exit = shelf.shipped("exit"),
            .door = shelf.shipped(theme.door),
            .health = shelf.shipped("health"),
            .weapon = shelf.shipped("weapon")};
  std::ranges::transform(kMonsterKindNames, cast.monsters.begin(),
                         [&](std::string_view name) { return shelf.shipped(name); });
  std::ranges::transform(kKeyLooks, cast.keys.begin(),
                         [&](const KeyLook& look) { return shelf.shipped(std::string(look.shape) + "_key"); });
  return cast;
}

}  // namespace

Quality quality_of(VideoPreset preset) {
  if (preset == VideoPreset::automatic) return quality_for(gl_renderer_name());
  return preset == VideoPreset::high ? Quality::high : Quality::fast;
}

Result<LevelView> LevelView::create(const World& world, const Settings& settings, Warnings& warnings) {
  WS_TRY(const fs::path resources, resource_folder());
  return create(world, settings, warnings, resources);
}

Result<LevelView> LevelView::create(const World& world, const Settings& settings, Warnings& warnings,
                                    const fs::path& resources) {
  LevelView view;
  view.resources_ = resources;
  WS_CHECK(view.reload_shaders(settings.video.preset));
  view.show(world, settings.sim.player, warnings);
  return view;
}

void LevelView::show(const World& world, const PlayerSettings& player, Warnings& warnings) {
  renderer_.reset();  // So that two levels' meshes are never held at once.
  ModelShelf shelf{resources_ / "data/models", quality_, warnings};
  const Theme& theme = theme_named(world.level.look.theme, warnings);
  cast_ = cast_of(theme, shelf);
  level_models_.clear();
  for (const LevelModel& model : world.level.look.models) {
    level_models_.push_back({shelf.file(model.file), model.position, model.yaw, model.scale});
  }
  Stage stage = make_stage(world, player, wardrobe_of(theme, shelf), resources_ / "data/textures");
  renderer_ = std::make_unique<Renderer>(std::move(stage), std::move(shelf.models), shaders_, quality_, warnings);
}

Status LevelView::reload_shaders(VideoPreset preset) {
  const Quality quality = quality_of(preset);
  WS_TRY(Shaders shaders, Shaders::load(resources_ / "shaders", quality));
  shaders_ = std::make_shared<Shaders>(std::move(shaders));
  quality_ = quality;
  if (renderer_ && !is_stale()) renderer_->replace_shaders(shaders_);
  return {};
}

Scene LevelView::scene_of(const Run& run, double blend, const Camera& camera, const VideoSettings& video) const {
  Scene scene{.camera = camera,
              .time = std::lerp(run.previous.seconds, run.state.seconds, blend),
              .brightness = static_cast<float>(video.brightness),
              .props = level_models_};
  add_things(scene, run, blend, cast_, *renderer_);
  add_monsters(scene, run, blend, cast_, *renderer_);
  add_shots(scene, run);
  sparks_.add_to(scene);
  return scene;
}

Drawn LevelView::draw(const Run& run, Scene scene, const Hud& hud, const VideoSettings& video, Overlay& overlay,
                      const Target& target, const DrawTools& tools) {
  if (!hud.menu) add_weapon(scene, run, video, cast_.weapon, renderer_->model(cast_.weapon));
  const Drawn drawn = renderer_->draw(scene, target);
  automap_.explore(run.world, scene.camera.eye, drawn.faces);
  const Vec3 feet{scene.camera.eye.x, run.state.player.body.position.y, scene.camera.eye.z};
  overlay.begin(target.size);
  Rect room{Pixel(0.0F), overlay.size()};
  if (tools) tools(room);
  draw_hud(overlay, room, hud, run.state, {automap_, run.world.level, run.state, feet, scene.camera.yaw}, video);
  overlay.end();
  return drawn;
}

}  // namespace wallslide
