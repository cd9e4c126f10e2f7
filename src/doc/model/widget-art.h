/* A widget with its art, in the form that the core lays out. */

#pragma once

#include "doc/model/project.h"

typedef struct
{
  NfWidgetEntry *entry;
  NfWidget widget; /* points into `settings`, and has a text colour for every part */
  NfSliceEntry *slices[NF_PART_COUNT]; /* NULL for a part that is missing, or cannot be drawn */
  NfImage *images[NF_PART_COUNT];
  NfSlice settings[NF_PART_COUNT]; /* complete */
} NfWidgetArt;

/* An NfWidgetArt for each widget. It reads no file: see nf_project_load_images. */
GPtrArray *nf_project_resolve_widgets (const NfProject *project);

/* The same for any widgets that are made of the project's slices. */
GPtrArray *nf_project_resolve_these_widgets (const NfProject *project, const GPtrArray *widgets);

/* Black or white, whichever reads better on the content of `slice`. `backdrop` is the one that
 * reads better on what lies behind it. */
NfColor nf_choose_text_color (const NfImage *image, const NfSlice *slice, NfColor backdrop);
