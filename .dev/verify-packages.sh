# The ways of `./dev verify` that install a package away from this system's libraries.

readonly -a WINE_PACKAGES=(wine wine64)
# What stands in for GNOME's SDK and platform. flatpak-builder 1.2 runs appstream-util's tools in it.
readonly STAND_IN_PACKAGES=appstream-compose,appstream-util,cmake,desktop-file-utils,fonts-dejavu-core,gcc,gettext,libadwaita-1-dev,libc-bin,libc6-dev,librsvg2-common,libxml2-utils,meson,shared-mime-info

# unpack_debian FOLDER [MMDEBSTRAP OPTION...]
unpack_debian() {
  require mmdebstrap uidmap
  mkdir -p "$1"
  mmdebstrap --quiet "${@:2}" bookworm - | tar -x -C "$1" --exclude=./dev
}

# try_programs_with COMMAND: in which $program is the name of each.
try_programs_with() {
  local program

  mkdir bin
  for program in ninefold ninefold-cli; do
    printf '#!/bin/sh\nprogram=%s\nexec %s "$@"\n' "$program" "$1" >"bin/$program"
  done
  chmod +x bin/*
  try_programs "$PWD"
}

# In a root that has a shell and the C library, and no GTK, X11 or fonts.
verify_linux() {
  local -r archive=$("$root/dev" package linux)

  require bubblewrap
  unpack_debian bare --variant=extract --include=coreutils,dash,libc-bin
  mkdir -p bare/{dev,proc,tmp,'any folder'}
  tar -xf "$archive" -C 'bare/any folder' --strip-components=1
  try_programs_with "bwrap --ro-bind '$PWD/bare' / --dev /dev --proc /proc --bind /tmp /tmp \
    \"/any folder/\$program\""
  LANGUAGE=de LC_ALL=C.UTF-8 bin/ninefold-cli --help | grep '^Aufruf'
  LANGUAGE=de LC_ALL=C.UTF-8 bin/ninefold --help | grep 'Hilfeoptionen'
}

# install_stand_in_runtime MANIFEST: Debian's GTK, under the names of GNOME's SDK and platform.
install_stand_in_runtime() {
  local name

  unpack_debian debian --variant=essential --include="$STAND_IN_PACKAGES" \
    --hook-dir=/usr/share/mmdebstrap/hooks/merged-usr --dpkgopt='path-exclude=/usr/share/doc/*'
  mkdir -p runtime/files
  mv debian/usr runtime
  mv debian/etc runtime/usr
  ostree init --repo=runtimes --mode=bare-user-only
  for name in $(jq -r .sdk,.runtime "$1"); do
    printf '[Runtime]\nname=%s\n' "$name" >runtime/metadata
    flatpak build-export --runtime --disable-fsync runtimes runtime "$(jq -r '."runtime-version"' "$1")"
  done
  flatpak remote-add --user --no-gpg-verify stand-in "file://$PWD/runtimes"
  jq -r .sdk,.runtime "$1" | xargs flatpak install --user --noninteractive stand-in
  rm -rf debian runtime
}

# The manifest is built as it is, but for cJSON's archive, which is Debian's.
verify_flatpak() {
  local -r manifest=$(echo "$root"/flatpak/*.json)

  require dpkg-dev elfutils flatpak-builder jq ostree
  export FLATPAK_USER_DIR=$PWD/installed
  install_stand_in_runtime "$manifest"
  fetch_debian_sources cjson
  jq --arg cjson "$(echo "$PWD"/cjson_*.orig.tar.*)" --arg root "$root" \
    '.modules[0].sources = [{type: "archive", path: $cjson}] | .modules[-1].sources[0].path = $root' \
    "$manifest" >manifest.json
  flatpak-builder --user --install --disable-rofiles-fuse app manifest.json
  try_programs_with "dbus-run-session flatpak run --user --filesystem=\"\$HOME\" \
    --command=\$program $(jq -r .id "$manifest")"
}

use_new_wine_prefix() {
  require "${WINE_PACKAGES[@]}"
  export WINEPREFIX=$PWD/prefix WINEDEBUG=-all WINEDLLOVERRIDES=mscoree,mshtml,winemenubuilder.exe=
}

# The core, as C and as C++, draws the same pixels in Wine as it does here.
compare_core_in_wine() {
  local -r options=(-O2 "${CORE_WARNINGS[@]}" -static -I "$root/build/src/core"
    "$root/tests/install/digest.c")

  "$root/build/tests/install/digest" >expected
  "$MINGW-gcc" -std=c99 "${options[@]}" -o c.exe
  "$MINGW-g++" -std=c++11 "${options[@]}" -o c++.exe
  wine c.exe | cmp - expected
  wine c++.exe | cmp - expected
}

test_locks_in_wine() {
  "$MINGW-gcc" -Wall -Werror -I "$root/src" -I "$root/build-package-windows/src" \
    -I"$MINGW_PREFIX"/{include,lib/glib-2.0/include,include/glib-2.0} \
    "$root"/{tests/doc/base/test-system.c,src/doc/base/system-win32.c} \
    -L "$MINGW_PREFIX/lib" -lglib-2.0 -o "$1/locks.exe"
  wine "$1/locks.exe" --quiet
}

# The core, and the command line from the zip.
verify_mingw() {
  local -r bin="$PWD/Prögram Files/Ninefold/bin"

  require unzip
  "$root/dev" package windows >packages
  unzip -q "$(grep 'zip$' packages)" -d 'Prögram Files'
  configure build
  meson compile -C "$root/build" digest ninefold-cli
  "$MINGW-objdump" -d "$bin/ninefold-cli.exe" | grep -c '%ymm' # The AVX2 code is there.
  use_new_wine_prefix
  compare_core_in_wine
  test_locks_in_wine "$bin"
  "$root/tests/install/compare-with-wine.sh" "$root/build/src/cli/ninefold-cli" "$bin/ninefold-cli.exe"
}

# The installer and the editor. Leaves screenshots to look at.
verify_windows() {
  require imagemagick jq openbox tesseract-ocr{,-eng}
  "$root/dev" package windows >packages
  configure build
  meson compile -C "$root/build" ninefold-cli
  "$MINGW-gcc" -Wall -Werror -shared "$root/tests/install/keyboard-win32.c" -o keyboard.dll
  use_new_wine_prefix
  xvfb-run --auto-servernum --server-args='-screen 0 1600x1000x24' \
    "$root/tests/install/drive-in-wine.sh" "$root/build/src/cli/ninefold-cli" "$(grep 'exe$' packages)" \
    keyboard.dll
  echo "$PWD"/*.png
}
