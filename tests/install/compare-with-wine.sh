#!/usr/bin/env bash
# Usage: compare-with-wine.sh NATIVE-CLI WINDOWS-CLI
#
# Does the same jobs with both programs, below the current folder. What they write and what they
# print must be the same, byte for byte. WINEPREFIX must be set, and is given a drive.
set -euo pipefail

sample=$(realpath "$(dirname "${BASH_SOURCE[0]}")/../../data/sample")
readonly sample native=$1 windows=$2
readonly art='Café art 日本' game='Mön jeu'
readonly kit=$art/sample.nine.json

export LC_ALL=C.UTF-8

native_cli() {
  "$native" "$@"
}

wine_cli() {
  wine "$windows" "${@//\//\\}"
}

# fails_with STATUS COMMAND...
fails_with() {
  local status=0

  "${@:2}" || status=$?
  ((status == $1))
}

# in_new_folder FOLDER COMMAND...
in_new_folder() (
  mkdir "$1"
  cd "$1"
  "${@:2}"
)

# do_jobs CLI
do_jobs() {
  local -r cli=$1
  local target

  cp -r "$sample" "$art"
  "$cli" import "$art/sample.png" --sheet -o "$game/found.nine.json"
  "$cli" import "$art" --border 4 -o "$game/folder.nine.json"
  "$cli" render "$kit" --slice frame --size 301x123 -o "$game/tiled é.png"
  "$cli" render "$kit" --slice dialog --size 301x123 --scale 1.5 -o "$game/smooth.png"
  "$cli" pack "$kit" --shrink --mips 2 -o "$game/packed/ui.nine.json"
  "$cli" check "$kit"
  "$cli" import "$kit" --fill stretch -o "$game/smeared.nine.json"
  fails_with 1 "$cli" check "$game/smeared.nine.json"
  fails_with 1 "$cli" render "$art/nothing.png" -o nothing.png
  fails_with 1 "$cli" render "$art/sample.png" --border 4 --size 9x9 -o "$art/sample.png"
  fails_with 2 "$cli" export

  touch "$game"/{project.godot,game.project,Cargo.toml}
  for target in $("$native" export --help | sed -n 's/,//g; s/^Targets: //p'); do
    "$cli" export "$kit" --to "$target" -o "$game/assets/$target"
    touch "$game/assets/$target/.ninefold-left-by-a-crash.tmp"
    "$cli" export "$kit" --to "$target" -o "$game/assets/$target"
    "$cli" export "$kit" --to "$target" -o "$game/assets/$target" --fill round --scale 2
  done
  test -z "$(find . -name '*.tmp')"
}

# expect_image SPELLING IMAGE DOCUMENT
expect_image() {
  wine "$windows" import "$2" --border 4 -o "$3"
  grep -F "\"image\": \"$1\"" "$(winepath --unix "$3")"
  wine "$windows" render "$3" -o drawn.png
  rm drawn.png
}

try_windows_paths() {
  local -r here=$(winepath --windows .)

  mkdir drive
  ln -s "$PWD/drive" "$WINEPREFIX/dosdevices/p:"
  cp -r "$sample" art
  cp -r "$sample" drive/art
  expect_image art/sample.png "$here\\art\\sample.png" absolute.nine.json
  expect_image art/sample.png "${here^^}/art/sample.png" case.nine.json
  expect_image ../art/sample.png 'p:\art\sample.png' 'P:\ui\same-drive.nine.json'
  expect_image P:/art/sample.png 'P:\art\sample.png' other-drive.nine.json
  fails_with 1 wine "$windows" render art/sample.png --border 4 --size 9x9 -o 'ART\Sample.PNG'
  fails_with 1 wine "$windows" render art/sample.png --border 4 -o 'Q:\no\such\drive.png'
}

# Windows' shells leave wildcards to the program. The package has no loader for SVG.
try_windows_inputs() {
  cp "$sample/sample.png" 日本.png
  cp "$sample/sample.png" b.png
  wine "$windows" import '*.png' --border 4 -o all.nine.json
  test "$(grep -cE '"image": "(日本|b).png"' all.nine.json)" = 2
  echo '<svg width="8" height="8"/>' >c.svg
  fails_with 1 wine "$windows" check c.svg 2>refusal
  grep 'c.svg: .*SVG images' refusal
}

in_new_folder native do_jobs native_cli >native.out 2>native.err
in_new_folder wine do_jobs wine_cli >wine.out 2>wine.err
diff --recursive native wine
diff native.out wine.out
diff native.err wine.err
in_new_folder paths try_windows_paths
in_new_folder inputs try_windows_inputs
LANGUAGE=de LC_ALL=de_DE.UTF-8 wine "$windows" --help | grep '^Aufruf'
echo "The same: $(find wine -type f | wc -l) files, $(cat wine.out wine.err | wc -l) printed lines"
