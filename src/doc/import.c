#include "config.h"

#include "doc/import.h"

#include <glib/gi18n.h>

#include "doc/error.h"
#include "doc/geometry.h"
#include "doc/path.h"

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
  g_autofree char *file = nf_path_display (self->input->path);
  g_autofree char *note = NULL;
  va_list args;

  va_start (args, format);
  note = g_strdup_vprintf (format, args);
  va_end (args);
  g_ptr_array_add (self->project->notes, g_strdup_printf ("%s: %s", file, note));
}

gboolean
nf_import_check_count (gsize count, GError **error)
{
  return count <= NF_MAX_SLICES ||
         nf_fail (error, NF_ERROR_LIMIT,
                  _("there are more slices than the limit of %d"), NF_MAX_SLICES);
}

static void
conform (NfImport *self, const char *name, NfSlice *settings)
{
  const NfConformed changed = nf_slice_conform (settings);

  if (changed & NF_CONFORMED_BORDER)
    nf_import_note (self, _("the borders of “%s” overran its rectangle and were clamped"), name);
  if (changed & NF_CONFORMED_PADDING)
    nf_import_note (self, _("the padding of “%s” overran its rectangle and was clamped"), name);
  if (changed & NF_CONFORMED_PINS)
    nf_import_note (self, _("some pins of “%s” had no room and were left out"), name);
}

gboolean
nf_import_add (NfImport *self,
               const char *name,
               const NfSource *source,
               const NfSlice *settings,
               NfBorders borders,
               GError **error)
{
  const gboolean whole = nf_rect_equal (settings->rect, (NfRect){ 0 });
  g_autoptr (NfImage) image = nf_library_load (self->project->library, source, error);
  g_autoptr (NfDocSlice) slice = NULL;

  if (image == NULL || !nf_import_check_count (self->project->slices->len + 1, error))
    return FALSE;

  slice = nf_doc_slice_new (*name != '\0' ? name : self->project->stem, source, settings);
  if (!whole && (settings->rect.w < 1 || settings->rect.h < 1))
    {
      nf_fail (error, NF_ERROR_INVALID, _("its rectangle is empty"));
      return nf_fail_in_slice (error, slice->name);
    }
  slice->settings = nf_doc_slice_settings (slice, image);
  conform (self, slice->name, &slice->settings);
  if (whole)
    slice->settings.rect = (NfRect){ 0 };
  if (!nf_doc_slice_validate (slice, image, error))
    return FALSE;

  if (borders == NF_BORDERS_UNKNOWN)
    g_ptr_array_add (self->borderless, slice);
  g_ptr_array_add (self->project->slices, g_steal_pointer (&slice));
  return TRUE;
}
