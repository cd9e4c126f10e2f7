#include "doc/project-io/export.h"

#include <glib/gi18n.h>

#include "doc/base/error.h"
#include "doc/base/path.h"
#include "doc/formats/interface/format.h"
#include "doc/formats/registry.h"
#include "doc/project-io/export-images.h"
#include "doc/project-io/export-packing.h"

static void
clear_image (gpointer data)
{
  NfExportImage *image = data;

  g_free (image->file);
  g_clear_pointer (&image->image, nf_image_unref);
}

void
nf_export_free (NfExport *self)
{
  nf_project_free (self->project);
  nf_export_preset_unref (self->preset);
  g_free (self->stem);
  g_array_unref (self->slices);
  g_array_unref (self->images);
  nf_file_set_free (self->output);
  g_ptr_array_unref (self->losses);
  g_ptr_array_unref (self->notes);
  g_free (self->usage);
  g_free (self);
}

NfExport *
nf_export_new (const NfProject *project, const NfExportPreset *preset, GError **error)
{
  const NfFormat *format = nf_format_find_target (preset->target, error);
  g_autoptr (NfExport) self = NULL;

  if (format != NULL && project->state->slices->len == 0)
    nf_fail (error, NF_ERROR_INVALID, _ ("there are no slices to export"));
  if (format == NULL || project->state->slices->len == 0)
    {
      nf_fail_in_project (error, project);
      return NULL;
    }

  self = g_new0 (NfExport, 1);
  self->format = format;
  self->project = nf_project_copy (project);
  self->preset = nf_export_preset_ref (preset);
  self->stem = nf_sanitize_file (project->stem);
  self->slices = g_array_new (FALSE, FALSE, sizeof (NfExportSlice));
  self->images = g_array_new (FALSE, TRUE, sizeof (NfExportImage));
  g_array_set_clear_func (self->images, clear_image);
  self->output = nf_file_set_new ();
  self->losses = g_ptr_array_new_with_free_func (g_free);
  self->notes = g_ptr_array_new_with_free_func (g_free);

  if ((preset->pack && !nf_export_pack_first (self, error)) ||
      !nf_export_make_images (self, error) || !format->write (self, error))
    return NULL;
  return g_steal_pointer (&self);
}

GPtrArray *
nf_export_prepare_all (const NfProject *project, const GPtrArray *presets, GError **error)
{
  g_autoptr (GPtrArray) exports = g_ptr_array_new_with_free_func ((GDestroyNotify) nf_export_free);

  for (guint i = 0; i < presets->len; i++)
    {
      NfExport *export = nf_export_new (project, presets->pdata[i], error);

      if (export == NULL)
        return NULL;
      g_ptr_array_add (exports, export);
    }
  return g_steal_pointer (&exports);
}

static gboolean
fail_strict (const NfExport *export, GError **error)
{
  g_autoptr (GString) losses = g_string_new (export->losses->pdata[0]);

  for (guint i = 1; i < export->losses->len; i++)
    g_string_append_printf (losses, "; %s", (const char *) export->losses->pdata[i]);
  /* Translators: %s is a list of what would be lost. */
  nf_fail (error, NF_ERROR_UNSUPPORTED, _ ("nothing was written, because the export is strict: %s"),
           losses->str);
  return nf_fail_in_project (error, export->project);
}

gboolean
nf_export_commit_all (const GPtrArray *exports, GError **error)
{
  g_autoptr (GPtrArray) files = g_ptr_array_new ();
  g_autoptr (GPtrArray) inputs = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; i < exports->len; i++)
    {
      const NfExport *export = exports->pdata[i];

      if (export->preset->strict && export->losses->len > 0)
        return fail_strict (export, error);
      g_ptr_array_extend_and_steal (inputs, nf_project_list_files (export->project));
      g_ptr_array_extend (files, export->output->files, NULL, NULL);
    }
  return nf_file_set_commit (&(NfFileSet){ files }, inputs, error);
}
