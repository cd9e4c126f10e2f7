/* The nearest slice that a target can draw. losses.c reports what that loses. */

#include "doc/formats/interface/abilities.h"

#include "doc/formats/interface/format.h"
#include "doc/model/fill-slots.h"

NfFill
nf_nearest_fill (NfFillRange range, NfFill fill)
{
  if (range == NF_ONLY_STRETCHES)
    return NF_STRETCH;
  if (range == NF_ONLY_TILES || (fill == NF_ROUND && range < NF_ALSO_ROUNDS) ||
      (fill == NF_MIRROR && range < NF_ALSO_MIRRORS))
    return NF_TILE;
  return fill;
}

/* Slots with the same number share a fill. */
static const int groups[][NF_FILL_SLOT_COUNT] = {
  [NF_FILL_PER_SLICE] = { 0, 0, 0, 0, 0, 0 },
  [NF_FILL_PER_AXIS] = { 0, 0, 0, 1, 1, 1 },
  [NF_FILL_FRAME_AND_CENTER] = { 0, 1, 0, 0, 1, 0 },
};

/* The commonest fill in a group. Slots where the fill can change a pixel count for most. */
static NfFill
choose_fill (const NfAbilities *can, const NfSlice *slice, int group)
{
  int votes[NF_MIRROR + 1] = { 0 };
  NfFill winner = NF_INHERIT;

  for (int i = 0; i < NF_FILL_SLOT_COUNT; i++)
    if (groups[can->fill_scope][i] == group)
      {
        const NfFill fill =
          nf_nearest_fill (can->fills, nf_fill_slot_get (slice, nf_fill_slots[i]));

        votes[fill] += nf_fill_slot_matters (slice, nf_fill_slots[i]) ? NF_FILL_SLOT_COUNT : 1;
        winner = votes[fill] > votes[winner] ? fill : winner;
      }
  return winner;
}

static void
limit_fills (const NfAbilities *can, NfSlice *slice)
{
  static const NfAnchors starts[] = {
    [NF_TILES_FROM_TOP_LEFT] = { NF_START, NF_START },
    [NF_TILES_FROM_BOTTOM_LEFT] = { NF_START, NF_END },
    [NF_TILES_FROM_CENTER] = { NF_CENTER, NF_CENTER },
  };

  if (can->tile_start != NF_TILES_FROM_ANCHOR)
    slice->anchor = starts[can->tile_start];
  if (can->fill_scope != NF_FILL_PER_EDGE)
    {
      const NfFill chosen[] = { choose_fill (can, slice, 0), choose_fill (can, slice, 1) };
      NfFill fills[NF_FILL_SLOT_COUNT];

      for (int i = 0; i < NF_FILL_SLOT_COUNT; i++)
        fills[i] = chosen[groups[can->fill_scope][i]];
      nf_fill_slots_set (slice, fills);
    }
}

static int
count_tracks (const NfSlice *slice, NfDirection direction)
{
  const NfProfile profile = nf_profile_get (slice, direction);

  return (profile.border[0] > 0) + (profile.border[1] > 0) + 2 * profile.pins.count + 1;
}

/* Drops the last pins of the axis that has more, until few enough are left. */
static void
limit_pins (const NfAbilities *can, NfSlice *slice)
{
  NfPins *pins = &slice->pins;

  while (pins->x.count + pins->y.count > 0 &&
         count_tracks (slice, NF_ACROSS) * count_tracks (slice, NF_DOWN) > can->max_cells)
    (pins->x.count > pins->y.count ? &pins->x : &pins->y)->count--;
}

/* Leaves at least one line between two sides. Where borders meet, the line that this gives to the
 * middle is the one that the core fills it with, so the pixels stay the same. */
static void
separate_sides (int sides[2], int length)
{
  sides[0] = MIN (sides[0], length - 1);
  sides[1] = MIN (sides[1], length - 1 - sides[0]);
}

