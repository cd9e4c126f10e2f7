/* The servers that a desktop would provide. Each is private, and ends with the test. */

#pragma once

#include <gdk/x11/gdkx.h>

/* These also point the environment at what they start. */
void start_display (void);
GDBusConnection *start_accessibility_bus (void);

/* GTK's connection to that display. */
Display *get_display (void);
