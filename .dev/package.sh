# `./dev package`: a Debian package of this checkout.

readonly -a DEB_TOOLS=(dpkg-dev file)
# The programs load these by name, so dpkg-shlibdeps cannot see them.
readonly DEB_DEPENDS='adwaita-icon-theme, librsvg2-common, webp-pixbuf-loader'
readonly DEB_MAINTAINER='The Ninefold developers'

# Debian has places of its own for a few files, and compresses manuals.
arrange_for_debian() {
  local -r share=$1/usr/share

  install -Dm644 "$root/LICENSE" "$share/doc/ninefold/copyright"
  rm -r "$share/licenses"
  mv "$share/zsh/site-functions" "$share/zsh/vendor-completions"
  gzip -9n "$share"/man/man1/*
}

# write_control TREE VERSION, in a folder where dpkg-shlibdeps may keep a debian folder.
write_control() {
  local -r tree=$1 version=$2
  local libraries

  mkdir -p debian "$tree/DEBIAN"
  touch debian/control
  libraries=$(dpkg-shlibdeps -O "$tree"/usr/bin/*)
  (cd "$tree" && find usr -type f -exec md5sum {} + | sort -k 2 >DEBIAN/md5sums)
  cat >"$tree/DEBIAN/control" <<END
Package: ninefold
Version: $version
Architecture: $(dpkg --print-architecture)
Maintainer: $DEB_MAINTAINER
Installed-Size: $(du -sk --apparent-size "$tree/usr" | cut -f 1)
Depends: ${libraries#shlibs:Depends=}, $DEB_DEPENDS
Section: graphics
Priority: optional
Description: nine-slice editor for the panels, buttons and bars of a game
 Open an image, drag four guides, watch it live at any size, and export it to a
 game engine. This package has the editor, its command line, and the one-file C
 core for games.
END
}

# Only the package's path goes to standard output.
command_package() {
  local -r folder=$root/build-package tree=$root/build-package/tree
  local version

  {
    require "${BUILD_PACKAGES[@]}" "${DEB_TOOLS[@]}"
    umask 022
    configure build-package --prefix=/usr --buildtype=release -Dtests=false -Db_pie=true \
      -Dc_args="$(dpkg-buildflags --get CPPFLAGS) -fstack-protector-strong" \
      -Dc_link_args=-Wl,-z,relro,-z,now
    cd "$folder"
    rm -rf "$tree" ./*.deb
    meson install --quiet --strip --destdir "$tree"
    version=$("$tree/usr/bin/ninefold-cli" --version)
    arrange_for_debian "$tree"
    write_control "$tree" "${version##* }"
    dpkg-deb --root-owner-group --build "$tree" .
  } >&2
  echo "$folder"/*.deb
}
