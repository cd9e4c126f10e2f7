/* What the parts of the implementation share. Names that start with nfi are not for callers.
 * Pixels of a target are counted from its corner. */

#include "api.h"

#include <limits.h>
#include <string.h>

#ifndef NFI_PRIVATE
#define NFI_PRIVATE extern
#endif

typedef enum NfiDirection
{
  NFI_ACROSS,
  NFI_DOWN
} NfiDirection;

/* A slice's settings along one axis. */
typedef struct NfiProfile
{
  int origin, size;
  int first, last; /* the borders */
  const NfBands *pins;
} NfiProfile;

/* A slice solved for one target. `x` and `y` are the target's visible part, from its corner. */
typedef struct NfiLayout
{
  const NfSlice *slice;
  NfRect target;
  float scale;
  NfBand x, y;
  NfSolution solution;
} NfiLayout;

/* How a track's pixels map to the sheet. Every fill is one rule: `tiles` copies of the source
 * cover `period` pixels, and the pattern repeats. */
typedef struct NfiMapping
{
  int origin, size; /* the source, in the sheet */
  int64_t period, tiles;
  int64_t shift; /* from a pixel of the target to its place in the pattern */
  bool mirrored; /* odd tiles run backwards */
  bool inset;    /* the ends of the track meet the centres of the outer source pixels */
} NfiMapping;

typedef struct NfiQuotient
{
  int64_t whole, rest;
} NfiQuotient;

/* Walks the centres of a track's pixels without dividing. Rests are parts of `unit`. */
typedef struct NfiCursor
{
  NfiQuotient at, step;
  int64_t unit, size, wrap;
} NfiCursor;

NFI_PRIVATE float nfi_scale (const NfSlice *slice, float scale);
NFI_PRIVATE int64_t nfi_px (int length, float scale);
NFI_PRIVATE NfiProfile nfi_profile_x (const NfSlice *slice);
NFI_PRIVATE NfiProfile nfi_profile_y (const NfSlice *slice);
NFI_PRIVATE int64_t nfi_pins_px (const NfBands *pins, float scale);

/* For a valid slice and its scale in force. */
NFI_PRIVATE NfRect nfi_outer_rect (const NfSlice *slice, NfRect target, float scale);

/* `clip` may be NULL. */
NFI_PRIVATE NfStatus nfi_layout_init (
  NfiLayout *layout, const NfSlice *slice, NfRect target, float scale, const NfRect *clip);

NFI_PRIVATE NfiQuotient nfi_mul_div (int64_t a, int64_t b, int64_t divisor);
NFI_PRIVATE void nfi_mapping_init (NfiMapping *mapping,
                                   const NfiLayout *layout,
                                   const NfTrack *track,
                                   NfPiece piece,
                                   NfiDirection direction);
NFI_PRIVATE int64_t nfi_repeat (const NfiMapping *mapping);
NFI_PRIVATE double nfi_tie_bias (const NfiMapping *mapping);
NFI_PRIVATE NfiCursor nfi_cursor (const NfiMapping *mapping, int pixel);

static inline int64_t
nfi_min (int64_t a, int64_t b)
{
  return a < b ? a : b;
}

static inline int64_t
nfi_max (int64_t a, int64_t b)
{
  return a > b ? a : b;
}

static inline int
nfi_length (NfBand band)
{
  return band.to - band.from;
}

static inline NfRect
nfi_rect (NfBand x, NfBand y)
{
  const NfRect rect = { x.from, y.from, nfi_length (x), nfi_length (y) };

  return rect;
}

/* The part of `band` between `from` and `to`; its length is 0 if there is none. */
static inline NfBand
nfi_clip (NfBand band, int64_t from, int64_t to)
{
  band.from = (int) nfi_min (nfi_max (band.from, from), band.to);
  band.to = (int) nfi_max (nfi_min (band.to, to), band.from);
  return band;
}

static inline NfBand
nfi_overlap (NfBand a, NfBand b)
{
  return nfi_clip (a, b.from, b.to);
}

/* Which of the three columns, or rows, of pieces a track lies in. */
static inline int
nfi_third (const NfTrack *track)
{
  return (track->kind != NF_FIRST_BORDER) + (track->kind == NF_LAST_BORDER);
}

static inline NfPiece
nfi_piece (const NfTrack *column, const NfTrack *row)
{
  return (NfPiece) (nfi_third (row) * 3 + nfi_third (column));
}

static inline bool
nfi_is_hidden (const NfSlice *slice, NfPiece piece)
{
  return (slice->hide & NF_HIDE (piece)) != 0;
}

static inline bool
nfi_is_filtered (const NfSlice *slice, NfPiece piece)
{
  return slice->filter == NF_LINEAR || (slice->filter == NF_LINEAR_CENTER && piece == NF_MIDDLE);
}

/* Where a pixel's centre is in the pattern. Each tile is `2 * period` of these units long. */
static inline int64_t
nfi_centre (const NfiMapping *mapping, int pixel)
{
  return (2 * (pixel + mapping->shift) + 1) * mapping->tiles;
}

static inline void
nfi_cursor_advance (NfiCursor *cursor)
{
  cursor->at.whole += cursor->step.whole;
  cursor->at.rest += cursor->step.rest;
  if (cursor->at.rest >= cursor->unit)
    {
      cursor->at.rest -= cursor->unit;
      cursor->at.whole++;
    }
  if (cursor->at.whole >= cursor->wrap)
    cursor->at.whole -= cursor->wrap;
}

/* The source pixel under the cursor. A tie goes to the later one, in mirrored tiles too. */
static inline int
nfi_cursor_pixel (const NfiCursor *cursor)
{
  if (cursor->at.whole < cursor->size)
    return (int) cursor->at.whole;
  return (int) (cursor->wrap - cursor->at.whole - (cursor->at.rest > 0));
}
