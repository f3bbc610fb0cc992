#include "render/quality.hpp"

#include "core/text.hpp"

namespace wallslide::render {

Quality quality_for(std::string_view renderer_name) {
  const std::string name = core::lower_case(renderer_name);
  for (const char* mark : {"llvmpipe", "softpipe", "swrast", "swiftshader", "software", "basic render"}) {
    if (name.find(mark) != std::string::npos) return Quality::fast;
  }
  return Quality::high;
}

}  // namespace wallslide::render
