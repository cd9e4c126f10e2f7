# The libraries that `./dev verify mingw` builds the programs against. Debian has none of them for
# Windows, so GLib, gdk-pixbuf and cJSON are built from its sources, and the rest comes from
# conda-forge.

readonly MINGW=x86_64-w64-mingw32

# With lists of its own, so the system's apt needs no source entries.
fetch_debian_sources() {
  local -r options=(-qq -o Dir::Etc::SourceList="$PWD/sources.list" -o Dir::Etc::SourceParts=/dev/null
    -o Dir::State::Lists="$PWD/apt" -o Dir::Cache="$PWD/apt")

  mkdir -p apt/partial
  # shellcheck disable=SC2016 # apt expands these.
  apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) main' 'Origin: Debian' |
    sort -u >sources.list
  apt-get "${options[@]}" update
  apt-get "${options[@]}" source "$@"
}

# conda-forge's libintl comes without a header.
write_libintl_header() {
  cat <<'END'
#pragma once
#define FORMAT(n) __attribute__ ((format_arg (n)))
#define LC_MESSAGES 1729
#ifdef __cplusplus
extern "C" {
#endif
char *gettext (const char *) FORMAT (1);
char *dgettext (const char *, const char *) FORMAT (2);
char *dcgettext (const char *, const char *, int) FORMAT (2);
char *ngettext (const char *, const char *, unsigned long) FORMAT (1);
char *dngettext (const char *, const char *, const char *, unsigned long) FORMAT (2);
char *textdomain (const char *);
char *bindtextdomain (const char *, const char *);
char *bind_textdomain_codeset (const char *, const char *);
#ifdef __cplusplus
}
#endif
#undef FORMAT
END
}

# write_cross_file PREFIX
# mingw-w64's isinf and isnan convert to float in a branch that they do not take.
write_cross_file() {
  cat <<END
[binaries]
c = '$MINGW-gcc'
cpp = '$MINGW-g++'
ar = '$MINGW-ar'
windres = '$MINGW-windres'
pkgconfig = 'pkg-config'
[built-in options]
c_args = ['-isystem', '$1/include', '-Wno-error=float-conversion']
c_link_args = ['-L$1/lib']
cpp_args = ['-isystem', '$1/include']
cpp_link_args = ['-L$1/lib']
[properties]
pkg_config_libdir = '$1/lib/pkgconfig'
[host_machine]
system = 'windows'
cpu_family = 'x86_64'
cpu = 'x86_64'
endian = 'little'
END
}

# Fills the current folder, which is empty. The file `cross.ini` comes last.
build_mingw_libraries() {
  local -r prefix=$PWD/conda/Library

  micromamba create --quiet --yes --prefix "$PWD/conda" --platform win-64 --channel conda-forge \
    libffi libintl libpng pcre2 zlib
  sed -i "s|/.*/Library|$prefix|" "$prefix/lib/pkgconfig/libffi.pc"
  write_libintl_header >"$prefix/include/libintl.h"
  cp "$prefix"/bin/intl-*.dll "$prefix/lib/libintl.dll.a"
  fetch_debian_sources cjson gdk-pixbuf glib2.0

  "$MINGW-gcc" -O2 -shared cjson-*/cJSON.c -o "$prefix/bin/cjson.dll"
  cp cjson-*/cJSON.h "$prefix/include"
  printf '%s\n' 'Name: libcjson' 'Description:' 'Version: 1.7.15' \
    "Libs: $prefix/bin/cjson.dll" >"$prefix/lib/pkgconfig/libcjson.pc"

  write_cross_file "$prefix" >glib.ini
  meson setup glib glib2.0-*/ --cross-file glib.ini --prefix "$prefix" --buildtype plain \
    --wrap-mode nodownload -Dnls=disabled -Dtests=false
  meson install -C glib --quiet
  meson setup pixbuf gdk-pixbuf-*/ --cross-file glib.ini --prefix "$prefix" --buildtype plain \
    --wrap-mode nodownload -Dbuiltin_loaders=all -D{introspection,jpeg,tiff}=disabled \
    -D{docs,installed_tests,man,tests}=false
  meson install -C pixbuf --quiet
  mv glib.ini cross.ini
}
