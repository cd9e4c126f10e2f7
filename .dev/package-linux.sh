# `./dev package linux`: an archive that runs from any folder, with this system's libraries.

readonly -a LINUX_TOOLS=(fonts-dejavu-core patchelf xz-utils)
# PNG and JPEG are built into gdk-pixbuf.
readonly -a LINUX_LOADERS=(bmp gif tga webp)

# Prints each library that the programs load, but for the C library's own.
list_libraries() {
  ldd "$@" | awk '$2 == "=>" { print $3 }' | sort -u |
    grep -vFf <(dpkg-query --listfiles libc6 | grep -o '/[^/]*\.so\.[0-9]*$')
}

# Prints the packages that hold these files, which dpkg may know with or without /usr.
list_owners() {
  dpkg-query --search "${@/#\/lib/*/lib}" | cut -d : -f 1 | sort -u
}

bundle_libraries() {
  local -r pixbuf=$(pkg-config --variable=gdk_pixbuf_moduledir gdk-pixbuf-2.0)
  local -a loaders libraries owners

  mapfile -t loaders < <(printf '%s\n' "${LINUX_LOADERS[@]}" | sed "s|.*|$pixbuf/libpixbufloader-&.so|")
  mapfile -t libraries < <(list_libraries "$1"/libexec/* "${loaders[@]}")
  mapfile -t owners < <(list_owners "${libraries[@]}" "${loaders[@]}")
  install -Dm644 -t "$1/lib" "${libraries[@]}" "${loaders[@]}"
  # shellcheck disable=SC2016 # The dynamic linker expands it.
  patchelf --set-rpath '$ORIGIN/../lib' "$1"/{lib,libexec}/*
  # A loader that is named without a folder is found like any other library.
  "$(pkg-config --variable=gdk_pixbuf_query_loaders gdk-pixbuf-2.0)" "${loaders[@]}" |
    sed "/^#/d; s|$pixbuf/||" >"$1/lib/loaders.cache"
  credit_packages "$1" "${owners[@]}"
}

# The file chooser's types and their icons, and a font for a system that has none.
bundle_desktop() {
  install -Dm644 -t "$1/share/mime" /usr/share/mime/mime.cache
  cp "$ADWAITA"/16x16/{mimetypes,places}/*.png "$1/share/icons/hicolor/16x16/apps"
  install -Dm644 -t "$1/share/fonts" /usr/share/fonts/truetype/dejavu/DejaVuSans{,-Bold}.ttf \
    "$root/data/linux/fonts.conf"
  credit_packages "$1" fonts-dejavu-core shared-mime-info
}

package_linux() {
  local -r name=ninefold-$(project_version)-linux-$(uname -m)

  {
    require "${BUILD_PACKAGES[@]}" "${BUNDLE_TOOLS[@]}" "${LINUX_TOOLS[@]}"
    umask 022
    configure build-package-linux --prefix=/ --bindir=libexec --buildtype=release -Dtests=false \
      "${HARDENING[@]}"
    cd "$root/build-package-linux" || exit
    rm -f ./*.tar.xz
    start_bundle "$name"
    bundle_libraries "$name"
    bundle_desktop "$name"
    bundle_licenses "$name"
    install "$root/data/linux/launcher.sh" "$name/ninefold"
    install "$root/data/linux/launcher.sh" "$name/ninefold-cli"
    install "$root/data/linux/launch-other.sh" "$name/libexec"
    tar --create --xz --owner=0 --group=0 --file "$name.tar.xz" "$name"
  } >&2
  echo "$PWD/$name.tar.xz"
}
