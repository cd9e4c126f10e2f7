#include "doc/export/export.h"

#include <glib/gi18n.h>

#include "doc/base/path.h"
#include "doc/export/art.h"
#include "doc/export/back.h"
#include "doc/export/images.h"
#include "doc/export/widgets.h"
#include "doc/formats/common/template.h"
#include "doc/formats/registry.h"
#include "doc/losses/losses.h"
#include "doc/model/drift.h"
#include "doc/model/slice-ops.h"

#define MAX_NAMES_LISTED 3

void
nf_export_free (NfExport *self)
{
  nf_project_free (self->project);
  nf_export_preset_unref (self->preset);
  g_free (self->stem);
  g_array_unref (self->slices);
  g_array_unref (self->images);
  g_array_unref (self->widgets);
  g_clear_pointer (&self->widget_arts, g_ptr_array_unref);
  g_free (self->font.file);
  g_clear_pointer (&self->font.bytes, g_bytes_unref);
  g_ptr_array_unref (self->records);
  g_clear_pointer (&self->record, nf_export_record_free);
  g_hash_table_unref (self->input_ids);
  nf_file_set_free (self->output);
  g_ptr_array_unref (self->losses);
  g_ptr_array_unref (self->notes);
  g_ptr_array_unref (self->removed_parts);
  g_free (self->usage);
  g_free (self);
}

static void
clear_slice (gpointer slice)
{
  g_free (((NfExportSlice *) slice)->source);
  g_free (((NfExportSlice *) slice)->origin_name);
}

const NfFormat *
nf_export_check_preset (const NfExportPreset *preset, GError **error)
{
  const char *foreign = nf_path_find_windows_root (preset->folder);
  g_autofree char *shown = foreign != NULL ? g_filename_display_name (foreign) : NULL;

  if (foreign == NULL)
    return nf_format_find_target (preset->target, error);
  nf_fail (error, NF_ERROR_INVALID,
           _ ("“%s” is a folder on Windows; give a path on this computer, best a relative one"),
           shown);
  return NULL;
}

static NfExportRecord *
new_record (const NfProject *project, const NfExportPreset *preset)
{
  g_autoptr (GPtrArray) sources = nf_slices_all_sources (project->state->slices);
  g_autofree char *document = nf_project_find_real_path (project);
  NfExportRecord *record = nf_export_record_new (preset->folder, preset->target, preset->scale,
                                                 document, nf_project_get_main_file (project));

  for (guint i = 0; i < sources->len; i++)
    if (((const NfImageSource *) sources->pdata[i])->path != NULL)
      g_hash_table_add (record->images,
                        g_strdup (((const NfImageSource *) sources->pdata[i])->path));
  return record;
}

/* Turns each negative outset into clear pixels, which the border beside them takes in. */
static void
pad_slice (NfSliceEntry *slice, NfSlice settings)
{
  const NfInsets outset = settings.outset;
  const NfInsets margin = { MAX (-outset.left, 0), MAX (-outset.top, 0), MAX (-outset.right, 0),
                            MAX (-outset.bottom, 0) };
  const NfFrame frame = { settings.rect,
                          0,
                          { margin.left, margin.top, settings.rect.w + margin.left + margin.right,
                            settings.rect.h + margin.top + margin.bottom } };

  settings.outset = nf_insets_add (outset, margin);
  settings.padding = nf_insets_add (nf_slice_padding (&settings), margin);
  settings.border = nf_insets_add (settings.border, margin);
  for (int i = 0; i < NF_MAX_PINS; i++)
    {
      NfBand *across = &settings.pins.x.bands[i], *down = &settings.pins.y.bands[i];

      *across = (NfBand){ across->from + margin.left, across->to + margin.left };
      *down = (NfBand){ down->from + margin.top, down->to + margin.top };
    }
  settings.rect = (NfRect){ 0 };
  slice->settings = settings;
  slice->plain = FALSE;
  nf_image_source_derive (&slice->source, NF_SOURCE_FRAME, &frame);
}

