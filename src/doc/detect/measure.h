/* Bands, rectangles and colours, as image analysis compares them. */

#pragma once

#include "doc/geometry.h"
#include "doc/image.h"

/* Two colours differ by as much as the channel that differs most, once premultiplied. */
#define NF_FAINT 8    /* up to here, the eye sees one colour */
#define NF_OBVIOUS 24 /* past here, it sees a line */

static inline int
nf_band_length (NfBand band)
{
  return band.to - band.from;
}

/* Its length is 0 or less where the two do not meet. */
static inline NfBand
nf_band_intersect (NfBand a, NfBand b)
{
  return (NfBand){ MAX (a.from, b.from), MIN (a.to, b.to) };
}

/* Lines are the columns of art that is read across, and the rows of art that is read down.
 * This is the part of `rect` that the lines in `band` cover. */
static inline NfRect
nf_band_rect (NfBand band, NfRect rect, NfDirection along)
{
  return along == NF_ACROSS ? (NfRect){ rect.x + band.from, rect.y, nf_band_length (band), rect.h }
                            : (NfRect){ rect.x, rect.y + band.from, rect.w, nf_band_length (band) };
}

static inline int
nf_rect_length (NfRect rect, NfDirection along)
{
  return along == NF_ACROSS ? rect.w : rect.h;
}

static inline NfDirection
nf_other_direction (NfDirection along)
{
  return along == NF_ACROSS ? NF_DOWN : NF_ACROSS;
}

static inline NfColor
nf_color_premultiply (NfColor c)
{
  if (c.a == 255)
    return c;
  return (NfColor){ (c.r * c.a + 127) / 255, (c.g * c.a + 127) / 255, (c.b * c.a + 127) / 255,
                    c.a };
}

static inline int
nf_color_difference (NfColor p, NfColor q)
{
  const int red_green = MAX (ABS (p.r - q.r), ABS (p.g - q.g));
  const int blue_alpha = MAX (ABS (p.b - q.b), ABS (p.a - q.a));

  return MAX (red_green, blue_alpha);
}

static inline int
nf_color_brightness (NfColor c)
{
  return c.r + c.g + c.b;
}

static inline gint64
nf_rect_area (NfRect rect)
{
  return rect.w > 0 && rect.h > 0 ? (gint64) rect.w * rect.h : 0;
}

/* The box round both. `a` may be empty. */
static inline NfRect
nf_rect_union (NfRect a, NfRect b)
{
  const int x = MIN (a.x, b.x);
  const int y = MIN (a.y, b.y);

  if (a.w == 0)
    return b;
  return (NfRect){ x, y, MAX (a.x + a.w, b.x + b.w) - x, MAX (a.y + a.h, b.y + b.h) - y };
}

/* The box round the pixels of `rect` whose alpha is at least `threshold`. It may be empty. */
static inline NfRect
nf_find_ink (const NfImage *image, NfRect rect, int threshold)
{
  NfRect ink = { 0 };

  for (int y = rect.y; y < rect.y + rect.h; y++)
    for (int x = rect.x; x < rect.x + rect.w; x++)
      if (nf_image_at (image, x, y)->a >= threshold)
        ink = nf_rect_union (ink, (NfRect){ x, y, 1, 1 });
  return ink;
}

/* For sorting NfRect from the top down, and then from the left. */
static inline gint
nf_rect_compare_tops (gconstpointer a, gconstpointer b)
{
  const NfRect *p = a;
  const NfRect *q = b;

  return p->y != q->y ? p->y - q->y : p->x - q->x;
}

/* For sorting NfRect so that those of one size stand together. */
static inline gint
nf_rect_compare_sizes (gconstpointer a, gconstpointer b)
{
  const NfRect *p = a;
  const NfRect *q = b;

  return p->w != q->w ? p->w - q->w : p->h - q->h;
}
