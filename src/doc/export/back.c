#include "doc/export/back.h"

#include <glib/gi18n.h>

#include "doc/base/path.h"
#include "doc/base/rect.h"
#include "doc/formats/common/atlas.h"
#include "doc/formats/common/text-patch.h"
#include "doc/model/values.h"

#define MAX_NAMES_LISTED 5

/* The update of one origin. */
typedef struct
{
  NfExport *export;
  const NfAtlasOrigin *origin;
  NfLossReport *report;
  gboolean takes_detected;
  GHashTable *spellings;
  GArray *edits;
  GPtrArray *renamed;
} Update;

gboolean
nf_export_reaches_origin (const NfExportPreset *preset, const char *path)
{
  g_autofree char *below = nf_find_path_below (preset->folder, path);

  return !preset->pack && preset->scale <= 1 && below != NULL;
}

/* What the user has changed. The rest stays as the file has it, even if that has moved on. */
static NfValueSet
find_edited (const Update *self, const NfSliceEntry *slice, const NfRegion *region)
{
  g_autofree char *values = nf_values_describe (slice, slice->tie->origin->path, self->spellings);
  const NfValueSet edited = nf_values_compare (slice->tie->was, values);

  return self->takes_detected && !region->has_borders && !slice->plain ? edited | NF_BORDER_VALUES
                                                                       : edited;
}

/* Whether the export would make other pixels for it than the region has. */
static gboolean
needs_own_art (const NfSliceEntry *slice, const NfRegion *region, NfValueSet edited)
{
  return nf_insets_have_negative (slice->settings.outset) ||
         ((edited & NF_PROPERTY (SCALE)) && slice->settings.scale > 1) ||
         ((edited & NF_PLACE_VALUES) &&
          !(nf_frame_is_plain (&region->frame) &&
            nf_image_source_equal (slice->source, region->slice->source)));
}

/* An origin's filter and scale are those of a whole page, and stay as they are. Where nothing is
 * written, detected settings are not lost either. */
static void
report_slice (const Update *self,
              const NfSliceEntry *slice,
              NfSlice wanted,
              const NfSlice *there,
              NfValueSet edited)
{
  NfSlice nearest;

  if (!self->takes_detected)
    nf_slice_copy_properties (&wanted, there, NF_DETECTED_PROPERTIES & ~edited);
  nearest = nf_nearest_slice (self->export->format, &wanted);
  nearest.scale = there->scale;
  if (self->export->format->abilities.filter != NF_NOT_CARRIED)
    nearest.filter = there->filter;
  if (!(edited & NF_BORDER_VALUES))
    nearest.border = wanted.border;
  nf_loss_report_add (self->report, slice->name, &wanted, &nearest);
}

/* Returns whether the region can stand for the slice. One that cannot be drawn is left for the
 * rest of the export to refuse. */
static gboolean
put_slice (const Update *self, const NfSliceEntry *slice, const NfRegion *region)
{
  const NfFormat *format = self->export->format;
  const NfValueSet edited = find_edited (self, slice, region);
  const gboolean is_plain = (edited & NF_BORDER_VALUES ? slice : region->slice)->plain;
  NfRegionEdit edit = { region, .changed = edited & (NF_PROPERTY (RECT) | NF_PROPERTY (BORDER) |
                                                     format->abilities.carries) };
  NfSlice wanted;
  g_autoptr (NfImage) image = nf_project_resolve (self->export->project, slice, &wanted, NULL);
  NfSlice merged;

  if (image == NULL || needs_own_art (slice, region, edited))
    return FALSE;
  merged = nf_slice_entry_settings (region->slice, image);
  nf_slice_copy_properties (&merged, &wanted, edit.changed);
  edit.settings = nf_nearest_slice (format, &merged);
  edit.has_borders =
    region->has_borders ? !is_plain : nf_atlas_needs_borders (&edit.settings, is_plain);
  if (edit.changed != 0 && !nf_atlas_can_hold (format, &region->frame, &edit.settings, is_plain))
    return FALSE;
  if (edit.changed != 0)
    g_array_append_val (self->edits, edit);
  if (!g_str_equal (slice->name, slice->tie->name))
    g_ptr_array_add (self->renamed, slice->name);
  report_slice (self, slice, wanted, &region->slice->settings, edited);
  return TRUE;
}

