#pragma once

#include <cstdint>
#include <string_view>

#include "core/result.hpp"

// What can be told of a model file before Assimp takes memory for it. `kind` is from model_kind().
namespace wallslide {

/// Whether it is plain text, which may come in any encoding and with any line ends.
[[nodiscard]] bool is_text_model(std::string_view kind, std::string_view bytes);

/// The triangles in an STL or OBJ, or in a glTF's longest array; 0 for FBX and DAE. Refuses a file that is plainly cut
/// short.
Result<std::uint64_t> declared_triangles(std::string_view kind, std::string_view bytes);

}  // namespace wallslide
