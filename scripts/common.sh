# shellcheck shell=bash
# What the scripts share: the package lists, and installing and building.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
jobs=${CMAKE_BUILD_PARALLEL_LEVEL:-$(getconf _NPROCESSORS_ONLN)}

# shellcheck disable=SC2034  # The scripts that source this file use the lists.
{
  game_packages=(g++ cmake ninja-build pkg-config python3-glad libglfw3-dev libglm-dev libassimp-dev libstb-dev
    libtomlplusplus-dev libcli11-dev libfmt-dev nlohmann-json3-dev libpugixml-dev zlib1g-dev libzstd-dev libimgui-dev
    libegl1-mesa-dev libgl1-mesa-dri libglx-mesa0 libgl1 fonts-dejavu-core libopenal-dev libsndfile1-dev
    libutfcpp-dev libexpected-dev libfast-float-dev)
  test_packages=(libgtest-dev libgmock-dev librapidcheck-dev librecast-dev xvfb xdotool glslang-tools)
  packing_packages=(dpkg-dev file)
  web_packages=(dpkg-dev debian-archive-keyring zip python3)
  lint_packages=(git clang-format-19 clang-tidy-19 shellcheck flake8 mypy)
}

# Installs those of the given Debian packages that are missing. On other systems it can only list them.
need_packages() {
  if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
    echo "This is not Debian or Ubuntu, so nothing is installed. You need your system's equivalents of: $*" >&2
    return
  fi
  local package missing=() as_root=()
  for package in "$@"; do
    [[ $(dpkg-query -W -f='${db:Status-Status}\n' "$package" 2>/dev/null) =~ (^|$'\n')installed ]] || missing+=("$package")
  done
  ((${#missing[@]})) || return 0
  echo "Installing missing packages: ${missing[*]}" >&2
  if ((EUID != 0)); then
    command -v sudo >/dev/null || { echo "There is no sudo. As root, run: apt-get install ${missing[*]}" >&2; exit 2; }
    as_root=(sudo)
  fi
  "${as_root[@]}" apt-get update >&2 || echo "Some package lists could not be updated; trying with the rest." >&2
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends "${missing[@]}" >&2
}

# configure PRESET [CMAKE OPTIONS]: speaks only if it fails. WALLSLIDE_WERROR=ON makes warnings errors.
configure() {
  local log
  log=$(cmake -S "$root" --preset "$@" ${WALLSLIDE_WERROR:+"-DWALLSLIDE_WERROR=$WALLSLIDE_WERROR"} 2>&1) ||
    { echo "$log" >&2; exit 2; }
}

# build PRESET [CMAKE OPTIONS]: writes to standard error, which leaves standard output to the program.
build() {
  (cd "$root" && cmake --build --preset "$@" --parallel "$jobs" >&2)
}

# Installs Jolt, the collision benchmark's peer, into build/peers where micromamba is present.
install_jolt() {
  [[ -d $root/build/peers/include/Jolt ]] && return
  if ! command -v micromamba >/dev/null; then
    echo "micromamba is not installed, so Jolt is left out unless CMake finds it elsewhere." >&2
  elif ! micromamba create --quiet --yes --prefix "$root/build/peers" --channel conda-forge 'jolt-physics=5.5' >&2; then
    echo "Jolt could not be installed, so it is left out." >&2
  fi
}

# Installs what checks and tests the page, into web/node_modules.
install_node_modules() {
  command -v npm >/dev/null || need_packages npm
  [[ $root/web/node_modules -nt $root/web/package-lock.json ]] || (cd "$root/web" && npm ci --silent >&2 && touch node_modules)
}
