#include "app/commands/exporting.h"

#include <glib/gi18n.h>

#include "app/commands/actions.h"
#include "app/controls/prompts.h"
#include "app/controls/wording.h"
#include "app/dialogs/export-dialog.h"
#include "app/dialogs/pack-dialog.h"
#include "app/window/jobs.h"
#include "doc/project-io/leftovers.h"

#define MAX_FILES_LISTED 50

typedef enum
{
  REASON_CHOSEN,
  REASON_REPEATED,
  REASON_AUTOMATIC,
} Reason;

/* Shared by the two jobs and the question between them. */
typedef struct
{
  Reason reason;
  GPtrArray *presets;
  GPtrArray *exports;
  GPtrArray *written;  /* paths whose contents will change */
  GPtrArray *replaced; /* of NfOutputFile: those of them that exist */
  GPtrArray *others;   /* what else is in the folders, when every export is run */
} Run;

static void
clear_run (gpointer data)
{
  Run *run = data;

  g_ptr_array_unref (run->presets);
  g_clear_pointer (&run->exports, g_ptr_array_unref);
  g_ptr_array_unref (run->written);
  g_ptr_array_unref (run->replaced);
  g_clear_pointer (&run->others, g_ptr_array_unref);
}

static void
release_run (gpointer run)
{
  g_atomic_rc_box_release_full (run, clear_run);
}

static gboolean
commit (gpointer data, const NfProject *snapshot, GCancellable *cancellable, GError **error)
{
  return nf_export_commit_all (((const Run *) data)->exports, error);
}

static void
show_summary (NfWindow *window, const Run *run)
{
  const guint count = run->written->len;
  g_autofree char *folder =
    nf_abbreviate_path (((const NfExportPreset *) run->presets->pdata[0])->folder);

  if (count == 0)
    nf_window_toast (window, _ ("The exported files are up to date"));
  else if (run->presets->len == 1)
    nf_window_toast (window, ngettext ("Exported %u file to %s", "Exported %u files to %s", count),
                     count, folder);
  else
    nf_window_toast (window, ngettext ("Exported %u file", "Exported %u files", count), count);
}

/* After a rename, a game would go on loading the file with the old name. Each is mentioned once. */
static void
report_leftovers (NfWindow *window, const Run *run, NfExportTrust *trust)
{
  g_autoptr (GPtrArray) left = g_ptr_array_new_with_free_func (g_free);
  g_autofree char *list = NULL;

  for (guint i = 0; run->others != NULL && i < run->others->len; i++)
    if (nf_export_trust_forget_written (trust, run->others->pdata[i]))
      g_ptr_array_add (left, nf_abbreviate_path (run->others->pdata[i]));
  list = nf_join_lines (left, MAX_FILES_LISTED);
  if (left->len > 0)
    nf_message_bar_show (nf_window_get_message_bar (window), GTK_MESSAGE_WARNING,
                         ngettext ("An Older File Is No Longer Exported",
                                   "Older Files Are No Longer Exported", left->len),
                         list);
}

static void
on_committed (NfWindow *window, gpointer data, const NfProject *snapshot)
{
  const Run *run = data;
  NfExportTrust *trust = nf_workspace_get_export_trust (nf_window_get_workspace (window));

  for (guint i = 0; i < run->presets->len; i++)
    nf_export_trust_confirm (trust, run->presets->pdata[i]);
  for (guint i = 0; i < run->written->len; i++)
    nf_export_trust_add_written (trust, run->written->pdata[i]);
  nf_message_bar_withdraw (nf_window_get_message_bar (window), _ ("Exports Are Waiting"));
  report_leftovers (window, run, trust);
  nf_export_trust_store (trust, snapshot);
  if (run->reason == REASON_CHOSEN)
    nf_document_remember_export (nf_window_get_document (window), run->presets->pdata[0]);
  show_summary (window, run);
}

static void
start_writing (gpointer window, int answer, gpointer run)
{
  static const NfJobType type = {
    N_ ("Could Not Export"), TRUE, TRUE, commit, on_committed, release_run
  };

  nf_job_start (window, &type, g_atomic_rc_box_acquire (run));
}

/* What the user has to agree to first, with the most serious last. */
typedef enum
{
  CONFIRM_PLACE,
  CONFIRM_UPDATE,
  CONFIRM_REPLACEMENT,
  N_CONFIRMATIONS,
} Confirmation;

static const struct
{
  const char *heading, *lead, *answer;
  AdwResponseAppearance appearance;
} questions[N_CONFIRMATIONS] = {
  { N_ ("Export Here?"),
    N_ ("This document has not exported to these places on this computer before:"), N_ ("_Export"),
    ADW_RESPONSE_SUGGESTED },
  { N_ ("Update Files?"),
    N_ ("These files will get the slices’ settings, and keep everything else:"), N_ ("_Update"),
    ADW_RESPONSE_SUGGESTED },
  { N_ ("Replace Files?"),
    N_ ("These files will be replaced, and this document did not write them:"), N_ ("_Replace"),
    ADW_RESPONSE_DESTRUCTIVE },
};

