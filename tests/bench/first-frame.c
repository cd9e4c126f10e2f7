/* Shows the window that its argument names: "bare", "titled", or the editor for the path of a file.
 * At the first frame that has its content, it prints the monotonic clock and its memory, and ends.
 */

#include "app/application.h"
#include "app/window/window.h"
#include "bench/measure.h"
#include "doc/base/locale.h"

static void
on_painted (GtkWindow *window)
{
  if (NF_IS_WINDOW (window) && nf_window_get_document (NF_WINDOW (window)) == NULL)
    return;
  gdk_display_sync (gdk_display_get_default ());

  const gint64 now = g_get_monotonic_time ();

  g_print ("%" G_GINT64_FORMAT " %f\n", now, bench_read_mebibytes ());
  _exit (0);
}

static void
on_realized (GtkWidget *window)
{
  g_signal_connect_data (gtk_widget_get_frame_clock (window), "after-paint",
                         G_CALLBACK (on_painted), window, NULL,
                         G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}

static void
on_window_added (GtkApplication *application, GtkWindow *window)
{
  gtk_window_set_default_size (window, BENCH_WINDOW_WIDTH, BENCH_WINDOW_HEIGHT);
  g_signal_connect_after (window, "realize", G_CALLBACK (on_realized), NULL);
}

static void
show_empty_window (GtkApplication *application, gpointer kind)
{
  GtkWidget *window = adw_application_window_new (application);

  if (g_str_equal (kind, "titled"))
    {
      GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);

      gtk_box_append (GTK_BOX (box), adw_header_bar_new ());
      adw_application_window_set_content (ADW_APPLICATION_WINDOW (window), box);
    }
  gtk_window_present (GTK_WINDOW (window));
}

int
main (int argc, char **argv)
{
  const gboolean is_editor = g_path_is_absolute (argv[1]);
  g_autoptr (GApplication) application = NULL;

  if (is_editor)
    {
      nf_locale_init ();
      application = G_APPLICATION (nf_application_new ());
    }
  else
    {
      application = G_APPLICATION (adw_application_new (NULL, G_APPLICATION_DEFAULT_FLAGS));
      g_signal_connect (application, "activate", G_CALLBACK (show_empty_window), argv[1]);
    }
  g_signal_connect (application, "window-added", G_CALLBACK (on_window_added), NULL);
  return g_application_run (application, is_editor ? argc : 1, argv);
}