static void
limit_borders (const NfAbilities *can, NfSlice *slice, NfDirection direction)
{
  const NfFill fill = nf_fill_slot_get (slice, (NfFillSlot){ NF_MIDDLE, direction });
  NfProfile profile = nf_profile_get (slice, direction);

  /* An engine that tiles would divide by the middle's length. */
  if (can->needs_middle || (fill != NF_STRETCH && can->fill_scope != NF_FILL_PER_EDGE))
    separate_sides (profile.border, profile.length);
  nf_profile_set (slice, direction, &profile);
}

/* Content stays where it was, even if a border has moved. */
static void
limit_padding (const NfAbilities *can, const NfSlice *slice, NfSlice *nearest)
{
  nearest->has_padding = (can->carries & NF_PROPERTY (PADDING)) &&
                         (slice->has_padding || !nf_insets_equal (slice->border, nearest->border));
  nearest->padding = nearest->has_padding ? nf_slice_padding (slice) : (NfInsets){ 0 };
  for (NfDirection direction = NF_ACROSS; can->needs_content && direction <= NF_DOWN; direction++)
    {
      NfProfile profile = nf_profile_get (nearest, direction);

      separate_sides (profile.padding, profile.length);
      nf_profile_set (nearest, direction, &profile);
    }
}

static int
limit_outset (NfOutsetRange range, int outset, int padding)
{
  const int most[] = { [NF_OUTSETS_NONE] = 0,
                       [NF_OUTSETS_WITHIN_PADDING] = padding,
                       [NF_OUTSETS_POSITIVE] = outset,
                       [NF_OUTSETS_ANY] = outset };

  return MIN (outset, most[range]);
}

static void
limit_outsets (const NfAbilities *can, NfSlice *slice)
{
  const NfInsets padding = nf_slice_padding (slice);
  const NfInsets old = slice->outset;

  slice->outset = (NfInsets){ limit_outset (can->outsets, old.left, padding.left),
                              limit_outset (can->outsets, old.top, padding.top),
                              limit_outset (can->outsets, old.right, padding.right),
                              limit_outset (can->outsets, old.bottom, padding.bottom) };
}

NfSlice
nf_nearest_slice (const NfFormat *target, const NfSlice *slice)
{
  static const unsigned hideable[] = {
    [NF_HIDES_CENTER] = NF_HIDE (NF_MIDDLE),
    [NF_HIDES_ANY] = NF_HIDE (NF_PIECE_COUNT) - 1,
  };
  const NfAbilities *can = &target->abilities;
  NfSlice nearest = { 0 };

  nf_slice_copy_properties (&nearest, slice, NF_GRADED_PROPERTIES | can->carries);
  limit_fills (can, &nearest);
  limit_borders (can, &nearest, NF_ACROSS);
  limit_borders (can, &nearest, NF_DOWN);
  limit_padding (can, slice, &nearest);
  limit_pins (can, &nearest);
  limit_outsets (can, &nearest);
  if ((can->scale == NF_NOT_CARRIED || can->needs_whole_scale) && !nf_scale_is_whole (slice->scale))
    nearest.scale = 1;
  nearest.hide &= hideable[can->hiding];
  if (can->smoothing == NF_ALWAYS_CRISP)
    nearest.filter = NF_NEAREST;
  else if (slice->filter == NF_LINEAR_CENTER && !can->has_linear_center)
    nearest.filter = nf_effective_filter (slice) == NF_NEAREST ? NF_NEAREST : NF_LINEAR;
  if (can->small != NF_SMALL_AS_ASKED)
    nearest.undersize = can->small <= NF_SMALL_CROPS ? NF_CROP : NF_SHRINK;
  return nearest;
}

NfSlice
nf_previewed_slice (const NfFormat *target, const NfSlice *slice)
{
  NfSlice nearest = nf_nearest_slice (target, slice);

  nf_slice_copy_properties (&nearest, slice, NF_PROPERTY (PADDING) & ~target->abilities.carries);
  return nearest;
}
