/* Commands that edit the selected slices. */

#include <glib/gi18n.h>

#include "app/commands/actions.h"
#include "app/controls/prompts.h"
#include "app/dialogs/sprites-dialog.h"
#include "app/window/jobs.h"
#include "doc/editing/edit-fixes.h"
#include "doc/editing/edit-guides.h"
#include "doc/editing/edit-list.h"
#include "doc/editing/edit.h"

static NfSlice
get_settings (NfWindow *window)
{
  g_auto (NfResolved) current = nf_document_resolve_current (nf_window_get_document (window));

  return current.settings;
}

static void
set_fill (NfWindow *window, int fill)
{
  nf_edit_set_fill (nf_window_get_document (window), fill);
}

static int
get_fill (NfWindow *window)
{
  g_autoptr (GPtrArray) selected = nf_workspace_list_selected (nf_window_get_workspace (window));
  const NfSlice settings = get_settings (window);
  const NfFill fill = nf_slice_uniform_fill (&settings);

  for (guint i = 0; i < selected->len; i++)
    if (nf_slice_uniform_fill (&nf_slices_at (selected, i)->settings) != fill)
      return NF_INHERIT;
  return fill;
}

static int
get_plain (NfWindow *window)
{
  const guint count = nf_workspace_count_selected_icons (nf_window_get_workspace (window));

  return count > 0 &&
         count == nf_selection_count (nf_document_get_selection (nf_window_get_document (window)));
}

static void
adopt_scale (NfWindow *window, int unused)
{
  nf_edit_set_scale (nf_window_get_document (window),
                     nf_workspace_get_scale (nf_window_get_workspace (window)));
  g_object_set (nf_window_get_options (window), "scale", 0, NULL);
}

static void
add_pin (NfWindow *window, int direction)
{
  NfSlice settings = get_settings (window);

  if (nf_pin_add_centered (&settings, direction) < 0)
    nf_window_toast (window, _ ("There is no room for another pin"));
  nf_edit_set_pins (nf_window_get_document (window), &settings.pins);
  g_object_set (nf_window_get_options (window), "mode", NF_MODE_PINS, NULL);
}

static void
fix (NfWindow *window, int kind)
{
  nf_edit_fix (nf_window_get_document (window), kind);
}

static void
accept_guess (NfWindow *window, int unused)
{
  NfDocument *document = nf_window_get_document (window);
  guint next;

  nf_edit_accept_guess (document);
  next = nf_checker_find_next (nf_workspace_get_checker (nf_window_get_workspace (window)));
  if (next != 0)
    nf_document_select (document, next);
}

/* Settings are copied within the program, and leave the desktop's clipboard alone. */
static void
copy_settings (NfWindow *window, int unused)
{
  const NfSlice settings = get_settings (window);

  g_object_set_data_full (G_OBJECT (g_application_get_default ()), "copied-settings",
                          g_memdup2 (&settings, sizeof settings), g_free);
  nf_window_toast (window, _ ("Copied the settings"));
}

static void
paste_settings (NfWindow *window, int unused)
{
  const NfSlice *settings =
    g_object_get_data (G_OBJECT (g_application_get_default ()), "copied-settings");
  const guint n_cut =
    settings != NULL ? nf_edit_paste_settings (nf_window_get_document (window), settings) : 0;

  if (settings == NULL)
    nf_window_toast (window, _ ("Copy a slice’s settings first"));
  else if (n_cut > 0)
    nf_window_toast (window,
                     ngettext ("Cut the settings down to fit %u smaller slice",
                               "Cut the settings down to fit %u smaller slices", n_cut),
                     n_cut);
}

static gboolean
detect_copies (gpointer copies,
               const NfProject *snapshot,
               GCancellable *cancellable,
               GError **error)
{
  return nf_split_detect_as (copies, NF_DETECT_NEXT, snapshot->cache, cancellable, error);
}

static void
apply_detected (NfWindow *window, gpointer copies, const NfProject *snapshot)
{
  NfDocument *document = nf_window_get_document (window);

  nf_edit_apply_detected (document, copies);
  if (nf_slices_equal (snapshot->state->slices, nf_document_get_slices (document)))
    nf_window_toast (window, _ ("The borders are already where detection puts them"));
}

static void
detect (NfWindow *window, int unused)
{
  static const NfJobType type = {
    N_ ("Could Not Detect Borders"),   TRUE, FALSE, detect_copies, apply_detected,
    (GDestroyNotify) g_ptr_array_unref
  };

  nf_job_start (window, &type, nf_edit_copy_selected (nf_window_get_document (window)));
}

static gboolean
restore_copies (gpointer copies,
                const NfProject *snapshot,
                GCancellable *cancellable,
                GError **error)
{
  return nf_restore_borders (copies, snapshot->cache, cancellable, error);
}

