#include "doc/project-io/export-images.h"

#include "doc/base/parallel.h"
#include "doc/base/path.h"
#include "doc/formats/interface/format.h"
#include "doc/model/slice-ops.h"
#include "doc/project-io/export-packing.h"
#include "doc/project-io/losses.h"

/* One image of the document. */
typedef struct
{
  const NfImageSource *source;
  NfImage *image;
  int scale;                    /* that all of its slices share, or else 0 */
  guint cuts[NF_MAX_SCALE + 1]; /* for each factor, 1 + the index of the whole sheet's cut */
} Sheet;

/* How one exported image is made. */
typedef struct
{
  const Sheet *sheet;
  NfRect rect;
  int factor;
  gboolean is_crisp; /* one of its slices is */
} Cut;

typedef struct
{
  NfExport *export;
  const NfAbilities *can;
  GHashTable *sheets; /* NfImageSource → Sheet */
  GArray *wanted;     /* of NfSlice: as the document has them */
  GArray *nearest;    /* of NfSlice: as the target draws them, still in the document's pixels */
  GArray *cuts;       /* of Cut */
  GPtrArray *cut_names;
} Builder;

static void
free_sheet (gpointer data)
{
  Sheet *sheet = data;

  nf_image_unref (sheet->image);
  g_free (sheet);
}

static gboolean
resolve_slice (Builder *self, const NfSliceEntry *slice, GError **error)
{
  NfSlice settings;
  g_autoptr (NfImage) image = nf_project_resolve (self->export->project, slice, &settings, error);
  Sheet *sheet = g_hash_table_lookup (self->sheets, slice->source);

  if (image == NULL)
    return FALSE;
  if (sheet == NULL)
    {
      sheet = g_new (Sheet, 1);
      *sheet = (Sheet){ slice->source, g_steal_pointer (&image), MAX (settings.scale, 1) };
      g_hash_table_insert (self->sheets, nf_image_source_ref (slice->source), sheet);
    }
  if (sheet->scale != MAX (settings.scale, 1))
    sheet->scale = 0;
  g_array_append_val (self->wanted, settings);
  return TRUE;
}

/* By how much to enlarge the art, or 0 to pass the slice's scale on. */
static int
choose_factor (const Builder *self, const Sheet *sheet, const NfSlice *settings)
{
  if (self->export->preset->scale > 0)
    return self->export->preset->scale;
  if (self->can->scale == NF_PER_SLICE || (self->can->scale == NF_PER_IMAGE && sheet->scale > 0))
    return 0;
  return MAX (settings->scale, 1);
}

/* `part` names a crop, and is NULL for the whole sheet. Returns the new cut's index. */
static guint
add_cut (Builder *self, Cut cut, const char *part)
{
  GString *name = g_string_new (cut.sheet->source->name);

  if (part != NULL)
    g_string_append_printf (name, "-%s", part);
  if (cut.factor > 1)
    g_string_append_printf (name, "@%dx", cut.factor);
  g_ptr_array_add (self->cut_names, g_string_free (name, FALSE));
  g_array_append_val (self->cuts, cut);
  return self->cuts->len - 1;
}

static guint
find_cut (Builder *self, Sheet *sheet, NfExportSlice *slice, int factor)
{
  const NfRect bounds = nf_image_bounds (sheet->image);
  const NfRect rect = slice->settings.rect;

  if (!self->can->has_regions && !nf_rect_equal (rect, bounds))
    {
      slice->settings.rect = (NfRect){ 0, 0, rect.w, rect.h };
      return add_cut (self, (Cut){ sheet, rect, factor }, slice->name);
    }
  if (sheet->cuts[factor] == 0)
    sheet->cuts[factor] = 1 + add_cut (self, (Cut){ sheet, bounds, factor }, NULL);
  return sheet->cuts[factor] - 1;
}

