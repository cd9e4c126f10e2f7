/* The widgets that the styles of a libGDX skin come to. */

#pragma once

#include "doc/formats/interface/reader.h"

typedef struct NfGdxWidgets NfGdxWidgets;

/* `regions` has the path of each region's atlas, by its name. Both must outlive the result. */
NfGdxWidgets *nf_gdx_widgets_read (const cJSON *root, GHashTable *regions);
void nf_gdx_widgets_free (NfGdxWidgets *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NfGdxWidgets, nf_gdx_widgets_free)

/* Whether any has a part in the atlas at `path`. */
gboolean nf_gdx_widgets_use (const NfGdxWidgets *self, const char *path);

/* Adds them, with the defaults first, and notes what was left out. */
void nf_gdx_widgets_import (const NfGdxWidgets *self, NfImport *import);
