/* A sprite as a packer stores it: in a sheet, perhaps turned, and perhaps trimmed. */

#pragma once

#include "doc/image/image.h"

typedef struct
{
  NfRect rect; /* its corner in the sheet, and its size when upright */
  int turns;   /* quarter turns clockwise that the packer gave it, from 0 to 3 */
  NfRect trim; /* where its corner was in the whole sprite, and that sprite's size */
} NfFrame;

/* A frame that was neither turned nor trimmed. */
NfFrame nf_frame_plain (NfRect rect);

/* The part of the sheet that the frame takes up. */
NfRect nf_frame_get_stored (const NfFrame *frame);

/* Fails where the frame reaches outside `sheet`. */
gboolean nf_frame_check (const NfFrame *frame, const NfImage *sheet, GError **error);

/* The sprite, upright and whole. */
NfImage *nf_frame_unpack (const NfFrame *frame, const NfImage *sheet, GError **error);
