#pragma once

#include "app/game.hpp"
#include "app/job.hpp"
#include "editor/reading_screen.hpp"
#include "render/framebuffer.hpp"

namespace wallslide::app {

/// The screen on which an import's reading is put right. It reads the file again, on another thread, at each change.
class Mending {
 public:
  Mending(LevelRequest place, const rules::Definitions& definitions);

  /// Nothing shows until the file has been decoded. One that cannot be, or a native level, gives `close`.
  [[nodiscard]] bool is_shown() const { return shown_.has_value(); }
  [[nodiscard]] bool busy() const { return job_.running(); }
  /// One frame. It gives `play`, `edit` or `close` when the user is done.
  [[nodiscard]] editor::ReadingOrder update(const platform::DeviceInput& input, double patience);
  void draw(view::Overlay& overlay, const render::Target& target);

  /// The file with the options that have been chosen.
  [[nodiscard]] LevelRequest place() const;
  [[nodiscard]] std::string command_line() const { return command_line_of(form_); }

 private:
  LevelRequest place_;
  editor::ReadingForm form_;
  level::LoadOptions shown_options_;
  level::LoadOptions asked_options_;
  editor::ReadingOrder order_ = editor::ReadingOrder::read_again;
  std::optional<editor::ShownReading> shown_;
  std::string note_;
  Job<Result<importer::Inspection>> job_;
};

}  // namespace wallslide::app
