/* What a frame costs during a drag, with small and large things on show. */

#include <math.h>

#include "app/screen/screen-view.h"
#include "bench/editor.h"
#include "bench/measure.h"
#include "doc/base/error.h"

#define ROUNDS 4
#define MOVES 120
#define SWEEP 8  /* moves before the pointer turns back */
#define STRIDE 6 /* more than a pixel of the art, so that every move changes something */

/* As far out as the large sheet's slices still have names. */
#define NAMES_KEYS "ctrl+1 minus minus"

typedef struct
{
  const char *name;
  const char *zoom_key;
  int button;
  Spot (*find_grip) (NfWindow *window);
} Drag;

typedef struct
{
  const char *name;
  gboolean has_sheet;
  NfSize preview; /* or zero, to fill the pane */
} Scene;

typedef struct
{
  GArray *costs;
  double last_end;
} Recording;

/* All that the drags change. */
typedef struct
{
  NfViewport viewport;
  NfSlice slice;
  NfSize preview;
  guint held; /* on the screen */
} State;

static NfSingleView *
get_single_view (NfWindow *window)
{
  return find_type (window, NF_TYPE_SINGLE_VIEW);
}

static Spot
find_guide (NfWindow *window)
{
  const NfSlice slice = current_settings (window);

  return spot_on_art (window, slice.rect.x + slice.border.left, slice.rect.y + slice.rect.h / 2.);
}

static Spot
find_center (NfWindow *window)
{
  const NfRect rect = current_settings (window).rect;

  return spot_on_art (window, rect.x + rect.w / 2., rect.y + rect.h / 2.);
}

static Spot
find_canvas (NfWindow *window)
{
  return spot_in (nf_editor_get_canvas (nf_window_get_editor (window)), 10, 10);
}

static Spot
find_preview_corner (NfWindow *window)
{
  const NfRect extent = nf_picture_view_get_extent (get_single_view (window));

  return spot_in (get_single_view (window), extent.x, extent.y);
}

static const Drag drags[] = {
  { "Dragging a guide", "b ctrl+0", GDK_BUTTON_PRIMARY, find_guide },
  { "Resizing the preview", "b ctrl+0", GDK_BUTTON_PRIMARY, find_preview_corner },
  { "Panning, with the whole image in view", "b ctrl+9", GDK_BUTTON_MIDDLE, find_guide },
  { "Panning, with names showing", "s ctrl+9 " NAMES_KEYS, GDK_BUTTON_MIDDLE, find_canvas },
  { "Moving a slice, with names showing", "s ctrl+0 " NAMES_KEYS, GDK_BUTTON_PRIMARY, find_center },
};

/* The others are compared with the first. */
static const Scene scenes[] = {
  { "One small image" },
  { "The large sheet", TRUE },
  { "A 16,384-pixel preview", FALSE, { NF_MAX_SIDE, NF_MAX_SIDE } },
};

static State
get_state (NfWindow *window)
{
  gpointer view = nf_editor_get_picture_view (nf_window_get_editor (window));

  return (State){ nf_canvas_get_viewport (nf_editor_get_canvas (nf_window_get_editor (window))),
                  current_settings (window),
                  NF_IS_SINGLE_VIEW (view) ? nf_single_view_get_size (view) : (NfSize){ 0 },
                  NF_IS_SCREEN_VIEW (view) ? nf_screen_view_get_screen (view)->input.pressed : 0 };
}

/* A frame is charged with all that the main thread did since the one before. */
static void
note_frame (Recording *recording)
{
  const double now = bench_read_seconds (CLOCK_THREAD_CPUTIME_ID);
  const double cost = now - recording->last_end;

  g_array_append_val (recording->costs, cost);
  recording->last_end = now;
}

