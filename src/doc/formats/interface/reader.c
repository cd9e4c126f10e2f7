#include "doc/formats/interface/reader.h"

#include <glib/gi18n.h>
#include <math.h>

#include "doc/base/error.h"
#include "doc/base/path.h"
#include "doc/base/text.h"
#include "doc/formats/interface/format.h"
#include "doc/model/slice-ops.h"

#define MAX_NAMES_LISTED 5

/* As much as the largest image: a few bytes of text can ask for any amount. */
#define MAX_REBUILT_PIXELS ((gint64) NF_MAX_SIDE * NF_MAX_SIDE)

/* Engines store a scale of 3 as 33.333 pixels to the unit. */
#define SCALE_TOLERANCE 0.002
#define MIN_SCALE 0.001

void
nf_input_free (NfInput *self)
{
  g_free (self->path);
  g_free (self->folder);
  g_clear_pointer (&self->bytes, g_bytes_unref);
  g_clear_pointer (&self->json, cJSON_Delete);
  g_free (self);
}

void
nf_import_note (NfImport *self, const char *format, ...)
{
  va_list args;

  va_start (args, format);
  g_ptr_array_add (self->project->notes, g_strdup_vprintf (format, args));
  va_end (args);
}

void
nf_import_correct (NfImport *self, const char *name, const char *message)
{
  GPtrArray *names = NULL;

  if (self->subjects == NULL)
    return;
  names = g_hash_table_lookup (self->subjects, message);
  if (names == NULL)
    {
      names = g_ptr_array_new_with_free_func (g_free);
      g_ptr_array_add (self->project->notes, g_strdup (message));
      g_hash_table_insert (self->subjects, g_strdup (message), names);
    }
  /* A slice is not listed again for its next number. */
  if (name != NULL && (names->len == 0 || !g_str_equal (names->pdata[names->len - 1], name)))
    g_ptr_array_add (names, g_strdup (name));
}

void
nf_import_lose (NfImport *self, const char *name, const char *message)
{
  nf_import_correct (self, name, message);
  if (self->lost != NULL)
    g_hash_table_add (self->lost, g_strdup (message));
}

/* Adds to each note the file's name and those of the slices that it concerns. */
static void
finish_notes (const NfImport *self)
{
  g_autofree char *file = nf_path_display (self->input->path);
  GPtrArray *notes = self->project->notes;

  for (guint i = 0; i < notes->len; i++)
    {
      const GPtrArray *names = g_hash_table_lookup (self->subjects, notes->pdata[i]);
      g_autofree char *list =
        names != NULL && names->len > 0 ? nf_list_names (names, MAX_NAMES_LISTED) : NULL;
      g_autofree char *note = notes->pdata[i];

      notes->pdata[i] = g_strjoin (": ", file, note, list, NULL);
      if (self->losses != NULL && g_hash_table_contains (self->lost, note))
        g_ptr_array_add (self->losses, g_strdup (notes->pdata[i]));
    }
}

gboolean
nf_import_read (NfImport *self, GError **error)
{
  g_autoptr (GHashTable) subjects =
    g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) g_ptr_array_unref);
  g_autoptr (GHashTable) lost = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GError) failure = NULL;

  self->subjects = subjects;
  self->lost = lost;
  if (!self->input->format->read (self, &failure))
    {
      /* The file itself is of a kind that opens, so a folder must not pass over it in silence. */
      if (g_error_matches (failure, NF_ERROR, NF_ERROR_UNSUPPORTED))
        failure->code = NF_ERROR_INVALID;
      g_propagate_error (error, g_steal_pointer (&failure));
      return FALSE;
    }
  if (self->input->format->marks_every_frame &&
      self->borderless->len < self->project->state->slices->len)
    while (self->borderless->len > 0)
      ((NfSliceEntry *) g_ptr_array_steal_index_fast (self->borderless, 0))->plain = TRUE;
  finish_notes (self);
  return TRUE;
}

int
nf_import_round (NfImport *self, const char *name, double length)
{
  if (length != round (length))
    nf_import_correct (self, name, _ ("fractions of a pixel were rounded"));
  return (int) round (length);
}

float
nf_import_scale (NfImport *self, const char *name, double scale)
{
  const double whole = round (scale);

  if (whole >= 1 && whole <= NF_MAX_SCALE && fabs (scale - whole) <= whole * SCALE_TOLERANCE)
    return (float) whole;
  if (scale >= MIN_SCALE && scale < 1)
    return (float) scale;
  nf_import_lose (self, name,
                  _ ("a scale that is neither whole, up to 64, nor below 1 was left out"));
  return 0;
}

static void
conform (NfImport *self, const char *name, NfSlice *settings)
{
  const NfConformed changed = nf_slice_conform (settings);

  if (changed & NF_CONFORMED_BORDER)
    nf_import_correct (self, name, _ ("borders overran their rectangle and were clamped"));
  if (changed & NF_CONFORMED_PADDING)
    nf_import_correct (self, name, _ ("padding was out of range and was clamped"));
  if (changed & NF_CONFORMED_PINS)
    nf_import_lose (self, name, _ ("pins that had no room were left out"));
}

