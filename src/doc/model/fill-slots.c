#include "doc/model/fill-slots.h"

const NfFillSlot nf_fill_slots[NF_FILL_SLOT_COUNT] = {
  { NF_TOP, NF_ACROSS }, { NF_MIDDLE, NF_ACROSS }, { NF_BOTTOM, NF_ACROSS },
  { NF_LEFT, NF_DOWN },  { NF_MIDDLE, NF_DOWN },   { NF_RIGHT, NF_DOWN },
};

NfFill
nf_fill_slot_get (const NfSlice *slice, NfFillSlot slot)
{
  return (slot.direction == NF_ACROSS ? nf_fill_x : nf_fill_y) (slice, slot.piece);
}

NfAnchor
nf_fill_slot_anchor (const NfSlice *slice, NfFillSlot slot)
{
  return slot.direction == NF_ACROSS ? slice->anchor.x : slice->anchor.y;
}

unsigned
nf_visible_pieces (const NfSlice *slice)
{
  const int widths[] = { slice->border.left, 1, slice->border.right };
  const int heights[] = { slice->border.top, 1, slice->border.bottom };
  unsigned pieces = 0;

  for (NfPiece piece = 0; piece < NF_PIECE_COUNT; piece++)
    if (widths[piece % 3] > 0 && heights[piece / 3] > 0)
      pieces |= NF_HIDE (piece);
  return pieces & ~slice->hide;
}

gboolean
nf_fill_slot_matters (const NfSlice *slice, NfFillSlot slot)
{
  const NfProfile profile = nf_profile_get (slice, slot.direction);
  int lines = profile.length - profile.border[0] - profile.border[1];

  for (int i = 0; i < profile.pins.count; i++)
    lines -= nf_band_length (profile.pins.bands[i]);
  return lines > profile.pins.count + 1 && (nf_visible_pieces (slice) & NF_HIDE (slot.piece));
}

static NfFill
override (NfFill edge, NfFill axis)
{
  return edge == axis ? NF_INHERIT : edge;
}

void
nf_fill_slots_set (NfSlice *slice, const NfFill fills[NF_FILL_SLOT_COUNT])
{
  const NfFill x = fills[1];
  const NfFill y = fills[4];

  slice->fill = (NfFills){
    .x = x,
    .y = y,
    .top = override (fills[0], x),
    .bottom = override (fills[2], x),
    .left = override (fills[3], y),
    .right = override (fills[5], y),
  };
}

NfFilter
nf_effective_filter (const NfSlice *slice)
{
  const NfRect center = nf_piece_rect (slice, NF_MIDDLE);
  const gboolean is_flat = (slice->hide & NF_HIDE (NF_MIDDLE)) || MAX (center.w, center.h) <= 1;

  return slice->filter == NF_LINEAR_CENTER && is_flat ? NF_NEAREST : slice->filter;
}
