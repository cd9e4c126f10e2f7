#!/usr/bin/env bash
# Usage: drive-in-wine.sh NATIVE-CLI INSTALLER KEYBOARD-DLL
#
# Installs Ninefold, does an artist's work in its window, and uninstalls it. It needs a display, and
# a WINEPREFIX that does not exist yet. Each step leaves a screenshot in the current folder.
set -Eeuo pipefail

sample=$(realpath "$(dirname "${BASH_SOURCE[0]}")/../../data/sample")
readonly sample native=$1 installer=$2 keyboard=$3

export LC_ALL=C.UTF-8 USER='Jörg 日本'
readonly home=$WINEPREFIX/drive_c/users/$USER art="$WINEPREFIX/drive_c/Ärt work"
readonly installed=$home/AppData/Local/Programs/Ninefold document=$art/sample.nine.json
readonly link="$home/AppData/Roaming/Microsoft/Windows/Start Menu/Programs/Ninefold.lnk"
readonly GUIDE_COLOR='#1c71d8'

# eventually COMMAND...
eventually() {
  local -r deadline=$((SECONDS + 120))

  until "$@"; do
    ((SECONDS < deadline))
    sleep 0.5
  done
}

not() {
  ! "$@"
}

screenshot() {
  import -silent -window root "$1.png"
}

# screen_has WORD: leaves its place in `word`. The screen is enlarged to be read.
screen_has() {
  import -silent -window root -depth 8 ppm:- | convert - -colorspace Gray -resize 200% pgm:- |
    OMP_THREAD_LIMIT=1 tesseract - - --psm 11 tsv 2>/dev/null |
    awk -v word="$1" '$12 == word && !found++ { print int($7 / 2 + $9 / 4), int($8 / 2 + $10 / 4) }
      END { exit !found }' >word
}

click() {
  eventually screen_has "$1"
  xargs -I PLACE sh -c 'xdotool mousemove PLACE sleep 0.5 click 1' <word
}

has_window() {
  xdotool search --onlyvisible --name "$1" >/dev/null
}

set_up_wine() {
  wine reg add 'HKLM\System\CurrentControlSet\Control\Keyboard Layouts\00000409' \
    /v 'Layout File' /d keyboard.dll /f
  cp "$keyboard" "$WINEPREFIX/drive_c/windows/system32/keyboard.dll"
  cp /usr/share/fonts/truetype/dejavu/DejaVuSans{,-Bold,Mono}.ttf "$WINEPREFIX/drive_c/windows/Fonts"
  cp -r "$sample" "$art"
  jq '.exports = [{target: "godot4", path: "game"}]' "$sample/sample.nine.json" >"$document"
  touch "$art/project.godot"
}

# The second time is an upgrade.
install_twice() {
  wine "$installer" /S
  wine "$installer" /S
  test -f "$link"
  wine reg query 'HKCU\Software\Classes\.png\OpenWithProgids' /v Ninefold.File
}

# By the Open With command. Wine's own shell does not look at a user's file types.
open_document() {
  local -r command=$(wine reg query 'HKCU\Software\Classes\Ninefold.File\shell\open\command')

  [[ $command == *'\Programs\Ninefold\bin\ninefold.exe" "%1"'* ]]
  wine "$installed/bin/ninefold.exe" 'C:\Ärt work\sample.nine.json' 2>>editor.log &
  eventually has_window '^sample\.nine\.json'
}

# Windows opens a console for any program that is not marked as having a window.
check_program() {
  local -r program=$installed/bin/ninefold.exe

  objdump -p "$program" | grep 'Subsystem.*Windows GUI'
  wrestool --list "$program" | grep group_icon
  wrestool --extract --raw --type=version "$program" | strings -e l |
    grep -xF "$("$native" --version | cut -d ' ' -f 2)"
}

# locate_color COLOR: prints the middle of the screen's column that has most of it, if any has much.
locate_color() {
  import -silent -window root -depth 8 ppm:- | convert - -alpha on -fill black +opaque "$1" -transparent black sparse-color:- |
    awk -F , -v RS=' ' '{ sum[$1] += $2; if (++count[$1] > most) { most = count[$1]; x = $1 } }
      END { if (most < 80) exit 1; print x, int(sum[x] / most) }'
}

drag_guide() {
  local x y

  eventually locate_color "$GUIDE_COLOR" >place
  read -r x y <place
  xdotool mousemove "$x" "$y" sleep 1 mousedown 1 sleep 0.5 mousemove $((x + 10)) "$y" sleep 0.5 \
    mousemove $((x + 30)) "$y" sleep 0.5 mouseup 1
  eventually has_window '^• sample'
}

save() {
  cp "$document" before.json
  xdotool key ctrl+s
  eventually has_window '^sample\.nine\.json'
  not cmp <(jq '.slices[0].border' before.json) <(jq '.slices[0].border' "$document")
}

# looks_like SCREENSHOT
looks_like() {
  screenshot now
  compare -metric AE "$1.png" now.png null: 2>/dev/null
}

# Its text is in the document's font if another font changes it, and the first brings it back.
show_screen() {
  click Screen
  xdotool mousemove 1500 900 sleep 5
  screenshot own_font
  cp /usr/share/fonts/truetype/dejavu/DejaVuSerif.ttf "$art/sample.ttf"
  eventually not looks_like own_font
  screenshot other_font
  cp "$sample/sample.ttf" "$art"
  eventually looks_like own_font
}

export_theme() {
  cp -r "$art" linux
  "$native" export linux/sample.nine.json
  xdotool key ctrl+e
  eventually has_window '^Export'
  eventually screen_has Cancel
  screenshot export
  xdotool key Return
  eventually not has_window '^Export'
  test -f "$art/game/sample.theme.tres"
  diff --recursive linux/game "$art/game"
}

show_help() {
  xdotool key F1
  eventually has_window '^Help'
  eventually screen_has artists
  screenshot help
  xdotool search --onlyvisible --name '^Help' windowactivate --sync
  xdotool key alt+F4
  eventually not has_window '^Help'
}

repaint_art() {
  not locate_color magenta
  mogrify -fill magenta -colorize 100 "$art/sample.png"
  eventually locate_color magenta
}

has_draft() {
  test -n "$(find "$home" -name draft.nine.json)"
}

recover_draft() {
  drag_guide
  eventually has_draft
  wineserver --kill
  wineserver --wait
  open_document
  eventually screen_has Restore
  screenshot recovery
  xdotool key Return
  eventually has_window '^• sample'
}

discard_and_quit() {
  xdotool key ctrl+q
  eventually screen_has Discard
  screenshot discard
  click Discard
  timeout 120 wineserver --wait
  not has_draft
}

# A file of the user's own is left alone.
uninstall() {
  touch "$installed/mine"
  wine "$installed/uninstall.exe" /S
  wineserver --wait
  test "$(ls "$installed")" = mine
  test ! -e "$link"
  not wine reg query 'HKCU\Software\Classes\.png\OpenWithProgids' /v Ninefold.File
}

trap 'screenshot failure' ERR
trap 'wineserver --kill || true; kill "$manager"' EXIT
openbox 2>/dev/null &
readonly manager=$!
set_up_wine
install_twice
check_program
open_document
show_help
for step in show_screen drag_guide save export_theme repaint_art recover_draft; do
  "$step"
  screenshot "$step"
done
discard_and_quit
uninstall
# GTK cannot describe Wine's system font.
sed /pango_font_description_to_string/d editor.log | not grep -iE 'critical|error'
