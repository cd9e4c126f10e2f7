#include "app/driver.h"

#include <X11/Xutil.h>
#include <gdk/x11/gdkx.h>
#include <math.h>
#include <signal.h>
#include <sys/prctl.h>

#include "app/application.h"
#include "app/jobs.h"
#include "doc/png.h"

static GtkApplication *application;

static Display *
get_display (void)
{
  return gdk_x11_display_get_xdisplay (gdk_display_get_default ());
}

static void
die_with_parent (gpointer data)
{
  prctl (PR_SET_PDEATHSIG, SIGTERM);
}

static void
start_server (void)
{
  const int scale = g_strcmp0 (g_getenv ("GDK_SCALE"), "2") == 0 ? 2 : 1;
  g_autofree char *screen = g_strdup_printf ("%dx%dx24", 1400 * scale, 900 * scale);
  const char *argv[] = { "Xvfb", "-displayfd", "1",   "-screen",  "0",
                         screen, "-nolisten",  "tcp", "-noreset", NULL };
  g_autoptr (GError) error = NULL;
  char display[16] = ":";
  int output;

  g_spawn_async_with_pipes (NULL, (char **) argv, NULL,
                            G_SPAWN_SEARCH_PATH | G_SPAWN_DO_NOT_REAP_CHILD |
                              G_SPAWN_STDERR_TO_DEV_NULL,
                            die_with_parent, NULL, NULL, NULL, &output, NULL, &error);
  g_assert_no_error (error);
  for (gsize i = 1; display[i - 1] != '\n'; i++)
    g_assert_true (i < sizeof display - 1 && read (output, &display[i], 1) == 1);
  g_setenv ("DISPLAY", g_strchomp (display), TRUE);
}

void
driver_init (int *argc, char ***argv)
{
  static const char *const environment[][2] = {
    { "ADW_DISABLE_PORTAL", "1" }, { "DBUS_SESSION_BUS_ADDRESS", "disabled:" },
    { "GDK_BACKEND", "x11" },      { "GSK_RENDERER", "cairo" },
    { "GTK_A11Y", "test" },
  };
  g_autoptr (GError) error = NULL;

  test_init (argc, argv);
  for (gsize i = 0; i < G_N_ELEMENTS (environment); i++)
    g_setenv (environment[i][0], environment[i][1], TRUE);
  g_setenv (gtk_check_version (4, 16, 0) == NULL ? "GDK_DISABLE" : "GDK_DEBUG",
            gtk_check_version (4, 16, 0) == NULL ? "gl,vulkan" : "gl-disable", TRUE);
  start_server ();

  application = GTK_APPLICATION (nf_application_new ());
  g_application_register (G_APPLICATION (application), NULL, &error);
  g_assert_no_error (error);
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", FALSE, "gtk-font-name",
                "Cantarell 11", "gtk-cursor-blink", FALSE, "gtk-decoration-layout", ":close", NULL);
}

GtkApplication *
driver_get_application (void)
{
  return application;
}

static gboolean
is_working (void)
{
  for (const GList *link = gtk_application_get_windows (application); link != NULL;
       link = link->next)
    if (NF_IS_WINDOW (link->data) && nf_jobs_are_busy (nf_window_get_jobs (link->data)))
      return TRUE;
  return FALSE;
}

static void
drain_events (void)
{
  XSync (get_display (), False);
  wait_until (!g_main_context_pending (NULL) && !is_working ());
}

static gboolean
note_tick (GtkWidget *widget, GdkFrameClock *clock, gpointer ticks)
{
  return ++*(int *) ticks < 2;
}

static GtkWindow *
find_top_window (void)
{
  GListModel *windows = gtk_window_get_toplevels ();

  for (guint i = g_list_model_get_n_items (windows); i > 0; i--)
    {
      g_autoptr (GtkWindow) window = g_list_model_get_item (windows, i - 1);

      if (gtk_widget_get_visible (GTK_WIDGET (window)))
        return window;
    }
  return NULL;
}

/* GTK holds motion back until the next frame, and draws its effect in that one. */
void
driver_settle (void)
{
  g_autoptr (GtkWidget) window = NULL;
  int ticks = 0;
  guint callback;

  drain_events ();
  if (!g_set_object (&window, GTK_WIDGET (find_top_window ())))
    return;
  callback = gtk_widget_add_tick_callback (window, note_tick, &ticks, NULL);
  wait_until (ticks == 2 || !gtk_widget_get_visible (window));
  gtk_widget_remove_tick_callback (window, callback);
  drain_events ();
}

static Window
get_xid (gpointer widget)
{
  return gdk_x11_surface_get_xid (gtk_native_get_surface (gtk_widget_get_native (widget)));
}

