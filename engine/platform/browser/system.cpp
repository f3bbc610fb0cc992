// What a desktop has and a browser lacks, or has in a fixed place.
#include "platform/folders.hpp"
#include "platform/headless_context.hpp"
#include "platform/sound_device.hpp"

#include <AL/alc.h>

namespace wallslide::platform {

Result<std::filesystem::path> program_folder() { return "/"; }

Result<std::unique_ptr<HeadlessContext>> HeadlessContext::open() { return Error{"a browser draws only on its page"}; }
HeadlessContext::~HeadlessContext() = default;
GlLoader HeadlessContext::gl_loader() { return nullptr; }

void* open_default_device() { return alcOpenDevice(nullptr); }
bool is_connected(void* /*device*/) { return true; }  // The browser follows the system's output by itself.

}  // namespace wallslide::platform
