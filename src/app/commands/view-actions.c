/* Commands that change how the document is shown. */

#include <glib/gi18n.h>

#include "app/commands/actions.h"
#include "app/commands/shortcuts.h"
#include "app/controls/prompts.h"
#include "app/dialogs/help-window.h"

static void
try_scale (NfWindow *window, int scale)
{
  NfViewOptions *options = nf_window_get_options (window);

  if (scale == NF_SIDE_BY_SIDE)
    g_object_set (options, "view", NF_VIEW_SCREEN, "compares-scales", TRUE, NULL);
  else
    g_object_set (options, "scale", CLAMP (scale, 0, NF_MAX_SCALE), "compares-scales", FALSE, NULL);
  nf_view_options_set_framing (options, options->view, (NfFraming){ 0 });
}

static int
get_scale (NfWindow *window)
{
  const NfViewOptions *options = nf_window_get_options (window);

  return options->view == NF_VIEW_SCREEN && options->compares_scales ? NF_SIDE_BY_SIDE
                                                                     : options->scale;
}

static void
zoom (NfWindow *window, int how)
{
  nf_canvas_zoom (nf_editor_get_canvas (nf_window_get_editor (window)), how);
}

static void
focus_canvas (NfWindow *window, int unused)
{
  gtk_widget_grab_focus (GTK_WIDGET (nf_editor_get_canvas (nf_window_get_editor (window))));
}

static void
search (NfWindow *window, int unused)
{
  nf_slice_list_focus_search (nf_editor_get_list (nf_window_get_editor (window)));
}

static void
show_help (NfWindow *window, int unused)
{
  nf_help_window_show (GTK_WINDOW (window));
}

static void
show_shortcuts (NfWindow *window, int unused)
{
  nf_shortcuts_show (GTK_WINDOW (window));
}

static void
on_screenshot_chosen (gpointer window, const char *const *paths, gpointer data)
{
  g_object_set (nf_window_get_options (window), "screenshot", paths[0], "view", NF_VIEW_SCREEN,
                NULL);
}

static void
choose_screenshot (NfWindow *window, int unused)
{
  g_autofree char *folder = nf_window_dup_folder (window);

  nf_choose (window, NF_CHOOSE_IMAGE, _ ("Choose a Screenshot"), folder, NULL, on_screenshot_chosen,
             NULL, NULL);
}

/* In the order of NfZoom. */
static const char *const zooms[] = { "in", "out", "slice", "image", "actual", "toggle", NULL };

const NfAction nf_view_actions[] = {
  { "mode", NF_NEEDS_SLICE, .property = "mode" },
  { "view", NF_NEEDS_DOCUMENT, .property = "view" },
  { "link", NF_NEEDS_SLICE, .property = "linked" },
  { "split", NF_NEEDS_DRAWABLE, .property = "is-splitting" },
  { "names", NF_NEEDS_DOCUMENT, .property = "shows-names" },
  { "grid", NF_NEEDS_DOCUMENT, .property = "shows-grid" },
  { "background", NF_NEEDS_DOCUMENT, .property = "background" },
  { "choose-screenshot", NF_NEEDS_DOCUMENT, choose_screenshot },
  { "try-scale", NF_NEEDS_SLICE, try_scale, get_scale, .takes_number = TRUE },
  { "zoom", NF_NEEDS_IMAGE, zoom, .keywords = zooms },
  { "focus-canvas", NF_NEEDS_DOCUMENT, focus_canvas },
  { "search", NF_NEEDS_SLICE, search },
  { "help", NF_NEEDS_NOTHING, show_help },
  { "shortcuts", NF_NEEDS_NOTHING, show_shortcuts },
  { NULL },
};
