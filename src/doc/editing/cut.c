#include "doc/editing/cut.h"

#include <math.h>

#include "doc/base/error.h"
#include "doc/base/names.h"
#include "doc/detect/detect.h"
#include "doc/image/measure.h"

NfCut
nf_cut_from_stroke (NfPoint from, NfPoint to)
{
  if (fabs (to.x - from.x) <= fabs (to.y - from.y))
    return (NfCut){ NF_ACROSS,
                    (int) round ((from.x + to.x) / 2),
                    { (int) floor (MIN (from.y, to.y)), (int) ceil (MAX (from.y, to.y)) } };
  return (NfCut){ NF_DOWN,
                  (int) round ((from.y + to.y) / 2),
                  { (int) floor (MIN (from.x, to.x)), (int) ceil (MAX (from.x, to.x)) } };
}

static NfBand
get_band (NfRect rect, NfDirection direction)
{
  return direction == NF_ACROSS ? (NfBand){ rect.x, rect.x + rect.w }
                                : (NfBand){ rect.y, rect.y + rect.h };
}

/* How many pairs of visible pixels the cut would part. A long line is only sampled. */
static int
count_parted (const NfImage *image, NfCut cut)
{
  const int step = 1 + nf_band_length (cut.span) / 128;
  const int before = cut.direction == NF_ACROSS ? 1 : image->width;
  int count = 0;

  for (int i = cut.span.from; i < cut.span.to; i += step)
    {
      const NfColor *pixel = cut.direction == NF_ACROSS ? nf_image_at (image, cut.position, i)
                                                        : nf_image_at (image, i, cut.position);

      count += pixel->a > 0 && pixel[-before].a > 0;
    }
  return count;
}

NfCut
nf_cut_suggest (const NfImage *image, NfRect rect, NfDirection direction)
{
  const NfBand band = get_band (rect, direction);
  const int middle = (band.from + band.to) / 2;
  NfCut best = { direction, middle, get_band (rect, nf_other_direction (direction)) };
  int least = G_MAXINT;

  /* From the middle outward. The ends are left out, or a round corner would always win. */
  for (int i = 0; i < nf_band_length (band) * 3 / 4; i++)
    {
      const NfCut cut = { direction, middle + (i % 2 == 0 ? -i / 2 : i / 2 + 1), best.span };
      const int parted =
        cut.position > band.from && cut.position < band.to ? count_parted (image, cut) : G_MAXINT;

      if (parted < least)
        {
          best = cut;
          least = parted;
        }
    }
  return best;
}

NfRect
nf_cut_get_line (NfCut cut)
{
  return cut.direction == NF_ACROSS
           ? (NfRect){ cut.position, cut.span.from, 0, nf_band_length (cut.span) }
           : (NfRect){ cut.span.from, cut.position, nf_band_length (cut.span), 0 };
}

static gboolean
find_parts (const NfImage *image, NfRect rect, NfCut cut, NfRect parts[2])
{
  const NfBand band = get_band (rect, cut.direction);
  const NfBand length = get_band (rect, nf_other_direction (cut.direction));
  const int offset = cut.position - band.from;

  if (offset <= 0 || cut.position >= band.to || !nf_image_contains (image, rect) ||
      2 * nf_band_length (nf_band_intersect (length, cut.span)) <= nf_band_length (length))
    return FALSE;
  parts[0] = nf_find_ink (image, nf_band_rect ((NfBand){ 0, offset }, rect, cut.direction), 1);
  parts[1] = nf_find_ink (
    image, nf_band_rect ((NfBand){ offset, nf_band_length (band) }, rect, cut.direction), 1);
  return parts[0].w > 0 && parts[1].w > 0;
}

/* The first part stays the same slice, so it keeps its name and its place in any widget. */
static void
add_parts (GPtrArray *slices,
           GPtrArray *added,
           const NfSliceEntry *whole,
           const NfRect parts[2],
           NfNames *names)
{
  for (int i = 0; i < 2; i++)
    {
      NfSliceEntry *part = i == 0
                             ? nf_slice_entry_copy (whole)
                             : nf_slice_entry_clone (whole, nf_names_claim (names, whole->name));

      if (i == 1)
        nf_slice_entry_detach (part);
      part->settings =
        (NfSlice){ parts[i], .fill = { NF_STRETCH, NF_STRETCH }, .filter = whole->settings.filter,
                   .scale = whole->settings.scale };
      g_ptr_array_add (slices, part);
      g_ptr_array_add (added, part);
    }
}

GPtrArray *
nf_cut_slices (const NfProject *project,
               const NfResolved *current,
               NfCut cut,
               NfSelection *selection,
               GCancellable *cancellable)
{
  const GPtrArray *old = project->state->slices;
  g_autoptr (GPtrArray) slices = nf_slices_new ();
  g_autoptr (GPtrArray) added = g_ptr_array_new ();
  g_autoptr (NfNames) names = nf_slices_claim_names (old);

  for (guint i = 0; current->image != NULL && i < old->len; i++)
    {
      const NfSliceEntry *slice = old->pdata[i];
      NfRect parts[2];

      if (nf_image_source_equal (slice->source, current->slice->source) &&
          find_parts (current->image, nf_slice_entry_settings (slice, current->image).rect, cut,
                      parts))
        add_parts (slices, added, slice, parts, names);
      else
        g_ptr_array_add (slices, nf_slice_entry_ref (slice));
    }
  if (added->len == 0 || !nf_check_slice_count (slices->len, NULL) ||
      !nf_split_detect (added, project->cache, cancellable, NULL))
    return NULL;
  for (guint i = 0; i < added->len; i++)
    nf_selection_add (selection, nf_slices_at (added, i)->id);
  return g_steal_pointer (&slices);
}
