/* The nine pieces of each slice as PNG files, for an engine that has no nine-slices at all. */

#include <glib/gi18n.h>

#include "doc/formats/interface/format.h"
#include "doc/model/properties.h"

/* No keyword has an underscore, so the pieces of two slices never share a name. */
static gboolean
add_piece (NfExport *export, guint index, const char *name, NfPiece piece, GError **error)
{
  const NfSlice *slice = &nf_export_slice (export, index)->settings;
  const NfRect rect = nf_piece_rect (slice, piece);
  g_autofree char *suffix = g_strdup_printf ("_%s.png", nf_piece_keywords[piece]);
  g_autoptr (NfImage) image = NULL;

  if (rect.w == 0 || rect.h == 0)
    return TRUE;
  image = slice->hide & NF_HIDE (piece)
            ? nf_image_new (rect.w, rect.h, error)
            : nf_image_extract (nf_export_image_of (export, index)->image, rect, 1, error);
  if (image != NULL)
    nf_export_tie_to_slice (export, nf_export_add_image (export, name, suffix, image), index);
  return image != NULL;
}

static gboolean
write_pieces (NfExport *export, GError **error)
{
  g_autoptr (GPtrArray) names = nf_export_map_names (export, &nf_file_names);

  for (guint i = 0; i < export->slices->len; i++)
    for (NfPiece piece = 0; piece < NF_PIECE_COUNT; piece++)
      if (!add_piece (export, i, names->pdata[i], piece, error))
        return FALSE;
  return TRUE;
}

const NfFormat nf_format_pieces = {
  .id = "pieces",
  .title = N_("Set of PNG pieces"),
  .write = write_pieces,
  .abilities = {
    .fills = NF_ALSO_MIRRORS,
    .fill_scope = NF_FILL_PER_EDGE,
    .tile_start = NF_TILES_FROM_ANCHOR,
    .hiding = NF_HIDES_ANY,
    .small = NF_SMALL_AS_ASKED,
    .has_linear_center = TRUE,
    .sets_fill_outside = TRUE,
  },
};