gboolean
nf_import_add (NfImport *self,
               const char *name,
               const NfImageSource *source,
               const NfSlice *settings,
               NfBorders borders,
               GError **error)
{
  const gboolean whole = nf_rect_equal (settings->rect, (NfRect){ 0 });
  g_autoptr (NfImage) image = nf_image_cache_load (self->project->cache, source, error);
  g_autoptr (NfSliceEntry) slice = NULL;

  if (image == NULL || !nf_check_slice_count (self->project->state->slices->len + 1, error))
    return FALSE;

  slice = nf_slice_entry_new (*name != '\0' ? name : self->project->stem, source, settings);
  if (!whole && (settings->rect.w < 1 || settings->rect.h < 1))
    {
      nf_fail (error, NF_ERROR_INVALID, _ ("its rectangle is empty"));
      return nf_fail_in_slice (error, slice->name);
    }
  slice->settings = nf_slice_entry_settings (slice, image);
  conform (self, slice->name, &slice->settings);
  slice->settings.rect = settings->rect;
  if (!nf_slice_entry_validate (slice, image, error))
    return FALSE;

  slice->plain = borders == NF_BORDERS_NONE;
  if (borders == NF_BORDERS_UNKNOWN)
    g_ptr_array_add (self->borderless, slice);
  g_ptr_array_add (self->project->state->slices, g_steal_pointer (&slice));
  return TRUE;
}

NfWidgetEntry *
nf_import_add_widget (NfImport *self, const char *name, NfWidgetKind kind)
{
  NfWidgetEntry *widget = nf_widget_entry_new (name, kind);

  widget->inferred = TRUE;
  g_ptr_array_add (self->project->state->widgets, widget);
  return widget;
}

void
nf_import_link_part (
  NfImport *self, NfWidgetEntry *widget, NfWidgetPart part, const char *path, const char *name)
{
  const NfPartLink link = { nf_widget_entry_ref (widget), part, g_strdup (path), g_strdup (name) };

  g_ptr_array_add (self->project->links, g_memdup2 (&link, sizeof link));
}

char *
nf_read_text_file (const char *path, GError **error)
{
  g_autoptr (GBytes) bytes = nf_path_read (path, NF_MAX_TEXT_MIB, error);
  const char *text = bytes != NULL ? nf_text_from_bytes (bytes, error) : NULL;

  if (bytes != NULL && text == NULL)
    nf_fail_in (error, path);
  return g_strdup (text);
}

NfImageSource *
nf_import_texture (const char *path)
{
  NfImageSource *source = nf_image_source_new (path, 0);

  if (nf_path_has_suffix (path, ".9.png"))
    nf_image_source_derive (&source, NF_SOURCE_MARKED, NULL);
  return source;
}

gboolean
nf_import_count_rebuilt (NfImport *self, const NfFrame *frame, GError **error)
{
  self->rebuilt_pixels += ABS ((gint64) frame->trim.w * frame->trim.h);
  return self->rebuilt_pixels <= MAX_REBUILT_PIXELS ||
         nf_fail (
           error, NF_ERROR_LIMIT,
           _ ("rotated and trimmed frames come to more than the limit of %d×%d pixels in all"),
           NF_MAX_SIDE, NF_MAX_SIDE);
}

gboolean
nf_import_skip_empty (NfImport *self, const char *name, NfRect rect)
{
  if (rect.w > 0 && rect.h > 0)
    return FALSE;
  nf_import_correct (self, name, _ ("slices with no pixels in the image were left out"));
  return TRUE;
}

/* Keeps each guide on the pixel that it was on. */
static NfInsets
follow_clip (NfInsets insets, NfRect from, NfRect to)
{
  return (NfInsets){ MAX (0, insets.left - (to.x - from.x)), MAX (0, insets.top - (to.y - from.y)),
                     MAX (0, insets.right - (from.x + from.w - to.x - to.w)),
                     MAX (0, insets.bottom - (from.y + from.h - to.y - to.h)) };
}

gboolean
nf_import_add_clipped (NfImport *self,
                       const char *name,
                       const NfImageSource *source,
                       const NfSlice *settings,
                       NfBorders borders,
                       GError **error)
{
  g_autoptr (NfImage) image = nf_image_cache_load (self->project->cache, source, error);
  NfSlice clipped = *settings;

  if (image == NULL)
    return FALSE;
  clipped.rect = nf_rect_intersect (settings->rect, nf_image_bounds (image));
  if (nf_import_skip_empty (self, name, clipped.rect))
    return TRUE;
  if (!nf_rect_equal (clipped.rect, settings->rect))
    {
      nf_import_correct (self, name, _ ("rectangles reached outside the image and were clamped"));
      clipped.border = follow_clip (settings->border, settings->rect, clipped.rect);
      clipped.padding = follow_clip (settings->padding, settings->rect, clipped.rect);
    }
  return nf_import_add (self, name, source, &clipped, borders, error);
}
