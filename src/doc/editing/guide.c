#include "doc/editing/guide.h"

#include <glib/gi18n.h>

#include "doc/base/error.h"

int
nf_guides_list (NfMode mode, const NfSlice *slice, NfGuide guides[NF_MAX_GUIDES])
{
  int count = 0;

  for (NfDirection direction = NF_ACROSS; direction <= NF_DOWN; direction++)
    {
      const int pairs = mode == NF_MODE_PINS ? nf_profile_get (slice, direction).pins.count : 1;

      for (int index = 0; index < 2 * pairs; index++)
        guides[count++] = (NfGuide){ mode, direction, index };
    }
  return count;
}

gboolean
nf_guides_are_set (NfMode mode, const NfSlice *slice)
{
  const gboolean are_set[] = {
    [NF_MODE_BORDERS] = !nf_insets_equal (slice->border, (NfInsets){ 0 }),
    [NF_MODE_PADDING] = slice->has_padding,
    [NF_MODE_OUTSET] = !nf_insets_equal (slice->outset, (NfInsets){ 0 }),
    [NF_MODE_PINS] = slice->pins.x.count + slice->pins.y.count > 0,
    [NF_MODE_RECT] = TRUE,
  };

  return are_set[mode];
}

NfRect
nf_guides_extent (NfMode mode, const NfSlice *slice)
{
  const NfInsets outset = mode == NF_MODE_OUTSET ? slice->outset : (NfInsets){ 0 };
  const NfRect rect = slice->rect;

  return nf_rect_union (rect, (NfRect){ rect.x + outset.left, rect.y + outset.top,
                                        rect.w - outset.left - outset.right,
                                        rect.h - outset.top - outset.bottom });
}

gboolean
nf_guide_equal (NfGuide a, NfGuide b)
{
  return a.mode == b.mode && a.direction == b.direction && a.index == b.index;
}

const char *
nf_guide_name (NfGuide guide)
{
  static const char *const names[][2][2] = {
    [NF_MODE_BORDERS] = { { N_ ("Left border"), N_ ("Right border") },
                          { N_ ("Top border"), N_ ("Bottom border") } },
    [NF_MODE_PADDING] = { { N_ ("Left padding"), N_ ("Right padding") },
                          { N_ ("Top padding"), N_ ("Bottom padding") } },
    /* Translators: overhang is how far art, such as a shadow, hangs outside its layout box. */
    [NF_MODE_OUTSET] = { { N_ ("Left overhang"), N_ ("Right overhang") },
                         { N_ ("Top overhang"), N_ ("Bottom overhang") } },
    [NF_MODE_PINS] = { { N_ ("First column of the pin"), N_ ("Column after the pin") },
                       { N_ ("First row of the pin"), N_ ("Row after the pin") } },
    [NF_MODE_RECT] = { { N_ ("Left side of the slice"), N_ ("Right side of the slice") },
                       { N_ ("Top of the slice"), N_ ("Bottom of the slice") } },
  };

  return _ (names[guide.mode][guide.direction][guide.index % 2]);
}

static gboolean
counts_from_far_side (NfGuide guide)
{
  return guide.index == 1 && nf_mode_has_insets (guide.mode);
}

int
nf_guide_value (NfGuide guide, const NfSlice *slice)
{
  const NfProfile profile = nf_profile_get (slice, guide.direction);
  const NfBand pin = profile.pins.bands[guide.index / 2];
  const int side = guide.index % 2;
  const int values[] = {
    [NF_MODE_BORDERS] = profile.border[side],
    [NF_MODE_PADDING] = profile.padding[side],
    [NF_MODE_OUTSET] = profile.outset[side],
    [NF_MODE_PINS] = side == 0 ? pin.from : pin.to,
    [NF_MODE_RECT] = profile.origin + side * profile.length,
  };

  return values[guide.mode];
}

int
nf_guide_position (NfGuide guide, const NfSlice *slice)
{
  const NfProfile profile = nf_profile_get (slice, guide.direction);
  const int value = nf_guide_value (guide, slice);

  if (guide.mode == NF_MODE_RECT)
    return value;
  return profile.origin + (counts_from_far_side (guide) ? profile.length - value : value);
}

int
nf_guide_value_after (NfGuide guide, const NfSlice *slice, int distance)
{
  return nf_guide_value (guide, slice) + (counts_from_far_side (guide) ? -distance : distance);
}

/* The low limit wins where the two cross, as they do once an image has shrunk. */
static int
limit (int value, int low, int high)
{
  return MAX (low, MIN (value, high));
}

static void
set_side (int sides[2], int side, int least, int length, int value, gboolean linked)
{
  sides[side] = limit (value, least, linked ? length / 2 : length - MAX (sides[1 - side], 0));
  if (linked)
    sides[1 - side] = sides[side];
}

/* The middle between the neighbours of the pins from `first` up to, but without, `next`. */
static NfBand
room_between (const NfProfile *profile, int first, int next)
{
  return (NfBand){
    first > 0 ? profile->pins.bands[first - 1].to : profile->border[0],
    next < profile->pins.count ? profile->pins.bands[next].from
                               : profile->length - profile->border[1],
  };
}

