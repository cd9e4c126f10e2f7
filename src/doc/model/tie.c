#include "doc/model/tie.h"

#include "doc/base/text.h"
#include "doc/model/slice-entry.h"

NfOrigin *
nf_origin_new (const char *path, GPtrArray *names)
{
  NfOrigin *self = g_atomic_rc_box_new (NfOrigin);

  *self = (NfOrigin){ g_strdup (path), g_ptr_array_ref (names) };
  return self;
}

NfOrigin *
nf_origin_ref (const NfOrigin *self)
{
  return g_atomic_rc_box_acquire ((NfOrigin *) self);
}

static void
clear_origin (gpointer data)
{
  NfOrigin *self = data;

  g_free (self->path);
  g_ptr_array_unref (self->names);
}

void
nf_origin_unref (NfOrigin *self)
{
  g_atomic_rc_box_release_full (self, clear_origin);
}

GHashTable *
nf_origin_index_names (const NfOrigin *self)
{
  GHashTable *names = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = 0; i < self->names->len; i++)
    g_hash_table_add (names, self->names->pdata[i]);
  return names;
}

void
nf_origin_absorb (NfOrigin **slot, const NfOrigin *other)
{
  g_autoptr (NfOrigin) old = *slot;
  g_autoptr (GHashTable) known = nf_origin_index_names (old);
  g_autoptr (GPtrArray) names = nf_strings_extend (NULL, old->names);

  for (guint i = 0; i < other->names->len; i++)
    if (g_hash_table_add (known, other->names->pdata[i]))
      g_ptr_array_add (names, g_strdup (other->names->pdata[i]));
  *slot = nf_origin_new (old->path, names);
}

NfTie *
nf_tie_new (const NfTie *model)
{
  NfTie *self = g_atomic_rc_box_new (NfTie);

  *self = (NfTie){
    .origin = nf_origin_ref (model->origin),
    .name = g_strdup (model->name),
    .was = g_strdup (model->was),
    .exports = model->exports,
    .is_gone = model->is_gone,
    .failure = g_strdup (model->failure),
    .theirs = model->theirs != NULL ? nf_slice_entry_ref (model->theirs) : NULL,
    .now = g_strdup (model->now),
  };
  return self;
}

NfTie *
nf_tie_ref (const NfTie *self)
{
  return g_atomic_rc_box_acquire ((NfTie *) self);
}

static void
clear_tie (gpointer data)
{
  NfTie *self = data;

  nf_origin_unref (self->origin);
  g_free (self->name);
  g_free (self->was);
  g_free (self->failure);
  g_clear_pointer (&self->theirs, nf_slice_entry_unref);
  g_free (self->now);
}

void
nf_tie_unref (NfTie *self)
{
  g_atomic_rc_box_release_full (self, clear_tie);
}

gboolean
nf_tie_equal (const NfTie *a, const NfTie *b)
{
  return a == b || (a != NULL && b != NULL && g_str_equal (a->origin->path, b->origin->path) &&
                    g_str_equal (a->name, b->name) && g_str_equal (a->was, b->was));
}
