#include "app/commands/saving.h"

#include <glib/gi18n.h>

#include "app/commands/actions.h"
#include "app/commands/exporting.h"
#include "app/controls/prompts.h"
#include "app/window/jobs.h"
#include "app/window/start-page.h"
#include "doc/base/names.h"
#include "doc/detect/moves.h"
#include "doc/formats/ninefold/schema.h"
#include "doc/project-io/save.h"

typedef struct
{
  char *path;
  gboolean may_replace; /* the user has agreed to replace whatever is there */
  gboolean is_modified;
  gboolean then_close;

  gboolean is_blocked; /* by something else at the path */
  NfProject *saved;    /* NULL if nothing was written */
} Saving;

static Saving *
new_saving (const char *path, gboolean may_replace, gboolean then_close)
{
  return g_memdup2 (&(Saving){ g_strdup (path), may_replace, .then_close = then_close },
                    sizeof (Saving));
}

static void
free_saving (gpointer data)
{
  Saving *saving = data;

  g_free (saving->path);
  g_clear_pointer (&saving->saved, nf_project_free);
  g_free (saving);
}

static gboolean
write_document (gpointer data, const NfProject *snapshot, GCancellable *cancellable, GError **error)
{
  Saving *saving = data;
  const NfSaveConflict conflict = nf_save_find_conflict (snapshot, saving->path);
  g_autoptr (NfProject) scanned = NULL;

  saving->is_blocked = conflict == NF_SAVE_OTHER_FILE && !saving->may_replace;
  /* A document that nobody has edited keeps its bytes, however it was formatted. */
  if (saving->is_blocked || (conflict == NF_SAVE_OWN_FILE && !saving->is_modified))
    return TRUE;
  scanned = nf_project_copy (snapshot);
  nf_project_set_slices (scanned,
                         nf_scan_sheets (snapshot->state->slices, snapshot->cache, NF_SCAN_RECORD));
  saving->saved = nf_save (scanned, saving->path, error);
  return saving->saved != NULL;
}

static void start (NfWindow *window, Saving *saving);

static void
on_replace_answered (gpointer window, int answer, gpointer data)
{
  const Saving *saving = data;

  start (window, new_saving (saving->path, TRUE, saving->then_close));
}

static void
ask_to_replace (NfWindow *window, const Saving *saving, gboolean is_own_file)
{
  const NfAnswer answers[] = { { _ ("_Replace"), ADW_RESPONSE_DESTRUCTIVE }, { NULL } };
  g_autofree char *name = g_filename_display_basename (saving->path);
  g_autofree char *body =
    is_own_file
      ? g_strdup_printf (
          _ ("Another program has changed “%s”. Saving will replace those changes with yours."),
          name)
      : g_strdup_printf (_ ("There is already a file called “%s”."), name);

  nf_ask (window, _ ("Replace File?"), body, answers, on_replace_answered,
          new_saving (saving->path, FALSE, saving->then_close), free_saving);
}

static void
on_saved (NfWindow *window, gpointer data, const NfProject *snapshot)
{
  const Saving *saving = data;
  g_autofree char *name = g_filename_display_basename (saving->path);

  if (saving->is_blocked)
    {
      ask_to_replace (window, saving, g_strcmp0 (snapshot->path, saving->path) == 0);
      return;
    }
  if (saving->saved != NULL)
    nf_document_mark_saved (nf_window_get_document (window), snapshot, saving->saved);
  nf_export_trust_store (nf_workspace_get_export_trust (nf_window_get_workspace (window)),
                         nf_window_get_project (window));
  nf_message_bar_withdraw (nf_window_get_message_bar (window), _ ("The Document Changed on Disk"));
  nf_recent_add (saving->path);
  nf_window_toast (window, _ ("Saved “%s”"), name);
  nf_export_automatically (window);
  if (saving->then_close)
    nf_jobs_close_afterwards (nf_window_get_jobs (window));
}

static void
start (NfWindow *window, Saving *saving)
{
  static const NfJobType type = { N_ ("Could Not Save"), TRUE,     TRUE,
                                  write_document,        on_saved, free_saving };

  saving->is_modified = nf_document_is_modified (nf_window_get_document (window));
  nf_job_start (window, &type, saving);
}

static void
on_path_chosen (gpointer window, const char *const *paths, gpointer then_close)
{
  g_autofree char *path = nf_save_complete_name (paths[0]);
  g_autofree char *folder = g_path_get_dirname (path);

  if (!nf_window_follow_folder (window))
    nf_project_folder_try (
      nf_watcher_get_folder (nf_workspace_get_watcher (nf_window_get_workspace (window))),
      nf_window_get_document (window), folder);
  /* The chooser has asked only about the name as it was typed. */
  start (window, new_saving (path, g_str_equal (path, paths[0]), GPOINTER_TO_INT (then_close)));
}

static void
save_as (NfWindow *window, int then_close)
{
  g_autofree char *stem = nf_sanitize_file (nf_window_get_project (window)->stem);
  g_autofree char *name = g_strconcat (stem, NF_DOCUMENT_SUFFIX, NULL);
  const gboolean has_folder = nf_window_follow_folder (window);
  g_autofree char *folder = has_folder ? nf_window_dup_folder (window) : NULL;

  nf_choose (window, NF_CHOOSE_NEW_FILE,
             has_folder ? _ ("Save As") : _ ("The Folder Is Gone: Save As"), folder, name,
             on_path_chosen, GINT_TO_POINTER (then_close), NULL);
}

static void
save (NfWindow *window, int then_close)
{
  const char *path = nf_window_follow_folder (window) ? nf_window_get_project (window)->path : NULL;

  if (path != NULL)
    start (window, new_saving (path, FALSE, then_close));
  else
    save_as (window, then_close);
}

enum
{
  ANSWER_DISCARD,
  ANSWER_SAVE,
};

static void
on_close_answered (gpointer window, int answer, gpointer data)
{
  if (answer == ANSWER_SAVE)
    save (window, TRUE);
  else
    gtk_window_destroy (window);
}

gboolean
nf_confirm_close (NfWindow *window)
{
  const NfAnswer answers[] = { { _ ("_Discard"), ADW_RESPONSE_DESTRUCTIVE },
                               { _ ("_Save"), ADW_RESPONSE_SUGGESTED },
                               { NULL } };
  NfDocument *document = nf_window_get_document (window);
  g_autofree char *name = nf_window_dup_name (window);
  g_autofree char *body =
    g_strdup_printf (_ ("“%s” has changes that will be lost unless they are saved."), name);

  nf_window_commit_typing (window);
  if (nf_jobs_are_writing (nf_window_get_jobs (window)))
    nf_jobs_close_afterwards (nf_window_get_jobs (window));
  else if (document != NULL && nf_document_is_modified (document))
    nf_ask (window, _ ("Save Changes?"), body, answers, on_close_answered, NULL, NULL);
  else
    return TRUE;
  return FALSE;
}

const NfAction nf_saving_actions[] = {
  { "save", NF_NEEDS_DOCUMENT, save },
  { "save-as", NF_NEEDS_DOCUMENT, save_as },
  { NULL },
};
