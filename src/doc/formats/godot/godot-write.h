/* An export to Godot: a file for each slice that does not go back into its origin, the images with
 * their filters, and a Theme for the widgets. */

#pragma once

#include "doc/formats/interface/writer.h"

gboolean nf_godot_write (NfExport *export, GError **error);

/* Whether Godot imports the image at `path` into the project that `folder` is in. */
gboolean nf_godot_reaches (const char *folder, const char *path);
