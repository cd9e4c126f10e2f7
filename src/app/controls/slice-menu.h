/* The commands for the selected slices, wherever they are offered. */

#pragma once

#include <gio/gio.h>

/* Both belong to the program. The second is the first's list of widgets to make. */
GMenuModel *nf_slice_menu_get (void);
GMenuModel *nf_slice_menu_get_widgets (void);
