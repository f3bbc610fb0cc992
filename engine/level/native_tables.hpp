#pragma once

#include "level/materials.hpp"
#include "level/native.hpp"
#include "level/storeys.hpp"

// The tables of a native level: [[box]], [legend], entities and the rest.
namespace wallslide::level {

/// What the tables are read into, and may refer to.
struct NativeReader {
  const Source& source;
  Draft draft = {};
  Building building = {};
  Palette palette{draft.level.look, source.options.schema.materials,
                  [this](const std::string& name) { return path_beside(source.path, name); }};
};

/// [material.NAME] and [legend], which the grids need.
void read_legend(Fields& top, NativeReader& reader);

/// All other tables but [[storey]] and [settings].
Status read_tables(Fields& top, NativeReader& reader);

}  // namespace wallslide::level
