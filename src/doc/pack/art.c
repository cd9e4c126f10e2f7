#include "doc/pack/art.h"

#include <zlib.h>

void
nf_art_clear (NfArt *self)
{
  g_clear_pointer (&self->image, nf_image_unref);
}

static const NfColor *
get_row (const NfArt *self, int y)
{
  return nf_image_at (self->image, self->settings.rect.x, self->settings.rect.y + y);
}

static size_t
get_row_size (const NfArt *self)
{
  return self->settings.rect.w * sizeof (NfColor);
}

guint
nf_art_hash (const NfArt *self)
{
  uLong hash = self->settings.rect.w;

  for (int y = 0; y < self->settings.rect.h; y++)
    hash = crc32_z (hash, (const Bytef *) get_row (self, y), get_row_size (self));
  return hash;
}

gboolean
nf_art_same_pixels (const NfArt *a, const NfArt *b)
{
  if (a->settings.rect.w != b->settings.rect.w || a->settings.rect.h != b->settings.rect.h ||
      !nf_image_same_colors (a->image, b->image))
    return FALSE;
  for (int y = 0; y < a->settings.rect.h; y++)
    if (memcmp (get_row (a, y), get_row (b, y), get_row_size (a)) != 0)
      return FALSE;
  return TRUE;
}

void
nf_art_paint (const NfArt *self, NfImage *page, NfRect cell, int extrude)
{
  const NfRect rect = self->settings.rect;

  for (int y = 0; y < cell.h; y++)
    {
      const NfColor *from = get_row (self, CLAMP (y - extrude, 0, rect.h - 1));
      NfColor *to = nf_image_at (page, cell.x, cell.y + y);

      memcpy (to + extrude, from, get_row_size (self));
      for (int x = 0; x < extrude; x++)
        {
          to[x] = from[0];
          to[cell.w - 1 - x] = from[rect.w - 1];
        }
    }
}

NfCuts
nf_cuts_get (const NfSlice *slice, NfDirection direction)
{
  const NfProfile profile = nf_profile_get (slice, direction);
  NfCuts cuts = { 1, { profile.border[0] } };
  int end = profile.border[0];

  for (int i = 0; i < profile.pins.count; i++)
    {
      const NfBand pin = profile.pins.bands[i];

      cuts.lengths[cuts.count++] = pin.from - end;
      cuts.lengths[cuts.count++] = nf_band_length (pin);
      end = pin.to;
    }
  cuts.lengths[cuts.count++] = profile.length - profile.border[1] - end;
  cuts.lengths[cuts.count++] = profile.border[1];
  return cuts;
}

void
nf_cuts_set (NfSlice *slice, NfDirection direction, const NfCuts *cuts)
{
  NfProfile profile = nf_profile_get (slice, direction);
  const int last = cuts->count - 1;

  profile.origin = profile.length = profile.pins.count = 0;
  profile.border[0] = cuts->lengths[0];
  profile.border[1] = cuts->lengths[last];
  for (int i = 0; i <= last; i++)
    {
      const NfBand band = { profile.length, profile.length + cuts->lengths[i] };

      if (i % 2 == 0 && i != 0 && i != last)
        profile.pins.bands[profile.pins.count++] = band;
      profile.length = band.to;
    }
  nf_profile_set (slice, direction, &profile);
}
