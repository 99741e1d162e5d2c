# shellcheck shell=bash
# The web build. It runs in the project's folder, after tools/setup.sh.

WASM=wasm32-unknown-unknown

# Puts a Rust that builds for the web first on PATH. Call it in a subshell.
need_wasm_rust() {
  need_rust
  need_packages gcc libc6-dev
  [[ -d $(rustc --print target-libdir --target $WASM) ]] && return 0
  command -v rustup >/dev/null && rustup target add $WASM >&2 && return 0
  need_program micromamba "It is needed where rustup cannot add the target $WASM."
  [[ -x $TOOLS/wasm-rust/bin/cargo ]] ||
    micromamba create -q -y -p "$TOOLS/wasm-rust" -c conda-forge rust=1.96.0 rust-std-$WASM=1.96.0 >&2
  export PATH=$TOOLS/wasm-rust/bin:$PATH CARGO_TARGET_DIR=$CARGO_TARGET_DIR/conda
}

need_node() {
  command -v npm >/dev/null || need_packages nodejs npm
  need_program npm "Install Node.js 18.19 or later."
  [[ web/node_modules/.package-lock.json -nt web/package-lock.json ]] ||
    npm ci --prefix web --silent --no-audit --no-fund >&2
}

need_browser() {
  command -v chromium >/dev/null || need_packages chromium
  need_program chromium "The browser tests need it on PATH."
}

# Runs the wasm-bindgen that matches the lock file.
bindgen() {
  local version
  version=$(cargo pkgid --locked wasm-bindgen | sed 's/.*@//')
  [[ -d $TOOLS/wasm-bindgen-$version/bin ]] ||
    cargo install wasm-bindgen-cli --debug --bin wasm-bindgen --version "$version" \
      --root "$TOOLS/wasm-bindgen-$version"
  "$TOOLS/wasm-bindgen-$version/bin/wasm-bindgen" "$@"
}

# hide_paths TARGET: sets flags that keep this machine's paths out of the binary.
hide_paths() {
  local folder flags next=$'\x1f'--remap-path-prefix
  # Unpacks the sources, whose folders are listed below.
  cargo metadata --locked --format-version 1 --filter-platform "$1" >/dev/null
  flags="--remap-path-prefix=$CARGO_TARGET_DIR=target$next=$(rustc --print sysroot)=rust"
  for folder in "${CARGO_HOME:-$HOME/.cargo}"/registry/src/*; do flags+="$next=$folder=crates"; done
  export CARGO_ENCODED_RUSTFLAGS=$flags
}

# build_site PROFILE OUT [EXAMPLE]: builds the game, or an example, into the folder OUT.
build_site() (
  local profile=$1 out=$2 what=(--bin blocksnake) binary=blocksnake bindings
  [[ -z ${3:-} ]] || what=(--example "$3") binary=examples/$3
  need_wasm_rust
  need_node
  bindgen --version >/dev/null
  hide_paths $WASM
  cargo build --locked --target $WASM --profile "$profile" "${what[@]}"
  bindings=$CARGO_TARGET_DIR/bindings/$profile/$binary
  bindgen --target web --no-typescript --remove-name-section --remove-producers-section \
    --out-name game --out-dir "$bindings" "$CARGO_TARGET_DIR/$WASM/$profile/$binary.wasm"
  node web/tools/assemble.js "$bindings" "$out" "$profile"
)
