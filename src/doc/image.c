#include "config.h"

#include "doc/image.h"

#include <glib/gi18n.h>

#include "doc/error.h"

NfImage *
nf_image_new (gint64 width, gint64 height, GError **error)
{
  NfColor *pixels;
  NfImage *self;

  if (width < 1 || height < 1)
    {
      nf_fail (error, NF_ERROR_INVALID, _("the image has no pixels"));
      return NULL;
    }
  if (width > NF_MAX_SIDE || height > NF_MAX_SIDE)
    {
      nf_fail (error, NF_ERROR_LIMIT,
               _("%lld×%lld is past the limit of %d pixels a side"), (long long) width,
                  (long long) height, NF_MAX_SIDE);
      return NULL;
    }
  pixels = g_try_new0 (NfColor, width * height);
  if (pixels == NULL)
    {
      nf_fail (error, NF_ERROR_LIMIT,
               _("there is not enough memory for %d×%d pixels"), (int) width, (int) height);
      return NULL;
    }

  self = g_atomic_rc_box_new (NfImage);
  *self = (NfImage){ (int) width, (int) height, pixels };
  return self;
}

NfImage *
nf_image_ref (const NfImage *self)
{
  return g_atomic_rc_box_acquire ((NfImage *) self);
}

static void
clear_image (gpointer data)
{
  g_free (((NfImage *) data)->pixels);
}

void
nf_image_unref (NfImage *self)
{
  g_atomic_rc_box_release_full (self, clear_image);
}

gboolean
nf_image_contains (const NfImage *self, NfRect rect)
{
  return rect.x >= 0 && rect.y >= 0 && rect.w > 0 && rect.h > 0 && rect.w <= self->width - rect.x &&
         rect.h <= self->height - rect.y;
}

gboolean
nf_image_equal (const NfImage *a, const NfImage *b)
{
  return a->width == b->width && a->height == b->height &&
         memcmp (a->pixels, b->pixels, sizeof (NfColor) * a->width * a->height) == 0;
}

NfImage *
nf_image_render (
  const NfImage *self, const NfSlice *slice, NfSize size, NfDrawOptions options, GError **error)
{
  const NfBitmap sheet = nf_image_bitmap (self);
  g_autoptr (NfImage) result = nf_image_new (size.w, size.h, error);
  NfBitmap screen;

  if (result == NULL)
    return NULL;
  screen = nf_image_bitmap (result);
  options.blend = NF_COPY;
  if (nf_draw (&screen, nf_image_bounds (result), &sheet, slice, &options) != NF_OK)
    {
      nf_fail (error, NF_ERROR_INVALID, _("the slice does not fit its image"));
      return NULL;
    }
  return g_steal_pointer (&result);
}

NfImage *
nf_image_extract (const NfImage *self, NfRect rect, int scale, GError **error)
{
  const NfSlice whole = { .rect = rect };

  return nf_image_render (self, &whole, (NfSize){ rect.w * scale, rect.h * scale },
                          (NfDrawOptions){ 0 }, error);
}
