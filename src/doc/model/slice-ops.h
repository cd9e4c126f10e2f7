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
} NfProfile;

NfProfile nf_profile_get (const NfSlice *slice, NfDirection direction);

/* Writes `profile` back. Padding counts only if the slice has padding of its own. */
void nf_profile_set (NfSlice *slice, NfDirection direction, const NfProfile *profile);

/* Drops the pins that have no room, and returns whether there were any. */
gboolean nf_profile_fit_pins (NfProfile *profile);

/* The padding in force. */
NfInsets nf_slice_padding (const NfSlice *slice);

/* The fill that every edge and the centre share, or NF_INHERIT where they differ. */
NfFill nf_slice_uniform_fill (const NfSlice *slice);

typedef enum
{
  NF_CONFORMED_BORDER = 1 << 0,
  NF_CONFORMED_PADDING = 1 << 1,
  NF_CONFORMED_PINS = 1 << 2,
} NfConformed;

/* Cuts borders and padding down to the rectangle and drops pins that have no room. Returns which
 * of them changed. */
NfConformed nf_slice_conform (NfSlice *slice);
