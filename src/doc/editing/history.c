#include "doc/editing/history.h"

struct NfHistory
{
  GArray *snapshots; /* two to a step: before and after */
  guint done;        /* how many of them lie behind us */
};

void
nf_snapshot_set (NfSnapshot *self, NfSnapshot other)
{
  NfSnapshot old = *self;

  *self = (NfSnapshot){ g_ptr_array_ref (other.slices), nf_selection_ref (other.selection) };
  nf_snapshot_clear (&old);
}

void
nf_snapshot_clear (NfSnapshot *self)
{
  g_clear_pointer (&self->slices, g_ptr_array_unref);
  g_clear_pointer (&self->selection, nf_selection_unref);
}

NfHistory *
nf_history_new (void)
{
  NfHistory *self = g_new0 (NfHistory, 1);

  self->snapshots = g_array_new (FALSE, TRUE, sizeof (NfSnapshot));
  g_array_set_clear_func (self->snapshots, (GDestroyNotify) nf_snapshot_clear);
  return self;
}

void
nf_history_free (NfHistory *self)
{
  g_array_unref (self->snapshots);
  g_free (self);
}

static NfSnapshot *
snapshot_at (const NfHistory *self, guint index)
{
  return &g_array_index (self->snapshots, NfSnapshot, index);
}

void
nf_history_push (NfHistory *self, NfSnapshot before, NfSnapshot after)
{
  g_array_set_size (self->snapshots, self->done + 2);
  nf_snapshot_set (snapshot_at (self, self->done++), before);
  nf_snapshot_set (snapshot_at (self, self->done++), after);
}

gboolean
nf_history_can_undo (const NfHistory *self)
{
  return self->done > 0;
}

gboolean
nf_history_can_redo (const NfHistory *self)
{
  return self->done < self->snapshots->len;
}

NfSnapshot
nf_history_undo (NfHistory *self)
{
  self->done -= 2;
  return *snapshot_at (self, self->done);
}

NfSnapshot
nf_history_redo (NfHistory *self)
{
  self->done += 2;
  return *snapshot_at (self, self->done - 1);
}

void
nf_history_move_sources (NfHistory *self, GHashTable *moves)
{
  for (guint i = 0; i < self->snapshots->len; i++)
    {
      g_autoptr (GPtrArray) old = snapshot_at (self, i)->slices;

      snapshot_at (self, i)->slices = nf_slices_move_sources (old, moves);
    }
}
