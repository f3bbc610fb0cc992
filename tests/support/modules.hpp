#pragma once

// Lets a test name anything of any module without its prefix.
namespace wallslide {

namespace assets {}
namespace cli {}
namespace core {}
namespace importer {}
namespace lab {}
namespace level {}
namespace nav {}
namespace platform {}
namespace render {}
namespace replay {}
namespace rules {}
namespace settings {}
namespace view {}
namespace app {}

namespace test {
using namespace assets;
using namespace cli;
using namespace core;
using namespace importer;
using namespace lab;
using namespace level;
using namespace nav;
using namespace platform;
using namespace render;
using namespace replay;
using namespace rules;
using namespace settings;
using namespace view;
using namespace app;
}  // namespace test

namespace bench {
using namespace test;
}

}  // namespace wallslide
