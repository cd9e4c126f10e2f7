/* What reading and writing a nine-patch share. The near lines of its frame, top and left, mark what
 * stretches, and the far ones where content goes. */

#pragma once

#include "doc/base/rect.h"
#include "doc/formats/interface/writer.h"

/* The pixel at `place` along a frame's `line`. */
static inline NfColor *
nf_android_frame_at (const NfImage *file, NfDirection direction, int line, int place)
{
  return direction == NF_ACROSS ? nf_image_at (file, place + 1, line)
                                : nf_image_at (file, line, place + 1);
}

static inline int
nf_android_far_line (const NfImage *file, NfDirection direction)
{
  return (direction == NF_ACROSS ? file->height : file->width) - 1;
}

gboolean nf_android_write (NfExport *export, GError **error);
