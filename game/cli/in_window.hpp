#pragma once

#include "app/frame_loop.hpp"
#include "cli/run_input.hpp"
#include "platform/window.hpp"

namespace wallslide::cli {

/// All that a game in a window holds, each part after those that it refers to.
struct Session {
  Opening opening;
  RunFiles files = {};
  std::unique_ptr<platform::Window> window = {};
  std::unique_ptr<app::FrameLoop> loop = {};
};

/// Opens the window, and runs the game in it until the user quits. See Window::run().
Status run_in_window(const std::shared_ptr<Session>& session, app::Game game, app::LoopOptions options);

/// For a user who has no terminal to read it in. It lasts until they close it.
void show_in_window(const Error& error);

}  // namespace wallslide::cli
