#include "doc/editing/export-picture.h"

#include <math.h>

#include "doc/formats/interface/engine-layout.h"
#include "doc/model/slice-ops.h"

#define MAX_SLICES 32
#define MAX_SIDE 512 /* of one slice; a larger one is reduced */
#define GAP 6
#define ASPECT 2.6

/* The slice is drawn at its scale over `unit`, or with a `unit` of 0 at its own size. */
static NfImage *
draw_slice (const NfProject *project, const NfSliceEntry *entry, const NfFormat *target, float unit)
{
  NfSlice slice;
  g_autoptr (NfImage) sheet = nf_project_resolve (project, entry, &slice, NULL);
  NfSize size;
  float scale;

  if (sheet == NULL)
    return NULL;
  slice = nf_nearest_slice (target, &slice);
  size =
    (NfSize){ slice.rect.w * (slice.border.left + slice.border.right > 0 ? 2 : 1), slice.rect.h };
  scale = MIN (unit > 0 ? nf_slice_scale (&slice) / unit : 1,
               (float) MAX_SIDE / (float) MAX (size.w, size.h));
  return nf_engine_render (target, sheet, &slice,
                           (NfSize){ nf_scaled (size.w, scale), nf_scaled (size.h, scale) },
                           (NfDrawOptions){ .scale = scale }, NULL);
}

/* Sets `parts` in rows, and returns their extent. Unless `picture` is NULL, it gets them. */
static NfRect
set_in_rows (const GPtrArray *parts, int row_width, NfImage *picture)
{
  NfRect extent = { 0 }, place = { .x = GAP, .y = GAP };

  for (guint i = 0; i < parts->len; i++)
    {
      const NfImage *part = parts->pdata[i];

      if (place.x > GAP && place.x + part->width > row_width)
        place = (NfRect){ .x = GAP, .y = extent.h };
      if (picture != NULL)
        nf_image_copy_rect (picture, place.x, place.y, part, nf_image_bounds (part));
      place.x += part->width + GAP;
      extent.w = MAX (extent.w, place.x);
      extent.h = MAX (extent.h, place.y + part->height + GAP);
    }
  return extent;
}

static int
compare_tallest_first (gconstpointer a, gconstpointer b)
{
  return (*(NfImage *const *) b)->height - (*(NfImage *const *) a)->height;
}

static float
find_least_scale (const GPtrArray *slices)
{
  float least = NF_MAX_SCALE;

  for (guint i = 0; i < MIN (slices->len, MAX_SLICES); i++)
    least = MIN (least, nf_slice_scale (&nf_slices_at (slices, i)->settings));
  return least;
}

NfImage *
nf_export_picture_draw (const NfProject *project, const NfFormat *target, gboolean has_one_scale)
{
  const GPtrArray *slices = project->state->slices;
  const float unit = has_one_scale ? 0 : MAX (find_least_scale (slices), 1);
  g_autoptr (GPtrArray) parts = g_ptr_array_new_with_free_func ((GDestroyNotify) nf_image_unref);
  double area = 0;
  NfImage *picture;
  NfRect extent;
  int row_width;

  for (guint i = 0; i < MIN (slices->len, MAX_SLICES); i++)
    {
      NfImage *part = draw_slice (project, slices->pdata[i], target, unit);

      if (part == NULL)
        continue;
      g_ptr_array_add (parts, part);
      area += (part->width + GAP) * (part->height + GAP);
    }
  g_ptr_array_sort (parts, compare_tallest_first);
  row_width = (int) (1.2 * sqrt (area * ASPECT));
  extent = set_in_rows (parts, row_width, NULL);
  picture = nf_image_new (extent.w, extent.h, NULL);
  if (picture != NULL)
    set_in_rows (parts, row_width, picture);
  return picture;
}
