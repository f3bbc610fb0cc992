#pragma once

#include <string_view>

// All that the rest of the program needs to know of the difference between a desktop and a browser.
namespace wallslide::platform {

enum class GlApi { core_3_3, es_3_0 };

struct Traits {
  GlApi gl = GlApi::core_3_3;
  std::string_view glsl_header;  // The lines that every shader begins with.
  unsigned renderer_query = 0;   // What glGetString() takes for the driver's real name.
  bool has_threads = true;
  bool plays_with_ctrl = true;  // In a browser it is ignored during play, since with W it would close the tab.
};

#ifdef __EMSCRIPTEN__
inline constexpr Traits kTraits{GlApi::es_3_0, "#version 300 es\nprecision highp float;\nprecision highp int;\n",
                                0x9246, false, false};
#else
inline constexpr Traits kTraits{GlApi::core_3_3, "#version 330 core\n", 0x1F01};
#endif

}  // namespace wallslide::platform