static void
place_slice (Builder *self, const NfSliceEntry *origin, const NfSlice *wanted)
{
  Sheet *sheet = g_hash_table_lookup (self->sheets, origin->source);
  const int factor = choose_factor (self, sheet, wanted);
  NfExportSlice slice = { origin->name, nf_nearest_slice (self->export->format, wanted) };

  g_array_append_val (self->nearest, slice.settings);
  slice.image = find_cut (self, sheet, &slice, MAX (factor, 1));
  g_array_index (self->cuts, Cut, slice.image).is_crisp |= slice.settings.filter == NF_NEAREST;
  if (factor > 0)
    {
      nf_slice_enlarge (&slice.settings, factor);
      slice.settings.scale = 1;
    }
  g_array_append_val (self->export->slices, slice);
}

/* Where an image has one filter, crisp wins: blurred pixel art is the worse surprise. */
static void
share_filters (Builder *self)
{
  for (guint i = 0; self->can->filter == NF_PER_IMAGE && i < self->nearest->len; i++)
    {
      NfExportSlice *slice = &g_array_index (self->export->slices, NfExportSlice, i);

      if (g_array_index (self->cuts, Cut, slice->image).is_crisp)
        slice->settings.filter = g_array_index (self->nearest, NfSlice, i).filter = NF_NEAREST;
    }
}

static void
report_differences (const Builder *self)
{
  g_autoptr (NfLossReport) report = nf_loss_report_new (self->export->format);

  for (guint i = 0; i < self->wanted->len; i++)
    nf_loss_report_add (report, nf_export_slice (self->export, i)->name,
                        &g_array_index (self->wanted, NfSlice, i),
                        &g_array_index (self->nearest, NfSlice, i));
  nf_loss_report_write (report, self->export->losses, self->export->notes);
}

/* The source's file, if an engine would find the same pixels in it as we do. */
static const char *
find_original (const NfImageSource *source)
{
  if (source->path == NULL || source->frame > 0 || nf_path_has_suffix (source->path, ".9.png"))
    return NULL;
  return source->path;
}

static gboolean
make_image (guint index, gpointer data, GError **error)
{
  const Builder *self = data;
  const Cut *cut = &g_array_index (self->cuts, Cut, index);
  const NfImage *art = cut->sheet->image;
  NfExportImage *image = &g_array_index (self->export->images, NfExportImage, index);
  const gboolean is_unchanged =
    cut->factor == 1 && nf_rect_equal (cut->rect, nf_image_bounds (art));

  image->original = is_unchanged ? find_original (cut->sheet->source) : NULL;
  image->image =
    is_unchanged ? nf_image_ref (art) : nf_image_extract (art, cut->rect, cut->factor, error);
  return image->image != NULL || nf_fail_in (error, image->file);
}

static gboolean
make_images (Builder *self, GError **error)
{
  g_autoptr (GPtrArray) stems =
    nf_names_map (self->cut_names, nf_format_image_names (self->export->format));

  for (guint i = 0; i < stems->len; i++)
    g_array_append_vals (self->export->images,
                         &(NfExportImage){ g_strconcat (stems->pdata[i], ".png", NULL) }, 1);
  return nf_parallel_for (stems->len, make_image, self, error);
}

gboolean
nf_export_make_images (NfExport *export, GError **error)
{
  const GPtrArray *slices = export->project->state->slices;
  g_autoptr (GHashTable) sheets = nf_image_source_table_new (free_sheet);
  g_autoptr (GArray) wanted = g_array_sized_new (FALSE, FALSE, sizeof (NfSlice), slices->len);
  g_autoptr (GArray) nearest = g_array_sized_new (FALSE, FALSE, sizeof (NfSlice), slices->len);
  g_autoptr (GArray) cuts = g_array_new (FALSE, FALSE, sizeof (Cut));
  g_autoptr (GPtrArray) cut_names = g_ptr_array_new_with_free_func (g_free);
  Builder self = { export, &export->format->abilities, sheets, wanted, nearest, cuts, cut_names };

  nf_project_load_images (export->project);
  for (guint i = 0; i < slices->len; i++)
    if (!resolve_slice (&self, slices->pdata[i], error))
      return FALSE;

  for (guint i = 0; i < slices->len; i++)
    place_slice (&self, slices->pdata[i], &g_array_index (wanted, NfSlice, i));
  share_filters (&self);
  report_differences (&self);
  return make_images (&self, error) &&
         (!self.can->needs_one_image || cuts->len == 1 || nf_export_merge_images (export, error));
}
