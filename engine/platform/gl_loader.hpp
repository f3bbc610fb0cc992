#pragma once

namespace wallslide::platform {

using GlFunction = void (*)();

/// Finds a GL function of the current context by its name.
using GlLoader = GlFunction (*)(const char* name);

/// What to tell a user whose driver has no OpenGL 3.3.
inline constexpr const char* kGlAdvice =
    "Update the graphics driver, or install Mesa (libgl1-mesa-dri) and set LIBGL_ALWAYS_SOFTWARE=1";

}  // namespace wallslide::platform
