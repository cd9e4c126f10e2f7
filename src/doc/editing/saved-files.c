#include "doc/editing/saved-files.h"

static NfState *
move_sources (const NfState *state, gpointer moves)
{
  return nf_state_with_slices (state, nf_slices_move_sources (state->slices, moves));
}

static void
pair_sources (GHashTable *moves, const NfImageSource *before, NfImageSource *after)
{
  if (before->pixels != NULL)
    g_hash_table_insert (moves, nf_image_source_ref (before), after);
  for (guint i = 0; i < before->n_parts; i++)
    pair_sources (moves, before->parts[i].source, after->parts[i].source);
}

/* `data` is two fonts: before saving, and after. */
static NfState *
move_font (const NfState *state, gpointer data)
{
  const NfFont *fonts = data;

  return g_strcmp0 (state->font.path, fonts[0].path) == 0
           ? nf_state_with_font (state, fonts[1].path, state->font.size)
           : nf_state_ref (state);
}

void
nf_document_use_saved_files (NfDocument *document, const NfState *before, const NfState *after)
{
  g_autoptr (GHashTable) moves = nf_image_source_table_new (NULL);

  for (guint i = 0; i < before->slices->len; i++)
    pair_sources (moves, nf_slices_at (before->slices, i)->source,
                  nf_slices_at (after->slices, i)->source);
  if (g_hash_table_size (moves) > 0)
    nf_document_rewrite (document, move_sources, moves);
  if (g_strcmp0 (before->font.path, after->font.path) != 0)
    nf_document_rewrite (document, move_font, (NfFont[]){ before->font, after->font });
}
