#pragma once

#include <cstdint>
#include <string_view>

#include "core/result.hpp"

// What can be told of a model file before Assimp takes memory for it. `kind` is from model_kind().
namespace wallslide::assets {

/// Whether it is plain text, which may come in any encoding and with any line ends.
[[nodiscard]] bool is_text_model(std::string_view kind, std::string_view bytes);

/// The triangles that it holds; in a glTF or DAE, a mesh counts once for each node that shows it. Refuses a file that
/// is plainly cut short, and one whose nesting would overflow Assimp's stack.
Result<std::uint64_t> declared_triangles(std::string_view kind, std::string_view bytes);

}  // namespace wallslide::assets
