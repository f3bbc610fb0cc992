#include "view/level_view.hpp"

#include "platform/folders.hpp"
#include "view/key_looks.hpp"
#include "view/level_scene.hpp"

namespace wallslide::view {
namespace {
namespace fs = std::filesystem;

/// Loads each model file once.
struct ModelShelf {
  fs::path folder;
  render::Quality quality;
  render::Warnings& warnings;
  std::vector<render::GpuModel> models;
  std::map<fs::path, render::ModelId> ids;

  render::ModelId file(const fs::path& path) {
    const auto [entry, is_new] = ids.try_emplace(path, models.size());
    if (is_new) models.emplace_back(render::model_or_placeholder(path, warnings), quality, warnings);
    return entry->second;
  }
  render::ModelId shipped(std::string_view name) { return file(folder / (std::string(name) + ".obj")); }
};

DecorParams decor_params(const Theme& theme, ModelShelf& shelf) {
  DecorParams params{.theme = &theme};
  std::vector<std::string_view> names = theme.ornaments;
  names.insert(names.end(), {theme.wall_light.model, theme.hanging_light.model});
  for (const std::string_view name : names) {
    if (!name.empty()) params.models[name] = shelf.shipped(name);
  }
  return params;
}

ModelSet load_model_set(const Theme& theme, ModelShelf& shelf) {
  ModelSet models{.exit = shelf.shipped("exit"),
                  .door = shelf.shipped(theme.door),
                  .health = shelf.shipped("health"),
                  .weapon = shelf.shipped("weapon")};
  std::ranges::transform(level::kMonsterKindNames, models.monsters.begin(),
                         [&](std::string_view name) { return shelf.shipped(name); });
  std::ranges::transform(kKeyLooks, models.keys.begin(),
                         [&](const KeyLook& look) { return shelf.shipped(std::string(look.shape) + "_key"); });
  return models;
}

}  // namespace

render::Quality quality_of(settings::VideoPreset preset) {
  if (preset == settings::VideoPreset::automatic) return render::quality_for(render::gl_renderer_name());
  return preset == settings::VideoPreset::high ? render::Quality::high : render::Quality::fast;
}

Result<LevelView> LevelView::create(const rules::World& world, const Settings& settings, render::Warnings& warnings) {
  WS_TRY(const fs::path resources, platform::resource_folder());
  return create(world, settings, warnings, resources);
}

Result<LevelView> LevelView::create(const rules::World& world, const Settings& settings, render::Warnings& warnings,
                                    const fs::path& resources) {
  LevelView view;
  view.resources_ = resources;
  WS_CHECK(view.reload_shaders(settings.video.preset));
  view.show(world, settings.sim.player, warnings);
  return view;
}

void LevelView::show(const rules::World& world, const settings::PlayerSettings& player, render::Warnings& warnings) {
  renderer_.reset();  // So that two levels' meshes are never held at once.
  ModelShelf shelf{resources_ / "data/models", quality_, warnings};
  const Theme& theme = theme_named(world.level.look.theme, warnings);
  models_ = load_model_set(theme, shelf);
  level_models_.clear();
  for (const level::LevelModel& model : world.level.look.models) {
    level_models_.push_back({shelf.file(model.file), model.position, model.yaw, model.scale});
  }
  render::StaticScene statics =
      make_static_scene(world, player, decor_params(theme, shelf), resources_ / "data/textures");
  renderer_ =
      std::make_unique<render::Renderer>(std::move(statics), std::move(shelf.models), shaders_, quality_, warnings);
}

Status LevelView::reload_shaders(settings::VideoPreset preset) {
  const render::Quality quality = quality_of(preset);
  WS_TRY(render::Shaders shaders, render::Shaders::load(resources_ / "shaders", quality));
  shaders_ = std::make_shared<render::Shaders>(std::move(shaders));
  quality_ = quality;
  if (renderer_ && !is_stale()) renderer_->replace_shaders(shaders_);
  return {};
}

render::Scene LevelView::scene_of(const rules::Run& run, double blend, const render::Camera& camera,
                                  const settings::VideoSettings& video) const {
  render::Scene scene{.camera = camera,
                      .time = std::lerp(run.previous.seconds, run.state.seconds, blend),
                      .brightness = static_cast<float>(video.brightness),
                      .props = level_models_};
  add_things(scene, run, blend, models_, *renderer_);
  add_monsters(scene, run, blend, models_, *renderer_);
  add_shots(scene, run);
  sparks_.add_to(scene);
  return scene;
}

render::Drawn LevelView::draw(const rules::Run& run, render::Scene scene, const Hud& hud,
                              const settings::VideoSettings& video, Overlay& overlay, const render::Target& target,
                              const DrawTools& tools) {
  if (!hud.menu) add_weapon(scene, run, video, models_.weapon, renderer_->model(models_.weapon));
  const render::Drawn drawn = renderer_->draw(scene, target);
  automap_.explore(run.world, scene.camera.eye, drawn.faces);
  const Vec3 feet{scene.camera.eye.x, run.state.player.body.position.y, scene.camera.eye.z};
  overlay.begin(target.size);
  Rect room{Pixel(0.0F), overlay.size()};
  if (tools) tools(room);
  draw_hud(overlay, room, hud, run.state, {automap_, run.world.level, run.state, feet, scene.camera.yaw}, video);
  overlay.end();
  return drawn;
}

}  // namespace wallslide::view
