#!/usr/bin/env bash
# Usage: try-programs.sh BINDIR
#
# Does a small job with each program that is installed in BINDIR, from an empty home folder.
set -euo pipefail

readonly bindir=$1

try_cli() {
  "$bindir/ninefold-cli" render sample.png --border 4 --size 300x120 -o panel.png
  "$bindir/ninefold-cli" export panel.png --to c -o game
  cc -fsyntax-only -x c game/panel.h
}

# The size of the window is remembered only where the settings schema was found.
try_editor() {
  "$1" sample.nine.json &
  timeout 60 xdotool search --sync --onlyvisible --name '^sample\.nine\.json' \
    windowfocus --sync windowsize --sync 1100 640 sleep 0.5
  xdotool key ctrl+q
  timeout 60 tail --pid $! --sleep-interval 0.1 --follow /dev/null
  wait $!
  grep --recursive --include=keyfile window-size .
}

HOME=$(mktemp -d)
trap 'rm -r "$HOME"' EXIT
unset XDG_CACHE_HOME XDG_CONFIG_HOME XDG_DATA_HOME XDG_STATE_HOME
cp "$(dirname "${BASH_SOURCE[0]}")"/../../data/sample/* "$HOME"
cd

try_cli
if [[ -e $bindir/ninefold ]]; then
  ADW_DISABLE_PORTAL=1 DBUS_SESSION_BUS_ADDRESS=disabled: G_DEBUG=fatal-warnings GDK_BACKEND=x11 \
    GDK_DEBUG=gl-disable GIO_USE_VFS=local GSETTINGS_BACKEND=keyfile GSK_RENDERER=cairo \
    GTK_A11Y=none xvfb-run --auto-servernum \
    bash -ec "$(declare -f try_editor); try_editor \"\$0\"" "$bindir/ninefold"
fi
