#include "doc/model/slice-entry.h"

#include <glib/gi18n.h>

#include "doc/base/error.h"
#include "doc/model/properties.h"

NfSliceEntry *
nf_slice_entry_new (const char *name, const NfImageSource *source, const NfSlice *settings)
{
  static int last_id;
  NfSliceEntry *self = g_atomic_rc_box_new0 (NfSliceEntry);

  self->id = g_atomic_int_add (&last_id, 1) + 1;
  self->name = g_ref_string_new (name);
  self->source = nf_image_source_ref (source);
  self->settings = *settings;
  return self;
}

NfSliceEntry *
nf_slice_entry_copy (const NfSliceEntry *self)
{
  NfSliceEntry *copy = g_atomic_rc_box_dup (sizeof *self, (gpointer) self);

  g_ref_string_acquire (copy->name);
  nf_image_source_ref (copy->source);
  if (copy->unknown != NULL)
    g_ref_string_acquire (copy->unknown);
  return copy;
}

NfSliceEntry *
nf_slice_entry_ref (const NfSliceEntry *self)
{
  return g_atomic_rc_box_acquire ((NfSliceEntry *) self);
}

static void
clear_slice (gpointer data)
{
  NfSliceEntry *self = data;

  g_ref_string_release (self->name);
  nf_image_source_unref (self->source);
  g_clear_pointer (&self->unknown, g_ref_string_release);
}

void
nf_slice_entry_unref (NfSliceEntry *self)
{
  g_atomic_rc_box_release_full (self, clear_slice);
}

void
nf_slice_entry_set_name (NfSliceEntry *self, const char *name)
{
  GRefString *old = self->name;

  self->name = g_ref_string_new (name);
  g_ref_string_release (old);
}

void
nf_slice_entry_set_source (NfSliceEntry *self, const NfImageSource *source)
{
  NfImageSource *old = self->source;

  self->source = nf_image_source_ref (source);
  nf_image_source_unref (old);
}

NfSlice
nf_slice_entry_settings (const NfSliceEntry *self, const NfImage *image)
{
  NfSlice settings = self->settings;

  if (nf_slice_entry_is_whole (self))
    settings.rect = image ? nf_image_bounds (image) : (NfRect){ 0, 0, NF_MAX_SIDE, NF_MAX_SIDE };
  settings.scale = MAX (settings.scale, 1);
  return settings;
}

gboolean
nf_fail_in_slice (GError **error, const char *name)
{
  /* Translators: this comes before the cause of an error. */
  g_prefix_error (error, _ ("slice “%s”: "), name);
  return FALSE;
}

static gboolean
validate_settings (const NfSlice *settings, const NfImage *image, GError **error)
{
  const NfRect rect = settings->rect;
  const NfInsets border = settings->border;

  if (image != NULL && !nf_image_contains (image, rect))
    return nf_fail (error, NF_ERROR_INVALID,
                    _ ("“rect” (%d×%d at %d, %d) reaches outside the %d×%d image"), rect.w, rect.h,
                    rect.x, rect.y, image->width, image->height);

  switch (nf_validate (settings, 0))
    {
    case NF_OK:
      return TRUE;
    case NF_BAD_BORDER:
      return nf_fail (error, NF_ERROR_INVALID,
                      _ ("the sides of “border” (%d+%d across, %d+%d down) cross in %d×%d pixels"),
                      border.left, border.right, border.top, border.bottom, rect.w, rect.h);
    case NF_BAD_PADDING:
      return nf_fail (error, NF_ERROR_INVALID, _ ("“padding” reaches outside the %d×%d pixels"),
                      rect.w, rect.h);
    case NF_BAD_PINS:
      return nf_fail (error, NF_ERROR_INVALID,
                      _ ("“pins” must ascend, with at least one pixel of middle on either side"));
    default:
      return nf_fail (error, NF_ERROR_INVALID, _ ("a setting is out of range"));
    }
}

gboolean
nf_slice_entry_validate (const NfSliceEntry *self, const NfImage *image, GError **error)
{
  const NfSlice settings = nf_slice_entry_settings (self, image);

  return validate_settings (&settings, image, error) || nf_fail_in_slice (error, self->name);
}

GPtrArray *
nf_slices_new (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) nf_slice_entry_unref);
}

GPtrArray *
nf_slices_copy (const GPtrArray *slices)
{
  GPtrArray *copy = g_ptr_array_new_full (slices->len, (GDestroyNotify) nf_slice_entry_unref);

  for (guint i = 0; i < slices->len; i++)
    g_ptr_array_add (copy, nf_slice_entry_ref (slices->pdata[i]));
  return copy;
}

static gboolean
slice_equal (const NfSliceEntry *a, const NfSliceEntry *b)
{
  return a == b || (a->id == b->id && a->guessed == b->guessed && g_str_equal (a->name, b->name) &&
                    nf_image_source_equal (a->source, b->source) &&
                    nf_slice_equal (&a->settings, &b->settings));
}

gboolean
nf_slices_equal (const GPtrArray *a, const GPtrArray *b)
{
  if (a->len != b->len)
    return FALSE;
  for (guint i = 0; a != b && i < a->len; i++)
    if (!slice_equal (a->pdata[i], b->pdata[i]))
      return FALSE;
  return TRUE;
}

void
nf_slices_replace (GPtrArray *slices, guint index, NfSliceEntry *slice)
{
  nf_slice_entry_unref (slices->pdata[index]);
  slices->pdata[index] = slice;
}

int
nf_slices_find_name (const GPtrArray *slices, const char *name)
{
  for (guint i = 0; i < slices->len; i++)
    if (g_str_equal (((const NfSliceEntry *) slices->pdata[i])->name, name))
      return (int) i;
  return -1;
}

static void
collect (GPtrArray *sources, GHashTable *seen, const NfImageSource *source, gboolean with_parts)
{
  if (!g_hash_table_add (seen, nf_image_source_ref (source)))
    return;
  for (guint i = 0; with_parts && i < source->n_parts; i++)
    collect (sources, seen, source->parts[i].source, TRUE);
  g_ptr_array_add (sources, nf_image_source_ref (source));
}

static GPtrArray *
list_sources (const GPtrArray *slices, gboolean with_parts)
{
  g_autoptr (GHashTable) seen = nf_image_source_table_new (NULL);
  GPtrArray *sources = g_ptr_array_new_with_free_func ((GDestroyNotify) nf_image_source_unref);

  for (guint i = 0; i < slices->len; i++)
    collect (sources, seen, ((const NfSliceEntry *) slices->pdata[i])->source, with_parts);
  return sources;
}

GPtrArray *
nf_slices_sources (const GPtrArray *slices)
{
  return list_sources (slices, FALSE);
}

GPtrArray *
nf_slices_all_sources (const GPtrArray *slices)
{
  return list_sources (slices, TRUE);
}

GPtrArray *
nf_slices_move_sources (const GPtrArray *slices, GHashTable *moves)
{
  GPtrArray *copy = nf_slices_copy (slices);

  for (guint i = 0; i < slices->len; i++)
    {
      const NfSliceEntry *slice = slices->pdata[i];
      const NfImageSource *source = g_hash_table_lookup (moves, slice->source);

      if (source == NULL)
        continue;
      nf_slices_replace (copy, i, nf_slice_entry_copy (slice));
      nf_slice_entry_set_source (copy->pdata[i], source);
    }
  return copy;
}
