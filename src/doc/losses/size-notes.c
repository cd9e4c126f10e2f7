#include "doc/losses/size-notes.h"

#include "doc/formats/interface/engine-layout.h"
#include "doc/formats/interface/format.h"
#include "doc/losses/remarks.h"
#include "doc/model/fill-slots.h"

static gboolean
is_too_small (const NfFormat *target, const NfSlice *nearest, NfSize size, float scale)
{
  const NfAbilities *can = &target->abilities;
  const gboolean has_pins = nearest->pins.x.count + nearest->pins.y.count > 0;
  const NfSize least = nf_slice_min_art_size (nearest, scale);

  if (can->small == NF_SMALL_AS_ASKED || (can->small == NF_SMALL_SHRINKS && !has_pins))
    return FALSE;
  return size.w < least.w || size.h < least.h || nf_engine_shrinks (target, nearest, size, scale);
}

/* Whether rounding up can give another count than rounding to the nearest. It can at a whole number
 * of tiles too, where the engine's arithmetic comes out a hair above. */
static gboolean
has_extra_tile (const NfSlice *nearest, NfSize size, float scale)
{
  const NfSize borders = nf_slice_min_art_size (nearest, scale);
  const NfRect center = nf_piece_rect (nearest, NF_MIDDLE);
  const int spans[] = { size.w - borders.w, size.h - borders.h };
  const int tiles[] = { nf_scaled (center.w, scale), nf_scaled (center.h, scale) };

  for (int i = 0; i < NF_FILL_SLOT_COUNT; i++)
    {
      const int span = spans[nf_fill_slots[i].direction];
      const int tile = tiles[nf_fill_slots[i].direction];

      if (nf_fill_slot_get (nearest, nf_fill_slots[i]) == NF_ROUND &&
          nf_fill_slot_matters (nearest, nf_fill_slots[i]) && span >= tile &&
          2 * (span % tile) < tile)
        return TRUE;
    }
  return FALSE;
}

static NfRemarks
compare_at_size (const NfFormat *target, const NfSlice *nearest, NfSize size, float scale)
{
  const NfAbilities *can = &target->abilities;

  if (is_too_small (target, nearest, size, scale))
    return NF_REMARK (NF_SMALL_RULE + can->small);
  if (nf_is_height_locked (can, nearest) && size.h != nf_scaled (nearest->rect.h, scale))
    return NF_REMARK (NF_LOCKS_HEIGHT);
  if (can->rounds_up && has_extra_tile (nearest, size, scale))
    return NF_REMARK (NF_ROUNDS_UP);
  return 0;
}

char *
nf_describe_size (const NfFormat *target, const NfSlice *slice, NfSize size, float scale)
{
  const NfAbilities *can = &target->abilities;
  const NfSlice nearest = nf_nearest_slice (target, slice);
  NfRemarks remarks =
    compare_at_size (target, &nearest, size, scale > 0 ? scale : nf_slice_scale (&nearest));
  g_autoptr (GPtrArray) lines = g_ptr_array_new_null_terminated (0, g_free, TRUE);

  if (can->samples_neighbors && nearest.filter != NF_NEAREST)
    remarks |= NF_REMARK (can->insets_samples ? NF_INSETS_SAMPLES : NF_SAMPLES_NEIGHBORS);
  for (NfRemark remark = NF_FIRST_NOTE; remark < NF_REMARK_COUNT; remark++)
    if (remarks & NF_REMARK (remark))
      g_ptr_array_add (lines, nf_remark_describe (target, remark, ""));
  return lines->len > 0 ? g_strjoinv ("\n", (char **) lines->pdata) : NULL;
}
