#include "doc/model/slice-entry.h"

#include <glib/gi18n.h>

#include "doc/base/error.h"
#include "doc/base/rect.h"
#include "doc/model/slice-ops.h"

static guint
next_id (void)
{
  static int last_id;

  return g_atomic_int_add (&last_id, 1) + 1;
}

NfSliceEntry *
nf_slice_entry_new (const char *name, const NfImageSource *source, const NfSlice *settings)
{
  NfSliceEntry *self = g_atomic_rc_box_new0 (NfSliceEntry);

  self->id = next_id ();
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
  if (copy->tie != NULL)
    nf_tie_ref (copy->tie);
  if (copy->sliced != NULL)
    nf_slice_entry_ref (copy->sliced);
  return copy;
}

NfSliceEntry *
nf_slice_entry_clone (const NfSliceEntry *self, const char *name)
{
  NfSliceEntry *clone = nf_slice_entry_copy (self);

  clone->id = next_id ();
  nf_slice_entry_set_name (clone, name);
  return clone;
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
  g_clear_pointer (&self->tie, nf_tie_unref);
  g_clear_pointer (&self->sliced, nf_slice_entry_unref);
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

gboolean
nf_slice_entry_is_unnamed (const NfSliceEntry *self)
{
  const char *sheet = nf_image_source_get_base (self->source)->name;
  const char *number = g_str_has_prefix (self->name, sheet) ? self->name + strlen (sheet) : "";

  return self->tie == NULL && number[0] == '-' && number[strspn (number, "-0123456789")] == '\0';
}

void
nf_slice_entry_set_tie (NfSliceEntry *self, const NfTie *model)
{
  NfTie *old = self->tie;

  self->tie = nf_tie_new (model);
  g_clear_pointer (&old, nf_tie_unref);
}

void
nf_slice_entry_detach (NfSliceEntry *self)
{
  g_clear_pointer (&self->tie, nf_tie_unref);
  self->fingerprint = (NfFingerprint){ 0 };
}

gboolean
nf_slice_entry_has_fingerprint (const NfSliceEntry *self)
{
  return self->fingerprint.hash != 0 && nf_slice_entry_is_on_plain_sheet (self) &&
         self->fingerprint.place == nf_fingerprint_place (self->source, self->settings.rect);
}

guint
nf_slice_entry_hash_place (gconstpointer slice)
{
  const NfSliceEntry *self = slice;

  return self->source->hash + (guint) self->settings.rect.x * NF_MAX_SIDE + self->settings.rect.y;
}

gboolean
nf_slice_entry_same_place (const NfSliceEntry *a, const NfSliceEntry *b)
{
  return nf_image_source_equal (a->source, b->source) &&
         nf_rect_equal (a->settings.rect, b->settings.rect);
}

NfSlice
nf_slice_entry_settings (const NfSliceEntry *self, const NfImage *image)
{
  NfSlice settings = self->settings;

  if (nf_slice_entry_is_whole (self))
    settings.rect = image ? nf_image_bounds (image) : (NfRect){ 0, 0, NF_MAX_SIDE, NF_MAX_SIDE };
  settings.scale = nf_slice_scale (&settings);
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

  if (image != NULL && !nf_image_check_rect (image, rect, error))
    return FALSE;

  switch (nf_validate (settings, 0))
    {
    case NF_OK:
      return TRUE;
    case NF_BAD_BORDER:
      return nf_fail (error, NF_ERROR_INVALID,
                      _ ("the sides of “border” (%d+%d across, %d+%d down) cross in %d×%d pixels"),
                      border.left, border.right, border.top, border.bottom, rect.w, rect.h);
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

  if (self->plain && nf_slice_find_effective (&settings, NF_SLICING_PROPERTIES) != 0)
    {
      nf_fail (error, NF_ERROR_INVALID,
               _ ("a “plain” slice has no “border” or “pins”; remove one or the other"));
      return nf_fail_in_slice (error, self->name);
    }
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
  return a == b ||
         (a->id == b->id && a->guessed == b->guessed && a->plain == b->plain &&
          a->n_stays == b->n_stays && a->inferred == b->inferred &&
          g_str_equal (a->name, b->name) && nf_image_source_equal (a->source, b->source) &&
          nf_slice_equal (&a->settings, &b->settings) && nf_tie_equal (a->tie, b->tie));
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

NfSliceEntry *
nf_slices_unshare (GPtrArray *slices, guint index)
{
  nf_slices_replace (slices, index, nf_slice_entry_copy (slices->pdata[index]));
  return slices->pdata[index];
}

NfNames *
nf_slices_claim_names (const GPtrArray *slices)
{
  NfNames *names = nf_names_new ();

  for (guint i = 0; i < slices->len; i++)
    nf_names_reserve (names, nf_slices_at (slices, i)->name);
  return names;
}

GPtrArray *
nf_slices_with_scale (const GPtrArray *slices, float scale)
{
  GPtrArray *copy = nf_slices_copy (slices);

  for (guint i = 0; i < copy->len; i++)
    if (nf_slice_scale (&nf_slices_at (copy, i)->settings) != scale)
      nf_slices_unshare (copy, i)->settings.scale = scale;
  return copy;
}

void
nf_slices_make_names_unique (GPtrArray *slices)
{
  g_autoptr (NfNames) names = nf_names_new ();

  for (guint i = 0; i < slices->len; i++)
    {
      NfSliceEntry *slice = slices->pdata[i];
      const char *name = nf_names_claim (names, slice->name);

      if (!g_str_equal (name, slice->name))
        nf_slice_entry_set_name (slice, name);
    }
}

int
nf_slices_find_name (const GPtrArray *slices, const char *name)
{
  for (guint i = 0; i < slices->len; i++)
    if (g_str_equal (nf_slices_at (slices, i)->name, name))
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
    collect (sources, seen, nf_slices_at (slices, i)->source, with_parts);
  return sources;
}

GHashTable *
nf_slices_index (const GPtrArray *slices)
{
  GHashTable *index = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < slices->len; i++)
    g_hash_table_insert (index, GUINT_TO_POINTER (nf_slices_at (slices, i)->id),
                         GUINT_TO_POINTER (i + 1));
  return index;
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
      g_autoptr (NfImageSource) source = nf_image_source_move (slice->source, moves);

      if (source != slice->source)
        nf_slice_entry_set_source (nf_slices_unshare (copy, i), source);
    }
  return copy;
}

static void
move_origins (GPtrArray *slices, NfPathMap map, gconstpointer data)
{
  g_autoptr (GHashTable) moves = g_hash_table_new_full (
    NULL, NULL, (GDestroyNotify) nf_origin_unref, (GDestroyNotify) nf_origin_unref);

  for (guint i = 0; i < slices->len; i++)
    {
      const NfTie *tie = nf_slices_at (slices, i)->tie;
      NfOrigin *origin = tie != NULL ? g_hash_table_lookup (moves, tie->origin) : NULL;

      if (tie != NULL && origin == NULL)
        {
          g_autofree char *path = map (tie->origin->path, data);

          origin =
            path != NULL ? nf_origin_new (path, tie->origin->names) : nf_origin_ref (tie->origin);
          g_hash_table_insert (moves, nf_origin_ref (tie->origin), origin);
        }
      if (tie != NULL && origin != tie->origin)
        {
          NfTie moved = *tie;

          moved.origin = origin;
          nf_slice_entry_set_tie (nf_slices_unshare (slices, i), &moved);
        }
    }
}

GPtrArray *
nf_slices_move_files (const GPtrArray *slices, NfPathMap map, gconstpointer data)
{
  g_autoptr (GPtrArray) sources = nf_slices_all_sources (slices);
  g_autoptr (GHashTable) moves = nf_image_source_table_new ((GDestroyNotify) nf_image_source_unref);
  GPtrArray *moved;

  for (guint i = 0; i < sources->len; i++)
    {
      const NfImageSource *source = sources->pdata[i];
      g_autofree char *path = source->path != NULL ? map (source->path, data) : NULL;

      if (path != NULL)
        g_hash_table_insert (moves, nf_image_source_ref (source),
                             nf_image_source_new (path, source->frame));
    }
  moved = nf_slices_move_sources (slices, moves);
  move_origins (moved, map, data);
  return moved;
}

GPtrArray *
nf_slices_origins (const GPtrArray *slices)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) by_path = g_hash_table_new (g_str_hash, g_str_equal);
  GPtrArray *origins = g_ptr_array_new_with_free_func ((GDestroyNotify) nf_origin_unref);

  for (guint i = 0; i < slices->len; i++)
    {
      const NfTie *tie = nf_slices_at (slices, i)->tie;
      gpointer index;

      if (tie == NULL || !g_hash_table_add (seen, tie->origin))
        continue;
      if (g_hash_table_lookup_extended (by_path, tie->origin->path, NULL, &index))
        nf_origin_absorb ((NfOrigin **) &origins->pdata[GPOINTER_TO_UINT (index)], tie->origin);
      else
        {
          g_hash_table_insert (by_path, tie->origin->path, GUINT_TO_POINTER (origins->len));
          g_ptr_array_add (origins, nf_origin_ref (tie->origin));
        }
    }
  return origins;
}
