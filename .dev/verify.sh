# `./dev verify`: the checks of installing and of other platforms that are too slow for each change.
# Each runs in an empty folder of its own below build-verify.

# shellcheck source=.dev/verify-packages.sh
source "$root/.dev/verify-packages.sh"

readonly -a VERIFY_WAYS=(clone dist cli linux flatpak wayland newest core aarch64 mingw windows)
readonly -a CORE_WARNINGS=(
  -pedantic -Wall -Wextra -Wconversion -Wshadow -Werror -Wno-missing-field-initializers
)

# install_and_delete SOURCE [MESON OPTION...]
install_and_delete() {
  meson setup build "$1" --prefix="$PWD/any prefix" "${@:2}"
  meson install -C build --quiet
  rm -rf build "$1"
}

clone_checkout() {
  require git
  git clone --quiet "file://$root" clone
}

try_programs() {
  "$root/tests/install/try-programs.sh" "$1/bin"
}

verify_clone() {
  clone_checkout
  install_and_delete clone
  try_programs "$PWD/any prefix"
}

verify_dist() {
  require xz-utils
  clone_checkout
  meson setup clone/build clone
  meson dist -C clone/build --no-tests
  tar -xf clone/build/meson-dist/*.tar.xz
  rm -rf clone
  install_and_delete ninefold-*/
  try_programs "$PWD/any prefix"
}

# pkg-config is shown every library but GTK and libadwaita.
verify_cli() {
  mkdir pkgconfig
  pkg-config --list-package-names | grep -vE 'gtk|adwaita' | xargs -n 1 pkg-config --path |
    xargs cp -t pkgconfig
  clone_checkout
  PKG_CONFIG_LIBDIR=$PWD/pkgconfig install_and_delete clone -Deditor=false
  try_programs "$PWD/any prefix"
}

