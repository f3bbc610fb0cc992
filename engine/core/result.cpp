#include "core/result.hpp"

#include "core/text.hpp"

namespace wallslide::core {

std::string describe(const Error& error) {
  std::string place = error.file;
  if (error.line > 0) place += (place.empty() ? "line " : ":") + std::to_string(error.line);
  if (error.line > 0 && error.column > 0) place += ":" + std::to_string(error.column);
  return printable(place.empty() ? error.message : place + ": " + error.message);
}

}  // namespace wallslide::core
