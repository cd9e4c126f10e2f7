#include "app/commands/opening.h"

#include <glib/gi18n.h>

#include "app/commands/actions.h"
#include "app/commands/font-actions.h"
#include "app/commands/sample-kit.h"
#include "app/controls/prompts.h"
#include "app/controls/wording.h"
#include "app/state/view-record.h"
#include "app/window/jobs.h"
#include "app/window/start-page.h"
#include "doc/base/path.h"
#include "doc/codecs/font.h"
#include "doc/codecs/png/png-codec.h"
#include "doc/editing/edit-list.h"
#include "doc/editing/game.h"
#include "doc/editing/sheet-suggestion.h"
#include "doc/formats/ninefold/schema.h"
#include "doc/project-io/open.h"

#define MAX_NOTES 200
#define MIN_KIT_SLICES 4

typedef enum
{
  PURPOSE_OPEN,
  PURPOSE_ADD,
  PURPOSE_RELOAD, /* unless there are edits by the time it is read */
  PURPOSE_REVERT,
} Purpose;

/* It reads `paths`, or else `texture`, or else the sample. */
typedef struct
{
  Purpose purpose;
  GStrv paths;
  GdkTexture *texture;
  NfProject *result;
  const char *target; /* the engine that it seems to be for */
} Opening;

static void
free_opening (gpointer data)
{
  Opening *opening = data;

  g_strfreev (opening->paths);
  g_clear_object (&opening->texture);
  g_clear_pointer (&opening->result, nf_project_free);
  g_free (opening);
}

/* Downloading a texture would premultiply it, and so change translucent colours. */
static NfProject *
open_texture (GdkTexture *texture, GError **error)
{
  g_autoptr (GBytes) png = gdk_texture_save_to_png_bytes (texture);
  g_autoptr (NfImage) image = nf_png_decode (png, error);

  /* Translators: the name of a slice, and of a file, for an image from the clipboard. */
  return image != NULL ? nf_open_image (_ ("pasted"), image) : NULL;
}

static gboolean
read_files (gpointer data, const NfProject *snapshot, GCancellable *cancellable, GError **error)
{
  Opening *opening = data;
  const NfOpenOptions options = {
    .tolerance = NF_TOLERATE_ANY,
    .cache = opening->purpose == PURPOSE_ADD ? snapshot->cache : NULL,
    .cancellable = cancellable,
  };

  if (opening->paths != NULL)
    opening->result = nf_open ((const char *const *) opening->paths, &options, error);
  else
    opening->result =
      opening->texture != NULL ? open_texture (opening->texture, error) : nf_sample_open (error);
  if (opening->result == NULL)
    return FALSE;
  nf_project_load_images (opening->result);
  nf_project_reduce_images (opening->result);
  if (opening->purpose == PURPOSE_OPEN)
    /* The sample shows everything, so the last engine would greet a newcomer with warnings. */
    opening->target =
      opening->paths == NULL && opening->texture == NULL ? "" : nf_guess_target (opening->result);
  return TRUE;
}

static void
show_notes (NfWindow *window, const GPtrArray *notes)
{
  g_autofree char *heading = g_strdup_printf (
    ngettext ("Opened with %u Note", "Opened with %u Notes", notes->len), notes->len);
  g_autofree char *body = nf_join_lines (notes, MAX_NOTES);

  if (notes->len > 0)
    nf_message_bar_show (nf_window_get_message_bar (window), GTK_MESSAGE_WARNING, heading, body);
}

/* Widgets, or many slices that nobody has looked at yet, are best seen together. */
static void
show_new_kit (NfWindow *window, guint count, const GPtrArray *widgets)
{
  if (count >= MIN_KIT_SLICES || widgets->len > 1)
    g_object_set (nf_window_get_options (window), "view", NF_VIEW_SCREEN, NULL);
}

