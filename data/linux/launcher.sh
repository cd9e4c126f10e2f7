#!/bin/sh
# Starts the program of this name with the data that came with it. It may be linked to from anywhere.
self=$(readlink -f "$0")
bundle=${self%/*}

# launch-other.sh undoes these.
export NINEFOLD_BUNDLE="$bundle"
export GDK_PIXBUF_MODULE_FILE="$bundle/lib/loaders.cache"
export GIO_LAUNCH_DESKTOP="$bundle/libexec/launch-other.sh"
export GSETTINGS_BACKEND=keyfile GSETTINGS_SCHEMA_DIR="$bundle/share/glib-2.0/schemas"
# The system's plug-ins are for its own GLib and GTK.
export GIO_MODULE_DIR="$bundle/lib/gio" GTK_EXE_PREFIX="$bundle"

export XDG_DATA_DIRS="${XDG_DATA_DIRS:-/usr/local/share:/usr/share}:$bundle/share"
[ -f "${FONTCONFIG_FILE:-/etc/fonts/fonts.conf}" ] ||
  export FONTCONFIG_FILE="$bundle/share/fonts/fonts.conf"

exec "$bundle/libexec/${self##*/}" "$@"
