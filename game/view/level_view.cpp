#include "view/level_view.hpp"

#include "platform/folders.hpp"
#include "view/level_scene.hpp"

namespace wallslide::view {
namespace {
namespace fs = std::filesystem;

/// Loads each model file once.
struct ModelShelf {
  render::Quality quality;
  render::Warnings& warnings;
  render::FileCache<render::GpuModel>& kept;
  render::Renderer::Models models;
  std::map<fs::path, render::ModelId> ids;

  render::ModelId file(const fs::path& path) {
    const auto [entry, is_new] = ids.try_emplace(path, models.size());
    if (!is_new) return entry->second;
    const auto load = [&] { return render::GpuModel(render::model_or_placeholder(path, warnings), quality, warnings); };
    // Any other format may depend on files beside it.
    models.push_back(path.extension() == ".glb" ? kept.get(path, static_cast<double>(quality), warnings, load)
                                                : std::make_shared<const render::GpuModel>(load()));
    return entry->second;
  }

  template <class Def>
  std::vector<render::ModelId> of_each(const std::vector<Def>& defs) {
    std::vector<render::ModelId> found(defs.size());
    std::ranges::transform(defs, found.begin(), [&](const Def& def) { return file(def.model); });
    return found;
  }

  /// Only for the kinds that a level holds.
  std::vector<render::ModelId> of_monsters(const rules::World& world) {
    const std::vector<rules::MonsterDef>& defs = world.definitions->monsters;
    std::vector<render::ModelId> found(defs.size());
    for (std::size_t kind = 0; kind < defs.size(); ++kind) {
      if (std::ranges::count(world.things.monsters, kind, &rules::MonsterSpawn::kind) == 0) continue;
      found[kind] = file(defs[kind].model);
      check_clips(defs[kind], models[found[kind]]->rig(), warnings);
    }
    return found;
  }
};

DecorParams decor_params(const Theme& theme, ModelShelf& shelf) {
  DecorParams params{.theme = theme};
  std::vector<fs::path> files = theme.ornaments;
  files.insert(files.end(), {theme.wall_light.model, theme.hanging_light.model});
  for (const fs::path& file : files) {
    if (!file.empty()) params.models[file] = shelf.file(file);
  }
  return params;
}

/// A theme that cannot be read gives way to the default one, and that to bare walls.
Theme usable_theme(const rules::Definitions& definitions, std::string_view name, render::Warnings& warnings) {
  Result<Theme> theme = load_theme(definitions, name);
  if (theme) return *std::move(theme);
  warnings.push_back(core::describe(theme.error()));
  return name.empty() ? Theme{.atmosphere = {.lamp = render::Rgb(1.0F)}} : usable_theme(definitions, "", warnings);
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
  ModelShelf shelf{quality_, warnings, kept_models_};
  const rules::Definitions& definitions = *world.definitions;
  const Theme theme = usable_theme(definitions, world.level.look.theme, warnings);
  models_ = {.monsters = shelf.of_monsters(world),
             .weapons = shelf.of_each(definitions.weapons),
             .pickups = shelf.of_each(definitions.pickups),
             .exit = shelf.file(definitions.shipped / "models/exit.glb"),
             .door = shelf.file(theme.door)};
  level_models_.clear();
  for (const level::LevelModel& model : world.level.look.models) {
    level_models_.push_back({shelf.file(model.file), model.position, model.yaw, model.scale});
  }
  render::StaticScene statics = make_static_scene(world, player, decor_params(theme, shelf), *fittings_);
  renderer_ = std::make_unique<render::Renderer>(std::move(statics), std::move(shelf.models), shaders_, quality_,
                                                 warnings, &kept_images_);
  kept_models_.drop_unused();
  kept_images_.drop_unused();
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
  add_monsters(scene, run, blend, models_, *renderer_, fades_);
  add_fittings(scene, run, blend, *fittings_, renderer_->sight());
  add_shots(scene, run);
  sparks_.add_to(scene);
  return scene;
}

render::Drawn LevelView::draw(const rules::Run& run, render::Scene scene, const Hud& hud,
                              const settings::VideoSettings& video, Overlay& overlay, const render::Target& target,
                              const DrawTools& tools) const {
  const render::ModelId weapon = models_.weapons[run.state.player.weapon];
  if (!hud.menu && !rules::is_peaceful(run.state)) add_weapon(scene, run, video, weapon, renderer_->model(weapon));
  const render::Drawn drawn = renderer_->draw(scene, target);
  const Vec3 feet{scene.camera.eye.x, run.state.player.body.position.y, scene.camera.eye.z};
  overlay.begin(target.size);
  Rect room{Pixel(0.0F), overlay.size()};
  if (tools) tools(room);
  draw_hud(overlay, room, hud, run.state, {automap_, run.world, run.state, feet, scene.camera.yaw}, video);
  overlay.end();
  renderer_->build_ahead();
  return drawn;
}

}  // namespace wallslide::view
