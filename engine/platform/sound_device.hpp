#pragma once

// What Audio needs of its back end. A device is an ALCdevice, whose type differs between OpenAL's versions.
namespace wallslide::platform {

/// Null if there is none. It prints nothing.
[[nodiscard]] void* open_default_device();

/// False once it has been unplugged.
[[nodiscard]] bool is_connected(void* device);

}  // namespace wallslide::platform