static void
pad_slices (NfExport *self)
{
  GPtrArray *slices = nf_slices_copy (self->project->state->slices);
  g_autoptr (GPtrArray) names = g_ptr_array_new ();
  g_autofree char *list = NULL;

  for (guint i = 0; self->format->abilities.outsets != NF_OUTSETS_ANY && i < slices->len; i++)
    {
      const NfInsets outset = nf_slices_at (slices, i)->settings.outset;
      NfSlice settings;
      g_autoptr (NfImage) image =
        nf_insets_have_negative (outset)
          ? nf_project_resolve (self->project, slices->pdata[i], &settings, NULL)
          : NULL;

      if (image == NULL)
        continue;
      pad_slice (nf_slices_unshare (slices, i), settings);
      g_ptr_array_add (names, nf_slices_at (slices, i)->name);
    }
  list = nf_list_names (names, MAX_NAMES_LISTED);
  if (names->len > 0)
    g_ptr_array_add (
      self->notes,
      g_strdup_printf (_ ("a negative outset became clear pixels, in an image of its own: %s"),
                       list));
  nf_project_set_slices (self->project, slices);
}

/* Makes each slice the nearest that the target can draw. */
static gboolean
fit_slices (NfExport *self, GError **error)
{
  g_autoptr (GHashTable) sources = nf_image_source_table_new (g_free);

  nf_project_load_images (self->project);
  pad_slices (self);
  for (guint i = 0; i < self->project->state->slices->len; i++)
    {
      const NfSliceEntry *entry = self->project->state->slices->pdata[i];
      NfExportSlice slice = { entry->name, .plain = entry->plain };
      NfSlice *settings = &slice.wanted;
      g_autoptr (NfImage) image = nf_project_resolve (self->project, entry, settings, error);

      if (image == NULL)
        return FALSE;
      if (!g_hash_table_contains (sources, entry->source))
        g_hash_table_insert (sources, nf_image_source_ref (entry->source),
                             nf_export_describe_source (self, entry->source));
      slice.settings = nf_nearest_slice (self->format, settings);
      slice.source = nf_template_expand ("${image}#${x},${y},${w},${h}", settings, "image",
                                         g_hash_table_lookup (sources, entry->source), NULL);
      g_array_append_val (self->slices, slice);
    }
  return TRUE;
}

/* Where an image has one filter, crisp wins: blurred pixel art is the worse surprise. */
static void
share_filters (NfExport *self)
{
  g_autofree gboolean *is_crisp = g_new0 (gboolean, self->images->len);
  NfExportSlice *slices = (NfExportSlice *) self->slices->data;

  for (guint i = 0; i < self->slices->len; i++)
    is_crisp[slices[i].image] |= slices[i].settings.filter == NF_NEAREST;
  for (guint i = 0; self->format->abilities.filter == NF_PER_IMAGE && i < self->slices->len; i++)
    if (is_crisp[slices[i].image])
      slices[i].settings.filter = NF_NEAREST;
}

/* For each slice, what the theme has of it. */
static NfPropertySet *
list_themed (const NfExport *self)
{
  NfPropertySet *themed = g_new0 (NfPropertySet, self->slices->len);

  for (guint i = 0; i < self->widgets->len; i++)
    for (NfWidgetPart part = 0; part < NF_PART_COUNT; part++)
      if (nf_export_widget (self, i)->slices[part] >= 0)
        themed[nf_export_widget (self, i)->slices[part]] = self->format->widgets->carries;
  return themed;
}

