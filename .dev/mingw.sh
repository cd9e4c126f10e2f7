# The libraries for Windows, which Debian does not have, built from its sources into a cache.

readonly MINGW=x86_64-w64-mingw32
readonly MINGW_CACHE=${XDG_CACHE_HOME:-$HOME/.cache}/ninefold/mingw
readonly MINGW_PREFIX=$MINGW_CACHE/prefix
readonly -a MINGW_PACKAGES=(
  g{cc,++}-mingw-w64-x86-64-win32 mingw-w64-tools cmake make dpkg-dev gperf sassc libgtk-4-bin
  libz-mingw-w64-dev
)

# Debian's source package, its build system, and options; each needs only those above it.
# Options are words, in which braces are expanded. Debian's patches to expat need XML_DTD to be 1,
# which its CMake option does not give. HarfBuzz's CMake build is one file, and much the quicker.
readonly MINGW_LIBRARIES='
cjson         cmake     -DENABLE_{CJSON_TEST,CUSTOM_COMPILER_FLAGS}=OFF
libffi        configure --disable-{docs,multi-os-directory,symvers}
gettext       libintl   --enable-{threads=windows,relocatable} --disable-{java,csharp,libasprintf}
pcre2         cmake     -DPCRE2_BUILD_{TESTS,PCRE2GREP}=OFF
libpng1.6     cmake     -DPNG_{STATIC,TESTS,EXECUTABLES}=OFF
glib2.0       meson     -Dtests=false -Dnls=disabled
libjpeg-turbo cmake     -D{WITH_SIMD,WITH_TURBOJPEG,ENABLE_STATIC}=OFF
tiff          cmake     -D{cxx,jbig,lerc,libdeflate,lzma,webp,zstd,tiff-{tools,tests,contrib,docs}}=OFF
expat         cmake     -DEXPAT_BUILD_{DOCS,EXAMPLES,TESTS,TOOLS}=OFF -DEXPAT_DTD=OFF -DCMAKE_C_FLAGS=-DXML_DTD=1
freetype      meson     -D{brotli,bzip2,harfbuzz}=disabled -Dzlib=system
fontconfig    meson     -D{cache-build,doc,nls,tests,tools}=disabled
pixman        meson     -D{gtk,libpng,openmp,tests}=disabled -Doptimization=2
cairo         cairo     --enable-{fc,ft,gobject,win32,win32-font} --disable-{trace,xcb,xlib}
fribidi       meson     -Ddocs=false
graphene      meson     -D{installed_tests,tests}=false -Dintrospection=disabled
libepoxy      meson     -Dtests=false
harfbuzz      cmake     -DHB_HAVE_FREETYPE=ON -DHB_BUILD_SUBSET=OFF
pango1.0      meson     -D{fontconfig,freetype}=enabled -D{introspection,libthai,xft}=disabled
gdk-pixbuf    meson     -Dbuiltin_loaders=all -Drelocatable=true -Dintrospection=disabled -D{docs,gio_sniffing,installed_tests,man,tests}=false
gtk4          meson     -D{demos,build-examples,build-tests}=false -D{introspection,media-ffmpeg,media-gstreamer,print-cups,vulkan}=disabled
libadwaita-1  meson     -D{examples,tests,vapi}=false -Dintrospection=disabled
'

mingw_library_names() {
  awk 'NF { print $1 }' <<<"$MINGW_LIBRARIES"
}

# With lists of its own, so the system's apt needs no source entries.
fetch_debian_sources() {
  local -r options=(-qq -o Dir::Etc::SourceList="$PWD/sources.list" -o Dir::Etc::SourceParts=/dev/null
    -o Dir::State::Lists="$PWD/apt" -o Dir::Cache="$PWD/apt")

  mkdir -p apt/partial
  # shellcheck disable=SC2016 # apt expands these.
  apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) main' 'Origin: Debian' |
    sort -u >sources.list
  apt-get "${options[@]}" update
  apt-get "${options[@]}" source --download-only "$@"
}

# mingw-w64's isinf and isnan convert to float in a branch that they do not take.
write_cross_file() {
  cat <<END
[binaries]
c = '$MINGW-gcc'
cpp = '$MINGW-g++'
ar = '$MINGW-ar'
strip = '$MINGW-strip'
windres = '$MINGW-windres'
pkgconfig = 'pkg-config'
[built-in options]
c_args = ['-isystem', '$MINGW_PREFIX/include', '-Wno-error=float-conversion']
c_link_args = ['-L$MINGW_PREFIX/lib', '-lssp']
cpp_args = ['-isystem', '$MINGW_PREFIX/include']
cpp_link_args = ['-L$MINGW_PREFIX/lib']
[properties]
pkg_config_libdir = ['$MINGW_PREFIX/lib/pkgconfig', '$MINGW_PREFIX/share/pkgconfig']
[host_machine]
system = 'windows'
cpu_family = 'x86_64'
cpu = 'x86_64'
endian = 'little'
END
}

