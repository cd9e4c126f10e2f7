# What the Windows and Linux packages both carry, since neither can count on a GNOME desktop.
# These functions run in the package's build folder, and TREE is the folder that users will get.

readonly -a BUNDLE_TOOLS=(binutils libglib2.0-bin libgtk-4-bin librsvg2-bin)
readonly -a SYMBOLIC_SIZES=(16 32 128)
readonly APP_ICON_SIZE=256
readonly ADWAITA=/usr/share/icons/Adwaita

project_version() {
  sed -n "s/^  version: '\(.*\)',$/\1/p" "$root/meson.build"
}

# system_library PKG-CONFIG-NAME FILE
system_library() {
  echo "$(pkg-config --variable=libdir "$1")/$2"
}

# Fills `svg` with the icons of the editor and libadwaita, and each of Adwaita's that is named.
gather_icons() {
  local -r adw=$(system_library libadwaita-1 libadwaita-1.so)
  local file path

  mkdir -p svg
  strings "$adw" "$(system_library gtk4 libgtk-4.so)" "$(system_library gio-2.0 libgio-2.0.so)" |
    grep -rohE '[a-z0-9-]+-symbolic' - "$root/src/app" | sort -u | sed 's|.*|/&.svg|' >icon-names
  find "$ADWAITA"/scalable* -name '*.svg' | grep -Ff icon-names | xargs cp -t svg
  glib-compile-resources --sourcedir="$root"/{src/app,data,docs} --target=app.gresource \
    src/app/app.gresource.xml
  for file in "$adw" app.gresource; do
    for path in $(gresource list "$file" | grep '/icons/.*\.svg$'); do
      gresource extract "$file" "$path" >"svg/${path##*/}"
    done
  done
  # Fails, with its name, on an icon that the window would lack.
  grep -rohE '[a-z0-9-]+-symbolic' "$root/src/app" | sed 's|.*|svg/&.svg|' | xargs ls >/dev/null
}

# As PNG files, because librsvg would double a package's size.
bundle_icons() {
  local -r theme=$1/share/icons/hicolor
  local size svg name
  local -a folders=()

  gather_icons
  rm -r "$theme"
  for size in "${SYMBOLIC_SIZES[@]}" "$APP_ICON_SIZE"; do
    folders+=("${size}x$size/apps")
    mkdir -p "$theme/${folders[-1]}"
  done
  for svg in svg/*.svg; do
    name=$(basename "$svg" .svg)
    if [[ $name != *-symbolic ]]; then
      rsvg-convert -w "$APP_ICON_SIZE" "$svg" -o "$theme/${folders[-1]}/$name.png"
      continue
    fi
    for size in "${SYMBOLIC_SIZES[@]}"; do
      gtk4-encode-symbolic-svg "$svg" "${size}x$size" -o "$theme/${size}x$size/apps"
    done
  done
  {
    printf '[Icon Theme]\nName=Hicolor\nDirectories=%s\n' "$(printf '%s,' "${folders[@]}")"
    for name in "${folders[@]}"; do
      printf '[%s]\nSize=%s\n' "$name" "${name%%x*}"
    done
  } >"$theme/index.theme"
}

# The libraries' translations, for the languages that Ninefold has.
bundle_translations() {
  local folder

  for folder in "$1"/share/locale/*/LC_MESSAGES; do
    cp "/usr/${folder#"$1"/}"/{gdk-pixbuf,glib20,gtk40,libadwaita}.mo "$folder"
  done
}

bundle_schemas() {
  local -r folder=$1/share/glib-2.0/schemas

  cp /usr/share/glib-2.0/schemas/org.gtk.gtk4.Settings.*.xml "$folder"
  glib-compile-schemas --strict "$folder"
  rm "$folder"/*.xml
}

# credit TREE DEBIAN-SOURCE VERSION COPYRIGHT-FILE
credit() {
  install -Dm644 "$4" "$1/licenses/$2.txt"
  echo "$2 $3: https://snapshot.debian.org/package/$2/$3/" >>credits
}

# credit_packages TREE INSTALLED-PACKAGE...
credit_packages() {
  local package source version

  # shellcheck disable=SC2016 # dpkg-query expands these.
  dpkg-query --show --showformat '${Package} ${source:Package} ${source:Version}\n' "${@:2}" |
    while read -r package source version; do
      credit "$1" "$source" "$version" "/usr/share/doc/$package/copyright"
    done
}

# Call it last, once everything has been credited.
bundle_licenses() {
  cp "$root/LICENSE" "$1/LICENSE.txt"
  cp -rL /usr/share/common-licenses "$1/licenses"
  {
    echo "Ninefold comes with these works, each under the licence in the file of its name."
    echo "They are built from Debian's sources, with any patch in this folder. You may replace them."
    echo
    sort -u credits
  } >"$1/licenses/README.txt"
}

# start_bundle TREE: installs the build in the current folder, with the data that GTK needs.
start_bundle() {
  rm -rf "$1" credits svg
  meson install --quiet --strip --destdir "$PWD/$1"
  rm -r "$1"/share/{applications,bash-completion,fish,licenses,man,metainfo,mime,ninefold,pkgconfig,zsh}
  bundle_icons "$1"
  bundle_translations "$1"
  bundle_schemas "$1"
  credit_packages "$1" adwaita-icon-theme
}