static void
set_plain (NfWindow *window, int plain)
{
  static const NfJobType type = {
    N_ ("Could Not Detect Borders"),   TRUE, FALSE, restore_copies, apply_detected,
    (GDestroyNotify) g_ptr_array_unref
  };

  if (plain)
    nf_edit_make_plain (nf_window_get_document (window));
  else
    nf_job_start (window, &type, nf_edit_copy_selected (nf_window_get_document (window)));
}

static void
find_sprites (NfWindow *window, int unused)
{
  nf_find_sprites (window, &(NfSplit){ 0 });
}

static void
draw_slices (NfWindow *window, int unused)
{
  g_object_set (nf_window_get_options (window), "mode", NF_MODE_RECT, NULL);
}

static void
duplicate (NfWindow *window, int unused)
{
  g_autoptr (GError) error = NULL;

  if (!nf_edit_duplicate (nf_window_get_document (window), &error))
    nf_window_show_error (window, _ ("Could Not Duplicate"), error);
}

static void
delete_slices (NfWindow *window, int unused)
{
  const guint count =
    nf_selection_count (nf_document_get_selection (nf_window_get_document (window)));

  nf_edit_delete (nf_window_get_document (window));
  g_object_set (
    nf_window_toast (window, ngettext ("Deleted %u slice", "Deleted %u slices", count), count),
    "button-label", _ ("_Undo"), "action-name", "win.undo", NULL);
}

static void
select_all (NfWindow *window, int unused)
{
  gtk_selection_model_select_all (
    GTK_SELECTION_MODEL (nf_workspace_get_slice_model (nf_window_get_workspace (window))));
}

static void
step (NfWindow *window, int distance)
{
  nf_slice_model_step (nf_workspace_get_slice_model (nf_window_get_workspace (window)), distance);
}

static void
on_image_located (gpointer window, const char *const *paths, gpointer source)
{
  nf_edit_locate (nf_window_get_document (window), source, paths[0]);
}

/* Of tiles, the first file that is missing. */
static const NfImageSource *
find_lost_file (const NfImageSource *source)
{
  for (guint i = 0; i < source->n_parts; i++)
    {
      const NfImageSource *file = nf_image_source_get_base (source->parts[i].source);

      if (file->path != NULL && !g_file_test (file->path, G_FILE_TEST_EXISTS))
        return file;
    }
  return nf_image_source_get_base (source);
}

static void
locate (NfWindow *window, int unused)
{
  g_auto (NfResolved) current = nf_document_resolve_current (nf_window_get_document (window));
  const NfImageSource *source = find_lost_file (current.slice->source);
  g_autofree char *name =
    source->path ? g_filename_display_basename (source->path) : g_strdup (source->name);
  g_autofree char *title = g_strdup_printf (_ ("Choose the Image for “%s”"), name);
  g_autofree char *folder = nf_window_dup_folder (window);

  nf_choose (window, NF_CHOOSE_IMAGE, title, folder, NULL, on_image_located,
             nf_image_source_ref (source), (GDestroyNotify) nf_image_source_unref);
}

static const char *const directions[] = { "across", "down", NULL };

const NfAction nf_slice_actions[] = {
  { "undo", NF_NEEDS_DOCUMENT, .edit = nf_document_undo, .is_possible = nf_document_can_undo },
  { "redo", NF_NEEDS_DOCUMENT, .edit = nf_document_redo, .is_possible = nf_document_can_redo },
  { "fill", NF_NEEDS_SLICE, set_fill, get_fill, nf_fill_keywords },
  { "adopt-scale", NF_NEEDS_SLICE, adopt_scale },
  { "add-pin", NF_NEEDS_DRAWABLE, add_pin, .keywords = directions },
  { "fix", NF_NEEDS_DRAWABLE, fix, .takes_number = TRUE },
  { "fit-to-image", NF_NEEDS_IMAGE, .edit = nf_edit_fit_to_image },
  { "accept-guess", NF_NEEDS_SLICE, accept_guess },
  { "plain", NF_NEEDS_SLICE, set_plain, get_plain },
  { "copy-settings", NF_NEEDS_SLICE, copy_settings },
  { "paste-settings", NF_NEEDS_SLICE, paste_settings },
  { "detect", NF_NEEDS_IMAGE, detect },
  { "detect-outset", NF_NEEDS_IMAGE, .edit = nf_edit_detect_outset },
  { "find-sprites", NF_NEEDS_IMAGE, find_sprites },
  { "sprites", NF_NEEDS_IMAGE, nf_sprites_dialog_show, .value = FALSE },
  { "cells", NF_NEEDS_IMAGE, nf_sprites_dialog_show, .value = TRUE },
  { "draw", NF_NEEDS_IMAGE, draw_slices },
  { "duplicate", NF_NEEDS_SLICE, duplicate },
  { "delete", NF_NEEDS_SLICE, delete_slices },
  { "select-all", NF_NEEDS_SLICE, select_all },
  { "step", NF_NEEDS_SLICE, step, .takes_number = TRUE },
  { "locate", NF_NEEDS_SLICE, locate },
  { NULL },
};
