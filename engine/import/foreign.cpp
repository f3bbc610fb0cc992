// Files that people take for mazes and that are not, or not yet: naming them saves a hunt for the right option.
#include <fmt/format.h>

#include "core/text.hpp"
#include "import/formats.hpp"

namespace wallslide::importer {
namespace {

using namespace std::string_view_literals;

struct Signature {
  std::size_t at;
  std::string_view bytes;
  std::string_view kind;
  std::string_view advice;
};

constexpr std::string_view kAsPng = "save it as PNG";
constexpr std::string_view kUnpack = "unpack it first";
constexpr std::string_view kAsGltf = "export it as glTF";
constexpr std::string_view kAsMap = "open the .map file that it was compiled from";
constexpr std::string_view kAsCsv = "save the maze as text or CSV";

constexpr Signature kSignatures[] = {
    {0, "version https://git-lfs", "a Git LFS pointer, not the file itself", "fetch that with 'git lfs pull'"},
    {0, "%PDF-", "a PDF document", "export the page as PNG or SVG"},
    {0, "%!PS", "a PostScript drawing", "export it as PNG or SVG"},
    {0, "PK\x03\x04", "a ZIP archive, or a spreadsheet or document", "unpack it, or save the maze as CSV"},
    {0, "\x1F\x8B", "a gzip archive", kUnpack},
    {0, "7z\xBC\xAF", "a 7-Zip archive", kUnpack},
    {0, "Rar!", "a RAR archive", kUnpack},
    {0, "\x28\xB5\x2F\xFD", "a zstd archive or a compressed Blender file", "unpack it, or export it as glTF"},
    {0, "\xD0\xCF\x11\xE0", "an old Office document", kAsCsv},
    {0, "\x93NUMPY", "a NumPy array", "write it with numpy.savetxt"},
    {0, "{\\rtf", "a rich text document", kAsCsv},
    {8, "WEBP", "a WebP image", kAsPng},
    {4, "ftyp", "an AVIF or HEIC image, or a video", kAsPng},
    {0, "II*\0"sv, "a TIFF image", kAsPng},
    {0, "MM\0*"sv, "a TIFF image", kAsPng},
    {0, "8BPS", "a Photoshop image", kAsPng},
    {0, "gimp xcf", "a GIMP image", kAsPng},
    {0, "P4\n", "a binary Netpbm image", kAsPng},
    {0, "P5\n", "a binary Netpbm image", kAsPng},
    {0, "P6\n", "a binary Netpbm image", kAsPng},
    {0, "BLENDER", "a Blender file", kAsGltf},
    {0, "ply\n", "a PLY model", kAsGltf},
    {0, "IBSP", "a compiled Quake map", kAsMap},
    {0, "BSP2", "a compiled Quake map", kAsMap},
    {0, "\x1D\0\0\0"sv, "a compiled Quake map", kAsMap},
    {0, "IWAD", "a Doom WAD", "export the map as OBJ"},
    {0, "PWAD", "a Doom WAD", "export the map as OBJ"},
    {0, "\177ELF", "a program or a compiler's object file", "give the maze's own file"},
    {0, "\x4C\x01", "a compiler's object file", "give the maze's own file"},
    {0, "\x64\x86", "a compiler's object file", "give the maze's own file"},
};

}  // namespace

std::string foreign_kind(const Source& source) {
  for (const Signature& known : kSignatures) {
    if (source.bytes.size() > known.at && source.bytes.substr(known.at).starts_with(known.bytes))
      return fmt::format("this is no level: it is {}; {}", known.kind, known.advice);
  }
  const std::string opening = core::lower_case(core::trimmed(source.text).substr(0, 20));
  if (opening.starts_with("<!doctype html") || opening.starts_with("<html"))
    return "this is no level: it is a web page; download the raw file that the page shows";
  return {};
}

}  // namespace wallslide::importer
