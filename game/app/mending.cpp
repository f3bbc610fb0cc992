#include "app/mending.hpp"

#include <utility>

namespace wallslide::app {

using editor::ReadingOrder;

Mending::Mending(LevelRequest place, const rules::Definitions& definitions)
    : place_(std::move(place)), form_{place_.file, place_.options} {
  form_.options.schema = rules::game_schema(definitions);
  form_.options.on_progress = nullptr;
}

ReadingOrder Mending::update(const platform::DeviceInput& input, double patience) {
  const bool starts = order_ == ReadingOrder::read_again && !busy();
  if (starts) {
    order_ = ReadingOrder::none;
    asked_options_ = form_.options;
    job_.start([form = form_] { return importer::inspect(form.file, form.options); });
  }
  if (std::optional<Result<importer::Inspection>> read = job_.take(starts ? patience : 0)) {
    if (!shown_ && (!*read || (*read)->format == "native")) return ReadingOrder::close;
    note_ = *read ? "" : read->error().message;
    if (*read) {
      shown_ = editor::shown_reading(**std::move(read));
      shown_options_ = asked_options_;
    } else {
      form_.options = shown_options_;
    }
  }
  if (!shown_ || busy() || order_ == ReadingOrder::read_again) return ReadingOrder::none;
  if (input.pressed_any({core::Key::escape, core::Key::pad_b})) return ReadingOrder::close;
  if (input.pressed_any({core::Key::enter, core::Key::pad_a}) && shown_->inspection.level) return ReadingOrder::play;
  return std::exchange(order_, ReadingOrder::none);
}

void Mending::draw(view::Overlay& overlay, const render::Target& target) {
  render::bind(target);
  overlay.begin(target.size);
  if (const ReadingOrder order = draw_reading_screen(overlay, form_, *shown_, note_); order != ReadingOrder::none)
    order_ = order;
  overlay.end();
}

LevelRequest Mending::place() const {
  LevelRequest chosen = place_;
  chosen.options = shown_options_;
  if (shown_->inspection.choice.doubtful)
    chosen.options.reading = shown_->inspection.choice.reading;  // The user has seen it.
  return chosen;
}

}  // namespace wallslide::app
