#include "cli/command_line.hpp"

int main(int argc, char** argv) { return wallslide::cli::run_command_line({argv, argv + argc}); }
