/* What the parts of the implementation share. Names that start with nfi are not for callers.
 * Pixels of a target are counted from its corner. */

#include "api.h"

#include <limits.h>
#include <string.h>

#ifndef NFI_PRIVATE
#define NFI_PRIVATE extern
#endif

/* Forced only when optimising: otherwise each inlined copy would get stack of its own. */
#if defined(__GNUC__) && defined(__OPTIMIZE__)
#define NFI_INLINE __attribute__ ((always_inline)) inline
#elif defined(_MSC_VER) && !defined(__clang__)
#define NFI_INLINE __forceinline
#else
#define NFI_INLINE inline
#endif

#ifdef __GNUC__
#define NFI_LIKELY(condition) __builtin_expect (condition, 1)
#else
#define NFI_LIKELY(condition) (condition)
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

typedef struct NfiQuotient
{
  int64_t whole, rest;
} NfiQuotient;

/* The hot paths avoid public functions, which position-independent code does not inline. */
NFI_PRIVATE NfStatus nfi_validate (const NfSlice *slice, float scale);
NFI_PRIVATE float nfi_scale (const NfSlice *slice, float scale);
NFI_PRIVATE int64_t nfi_px (int length, float scale);
NFI_PRIVATE NfiProfile nfi_profile_x (const NfSlice *slice);
NFI_PRIVATE NfiProfile nfi_profile_y (const NfSlice *slice);
NFI_PRIVATE int64_t nfi_pins_px (const NfBands *pins, float scale);

/* For a valid slice and its scale in force. */
NFI_PRIVATE NfRect nfi_outer_rect (const NfSlice *slice, NfRect target, float scale);

/* `clip` may be NULL. Unless it returns NF_OK, `layout` is not filled in. */
NFI_PRIVATE NfStatus nfi_layout_init (
  NfiLayout *layout, const NfSlice *slice, NfRect target, float scale, const NfRect *clip);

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

/* For numbers that are not negative. Most pieces are one tile, and need no division. */
static inline NfiQuotient
nfi_divide (int64_t a, int64_t divisor)
{
  NfiQuotient quotient = { a >= divisor, a < divisor ? a : a - divisor };

  if (quotient.rest >= divisor)
    {
      quotient.whole = a / divisor;
      quotient.rest = a % divisor;
    }
  return quotient;
}

/* `a * b / divisor`, exactly, for `a` and `divisor` below 2^40, whose product with `b` can pass
 * 64 bits. Nothing is negative, and the quotient must fit. */
static inline NfiQuotient
nfi_mul_div (int64_t a, int64_t b, int64_t divisor)
{
  const int64_t half = 1 << 16;
  const int64_t high = a <= INT_MAX ? 0 : a * (b / half);
  const int64_t low = a <= INT_MAX ? a * b : high % divisor * half + a * (b % half);
  NfiQuotient quotient = nfi_divide (low, divisor);

  if (high > 0)
    quotient.whole += high / divisor * half;
  return quotient;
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

/* As NF_HIDE bits. */
static inline unsigned
nfi_filtered_pieces (const NfSlice *slice)
{
  return slice->filter == NF_NEAREST ? 0 : slice->filter == NF_LINEAR ? ~0u : NF_HIDE (NF_MIDDLE);
}

static inline bool
nfi_is_filtered (const NfSlice *slice, NfPiece piece)
{
  return (nfi_filtered_pieces (slice) & NF_HIDE (piece)) != 0;
}

static inline NfFill
nfi_fill (const NfSlice *slice, NfPiece piece, NfiDirection direction)
{
  const bool across = direction == NFI_ACROSS;
  NfFill fill = NF_INHERIT;

  if (piece == (across ? NF_TOP : NF_LEFT))
    fill = across ? slice->fill.top : slice->fill.left;
  else if (piece == (across ? NF_BOTTOM : NF_RIGHT))
    fill = across ? slice->fill.bottom : slice->fill.right;
  else if (piece != NF_MIDDLE)
    return NF_STRETCH;
  if (fill == NF_INHERIT)
    fill = across ? slice->fill.x : slice->fill.y;
  return fill != NF_INHERIT ? fill : NF_STRETCH;
}
