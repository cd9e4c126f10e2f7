#include "doc/detect/detect.h"

#include <glib/gi18n.h>

#include "doc/base/error.h"
#include "doc/base/names.h"
#include "doc/base/parallel.h"
#include "doc/detect/borders/borders.h"
#include "doc/model/slice-ops.h"

/* The rectangles that slices already take from `source`. */
static GArray *
list_taken (const GPtrArray *slices, const NfImageSource *source)
{
  GArray *taken = g_array_new (FALSE, FALSE, sizeof (NfRect));

  for (guint i = 0; slices != NULL && i < slices->len; i++)
    {
      const NfSliceEntry *slice = slices->pdata[i];

      if (!nf_slice_entry_is_whole (slice) && nf_image_source_equal (slice->source, source))
        g_array_append_val (taken, slice->settings.rect);
    }
  return taken;
}

/* The artist may have adjusted a slice since it was found, so most of either one is enough. */
static gboolean
overlaps_mostly (NfRect a, NfRect b)
{
  const NfRect common = nf_rect_intersect (a, b);

  return 2 * common.w * common.h > MIN (a.w * a.h, b.w * b.h);
}

/* Slices are usually in reading order too, so the search starts where the last one ended. */
static gboolean
is_taken (const GArray *taken, NfRect sprite, guint *cursor)
{
  for (guint i = 0; i < taken->len; i++)
    if (overlaps_mostly (g_array_index (taken, NfRect, (*cursor + i) % taken->len), sprite))
      {
        *cursor = (*cursor + i) % taken->len;
        return TRUE;
      }
  return FALSE;
}

GPtrArray *
nf_split (const NfImageSource *source,
          const NfImage *image,
          const NfSplit *split,
          const GPtrArray *existing,
          GError **error)
{
  g_autoptr (GArray) sprites =
    split->by_grid ? nf_detect_cells (image, split->grid, error) : nf_detect_sprites (image, error);
  g_autoptr (GArray) taken = list_taken (existing, source);
  g_autoptr (NfNames) names = nf_names_new ();
  GPtrArray *slices;
  guint cursor = 0;

  if (sprites != NULL && sprites->len == 0)
    nf_fail (error, NF_ERROR_INVALID, _ ("no sprites were found"));
  if (sprites == NULL || sprites->len == 0)
    return NULL;

  slices = nf_slices_new ();
  for (guint i = 0; existing != NULL && i < existing->len; i++)
    nf_names_claim (names, ((const NfSliceEntry *) existing->pdata[i])->name);
  for (guint i = 0; i < sprites->len; i++)
    {
      const NfSlice settings = { .rect = g_array_index (sprites, NfRect, i) };
      g_autofree char *name = g_strdup_printf ("%s-%u", source->name, i + 1);

      if (!is_taken (taken, settings.rect, &cursor))
        g_ptr_array_add (slices,
                         nf_slice_entry_new (nf_names_claim (names, name), source, &settings));
    }
  return slices;
}

typedef struct
{
  const GPtrArray *slices;
  NfImageCache *cache;
  GCancellable *cancellable;
} Detection;

static gboolean
detect_one (guint index, gpointer data, GError **error)
{
  const Detection *detection = data;
  NfSliceEntry *slice = detection->slices->pdata[index];
  g_autoptr (NfImage) image = nf_image_cache_load (detection->cache, slice->source, NULL);
  NfSlice settings = nf_slice_entry_settings (slice, image);

  if (image != NULL && nf_image_contains (image, settings.rect))
    {
      slice->guessed = !nf_detect_borders (image, &settings);
      slice->plain = FALSE;
      nf_slice_conform (&settings);
      settings.rect = slice->settings.rect;
      slice->settings = settings;
    }
  return !g_cancellable_set_error_if_cancelled (detection->cancellable, error);
}

gboolean
nf_split_detect (const GPtrArray *slices,
                 NfImageCache *cache,
                 GCancellable *cancellable,
                 GError **error)
{
  return nf_parallel_for (slices->len, detect_one, &(Detection){ slices, cache, cancellable },
                          error);
}
