/* The pixel rules, read one pixel at a time and sharing no code with the core; and random scenes.
 */

#pragma once

#include "support/support.h"

typedef struct
{
  NfSlice slice;
  NfRect target;
  NfDrawOptions options;
  NfBitmap sheet, screen;
} Scene;

/* A valid slice that uses any option, on a screen that may show only part of it. */
Scene *scene_new (guint32 seed);
void scene_free (Scene *scene);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Scene, scene_free)

/* Moves the scene to a target up to INT_MAX wide and high, with some part of it on the screen. */
void scene_enlarge (Scene *scene, guint32 seed);

/* A bitmap of the same shape and bytes. Free its pixels with g_free. */
NfBitmap bitmap_copy (const NfBitmap *bitmap);
size_t bitmap_size (const NfBitmap *bitmap);
guint8 *bitmap_at (const NfBitmap *bitmap, int x, int y);

/* Where a pixel of the target comes from, along one axis, in the sheet. */
typedef struct
{
  int nearest;
  double linear; /* 0 is the centre of the sheet's first pixel */
} Source;

/* For the screen's pixel `x`, `y`. Returns FALSE if that is outside the target. */
gboolean
reference_locate (const Scene *scene, int x, int y, NfPiece *piece, Source *across, Source *down);

gboolean reference_is_filtered (const NfSlice *slice, NfPiece piece);

/* Fails unless `drawn` is the scene's screen with the slice drawn on it, and no other change. */
void reference_check (const Scene *scene, const NfBitmap *drawn);
