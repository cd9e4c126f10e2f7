/* Rectangles and bands of whole pixels. */

#pragma once

#include <glib.h>

#include "ninefold.h"

typedef enum
{
  NF_ACROSS,
  NF_DOWN,
} NfDirection;

gboolean nf_insets_equal (NfInsets a, NfInsets b);
gboolean nf_rect_equal (NfRect a, NfRect b);
gboolean nf_rect_contains (NfRect rect, int x, int y);

/* The common part, which has no width or height where there is none. */
NfRect nf_rect_intersect (NfRect a, NfRect b);

/* `rect` less `margin` on every side, down to nothing. A negative margin grows it. */
NfRect nf_rect_inset (NfRect rect, int margin);

/* The four parts of `outer` that surround `inner`. Some may be empty. */
void nf_rect_frame (NfRect outer, NfRect inner, NfRect sides[4]);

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

/* A negative margin grows it. */
static inline NfBand
nf_band_inset (NfBand band, int margin)
{
  return (NfBand){ band.from + margin, band.to - margin };
}

/* `band` turned about the centre of `whole`. */
static inline NfBand
nf_band_mirror (NfBand band, NfBand whole)
{
  return (NfBand){ whole.from + whole.to - band.to, whole.from + whole.to - band.from };
}

/* Spans are the parts of a middle between its pins. There is one more than there are pins. */
static inline NfBand
nf_span_between (NfBand middle, const NfBands *pins, int index)
{
  return (NfBand){ index > 0 ? pins->bands[index - 1].to : middle.from,
                   index < pins->count ? pins->bands[index].from : middle.to };
}

static inline int
nf_common_divisor (int a, int b)
{
  return b == 0 ? a : nf_common_divisor (b, a % b);
}

/* The least length that holds whole periods of both. */
static inline int
nf_common_period (int a, int b)
{
  int multiple = a;

  while (multiple % b != 0)
    multiple += a;
  return multiple;
}

/* The part of `rect` that a band of its columns, or of its rows, covers. */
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

static inline NfInsets
nf_insets_add (NfInsets a, NfInsets b)
{
  return (NfInsets){ a.left + b.left, a.top + b.top, a.right + b.right, a.bottom + b.bottom };
}

static inline gboolean
nf_insets_have_negative (NfInsets insets)
{
  return insets.left < 0 || insets.top < 0 || insets.right < 0 || insets.bottom < 0;
}
