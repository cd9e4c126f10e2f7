#include "doc/model/slice-ops.h"

#include "doc/base/error.h"

NfSize
nf_slice_min_art_size (const NfSlice *slice, float scale)
{
  const NfSlice art = nf_slice_get_art (slice);

  return nf_min_size (&art, scale);
}

NfInsets
nf_slice_padding (const NfSlice *slice)
{
  return slice->has_padding ? slice->padding : slice->border;
}

NfInsets
nf_slice_box_padding (const NfSlice *slice)
{
  const NfInsets padding = nf_slice_padding (slice);
  const NfInsets outset = slice->outset;

  return (NfInsets){ MAX (padding.left - outset.left, 0), MAX (padding.top - outset.top, 0),
                     MAX (padding.right - outset.right, 0),
                     MAX (padding.bottom - outset.bottom, 0) };
}

NfFill
nf_slice_uniform_fill (const NfSlice *slice)
{
  const NfFill fill = nf_fill_x (slice, NF_MIDDLE);

  for (NfPiece i = 0; i < 3; i++)
    if (nf_fill_x (slice, NF_TOP + 3 * i) != fill || nf_fill_y (slice, NF_LEFT + i) != fill)
      return NF_INHERIT;
  return fill;
}

/* Swaps the axes of what a profile holds. */
static void
transpose (NfSlice *slice)
{
  const NfSlice old = *slice;

  slice->rect = (NfRect){ old.rect.y, old.rect.x, old.rect.h, old.rect.w };
  slice->border =
    (NfInsets){ old.border.top, old.border.left, old.border.bottom, old.border.right };
  slice->padding =
    (NfInsets){ old.padding.top, old.padding.left, old.padding.bottom, old.padding.right };
  slice->outset =
    (NfInsets){ old.outset.top, old.outset.left, old.outset.bottom, old.outset.right };
  slice->pins = (NfPins){ old.pins.y, old.pins.x };
}

NfProfile
nf_profile_get (const NfSlice *slice, NfDirection direction)
{
  NfSlice turned = *slice;
  NfInsets padding;

  if (direction == NF_DOWN)
    transpose (&turned);
  padding = nf_slice_padding (&turned);
  return (NfProfile){ turned.rect.x,
                      turned.rect.w,
                      { turned.border.left, turned.border.right },
                      { padding.left, padding.right },
                      turned.pins.x,
                      { turned.outset.left, turned.outset.right } };
}

void
nf_profile_set (NfSlice *slice, NfDirection direction, const NfProfile *profile)
{
  if (direction == NF_DOWN)
    transpose (slice);
  slice->rect.x = profile->origin;
  slice->rect.w = profile->length;
  slice->border.left = profile->border[0];
  slice->border.right = profile->border[1];
  slice->padding.left = slice->has_padding ? profile->padding[0] : 0;
  slice->padding.right = slice->has_padding ? profile->padding[1] : 0;
  slice->pins.x = profile->pins;
  slice->outset.left = profile->outset[0];
  slice->outset.right = profile->outset[1];
  if (direction == NF_DOWN)
    transpose (slice);
}

/* Shares `length` between two sides in proportion, where they overrun it. */
static gboolean
fit_sides (int sides[2], int length)
{
  const int near = MAX (sides[0], 0);
  const int far = MAX (sides[1], 0);
  const gint64 sum = (gint64) near + far;
  const int old[2] = { sides[0], sides[1] };

  sides[0] = sum > length ? (int) ((gint64) length * near / MAX (sum, 1)) : near;
  sides[1] = sum > length ? length - sides[0] : far;
  return sides[0] != old[0] || sides[1] != old[1];
}

/* Padding may be larger than the art, which is mostly drawn larger too. */
static gboolean
fit_padding (int sides[2])
{
  const int old[2] = { sides[0], sides[1] };

  sides[0] = CLAMP (sides[0], 0, NF_MAX_SIDE);
  sides[1] = CLAMP (sides[1], 0, NF_MAX_SIDE);
  return sides[0] != old[0] || sides[1] != old[1];
}

gboolean
nf_profile_fit_pins (NfProfile *profile)
{
  const NfBands old = profile->pins;
  int end = profile->border[0];

  profile->pins = (NfBands){ 0 };
  for (int i = 0; i < MIN (old.count, NF_MAX_PINS); i++)
    {
      const NfBand pin = old.bands[i];

      if (pin.from > end && pin.to > pin.from && pin.to < profile->length - profile->border[1])
        {
          profile->pins.bands[profile->pins.count++] = pin;
          end = pin.to;
        }
    }
  return profile->pins.count != old.count;
}

NfConformed
nf_slice_conform (NfSlice *slice)
{
  NfConformed changed = 0;

  for (NfDirection direction = NF_ACROSS; direction <= NF_DOWN; direction++)
    {
      NfProfile profile = nf_profile_get (slice, direction);

      if (fit_sides (profile.border, profile.length))
        changed |= NF_CONFORMED_BORDER;
      if (slice->has_padding && fit_padding (profile.padding))
        changed |= NF_CONFORMED_PADDING;
      if (nf_profile_fit_pins (&profile))
        changed |= NF_CONFORMED_PINS;
      nf_profile_set (slice, direction, &profile);
    }
  return changed;
}
