#include "app/canvas/sheet-marks.h"

#include "app/state/typeface.h"

#define LEAST_NAMED_WIDTH 32
#define LEAST_CUT_WIDTH 52 /* less would leave nothing of a long name */
#define LABEL_PADDING 2
#define MOST_NEW_LABELS 24 /* in one frame */
#define MOST_CACHED_LABELS 4096

static const NfColor outline_color = { 0, 0, 0, 110 };
static const NfColor edge_color = { 255, 255, 255, 90 }; /* of the image */

/* White text on a dark ground, in the device's pixels. */
typedef struct
{
  NfImage *image;
  int room; /* the width that it was made for */
  int density;
  gboolean is_cut;
} Label;

static void
free_label (gpointer label)
{
  g_clear_pointer (&((Label *) label)->image, nf_image_unref);
  g_free (label);
}

GHashTable *
nf_label_cache_new (void)
{
  return g_hash_table_new_full (g_str_hash, g_str_equal, g_free, free_label);
}

static NfImage *
render_label (PangoLayout *layout, int density)
{
  NfImage *image = nf_text_render (layout, LABEL_PADDING, density);

  for (int i = 0; i < image->width * image->height; i++)
    {
      const guint8 level = image->pixels[i].a;

      image->pixels[i] = (NfColor){ level, level, level, 150 + level * 105 / 255 };
    }
  return image;
}

static Label *
create_label (GtkWidget *widget, const char *name, int room, int density)
{
  g_autoptr (PangoLayout) layout = nf_name_layout_new (widget, name, room - 2 * LABEL_PADDING, 0.7);
  const gboolean is_cut = pango_layout_is_ellipsized (layout);
  Label *label = g_new (Label, 1);

  *label = (Label){ is_cut && room < LEAST_CUT_WIDTH ? NULL : render_label (layout, density), room,
                    density, is_cut };
  return label;
}

/* NULL where it does not fit, or where it is new and the `budget` for new ones is spent. */
static const NfImage *
get_label (const NfSheetMarks *self, const char *name, int room, int density, int *budget)
{
  Label *label = g_hash_table_lookup (self->labels, name);

  if (label != NULL && label->density == density &&
      (label->room == room || (label->room < room && !label->is_cut)))
    return label->image;
  if ((*budget)-- <= 0)
    return NULL;
  label = create_label (self->widget, name, room, density);
  g_hash_table_insert (self->labels, g_strdup (name), label);
  return label->image;
}

/* Under the sprite where nothing is there, and otherwise over its foot if it is tall enough. */
static void
draw_name (const NfSheetMarks *self, NfRaster *raster, const NfSliceEntry *slice, int *budget)
{
  const NfRect rect = slice->settings.rect;
  const NfRect shown = nf_viewport_to_widget (self->viewport, rect);
  const int room = (int) (rect.w * self->viewport.zoom);
  const NfImage *label =
    room >= LEAST_NAMED_WIDTH ? get_label (self, slice->name, room, raster->density, budget) : NULL;
  const int height = label != NULL ? label->height / raster->density : 0;
  NfRect below;
  gboolean is_free;

  if (label == NULL)
    return;
  below = (NfRect){ rect.x, rect.y + rect.h, rect.w, (int) (height / self->viewport.zoom) + 1 };
  is_free = nf_image_is_clear (self->current->image, below);
  if (is_free || 2 * shown.h >= 3 * height)
    nf_raster_draw_image (raster, label, nf_image_bounds (label),
                          (NfViewport){ 1. / raster->density,
                                        shown.x + (shown.w - label->width / raster->density) / 2,
                                        shown.y + shown.h + (is_free ? 1 : -height) });
}

/* The other slices of this sheet that are in view. */
static GPtrArray *
list_visible (const NfSheetMarks *self, NfRect area)
{
  const GPtrArray *slices = nf_document_get_slices (self->document);
  GPtrArray *visible = g_ptr_array_new ();

  for (guint i = 0; i < slices->len; i++)
    {
      NfSliceEntry *slice = slices->pdata[i];
      const NfRect shown =
        nf_rect_inset (nf_viewport_to_widget (self->viewport, slice->settings.rect), -4);

      if (slice->id != self->current->slice->id && !nf_slice_entry_is_whole (slice) &&
          nf_rect_area (nf_rect_intersect (shown, area)) > 0 &&
          nf_image_source_equal (slice->source, self->current->slice->source))
        g_ptr_array_add (visible, slice);
    }
  return visible;
}

/* Outlines lie outside their slices, so that they hide none of the art. */
static void
draw_outline (
  const NfSheetMarks *self, NfRaster *raster, const NfSliceEntry *slice, int width, NfColor color)
{
  nf_raster_draw_outline (
    raster, nf_rect_inset (nf_viewport_to_widget (self->viewport, slice->settings.rect), -width),
    width, color);
}

gboolean
nf_sheet_marks_draw (const NfSheetMarks *self, NfRaster *raster)
{
  const NfSelection *selection = nf_document_get_selection (self->document);
  g_autoptr (GPtrArray) slices = list_visible (self, raster->area);
  int budget = MOST_NEW_LABELS;

  if (self->labels != NULL && g_hash_table_size (self->labels) > MOST_CACHED_LABELS + slices->len)
    g_hash_table_remove_all (self->labels);
  if (self->shows_all)
    nf_raster_draw_outline (
      raster,
      nf_rect_inset (nf_viewport_to_widget (self->viewport, nf_image_bounds (self->current->image)),
                     -1),
      1, edge_color);
  for (guint i = 0; self->shows_all && i < slices->len; i++)
    draw_outline (self, raster, slices->pdata[i], 1, outline_color);
  for (int width = 4; width >= 3; width--)
    for (guint i = 0; i < slices->len; i++)
      {
        const NfSliceEntry *slice = slices->pdata[i];

        if (nf_selection_contains (selection, slice->id))
          draw_outline (self, raster, slice, width, width == 4 ? NF_WHITE : NF_SELECTION_COLOR);
      }
  for (guint i = 0; self->shows_all && self->labels != NULL && i < slices->len; i++)
    draw_name (self, raster, slices->pdata[i], &budget);
  return budget >= 0;
}
