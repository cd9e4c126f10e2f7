#include "doc/editing/selection.h"

NfSelection *
nf_selection_new (guint id)
{
  NfSelection *self = g_atomic_rc_box_new0 (NfSelection);

  self->ids = g_hash_table_new (NULL, NULL);
  if (id != 0)
    nf_selection_add (self, id);
  return self;
}

NfSelection *
nf_selection_ref (const NfSelection *self)
{
  return g_atomic_rc_box_acquire ((NfSelection *) self);
}

static void
clear_selection (gpointer data)
{
  g_hash_table_unref (((NfSelection *) data)->ids);
}

void
nf_selection_unref (NfSelection *self)
{
  g_atomic_rc_box_release_full (self, clear_selection);
}

void
nf_selection_add (NfSelection *self, guint id)
{
  g_hash_table_add (self->ids, GUINT_TO_POINTER (id));
  if (self->current == 0)
    self->current = id;
}

gboolean
nf_selection_contains (const NfSelection *self, guint id)
{
  return g_hash_table_contains (self->ids, GUINT_TO_POINTER (id));
}

guint
nf_selection_count (const NfSelection *self)
{
  return g_hash_table_size (self->ids);
}

static gboolean
is_missing_from (gpointer id, gpointer value, gpointer other)
{
  return !g_hash_table_contains (other, id);
}

gboolean
nf_selection_equal (const NfSelection *a, const NfSelection *b)
{
  return a == b || (a->current == b->current && nf_selection_count (a) == nf_selection_count (b) &&
                    g_hash_table_find (a->ids, is_missing_from, b->ids) == NULL);
}
