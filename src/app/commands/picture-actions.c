/* Commands that save or copy the preview. */

#include <glib/gi18n.h>

#include "app/commands/actions.h"
#include "app/controls/prompts.h"
#include "app/window/jobs.h"
#include "doc/base/names.h"
#include "doc/base/path.h"
#include "doc/files/file-set.h"

/* The screen, or else the slice as the command line would render it. Neither has the pane's
 * background. */
typedef struct
{
  NfPicture *source;
  char *path; /* or NULL for the clipboard */
  NfImage *result;
} Picture;

static void
free_picture (gpointer data)
{
  Picture *picture = data;

  nf_picture_free (picture->source);
  g_clear_pointer (&picture->result, nf_image_unref);
  g_free (picture->path);
  g_free (picture);
}

static gboolean
render_picture (gpointer data, const NfProject *snapshot, GCancellable *cancellable, GError **error)
{
  Picture *picture = data;
  g_autoptr (NfFileSet) output = nf_file_set_new ();
  g_autoptr (GPtrArray) inputs = nf_project_list_files (snapshot);

  picture->result = nf_picture_render (picture->source, error);
  if (picture->result == NULL || picture->path == NULL)
    return picture->result != NULL;
  nf_file_set_add_image (output, picture->path, picture->result);
  return nf_file_set_commit (output, inputs, error);
}

static GdkTexture *
to_texture (const NfImage *image)
{
  const gsize stride = image->width * sizeof (NfColor);
  g_autoptr (GBytes) bytes = g_bytes_new_with_free_func (
    image->pixels, stride * image->height, (GDestroyNotify) nf_image_unref, nf_image_ref (image));

  return gdk_memory_texture_new (image->width, image->height, GDK_MEMORY_R8G8B8A8, bytes, stride);
}

static void
deliver_picture (NfWindow *window, gpointer data, const NfProject *snapshot)
{
  const Picture *picture = data;
  g_autofree char *name =
    picture->path != NULL ? g_filename_display_basename (picture->path) : NULL;
  g_autoptr (GdkTexture) texture = to_texture (picture->result);

  if (name != NULL)
    {
      nf_window_toast (window, _ ("Saved “%s”"), name);
      return;
    }
  gdk_clipboard_set_texture (gtk_widget_get_clipboard (GTK_WIDGET (window)), texture);
  nf_window_toast (window, _ ("Copied the preview, %d × %d"), picture->result->width,
                   picture->result->height);
}

static void
take_picture (NfWindow *window, const char *path)
{
  static const NfJobType type = {
    N_ ("Could Not Make the Picture"), TRUE, TRUE, render_picture, deliver_picture, free_picture
  };
  NfPicture *source =
    nf_picture_view_take_picture (nf_editor_get_picture_view (nf_window_get_editor (window)));

  if (source != NULL)
    nf_job_start (window, &type,
                  g_memdup2 (&(Picture){ source, g_strdup (path) }, sizeof (Picture)));
}

static void
copy_preview (NfWindow *window, int unused)
{
  take_picture (window, NULL);
}

static void
on_picture_path_chosen (gpointer window, const char *const *paths, gpointer data)
{
  g_autofree char *completed = g_strconcat (paths[0], ".png", NULL);
  /* The chooser has asked only about the name as it was typed. */
  const gboolean as_typed =
    nf_path_has_suffix (paths[0], ".png") || g_file_test (completed, G_FILE_TEST_EXISTS);

  take_picture (window, as_typed ? paths[0] : completed);
}

static void
save_preview (NfWindow *window, int unused)
{
  g_auto (NfResolved) current = nf_document_resolve_current (nf_window_get_document (window));
  g_autoptr (NfPicture) picture =
    nf_picture_view_take_picture (nf_editor_get_picture_view (nf_window_get_editor (window)));
  const gboolean is_screen = nf_window_get_options (window)->view == NF_VIEW_SCREEN;
  g_autofree char *stem = nf_sanitize_file (is_screen ? "screen" : current.slice->name);
  g_autofree char *name = g_strdup_printf ("%s-%dx%d.png", stem, picture->size.w, picture->size.h);
  g_autofree char *folder = nf_window_dup_folder (window);

  nf_choose (window, NF_CHOOSE_NEW_FILE, _ ("Save Preview"), folder, name, on_picture_path_chosen,
             NULL, NULL);
}

const NfAction nf_picture_actions[] = {
  { "copy-preview", NF_NEEDS_DRAWABLE, copy_preview },
  { "save-preview", NF_NEEDS_DRAWABLE, save_preview },
  { NULL },
};
