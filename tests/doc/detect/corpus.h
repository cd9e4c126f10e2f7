/* Published art, with the rectangles and borders that its authors chose. */

#pragma once

#include "support/support.h"

/* A slice with the borders that its author chose. */
typedef struct
{
  char *name;
  NfImage *image;
  NfSlice slice;
} Authored;

NfImage *corpus_read_image (const char *folder, const char *file);

/* Four cells of a table. */
NfInsets corpus_to_insets (char *const *texts);

/* Arrays of Authored, or NULL without the corpus: its panels and nine-patches, and the sprites of
 * its libGDX atlases that have splits. */
GArray *corpus_read_panels (void);
GArray *corpus_read_splits (void);

/* Matches a region's rectangle in either syntax of a libGDX atlas. */
#define CORPUS_ATLAS_RECT "(?:xy|bounds): *(\\d+), *(\\d+)(?:,|\\s+size:) *(\\d+), *(\\d+)"

/* The same for the XML of Kenney's sheets. */
#define CORPUS_XML_RECT "x=\"(\\d+)\" y=\"(\\d+)\" width=\"(\\d+)\" height=\"(\\d+)\""

/* `pattern` matched in a text file: an array of the NfRect that its four groups give. */
GArray *corpus_read_rects (const char *name, const char *pattern);

/* Whether the author's middle is not empty, and varies by at most 8 along each axis. */
gboolean authored_is_flat (const Authored *authored);