static gboolean
is_viewable (GtkWindow *window)
{
  XWindowAttributes attributes;

  return gtk_widget_get_mapped (GTK_WIDGET (window)) &&
         XGetWindowAttributes (get_display (), get_xid (window), &attributes) &&
         attributes.map_state == IsViewable;
}

/* There is no window manager to hand the keyboard on. */
GtkWindow *
top_window (void)
{
  GtkWindow *window;

  driver_settle ();
  window = find_top_window ();
  g_assert_nonnull (window);
  wait_until (is_viewable (window));
  XRaiseWindow (get_display (), get_xid (window));
  XSetInputFocus (get_display (), get_xid (window), RevertToParent, CurrentTime);
  driver_settle ();
  return window;
}

static void
close_windows (gpointer unused)
{
  GtkWindow *window;

  driver_settle ();
  while ((window = find_top_window ()) != NULL)
    gtk_window_destroy (window);
  driver_settle ();
}

NfWindow *
driver_open (const char *path)
{
  g_autoptr (GFile) file = path != NULL ? g_file_new_for_path (path) : NULL;
  NfWindow *window;

  /* The test's folder must outlast the windows that watch it. */
  test_path (".");
  g_test_queue_destroy (close_windows, NULL);
  if (file != NULL)
    g_application_open (G_APPLICATION (application), &file, 1, "");
  else
    g_application_activate (G_APPLICATION (application));
  window = gtk_application_get_windows (application)->data;
  top_window ();
  return window;
}

static void
note_exit (GPid pid, int status, gpointer done)
{
  g_assert_true (g_spawn_check_wait_status (status, NULL));
  *(gboolean *) done = TRUE;
}

static void
run_xdotool (const char *const *argv)
{
  g_autoptr (GError) error = NULL;
  gboolean done = FALSE;
  GPid pid;

  g_spawn_async (NULL, (char **) argv, NULL,
                 G_SPAWN_SEARCH_PATH | G_SPAWN_DO_NOT_REAP_CHILD | G_SPAWN_LEAVE_DESCRIPTORS_OPEN,
                 NULL, NULL, &pid, &error);
  g_assert_no_error (error);
  g_child_watch_add (pid, note_exit, &done);
  wait_until (done);
  driver_settle ();
}

void
xdo (const char *format, ...)
{
  g_autoptr (GString) command = g_string_new ("xdotool ");
  g_auto (GStrv) words = NULL;
  va_list args;

  va_start (args, format);
  g_string_append_vprintf (command, format, args);
  va_end (args);
  words = g_strsplit (command->str, " ", -1);
  run_xdotool ((const char *const *) words);
}

void
type_text (const char *text)
{
  run_xdotool ((const char *const[]){ "xdotool", "type", "--delay", "4", "--", text, NULL });
}

typedef gboolean (*Matcher) (GtkWidget *widget, gconstpointer wanted);

static gpointer
search (GtkWidget *widget, Matcher matches, gconstpointer wanted)
{
  gpointer found = NULL;

  if (!gtk_widget_get_mapped (widget) || matches (widget, wanted))
    return gtk_widget_get_mapped (widget) ? widget : NULL;
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL && found == NULL;
       child = gtk_widget_get_next_sibling (child))
    found = search (child, matches, wanted);
  return found;
}

static gboolean
has_type (GtkWidget *widget, gconstpointer type)
{
  return g_type_is_a (G_OBJECT_TYPE (widget), *(const GType *) type);
}

static gboolean
has_id (GtkWidget *widget, gconstpointer id)
{
  return g_strcmp0 (gtk_buildable_get_buildable_id (GTK_BUILDABLE (widget)), id) == 0;
}

static const char *
get_text (GtkWidget *widget)
{
  const char *text =
    GTK_IS_INSCRIPTION (widget) ? gtk_inscription_get_text (GTK_INSCRIPTION (widget)) : NULL;

  return GTK_IS_LABEL (widget) ? gtk_label_get_text (GTK_LABEL (widget)) : text;
}

static gboolean
has_label (GtkWidget *widget, gconstpointer text)
{
  return g_strcmp0 (get_text (widget), text) == 0;
}

static gboolean
has_text (GtkWidget *widget, gconstpointer part)
{
  return get_text (widget) != NULL && strstr (get_text (widget), part) != NULL;
}

static gboolean
is_named_spin (GtkWidget *widget, gconstpointer name)
{
  g_autofree char *difference = NULL;

  if (!GTK_IS_SPIN_BUTTON (widget) ||
      !gtk_test_accessible_has_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_LABEL))
    return FALSE;
  difference = gtk_test_accessible_check_property (GTK_ACCESSIBLE (widget),
                                                   GTK_ACCESSIBLE_PROPERTY_LABEL, name);
  return difference == NULL;
}

static gpointer
await (gpointer root, Matcher matches, gconstpointer wanted, const char *what)
{
  wait_for (search (root, matches, wanted) != NULL, what);
  return search (root, matches, wanted);
}