static void
report_losses (NfExport *self, NfLossReport *report)
{
  g_autofree NfPropertySet *themed = list_themed (self);

  for (guint i = 0; i < self->slices->len; i++)
    {
      const NfExportSlice *slice = nf_export_slice (self, i);
      const NfSliceEntry *entry = self->project->state->slices->pdata[i];
      NfSlice given = slice->wanted, nearest;

      nf_slice_copy_properties (&given, &(NfSlice){ 0 }, entry->inferred | themed[i]);
      nearest = nf_nearest_slice (self->format, &given);
      nearest.filter = slice->settings.filter;
      /* The preset's scale replaces the slice's. Where an image has one scale, a fraction may go.
       */
      if (self->preset->scale > 0)
        nearest.scale = slice->wanted.scale;
      else if (!nf_scale_is_whole (slice->wanted.scale))
        nearest.scale = slice->settings.scale;
      nf_loss_report_add (report, slice->name, &given, &nearest);
    }
  nf_loss_report_write (report, self->losses, self->notes);
}

static gboolean
make_art (NfExport *self, const NfExportRegions *regions, GError **error)
{
  if (!fit_slices (self, error) ||
      !(self->format->atlas != NULL ? nf_export_make_atlas_art (self, regions, error)
                                    : nf_export_make_art (self, error)))
    return FALSE;
  nf_export_place_images (self);
  share_filters (self);
  return TRUE;
}

static gboolean
make_files (NfExport *self, GError **error)
{
  g_autoptr (NfState) whole = nf_state_ref (self->project->state);
  g_autoptr (NfLossReport) report = nf_loss_report_new (self->format);
  g_autoptr (NfExportRegions) regions = nf_export_regions_new (self);

  if (!nf_drift_check_project (self->project, error) || !nf_export_choose_widgets (self, error) ||
      !nf_export_put_back (self, regions, report, error) ||
      (self->project->state->slices->len > 0 && !make_art (self, regions, error)) ||
      !nf_export_fit_widgets (self, error))
    return FALSE;
  report_losses (self, report);
  if (self->slices->len + self->widgets->len > 0 && !self->format->write (self, error))
    return FALSE;
  /* The records beside the origins are of all the slices. */
  if (self->format->atlas != NULL)
    nf_state_replace (&self->project->state, g_steal_pointer (&whole));
  return TRUE;
}

NfExport *
nf_export_new_after (const NfProject *project,
                     const NfExportPreset *preset,
                     GPtrArray *records,
                     GHashTable *pending,
                     GHashTable *input_ids,
                     gboolean is_from_editor,
                     GError **error)
{
  const NfFormat *format = nf_export_check_preset (preset, error);
  g_autoptr (NfExport) self = NULL;

  if (format != NULL && project->state->slices->len == 0)
    nf_fail (error, NF_ERROR_INVALID, _ ("there are no slices to export"));
  if (format == NULL || project->state->slices->len == 0)
    {
      nf_fail_in_project (error, project);
      return NULL;
    }

  self = g_new (NfExport, 1);
  *self = (NfExport){
    .format = format,
    .project = nf_project_copy (project),
    .preset = nf_export_preset_ref (preset),
    .stem = nf_sanitize_file (project->stem),
    .slices = g_array_new (FALSE, FALSE, sizeof (NfExportSlice)),
    .images = nf_export_images_new (),
    .widgets = g_array_new (FALSE, FALSE, sizeof (NfExportWidget)),
    .records = g_ptr_array_ref (records),
    .record = new_record (project, preset),
    .pending = pending,
    .input_ids = g_hash_table_ref (input_ids),
    .is_from_editor = is_from_editor,
    .output = nf_file_set_new (),
    .losses = g_ptr_array_new_with_free_func (g_free),
    .removed_parts = g_ptr_array_new_with_free_func (g_free),
    .notes = g_ptr_array_new_with_free_func (g_free),
  };
  g_array_set_clear_func (self->slices, clear_slice);
  return make_files (self, error) ? g_steal_pointer (&self) : NULL;
}

NfExport *
nf_export_new (const NfProject *project, const NfExportPreset *preset, GError **error)
{
  g_autoptr (GPtrArray) records = nf_export_records_read (preset->folder);
  g_autoptr (GPtrArray) inputs = nf_project_list_files (project);
  g_autoptr (GHashTable) input_ids = nf_file_ids_new (inputs);

  return nf_export_new_after (project, preset, records, NULL, input_ids, TRUE, error);
}
