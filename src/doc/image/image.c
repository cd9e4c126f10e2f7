#include "doc/image/image.h"

#include <glib/gi18n.h>

#include "doc/base/error.h"
#include "doc/base/rect.h"

#define MOST_PIXELS_FREED_AT_ONCE (1 << 22)
#define LARGEST_QUICK_SIDE 1024

gboolean
nf_image_check_size (gint64 width, gint64 height, GError **error)
{
  if (width < 1 || height < 1)
    return nf_fail (error, NF_ERROR_INVALID, _ ("the image has no pixels"));
  if (width > NF_MAX_SIDE || height > NF_MAX_SIDE)
    return nf_fail (error, NF_ERROR_LIMIT, _ ("%lld×%lld is past the limit of %d pixels a side"),
                    (long long) width, (long long) height, NF_MAX_SIDE);
  return TRUE;
}

NfImage *
nf_image_new (gint64 width, gint64 height, GError **error)
{
  NfColor *pixels;
  NfImage *self;

  if (!nf_image_check_size (width, height, error))
    return NULL;
  pixels = g_try_new0 (NfColor, width * height);
  if (pixels == NULL)
    {
      nf_fail (error, NF_ERROR_LIMIT, _ ("there is not enough memory for %d×%d pixels"),
               (int) width, (int) height);
      return NULL;
    }

  self = g_atomic_rc_box_new (NfImage);
  *self = (NfImage){ (int) width, (int) height, pixels };
  return self;
}

NfImage *
nf_image_new_like (const NfImage *model, gint64 width, gint64 height, GError **error)
{
  NfImage *self = nf_image_new (width, height, error);

  if (self != NULL && model->color_space.chunks != NULL)
    self->color_space =
      (NfColorSpace){ g_bytes_ref (model->color_space.chunks), model->color_space.is_custom };
  return self;
}

NfImage *
nf_image_ref (const NfImage *self)
{
  return g_atomic_rc_box_acquire ((NfImage *) self);
}

static gpointer
free_pixels (gpointer pixels)
{
  g_free (pixels);
  return NULL;
}

/* The system takes long to unmap a large image, and a thread with a main loop must not wait. */
static void
release_pixels (const NfImage *self)
{
  GThread *thread = (gint64) self->width * self->height > MOST_PIXELS_FREED_AT_ONCE &&
                        g_main_context_is_owner (NULL)
                      ? g_thread_try_new ("free", free_pixels, self->pixels, NULL)
                      : NULL;

  if (thread != NULL)
    g_thread_unref (thread);
  else
    g_free (self->pixels);
}