gpointer
find_type (gpointer root, GType type)
{
  return await (root, has_type, &type, g_type_name (type));
}

gpointer
find_id (gpointer root, const char *id)
{
  return await (root, has_id, id, id);
}

gpointer
find_spin (gpointer root, const char *name)
{
  return await (root, is_named_spin, name, name);
}

gpointer
find_label (gpointer root, const char *text)
{
  return search (root, has_label, text);
}

gpointer
find_text (gpointer root, const char *part)
{
  return search (root, has_text, part);
}

Spot
spot_in (gpointer widget, double x, double y)
{
  GtkNative *native = gtk_widget_get_native (widget);
  const int scale = gtk_widget_get_scale_factor (widget);
  graphene_point_t point;
  NfPoint offset;
  Window child;
  Spot spot;

  g_assert_true (gtk_widget_compute_point (widget, GTK_WIDGET (native),
                                           &GRAPHENE_POINT_INIT ((float) x, (float) y), &point));
  gtk_native_get_surface_transform (native, &offset.x, &offset.y);
  XTranslateCoordinates (get_display (), get_xid (widget), DefaultRootWindow (get_display ()),
                         (int) floor ((point.x + offset.x) * scale),
                         (int) floor ((point.y + offset.y) * scale), &spot.x, &spot.y, &child);
  return spot;
}

Spot
spot_on_art (NfWindow *window, double x, double y)
{
  NfCanvas *canvas = nf_editor_get_canvas (nf_window_get_editor (window));
  const NfViewport viewport = nf_canvas_get_viewport (canvas);

  return spot_in (canvas, viewport.x + x * viewport.zoom, viewport.y + y * viewport.zoom);
}

void
click_at (Spot spot)
{
  xdo ("mousemove %d %d click 1", spot.x, spot.y);
}

void
click (gpointer widget)
{
  driver_settle ();
  click_at (
    spot_in (widget, gtk_widget_get_width (widget) / 2., gtk_widget_get_height (widget) / 2.));
}

void
press_label (gpointer root, const char *text)
{
  click (await (root, has_label, text, text));
}

void
drag (Spot from, Spot to)
{
  xdo ("mousemove %d %d mousedown 1 mousemove %d %d", from.x, from.y, (from.x + to.x) / 2,
       (from.y + to.y) / 2);
  xdo ("mousemove %d %d mouseup 1", to.x, to.y);
}

void
drag_on_art (NfWindow *window, double x0, double y0, double x1, double y1)
{
  drag (spot_on_art (window, x0, y0), spot_on_art (window, x1, y1));
}

void
fill_in (gpointer field, const char *text)
{
  click (find_type (field, GTK_TYPE_TEXT));
  xdo ("key ctrl+a");
  type_text (text);
  xdo ("key Return");
}

void
choose_file (const char *path)
{
  g_autoptr (GtkWindow) dialog = NULL;
  GtkWidget *accept;

  wait_until (GTK_IS_FILE_CHOOSER (find_top_window ()));
  dialog = g_object_ref (top_window ());
  accept = gtk_window_get_default_widget (dialog);
  xdo (gtk_file_chooser_get_action (GTK_FILE_CHOOSER (dialog)) == GTK_FILE_CHOOSER_ACTION_SAVE
         ? "key ctrl+a"
         : "key ctrl+l");
  /* Pasted whole, since completion would meddle with a path that is typed. */
  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (dialog)), path);
  xdo ("key ctrl+v");
  wait_until (gtk_widget_get_sensitive (accept));
  xdo ("key Return");
  wait_until (!gtk_widget_get_visible (GTK_WIDGET (dialog)));
  driver_settle ();
}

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

static gboolean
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
  NfStage *stage = nf_editor_get_stage (nf_window_get_editor (window));
  const NfRect extent = nf_stage_get_extent (stage);
  g_autoptr (NfImage) expected = nf_image_render (sheet, settings, (NfSize){ extent.w, extent.h },
                                                  (NfDrawOptions){ .scale = (float) scale }, NULL);

  g_assert_nonnull (expected);
  g_assert_cmpfloat (nf_stage_get_fit (stage), ==, 1);
  wait_until (is_on_screen (expected, spot_in (stage, extent.x, extent.y),
                            gtk_widget_get_scale_factor (GTK_WIDGET (stage))));
}

NfSlice
current_settings (NfWindow *window)
{
  g_auto (NfResolved) current = nf_document_resolve_current (nf_window_get_document (window));

  return current.settings;
}

const NfDocSlice *
slice_at (NfWindow *window, guint index)
{
  g_assert_cmpuint (index, <, count_slices (window));
  return nf_window_get_project (window)->slices->pdata[index];
}

guint
count_slices (NfWindow *window)
{
  return nf_window_get_project (window) != NULL ? nf_window_get_project (window)->slices->len : 0;
}
