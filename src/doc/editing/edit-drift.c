#include "doc/editing/edit-drift.h"

#include "doc/model/slice-mapper.h"

void
nf_edit_settle (NfDocument *document, NfSettling side)
{
  const NfProject *project = nf_document_get_project (document);
  const GPtrArray *old = project->state->slices;
  g_auto (NfResolved) current = nf_document_resolve_current (document);
  const NfDrift drift = nf_drift_find (current.slice);
  GPtrArray *slices = nf_slices_new ();

  for (guint i = 0; i < old->len; i++)
    {
      const NfSliceEntry *slice = old->pdata[i];
      const gboolean is_chosen =
        nf_document_is_selected (document, slice) && nf_drift_find (slice) == drift;
      NfSliceEntry *settled =
        is_chosen ? nf_drift_settle (slice, side, project->cache) : nf_slice_entry_ref (slice);

      if (settled != NULL)
        g_ptr_array_add (slices, settled);
    }
  nf_document_set_slices (document, slices, NULL);
}

/* In an earlier step the slice may have had another rectangle on the same sprite. */
static NfSliceEntry *
shift_slice (const NfSliceEntry *slice, gpointer moved)
{
  const NfSliceEntry *present = g_hash_table_lookup (moved, GUINT_TO_POINTER (slice->id));
  NfSliceEntry *copy;

  if (nf_drift_find (slice) == NF_DRIFT_MOVED)
    return nf_drift_settle (slice, NF_SIDE_ART, NULL);
  if (present == NULL || nf_slice_entry_is_whole (slice) ||
      !nf_image_source_equal (slice->source, present->source))
    return NULL;
  copy = nf_slice_entry_copy (slice);
  copy->settings.rect.x =
    MAX (0, slice->settings.rect.x + present->fingerprint.x - present->settings.rect.x);
  copy->settings.rect.y =
    MAX (0, slice->settings.rect.y + present->fingerprint.y - present->settings.rect.y);
  return copy;
}

void
nf_edit_follow_moves (NfDocument *document)
{
  g_autoptr (GPtrArray) slices = g_ptr_array_ref ((GPtrArray *) nf_document_get_slices (document));
  g_autoptr (GHashTable) moved = g_hash_table_new (NULL, NULL);
  g_autoptr (NfSliceMapper) mapper = nf_slice_mapper_new (shift_slice, moved);

  for (guint i = 0; i < slices->len; i++)
    if (nf_drift_find (slices->pdata[i]) == NF_DRIFT_MOVED)
      g_hash_table_insert (moved, GUINT_TO_POINTER (nf_slices_at (slices, i)->id),
                           slices->pdata[i]);
  if (g_hash_table_size (moved) == 0)
    return;
  nf_document_rewrite (document, nf_slice_mapper_map, mapper);
  nf_document_mark_stale_file (document, TRUE);
}
