/* Drives the real window on an X server of its own, with real pointer and key events, and reads the
 * screen. The window lives in the test's process, so a test can also look at its document. */

#pragma once

#include "app/window/window.h"
#include "support/support.h"
#include "support/wait.h"

void driver_init (int *argc, char ***argv);

/* The same, with the window on a real accessibility bus, which is returned. */
GDBusConnection *driver_init_accessible (int *argc, char ***argv);

GtkApplication *driver_get_application (void);

/* A window as `ninefold FILE` gives it, or for NULL the start page. It goes when the test ends. */
NfWindow *driver_open (const char *path);

/* Waits until events are handled, jobs are done and frames are drawn. */
void driver_settle (void);

/* Runs xdotool with these words, then settles. */
void xdo (const char *format, ...) G_GNUC_PRINTF (1, 2);
void type_text (const char *text);

/* The newest window that is showing, which gets the keyboard. */
GtkWindow *top_window (void);

/* Types a path into the file chooser that is showing. */
void choose_file (const char *path);

/* These search what is showing within `root`. The first two wait for it; the others may give NULL.
 */
gpointer find_type (gpointer root, GType type);
gpointer find_id (gpointer root, const char *id);
gpointer find_label (gpointer root, const char *text);
gpointer find_text (gpointer root, const char *part);

/* The spin button that has this accessible name. */
gpointer find_spin (gpointer root, const char *name);

/* On the screen, in the device's pixels. */
typedef struct
{
  int x, y;
} Spot;

Spot spot_in (gpointer widget, double x, double y);

/* A point of the image on the canvas. */
Spot spot_on_art (NfWindow *window, double x, double y);

void click (gpointer widget);
void click_at (Spot spot);
void press_label (gpointer root, const char *text);
void drag (Spot from, Spot to);
void drag_on_art (NfWindow *window, double x0, double y0, double x1, double y1);
void fill_in (gpointer field, const char *text);

NfImage *screenshot (void);

/* Writes the window's picture into NINEFOLD_SCREENSHOTS, if that is set. */
void keep_screenshot (gpointer window, const char *name);

/* Whether every opaque pixel shows there, `density` times its size. */
gboolean is_on_screen (const NfImage *expected, Spot corner, int density);

/* The preview on the screen is what the core draws for these settings, at every opaque pixel. */
void
assert_preview_shows (NfWindow *window, const NfImage *sheet, const NfSlice *settings, int scale);

NfSlice current_settings (NfWindow *window);
const NfSliceEntry *slice_at (NfWindow *window, guint index);
guint count_slices (NfWindow *window);
