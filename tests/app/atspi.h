/* Reads the window as a screen reader does, over the accessibility bus. */

#pragma once

#include <gio/gio.h>

typedef struct
{
  char *owner, *path;
  char *role, *name;
  gboolean is_focusable;
} Accessible;

/* Everything that is visible, parents first. It lives until the test ends. */
GArray *atspi_read_tree (GDBusConnection *bus);

/* Fails if there is none. */
const Accessible *atspi_find (const GArray *tree, const char *role, const char *name);

double atspi_get_value (GDBusConnection *bus, const Accessible *accessible);
void atspi_set_value (GDBusConnection *bus, const Accessible *accessible, double value);
