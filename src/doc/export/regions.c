#include "doc/export/regions.h"

#include "doc/base/path.h"
#include "doc/base/rect.h"
#include "doc/export/art.h"
#include "doc/formats/common/atlas.h"
#include "doc/formats/registry.h"
#include "doc/model/slice-ops.h"

static void
clear_region (gpointer region)
{
  g_free (((NfRegion *) region)->name);
}

static void
free_origin (gpointer data)
{
  NfAtlasOrigin *origin = data;

  nf_input_free (origin->input);
  nf_project_free (origin->project);
  g_array_unref (origin->regions);
  g_hash_table_unref (origin->by_name);
  g_free (origin);
}

static NfInput *
open_input (const NfExport *export, const char *path)
{
  g_autoptr (NfInput) input =
    nf_path_has_suffix (path, export->format->suffixes[0]) ? nf_format_open (path, NULL) : NULL;
  g_autoptr (GBytes) bytes =
    input != NULL && input->format == export->format ? nf_export_read (export, path) : NULL;

  if (bytes == NULL)
    return NULL;
  if (g_bytes_equal (bytes, input->bytes))
    return g_steal_pointer (&input);
  g_bytes_unref (input->bytes);
  g_clear_pointer (&input->json, cJSON_Delete);
  input->bytes = g_steal_pointer (&bytes);
  input->text = nf_text_from_bytes (input->bytes, NULL);
  if (input->text != NULL && export->format->syntax == NF_SYNTAX_JSON)
    input->json = nf_json_parse (input->text, NULL);
  return input->text != NULL ? g_steal_pointer (&input) : NULL;
}

/* Takes `input`. */
static NfAtlasOrigin *
read_origin (NfInput *input, NfImageCache *cache)
{
  g_autoptr (GPtrArray) borderless = g_ptr_array_new ();
  g_autofree char *stem = nf_path_stem (input->path);
  NfAtlasOrigin *origin = g_new (NfAtlasOrigin, 1);

  *origin = (NfAtlasOrigin){ input, nf_project_new (stem, cache),
                             g_array_new (FALSE, FALSE, sizeof (NfRegion)),
                             g_hash_table_new (g_str_hash, g_str_equal) };
  g_array_set_clear_func (origin->regions, clear_region);
  if (!nf_import_read (
        &(NfImport){ input, origin->project, borderless, .regions = origin->regions }, NULL))
    {
      free_origin (origin);
      return NULL;
    }
  nf_slices_make_names_unique (origin->project->state->slices);
  for (guint i = 0; i < origin->regions->len; i++)
    {
      NfRegion *region = &g_array_index (origin->regions, NfRegion, i);

      g_hash_table_insert (origin->by_name, region->slice->name, region);
    }
  return origin;
}

NfExportRegions *
nf_export_regions_new (const NfExport *export)
{
  g_autoptr (GPtrArray) tied = nf_slices_origins (export->project->state->slices);
  NfExportRegions *self = g_new (NfExportRegions, 1);

  *self = (NfExportRegions){ g_ptr_array_new_with_free_func (free_origin),
                             g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL) };
  for (guint i = 0; export->format->atlas != NULL && i < tied->len; i++)
    {
      const char *path = ((const NfOrigin *) tied->pdata[i])->path;
      NfInput *input = open_input (export, path);
      NfAtlasOrigin *origin = input != NULL ? read_origin (input, export->project->cache) : NULL;

      if (origin == NULL)
        continue;
      g_ptr_array_add (self->origins, origin);
      g_hash_table_insert (self->by_path, g_strdup (path), origin);
    }
  return self;
}

void
nf_export_regions_free (NfExportRegions *self)
{
  g_ptr_array_unref (self->origins);
  g_hash_table_unref (self->by_path);
  g_free (self);
}

const NfRegion *
nf_export_regions_find (const NfExportRegions *self, const NfSliceEntry *slice)
{
  const NfAtlasOrigin *origin =
    slice->tie != NULL ? g_hash_table_lookup (self->by_path, slice->tie->origin->path) : NULL;

  return origin != NULL ? g_hash_table_lookup (origin->by_name, slice->tie->name) : NULL;
}

