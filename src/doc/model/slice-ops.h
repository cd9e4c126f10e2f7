/* A slice seen along one axis, so that logic for x and y is written once. */

#pragma once

#include "doc/base/rect.h"

/* The numbers of one axis. Index 0 is the left or top side. */
typedef struct
{
  int origin, length;
  int border[2];
  int padding[2]; /* the border's, where the slice has none of its own */
  NfBands pins;
  int outset[2];
} NfProfile;

NfProfile nf_profile_get (const NfSlice *slice, NfDirection direction);

/* Writes `profile` back. Padding counts only if the slice has padding of its own. */
void nf_profile_set (NfSlice *slice, NfDirection direction, const NfProfile *profile);

/* Drops the pins that have no room, and returns whether there were any. */
gboolean nf_profile_fit_pins (NfProfile *profile);

/* The scale in force. */
static inline float
nf_slice_scale (const NfSlice *slice)
{
  return slice->scale > 0 ? slice->scale : 1;
}

static inline gboolean
nf_scale_is_whole (float scale)
{
  return scale == (float) (int) scale;
}

/* nf_scaled, for a length of either sign. */
static inline int
nf_scale_length (int length, float scale)
{
  return length < 0 ? -nf_scaled (-length, scale) : nf_scaled (length, scale);
}

/* The slice with no outset, for drawing and measuring the art itself. */
static inline NfSlice
nf_slice_get_art (const NfSlice *slice)
{
  NfSlice art = *slice;

  art.outset = (NfInsets){ 0 };
  return art;
}

/* nf_min_size of the art itself. */
NfSize nf_slice_min_art_size (const NfSlice *slice, float scale);

/* The padding in force. */
NfInsets nf_slice_padding (const NfSlice *slice);

/* The same from the layout box, for engines that count so. It is never negative. */
NfInsets nf_slice_box_padding (const NfSlice *slice);

/* The fill that every edge and the centre share, or NF_INHERIT where they differ. */
NfFill nf_slice_uniform_fill (const NfSlice *slice);

typedef enum
{
  NF_CONFORMED_BORDER = 1 << 0,
  NF_CONFORMED_PADDING = 1 << 1,
  NF_CONFORMED_PINS = 1 << 2,
} NfConformed;

/* Cuts borders down to the rectangle, raises negative padding, and drops pins that have no room.
 * Returns which of them changed. */
NfConformed nf_slice_conform (NfSlice *slice);
