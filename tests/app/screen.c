/* The part of the driver that reads the screen. */

#include "app/driver.h"

#include <X11/Xutil.h>

#include "app/servers.h"
#include "doc/codecs/png/png-codec.h"

static NfImage *
capture (NfRect area)
{
  XImage *pixels = XGetImage (get_display (), DefaultRootWindow (get_display ()), area.x, area.y,
                              area.w, area.h, AllPlanes, ZPixmap);
  NfImage *image = nf_image_new (area.w, area.h, NULL);

  for (int y = 0; y < area.h; y++)
    for (int x = 0; x < area.w; x++)
      {
        const unsigned long pixel = XGetPixel (pixels, x, y);

        *nf_image_at (image, x, y) = (NfColor){ pixel >> 16, pixel >> 8, pixel, 255 };
      }
  XDestroyImage (pixels);
  return image;
}

static NfRect
get_screen (void)
{
  return (NfRect){ 0, 0, DisplayWidth (get_display (), 0), DisplayHeight (get_display (), 0) };
}

NfImage *
screenshot (void)
{
  driver_settle ();
  return capture (get_screen ());
}

void
keep_screenshot (gpointer window, const char *name)
{
  const char *folder = g_getenv ("NINEFOLD_SCREENSHOTS");
  g_autofree char *path = NULL;
  g_autoptr (NfImage) image = NULL;
  g_autoptr (GBytes) png = NULL;
  const Spot start = spot_in (window, 0, 0);
  const Spot end = spot_in (window, gtk_widget_get_width (window), gtk_widget_get_height (window));
  const NfRect area = nf_rect_intersect (
    get_screen (), (NfRect){ start.x, start.y, end.x - start.x, end.y - start.y });

  if (folder == NULL)
    return;
  driver_settle ();
  image = capture (area);
  png = nf_png_encode (image);
  path = g_strdup_printf ("%s/%s.png", folder, name);
  g_assert_true (g_file_set_contents (path, g_bytes_get_data (png, NULL),
                                      (gssize) g_bytes_get_size (png), NULL));
}

gboolean
is_on_screen (const NfImage *expected, Spot corner, int density)
{
  g_autoptr (NfImage) screen = screenshot ();

  for (int y = 0; y < expected->height * density; y++)
    for (int x = 0; x < expected->width * density; x++)
      {
        const NfColor *pixel = nf_image_at (expected, x / density, y / density);

        if (pixel->a == 255 &&
            memcmp (pixel, nf_image_at (screen, corner.x + x, corner.y + y), sizeof *pixel) != 0)
          return FALSE;
      }
  return TRUE;
}

/* It waits, since a toast may lie over the preview for a moment. */
void
assert_preview_shows (NfWindow *window, const NfImage *sheet, const NfSlice *settings, int scale)
{
  NfSingleView *view = find_type (window, NF_TYPE_SINGLE_VIEW);
  const NfRect extent = nf_picture_view_get_extent (view);
  g_autoptr (NfImage) expected = nf_image_render (sheet, settings, (NfSize){ extent.w, extent.h },
                                                  (NfDrawOptions){ .scale = (float) scale }, NULL);

  g_assert_nonnull (expected);
  g_assert_cmpfloat (nf_picture_view_get_viewport (view).zoom, ==, 1);
  wait_until (is_on_screen (expected, spot_in (view, extent.x, extent.y),
                            gtk_widget_get_scale_factor (GTK_WIDGET (view))));
}