static void
add_to_document (NfWindow *window, const NfProject *added)
{
  NfDocument *document = nf_window_get_document (window);
  g_autoptr (NfState) before = nf_state_ref (nf_document_get_project (document)->state);
  g_autoptr (GError) error = NULL;
  guint count;

  if (!nf_edit_add_state (document, added->state, &error))
    {
      nf_window_show_error (window, _ ("Could Not Open"), error);
      return;
    }
  nf_document_add_inputs (document, added);
  count = nf_document_get_slices (document)->len - before->slices->len;
  if (count > 0)
    nf_window_toast (window, ngettext ("Added %u slice", "Added %u slices", count), count);
  else if (!nf_slices_equal (before->slices, nf_document_get_slices (document)))
    nf_window_toast (window, _ ("The slices follow that file from now on"));
  else
    nf_window_toast (window, _ ("That is already in this document"));
  show_new_kit (window, count, added->state->widgets);
  show_notes (window, added->notes);
}

/* A reloaded document is shown as the old one was. */
static void
replace_keeping_view (NfWindow *window, NfDocument *document)
{
  g_auto (NfResolved) current = nf_document_resolve_current (nf_window_get_document (window));
  const GPtrArray *slices = nf_document_get_slices (document);
  const int index = current.slice != NULL ? nf_slices_find_name (slices, current.slice->name) : -1;

  if (index >= 0)
    nf_document_select (document, nf_slices_at (slices, index)->id);
  nf_window_set_document (window, document, nf_window_get_options (window));
  nf_window_toast (window, _ ("Reloaded the document, which changed on disk"));
  nf_watcher_note_reload (nf_workspace_get_watcher (nf_window_get_workspace (window)));
}

static gboolean
has_unsaved_work (NfWindow *window)
{
  nf_window_commit_typing (window);
  return nf_window_get_document (window) != NULL &&
         nf_document_is_modified (nf_window_get_document (window));
}

static gboolean
has_edits (NfWindow *window)
{
  return has_unsaved_work (window) && nf_document_has_edits (nf_window_get_document (window));
}

static gboolean
is_cut_from (const NfSliceEntry *slice, const char *image)
{
  return g_strcmp0 (nf_image_source_get_base (slice->source)->path, image) == 0;
}

/* Whoever goes from an image to a file that uses it is still looking for that image. */
static void
select_same_image (NfDocument *document, const NfProject *before)
{
  const GPtrArray *slices = nf_document_get_slices (document);
  const NfSliceEntry *lone =
    before->state->slices->len > 0 ? before->state->slices->pdata[0] : NULL;
  g_auto (NfResolved) current = nf_document_resolve_current (document);

  if (lone == NULL || current.slice == NULL || !nf_is_lone_image (before, lone) ||
      is_cut_from (current.slice, lone->source->path))
    return;
  for (guint i = 0; i < slices->len; i++)
    if (is_cut_from (slices->pdata[i], lone->source->path))
      {
        nf_document_select (document, nf_slices_at (slices, i)->id);
        return;
      }
}

static void
show_opened (NfWindow *window,
             const Opening *opening,
             NfDocument *document,
             const NfProject *before)
{
  const NfProject *project = nf_document_get_project (document);
  const gboolean is_imported = opening->paths != NULL && project->path == NULL;
  gboolean has_record;
  g_autoptr (NfViewOptions) options =
    nf_view_record_restore (document, opening->target, &has_record);

  if (before != NULL)
    select_same_image (document, before);
  nf_window_set_document (window, document, options);
  if (!has_record)
    show_new_kit (window, is_imported ? project->state->slices->len : 0, project->state->widgets);
}

static void
show_result (NfWindow *window, gpointer data, const NfProject *snapshot)
{
  Opening *opening = data;
  g_autoptr (NfDocument) document = NULL;

  if (opening->purpose == PURPOSE_ADD)
    {
      add_to_document (window, opening->result);
      return;
    }
  if (opening->purpose == PURPOSE_RELOAD && has_edits (window))
    {
      nf_follow_outside_change (window);
      return;
    }

  document = nf_document_new (g_steal_pointer (&opening->result));
  if (opening->texture != NULL)
    nf_document_mark_unsaved (document);
  if (opening->purpose != PURPOSE_OPEN)
    replace_keeping_view (window, document);
  else
    {
      window = has_unsaved_work (window) ? nf_window_open_beside (window) : window;
      show_opened (window, opening, document, snapshot);
    }
  if (opening->purpose == PURPOSE_OPEN && opening->paths != NULL && opening->paths[1] == NULL)
    nf_recent_add (opening->paths[0]);
  show_notes (window, nf_document_get_project (document)->notes);
}

