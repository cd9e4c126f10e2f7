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

static NfImageSource *
new_made (NfSourceKind kind, const NfImagePart *parts, guint n_parts, guint n_columns)
{
  NfImageSource *self = g_atomic_rc_box_new0 (NfImageSource);

  self->kind = kind;
  self->name = g_strdup (parts->source->name);
  self->parts = g_memdup2 (parts, n_parts * sizeof *parts);
  self->n_parts = n_parts;
  self->n_columns = n_columns;
  self->hash = kind;
  for (const NfImagePart *part = parts; part < parts + n_parts; part++)
    self->hash = self->hash * 31 + nf_image_source_ref (part->source)->hash +
                 (guint) part->frame.rect.x * NF_MAX_SIDE + part->frame.rect.y;
  return self;
}

void
nf_image_source_derive (NfImageSource **slot, NfSourceKind kind, const NfFrame *frame)
{
  g_autoptr (NfImageSource) old = *slot;
  NfImagePart part = { old };

  if (frame != NULL)
    part.frame = *frame;
  *slot = new_made (kind, &part, 1, 1);
}

NfImageSource *
nf_image_source_new_tiles (const NfImagePart *parts, guint n_parts, guint n_columns)
{
  return new_made (NF_SOURCE_TILES, parts, n_parts, n_columns);
}

const NfImageSource *
nf_image_source_get_base (const NfImageSource *self)
{
  return self->n_parts > 0 ? nf_image_source_get_base (self->parts->source) : self;
}

NfImageSource *
nf_image_source_move (const NfImageSource *self, GHashTable *moves)
{
  const NfImageSource *moved = g_hash_table_lookup (moves, self);
  NfImagePart parts[NF_PIECE_COUNT] = { { NULL } };
  gboolean is_changed = FALSE;
  NfImageSource *result;

  if (moved != NULL)
    return nf_image_source_ref (moved);
  for (guint i = 0; i < self->n_parts; i++)
    {
      parts[i] =
        (NfImagePart){ nf_image_source_move (self->parts[i].source, moves), self->parts[i].frame };
      is_changed |= parts[i].source != self->parts[i].source;
    }
  result = is_changed ? new_made (self->kind, parts, self->n_parts, self->n_columns)
                      : nf_image_source_ref (self);
  for (guint i = 0; i < self->n_parts; i++)
    nf_image_source_unref (parts[i].source);
  return result;
}

static void
describe_rect (const char *word, NfRect rect, GString *text)
{
  if (rect.w > 0)
    g_string_append_printf (text, " %s %d,%d,%d,%d", word, rect.x, rect.y, rect.w, rect.h);
}

void
nf_image_source_describe (const NfImageSource *self, const char *folder, GString *text)
{
  static const char *const words[NF_SOURCE_TILES + 1] = {
    [NF_SOURCE_MARKED] = " with marks",
    [NF_SOURCE_STRAIGHT] = " premultiplied",
  };
  g_autofree char *path = self->path != NULL ? nf_path_relative (folder, self->path) : NULL;

  if (self->n_parts == 0)
    g_string_append (text, path != NULL ? path : self->name);
  for (guint i = 0; i < self->n_parts; i++)
    {
      const NfImagePart *part = &self->parts[i];

      if (i > 0)
        g_string_append (text, i % self->n_columns == 0 ? " over " : " and ");
      nf_image_source_describe (part->source, folder, text);
      if (part->source->frame > 0)
        g_string_append_printf (text, " frame %d", part->source->frame);
      describe_rect ("at", part->frame.rect, text);
      if (part->frame.turns > 0)
        g_string_append_printf (text, " turned %d", part->frame.turns);
      describe_rect ("in", part->frame.trim, text);
    }
  if (words[self->kind] != NULL)
    g_string_append (text, words[self->kind]);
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
  return a->n_parts == b->n_parts && a->n_columns == b->n_columns;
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
