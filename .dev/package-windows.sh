# `./dev package windows`: a zip and an installer, cross-built.

# shellcheck source=.dev/mingw.sh
source "$root/.dev/mingw.sh"

readonly -a WINDOWS_TOOLS=(clang icoutils nsis zip)
readonly -a MINGW_RUNTIMES=(gcc-mingw-w64-x86-64-win32-runtime libz-mingw-w64 mingw-w64-common)

mingw_gcc_folder() {
  dirname "$("$MINGW-gcc" -print-libgcc-file-name)"
}

# Clang compiles Ninefold itself, because MinGW's GCC cannot compile the core's AVX2 code.
write_clang_file() {
  cat <<END
[binaries]
c = ['clang', '--target=$MINGW', '-Qunused-arguments', '-L$(mingw_gcc_folder)']
END
}

# bundle_dlls FOLDER PROGRAM...: copies what they load, and so on. What is not found is Windows' own.
bundle_dlls() {
  local dll place

  for dll in $("$MINGW-objdump" -p "${@:2}" | sed -n 's/^\tDLL Name: //p'); do
    for place in "$MINGW_PREFIX/bin" "$(mingw_gcc_folder)" "/usr/$MINGW/lib"; do
      [[ -f $place/$dll && ! -f $1/$dll ]] || continue
      "$MINGW-strip" "$place/$dll" -o "$1/$dll"
      bundle_dlls "$1" "$1/$dll"
    done
  done
}

credit_mingw_libraries() {
  local name debian

  for name in $(mingw_library_names); do
    debian=$MINGW_CACHE/$name/source/debian
    credit "$1" "$name" "$(sed -n '1s/.*(\(.*\)).*/\1/p' "$debian/changelog")" "$debian/copyright"
  done
  credit_packages "$1" "${MINGW_RUNTIMES[@]}"
  cp "$root"/data/windows/*.patch "$1/licenses"
}

# The uninstaller removes these and nothing else, since the user may have chosen a folder in use.
write_removals() {
  # shellcheck disable=SC2016 # NSIS expands it.
  find "$1" -mindepth 1 -depth -type d -printf 'RMDir "$INSTDIR/%P"\n' -o \
    -printf 'Delete "$INSTDIR/%P"\n' | tr / "\\\\"
}

# Makes the folder `Ninefold`, and stays in the build folder.
build_windows_tree() {
  require "${BUILD_PACKAGES[@]}" "${BUNDLE_TOOLS[@]}" "${WINDOWS_TOOLS[@]}"
  build_mingw_libraries
  write_clang_file >"$MINGW_CACHE/clang.ini"
  configure build-package-windows --cross-file="$MINGW_CACHE"/{cross,clang}.ini --prefix=/ \
    --buildtype=release -Dtests=false -Dwerror=true
  cd "$root/build-package-windows" || exit
  start_bundle Ninefold
  # GLib starts gdbus.exe to find an editor that is already open, and the helpers to run a program.
  cp "$MINGW_PREFIX"/bin/{gdbus,gspawn-win64-helper{,-console}}.exe Ninefold/bin
  bundle_dlls Ninefold/bin Ninefold/bin/*.exe
  install -Dm644 "$root/data/windows/fonts.conf" Ninefold/bin/fonts/fonts.conf
  credit_mingw_libraries Ninefold
  bundle_licenses Ninefold
}

package_windows() {
  local -r version=$(project_version)
  local -r name=$root/build-package-windows/ninefold-$version-windows-x86_64

  {
    build_windows_tree
    rm -f ./*.zip ./*-setup.exe
    zip -qr "$name.zip" Ninefold
    write_removals Ninefold >removals.nsh
    makensis -INPUTCHARSET UTF8 -V2 -WX -NOCD -DVERSION="$version" -DOUTPUT="$name-setup.exe" \
      -DKILOBYTES="$(du -sk Ninefold | cut -f 1)" "$root/data/windows/installer.nsi"
  } >&2
  printf '%s\n' "$name.zip" "$name-setup.exe"
}