static void
start (NfWindow *window, Purpose purpose, const char *const *paths, GdkTexture *texture)
{
  static const NfJobType opens = { N_ ("Could Not Open"), FALSE,       FALSE, read_files,
                                   show_result,           free_opening };
  static const NfJobType reloads = {
    N_ ("Could Not Reload"), TRUE, FALSE, read_files, show_result, free_opening
  };
  Opening *opening = g_new0 (Opening, 1);

  opening->purpose =
    purpose == PURPOSE_ADD && nf_window_get_document (window) == NULL ? PURPOSE_OPEN : purpose;
  opening->paths = g_strdupv ((char **) paths);
  g_set_object (&opening->texture, texture);
  if (opening->purpose != PURPOSE_ADD)
    nf_window_expect_document (window);
  nf_job_start (window, purpose == PURPOSE_RELOAD || purpose == PURPOSE_REVERT ? &reloads : &opens,
                opening);
}

NfWindow *
nf_find_window (GtkApplication *application, const char *path)
{
  for (const GList *link = gtk_application_get_windows (application); link != NULL;
       link = link->next)
    {
      const NfProject *project =
        NF_IS_WINDOW (link->data) ? nf_window_get_project (link->data) : NULL;

      if (project != NULL && g_strcmp0 (project->path, path) == 0)
        return link->data;
    }
  return NULL;
}

static void
take_files (NfWindow *window, const char *const *paths, Purpose purpose)
{
  g_autoptr (GPtrArray) others = g_ptr_array_new_null_terminated (0, NULL, TRUE);
  GtkApplication *application = gtk_window_get_application (GTK_WINDOW (window));
  gboolean is_taken;

  for (guint i = 0; paths[i] != NULL; i++)
    if (!nf_path_has_suffix (paths[i], NF_DOCUMENT_SUFFIX) && !nf_is_font_name (paths[i]))
      g_ptr_array_add (others, (gpointer) paths[i]);
  is_taken = others->len > 0;
  if (is_taken)
    start (window, purpose, (const char *const *) others->pdata, NULL);

  for (guint i = 0; paths[i] != NULL; i++)
    if (nf_find_window (application, paths[i]) != NULL)
      gtk_window_present (GTK_WINDOW (nf_find_window (application, paths[i])));
    else if (nf_path_has_suffix (paths[i], NF_DOCUMENT_SUFFIX))
      {
        start (is_taken ? nf_window_open_beside (window) : window, PURPOSE_OPEN,
               (const char *const[]){ paths[i], NULL }, NULL);
        is_taken = TRUE;
      }
  for (guint i = 0; paths[i] != NULL; i++)
    if (nf_is_font_name (paths[i]))
      nf_open_font (window, paths[i]);
}

void
nf_open_files (NfWindow *window, const char *const *paths)
{
  take_files (window, paths, PURPOSE_OPEN);
}

void
nf_add_files (NfWindow *window, const char *const *paths)
{
  take_files (window, paths, PURPOSE_ADD);
}

/* Takes a list of files or an image, from a drop or the clipboard. */
static gboolean
take_value (NfWindow *window, const GValue *value)
{
  g_autoptr (GPtrArray) files = g_ptr_array_new ();
  g_auto (GStrv) paths = NULL;

  if (G_VALUE_HOLDS (value, GDK_TYPE_TEXTURE))
    {
      start (window, PURPOSE_ADD, NULL, g_value_get_object (value));
      return TRUE;
    }
  for (const GSList *link = g_value_get_boxed (value); link != NULL; link = link->next)
    g_ptr_array_add (files, link->data);
  paths = nf_files_to_paths ((GFile *const *) files->pdata, files->len);
  if (paths[0] == NULL)
    nf_window_toast (window, _ ("Only files on this computer can be opened"));
  take_files (window, (const char *const *) paths, PURPOSE_ADD);
  return TRUE;
}

