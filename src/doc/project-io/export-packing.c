#include "doc/project-io/export-packing.h"

#include <glib/gi18n.h>

#include "doc/base/error.h"
#include "doc/formats/common/template.h"
#include "doc/formats/interface/format.h"
#include "doc/pack/pack.h"
#include "doc/project-io/losses.h"

/* The slices as they are now, after any enlarging. */
static NfProject *
new_project (const NfExport *self)
{
  g_autoptr (GPtrArray) sources =
    g_ptr_array_new_with_free_func ((GDestroyNotify) nf_image_source_unref);
  NfProject *project = nf_project_new (self->stem, NULL);

  g_ptr_array_extend_and_steal (project->inputs, nf_project_list_files (self->project));
  for (guint i = 0; i < self->images->len; i++)
    g_ptr_array_add (sources, nf_image_source_new_unsaved (nf_export_image (self, i)->file,
                                                           nf_export_image (self, i)->image));
  for (guint i = 0; i < self->slices->len; i++)
    {
      const NfExportSlice *slice = nf_export_slice (self, i);

      g_ptr_array_add (
        project->state->slices,
        nf_slice_entry_new (slice->name, sources->pdata[slice->image], &slice->settings));
    }
  return project;
}

static void
adopt (NfExport *self, const GPtrArray *slices, const NfImageSource *page)
{
  g_autofree char *stem = nf_format_image_names (self->format)->sanitize (page->name);

  for (guint i = 0; i < slices->len; i++)
    {
      NfExportSlice *slice = &g_array_index (self->slices, NfExportSlice, i);

      slice->settings = nf_slice_entry_settings (slices->pdata[i], page->pixels);
      slice->image = 0;
    }
  g_array_set_size (self->images, 0);
  g_array_append_vals (
    self->images, &(NfExportImage){ g_strconcat (stem, ".png", NULL), nf_image_ref (page->pixels) },
    1);
}

gboolean
nf_export_merge_images (NfExport *self, GError **error)
{
  const NfPackOptions options = { .extrude = NF_PACK_DEFAULTS.extrude, .max_size = NF_MAX_SIDE };
  g_autoptr (NfProject) project = new_project (self);
  g_autoptr (NfPacking) packing = nf_pack (project, &options, NULL, NULL, NULL, error);
  const NfProject *packed = packing != NULL ? packing->levels->pdata[0] : NULL;
  g_autoptr (GPtrArray) pages = packed != NULL ? nf_slices_sources (packed->state->slices) : NULL;

  if (pages == NULL)
    return FALSE;
  if (pages->len > 1)
    return nf_fail (
      error, NF_ERROR_LIMIT,
      _ ("this target takes one image, and the slices do not fit the limit of %d pixels a side"),
      NF_MAX_SIDE);
  adopt (self, packed->state->slices, pages->pdata[0]);
  g_ptr_array_add (
    self->notes,
    nf_template_expand (_ ("${engine} takes one image, so the art was packed into ${file}"), NULL,
                        "engine", _ (self->format->title), "file", nf_export_image (self, 0)->file,
                        NULL));
  return TRUE;
}

/* Slices are fitted to the target before shrinking, which is lossless only for the fill that is
 * really drawn: a pattern cut to one period would look wrong if the engine stretched it. */
static gboolean
adopt_nearest_slices (NfExport *self, GError **error)
{
  g_autoptr (NfLossReport) report = nf_loss_report_new (self->format);
  g_autoptr (GPtrArray) slices = nf_slices_new ();

  nf_project_load_images (self->project);
  for (guint i = 0; i < self->project->state->slices->len; i++)
    {
      NfSliceEntry *slice = nf_slice_entry_copy (self->project->state->slices->pdata[i]);
      NfSlice settings;
      g_autoptr (NfImage) image = nf_project_resolve (self->project, slice, &settings, error);

      g_ptr_array_add (slices, slice);
      if (image == NULL)
        return FALSE;
      slice->settings = nf_nearest_slice (self->format, &settings);
      nf_loss_report_add (report, slice->name, &settings, &slice->settings);
    }
  nf_loss_report_write (report, self->losses, NULL);
  nf_project_set_slices (self->project, g_steal_pointer (&slices));
  return TRUE;
}

gboolean
nf_export_pack_first (NfExport *self, GError **error)
{
  NfPackOptions options = self->preset->packing;
  g_autoptr (NfPacking) packing = NULL;

  if (options.mips > 0)
    g_ptr_array_add (
      self->notes,
      g_strdup (_ ("an export has no half-size levels; “mips” is for the pack command")));
  options.mips = 0;
  if (adopt_nearest_slices (self, error))
    packing = nf_pack (self->project, &options, NULL, NULL, NULL, error);
  if (packing == NULL)
    return FALSE;
  nf_project_free (self->project);
  self->project = nf_project_copy (packing->levels->pdata[0]);
  return TRUE;
}
