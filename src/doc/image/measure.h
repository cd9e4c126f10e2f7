/* Colours and rectangles, as image analysis compares them. */

#pragma once

#include <math.h>

#include "doc/base/rect.h"
#include "doc/image/image.h"

/* Two colours differ by as much as the channel that differs most, once premultiplied. */
#define NF_FAINT 8    /* up to here, the eye sees one colour */
#define NF_OBVIOUS 24 /* past here, it sees a line */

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

static inline float
nf_ratio (int part, int whole)
{
  return (float) part / (float) whole;
}

/* A difference of colour as the eye counts it: twice as much is not twice as bad. */
static inline float
nf_soften (int difference)
{
  return difference > 0 ? logf (1 + nf_ratio (difference, 4)) : 0;
}

static inline int
nf_color_brightness (NfColor c)
{
  return c.r + c.g + c.b;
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
