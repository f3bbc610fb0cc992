#pragma once

#include "commands/command.hpp"

namespace wallslide {

/// An Error if a file that the command would write is also one that it reads or writes, since one would be lost.
/// `may_replace_level` is for a command whose output holds the whole level.
Status check_outputs(const Arguments& arguments, bool may_replace_level);

}  // namespace wallslide
