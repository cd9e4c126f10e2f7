#include "doc/model/image-source.h"

#include "doc/base/path.h"

NfSource *
nf_source_new (const char *path, int frame)
{
  NfSource *self = g_atomic_rc_box_new0 (NfSource);
  g_autofree char *stem = nf_path_stem (path);

  self->path = nf_path_absolute (path);
  self->frame = frame;
  self->name = frame > 0 ? g_strdup_printf ("%s-frame%d", stem, frame) : g_strdup (stem);
  self->hash = g_str_hash (self->path) + frame;
  return self;
}

NfSource *
nf_source_new_unsaved (const char *name, const NfImage *pixels)
{
  NfSource *self = g_atomic_rc_box_new0 (NfSource);

  self->name = g_strdup (name);
  self->pixels = nf_image_ref (pixels);
  self->hash = g_direct_hash (pixels);
  return self;
}

NfSource *
nf_source_ref (const NfSource *self)
{
  return g_atomic_rc_box_acquire ((NfSource *) self);
}

static void
clear_source (gpointer data)
{
  NfSource *self = data;

  g_free (self->path);
  g_free (self->name);
  g_clear_pointer (&self->pixels, nf_image_unref);
}

void
nf_source_unref (NfSource *self)
{
  g_atomic_rc_box_release_full (self, clear_source);
}

gboolean
nf_source_equal (const NfSource *a, const NfSource *b)
{
  return a == b || (a->hash == b->hash && a->pixels == b->pixels && a->frame == b->frame &&
                    g_strcmp0 (a->path, b->path) == 0);
}

static guint
hash_source (gconstpointer source)
{
  return ((const NfSource *) source)->hash;
}

GHashTable *
nf_source_table_new (GDestroyNotify free_value)
{
  return g_hash_table_new_full (hash_source, (GEqualFunc) nf_source_equal,
                                (GDestroyNotify) nf_source_unref, free_value);
}
