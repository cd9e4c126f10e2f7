#include "app/commands/following.h"

#include <glib/gi18n.h>

#include "app/commands/actions.h"
#include "app/commands/exporting.h"
#include "app/commands/opening.h"
#include "app/controls/wording.h"
#include "doc/base/names.h"
#include "doc/editing/edit-drift.h"

#define MAX_LINES 50
#define MAX_NAMES 4

static NfWatcher *
get_watcher (NfWindow *window)
{
  return nf_workspace_get_watcher (nf_window_get_workspace (window));
}

static void
show_reload_error (NfWindow *window, const GError *error)
{
  nf_window_warn (window, _ ("Showing the Art as It Last Was"),
                  error != NULL ? error->message : NULL);
}

static void
show_watch_error (NfWindow *window, const GError *error)
{
  nf_window_warn (window, _ ("Changes to the Art Will Not Show"), error->message);
}

static void
show_notes (NfWindow *window, const GPtrArray *notes)
{
  g_autofree char *body = notes->len > 0 ? nf_join_lines (notes, MAX_LINES) : NULL;

  nf_window_warn (window, _ ("Not Following All of the Art"), body);
}

/* A suggestion is made when it grows, and afterwards only kept true for as long as it shows. */
static void
suggest (NfWindow *window,
         const char *action,
         guint count,
         const char *heading,
         const char *body,
         const char *label)
{
  GObject *workspace = G_OBJECT (nf_window_get_workspace (window));
  NfMessageBar *bar = nf_window_get_message_bar (window);
  const guint before = GPOINTER_TO_UINT (g_object_get_data (workspace, action));

  g_object_set_data (workspace, action, GUINT_TO_POINTER (count));
  if (count == 0)
    nf_message_bar_withdraw (bar, heading);
  else if (count > before || (count < before && nf_message_bar_is_showing (bar, heading)))
    {
      nf_message_bar_show (bar, GTK_MESSAGE_INFO, heading, body);
      nf_message_bar_set_button (bar, label, action);
    }
}

static void
suggest_moves (gpointer window, guint changes)
{
  NfDocument *document = nf_window_get_document (window);
  g_autofree char *body = NULL;
  guint count;

  /* It would flicker during a drag. */
  if (!(changes & (NF_CHANGE_SETTINGS | NF_CHANGE_FILE)) || nf_document_is_in_gesture (document) ||
      nf_watcher_is_outdated (get_watcher (window)))
    return;
  count = nf_drift_count (nf_document_get_slices (document), NF_DRIFT_MOVED);
  body = g_strdup_printf (
    ngettext ("%u sprite moved. Follow it?", "%u sprites moved. Follow them?", count), count);
  suggest (window, "win.follow", count, _ ("The Sheet Has Changed"), body, _ ("_Follow"));
}

static void
suggest_new_images (NfWindow *window)
{
  const GPtrArray *paths = nf_watcher_get_new_images (get_watcher (window));
  g_autoptr (GPtrArray) names = g_ptr_array_new_with_free_func (g_free);
  g_autofree char *list = NULL;
  g_autofree char *body = NULL;

  for (guint i = 0; i < paths->len; i++)
    g_ptr_array_add (names, g_filename_display_basename (paths->pdata[i]));
  list = nf_list_names (names, MAX_NAMES);
  body = g_strdup_printf (
    ngettext ("%s is new in the kit’s folder.", "%s are new in the kit’s folder.", names->len),
    list);
  if (!nf_watcher_is_outdated (get_watcher (window)))
    suggest (window, "win.add-new-images", names->len, _ ("New Images"), body, _ ("_Add to Kit"));
}

void
nf_follow_files (NfWindow *window)
{
  static const struct
  {
    const char *signal;
    GCallback handler;
  } handlers[] = {
    { "reloaded", G_CALLBACK (nf_export_automatically) },
    { "outdated", G_CALLBACK (nf_follow_outside_change) },
    { "damage-changed", G_CALLBACK (show_reload_error) },
    { "failed", G_CALLBACK (show_watch_error) },
    { "noted", G_CALLBACK (show_notes) },
    { "neighbors-changed", G_CALLBACK (suggest_new_images) },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (handlers); i++)
    g_signal_connect_swapped (get_watcher (window), handlers[i].signal, handlers[i].handler,
                              window);
  nf_workspace_follow (nf_window_get_workspace (window), window, suggest_moves);
}

static void
settle (NfWindow *window, int side)
{
  nf_edit_settle (nf_window_get_document (window), side);
}

static void
follow (NfWindow *window, int unused)
{
  nf_edit_follow_moves (nf_window_get_document (window));
  nf_export_automatically (window);
}

static void
add_new_images (NfWindow *window, int unused)
{
  const GPtrArray *paths = nf_watcher_get_new_images (get_watcher (window));

  if (paths->len > 0)
    nf_add_files (window, (const char *const *) paths->pdata);
}

static const char *const sides[] = { "art", "document", NULL };

const NfAction nf_following_actions[] = {
  { "settle", NF_NEEDS_SLICE, settle, .keywords = sides },
  { "follow", NF_NEEDS_SLICE, follow },
  { "add-new-images", NF_NEEDS_DOCUMENT, add_new_images },
  { NULL },
};
