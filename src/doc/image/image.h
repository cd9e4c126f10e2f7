/* Pixels: straight RGBA8 in rows without padding. An image never changes once it is shared. */

#pragma once

#include <glib.h>

#include "ninefold.h"

/* How a viewer is to show the pixels. Ninefold never applies it, but hands it on. */
typedef struct
{
  GBytes *chunks;     /* whole PNG chunks, one after another; or NULL */
  gboolean is_custom; /* they say something other than sRGB */
} NfColorSpace;

typedef struct NfImage
{
  int width, height;
  NfColor *pixels;
  NfColorSpace color_space;
  guint32 file_crc;        /* of the PNG that this is all of, or 0 */
  struct NfImage *reduced; /* see nf_image_get_reduced */
} NfImage;

/* Fails where a side is empty or past the limit. */
gboolean nf_image_check_size (gint64 width, gint64 height, GError **error);

/* A transparent image. The size is checked before allocating. */
NfImage *nf_image_new (gint64 width, gint64 height, GError **error);

/* The same, for pixels that come from `model`, whose colour space it shares. */
NfImage *nf_image_new_like (const NfImage *model, gint64 width, gint64 height, GError **error);

NfImage *nf_image_ref (const NfImage *self);
void nf_image_unref (NfImage *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NfImage, nf_image_unref)

static inline NfColor *
nf_image_at (const NfImage *self, int x, int y)
{
  return self->pixels + (size_t) y * self->width + x;
}

static inline NfRect
nf_image_bounds (const NfImage *self)
{
  return (NfRect){ 0, 0, self->width, self->height };
}

static inline NfBitmap
nf_image_bitmap (const NfImage *self)
{
  return (NfBitmap){ self->pixels, self->width, self->height, self->width * 4 };
}

/* Whether `rect` has pixels and all of them are inside the image. */
gboolean nf_image_contains (const NfImage *self, NfRect rect);

/* The same, with an error about a document's “rect”. */
gboolean nf_image_check_rect (const NfImage *self, NfRect rect, GError **error);

/* Whether nothing shows in the part of `rect` that is inside the image. */
gboolean nf_image_is_clear (const NfImage *self, NfRect rect);

/* Whether a viewer shows equal pixels of the two alike. */
gboolean nf_image_same_colors (const NfImage *a, const NfImage *b);
gboolean nf_image_equal (const NfImage *a, const NfImage *b);

/* Copies `rect` of `from` to `x`, `y`. Both images must hold it. */
void nf_image_copy_rect (NfImage *self, int x, int y, const NfImage *from, NfRect rect);

/* The straight value of a channel that was multiplied by `alpha`. */
guint8 nf_unpremultiply (guint8 channel, guint8 alpha);

/* The straight pixels of an image that was stored premultiplied. */
NfImage *nf_image_unpremultiply (const NfImage *self, GError **error);

/* A copy of `rect`, which the image must contain, with each pixel `scale` times the size. */
NfImage *nf_image_extract (const NfImage *self, NfRect rect, int scale, GError **error);

#define NF_REDUCTION 4

/* The image at a quarter of its width and height, for showing it from afar. It is made once, on
 * whichever thread asks first, and belongs to the image. NULL means that memory has run out. */
const NfImage *nf_image_get_reduced (const NfImage *self);

/* Makes those copies of a large image now, in a worker, so that showing it is quick. Takes NULL. */
void nf_image_reduce_ahead (const NfImage *self);

/* `slice` of this image drawn on a transparent ground. `size` is that of the art, whatever its
 * outset. */
NfImage *nf_image_render (
  const NfImage *self, const NfSlice *slice, NfSize size, NfDrawOptions options, GError **error);
