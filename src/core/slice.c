/* Checking and measuring a slice. */

#include "private.h"

float
nfi_scale (const NfSlice *slice, float scale)
{
  if (scale != 0)
    return scale;
  return slice->scale != 0 ? slice->scale : 1;
}

/* Written so that NaN fails. */
static bool
nfi_scale_is_valid (float scale)
{
  return scale > 0 && scale <= NF_MAX_SCALE;
}

int64_t
nfi_px (int length, float scale)
{
  const int64_t half_pixels = (int64_t) (2.0 * length * (double) scale);

  return length > 0 ? nfi_max ((half_pixels + 1) >> 1, 1) : 0;
}

static int
nfi_saturate (int64_t value)
{
  return (int) nfi_min (value, INT_MAX);
}

NfiProfile
nfi_profile_x (const NfSlice *slice)
{
  const NfiProfile profile = { slice->rect.x, slice->rect.w, slice->border.left,
                               slice->border.right, &slice->pins.x };

  return profile;
}

NfiProfile
nfi_profile_y (const NfSlice *slice)
{
  const NfiProfile profile = { slice->rect.y, slice->rect.h, slice->border.top,
                               slice->border.bottom, &slice->pins.y };

  return profile;
}

static bool
nfi_within (int value, int most)
{
  return value >= 0 && value <= most;
}

static bool
nfi_extent_is_valid (NfiProfile profile)
{
  return profile.size > 0 && nfi_within (profile.origin, INT_MAX - profile.size);
}

static bool
nfi_borders_are_valid (NfiProfile profile)
{
  return nfi_within (profile.first, profile.size) &&
         nfi_within (profile.last, profile.size - profile.first);
}

static inline bool
nfi_pins_are_valid (NfiProfile profile)
{
  int previous = profile.first;

  if (!nfi_within (profile.pins->count, NF_MAX_PINS))
    return false;
  for (int i = 0; i < profile.pins->count; i++)
    {
      const NfBand pin = profile.pins->bands[i];

      if (pin.from <= previous || pin.to <= pin.from || pin.to >= profile.size - profile.last)
        return false;
      previous = pin.to;
    }
  return true;
}

static bool
nfi_padding_is_valid (NfInsets padding)
{
  return padding.left >= 0 && padding.right >= 0 && padding.top >= 0 && padding.bottom >= 0;
}

static bool
nfi_options_are_valid (const NfSlice *slice)
{
  const NfFills fill = slice->fill;
  const NfFill fills[] = { fill.x, fill.y, fill.top, fill.bottom, fill.left, fill.right };

  for (size_t i = 0; i < sizeof fills / sizeof fills[0]; i++)
    if (!nfi_within ((int) fills[i], NF_MIRROR))
      return false;
  return nfi_within ((int) slice->anchor.x, NF_END) && nfi_within ((int) slice->anchor.y, NF_END) &&
         nfi_within ((int) slice->filter, NF_LINEAR_CENTER) &&
         nfi_within ((int) slice->undersize, NF_SHRINK) && slice->hide < NF_HIDE (NF_PIECE_COUNT);
}

static NfStatus
nfi_validate_frame (const NfSlice *slice)
{
  if (slice == NULL || !nfi_extent_is_valid (nfi_profile_x (slice)) ||
      !nfi_extent_is_valid (nfi_profile_y (slice)))
    return NF_BAD_RECT;
  if (!nfi_borders_are_valid (nfi_profile_x (slice)) ||
      !nfi_borders_are_valid (nfi_profile_y (slice)))
    return NF_BAD_BORDER;
  return NF_OK;
}

NfStatus
nfi_validate (const NfSlice *slice, float scale)
{
  const NfStatus status = nfi_validate_frame (slice);

  if (status != NF_OK)
    return status;
  if (slice->has_padding && !nfi_padding_is_valid (slice->padding))
    return NF_BAD_PADDING;
  if (!nfi_pins_are_valid (nfi_profile_x (slice)) || !nfi_pins_are_valid (nfi_profile_y (slice)))
    return NF_BAD_PINS;
  if (!nfi_options_are_valid (slice))
    return NF_BAD_OPTION;
  return nfi_scale_is_valid (nfi_scale (slice, scale)) ? NF_OK : NF_BAD_SCALE;
}

NfStatus
nf_validate (const NfSlice *slice, float scale)
{
  return nfi_validate (slice, scale);
}

const char *
nf_status_text (NfStatus status)
{
  switch (status)
    {
    case NF_OK:
      return "no error";
    case NF_BAD_RECT:
      return "the slice's rectangle is empty or lies outside the sheet";
    case NF_BAD_BORDER:
      return "a border is negative or crosses the opposite one";
    case NF_BAD_PADDING:
      return "a padding is negative";
    case NF_BAD_PINS:
      return "the pins are too many, empty, out of order, or touch each other or a border";
    case NF_BAD_OPTION:
      return "an option has an unknown value";
    case NF_BAD_SCALE:
      return "the scale must be above 0 and at most 64";
    case NF_BAD_BITMAP:
      return "a bitmap has no pixels, a negative size or too short a stride";
    }
  return "unknown status";
}