# Each of these runs in a library's source folder, and takes its options. -O1 shortens the wait, and
# Ninefold draws its pixels itself.
build_with_meson() {
  meson setup _build --cross-file "$MINGW_CACHE/cross.ini" --prefix "$MINGW_PREFIX" --libdir lib \
    --wrap-mode nodownload -Doptimization=1 -Ddebug=false "$@"
  meson install -C _build --quiet
}

build_with_cmake() {
  [[ -f CMakeLists.txt ]] || cd "$(dirname ./*/CMakeLists.txt)"
  cmake -B _build -G Ninja -DCMAKE_SYSTEM_{NAME=Windows,PROCESSOR=x86_64} \
    -DCMAKE_BUILD_TYPE=Release -DCMAKE_{C,CXX}_FLAGS_RELEASE='-O1 -DNDEBUG' \
    -DCMAKE_{C_COMPILER="$MINGW-gcc",CXX_COMPILER="$MINGW-g++",RC_COMPILER="$MINGW-windres"} \
    -DCMAKE_{INSTALL_PREFIX,FIND_ROOT_PATH}="$MINGW_PREFIX" -DCMAKE_INSTALL_LIBDIR:PATH=lib \
    -DCMAKE_FIND_ROOT_PATH_MODE_{INCLUDE,LIBRARY}=ONLY -DBUILD_SHARED_LIBS=ON "$@"
  ninja -C _build install
}

# Debian's patches leave the generated files older than their sources.
make_without_autotools() {
  make -j"$(nproc)" {ACLOCAL,AUTOCONF,AUTOHEADER,AUTOMAKE}=true "$@"
}

configure_for_windows() {
  PKG_CONFIG=pkg-config PKG_CONFIG_LIBDIR=$MINGW_PREFIX/lib/pkgconfig:$MINGW_PREFIX/share/pkgconfig \
    ./configure --host="$MINGW" --prefix="$MINGW_PREFIX" --disable-static CFLAGS=-O2 \
    CPPFLAGS="-I$MINGW_PREFIX/include" LDFLAGS="-L$MINGW_PREFIX/lib" "$@"
}

build_with_configure() {
  configure_for_windows "$@"
  make_without_autotools install
}

build_with_libintl() {
  cd gettext-runtime
  configure_for_windows "$@"
  make_without_autotools -C intl install
}

# With a plain -lssp, libtool would make a static library.
build_with_cairo() {
  local part

  configure_for_windows LIBS=-Wl,-lssp ax_cv_c_float_words_bigendian=no "$@"
  for part in src util/cairo-{gobject,script}; do
    make_without_autotools -C "$part" install
  done
}

# Debian has zlib ready made, in the compiler's own folder.
prepare_mingw_prefix() {
  mkdir -p "$MINGW_PREFIX"/{bin,include,lib/pkgconfig} "$MINGW_CACHE/sources"
  cp -u "/usr/$MINGW"/include/z{conf,lib}.h "$MINGW_PREFIX/include"
  cp -u "/usr/$MINGW/lib/libz.dll.a" "$MINGW_PREFIX/lib"
  sed "s|/usr/$MINGW|$MINGW_PREFIX|" "/usr/$MINGW/lib/pkgconfig/zlib.pc" \
    >"$MINGW_PREFIX/lib/pkgconfig/zlib.pc"
  write_cross_file >"$MINGW_CACHE/cross.ini"
}

# build_mingw_library NAME SYSTEM OPTIONS, unless the cache has it from the same row and patch.
build_mingw_library() {
  local -r folder=$MINGW_CACHE/$1 patch=$root/data/windows/$1.patch
  local -r recipe=$(echo "$*" && cat "$patch" 2>/dev/null)

  [[ $(cat "$folder/built" 2>/dev/null) != "$recipe" ]] || return 0
  echo "Building $1 for Windows; its log is $folder/log" >&2
  rm -rf "$folder"
  mkdir "$folder"
  (
    cd "$MINGW_CACHE/sources"
    compgen -G "$1_*.dsc" || fetch_debian_sources "$1"
    dpkg-source --extract --no-copy "$1"_*.dsc "$folder/source"
    cd "$folder/source"
    [[ ! -f $patch ]] || patch -p1 <"$patch"
    eval "build_with_$2 $3"
  ) >"$folder/log" 2>&1 </dev/null
  echo "$recipe" >"$folder/built"
}

build_mingw_libraries() {
  local name system options

  require "${MINGW_PACKAGES[@]}"
  prepare_mingw_prefix
  while read -r name system options; do
    [[ -z $name ]] || build_mingw_library "$name" "$system" "$options"
  done <<<"$MINGW_LIBRARIES"
}
