/* Text as pixels. The editor supplies it, so that the command line needs no font library. */

#pragma once

#include "doc/model/widget-art.h"

typedef struct
{
  /* A new reference to `text` in white on clear, in source pixels; never NULL. Its lines are
   * centred, and wrap at `width` unless that is 0. `size` serves where the document has no font. */
  NfImage *(*render) (gpointer data, const char *text, int size, int width);
  gpointer data;
} NfLettering;

/* The part whose colour a widget's text has while the slice `id` shows: a state, or else its base.
 */
NfWidgetPart nf_find_text_part (const NfWidgetEntry *widget, guint id);

/* That colour, as exports give it. */
NfColor nf_find_text_color (const NfProject *project, const NfWidgetEntry *widget, guint id);
