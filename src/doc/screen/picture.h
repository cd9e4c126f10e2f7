/* Slices and text at their places, ready to be drawn at any size. A picture holds its images, so it
 * may be handed to another thread. */

#pragma once

#include "doc/formats/interface/format.h"
#include "doc/image/image.h"

typedef struct
{
  NfImage *image;
  NfSlice slice; /* with no outset */
  NfRect clip;
  NfRect extent;          /* in the picture */
  NfDrawOptions options;  /* its scale is above 0 */
  const NfFormat *engine; /* or NULL */
} NfPictureLayer;

typedef struct
{
  NfSize size;
  NfRect clip;    /* for the layers that are added next; at first the whole picture */
  GArray *layers; /* of NfPictureLayer, from back to front */
} NfPicture;

NfPicture *nf_picture_new (NfSize size);
void nf_picture_free (NfPicture *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NfPicture, nf_picture_free)

/* Adds the art of `slice` over `extent`. With an `engine`, the slice comes from nf_nearest_slice.
 */
void nf_picture_add_slice (NfPicture *self,
                           const NfFormat *engine,
                           const NfImage *image,
                           const NfSlice *slice,
                           NfRect extent,
                           NfDrawOptions options);

/* Adds the part of a text from NfLettering that lies within `clip`. Both `place` and `clip` are in
 * source pixels, counted from `origin`. */
void nf_picture_add_text (NfPicture *self,
                          const NfImage *text,
                          NfRect place,
                          NfRect clip,
                          NfRect origin,
                          float scale,
                          NfColor color);

/* Adds as much of `image` as covers `clip` in its own proportions. */
void nf_picture_add_cover (NfPicture *self, const NfImage *image);

/* The part of it that has anything in it. */
NfRect nf_picture_get_bounds (const NfPicture *self);

/* Draws it on a clear `target`, `factor` times its size, with its corner at `x`, `y`. */
void nf_picture_draw (const NfPicture *self, NfImage *target, int x, int y, double factor);

/* All of it on a clear ground. */
NfImage *nf_picture_render (const NfPicture *self, GError **error);

/* Scales the edges of `rect`, so that neighbours still meet, and counts them from `origin`. */
NfRect nf_rect_scale (NfRect rect, double factor, NfRect origin);
