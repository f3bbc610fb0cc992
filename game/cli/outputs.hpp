#pragma once

#include "cli/command.hpp"

namespace wallslide::cli {

/// An Error if a file that the command would write is also one that it reads or writes, since one would be lost.
Status check_outputs(const CliCommand& command, const Arguments& arguments);

}  // namespace wallslide::cli
