/* The manual, which is built into the program, a section at a time. */

#pragma once

#include <adwaita.h>

#define NF_TYPE_HELP_WINDOW (nf_help_window_get_type ())
G_DECLARE_FINAL_TYPE (NfHelpWindow, nf_help_window, NF, HELP_WINDOW, AdwWindow)

/* Opens it on the guide, or raises the one that `parent` has. */
void nf_help_window_show (GtkWindow *parent);

/* Goes to an address such as "opening.md#folders". Returns FALSE if the page is not built in. */
gboolean nf_help_window_go (NfHelpWindow *self, const char *address);
