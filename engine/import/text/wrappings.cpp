#include "import/text/wrappings.hpp"

namespace wallslide::importer {

Unwrapped rewritten(std::string_view text, Piece lines,
                    const std::function<std::optional<std::string>(std::size_t)>& rewrite) {
  std::string plain;
  const char* copied = text.data();
  for (std::size_t i = 0; i < lines.size(); ++i) {
    const std::optional<std::string> line = rewrite(i);
    if (!line) continue;
    plain.append(copied, lines[i].text.data()).append(*line);
    copied = lines[i].text.data() + lines[i].text.size();
  }
  if (copied == text.data()) return nullptr;
  return std::make_shared<const std::string>(plain.append(copied, text.data() + text.size()));
}

}  // namespace wallslide::importer
