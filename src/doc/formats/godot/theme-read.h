/* The widgets of a Theme: its controls' looks, and their variations. */

#pragma once

#include "doc/formats/godot/godot-boxes.h"

/* `boxes` are those that the file has given. Any other kind of file has no widgets. */
void nf_theme_read (NfImport *import, NfResources *resources, const GArray *boxes);
