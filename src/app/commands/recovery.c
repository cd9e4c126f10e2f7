#include "app/commands/recovery.h"

#include <glib/gi18n.h>

#include "app/controls/prompts.h"
#include "app/controls/wording.h"
#include "app/state/view-record.h"
#include "app/window/jobs.h"
#include "doc/editing/game.h"

enum
{
  ANSWER_DISCARD,
  ANSWER_RESTORE,
};

typedef struct
{
  NfDraft *draft;
  NfProject *project;
  const char *target;
} Recovery;

static void
free_recovery (gpointer data)
{
  Recovery *recovery = data;

  nf_draft_unref (recovery->draft);
  g_clear_pointer (&recovery->project, nf_project_free);
  g_free (recovery);
}

static gboolean
read_draft (gpointer data, const NfProject *snapshot, GCancellable *cancellable, GError **error)
{
  Recovery *recovery = data;

  recovery->project = nf_draft_read (recovery->draft, error);
  if (recovery->project == NULL)
    return FALSE;
  nf_project_load_images (recovery->project);
  nf_project_reduce_images (recovery->project);
  recovery->target = nf_guess_target (recovery->project);
  return TRUE;
}

/* It takes the place of the start page, or of the same file as it is on disk. */
static gboolean
can_take (NfWindow *window, const NfProject *restored)
{
  const NfProject *shown = nf_window_get_project (window);

  return shown == NULL ||
         (!nf_document_is_modified (nf_window_get_document (window)) &&
          g_strcmp0 (nf_project_get_main_file (shown), nf_project_get_main_file (restored)) == 0);
}

static void
show_restored (NfWindow *window, gpointer data, const NfProject *snapshot)
{
  Recovery *recovery = data;
  NfWindow *target = can_take (window, recovery->project) ? window : nf_window_open_beside (window);
  g_autoptr (NfDocument) document = nf_document_new (g_steal_pointer (&recovery->project));
  g_autoptr (NfViewOptions) options = nf_view_record_restore (document, recovery->target, NULL);

  nf_document_mark_unsaved (document);
  nf_window_set_document (target, document, options);
  nf_autosave_adopt (nf_window_get_autosave (target), recovery->draft);
}

static void
on_answered (gpointer window, int answer, gpointer data)
{
  static const NfJobType type = {
    N_ ("Could Not Restore"), FALSE, FALSE, read_draft, show_restored, free_recovery
  };
  const GPtrArray *drafts = data;

  for (guint i = 0; i < drafts->len; i++)
    if (answer == ANSWER_RESTORE)
      nf_job_start (window, &type,
                    g_memdup2 (&(Recovery){ nf_draft_ref (drafts->pdata[i]) }, sizeof (Recovery)));
    else
      nf_draft_discard (drafts->pdata[i]);
}

static gboolean
ask (GtkWidget *window, GdkFrameClock *clock, gpointer data)
{
  const NfAnswer answers[] = { { _ ("_Discard"), ADW_RESPONSE_DESTRUCTIVE },
                               { _ ("_Restore"), ADW_RESPONSE_SUGGESTED },
                               { NULL } };
  g_autoptr (GPtrArray) drafts = nf_draft_claim_abandoned ();
  g_autoptr (GPtrArray) lines = g_ptr_array_new_with_free_func (g_free);
  g_autofree char *body = NULL;

  if (drafts->len == 0)
    return G_SOURCE_REMOVE;
  for (guint i = 0; i < drafts->len; i++)
    g_ptr_array_add (lines,
                     g_strdup_printf (_ ("“%s” had unsaved changes when Ninefold last stopped."),
                                      nf_draft_get_name (drafts->pdata[i])));
  body = nf_join_lines (lines, G_MAXUINT);
  nf_ask (window, _ ("Restore Unsaved Work?"), body, answers, on_answered,
          g_steal_pointer (&drafts), (GDestroyNotify) g_ptr_array_unref);
  return G_SOURCE_REMOVE;
}

/* It waits for the window's first frame, since presenting the window raises it over all else. */
void
nf_recover_drafts (NfWindow *window)
{
  gtk_widget_add_tick_callback (GTK_WIDGET (window), ask, NULL, NULL);
}
