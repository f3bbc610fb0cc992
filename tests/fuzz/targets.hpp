#pragma once

#include <span>
#include <string>
#include <string_view>

#include "support/modules.hpp"

namespace wallslide::test {

/// What a parser made of some bytes. Both are empty if it read them.
struct FuzzOutcome {
  std::string refusal;  // The message, as a user would see it.
  std::string fault;    // A promise that the parser broke.
};

/// One parser, and the checks of what it returns. Its seeds are in seeds/<name>.
struct FuzzTarget {
  std::string_view name;
  FuzzOutcome (*run)(std::string_view bytes);
};

[[nodiscard]] std::span<const FuzzTarget> fuzz_targets();

/// Null if there is none of that name.
[[nodiscard]] const FuzzTarget* find_fuzz_target(std::string_view name);

}  // namespace wallslide::test
