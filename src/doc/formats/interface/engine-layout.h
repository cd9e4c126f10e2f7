/* Draws a slice as an engine does. Bevy and Godot 3 shrink all four borders at any size below the
 * art's, while tiles keep their length. No one NfSlice says that, so it is drawn piece by piece.
 *
 * `slice` comes from nf_nearest_slice. A NULL `target` draws as Ninefold does. Scales are above 0.
 */

#pragma once

#include "doc/formats/interface/abilities.h"
#include "doc/image/image.h"

/* Whether the engine shrinks the borders although they may have room. */
gboolean nf_engine_shrinks (const NfFormat *target, const NfSlice *slice, NfSize size, float scale);

/* As nf_solve. */
void nf_engine_solve (
  const NfFormat *target, const NfSlice *slice, NfSize size, float scale, NfSolution *solution);

/* As nf_draw, over `extent`. */
void nf_engine_draw (const NfFormat *target,
                     const NfBitmap *screen,
                     NfRect extent,
                     const NfImage *sheet,
                     const NfSlice *slice,
                     NfDrawOptions options);

/* As nf_image_render. */
NfImage *nf_engine_render (const NfFormat *target,
                           const NfImage *sheet,
                           const NfSlice *slice,
                           NfSize size,
                           NfDrawOptions options,
                           GError **error);
