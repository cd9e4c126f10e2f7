#!/bin/sh
# GLib starts other programs, such as a file manager, through this. They use the system's libraries.
unset NINEFOLD_BUNDLE GDK_PIXBUF_MODULE_FILE GIO_LAUNCH_DESKTOP GSETTINGS_BACKEND \
  GSETTINGS_SCHEMA_DIR GIO_MODULE_DIR GTK_EXE_PREFIX
exec "$@"
