# `./dev package`: this checkout, for users. Only the packages' paths go to standard output.

# shellcheck source=.dev/bundle.sh
source "$root/.dev/bundle.sh"
# shellcheck source=.dev/package-linux.sh
source "$root/.dev/package-linux.sh"
# shellcheck source=.dev/package-windows.sh
source "$root/.dev/package-windows.sh"

readonly -a HARDENING=(
  -Db_pie=true '-Dc_args=-D_FORTIFY_SOURCE=2 -fstack-protector-strong' '-Dc_link_args=-Wl,-z,relro,-z,now'
)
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

package_debian() {
  local -r folder=$root/build-package tree=$root/build-package/tree

  {
    require "${BUILD_PACKAGES[@]}" "${DEB_TOOLS[@]}"
    umask 022
    configure build-package --prefix=/usr --buildtype=release -Dtests=false "${HARDENING[@]}"
    cd "$folder"
    rm -rf "$tree" ./*.deb
    meson install --quiet --strip --destdir "$tree"
    arrange_for_debian "$tree"
    write_control "$tree" "$(project_version)"
    dpkg-deb --root-owner-group --build "$tree" .
  } >&2
  echo "$folder"/*.deb
}

command_package() {
  local -r system=${1-debian}

  if [[ $(type -t "package_$system") != function ]]; then
    echo "There is no package for $system; choose from: debian linux windows" >&2
    exit 2
  fi
  "package_$system"
}
