#include "app/commands/font-actions.h"

#include <glib/gi18n.h>

#include "app/commands/actions.h"
#include "app/controls/prompts.h"
#include "app/window/jobs.h"
#include "doc/base/error.h"
#include "doc/base/path.h"
#include "doc/codecs/font.h"
#include "doc/editing/edit-widgets.h"

typedef struct
{
  char *path;
  GBytes *bytes;
} FontChoice;

static void
free_font_choice (gpointer data)
{
  FontChoice *choice = data;

  g_free (choice->path);
  g_clear_pointer (&choice->bytes, g_bytes_unref);
  g_free (choice);
}

static gboolean
read_font (gpointer data, const NfProject *snapshot, GCancellable *cancellable, GError **error)
{
  FontChoice *choice = data;

  if (snapshot == NULL)
    {
      nf_fail (error, NF_ERROR_INVALID, _ ("open some art first, and then its font"));
      return nf_fail_in (error, choice->path);
    }
  choice->bytes = nf_font_read (choice->path, error);
  return choice->bytes != NULL;
}

static void
set_font (NfWindow *window, gpointer data, const NfProject *snapshot)
{
  const FontChoice *choice = data;
  g_autofree char *name = g_filename_display_basename (choice->path);

  nf_edit_choose_font (nf_window_get_document (window), choice->path, choice->bytes);
  nf_window_toast (window, _ ("Text now uses the font “%s”"), name);
}

/* Its job follows those of any art that came with it. */
void
nf_open_font (NfWindow *window, const char *path)
{
  static const NfJobType type = {
    N_ ("Could Not Use the Font"), FALSE, FALSE, read_font, set_font, free_font_choice
  };

  nf_job_start (window, &type,
                g_memdup2 (&(FontChoice){ nf_path_absolute (path) }, sizeof (FontChoice)));
}

static void
on_font_chosen (gpointer window, const char *const *paths, gpointer data)
{
  nf_open_font (window, paths[0]);
}

static void
choose_font (NfWindow *window, int unused)
{
  g_autofree char *folder = nf_window_dup_folder (window);

  nf_choose (window, NF_CHOOSE_FONT, _ ("Choose the Game’s Font"), folder, NULL, on_font_chosen,
             NULL, NULL);
}

static gboolean
has_font (NfDocument *document)
{
  return nf_document_get_project (document)->state->font.path != NULL;
}

static void
remove_font (NfDocument *document)
{
  nf_edit_set_font (document, NULL, 0);
}

const NfAction nf_font_actions[] = {
  { "choose-font", NF_NEEDS_DOCUMENT, choose_font },
  { "remove-font", NF_NEEDS_DOCUMENT, .edit = remove_font, .is_possible = has_font },
  { NULL },
};
