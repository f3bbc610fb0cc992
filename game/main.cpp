#include "commands/command_line.hpp"

int main(int argc, char** argv) { return wallslide::run_command_line({argv, argv + argc}); }
