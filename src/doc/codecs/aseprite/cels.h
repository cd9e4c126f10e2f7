/* Inflates the cels of one frame and draws them. */

#pragma once

#include "doc/codecs/aseprite/file.h"

typedef struct
{
  const NfAseFile *file;
  NfAsePalette palette; /* with its transparent index made so */
  GHashTable *tiles;    /* NfAseTileset → GBytes, inflated on first use */
} NfAsePainter;

/* The cel's tileset, or NULL where it is not a tilemap or has no tiles. */
const NfAseTileset *nf_ase_cel_get_tileset (const NfAseFile *file, const NfAseCel *cel);

/* Blends the cel onto `canvas` as its layer asks. Its size must have been checked. */
gboolean
nf_ase_cel_draw (const NfAsePainter *painter, const NfAseCel *cel, NfImage *canvas, GError **error);
