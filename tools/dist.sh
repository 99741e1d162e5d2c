# shellcheck shell=bash
# The downloads. Each package_* writes into dist/. They run in the project's folder, after tools/web.sh.

WINDOWS=x86_64-pc-windows-gnu
MACS=(aarch64-apple-darwin x86_64-apple-darwin)

version() { cargo pkgid --locked | sed 's/.*[@#]//'; }

own_target() { rustc --print host-tuple; }

# An empty folder to lay a package out in.
fresh_folder() {
  local folder=$CARGO_TARGET_DIR/packages/$1
  rm -rf "$folder" && mkdir -p "$folder" && echo "$folder"
}

licences() { need_node && python3 -X utf8 tools/licences.py "$@"; }

# zip_up FOLDER NAME: packs what is in FOLDER as dist/NAME.
zip_up() (
  local archive=$PWD/dist/$2
  need_packages zip
  cd "$1" && rm -f "$archive" && zip -qr9 "$archive" .
)

need_windows_rust() {
  need_packages gcc-mingw-w64-x86-64
  need_program rustup "It adds the target $WINDOWS."
  rustup target add $WINDOWS >&2
}

# build_program TARGET: leaves it in the target's dist folder.
build_program() (
  hide_paths "$1"
  cargo build --locked --profile dist --target "$1"
)

# add_site FOLDER: the site for Host. The game's own server needs the module only in gzip.
add_site() {
  mkdir -p "$1" && cp -R web/dist "$1/site"
  rm "$1"/site/*/{game_bg.wasm.br,game.packed}
  gzip -9n "$1"/site/*/game_bg.wasm
}

package_web() {
  local folder
  folder=$(fresh_folder web)
  cp -R web/dist/. "$folder"
  licences "$WASM" >"$folder/LICENCES.txt"
  zip_up "$folder" "blocksnake-$(version)-web.zip"
}

package_linux() {
  local folder program
  program=$CARGO_TARGET_DIR/$(own_target)/dist/blocksnake
  need_to_play
  need_packages xz-utils dpkg-dev
  build_program "$(own_target)"
  folder=$(fresh_folder linux/blocksnake)
  cp "$program" "$folder"
  add_site "$folder"
  licences "$(own_target)" "$WASM" >"$folder/LICENCES.txt"
  tar -C "$folder/.." --owner=0 --group=0 -cJf "dist/blocksnake-$(version)-linux-$(uname -m).tar.xz" blocksnake
  package_deb "$folder"
}

# Debian's tools read only their own format, so this one points to CHANGELOG.md's copy.
debian_changelog() {
  local text maintainer
  text=$(sed "s/@VERSION@/$(version)/; s/@DATE@/$(date -uR)/" packaging/changelog)
  maintainer=$(sed -n 's/^Maintainer: //p' packaging/control)
  echo "${text/@MAINTAINER@/"$maintainer"}"
}

# package_deb FOLDER: rearranges the Linux archive's folder as Debian would have it.
package_deb() {
  local root share linked architecture
  root=$(fresh_folder deb) share=$root/usr/share architecture=$(dpkg --print-architecture)
  install -D "$1/blocksnake" "$root/usr/bin/blocksnake"
  add_site "$share/blocksnake"
  install -Dm644 "$1/LICENCES.txt" "$share/doc/blocksnake/copyright"
  debian_changelog | gzip -9n >"$share/doc/blocksnake/changelog.gz"
  gzip -9n <CHANGELOG.md >"$share/doc/blocksnake/NEWS.gz"
  install -Dm644 packaging/blocksnake.desktop "$share/applications/blocksnake.desktop"
  install -Dm644 packaging/maze-type.xml "$share/mime/packages/blocksnake.xml"
  install -Dm644 web/icon-512.png "$share/icons/hicolor/512x512/apps/blocksnake.png"
  cargo run --locked --quiet --no-default-features --example manual -- "$share"
  gzip -9n "$share"/man/man1/*
  # dpkg-shlibdeps runs only in a source package. What is opened at run time is listed in `control`.
  linked=$(cd "$(fresh_folder source)" && mkdir debian && touch debian/control &&
    dpkg-shlibdeps -O "$1/blocksnake")
  mkdir "$root/DEBIAN"
  sed -e "s/@VERSION@/$(version)/; s/@ARCHITECTURE@/$architecture/; s/@LINKED@/${linked#*Depends=}/" \
    -e "s/@SIZE@/$(du -sk "$root" | cut -f1)/" packaging/control >"$root/DEBIAN/control"
  chmod -R go+rX "$root"
  dpkg-deb --root-owner-group -Zxz --build "$root" "dist/blocksnake_$(version)_$architecture.deb"
}

package_windows() {
  local folder
  need_windows_rust
  build_program $WINDOWS
  folder=$(fresh_folder windows/Blocksnake)
  # Cargo's `strip` leaves MinGW's table of symbols.
  x86_64-w64-mingw32-strip -o "$folder/blocksnake.exe" "$CARGO_TARGET_DIR/$WINDOWS/dist/blocksnake.exe"
  add_site "$folder"
  licences $WINDOWS "$WASM" >"$folder/LICENCES.txt"
  zip_up "$folder/.." "blocksnake-$(version)-windows.zip"
  need_packages advancecomp
  advzip --quiet --recompress --shrink-extra "dist/blocksnake-$(version)-windows.zip"
}

package_macos() {
  local contents target programs=()
  need_program rustup "It adds the targets ${MACS[*]}."
  rustup target add "${MACS[@]}" >&2
  for target in "${MACS[@]}"; do
    build_program "$target"
    programs+=("$CARGO_TARGET_DIR/$target/dist/blocksnake")
  done
  contents=$(fresh_folder macos/Blocksnake.app/Contents)
  mkdir "$contents/MacOS"
  lipo -create "${programs[@]}" -output "$contents/MacOS/blocksnake"
  add_site "$contents/Resources"
  licences "${MACS[@]}" "$WASM" >"$contents/Resources/LICENCES.txt"
  sips -s format icns web/icon-512.png --out "$contents/Resources/icon.icns"
  sed "s/@VERSION@/$(version)/" packaging/Info.plist >"$contents/Info.plist"
  codesign --force --sign - "$contents/.."
  zip_up "$contents/../.." "blocksnake-$(version)-macos.zip"
}

# build_packages [KIND...]: with none, those that this system can make.
build_packages() {
  local kind
  if (($# == 0)); then
    if [[ $(uname) == Darwin ]]; then set -- web macos; else set -- web linux windows; fi
  fi
  need_packages python3
  build_site web web/dist
  rm -rf dist && mkdir dist
  for kind in "$@"; do "package_$kind"; done
  (cd dist && shasum -a 256 blocksnake* >SHA256SUMS && ls -l)
}
