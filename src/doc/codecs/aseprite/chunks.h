/* Reads the chunks of an Aseprite file into its structure. */

#pragma once

#include "doc/base/cursor.h"
#include "doc/codecs/aseprite/file.h"

/* What one chunk needs to know of those before it. The frame being read is the file's last. */
typedef struct
{
  NfAseFile *file;
  gboolean has_layer_opacity;
  gboolean has_new_palette;
  guint16 last_type;
  GHashTable *cels; /* frame and layer → index */
  GArray *groups;   /* the indices of those around the last layer, outermost first */
} NfAseParser;

/* Skips a chunk of a type that does not bear on the pixels or the slices. */
gboolean nf_ase_read_chunk (NfAseParser *self, guint16 type, NfCursor *body, GError **error);