static void
clear_image (gpointer data)
{
  NfImage *self = data;

  release_pixels (self);
  g_clear_pointer (&self->color_space.chunks, g_bytes_unref);
  g_clear_pointer (&self->reduced, nf_image_unref);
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
nf_image_check_rect (const NfImage *self, NfRect rect, GError **error)
{
  return nf_image_contains (self, rect) ||
         nf_fail (error, NF_ERROR_INVALID,
                  _ ("“rect” (%d×%d at %d, %d) reaches outside the %d×%d image"), rect.w, rect.h,
                  rect.x, rect.y, self->width, self->height);
}

gboolean
nf_image_is_clear (const NfImage *self, NfRect rect)
{
  const NfRect inside = nf_rect_intersect (rect, nf_image_bounds (self));

  for (int y = inside.y; y < inside.y + inside.h; y++)
    for (int x = inside.x; x < inside.x + inside.w; x++)
      if (nf_image_at (self, x, y)->a != 0)
        return FALSE;
  return TRUE;
}

gboolean
nf_image_same_colors (const NfImage *a, const NfImage *b)
{
  return a->color_space.is_custom == b->color_space.is_custom &&
         (!a->color_space.is_custom ||
          g_bytes_equal (a->color_space.chunks, b->color_space.chunks));
}

gboolean
nf_image_equal (const NfImage *a, const NfImage *b)
{
  return a->width == b->width && a->height == b->height && nf_image_same_colors (a, b) &&
         memcmp (a->pixels, b->pixels, sizeof (NfColor) * a->width * a->height) == 0;
}

void
nf_image_copy_rect (NfImage *self, int x, int y, const NfImage *from, NfRect rect)
{
  for (int row = 0; row < rect.h; row++)
    memcpy (nf_image_at (self, x, y + row), nf_image_at (from, rect.x, rect.y + row),
            rect.w * sizeof (NfColor));
}

guint8
nf_unpremultiply (guint8 channel, guint8 alpha)
{
  return alpha > 0 ? MIN (255, (channel * 255 + alpha / 2) / alpha) : 0;
}

NfImage *
nf_image_unpremultiply (const NfImage *self, GError **error)
{
  NfImage *straight = nf_image_new_like (self, self->width, self->height, error);

  for (int i = 0; straight != NULL && i < self->width * self->height; i++)
    {
      const NfColor c = self->pixels[i];

      straight->pixels[i] = (NfColor){ nf_unpremultiply (c.r, c.a), nf_unpremultiply (c.g, c.a),
                                       nf_unpremultiply (c.b, c.a), c.a };
    }
  return straight;
}

/* Clear pixels have no say in the colour. */
static NfColor
average (const NfImage *self, NfRect rect)
{
  guint64 r = 0;
  guint64 g = 0;
  guint64 b = 0;
  guint64 a = 0;

  for (int y = rect.y; y < rect.y + rect.h; y++)
    for (const NfColor *p = nf_image_at (self, rect.x, y), *end = p + rect.w; p < end; p++)
      {
        r += p->r * p->a;
        g += p->g * p->a;
        b += p->b * p->a;
        a += p->a;
      }
  return a > 0 ? (NfColor){ r / a, g / a, b / a, a / (rect.w * rect.h) } : (NfColor){ 0 };
}

static NfImage *
reduce (const NfImage *self)
{
  const int n = NF_REDUCTION;
  NfImage *reduced = nf_image_new ((self->width + n - 1) / n, (self->height + n - 1) / n, NULL);

  for (int y = 0; reduced != NULL && y < reduced->height; y++)
    for (int x = 0; x < reduced->width; x++)
      *nf_image_at (reduced, x, y) =
        average (self, (NfRect){ x * n, y * n, MIN (n, self->width - x * n),
                                 MIN (n, self->height - y * n) });
  return reduced;
}

const NfImage *
nf_image_get_reduced (const NfImage *self)
{
  NfImage **slot = &((NfImage *) self)->reduced;

  if (g_atomic_pointer_get (slot) == NULL)
    {
      g_autoptr (NfImage) reduced = reduce (self);

      if (g_atomic_pointer_compare_and_exchange (slot, NULL, reduced))
        reduced = NULL;
    }
  return g_atomic_pointer_get (slot);
}

NfImage *
nf_image_render (
  const NfImage *self, const NfSlice *slice, NfSize size, NfDrawOptions options, GError **error)
{
  const NfBitmap sheet = nf_image_bitmap (self);
  g_autoptr (NfImage) result = nf_image_new_like (self, size.w, size.h, error);
  NfSlice art = *slice;
  NfBitmap screen;

  if (result == NULL)
    return NULL;
  screen = nf_image_bitmap (result);
  options.blend = NF_COPY;
  art.outset = (NfInsets){ 0 };
  if (nf_draw (&screen, nf_image_bounds (result), &sheet, &art, &options) != NF_OK)
    {
      nf_fail (error, NF_ERROR_INVALID, _ ("the slice does not fit its image"));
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

void
nf_image_reduce_ahead (const NfImage *self)
{
  while (self != NULL && MAX (self->width, self->height) > LARGEST_QUICK_SIDE)
    self = nf_image_get_reduced (self);
}
