/* The structure of an Aseprite file. Pixels stay where they are, compressed, in its bytes. */

#pragma once

#include "doc/codecs/aseprite/blend.h"
#include "doc/image/image.h"

#define NF_ASE_PALETTE_SIZE 256
#define NF_ASE_NO_PARENT (-1)

/* Part of the file, and where that is, for messages. */
typedef struct
{
  const guint8 *start;
  gsize length, offset;
  gboolean is_compressed;
} NfAseData;

typedef struct
{
  int parent;
  gboolean is_shown; /* it and its groups are visible, and it is not a reference */
  gboolean is_background, is_group;
  NfAseMode mode;
  int opacity;
  guint32 tileset;
} NfAseLayer;

typedef struct
{
  int layer, opacity, z_index;
  NfRect rect; /* the size of a tilemap is in tiles */
  NfAseData data;
  gboolean is_tilemap;
  guint32 id_mask, x_flip_mask, y_flip_mask, diagonal_mask;
} NfAseCel;

typedef struct
{
  guint32 count;
  int width, height; /* of a tile */
  gboolean zero_is_empty;
  NfAseData data; /* the tiles, one below another */
} NfAseTileset;

typedef struct
{
  guint first_cel, n_cels;
  guint palette;
} NfAseFrame;

typedef struct
{
  NfColor colors[NF_ASE_PALETTE_SIZE];
} NfAsePalette;

typedef struct
{
  int frame;
  NfRect bounds; /* on the canvas; with no size, the slice is hidden from this frame on */
  NfRect center; /* within the bounds; all zeros where there is none */
} NfAseKey;

typedef struct
{
  char *name;
  NfAseKey key; /* the first in which it shows */
  gboolean is_animated, has_pivot, has_user_data;
} NfAseSlice;

/* Takes the keys one by one, in the order of their frames. */
void nf_ase_slice_add_key (NfAseSlice *self, const NfAseKey *key);

typedef struct
{
  int width, height;
  int pixel_size; /* in bytes: 4 for RGBA, 2 for grey and alpha, 1 for an index */
  int transparent_index;
  NfColorSpace color_space;
  gboolean groups_blend; /* each group is flattened alone, and has its own mode and opacity */
  gboolean has_oblong_pixels, has_external_tileset, has_unknown_mode;

  GArray *frames, *layers, *cels, *palettes, *slices; /* of the types above */
  GHashTable *tilesets;                               /* id → NfAseTileset */
} NfAseFile;

gboolean nf_ase_sniff (GBytes *bytes);

/* `bytes` must outlive the result. Errors give the byte. */
NfAseFile *nf_ase_file_parse (GBytes *bytes, GError **error);
void nf_ase_file_free (NfAseFile *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NfAseFile, nf_ase_file_free)

/* Reports damage at `offset`, and returns FALSE. */
gboolean nf_ase_fail (GError **error, gsize offset, const char *cause);