int
nf_scaled (int length, float scale)
{
  if (scale == 0)
    scale = 1;
  return nfi_scale_is_valid (scale) ? nfi_saturate (nfi_px (length, scale)) : 0;
}

static NfBand
nfi_third_source (NfiProfile profile, int third)
{
  const int cuts[] = { 0, profile.first, profile.size - profile.last, profile.size };
  const NfBand band = { profile.origin + cuts[third], profile.origin + cuts[third + 1] };

  return band;
}

NfRect
nf_piece_rect (const NfSlice *slice, NfPiece piece)
{
  const NfBand none = { 0, 0 };

  if (nfi_validate_frame (slice) != NF_OK || !nfi_within ((int) piece, NF_BOTTOM_RIGHT))
    return nfi_rect (none, none);
  return nfi_rect (nfi_third_source (nfi_profile_x (slice), (int) piece % 3),
                   nfi_third_source (nfi_profile_y (slice), (int) piece / 3));
}

NfFill
nf_fill_x (const NfSlice *slice, NfPiece piece)
{
  return slice != NULL ? nfi_fill (slice, piece, NFI_ACROSS) : NF_STRETCH;
}

NfFill
nf_fill_y (const NfSlice *slice, NfPiece piece)
{
  return slice != NULL ? nfi_fill (slice, piece, NFI_DOWN) : NF_STRETCH;
}

int64_t
nfi_pins_px (const NfBands *pins, float scale)
{
  int64_t sum = 0;

  for (int i = 0; i < pins->count; i++)
    sum += nfi_px (nfi_length (pins->bands[i]), scale);
  return sum;
}

static int64_t
nfi_outset_px (int outset, float scale)
{
  return outset < 0 ? -nfi_px (-(int) nfi_max (outset, -INT_MAX), scale) : nfi_px (outset, scale);
}

static NFI_INLINE void
nfi_grow (int *start, int *length, int before, int after, float scale)
{
  if (*length < 0 || (before == 0 && after == 0))
    {
      *length = (int) nfi_max (*length, 0);
      return;
    }

  const int64_t to = (int64_t) *start + *length + nfi_outset_px (after, scale);

  *start = (int) nfi_min (nfi_max (*start - nfi_outset_px (before, scale), INT_MIN), INT_MAX);
  *length = nfi_saturate (nfi_max (to - *start, 0));
}

/* A call would pass the rectangle through memory, which stalls nf_mesh for a tenth of its time. */
NFI_INLINE NfRect
nfi_outer_rect (const NfSlice *slice, NfRect target, float scale)
{
  nfi_grow (&target.x, &target.w, slice->outset.left, slice->outset.right, scale);
  nfi_grow (&target.y, &target.h, slice->outset.top, slice->outset.bottom, scale);
  return target;
}

NfRect
nf_outer_rect (const NfSlice *slice, NfRect target, float scale)
{
  const NfRect none = { target.x, target.y, 0, 0 };

  return nf_validate (slice, scale) == NF_OK
           ? nfi_outer_rect (slice, target, nfi_scale (slice, scale))
           : none;
}

static int
nfi_min_length (NfiProfile profile, int before, int after, float scale)
{
  const int64_t art = nfi_px (profile.first, scale) + nfi_pins_px (profile.pins, scale) +
                      nfi_px (profile.last, scale);

  return nfi_saturate (
    nfi_max (art - nfi_outset_px (before, scale) - nfi_outset_px (after, scale), 0));
}

NfSize
nf_min_size (const NfSlice *slice, float scale)
{
  NfSize size = { 0, 0 };

  if (nf_validate (slice, scale) != NF_OK)
    return size;
  scale = nfi_scale (slice, scale);
  size.w = nfi_min_length (nfi_profile_x (slice), slice->outset.left, slice->outset.right, scale);
  size.h = nfi_min_length (nfi_profile_y (slice), slice->outset.top, slice->outset.bottom, scale);
  return size;
}

static NfBand
nfi_inset (int start, int length, int64_t before, int64_t after)
{
  const int64_t end = start + nfi_max (length, 0);
  const NfBand whole = { start, nfi_saturate (end) };

  return nfi_clip (whole, start + before, end - after);
}

NfRect
nf_content_rect (const NfSlice *slice, NfRect target, float scale)
{
  const NfRect none = { target.x, target.y, 0, 0 };

  if (nf_validate (slice, scale) != NF_OK)
    return none;

  const NfInsets padding = slice->has_padding ? slice->padding : slice->border;

  scale = nfi_scale (slice, scale);
  target = nfi_outer_rect (slice, target, scale);
  return nfi_rect (
    nfi_inset (target.x, target.w, nfi_px (padding.left, scale), nfi_px (padding.right, scale)),
    nfi_inset (target.y, target.h, nfi_px (padding.top, scale), nfi_px (padding.bottom, scale)));
}
