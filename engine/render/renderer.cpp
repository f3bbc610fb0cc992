#include "render/renderer.hpp"

#include <cmath>
#include <glm/exponential.hpp>
#include <glm/geometric.hpp>
#include <utility>

namespace wallslide::render {
namespace {

constexpr int kSamples = 4;                   // Every GL 3.3 driver has this many.
constexpr int kMostSmoothedSide = 4096;       // Pixels. A larger frame would take gigabytes to multisample.
constexpr double kFogStart = 0.35;            // As in common.glsl.
constexpr double kLeastDetailedPixels = 100;  // On a face that covers fewer, relief and highlights would only sparkle.
constexpr double kSmallestDecor = 14;         // Pixels along its diagonal. Decor that looks smaller is left out.

/// As the screen shows it.
Rgb shown_fog(const Atmosphere& air, float brightness) { return glm::pow(air.fog * brightness, Rgb(1 / 2.2F)); }

/// How far the fog adds at most 4 of the screen's 255 steps. It inverts the start of fog_at()'s curve.
double faint_fog_metres(const Atmosphere& air, float brightness) {
  const Rgb fog = shown_fog(air, brightness);
  return air.sight * std::lerp(kFogStart, 1.0, std::sqrt(4.0 / 255 / std::max({fog.r, fog.g, fog.b, 0.05F}) / 3));
}

float flicker_at(double time, float amount) {
  const double waver = 0.5 * std::sin(time * 7.3) + 0.3 * std::sin(time * 12.7 + 1) + 0.2 * std::sin(time * 21.1);
  return 1 + amount * static_cast<float>(waver);
}

/// Software GL takes a twentieth of a frame to clear the colour, so that is left out where faces will cover it all.
void clear(const Rgb& colour, bool enclosed) {
  glEnable(GL_DEPTH_TEST);
  glDepthFunc(GL_LEQUAL);
  glClearColor(colour.r, colour.g, colour.b, 1);
  glClear((enclosed ? 0 : GL_COLOR_BUFFER_BIT) | GL_DEPTH_BUFFER_BIT);
}

}  // namespace

Result<Shaders> Shaders::load(const std::filesystem::path& folder, Quality quality) {
  WS_TRY(Program surface, Program::load(folder, "surface", "surface", Quality::fast));
  WS_TRY(Program model, Program::load(folder, "model", "model", quality));
  WS_TRY(Program textured_model, Program::load(folder, "model", "textured_model", quality));
  WS_TRY(Program glowing_model, Program::load(folder, "model", "glowing_model", quality));
  WS_TRY(Program sky, Program::load(folder, "sky", "sky", quality));
  WS_TRY(Program sprite, Program::load(folder, "sprite", "sprite", quality));
  WS_TRY(Program line, Program::load(folder, "line", "line", quality));
  WS_TRY(Program near_surface,
         Program::load(folder, "surface", quality == Quality::high ? "surface" : "near_surface", quality));
  return Shaders{std::move(surface), {std::move(model), std::move(textured_model), std::move(glowing_model)},
                 std::move(sky),     std::move(sprite),
                 std::move(line),    std::move(near_surface)};
}

Renderer::Renderer(StaticScene statics, Models models, std::shared_ptr<const Shaders> shaders, Quality quality,
                   Warnings& warnings, ImageCache* images)
    : quality_(quality),
      shaders_(std::move(shaders)),
      chunks_(std::move(statics), quality),
      surfaces_(chunks_.statics().materials, quality, warnings, images),
      models_(std::move(models)) {
  const std::filesystem::path& panorama = chunks_.statics().atmosphere.sky;
  if (!panorama.empty()) sky_.emplace(image_or_placeholder(panorama, warnings));
}

Drawn Renderer::draw(const Scene& scene, const Target& target) {
  const StaticScene& statics = chunks_.statics();
  const View view =
      make_view(scene.camera, target.size, clearance_at(statics, scene.camera.eye), statics.atmosphere.sight);
  const VisibleSet& in_sight =
      chunks_.look(view, {scene.culling, scene.boxes, scene.shutters, scene.budget, scene.first_budget});
  const Target canvas = canvas_for(target);
  bind(canvas);
  clear(shown_fog(statics.atmosphere, scene.brightness), in_sight.enclosed && quality_ == Quality::fast);

  Drawn drawn{.faces = in_sight.faces, .rough_faces = in_sight.rough};
  drawn.props = draw_props(scene, view, in_sight);
  drawn.face_triangles = draw_faces(scene, view, in_sight);
  drawn.uploaded_vertices = surfaces_.uploaded();
  if (sky_) {
    use(shaders_->sky, scene, view);
    sky_->draw();
  }
  const Program& for_clear = quality_ == Quality::high ? shaders_->near_surface : shaders_->surface;
  use(for_clear, scene, view);
  surfaces_.draw(for_clear, view, Surfaces::Range::clear);
  draw_sprites(scene, view, in_sight);
  if (!scene.lines.empty()) {
    use(shaders_->line, scene, view);
    lines_.draw(view, scene.lines);
  }
  glDisable(GL_DEPTH_TEST);
  if (canvas.framebuffer != target.framebuffer) copy_colour(canvas, target);
  return drawn;
}

void Renderer::build_ahead() {
  glFlush();
  chunks_.build_ahead();
}

/// A multisampled stand-in for the target, where the quality asks for one and the driver can make it.
Target Renderer::canvas_for(const Target& target) {
  if (quality_ == Quality::fast || std::max(target.size.x, target.size.y) > kMostSmoothedSide) return target;
  if (!multisampled_ || multisampled_->target().size != target.size) {
    Result<Framebuffer> made = Framebuffer::create(target.size, kSamples);
    if (!made) return target;
    multisampled_ = *std::move(made);
  }
  return multisampled_->target();
}

/// Sets the uniforms of common.glsl.
void Renderer::use(const Program& program, const Scene& scene, const View& view) const {
  const Atmosphere& air = chunks_.statics().atmosphere;
  program.use();
  program.set("to_clip", view.to_clip);
  program.set("time", static_cast<float>(std::fmod(scene.time, 3600.0)));
  program.set("brightness", scene.brightness);
  program.set("flicker", flicker_at(scene.time, air.flicker));
  program.set("lamp_colour", air.lamp);
  program.set("ambient_above", air.ambient_above);
  program.set("ambient_below", air.ambient_below);
  program.set("fog_colour", shown_fog(air, scene.brightness));
  program.set("sight", static_cast<float>(air.sight));
}

std::size_t Renderer::draw_faces(const Scene& scene, const View& view, const VisibleSet& in_sight) {
  const double clear_air = faint_fog_metres(chunks_.statics().atmosphere, scene.brightness) - kTileSize;
  const std::size_t triangles = surfaces_.choose(view, in_sight.faces, [&](const VisibleFace& seen) {
    return quality_ == Quality::high ? pixels_covered(view, seen) > kLeastDetailedPixels : seen.distance < clear_air;
  });
  use(shaders_->near_surface, scene, view);
  surfaces_.draw(shaders_->near_surface, view, Surfaces::Range::near);
  use(shaders_->surface, scene, view);
  surfaces_.draw(shaders_->surface, view, Surfaces::Range::far);
  return triangles;
}

std::size_t Renderer::draw_props(const Scene& scene, const View& view, const VisibleSet& in_sight) {
  std::size_t count = 0;
  std::array<bool, 3> is_ready{};
  const auto draw_if_seen = [&](const Prop& prop, double smallest) {
    const GpuModel& model = *models_[prop.model];
    const Aabb bounds = model.bounds_of(prop);
    const double pixels =
        glm::distance(bounds.min, bounds.max) * view.focal / std::max(distance_to(bounds, view.eye), 1e-3);
    if (pixels < smallest || !chunks_.may_see(bounds)) return;
    const LightProbe light = chunks_.light_at(prop.lit_at.value_or(centre(bounds)));
    const auto maps = static_cast<std::size_t>(model.maps());
    const Program& program = shaders_->models[maps];
    if (!std::exchange(is_ready[maps], true)) use(program, scene, view);
    program.use();
    program.set("probe_colour", light.colour);
    program.set("probe_towards", light.towards);
    model.draw(program, view, prop, pixels);
    ++count;
  };
  glEnable(GL_CULL_FACE);
  for (const Prop& prop : scene.props) draw_if_seen(prop, 2);
  for (const Decor* decor : in_sight.decor) {
    for (const Prop& prop : decor->props) draw_if_seen(prop, kSmallestDecor);
  }
  glDisable(GL_CULL_FACE);
  return count;
}

void Renderer::draw_sprites(const Scene& scene, const View& view, const VisibleSet& in_sight) {
  std::vector<Sprite> visible;
  const auto may_see = [&](const Sprite& sprite) { return chunks_.may_see(bounds_of(sprite)); };
  std::ranges::copy_if(scene.sprites, std::back_inserter(visible), may_see);
  for (const Decor* decor : in_sight.decor) std::ranges::copy_if(decor->sprites, std::back_inserter(visible), may_see);
  // Shadows go first and glows last. Within a kind, any fixed order will do.
  std::ranges::sort(visible, std::greater{},
                    [](const Sprite& sprite) { return std::tie(sprite.kind, sprite.position.x, sprite.position.z); });
  use(shaders_->sprite, scene, view);
  sprites_.draw(view, visible);
}

}  // namespace wallslide::render
