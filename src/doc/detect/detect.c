#include "doc/detect/detect.h"

#include <glib/gi18n.h>

#include "doc/base/error.h"
#include "doc/base/names.h"
#include "doc/base/parallel.h"
#include "doc/detect/borders/borders.h"
#include "doc/detect/face.h"
#include "doc/detect/sprites/doubts.h"
#include "doc/detect/sprites/strip.h"
#include "doc/image/measure.h"
#include "doc/model/properties.h"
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
  g_autoptr (GArray) states = split->by_grid ? NULL : nf_detect_states (image);
  g_autoptr (GArray) sprites = split->by_grid   ? nf_detect_cells (image, split->grid, error)
                               : states != NULL ? g_array_ref (states)
                                                : nf_detect_sprites (image, error);
  g_autoptr (GArray) taken = list_taken (existing, source);
  g_autoptr (NfNames) names = nf_names_new ();
  g_autofree gboolean *doubts = NULL;
  GPtrArray *slices;
  guint cursor = 0;

  if (sprites != NULL && sprites->len == 0)
    nf_fail (error, NF_ERROR_INVALID, _ ("no sprites were found"));
  if (sprites == NULL || sprites->len == 0)
    return NULL;

  slices = nf_slices_new ();
  doubts = split->by_grid || states != NULL ? NULL : nf_doubt_sprites (image, sprites);
  for (guint i = 0; existing != NULL && i < existing->len; i++)
    nf_names_claim (names, ((const NfSliceEntry *) existing->pdata[i])->name);
  for (guint i = 0; i < sprites->len; i++)
    {
      const NfSlice settings = { .rect = g_array_index (sprites, NfRect, i) };
      g_autofree char *name = g_strdup_printf ("%s-%u", source->name, i + 1);
      NfSliceEntry *slice;

      if (is_taken (taken, settings.rect, &cursor))
        continue;
      slice = nf_slice_entry_new (nf_names_claim (names, name), source, &settings);
      slice->guessed = doubts != NULL && doubts[i];
      slice->doubted = slice->guessed ? settings.rect : (NfRect){ 0 };
      g_ptr_array_add (slices, slice);
    }
  return slices;
}

typedef struct
{
  const GPtrArray *slices;
  NfImageCache *cache;
  GCancellable *cancellable;
  NfDetectMode mode;
} Detection;

static gboolean
has_answer (const NfSliceEntry *slice, const NfSlice *settings, const NfAnswer *answer)
{
  return slice->plain == answer->plain &&
         (nf_slice_compare_values (settings, &answer->slice) & NF_DETECTED_PROPERTIES) == 0;
}

/* A runner-up is always a guess, which tells it from the same settings made by hand. */
static NfAnswer
find_answer (const NfSliceEntry *slice,
             const NfImage *image,
             const NfSlice *settings,
             NfDetectMode mode)
{
  g_autoptr (GArray) answers =
    nf_rank_borders (image, settings->rect, &nf_weights, mode == NF_DETECT_NEXT);
  const NfAnswer *all = (const NfAnswer *) answers->data;

  for (guint i = 0; mode == NF_DETECT_NEXT && i + 1 < answers->len; i++)
    if ((i == 0 || slice->guessed) && has_answer (slice, settings, &all[i]))
      return all[i + 1];
  return all[mode == NF_DETECT_SLICED && all->plain];
}

static void
detect (NfSliceEntry *slice, const NfImage *image, NfSlice settings, NfDetectMode mode)
{
  const gboolean keeps_padding = settings.has_padding && !(slice->inferred & NF_PROPERTY (PADDING));
  const NfAnswer answer = find_answer (slice, image, &settings, mode);

  nf_slice_copy_properties (&settings, &answer.slice, NF_DETECTED_PROPERTIES);
  if (!keeps_padding)
    {
      nf_detect_padding (image, &settings);
      slice->inferred &= ~NF_PROPERTY (PADDING);
      slice->inferred |= settings.has_padding ? NF_PROPERTY (PADDING) : 0;
    }
  nf_slice_conform (&settings);
  nf_slice_copy_properties (&slice->settings, &settings, NF_ALL_SETTINGS);
  slice->plain = answer.plain;
  slice->guessed = !answer.sure || (mode == NF_DETECT_NEW && nf_slice_entry_is_doubted (slice));
}

static gboolean
detect_one (guint index, gpointer data, GError **error)
{
  const Detection *detection = data;
  NfSliceEntry *slice = detection->slices->pdata[index];
  g_autoptr (NfImage) image = nf_image_cache_load (detection->cache, slice->source, NULL);
  const NfSlice settings = nf_slice_entry_settings (slice, image);

  if (image != NULL && nf_image_contains (image, settings.rect))
    detect (slice, image, settings, detection->mode);
  return !g_cancellable_set_error_if_cancelled (detection->cancellable, error);
}

gboolean
nf_split_detect (const GPtrArray *slices,
                 NfImageCache *cache,
                 GCancellable *cancellable,
                 GError **error)
{
  return nf_split_detect_as (slices, NF_DETECT_NEW, cache, cancellable, error);
}

gboolean
nf_split_detect_as (const GPtrArray *slices,
                    NfDetectMode mode,
                    NfImageCache *cache,
                    GCancellable *cancellable,
                    GError **error)
{
  Detection detection = { slices, cache, cancellable, mode };

  if (mode == NF_DETECT_NEXT && slices->len > 1)
    detection.mode = NF_DETECT_BEST;
  return nf_parallel_for (slices->len, detect_one, &detection, error);
}

const char *
nf_guess_describe (const NfSliceEntry *slice)
{
  if (nf_slice_entry_is_doubted (slice))
    return _ ("This rectangle may hold several sprites, or only part of one.");
  return slice->plain ? _ ("That this is an icon is a guess.") : _ ("These borders are a guess.");
}
