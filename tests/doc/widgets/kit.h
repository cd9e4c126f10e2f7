/* Small kits to put widgets together from. What is returned lives until the test ends. */

#pragma once

#include "doc/documents.h"
#include "doc/model/widget-art.h"

/* A panel in `rgb`, with a dark rim that is `rim` thick. */
NfImage *draw_box (int width, int height, int rim, guint32 rgb);
void write_box (const char *name, int width, int height, int rim, guint32 rgb);

/* Each widget as "kind name: part=slice …", with "; " between them. An upright one has a "|". */
const char *describe_widgets (const NfState *state);

/* Draws it by the core's layout, which it returns. A `scale` of 0 is each slice's own. */
NfWidgetLayout draw_widget_art (
  const NfWidgetArt *self, const NfBitmap *screen, NfRect target, float scale, NfWidgetState state);