/* The band that a pair of guides encloses, and where it may lie. */
static NfBand
get_pair (NfGuide guide, const NfProfile *profile, NfSize image, NfBand *room)
{
  const int pin = guide.index / 2;

  if (guide.mode == NF_MODE_RECT)
    {
      *room = (NfBand){ 0, guide.direction == NF_ACROSS ? image.w : image.h };
      return (NfBand){ profile->origin, profile->origin + profile->length };
    }
  *room = nf_band_inset (room_between (profile, pin, pin + 1), 1);
  return profile->pins.bands[pin];
}

static void
set_pair (NfGuide guide, NfSlice *slice, NfProfile *profile, NfBand band)
{
  if (guide.mode == NF_MODE_RECT)
    {
      profile->origin = band.from;
      profile->length = nf_band_length (band);
    }
  else
    profile->pins.bands[guide.index / 2] = band;
  nf_profile_set (slice, guide.direction, profile);
  if (guide.mode == NF_MODE_RECT)
    nf_slice_conform (slice);
}

static gboolean
exists (NfGuide guide, const NfProfile *profile)
{
  return guide.index < 2 * (guide.mode == NF_MODE_PINS ? profile->pins.count : 1);
}

static void
set_inset (NfGuide guide, NfSlice *slice, NfProfile *profile, int value, gboolean linked)
{
  int *const sides[] = { [NF_MODE_BORDERS] = profile->border,
                         [NF_MODE_PADDING] = profile->padding,
                         [NF_MODE_OUTSET] = profile->outset };
  int *const pair = sides[guide.mode];
  /* A file may have padding or an outset that is larger than the art. An edit must not cut it. */
  const gboolean is_oversize = guide.mode != NF_MODE_BORDERS && pair[0] + pair[1] > profile->length;

  if (guide.mode == NF_MODE_PADDING && !slice->has_padding &&
      value == profile->padding[guide.index] && !linked)
    return;
  if (guide.mode == NF_MODE_PADDING)
    {
      slice->padding = nf_slice_padding (slice);
      slice->has_padding = true;
    }
  set_side (pair, guide.index, guide.mode == NF_MODE_OUTSET ? -NF_MAX_SIDE : 0,
            is_oversize ? NF_MAX_SIDE : profile->length, value, linked);
  if (guide.mode == NF_MODE_BORDERS)
    nf_profile_fit_pins (profile);
  nf_profile_set (slice, guide.direction, profile);
}

void
nf_guide_set (NfGuide guide, NfSlice *slice, NfSize image, int value, gboolean linked)
{
  NfProfile profile = nf_profile_get (slice, guide.direction);
  NfBand room;
  NfBand band;

  if (!exists (guide, &profile))
    return;
  if (nf_mode_has_insets (guide.mode))
    {
      set_inset (guide, slice, &profile, value, linked);
      return;
    }

  band = get_pair (guide, &profile, image, &room);
  if (guide.index % 2 == 0)
    band.from = limit (value, room.from, band.to - 1);
  else
    band.to = limit (value, band.from + 1, room.to);
  set_pair (guide, slice, &profile, band);
}

void
nf_guide_move_pair (NfGuide guide, NfSlice *slice, NfSize image, int distance)
{
  NfProfile profile = nf_profile_get (slice, guide.direction);
  NfBand room;
  NfBand band;

  if (!exists (guide, &profile))
    return;
  band = get_pair (guide, &profile, image, &room);
  distance = limit (distance, room.from - band.from, room.to - band.to);
  set_pair (guide, slice, &profile, (NfBand){ band.from + distance, band.to + distance });
}

int
nf_pin_add (NfSlice *slice, NfDirection direction, NfBand band)
{
  NfProfile profile = nf_profile_get (slice, direction);
  NfBands *pins = &profile.pins;
  int pin = 0;

  while (pin < pins->count && pins->bands[pin].from <= band.from)
    pin++;
  band = nf_band_intersect (band, nf_band_inset (room_between (&profile, pin, pin), 1));
  if (band.from >= band.to || pins->count == NF_MAX_PINS)
    return -1;

  memmove (&pins->bands[pin + 1], &pins->bands[pin], (pins->count++ - pin) * sizeof (NfBand));
  pins->bands[pin] = band;
  nf_profile_set (slice, direction, &profile);
  return pin;
}

int
nf_pin_add_centered (NfSlice *slice, NfDirection direction)
{
  const NfProfile profile = nf_profile_get (slice, direction);
  NfBand longest = { 0, 0 };

  for (int pin = 0; pin <= profile.pins.count; pin++)
    {
      const NfBand span = room_between (&profile, pin, pin);

      if (nf_band_length (span) > nf_band_length (longest))
        longest = span;
    }
  return nf_pin_add (slice, direction, nf_band_inset (longest, nf_band_length (longest) / 3));
}

void
nf_pin_remove (NfSlice *slice, NfDirection direction, int pin)
{
  NfProfile profile = nf_profile_get (slice, direction);
  NfBands *pins = &profile.pins;

  if (pin < 0 || pin >= pins->count)
    return;
  memmove (&pins->bands[pin], &pins->bands[pin + 1], (--pins->count - pin) * sizeof (NfBand));
  nf_profile_set (slice, direction, &profile);
}