gboolean
nf_atlas_can_hold (const NfFormat *format,
                   const NfFrame *frame,
                   const NfSlice *settings,
                   gboolean is_plain)
{
  return !format->atlas->measures_kept || !nf_atlas_needs_borders (settings, is_plain) ||
         !(nf_insets_have_negative (nf_frame_to_kept (frame, settings->border)) ||
           nf_insets_have_negative (nf_frame_to_kept (frame, nf_slice_padding (settings))));
}

/* Engines slice a turned or trimmed frame in ways of their own. So one with borders stays as it is
 * stored only in the format that it came from. */
static gboolean
stays_stored (const NfExport *export,
              const NfExportSlice *slice,
              const NfSliceEntry *entry,
              const NfRegion *region)
{
  const NfFrame *frame =
    entry->source->kind == NF_SOURCE_FRAME ? &entry->source->parts[0].frame : NULL;

  if (frame == NULL || export->preset->pack || export->preset->scale > 1 ||
      slice->settings.scale > 1 || nf_rect_area (frame->rect) == 0 ||
      !nf_rect_equal (slice->settings.rect, (NfRect){ 0, 0, frame->trim.w, frame->trim.h }))
    return FALSE;
  if (region != NULL && nf_image_source_equal (region->slice->source, entry->source))
    return nf_atlas_can_hold (export->format, frame, &slice->settings, slice->plain);
  return slice->plain && (frame->turns == 0 || frame->turns == export->format->atlas->turns);
}

/* Makes the slice stand for the pixels that its page stores. */
static void
stow (NfExportSlice *slice, NfSliceEntry *entry)
{
  g_autoptr (NfImageSource) sprite = nf_image_source_ref (entry->source);

  slice->frame = sprite->parts[0].frame;
  slice->settings =
    (NfSlice){ .rect = nf_frame_get_stored (&slice->frame), .filter = slice->settings.filter };
  slice->wanted = entry->settings = slice->settings;
  nf_slice_entry_set_source (entry, sprite->parts[0].source);
}

static void
unstow (NfExportSlice *slice, const NfExportSlice *before)
{
  slice->frame.rect.x = slice->settings.rect.x;
  slice->frame.rect.y = slice->settings.rect.y;
  slice->settings = before->settings;
  slice->wanted = before->wanted;
}

/* A file has one scale, so all must agree. A whole one has enlarged the art instead. */
static void
keep_scale (NfExport *export, const NfExportRegions *regions)
{
  const float scale = nf_export_slice (export, 0)->wanted.scale;

  if (!export->format->atlas->has_scale || export->preset->scale > 0 || nf_scale_is_whole (scale))
    return;
  for (guint i = 0; i < export->slices->len; i++)
    {
      const NfRegion *region =
        nf_export_regions_find (regions, export->project->state->slices->pdata[i]);

      if (region == NULL || region->slice->settings.scale != scale ||
          nf_export_slice (export, i)->wanted.scale != scale)
        return;
    }
  for (guint i = 0; i < export->slices->len; i++)
    g_array_index (export->slices, NfExportSlice, i).settings.scale = scale;
}

gboolean
nf_export_make_atlas_art (NfExport *export, const NfExportRegions *regions, GError **error)
{
  NfExportSlice *slices = &g_array_index (export->slices, NfExportSlice, 0);
  g_autofree NfExportSlice *before = g_memdup2 (slices, sizeof *slices * export->slices->len);
  GPtrArray *entries = nf_slices_copy (export->project->state->slices);

  for (guint i = 0; i < entries->len; i++)
    {
      const NfSliceEntry *entry = entries->pdata[i];
      const NfRegion *region = nf_export_regions_find (regions, entry);

      if (region != NULL && g_str_equal (entry->name, entry->tie->name))
        {
          slices[i].origin_name = g_strdup (region->name);
          slices[i].origin_index = region->index;
        }
      if (stays_stored (export, &slices[i], entry, region))
        stow (&slices[i], nf_slices_unshare (entries, i));
    }
  nf_project_set_slices (export->project, entries);
  if (!nf_export_make_art (export, error))
    return FALSE;
  for (guint i = 0; i < export->slices->len; i++)
    if (slices[i].frame.rect.w > 0)
      unstow (&slices[i], &before[i]);
    else
      slices[i].frame = nf_frame_plain (slices[i].settings.rect);
  keep_scale (export, regions);
  return TRUE;
}
