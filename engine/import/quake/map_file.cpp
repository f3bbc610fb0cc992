#include "import/quake/map_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <glm/geometric.hpp>

#include "core/text.hpp"
#include "level/sheet.hpp"

namespace wallslide::importer {
namespace {

constexpr double kFarthestUnit = 1e9;

std::optional<double> map_number(std::string_view word) {
  const std::optional<double> number = core::parse_number(word.substr(word.starts_with('+') ? 1 : 0));
  return number && std::abs(*number) <= kFarthestUnit ? number : std::nullopt;
}

class MapParser {
 public:
  explicit MapParser(std::string_view text) : rest_(text) {}

  Result<std::vector<MapEntity>> entities() {
    std::vector<MapEntity> all;
    while (peek() != '\0') {
      if (all.size() == kMaxMapEntities)
        return fault(fmt::format("the map has more entities than the limit of {}", kMaxMapEntities));
      WS_TRY(all.emplace_back(), entity());
    }
    return all;
  }

 private:
  [[nodiscard]] Error fault(std::string message) const { return {std::move(message), "", line_}; }

  /// The next character that is no space and in no comment; 0 at the end.
  char peek() {
    while (!rest_.empty()) {
      if (rest_[0] == ';' || rest_.starts_with("//")) {
        rest_.remove_prefix(std::min(rest_.find('\n'), rest_.size()));
      } else if (static_cast<unsigned char>(rest_[0]) > ' ') {
        return rest_[0];
      } else {
        line_ += rest_[0] == '\n' ? 1 : 0;
        rest_.remove_prefix(1);
      }
    }
    return '\0';
  }

  bool take(char symbol) {
    if (peek() != symbol) return false;
    rest_.remove_prefix(1);
    return true;
  }

  /// At least one character, unless the text has ended.
  std::string_view word(std::string_view ends = " \t\n") {
    peek();
    const std::string_view found = rest_.substr(0, rest_.find_first_of(ends, 1));
    rest_.remove_prefix(found.size());
    return found;
  }

  Error expected(std::string_view what) {
    const std::string_view found = word();
    return fault(found.empty() ? fmt::format("the file is truncated: {} is missing", what)
                               : fmt::format("expected {}; found '{:.30}'", what, found));
  }

  /// \" is a quote, unless it ends its line, as a Windows path does.
  Result<std::string_view> quoted() {
    if (!take('"')) return expected("a text in quotes");
    std::size_t end = rest_.find('"');
    while (end > 0 && end < rest_.size() - 1 && rest_[end - 1] == '\\' && rest_[end + 1] != '\n' &&
           rest_[end + 1] != '}')
      end = rest_.find('"', end + 1);
    if (end == std::string_view::npos) return fault("the file is truncated: a closing quote is missing");
    const std::string_view text = rest_.substr(0, end);
    line_ += static_cast<int>(std::ranges::count(text, '\n'));
    rest_.remove_prefix(end + 1);
    return text;
  }

  Result<Vec3> point() {
    if (!take('(')) return expected("'(' and a point");
    Vec3 point(0);
    for (int axis = 0; axis < 3; ++axis) {
      const std::string_view text = word(" \t\n)");
      const std::optional<double> number = map_number(text);
      if (!number)
        return fault(text.empty() ? "the file is truncated in a point"
                                  : fmt::format("a point is three numbers; found '{:.30}'", text));
      point[axis] = *number;
    }
    if (!take(')')) return expected("')' after three numbers");
    return y_up(point);
  }

  /// Passes over what lies between a bracket and its partner.
  Status skip_brackets(char open, char close) {
    for (int depth = 0; peek() != '\0';) {
      const std::string_view found = word(" \t\n()");
      depth += found[0] == open && (open == '(' || found.size() == 1) ? 1 : found[0] == close ? -1 : 0;
      if (depth == 0) return {};
    }
    return expected(std::string{'\'', close, '\''});
  }

