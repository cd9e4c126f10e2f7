/* The real window, on an X server of its own: how it starts, and what it costs to keep open. */

#include <math.h>
#include <unistd.h>

#include "bench/editor.h"
#include "bench/inputs.h"
#include "bench/measure.h"
#include "doc/editing/edit-guides.h"

#define SMALL_SIDE 64
#define SHEET_SLICE_SIDE 180 /* which makes the sheet 8192 pixels square */
#define STARTS 15
#define UNDO_STEPS 10000
#define IDLE_SECONDS 3

typedef struct
{
  const char *name, *argument;
  double milliseconds, mebibytes;
} Start;

static gboolean
note_timeout (gpointer done)
{
  *(gboolean *) done = TRUE;
  return G_SOURCE_REMOVE;
}

/* Sleeps in the main loop as the program does, where the driver would poll. */
static void
rest (int seconds)
{
  gboolean done = FALSE;

  g_timeout_add (1000 * seconds, note_timeout, &done);
  while (!done)
    g_main_context_iteration (NULL, TRUE);
}

NfWindow *
editor_open (const char *path)
{
  NfWindow *window = driver_open (path);

  gtk_window_set_default_size (GTK_WINDOW (window), BENCH_WINDOW_WIDTH, BENCH_WINDOW_HEIGHT);
  wait_until (gdk_surface_get_width (gtk_native_get_surface (GTK_NATIVE (window))) ==
              BENCH_WINDOW_WIDTH);
  driver_settle ();
  return window;
}

void
editor_close (NfWindow *window)
{
  gtk_window_destroy (GTK_WINDOW (window));
  driver_settle ();
}

static void
start_once (Start *best)
{
  const gint64 begun = g_get_monotonic_time ();
  char *end;
  const double painted =
    g_ascii_strtod (test_succeeds (test_run (FIRST_FRAME, best->argument)), &end);

  g_assert_cmpfloat (painted, >, begun);
  best->milliseconds = fmin (best->milliseconds, (painted - (double) begun) / 1e3);
  best->mebibytes = fmin (best->mebibytes, g_ascii_strtod (end, NULL));
}

static void
bench_start (const char *image)
{
  Start starts[] = {
    { "The editor, with a small image", image, INFINITY, INFINITY },
    { "An empty libadwaita window with a title bar", "titled", INFINITY, INFINITY },
    { "A bare one, with no text or icon", "bare", INFINITY, INFINITY },
  };
  const Start *ours = &starts[0], *titled = &starts[1], *bare = &starts[2];

  for (gsize i = 0; i < STARTS * G_N_ELEMENTS (starts); i++)
    start_once (&starts[i % G_N_ELEMENTS (starts)]);
  bench_print_heading ("To the first frame | ms | MiB");
  for (gsize i = 0; i < G_N_ELEMENTS (starts); i++)
    {
      g_print ("| %s", starts[i].name);
      bench_print_cell (starts[i].milliseconds);
      bench_print_cell (starts[i].mebibytes);
      g_print (" |\n");
    }
  bench_print_headline (
    "Time to the first frame, over an empty window's", "≤ 2×", "**%.2f×**, or %.2f× a bare one's",
    ours->milliseconds / titled->milliseconds, ours->milliseconds / bare->milliseconds);
  bench_print_headline ("Memory at that frame, likewise", "≤ 1.5×",
                        "**%.2f×**, or %.2f× a bare one's", ours->mebibytes / titled->mebibytes,
                        ours->mebibytes / bare->mebibytes);
}

/* Each step moves a guide of another slice. */
static void
make_history (NfDocument *document)
{
  const NfGuide left = { NF_MODE_BORDERS, NF_ACROSS, 0 };

  for (int step = 0; step < UNDO_STEPS; step++)
    {
      const NfSliceEntry *slice = nf_document_get_slices (document)->pdata[step % SHEET_SLICES];

      nf_document_select (document, slice->id);
      nf_edit_set_guide (document, left, slice->settings.border.left + 1, FALSE);
      if (step % 100 == 0)
        driver_settle ();
    }
  g_assert_true (nf_document_can_undo (document));
}

static void
print_idle (void)
{
  double start;

  rest (IDLE_SECONDS); /* for the draft and the checks that edits set off */
  start = bench_read_seconds (CLOCK_PROCESS_CPUTIME_ID);
  rest (IDLE_SECONDS);
  bench_print_headline ("Processor use of an idle window", "none", "**%.2f%%**",
                        100 * (bench_read_seconds (CLOCK_PROCESS_CPUTIME_ID) - start) /
                          IDLE_SECONDS);
}

static void
bench_long_session (const char *sheet)
{
  NfWindow *window = editor_open (NULL);
  const double empty = bench_read_mebibytes ();
  g_auto (NfResolved) current = { 0 };
  double pixels, opened, edited;

  g_assert_true (editor_open (sheet) == window);
  current = nf_document_resolve_current (nf_window_get_document (window));
  pixels = 4. * current.image->width * current.image->height / (1 << 20);
  opened = bench_read_mebibytes () - empty;
  make_history (nf_window_get_document (window));
  print_idle ();
  edited = bench_read_mebibytes () - empty;
  bench_print_headline ("Memory for the large sheet, over its pixels", "≤ 1.5×",
                        "**%.2f×** after %d edits, %.2f× before", edited / pixels, UNDO_STEPS,
                        opened / pixels);
  editor_close (window);
}

/* Arguments name the parts to measure, for a profiler. With none, all are. */
static gboolean
is_chosen (char *const *argv, const char *part)
{
  return argv[1] == NULL || g_strv_contains ((const char *const *) argv + 1, part);
}

int
main (int argc, char **argv)
{
  const int results = dup (STDOUT_FILENO);
  const char *small, *sheet;

  g_setenv ("GSETTINGS_BACKEND", "memory", TRUE);
  g_setenv ("GIO_USE_VFS", "local", TRUE);

  /* The driver starts GLib's test framework, whose greeting is not a result. */
  dup2 (STDERR_FILENO, STDOUT_FILENO);
  driver_init (&argc, &argv);
  g_set_print_handler (NULL);
  dup2 (results, STDOUT_FILENO);

  inputs_write_kit (test_path ("small"), 1, SMALL_SIDE);
  inputs_write_kit (test_path ("sheet"), SHEET_SLICES, SHEET_SLICE_SIDE);
  small = test_path ("small/kit.nine.json");
  sheet = test_path ("sheet/kit.nine.json");

  g_print ("\n### The editor\n\nGTK %u.%u.%u and libadwaita %u.%u.%u.\n", gtk_get_major_version (),
           gtk_get_minor_version (), gtk_get_micro_version (), adw_get_major_version (),
           adw_get_minor_version (), adw_get_micro_version ());
  if (is_chosen (argv, "start"))
    bench_start (test_path ("small/kit.png"));
  if (is_chosen (argv, "memory"))
    bench_long_session (sheet);
  if (is_chosen (argv, "drags"))
    bench_frames (small, sheet);
  if (is_chosen (argv, "screen"))
    bench_screen (sheet);
  if (is_chosen (argv, "pauses"))
    bench_stalls (sheet);
  return 0;
}
