/* A StyleBoxTexture or AtlasTexture for each slice that does not go back into its origin. In a
 * file that exists, only our own properties change. Widgets become a Theme. */

#pragma once

#include "doc/formats/interface/writer.h"

gboolean nf_godot3_write (NfExport *export, GError **error);
gboolean nf_godot4_write (NfExport *export, GError **error);

/* Whether Godot imports the image at `path` into the project that `folder` is in. */
gboolean nf_godot_reaches (const char *folder, const char *path);