  Status face(Brush& brush) {
    std::array<Vec3, 3> points{};
    for (Vec3& one : points) {
      WS_TRY(one, point());
    }
    const bool has_matrix = peek() == '(';  // Radiant's brushDef lays the texture before it names it.
    if (has_matrix) WS_CHECK(skip_brackets('(', ')'));
    WS_TRY(const std::string_view texture, peek() == '"' ? quoted() : Result<std::string_view>(word()));
    std::vector<std::string_view> numbers;
    while (peek() != '(' && peek() != '}' && peek() != '\0') {
      if (numbers.size() > 32) return expected("a face or '}'");
      numbers.push_back(word(" \t\n}"));
    }
    const bool has_contents = has_matrix ? numbers.size() == 3 : numbers.size() == 8 || numbers.size() >= 18;
    const Vec3 normal = glm::cross(points[2] - points[0], points[1] - points[0]);
    if (glm::length(normal) < 1e-12) return {};  // Its points are in a line. The brush may do without it.
    if (brush.faces.size() == kMaxBrushFaces)
      return fault(fmt::format("a brush has more faces than the limit of {}", kMaxBrushFaces));
    const Vec3 unit = normal / glm::length(normal);
    brush.faces.push_back({unit, glm::dot(unit, points[0]), texture,
                           has_contents ? core::parse_integer(numbers[numbers.size() - 3]).value_or(0) : 0});
    return {};
  }

  /// After its opening brace.
  Status brush(MapEntity& entity) {
    if (++brushes_ > kMaxBrushes)
      return fault(fmt::format("the map has more brushes than the limit of {}", kMaxBrushes));
    Brush made{.line = line_};
    const std::string_view kind = peek() == '(' || peek() == '}' ? "" : word(" \t\n{");
    if (kind.starts_with("patchDef")) {
      ++entity.patches;
      WS_CHECK(skip_brackets('{', '}'));
    } else if (kind.empty() || (kind == "brushDef" && take('{'))) {
      while (peek() == '(') WS_CHECK(face(made));
      if (!kind.empty() && !take('}')) return expected("a face or '}'");
      entity.brushes.push_back(std::move(made));
    } else {
      return fault(fmt::format("expected a face; found '{:.30}'{}", kind,
                               kind == "brushDef3" ? ", which is Doom 3's format" : ""));
    }
    return take('}') ? Status{} : expected("a face or '}'");
  }

  Result<MapEntity> entity() {
    if (!take('{')) return expected("'{' and an entity");
    MapEntity made{.line = line_};
    while (!take('}')) {
      if (take('{')) {
        WS_CHECK(brush(made));
        continue;
      }
      if (peek() != '"') return expected("a key, a brush or '}'");
      WS_TRY(const std::string_view key, quoted());
      WS_TRY(const std::string_view escaped, quoted());
      std::string value;
      for (const char symbol : escaped) {
        if (symbol == '"') value.pop_back();
        value += symbol;
      }
      made.keys.emplace(core::lower_case(key), std::move(value));
    }
    return made;
  }

  std::string_view rest_;
  int line_ = 1;
  std::size_t brushes_ = 0;
};

}  // namespace

std::string MapEntity::text(std::string_view key) const {
  const auto found = keys.find(key);
  return found == keys.end() ? "" : found->second;
}

double MapEntity::number(std::string_view key, double fallback) const {
  return map_number(core::trimmed(text(key))).value_or(fallback);
}

Vec3 MapEntity::triple(std::string_view key) const {
  const std::string value = text(key);
  const std::vector<std::string_view> words = level::words_of(value, " \t,");
  Vec3 parts(0);
  for (int i = 0; i < 3 && i < std::ssize(words); ++i) parts[i] = map_number(words[i]).value_or(0);
  return parts;
}

Result<std::vector<MapEntity>> parse_map_file(std::string_view text) { return MapParser(text).entities(); }

}  // namespace wallslide::importer
