#include "config.h"

#include "app/driver.h"

#include <math.h>

#include "app/application.h"
#include "app/servers.h"
#include "app/window/jobs.h"
#include "doc/editing/drag.h"

static GtkApplication *application;

/* Now and then, GTK's own file chooser draws a button before it has placed it. */
static GLogWriterOutput
write_log (GLogLevelFlags level, const GLogField *fields, gsize n_fields, gpointer data)
{
  gpointer widget;

  for (gsize i = 0; i < n_fields; i++)
    if (g_str_equal (fields[i].key, "MESSAGE") &&
        sscanf (fields[i].value, "Trying to snapshot %*s %p", &widget) == 1 &&
        GTK_IS_FILE_CHOOSER (gtk_widget_get_root (widget)))
      return G_LOG_WRITER_HANDLED;
  return g_log_writer_default (level, fields, n_fields, data);
}

static void
start_application (void)
{
  static const char *const environment[][2] = {
    { "ADW_DISABLE_PORTAL", "1" },

    { "GDK_BACKEND", "x11" },
    { "GSK_RENDERER", "cairo" },
  };
  g_autofree char *schemas =
    g_strjoin (":", BUILT_SCHEMAS, g_getenv ("GSETTINGS_SCHEMA_DIR"), NULL);
  g_autoptr (GError) error = NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (environment); i++)
    g_setenv (environment[i][0], environment[i][1], TRUE);
  g_setenv (gtk_check_version (4, 16, 0) == NULL ? "GDK_DISABLE" : "GDK_DEBUG",
            gtk_check_version (4, 16, 0) == NULL ? "gl,vulkan" : "gl-disable", TRUE);

  g_setenv ("GSETTINGS_SCHEMA_DIR", schemas, TRUE);
  g_log_set_writer_func (write_log, NULL, NULL);
  application = GTK_APPLICATION (nf_application_new ());
  g_application_register (G_APPLICATION (application), NULL, &error);
  g_assert_no_error (error);
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", FALSE, "gtk-font-name",
                "Cantarell 11", "gtk-cursor-blink", FALSE, "gtk-decoration-layout", ":close", NULL);
}

void
driver_init (int *argc, char ***argv)
{
  test_init (argc, argv);
  start_display ();
  g_setenv ("DBUS_SESSION_BUS_ADDRESS", "disabled:", TRUE);
  g_setenv ("GTK_A11Y", "test", TRUE);
  start_application ();
}

GDBusConnection *
driver_init_accessible (int *argc, char ***argv)
{
  GDBusConnection *bus;

  test_init (argc, argv);
  start_display ();
  bus = start_accessibility_bus ();
  g_setenv ("GTK_A11Y", "atspi", TRUE);
  start_application ();
  return bus;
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
forget_settings (void)
{
  g_autoptr (GSettings) settings = g_settings_new (APP_ID);
  g_autoptr (GSettingsSchema) schema = NULL;
  g_auto (GStrv) keys = NULL;

  g_object_get (settings, "settings-schema", &schema, NULL);
  keys = g_settings_schema_list_keys (schema);
  for (GStrv key = keys; *key != NULL; key++)
    g_settings_reset (settings, *key);
}

static void
close_windows (gpointer unused)
{
  GtkWindow *window;

  driver_settle ();
  while ((window = find_top_window ()) != NULL)
    gtk_window_destroy (window);
  driver_settle ();
  forget_settings ();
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
run_xdotool (const char *const *argv)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GSubprocess) process =
    g_subprocess_newv (argv, G_SUBPROCESS_FLAGS_INHERIT_FDS, &error);

  g_assert_no_error (error);
  wait_until (g_subprocess_get_identifier (process) == NULL);
  g_assert_true (g_subprocess_get_successful (process));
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
  wait_for (find_label (root, text) != NULL, text);
  click (find_label (root, text));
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

NfSlice
current_settings (NfWindow *window)
{
  g_auto (NfResolved) current = nf_document_resolve_current (nf_window_get_document (window));

  return current.settings;
}

const NfSliceEntry *
slice_at (NfWindow *window, guint index)
{
  g_assert_cmpuint (index, <, count_slices (window));
  return nf_window_get_project (window)->state->slices->pdata[index];
}

guint
count_slices (NfWindow *window)
{
  return nf_window_get_project (window) != NULL ? nf_window_get_project (window)->state->slices->len
                                                : 0;
}
