#include "doc/model/image-source.h"

#include "doc/base/path.h"

NfImageSource *
nf_image_source_new (const char *path, int frame)
{
  NfImageSource *self = g_atomic_rc_box_new0 (NfImageSource);
  g_autofree char *stem = nf_path_stem (path);

  self->path = nf_path_absolute (path);
  self->frame = frame;
  self->name = frame > 0 ? g_strdup_printf ("%s-frame%d", stem, frame) : g_strdup (stem);
  self->hash = g_str_hash (self->path) + frame;
  return self;
}

NfImageSource *
nf_image_source_new_unsaved (const char *name, const NfImage *pixels)
{
  NfImageSource *self = g_atomic_rc_box_new0 (NfImageSource);

  self->kind = NF_SOURCE_PIXELS;
  self->name = g_strdup (name);
  self->pixels = nf_image_ref (pixels);
  self->hash = g_direct_hash (pixels);
  return self;
}

NfImageSource *
nf_image_source_new_frame (const char *name, const NfImageSource *sheet, const NfFrame *frame)
{
  NfImageSource *self = g_atomic_rc_box_new0 (NfImageSource);
  const NfImagePart part = { nf_image_source_ref (sheet), *frame };

  self->kind = NF_SOURCE_FRAME;
  self->name = g_strdup (name);
  self->parts = g_memdup2 (&part, sizeof part);
  self->n_parts = 1;
  self->hash = sheet->hash + g_str_hash (name);
  return self;
}

NfImageSource *
nf_image_source_new_straight (const NfImageSource *premultiplied)
{
  NfImageSource *self =
    nf_image_source_new_frame (premultiplied->name, premultiplied, &(NfFrame){ 0 });

  self->kind = NF_SOURCE_STRAIGHT;
  return self;
}

NfImageSource *
nf_image_source_relocate (const NfImageSource *self, const char *from, const char *to)
{
  g_autofree char *path = self->path != NULL ? nf_path_relocate (self->path, from, to) : NULL;
  g_autoptr (NfImageSource) part =
    self->n_parts > 0 ? nf_image_source_relocate (self->parts->source, from, to) : NULL;
  NfImageSource *moved;

  if (part == NULL)
    return path != NULL ? nf_image_source_new (path, self->frame) : nf_image_source_ref (self);
  moved = nf_image_source_new_frame (self->name, part, &self->parts->frame);
  moved->kind = self->kind;
  return moved;
}

NfImageSource *
nf_image_source_ref (const NfImageSource *self)
{
  return g_atomic_rc_box_acquire ((NfImageSource *) self);
}

static void
clear_source (gpointer data)
{
  NfImageSource *self = data;

  g_free (self->path);
  g_free (self->name);
  g_clear_pointer (&self->pixels, nf_image_unref);
  for (guint i = 0; i < self->n_parts; i++)
    nf_image_source_unref (self->parts[i].source);
  g_free (self->parts);
}

void
nf_image_source_unref (NfImageSource *self)
{
  g_atomic_rc_box_release_full (self, clear_source);
}

static gboolean
same_parts (const NfImageSource *a, const NfImageSource *b)
{
  for (guint i = 0; a->n_parts == b->n_parts && i < a->n_parts; i++)
    if (!nf_image_source_equal (a->parts[i].source, b->parts[i].source) ||
        memcmp (&a->parts[i].frame, &b->parts[i].frame, sizeof (NfFrame)) != 0)
      return FALSE;
  return a->n_parts == b->n_parts;
}

gboolean
nf_image_source_equal (const NfImageSource *a, const NfImageSource *b)
{
  return a == b || (a->hash == b->hash && a->kind == b->kind && a->pixels == b->pixels &&
                    a->frame == b->frame && g_strcmp0 (a->path, b->path) == 0 && same_parts (a, b));
}

static guint
hash_source (gconstpointer source)
{
  return ((const NfImageSource *) source)->hash;
}

GHashTable *
nf_image_source_table_new (GDestroyNotify free_value)
{
  return g_hash_table_new_full (hash_source, (GEqualFunc) nf_image_source_equal,
                                (GDestroyNotify) nf_image_source_unref, free_value);
}