void
nf_accept_drops (NfWindow *window, GtkWidget *zone)
{
  GtkDropTarget *target = gtk_drop_target_new (G_TYPE_INVALID, GDK_ACTION_COPY);

  gtk_drop_target_set_gtypes (target, (GType[]){ GDK_TYPE_FILE_LIST, GDK_TYPE_TEXTURE }, 2);
  g_signal_connect_swapped (target, "drop", G_CALLBACK (take_value), window);
  gtk_widget_add_controller (zone, GTK_EVENT_CONTROLLER (target));
}

static void
on_pasted (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr (NfWindow) window = data;
  g_autoptr (GError) error = NULL;
  const GValue *value = gdk_clipboard_read_value_finish (GDK_CLIPBOARD (clipboard), result, &error);

  if (gtk_window_get_application (GTK_WINDOW (window)) == NULL)
    return;
  if (value != NULL)
    take_value (window, value);
  else
    nf_window_toast (window, _ ("There is no image on the clipboard"));
}

static void
paste (NfWindow *window, int unused)
{
  GdkClipboard *clipboard = gtk_widget_get_clipboard (GTK_WIDGET (window));
  const gboolean has_image =
    gdk_content_formats_contain_gtype (gdk_clipboard_get_formats (clipboard), GDK_TYPE_TEXTURE);

  gdk_clipboard_read_value_async (clipboard, has_image ? GDK_TYPE_TEXTURE : GDK_TYPE_FILE_LIST,
                                  G_PRIORITY_DEFAULT, NULL, on_pasted, g_object_ref (window));
}

static void
on_chosen (gpointer window, const char *const *paths, gpointer purpose)
{
  take_files (window, paths, GPOINTER_TO_INT (purpose));
}

static void
choose_files (NfWindow *window, int purpose)
{
  g_autofree char *folder = nf_window_dup_folder (window);

  nf_choose (window, NF_CHOOSE_INPUTS, purpose == PURPOSE_ADD ? _ ("Add Images") : _ ("Open"),
             folder, NULL, on_chosen, GINT_TO_POINTER (purpose), NULL);
}

static void
choose_folder (NfWindow *window, int purpose)
{
  g_autofree char *folder = nf_window_dup_folder (window);

  nf_choose (window, NF_CHOOSE_FOLDER, _ ("Add a Folder of Images"), folder, NULL, on_chosen,
             GINT_TO_POINTER (purpose), NULL);
}

static void
open_sample (NfWindow *window, int unused)
{
  start (window, PURPOSE_OPEN, NULL, NULL);
}

static void
read_again (NfWindow *window, int purpose)
{
  start (window, purpose, (const char *const[]){ nf_window_get_project (window)->path, NULL },
         NULL);
}

void
nf_follow_outside_change (NfWindow *window)
{
  NfMessageBar *bar = nf_window_get_message_bar (window);

  if (!nf_watcher_is_outdated (nf_workspace_get_watcher (nf_window_get_workspace (window))))
    nf_message_bar_withdraw (bar, _ ("The Document Changed on Disk"));
  else if (!has_edits (window))
    read_again (window, PURPOSE_RELOAD);
  else
    {
      nf_message_bar_show (bar, GTK_MESSAGE_WARNING, _ ("The Document Changed on Disk"),
                           _ ("Another program has changed it, and you have edits here too."));
      nf_message_bar_set_button (bar, _ ("_Discard My Edits and Reload"), "win.revert");
    }
}

static gboolean
has_file (NfDocument *document)
{
  return nf_document_get_project (document)->path != NULL;
}

const NfAction nf_opening_actions[] = {
  { "open", NF_NEEDS_NOTHING, choose_files, .value = PURPOSE_OPEN },
  { "add", NF_NEEDS_NOTHING, choose_files, .value = PURPOSE_ADD },
  { "add-folder", NF_NEEDS_NOTHING, choose_folder, .value = PURPOSE_ADD },
  { "paste", NF_NEEDS_NOTHING, paste },
  { "sample", NF_NEEDS_NOTHING, open_sample },
  { "revert", NF_NEEDS_DOCUMENT, read_again, .is_possible = has_file, .value = PURPOSE_REVERT },
  { NULL },
};
