/* The ways in which an engine's drawing can differ from ours: first the losses, then the notes. */

#pragma once

#include "doc/formats/interface/abilities.h"

typedef enum
{
  NF_LOSES_TILING,
  NF_LOSES_STRETCHING,
  NF_LOSES_ROUNDING,
  NF_LOSES_MIRRORING,
  NF_SHARES_FILL,                                      /* one for each NfFillScope that shares */
  NF_SHIFTS_TILES = NF_SHARES_FILL + NF_FILL_PER_EDGE, /* one for each fixed NfTileStart */
  NF_LOSES_HIDING = NF_SHIFTS_TILES + NF_TILES_FROM_ANCHOR,
  NF_LOSES_HIDDEN_FRAME,
  NF_LOSES_BORDER_LINE,
  NF_LOSES_MEETING,
  NF_LOSES_PINS,
  NF_LOSES_SOME_PINS,
  NF_LOSES_PROPERTY, /* one for each NfPropertyId */
  NF_LOSES_FULL_PADDING = NF_LOSES_PROPERTY + NF_PROPERTY_COUNT,
  NF_LOSES_OUTSET,
  NF_LOSES_SOME_OUTSET,
  NF_LOSES_FRACTION,
  NF_LOSES_LINEAR_CENTER,
  NF_LOSES_SMOOTHING,
  NF_SHARES_FILTER,

  NF_FIRST_NOTE,
  NF_SET_TILING = NF_FIRST_NOTE,
  NF_SET_HIDING,
  NF_SET_NEAREST,
  NF_SET_LINEAR,
  NF_ENLARGES_CRISPLY,
  NF_SAMPLES_NEIGHBORS,
  NF_INSETS_SAMPLES,
  NF_ROUNDS_UP,
  NF_LOCKS_HEIGHT,
  NF_SMALL_RULE, /* one for each NfSmallRule that is fixed */
  NF_REMARK_COUNT = NF_SMALL_RULE + NF_SMALL_AS_ASKED,
} NfRemark;

/* An NF_REMARK for each. */
typedef guint64 NfRemarks;

G_STATIC_ASSERT (NF_REMARK_COUNT <= 64);

#define NF_REMARK(remark) ((NfRemarks) 1 << (remark))

/* What it means for `slice` to be drawn as `nearest`. */
NfRemarks nf_remarks_find (const NfAbilities *can, const NfSlice *slice, const NfSlice *nearest);

/* A translated sentence about `slices`, which is a list of names. */
char *nf_remark_describe (const NfFormat *target, NfRemark remark, const char *slices);

gboolean nf_is_height_locked (const NfAbilities *can, const NfSlice *slice);
