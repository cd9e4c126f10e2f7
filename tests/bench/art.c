#include "bench/art.h"

#define PATTERN 8

static NfColor
pick_color (guint32 seed, guint32 index)
{
  const guint32 mixed = (seed * 2654435761u + index) * 2246822519u;
  const guint32 bits = (mixed ^ mixed >> 15) * 3266489917u;

  return (NfColor){ bits >> 24, bits >> 16, bits >> 8, 255 };
}

void
art_paint (NfImage *image, NfRect rect, int border, ArtKind kind, guint32 seed)
{
  for (int y = 0; y < rect.h; y++)
    for (int x = 0; x < rect.w; x++)
      {
        const int across = MIN (x, rect.w - 1 - x), down = MIN (y, rect.h - 1 - y);
        const int ring = MIN (across, down);
        NfColor color =
          pick_color (seed, ring < border ? ring : border + y % PATTERN * PATTERN + x % PATTERN);

        if (kind == ART_TRANSLUCENT)
          color.a = 64 + color.g / 2;
        if ((kind != ART_SOLID && across + down < border / 2) ||
            (kind == ART_CLEAR && ring >= border))
          color = (NfColor){ 0 };
        *nf_image_at (image, rect.x + x, rect.y + y) = color;
      }
}

NfImage *
art_new (int side, int border, ArtKind kind, guint32 seed)
{
  NfImage *image = nf_image_new (side, side, NULL);

  art_paint (image, nf_image_bounds (image), border, kind, seed);
  return image;
}

NfImage *
art_premultiply (const NfImage *image)
{
  const NfSlice whole = { nf_image_bounds (image) };
  NfImage *result = nf_image_new (image->width, image->height, NULL);
  const NfBitmap from = nf_image_bitmap (image), to = nf_image_bitmap (result);
  const int count = image->width * image->height;

  /* Over black, each colour is multiplied by its alpha. */
  for (int i = 0; i < count; i++)
    result->pixels[i].a = 255;
  nf_draw (&to, whole.rect, &from, &whole, NULL);
  for (int i = 0; i < count; i++)
    result->pixels[i].a = image->pixels[i].a;
  return result;
}