static gboolean
apply_edits (NfTextPatch *patch, gpointer data, GError **error)
{
  const Update *self = data;

  if (self->edits->len > 0)
    self->export->format->atlas->patch (patch, self->origin->input->json, self->edits);
  return TRUE;
}

static gboolean
add_file (Update *self, GError **error)
{
  const NfInput *input = self->origin->input;
  GString *text = nf_text_patch_run (input->bytes, FALSE, apply_edits, self, error);
  g_autofree char *file = nf_path_display (input->path);
  g_autofree char *names = nf_list_names (self->renamed, MAX_NAMES_LISTED);

  if (text == NULL)
    return nf_fail_in (error, input->path);
  nf_file_set_add_text (self->export->output, input->path, text)->may_update = TRUE;
  if (self->renamed->len > 0)
    g_ptr_array_add (self->export->notes,
                     g_strdup_printf (_ ("%s keeps its own names for %s"), file, names));
  return TRUE;
}

/* Adds to `done` each slice that went back. */
static gboolean
update_origin (NfExport *export,
               const NfExportRegions *regions,
               const NfAtlasOrigin *origin,
               NfLossReport *report,
               GHashTable *done,
               GError **error)
{
  const GPtrArray *slices = export->project->state->slices;
  g_autoptr (GHashTable) taken = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) spellings = nf_image_source_table_new (g_free);
  g_autoptr (GArray) edits = g_array_new (FALSE, FALSE, sizeof (NfRegionEdit));
  g_autoptr (GPtrArray) renamed = g_ptr_array_new ();
  Update self = { export,
                  origin,
                  report,
                  export->is_from_editor ||
                    !nf_project_is_read_from (export->project, origin->input->path),
                  spellings,
                  edits,
                  renamed };

  /* Of several slices from one region, the one that has its name speaks for it. */
  for (int pass = 0; pass < 2; pass++)
    for (guint i = 0; i < slices->len; i++)
      {
        NfSliceEntry *slice = slices->pdata[i];
        const NfRegion *region = nf_export_regions_find (regions, slice);

        if (region != NULL && g_hash_table_lookup (origin->by_name, slice->tie->name) == region &&
            g_str_equal (slice->name, slice->tie->name) == (pass == 0) &&
            g_hash_table_add (taken, (gpointer) region) && put_slice (&self, slice, region))
          g_hash_table_add (done, slice);
      }
  return add_file (&self, error);
}

/* The export's own file must not take the name of an origin. */
static void
make_room (NfExport *export, const GPtrArray *rest)
{
  const char *suffix = export->format->atlas->suffix;
  g_autoptr (GPtrArray) names = g_ptr_array_new ();
  g_autofree char *path = nf_export_path (export, export->stem, suffix);
  g_autofree char *list = NULL;

  if (nf_file_ids_contain (export->input_ids, path))
    {
      g_autofree char *stem = export->stem;

      export->stem = g_strconcat (stem, "-extra", NULL);
    }
  for (guint i = 0; i < rest->len; i++)
    g_ptr_array_add (names, nf_slices_at (rest, i)->name);
  list = nf_list_names (names, MAX_NAMES_LISTED);
  g_ptr_array_add (export->notes,
                   g_strdup_printf (_ ("%s%s has the slices that cannot go back into an atlas: %s"),
                                    export->stem, suffix, list));
}

gboolean
nf_export_put_back (NfExport *export,
                    const NfExportRegions *regions,
                    NfLossReport *report,
                    GError **error)
{
  const GPtrArray *slices = export->project->state->slices;
  g_autoptr (GHashTable) done = g_hash_table_new (NULL, NULL);
  GPtrArray *rest;

  for (guint i = 0; i < regions->origins->len; i++)
    {
      const NfAtlasOrigin *origin = regions->origins->pdata[i];

      if (nf_export_reaches_origin (export->preset, origin->input->path) &&
          !update_origin (export, regions, origin, report, done, error))
        return FALSE;
    }
  if (export->output->files->len == 0)
    return TRUE;
  rest = nf_slices_new ();
  for (guint i = 0; i < slices->len; i++)
    if (!g_hash_table_contains (done, slices->pdata[i]))
      g_ptr_array_add (rest, nf_slice_entry_ref (slices->pdata[i]));
  if (rest->len > 0)
    make_room (export, rest);
  nf_project_set_slices (export->project, rest);
  return TRUE;
}
