# shellcheck shell=bash
# What the game needs from the system. Everything here prints to standard error, so that
# `./dev run sim` keeps its output clean.

# Installs the Debian packages that are missing, or names them where there is no apt.
need_packages() {
  [[ $(uname) == Linux ]] || return 0
  if ! command -v apt-get >/dev/null; then
    echo "dev: this needs your system's equivalents of these Debian packages: $*" >&2
    return 0
  fi
  local package missing=() as_root=()
  for package in "$@"; do
    [[ $(dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null) == installed* ]] ||
      missing+=("$package")
  done
  ((${#missing[@]})) || return 0
  ((EUID == 0)) || as_root=(sudo)
  echo "dev: installing ${missing[*]}" >&2
  "${as_root[@]}" apt-get update -qq </dev/null >&2
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends "${missing[@]}" </dev/null >&2
}

# Stops with `hint` unless `program` is on PATH.
need_program() {
  local program=$1 hint=$2
  command -v "$program" >/dev/null && return 0
  echo "dev: $program is missing. $hint" >&2
  exit 1
}

need_rust() {
  need_program cargo "Install Rust 1.95 or later, from https://rustup.rs."
}

need_to_play() {
  need_rust
  need_packages gcc libc6-dev pkg-config libasound2-dev libudev-dev libwayland-dev \
    libxkbcommon-dev libxkbcommon-x11-0 libx11-xcb1 libxcursor1 libxi6 libxrandr2 \
    libvulkan1 mesa-vulkan-drivers
}

TOOLS=${XDG_CACHE_HOME:-$HOME/.cache}/blocksnake

need_to_test() {
  need_to_play
  need_packages xvfb xauth xdotool imagemagick openssl python3
}

# Puts nginx on PATH. Its package is only unpacked, since installing it would start a web server.
need_nginx() {
  export PATH=$PATH:/usr/sbin:$TOOLS/nginx/usr/sbin
  command -v nginx >/dev/null && return 0
  need_program apt-get "Without it, put nginx on PATH yourself."
  local folder=$TOOLS/nginx
  mkdir -p "$folder/lists/partial"
  # A list of packages of its own, so that this needs no root.
  local options=(-qq -o "Dir::State::Lists=$folder/lists" -o Dir::Cache::pkgcache= -o APT::Sandbox::User="$(id -un)")
  (cd "$folder" && apt-get "${options[@]}" update && apt-get "${options[@]}" download nginx) </dev/null >&2
  dpkg-deb --extract "$folder"/nginx_*.deb "$folder"
  rm -r "$folder/lists" "$folder"/nginx_*.deb
}

PYTHON_PACKAGES=(brotli fonttools gymnasium mypy ruff)

# Puts a Python environment of the project's own first on PATH.
need_python() {
  need_packages python3 python3-venv
  local folder=$TOOLS/python
  if [[ $(cat "$folder/packages" 2>/dev/null) != "${PYTHON_PACKAGES[*]}" ]]; then
    python3 -m venv "$folder" >&2
    "$folder/bin/pip" install -q "${PYTHON_PACKAGES[@]}" >&2
    echo "${PYTHON_PACKAGES[*]}" >"$folder/packages"
  fi
  export PATH=$folder/bin:$PATH
}

python_tool() {
  (need_python && "$@")
}
