/* A set of slice ids, one of which is shown. A selection never changes once it is shared. */

#pragma once

#include <glib.h>

typedef struct
{
  GHashTable *ids;
  guint current; /* 0 where the set is empty */
} NfSelection;

/* A selection of `id` alone, or an empty one for 0. */
NfSelection *nf_selection_new (guint id);
NfSelection *nf_selection_ref (const NfSelection *self);
void nf_selection_unref (NfSelection *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NfSelection, nf_selection_unref)

/* The first to be added becomes current. */
void nf_selection_add (NfSelection *self, guint id);

gboolean nf_selection_contains (const NfSelection *self, guint id);
guint nf_selection_count (const NfSelection *self);
gboolean nf_selection_equal (const NfSelection *a, const NfSelection *b);
