# The order of the source's folders, which `./dev lint` enforces.
# shellcheck shell=bash

# A folder may include its own line and those above it, but `cli` and `app` never each other.
readonly -a LAYERS=(
  core
  core/software
  doc/base
  doc/image
  doc/codecs/png
  doc/codecs/aseprite
  doc/codecs
  doc/files
  doc/model
  doc/detect/borders
  doc/detect/sprites
  doc/detect
  doc/widgets
  doc/check
  doc/pack
  doc/formats/interface
  doc/formats/common
  doc/formats/ninefold
  doc/formats/android
  doc/formats/aseprite
  doc/formats/css
  doc/formats/godot
  doc/formats/libgdx
  doc/formats/texturepacker
  doc/formats/unity
  doc/formats
  doc/losses
  doc/project-io
  doc/export
  doc/editing
  doc/screen
  cli
  app/controls
  app/state
  app/drawing
  app/canvas
  app/screen
  app/preview
  app/inspector
  'app/window app/dialogs app/commands'
  app
)

# forbid_includes FOLDER PATTERN
forbid_includes() {
  if grep -rnE "^#include [<\"]($2)" "$1"; then
    echo "$1 may not include these." >&2
    return 1
  fi
}

check_layers() {
  local -A ranks=()
  local -i rank status=0
  local folder file header

  for rank in "${!LAYERS[@]}"; do
    for folder in ${LAYERS[rank]}; do
      ranks[$folder]=$rank
    done
  done
  while IFS='"' read -r file header _; do
    file=${file%%:*}
    # The core's headers have no folder in their name. Generated ones are not in src.
    [[ $file != core/* ]] || header=$(cd src && find core -name "${header##*/}")
    folder=${file%/*}
    if [[ -z ${ranks[$folder]-} ]]; then
      echo "src/$folder is not among the layers in .dev/layers.sh." >&2
      status=1
    elif [[ -f src/$header && ${ranks[${header%/*}]-0} -gt ${ranks[$folder]} ]]; then
      echo "src/$file may not include $header, which is in a higher layer." >&2
      status=1
    fi
  done < <(cd src && grep -r --include='*.[ch]' '^#include "' -- *)
  forbid_includes src/core 'app/|cli/|doc/|glib|gio/'
  forbid_includes src/doc 'gtk/|gdk/|adwaita'
  forbid_includes src/cli 'gtk/|gdk/|adwaita'
  forbid_includes src/app 'cli/'
  return $status
}