static int
compare_doubles (gconstpointer a, gconstpointer b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

/* To and fro along a diagonal, one move for each frame of a 60 Hz screen. It ends at the far end.
 */
static void
sweep (Spot from)
{
  g_autoptr (GString) moves = g_string_new ("sleep 0");

  for (int i = 1; i <= MOVES; i++)
    {
      const int distance = STRIDE * (SWEEP - abs (i % (2 * SWEEP) - SWEEP));

      g_string_append_printf (moves, " mousemove %d %d sleep 0.017", from.x + distance,
                              from.y + distance);
    }
  xdo ("%s", moves->str);
}

/* The 95th percentile, in milliseconds. The window is left as it was. */
static double
time_drag (NfWindow *window, const Drag *drag)
{
  GdkFrameClock *clock = gtk_widget_get_frame_clock (GTK_WIDGET (window));
  g_autoptr (GArray) costs = g_array_new (FALSE, FALSE, sizeof (double));
  const Spot grip = drag->find_grip (window);
  const State before = get_state (window);
  Recording recording = { costs };
  State after;

  xdo ("mousemove %d %d mousedown %d", grip.x, grip.y, drag->button);
  recording.last_end = bench_read_seconds (CLOCK_THREAD_CPUTIME_ID);
  g_signal_connect_swapped (clock, "after-paint", G_CALLBACK (note_frame), &recording);
  sweep (grip);
  g_signal_handlers_disconnect_by_data (clock, &recording);
  after = get_state (window);
  xdo ("mousemove %d %d mouseup %d", grip.x, grip.y, drag->button);

  if (after.viewport.x == before.viewport.x && nf_slice_equal (&after.slice, &before.slice) &&
      after.preview.w == before.preview.w && after.held == 0)
    g_error ("%s moved nothing", drag->name);
  g_array_sort (costs, compare_doubles);
  return 1e3 * g_array_index (costs, double, costs->len * 95 / 100);
}

static void
time_scene (const Scene *scene, const char *path, double *best)
{
  NfWindow *window = editor_open (path);

  g_object_set (nf_window_get_options (window), "width", scene->preview.w, "height",
                scene->preview.h, "view", NF_VIEW_SINGLE, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (drags); i++)
    {
      double cost;

      xdo ("key %s", drags[i].zoom_key);
      cost = time_drag (window, &drags[i]);
      best[i] = best[i] > 0 ? fmin (best[i], cost) : cost;
    }
  editor_close (window);
}

void
bench_frames (const char *small, const char *sheet)
{
  g_autoptr (GString) columns = g_string_new ("A frame's 95th percentile, ms");
  double costs[G_N_ELEMENTS (scenes)][G_N_ELEMENTS (drags)] = { 0 };
  double worst_cost = 0, worst_ratio = 0;

  for (int round = 0; round < ROUNDS; round++)
    for (gsize s = 0; s < G_N_ELEMENTS (scenes); s++)
      time_scene (&scenes[s], scenes[s].has_sheet ? sheet : small, costs[s]);

  for (gsize s = 0; s < G_N_ELEMENTS (scenes); s++)
    g_string_append_printf (columns, " | %s", scenes[s].name);
  bench_print_heading (columns->str);
  for (gsize d = 0; d < G_N_ELEMENTS (drags); d++)
    {
      g_print ("| %s", drags[d].name);
      for (gsize s = 0; s < G_N_ELEMENTS (scenes); s++)
        {
          bench_print_cell (costs[s][d]);
          worst_cost = fmax (worst_cost, costs[s][d]);
          worst_ratio = fmax (worst_ratio, costs[s][d] / costs[0][d]);
        }
      g_print (" |\n");
    }
  bench_print_headline ("A frame of a drag, 95th percentile", "≤ 8.3 ms", "**%.1f ms** at worst",
                        worst_cost);
  bench_print_headline ("That frame with a large sheet or preview, over a small one", "≤ 1.5×",
                        "**%.2f×** at worst", worst_ratio);
}

static Spot
find_slider (NfWindow *window)
{
  NfScreenView *view = find_type (window, NF_TYPE_SCREEN_VIEW);
  const NfScreen *screen = nf_screen_view_get_screen (view);
  const NfItem *item = nf_items_at (&screen->copies[0].layout, 0);
  NfRect rect;

  while (item->art != screen->roles.dialog[NF_ROLE_SLIDER])
    item++;
  rect = nf_viewport_to_widget (
    nf_picture_view_get_viewport (view),
    nf_rect_scale (item->rect, screen->copies[0].scale, screen->copies[0].cell));
  return spot_in (view, rect.x + rect.w / 4., rect.y + rect.h / 2.);
}

void
bench_screen (const char *sheet)
{
  g_autoptr (NfImage) game = test_noise (1280, 720, 1);
  const Drag slider = { "Dragging a slider", NULL, GDK_BUTTON_PRIMARY, find_slider };
  const struct
  {
    const char *name;
    const char *path; /* or NULL for the sample */
    const char *screenshot;
    NfSize resolution;
    gboolean compares;
  } screens[] = {
    { "The sample", NULL, "" },
    { "At 1280×720, over a screenshot", NULL, test_write_art ("game.png", game), { 1280, 720 } },
    { "At 1× to 4×", NULL, "", .compares = TRUE },
    { "The large sheet", sheet, "" },
  };
  double worst = 0;

  bench_print_heading (
    "A frame of the Screen view, 95th percentile, ms | Dragging a guide | Dragging a slider");
  for (gsize i = 0; i < G_N_ELEMENTS (screens); i++)
    {
      NfWindow *window = editor_open (screens[i].path);

      if (screens[i].path == NULL)
        g_action_group_activate_action (G_ACTION_GROUP (window), "sample", NULL);
      driver_settle ();
      g_object_set (nf_window_get_options (window), "view", NF_VIEW_SCREEN, "screenshot",
                    screens[i].screenshot, "screen-width", screens[i].resolution.w, "screen-height",
                    screens[i].resolution.h, "compares-scales", screens[i].compares, NULL);
      xdo ("key %s", drags[0].zoom_key);
      g_print ("| %s", screens[i].name);
      for (int d = 0; d < (screens[i].path == NULL ? 2 : 1); d++)
        {
          double best = INFINITY;

          for (int round = 0; round < ROUNDS; round++)
            best = fmin (best, time_drag (window, d == 0 ? &drags[0] : &slider));
          bench_print_cell (best);
          worst = fmax (worst, best);
        }
      g_print (screens[i].path == NULL ? " |\n" : " | |\n");
      editor_close (window);
    }
  bench_print_headline ("A frame of the Screen view, 95th percentile", "≤ 8.3 ms",
                        "**%.1f ms** at worst", worst);
}
