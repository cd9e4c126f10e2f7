#include "doc/screen/picture.h"

#include <math.h>

#include "doc/formats/interface/engine-layout.h"
#include "doc/model/slice-ops.h"

NfRect
nf_rect_scale (NfRect rect, double factor, NfRect origin)
{
  const int left = (int) floor (rect.x * factor + 0.5);
  const int top = (int) floor (rect.y * factor + 0.5);

  return (NfRect){ origin.x + left, origin.y + top,
                   (int) floor ((rect.x + rect.w) * factor + 0.5) - left,
                   (int) floor ((rect.y + rect.h) * factor + 0.5) - top };
}

static void
clear_layer (gpointer layer)
{
  nf_image_unref (((NfPictureLayer *) layer)->image);
}

NfPicture *
nf_picture_new (NfSize size)
{
  NfPicture *self = g_new (NfPicture, 1);

  *self = (NfPicture){ size,
                       { 0, 0, size.w, size.h },
                       g_array_new (FALSE, FALSE, sizeof (NfPictureLayer)) };
  g_array_set_clear_func (self->layers, clear_layer);
  return self;
}

void
nf_picture_free (NfPicture *self)
{
  g_array_unref (self->layers);
  g_free (self);
}

void
nf_picture_add_slice (NfPicture *self,
                      const NfFormat *engine,
                      const NfImage *image,
                      const NfSlice *slice,
                      NfRect extent,
                      NfDrawOptions options)
{
  const NfPictureLayer layer = {
    nf_image_ref (image), nf_slice_get_art (slice), self->clip, extent, options, engine
  };

  g_array_append_val (self->layers, layer);
}

void
nf_picture_add_text (NfPicture *self,
                     const NfImage *text,
                     NfRect place,
                     NfRect clip,
                     NfRect origin,
                     float scale,
                     NfColor color)
{
  const NfRect shown = nf_rect_intersect (place, clip);
  const NfSlice part = { { shown.x - place.x, shown.y - place.y, shown.w, shown.h },
                         .filter = scale < 1 ? NF_LINEAR : NF_NEAREST };

  if (nf_rect_area (shown) > 0)
    nf_picture_add_slice (self, NULL, text, &part, nf_rect_scale (shown, scale, origin),
                          (NfDrawOptions){ scale, .tint = color, .has_tint = true });
}

void
nf_picture_add_cover (NfPicture *self, const NfImage *image)
{
  const double zoom =
    MAX ((double) self->clip.w / image->width, (double) self->clip.h / image->height);
  const int w = CLAMP ((int) round (self->clip.w / zoom), 1, image->width);
  const int h = CLAMP ((int) round (self->clip.h / zoom), 1, image->height);
  const NfSlice part = { { (image->width - w) / 2, (image->height - h) / 2, w, h } };

  nf_picture_add_slice (self, NULL, image, &part, self->clip, (NfDrawOptions){ 1 });
}

NfRect
nf_picture_get_bounds (const NfPicture *self)
{
  NfRect bounds = { 0 };

  for (guint i = 0; i < self->layers->len; i++)
    {
      const NfPictureLayer *layer = &g_array_index (self->layers, NfPictureLayer, i);
      const NfRect shown = nf_rect_intersect (layer->extent, layer->clip);

      if (nf_rect_area (shown) > 0)
        bounds = nf_rect_union (bounds, shown);
    }
  return bounds;
}

static void
draw_layer (const NfPictureLayer *layer, NfImage *target, NfRect origin, double factor)
{
  const NfRect clip =
    nf_rect_intersect (nf_rect_scale (layer->clip, factor, origin), nf_image_bounds (target));
  NfDrawOptions options = layer->options;

  if (nf_rect_area (clip) == 0)
    return;
  options.scale = MIN (options.scale * (float) factor, NF_MAX_SCALE);
  nf_engine_draw (
    layer->engine,
    &(NfBitmap){ nf_image_at (target, clip.x, clip.y), clip.w, clip.h,
                 nf_image_bitmap (target).stride },
    nf_rect_scale (layer->extent, factor, (NfRect){ origin.x - clip.x, origin.y - clip.y }),
    layer->image, &layer->slice, options);
}

void
nf_picture_draw (const NfPicture *self, NfImage *target, int x, int y, double factor)
{
  for (guint i = 0; i < self->layers->len; i++)
    {
      NfPictureLayer layer = g_array_index (self->layers, NfPictureLayer, i);

      /* Blending would lose the colour of clear pixels, which the command line keeps. */
      layer.options.blend = i == 0 ? NF_COPY : NF_OVER;
      draw_layer (&layer, target, (NfRect){ x, y }, factor);
    }
}

NfImage *
nf_picture_render (const NfPicture *self, GError **error)
{
  const NfPictureLayer *first = (const NfPictureLayer *) self->layers->data;
  NfImage *result = self->layers->len > 0
                      ? nf_image_new_like (first->image, self->size.w, self->size.h, error)
                      : nf_image_new (self->size.w, self->size.h, error);

  if (result != NULL)
    nf_picture_draw (self, result, 0, 0, 1);
  return result;
}
