/* Whether slow work on the large sheet ever keeps the window from answering. */

#include "bench/editor.h"
#include "bench/measure.h"

typedef struct
{
  const char *name;
  void (*run) (NfWindow *window, const char *sheet);
} Task;

/* A timer that the main loop can serve only when it is free. */
typedef struct
{
  gint64 last, longest_gap;
} Pulse;

static gboolean
beat (gpointer data)
{
  Pulse *pulse = data;
  const gint64 now = g_get_monotonic_time ();

  pulse->longest_gap = MAX (pulse->longest_gap, now - pulse->last);
  pulse->last = now;
  return G_SOURCE_CONTINUE;
}

static void
activate (NfWindow *window, const char *action)
{
  g_action_group_activate_action (G_ACTION_GROUP (window), action, NULL);
}

static void
load (NfWindow *window, const char *sheet)
{
  NfChecker *checker;

  driver_open (sheet);
  checker = nf_workspace_get_checker (nf_window_get_workspace (window));
  wait_until (nf_checker_count_flagged (checker) > 0);
}

static void
detect (NfWindow *window, const char *sheet)
{
  activate (window, "select-all");
  driver_settle ();
  activate (window, "detect");
  wait_until (nf_document_can_undo (nf_window_get_document (window)));
}

static void
pack (NfWindow *window, const char *sheet)
{
  GtkWindow *dialog;

  activate (window, "pack");
  dialog = top_window ();
  wait_until (gtk_widget_get_sensitive (find_id (dialog, "save_button")));
  driver_settle ();
  gtk_window_destroy (dialog);
}

static void export(NfWindow *window, const char *sheet)
{
  g_autofree char *folder = g_path_get_dirname (sheet);
  g_autofree char *written = g_build_filename (folder, "export", "kit.h", NULL);
  GtkWidget *button;

  activate (window, "export");
  button = find_id (top_window (), "export_button");
  wait_until (gtk_widget_get_sensitive (button));
  click (button);
  wait_until (g_file_test (written, G_FILE_TEST_EXISTS));
}

static const Task tasks[] = {
  { "Loading and checking", load },
  { "Detecting every slice's borders", detect },
  { "Packing", pack },
  { "Exporting", export },
};

void
bench_stalls (const char *sheet)
{
  NfWindow *window = editor_open (NULL);
  gint64 worst = 0;

  bench_print_heading ("With the large sheet, ms | Elapsed | The window's longest pause");
  for (gsize i = 0; i < G_N_ELEMENTS (tasks); i++)
    {
      const gint64 start = g_get_monotonic_time ();
      Pulse pulse = { start };
      const guint timer = g_timeout_add (2, beat, &pulse);

      tasks[i].run (window, sheet);
      driver_settle ();
      beat (&pulse);
      g_source_remove (timer);

      g_print ("| %s", tasks[i].name);
      bench_print_cell ((double) (pulse.last - start) / 1e3);
      bench_print_cell ((double) pulse.longest_gap / 1e3);
      g_print (" |\n");
      worst = MAX (worst, pulse.longest_gap);
    }
  bench_print_headline ("The window's longest pause during slow work", "no blocking", "**%.0f ms**",
                        (double) worst / 1e3);
  editor_close (window);
}