# Leaves a screenshot to look at. The window has drawn once it attaches a buffer.
verify_wayland() {
  require weston
  configure build
  meson compile -C "$root/build" ninefold
  XDG_RUNTIME_DIR=$(mktemp -d)
  export XDG_RUNTIME_DIR HOME=$PWD WAYLAND_DISPLAY=wayland-verify
  trap 'kill $(jobs -p); wait; rm -r "$XDG_RUNTIME_DIR"' EXIT

  weston --backend=headless-backend.so --use-pixman --width=1400 --height=900 --debug --no-config \
    --socket="$WAYLAND_DISPLAY" --log=weston.log &
  within_a_minute test -S "$XDG_RUNTIME_DIR/$WAYLAND_DISPLAY"
  GDK_BACKEND=wayland WAYLAND_DEBUG=client G_DEBUG=fatal-warnings GTK_A11Y=none \
    DBUS_SESSION_BUS_ADDRESS=disabled: GSETTINGS_BACKEND=memory ADW_DISABLE_PORTAL=1 \
    "$root/build/src/app/ninefold" "$root/data/sample/sample.nine.json" 2>editor.log &
  within_a_minute grep -qzP '(?s)set_title\("sample\.nine\.json.*\.attach\(wl_buffer' editor.log
  sleep 3 # Weston fades in.
  weston-screenshooter
  kill -0 $!
  echo "$PWD"/*.png
}

within_a_minute() {
  local -r deadline=$((SECONDS + 60))

  until "$@"; do
    ((SECONDS < deadline))
    sleep 0.1
  done
}

# The window's tests on conda-forge's GTK and libadwaita. It needs micromamba.
verify_newest() {
  micromamba create --quiet --yes --prefix "$PWD/gtk" --channel conda-forge \
    gtk4 libadwaita glib expat libpng zlib
  gtk/bin/glib-compile-schemas gtk/share/glib-2.0/schemas
  meson setup build "$root" -Dwerror=true \
    -Dpkg_config_path="$PWD/gtk/lib/pkgconfig,$PWD/gtk/share/pkgconfig"
  GSETTINGS_SCHEMA_DIR=$PWD/gtk/share/glib-2.0/schemas \
    meson test -C build --print-errorlogs --suite app
}

# The libraries are unpacked here, so the system gains no second architecture.
verify_aarch64() {
  require gcc-aarch64-linux-gnu libc6-dev-arm64-cross qemu-user
  unpack_debian sysroot --variant=extract --architectures=arm64 \
    --include=libc6-dev,libcjson-dev,libgdk-pixbuf-2.0-dev,libglib2.0-dev,libpng-dev
  find sysroot -lname '/*' -printf 'sysroot%l\0%p\0' | xargs -0 -n 2 ln -sfnr
  cat >aarch64.ini <<END
[binaries]
c = ['aarch64-linux-gnu-gcc', '--sysroot=$PWD/sysroot']
ar = 'aarch64-linux-gnu-ar'
pkgconfig = 'pkg-config'
exe_wrapper = ['qemu-aarch64', '-L', '$PWD/sysroot']
[properties]
sys_root = '$PWD/sysroot'
pkg_config_libdir = '$PWD/sysroot/usr/lib/aarch64-linux-gnu/pkgconfig'
[host_machine]
system = 'linux'
cpu_family = 'aarch64'
cpu = 'aarch64'
endian = 'little'
END
  meson setup build "$root" --cross-file aarch64.ini -Deditor=false -Dwerror=true
  meson test -C build --print-errorlogs --timeout-multiplier 10 --suite core
}

# compare_core RUNNER COMPILER [OPTION...]
compare_core() {
  echo "Comparing: ${*:2}"
  "${@:2}" "${CORE_WARNINGS[@]}" -I "$root/build/src/core" "$root/tests/install/digest.c" -o digest
  $1 ./digest | cmp - expected
}

run_in_node() {
  node --no-warnings --experimental-wasi-unstable-preview1 --eval '
    const wasi = new (require("wasi").WASI)({ version: "preview1" });
    const module = new WebAssembly.Module(require("fs").readFileSync(process.argv[1]));
    process.exitCode = wasi.start(
      new WebAssembly.Instance(module, { wasi_snapshot_preview1: wasi.wasiImport }));' "$1"
}

# There is no MSVC here. Clang takes its dialect, with stubs for the C library's headers.
compile_core_as_msvc() {
  local target language

  mkdir stubs
  printf '%s\n' '#include <stddef.h>' '#ifdef __cplusplus' 'extern "C"' '#endif' \
    'void *memcpy (void *, const void *, size_t), *memset (void *, int, size_t);' >stubs/string.h
  for target in x86_64 i686 aarch64; do
    for language in /TC /TP; do
      echo "Compiling: $target-pc-windows-msvc $language"
      clang --driver-mode=cl --target="$target-pc-windows-msvc" /clang:-ffreestanding /W4 /WX /c \
        "$language" /I stubs /I "$root/build/src/core" -- "$root/src/core/ninefold.c"
    done
  done
}

# Every set of kernels draws the same pixels: also where the compiler fuses floating-point
# operations, on a processor without AVX2, and on a big-endian one.
verify_core() {
  local -r wasm=(clang --target=wasm32-wasi -O2)
  local option

  require clang gcc-{aarch64,s390x}-linux-gnu libc6-dev-{arm64,s390x}-cross libclang-rt-dev-wasm32 \
    lld qemu-user wasi-libc
  command -v node >/dev/null || require nodejs
  configure build
  meson compile -C "$root/build" digest
  "$root/build/tests/install/digest" >expected

  for option in -march=native -DNINEFOLD_NO_AVX2 -DNINEFOLD_NO_SIMD; do
    compare_core env gcc -O3 "$option"
    compare_core env clang -O3 "$option"
  done
  compare_core 'qemu-x86_64 -cpu core2duo' gcc -O2
  compare_core qemu-aarch64 aarch64-linux-gnu-gcc -O2 -static
  compare_core qemu-aarch64 aarch64-linux-gnu-gcc -O2 -static -DNINEFOLD_NO_SIMD
  compare_core qemu-aarch64 clang --target=aarch64-linux-gnu -O2 -static
  compare_core qemu-s390x s390x-linux-gnu-gcc -O2 -static
  compare_core run_in_node "${wasm[@]}" -msimd128
  compare_core run_in_node "${wasm[@]}"
  compile_core_as_msvc
  for option in -O0 -O2; do
    clang --target=aarch64-linux-gnu "$option" -static -I "$root/build/src/core" \
      "$root/tests/core/stack.c" -o stack
    qemu-aarch64 stack | awk '{ print "Stack on ARM64:", $0; exit !($1 < 32768 && $2 < 10240) }'
  done
}

command_verify() {
  local -a ways=("$@")
  local way

  (($# > 0)) || ways=("${VERIFY_WAYS[@]}")
  for way in "${ways[@]}"; do
    if [[ $(type -t "verify_$way") != function ]]; then
      echo "There is no check named $way; choose from: ${VERIFY_WAYS[*]}" >&2
      exit 2
    fi
  done
  require "${BUILD_PACKAGES[@]}" "${TEST_PACKAGES[@]}"
  for way in "${ways[@]}"; do
    rm -rf "$root/build-verify/$way"
    mkdir -p "$root/build-verify/$way"
    (
      cd "$root/build-verify/$way" || exit
      "verify_$way"
    )
    echo "Verified: $way"
  done
}
