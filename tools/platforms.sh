# shellcheck shell=bash
# The game on the platforms that `./dev test` leaves out. It runs in the project's folder, after tools/dist.sh.

test_platforms() {
  local folder
  need_packages firefox-esr webkit2gtk-driver dbus-daemon weston wine wine64
  need_windows_rust
  build_site web-quick "$CARGO_TARGET_DIR/site"
  build_program "$WINDOWS"
  folder=$(fresh_folder wine)
  cp "$CARGO_TARGET_DIR/$WINDOWS/dist/blocksnake.exe" "$folder"
  x86_64-w64-mingw32-gcc -shared -o "$folder/bcryptprimitives.dll" tests/files/wine-random.c
  SITE=$CARGO_TARGET_DIR/site WINDOWS_GAME=$folder/blocksnake.exe \
    cargo test --locked --test platforms -- --test-threads=1 "$@"
}