/* Returns the most serious kind. */
static Confirmation
describe_confirmations (const Run *run, const NfExportTrust *trust, GString *body)
{
  g_autoptr (GPtrArray) places = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GPtrArray) updated = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GPtrArray) replaced = g_ptr_array_new_with_free_func (g_free);
  const GPtrArray *const lines[N_CONFIRMATIONS] = { places, updated, replaced };
  Confirmation worst = CONFIRM_PLACE;

  for (guint i = 0; run->reason != REASON_CHOSEN && i < run->presets->len; i++)
    if (!nf_export_trust_is_confirmed (trust, run->presets->pdata[i]))
      g_ptr_array_add (places, nf_export_preset_describe (run->presets->pdata[i]));
  for (guint i = 0; i < run->replaced->len; i++)
    {
      const NfOutputFile *file = run->replaced->pdata[i];

      if (!nf_export_trust_has_written (trust, file->path))
        g_ptr_array_add (file->may_update ? updated : replaced, nf_abbreviate_path (file->path));
    }

  for (Confirmation kind = 0; kind < N_CONFIRMATIONS; kind++)
    if (lines[kind]->len > 0)
      {
        g_autofree char *list = nf_join_lines (lines[kind], MAX_FILES_LISTED);

        g_string_append_printf (body, "%s%s\n\n%s", body->len > 0 ? "\n\n" : "",
                                _ (questions[kind].lead), list);
        worst = kind;
      }
  return worst;
}

static void
on_prepared (NfWindow *window, gpointer data, const NfProject *snapshot)
{
  Run *run = data;
  NfMessageBar *bar = nf_window_get_message_bar (window);
  g_autoptr (GString) body = g_string_new (NULL);
  const Confirmation kind = describe_confirmations (
    run, nf_workspace_get_export_trust (nf_window_get_workspace (window)), body);
  const NfAnswer answers[] = {
    { _ (questions[kind].answer), questions[kind].appearance },
    { NULL },
  };

  if (body->len == 0)
    start_writing (window, 0, run);
  else if (run->reason != REASON_AUTOMATIC)
    nf_ask (window, _ (questions[kind].heading), body->str, answers, start_writing,
            g_atomic_rc_box_acquire (run), release_run);
  else
    {
      /* The artist is probably in another program, and must not be interrupted. */
      nf_message_bar_show (bar, GTK_MESSAGE_INFO, _ ("Exports Are Waiting"),
                           _ ("Nothing is written until you have seen where it goes."));
      nf_message_bar_set_button (bar, _ ("_Review…"), "win.export-again");
    }
}

static gboolean
prepare (gpointer data, const NfProject *snapshot, GCancellable *cancellable, GError **error)
{
  Run *run = data;

  run->exports = nf_export_prepare_all (snapshot, run->presets, error);
  for (guint i = 0; run->exports != NULL && i < run->exports->len; i++)
    {
      const GPtrArray *files = ((const NfExport *) run->exports->pdata[i])->output->files;

      for (guint j = 0; j < files->len; j++)
        {
          const NfOutputFile *file = files->pdata[j];

          if (nf_output_file_is_current (file))
            continue;
          g_ptr_array_add (run->written, file->path);
          if (g_file_test (file->path, G_FILE_TEST_EXISTS))
            g_ptr_array_add (run->replaced, (gpointer) file);
        }
    }
  if (run->exports != NULL && run->reason != REASON_CHOSEN)
    run->others = nf_list_other_files (run->presets, run->exports);
  return run->exports != NULL;
}

static void
start (NfWindow *window, GPtrArray *presets, Reason reason)
{
  static const NfJobType type = {
    N_ ("Could Not Export"), TRUE, TRUE, prepare, on_prepared, release_run
  };
  Run *run = g_atomic_rc_box_new (Run);

  *run = (Run){ reason, g_ptr_array_ref (presets), NULL, g_ptr_array_new (), g_ptr_array_new () };
  nf_job_start (window, &type, run);
}

void
nf_export_chosen (NfWindow *window, const NfExportPreset *preset)
{
  g_autoptr (GPtrArray) presets = nf_export_presets_new ();

  g_ptr_array_add (presets, nf_export_preset_ref (preset));
  start (window, presets, REASON_CHOSEN);
}

void
nf_export_automatically (NfWindow *window)
{
  const NfProject *project = nf_window_get_project (window);

  if (project->state->auto_export && project->state->exports->len > 0)
    start (window, project->state->exports, REASON_AUTOMATIC);
}

static void
show_export_dialog (NfWindow *window, int unused)
{
  nf_export_dialog_show (window);
}

static void
export_again (NfWindow *window, int unused)
{
  if (nf_window_get_project (window)->state->exports->len > 0)
    start (window, nf_window_get_project (window)->state->exports, REASON_REPEATED);
  else
    nf_export_dialog_show (window);
}

static void
set_auto_export (NfWindow *window, int enabled)
{
  nf_document_set_auto_export (nf_window_get_document (window), enabled);
}

static int
get_auto_export (NfWindow *window)
{
  return nf_window_get_project (window)->state->auto_export;
}

static void
show_pack_dialog (NfWindow *window, int unused)
{
  nf_pack_dialog_show (window);
}

const NfAction nf_exporting_actions[] = {
  { "export", NF_NEEDS_SLICE, show_export_dialog },
  { "export-again", NF_NEEDS_SLICE, export_again },
  { "auto-export", NF_NEEDS_DOCUMENT, set_auto_export, get_auto_export },
  { "pack", NF_NEEDS_SLICE, show_pack_dialog },
  { NULL },
};
