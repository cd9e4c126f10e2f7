/* Art that is drawn as three or nine separate parts. */

#pragma once

#include "doc/image/image.h"

typedef struct
{
  const NfImage *image;
  NfRect rect;      /* with no width, the whole image */
  const char *path; /* for a message, or NULL */
} NfTile;

/* One image of `tiles`, which are in reading order. Heights must agree along a row, and widths down
 * a column. */
NfImage *nf_tiles_join (const NfTile *tiles, guint count, guint n_columns, GError **error);

/* Puts the tile's place before the message in `error`, and returns FALSE. */
gboolean nf_fail_in_tile (GError **error, guint index, guint n_columns);
