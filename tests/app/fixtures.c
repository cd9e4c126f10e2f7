#include "app/fixtures.h"

NfWindow *
open_panel (NfImage **art)
{
  g_autoptr (NfImage) noise = test_noise (PANEL_WIDTH, PANEL_HEIGHT, 1);
  NfWindow *window;

  test_write_image ("panel.png", noise);
  if (art != NULL)
    *art = nf_image_ref (noise);
  window = driver_open (test_write ("panel.nine.json",
                                    "{ \"ninefold\": 1, \"slices\": [ { \"name\": \"panel\", "
                                    "\"image\": \"panel.png\", \"border\": 6 } ] }"));
  g_object_set (nf_window_get_options (window), "scale", 1, NULL);
  driver_settle ();
  return window;
}

void
draw_frame (NfImage *image, NfRect rect, int shade)
{
  for (int y = 0; y < rect.h; y++)
    for (int x = 0; x < rect.w; x++)
      {
        const int depth = MIN (MIN (MIN (x, rect.w - 1 - x), MIN (y, rect.h - 1 - y)), 3);

        *nf_image_at (image, rect.x + x, rect.y + y) =
          (NfColor){ 30 + 70 * depth, 40 * shade, 200 - 60 * depth, 255 };
      }
}

NfImage *
draw_sheet (void)
{
  NfImage *sheet = nf_image_new (72, 40, NULL);

  for (int i = 0; i < 6; i++)
    draw_frame (sheet, (NfRect){ 2 + i % 3 * 24, 2 + i / 3 * 20, 20, 16 }, i);
  return sheet;
}

gboolean
is_modified (NfWindow *window)
{
  return nf_document_is_modified (nf_window_get_document (window));
}

void
choose_row (NfWindow *window, const char *name)
{
  press_label (nf_editor_get_list (nf_window_get_editor (window)), name);
}

void
open_preview_options (NfWindow *window)
{
  click (find_id (find_type (window, NF_TYPE_PREVIEW_PANE), "options"));
}

void
close_popover (void)
{
  xdo ("key Escape");
  top_window ();
}

static gboolean
count_press (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer count)
{
  GdkEvent *event = g_value_get_pointer (&values[1]);

  *(int *) count += gdk_event_get_event_type (event) == GDK_BUTTON_PRESS;
  return TRUE;
}

int
count_clicks (void)
{
  static int count;
  static gulong hook;

  if (hook == 0)
    hook = g_signal_add_emission_hook (g_signal_lookup ("event", GDK_TYPE_SURFACE), 0, count_press,
                                       &count, NULL);
  return count;
}
