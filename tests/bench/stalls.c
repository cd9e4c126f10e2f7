/* Whether slow work on the large sheet ever keeps the window from answering. */

#include "app/commands/opening.h"
#include "bench/editor.h"
#include "bench/measure.h"

#define FOLDER_IMAGES 5000

typedef struct
{
  const char *name;
  void (*run) (NfWindow *window, const char *sheet);
} Task;

/* The main thread's processor time, which other programs do not add to, between turns of its loop.
 */
typedef struct
{
  double last, longest_gap;
} Pulse;

static Pulse pulse;

/* It stands in for the main loop's own poll, which comes once a turn. */
static int
beat (GPollFD *fds, guint n_fds, int timeout)
{
  int result;

  pulse.longest_gap =
    MAX (pulse.longest_gap, bench_read_seconds (CLOCK_THREAD_CPUTIME_ID) - pulse.last);
  result = g_poll (fds, n_fds, timeout);
  pulse.last = bench_read_seconds (CLOCK_THREAD_CPUTIME_ID);
  return result;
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
load_images (NfWindow *window, const char *sheet)
{
  nf_open_files (window, (const char *const[]){ test_path ("images"), NULL });
  wait_until (count_slices (window) == FOLDER_IMAGES);
  wait_until (!nf_watcher_is_busy (nf_workspace_get_watcher (nf_window_get_workspace (window))));
}

static void
write_images (void)
{
  for (int i = 0; i < FOLDER_IMAGES; i++)
    {
      g_autoptr (NfImage) image = test_noise (24, 24, i);
      g_autofree char *name = g_strdup_printf ("images/set-%d/panel-%d.png", i / 100, i);

      test_write_art (name, image);
    }
}

static void
save (NfWindow *window, const char *sheet)
{
  activate (window, "save");
  wait_until (!nf_document_is_modified (nf_window_get_document (window)));
}

static void
show_help (NfWindow *window, const char *sheet)
{
  activate (window, "help");
  gtk_window_destroy (top_window ());
}

static void
choose_sprites (NfWindow *window, const char *sheet)
{
  activate (window, "sprites");
  gtk_window_destroy (top_window ());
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
  { "Opening the dialog that finds sprites", choose_sprites },
  { "Opening the help", show_help },
  { "Saving", save },
  { "Going on to a folder of 5,000 images", load_images },
};

void
bench_stalls (const char *sheet)
{
  NfWindow *window = editor_open (NULL);
  double worst = 0;

  write_images ();
  g_main_context_set_poll_func (NULL, beat);
  bench_print_heading ("With the large sheet, ms | The window's longest pause");
  for (gsize i = 0; i < G_N_ELEMENTS (tasks); i++)
    {
      pulse = (Pulse){ bench_read_seconds (CLOCK_THREAD_CPUTIME_ID) };
      tasks[i].run (window, sheet);
      driver_settle ();

      g_print ("| %s", tasks[i].name);
      bench_print_cell (pulse.longest_gap * 1e3);
      g_print (" |\n");
      worst = MAX (worst, pulse.longest_gap);
    }
  bench_print_headline ("The window's longest pause during slow work", "≤ 25 ms", "**%.0f ms**",
                        worst * 1e3);
  g_main_context_set_poll_func (NULL, NULL);
  editor_close (window);
}
