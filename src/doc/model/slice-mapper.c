#include "doc/model/slice-mapper.h"

struct NfSliceMapper
{
  NfSliceMap map;
  gpointer data;
  GHashTable *results; /* slice → what it has become */
};

NfSliceMapper *
nf_slice_mapper_new (NfSliceMap map, gpointer data)
{
  NfSliceMapper *self = g_new (NfSliceMapper, 1);

  *self = (NfSliceMapper){ map, data,
                           g_hash_table_new_full (NULL, NULL, (GDestroyNotify) nf_slice_entry_unref,
                                                  (GDestroyNotify) nf_slice_entry_unref) };
  return self;
}

void
nf_slice_mapper_free (NfSliceMapper *self)
{
  g_hash_table_unref (self->results);
  g_free (self);
}

NfState *
nf_slice_mapper_map (const NfState *state, gpointer data)
{
  const NfSliceMapper *self = data;
  GPtrArray *slices = NULL;

  for (guint i = 0; i < state->slices->len; i++)
    {
      const NfSliceEntry *slice = state->slices->pdata[i];
      NfSliceEntry *result = g_hash_table_lookup (self->results, slice);

      if (result == NULL)
        {
          result = self->map (slice, self->data);
          if (result == NULL)
            continue;
          g_hash_table_insert (self->results, nf_slice_entry_ref (slice), result);
        }
      if (slices == NULL)
        slices = nf_slices_copy (state->slices);
      nf_slices_replace (slices, i, nf_slice_entry_ref (result));
    }
  return slices != NULL ? nf_state_with_slices (state, slices) : nf_state_ref (state);
}
