/* Which source pixel each pixel of a track shows. */

#include "private.h"

/* How the tracks of one axis are drawn where they pass through a piece. */
typedef struct NfiStyle
{
  NfFill fill; /* of spans */
  bool filtered;
} NfiStyle;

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

static inline const NfAxis *
nfi_axis (const NfiLayout *layout, NfiDirection direction)
{
  return direction == NFI_ACROSS ? &layout->solution.x : &layout->solution.y;
}

/* Borders are short of room only if nothing lies between them. */
static inline bool
nfi_may_crop (const NfiLayout *layout, NfiDirection direction)
{
  const NfAxis *axis = nfi_axis (layout, direction);

  return layout->slice->undersize == NF_CROP && axis->count <= 2;
}

static inline NfiStyle
nfi_style (const NfSlice *slice, NfPiece piece, NfiDirection direction)
{
  const NfiStyle style = { nfi_fill (slice, piece, direction), nfi_is_filtered (slice, piece) };

  return style;
}

/* The NF_HIDE bits of the pieces that are not drawn as their axes are. */
static inline unsigned
nfi_pieces_apart (const NfSlice *slice)
{
  return slice->hide | (slice->fill.top != NF_INHERIT ? NF_HIDE (NF_TOP) : 0) |
         (slice->fill.left != NF_INHERIT ? NF_HIDE (NF_LEFT) : 0) |
         (slice->fill.right != NF_INHERIT ? NF_HIDE (NF_RIGHT) : 0) |
         (slice->fill.bottom != NF_INHERIT ? NF_HIDE (NF_BOTTOM) : 0) |
         (slice->filter == NF_LINEAR_CENTER ? NF_HIDE (NF_MIDDLE) : 0);
}

/* How far into the pattern of tiles a track starts. The pattern is two tiles long, for mirrors. */
static inline int64_t
nfi_anchor_shift (NfAnchor anchor, int64_t length, int64_t tile)
{
  if (anchor == NF_START)
    return 0;

  /* Adding whole patterns keeps the divisions positive, so that they round down. */
  const int64_t start = anchor == NF_END ? length + tile : (length + 3 * tile + 1) / 2;

  return 2 * tile - start % (2 * tile);
}

static inline void
nfi_map_fill (NfiMapping *mapping, NfFill fill, NfAnchor anchor, int64_t tile)
{
  const int64_t length = mapping->period;

  if (fill == NF_ROUND)
    {
      mapping->tiles = nfi_max ((2 * length + tile) / (2 * tile), 1);
      return;
    }
  mapping->period = tile;
  mapping->shift += nfi_anchor_shift (anchor, length, tile);
  mapping->mirrored = fill == NF_MIRROR;
}

static NFI_INLINE NfiMapping
nfi_mapping (const NfiLayout *layout, const NfTrack *track, NfiDirection direction, NfiStyle style)
{
  const NfSlice *slice = layout->slice;
  const bool across = direction == NFI_ACROSS;
  const int origin = (across ? slice->rect.x : slice->rect.y) + track->source.from;
  const int size = nfi_length (track->source), length = nfi_length (track->target);
  NfiMapping mapping = { origin, size, length, 1, -track->target.from, false, false };

  if (track->kind == NF_SPAN)
    {
      /* Tiles of one pixel look the same stretched, and then cost nothing. */
      if (style.fill == NF_STRETCH || size == 1)
        mapping.inset = style.filtered && slice->filter == NF_LINEAR_CENTER;
      else
        nfi_map_fill (&mapping, style.fill, across ? slice->anchor.x : slice->anchor.y,
                      nfi_px (size, layout->scale));
    }
  else if (track->kind != NF_PIN && nfi_may_crop (layout, direction))
    {
      /* A cropped border is one tile, held at the outer edge. */
      mapping.period = nfi_px (size, layout->scale);
      mapping.shift += track->kind == NF_LAST_BORDER ? mapping.period - length : 0;
    }
  return mapping;
}

/* Where a pixel's centre is in the pattern. Each tile is `2 * period` of these units long. */
static inline int64_t
nfi_centre (const NfiMapping *mapping, int pixel)
{
  return (2 * (pixel + mapping->shift) + 1) * mapping->tiles;
}

static inline int64_t
nfi_gcd (int64_t a, int64_t b)
{
  while (b > 1)
    {
      const int64_t rest = a % b;

      a = b;
      b = rest;
    }
  return b == 1 ? 1 : a;
}

/* After this many pixels, a track shows exactly the same again. */
static inline int64_t
nfi_repeat (const NfiMapping *mapping)
{
  if (mapping->tiles > 1)
    return mapping->period / nfi_gcd (mapping->period, mapping->tiles);
  return mapping->mirrored ? 2 * mapping->period : mapping->period;
}
