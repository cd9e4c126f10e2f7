/* Works out how three or nine slices go together as the tiles of one panel. */

#pragma once

#include "doc/model/project.h"

typedef struct
{
  GPtrArray *tiles; /* slices, in reading order; NULL where they do not fit together */
  guint n_columns;
  gboolean is_seamless; /* the art runs on from tile to tile, as that of loose sprites does not */
} NfTileOrder;

void nf_tile_order_clear (NfTileOrder *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (NfTileOrder, nf_tile_order_clear)

/* Three are ordered by their art; nine by their names, their places or else as given. Reads no
 * file. */
NfTileOrder nf_tile_order_find (const GPtrArray *slices, NfImageCache *cache);

/* The slice that they make, with its borders between them. Its image is put in the cache. */
NfSliceEntry *nf_tile_order_join (const NfTileOrder *self, NfImageCache *cache, GError **error);
