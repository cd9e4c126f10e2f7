#include "doc/detect/borders.h"

static gboolean
same_as_next (const NfImage *image, NfRect line, int dx, int dy)
{
  for (int y = line.y; y < line.y + line.h; y++)
    if (memcmp (nf_image_at (image, line.x, y), nf_image_at (image, line.x + dx, y + dy),
                sizeof (NfColor) * line.w) != 0)
      return FALSE;
  return TRUE;
}

static NfBand
grow_middle (const NfImage *image, NfRect r, int dx, int dy)
{
  const int n = dx ? r.w : r.h;
  NfBand band = { n / 2, n / 2 + 1 };

#define LINE(i) (dx ? (NfRect){ r.x + (i), r.y, 1, r.h } : (NfRect){ r.x, r.y + (i), r.w, 1 })
  while (band.from > 1 && same_as_next (image, LINE (band.from - 1), dx, dy))
    band.from--;
  while (band.to < n - 1 && same_as_next (image, LINE (band.to - 1), dx, dy))
    band.to++;
  return band;
}

gboolean
nf_detect_borders (const NfImage *image, NfSlice *slice)
{
  const NfBand x = grow_middle (image, slice->rect, 1, 0);
  const NfBand y = grow_middle (image, slice->rect, 0, 1);

  slice->border = (NfInsets){ x.from, y.from, slice->rect.w - x.to, slice->rect.h - y.to };
  slice->fill = (NfFills){ 0 };
  slice->anchor = (NfAnchors){ 0 };
  slice->pins = (NfPins){ 0 };
  return x.to - x.from > 1 || y.to - y.from > 1;
}
