#include "config.h"

#include "doc/export.h"

#include <glib/gi18n.h>

#include "doc/error.h"
#include "doc/formats/format.h"
#include "doc/geometry.h"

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
  nf_plan_unref (self->plan);
  g_free (self->stem);
  g_array_unref (self->slices);
  g_array_unref (self->images);
  nf_output_free (self->output);
  g_ptr_array_unref (self->losses);
  g_ptr_array_unref (self->notes);
  g_free (self->usage);
  g_free (self);
}

static gboolean
gather_slices (NfExport *self, const GPtrArray *sources, GError **error)
{
  g_autoptr (GHashTable) indices = nf_source_table_new (NULL);

  for (guint i = 0; i < sources->len; i++)
    g_hash_table_insert (indices, nf_source_ref (sources->pdata[i]), GUINT_TO_POINTER (i));

  for (guint i = 0; i < self->project->slices->len; i++)
    {
      const NfDocSlice *origin = self->project->slices->pdata[i];
      NfExportSlice slice = { origin->name };
      g_autoptr (NfImage) image =
        nf_project_resolve (self->project, origin, &slice.settings, error);

      if (image == NULL)
        return FALSE;
      slice.image = GPOINTER_TO_UINT (g_hash_table_lookup (indices, origin->source));
      if (nf_export_image (self, slice.image)->image == NULL)
        g_array_index (self->images, NfExportImage, slice.image).image = g_steal_pointer (&image);
      if (self->plan->scale > 0)
        {
          nf_slice_enlarge (&slice.settings, self->plan->scale);
          slice.settings.scale = 1;
        }
      g_array_append_val (self->slices, slice);
    }
  return TRUE;
}

static gboolean
finish_images (NfExport *self, const GPtrArray *sources, GError **error)
{
  const int scale = self->plan->scale;
  g_autoptr (GPtrArray) names = g_ptr_array_new ();
  g_autoptr (GPtrArray) stems = NULL;

  for (guint i = 0; i < sources->len; i++)
    g_ptr_array_add (names, ((const NfSource *) sources->pdata[i])->name);
  stems = nf_names_map (names, &nf_image_names);

  for (guint i = 0; i < sources->len; i++)
    {
      NfExportImage *image = &g_array_index (self->images, NfExportImage, i);
      const char *stem = stems->pdata[i];
      g_autoptr (NfImage) original = image->image;

      image->file =
        scale > 1 ? g_strdup_printf ("%s@%dx.png", stem, scale) : g_strdup_printf ("%s.png", stem);
      image->image = scale > 1
                       ? nf_image_extract (original, nf_image_bounds (original), scale, error)
                       : nf_image_ref (original);
      if (image->image == NULL)
        return nf_fail_in (error, image->file);
    }
  return TRUE;
}

static gboolean
gather (NfExport *self, GError **error)
{
  g_autoptr (GPtrArray) sources = nf_slices_sources (self->project->slices);

  if (sources->len == 0)
    return nf_fail (error, NF_ERROR_INVALID, _("there are no slices to export"));
  nf_library_load_all (self->project->library, sources);
  g_array_set_size (self->images, sources->len);
  return gather_slices (self, sources, error) && finish_images (self, sources, error);
}

NfExport *
nf_export_new (const NfProject *project, const NfPlan *plan, GError **error)
{
  const NfFormat *format = nf_format_find_target (plan->target, error);
  g_autoptr (NfExport) self = g_new0 (NfExport, 1);

  self->project = nf_project_copy (project);
  self->plan = nf_plan_ref (plan);
  self->stem = nf_spell_file (project->stem);
  self->slices = g_array_new (FALSE, FALSE, sizeof (NfExportSlice));
  self->images = g_array_new (FALSE, TRUE, sizeof (NfExportImage));
  g_array_set_clear_func (self->images, clear_image);
  self->output = nf_output_new ();
  self->losses = g_ptr_array_new_with_free_func (g_free);
  self->notes = g_ptr_array_new_with_free_func (g_free);

  if (format == NULL || !gather (self, error) || !format->write (self, error))
    return NULL;
  return g_steal_pointer (&self);
}

GPtrArray *
nf_export_prepare_all (const NfProject *project, const GPtrArray *plans, GError **error)
{
  g_autoptr (GPtrArray) exports = g_ptr_array_new_with_free_func ((GDestroyNotify) nf_export_free);

  for (guint i = 0; i < plans->len; i++)
    {
      NfExport *export = nf_export_new (project, plans->pdata[i], error);

      if (export == NULL)
        return NULL;
      g_ptr_array_add (exports, export);
    }
  return g_steal_pointer (&exports);
}

gboolean
nf_export_commit_all (const GPtrArray *exports, GError **error)
{
  g_autoptr (GPtrArray) files = g_ptr_array_new ();
  g_autoptr (GPtrArray) inputs = NULL;

  for (guint i = 0; i < exports->len; i++)
    {
      const NfExport *export = exports->pdata[i];

      if (export->plan->strict && export->losses->len > 0)
        return nf_fail (error, NF_ERROR_UNSUPPORTED,
                        _("the export is strict, and %s"),
                           (const char *) export->losses->pdata[0]);
      if (inputs == NULL)
        inputs = nf_project_list_files (export->project);
      g_ptr_array_extend (files, export->output->files, NULL, NULL);
    }
  return nf_output_commit (&(NfOutput){ files }, inputs, error);
}

GPtrArray *
nf_export_map_names (const NfExport *self, const NfNameStyle *style)
{
  g_autoptr (GPtrArray) names = g_ptr_array_sized_new (self->slices->len);

  for (guint i = 0; i < self->slices->len; i++)
    g_ptr_array_add (names, (gpointer) nf_export_slice (self, i)->name);
  return nf_names_map (names, style);
}

NfOutputFile *
nf_export_add_text (NfExport *self, const char *stem, const char *suffix, GString *text)
{
  g_autofree char *name = g_strconcat (stem, suffix, NULL);
  g_autofree char *path = g_build_filename (self->plan->folder, name, NULL);

  return nf_output_add_text (self->output, path, text);
}

void
nf_export_add_images (NfExport *self)
{
  for (guint i = 0; i < self->images->len; i++)
    {
      const NfExportImage *image = nf_export_image (self, i);
      g_autofree char *path = g_build_filename (self->plan->folder, image->file, NULL);

      nf_output_add_image (self->output, path, image->image);
    }
}
