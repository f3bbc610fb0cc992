#pragma once

#include <memory>

#include "replay/growing_file.hpp"
#include "replay/recording.hpp"

namespace wallslide::replay {

/// Writes a run into a file as it happens. A crash loses at most a tenth of a second of it.
class Recorder final : public rules::RunListener {
 public:
  /// The run must be at tick 0, and must outlive the recorder.
  static Result<std::unique_ptr<Recorder>> start(const std::filesystem::path& path, rules::Run& run,
                                                 const OptionValues& level_options = {});
  Recorder(const Recorder&) = delete;
  Recorder& operator=(const Recorder&) = delete;
  ~Recorder() override { std::erase(run_.listeners, this); }

  /// Whether all so far has reached the disk.
  [[nodiscard]] const Status& health() const { return health_; }
  Status finish();

 private:
  Recorder(rules::Run& run, std::filesystem::path folder) : run_(run), folder_(std::move(folder)) {}
  void changed(const rules::Run& run, rules::RunChange change) override;
  void advanced(const rules::Run& run, const rules::Input& input) override;
  void write_settings();
  void write_text(std::string_view text);
  void write_level(std::string_view word);

  rules::Run& run_;
  std::filesystem::path folder_;  // Of the file. The paths in a stored level are relative to it.
  GrowingFile file_;
  Status health_;
  std::optional<SimSettings> written_;
  std::optional<RecordedTick> last_;
};

}  // namespace wallslide::replay
