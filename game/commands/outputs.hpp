#pragma once

#include "commands/command.hpp"

namespace wallslide {

/// An Error if a file that the command would write is also one that it reads or writes, since one would be lost.
Status check_outputs(const CommandSpec& command, const Arguments& arguments);

}  // namespace wallslide
