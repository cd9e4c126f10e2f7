#include "app/commands/exporting.h"

#include <glib/gi18n.h>

#include "app/commands/actions.h"
#include "app/controls/prompts.h"
#include "app/controls/wording.h"
#include "app/dialogs/pack-dialog.h"
#include "app/window/jobs.h"
#include "doc/base/text.h"
#include "doc/editing/checkout.h"
#include "doc/editing/edit-fixes.h"
#include "doc/export/run.h"
#include "doc/model/drift.h"
#include "doc/project-io/reading.h"

#define MAX_FILES_LISTED 50

typedef enum
{
  REASON_CHOSEN,
  REASON_REPEATED,
  REASON_AUTOMATIC,
} Reason;

/* Shared by the jobs and the question between them. */
typedef struct
{
  Reason reason;
  GPtrArray *presets;
  NfExportDialog *dialog; /* weak; where the export was chosen */
  gboolean may_write;     /* the user has confirmed every place */
  NfExportRun *run;
  GError *error;
  GHashTable *held; /* see nf_find_slices_in_origins */
} Request;

static void
clear_request (gpointer data)
{
  Request *request = data;

  g_ptr_array_unref (request->presets);
  g_clear_weak_pointer (&request->dialog);
  nf_export_run_unref (request->run);
  g_clear_error (&request->error);
  g_clear_pointer (&request->held, g_hash_table_unref);
}

static void
release_request (gpointer request)
{
  g_rc_box_release_full (request, clear_request);
}

/* An edit that the engine cannot take changes no file, and yet the files are not up to date. */
static void
show_no_change (NfWindow *window, const Request *request)
{
  g_autoptr (GPtrArray) losses = g_ptr_array_new_with_free_func (g_free);
  g_autofree char *list = NULL;

  for (guint i = 0; i < request->run->exports->len; i++)
    nf_strings_extend (losses, ((const NfExport *) request->run->exports->pdata[i])->losses);
  list = nf_join_lines (losses, MAX_FILES_LISTED);
  if (losses->len == 0)
    nf_window_toast (window, _ ("The exported files are up to date"));
  else if (request->reason == REASON_AUTOMATIC)
    nf_window_toast (window, _ ("No exported file has changed"));
  else
    nf_window_warn (window, _ ("No File Has Changed"), list);
}

static void
show_summary (NfWindow *window, const Request *request)
{
  const GPtrArray *removed = request->run->removed;
  const guint count = request->run->written->len;
  g_autofree char *folder =
    nf_abbreviate_path (((const NfExportPreset *) request->presets->pdata[0])->folder);
  g_autofree char *list = nf_join_lines (removed, MAX_FILES_LISTED);

  if (count == 0)
    show_no_change (window, request);
  else if (request->presets->len == 1)
    nf_window_toast (window, ngettext ("Exported %u file to %s", "Exported %u files to %s", count),
                     count, folder);
  else
    nf_window_toast (window, ngettext ("Exported %u file", "Exported %u files", count), count);
  if (removed->len > 0)
    nf_message_bar_show (nf_window_get_message_bar (window), GTK_MESSAGE_INFO,
                         _ ("Removed What Is No Longer Exported"), list);
}

static void
finish (NfWindow *window, const Request *request)
{
  NfExportTrust *trust = nf_workspace_get_export_trust (nf_window_get_workspace (window));

  for (guint i = 0; i < request->presets->len; i++)
    nf_export_trust_confirm (trust, request->presets->pdata[i]);
  nf_export_trust_store (trust, nf_window_get_project (window));
  nf_message_bar_withdraw (nf_window_get_message_bar (window), _ ("Exports Are Waiting"));
  nf_window_warn (window, _ ("No File Has Changed"), NULL);
  if (request->dialog != NULL)
    gtk_window_close (GTK_WINDOW (request->dialog));
  if (request->reason == REASON_CHOSEN)
    nf_document_remember_export (nf_window_get_document (window), request->presets->pdata[0]);
  if (request->held != NULL)
    nf_document_mark_held (nf_window_get_document (window), request->run->projects->pdata[0],
                           request->held);
  show_summary (window, request);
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

static GPtrArray *
list_new_places (NfWindow *window, const Request *request)
{
  const NfExportTrust *trust = nf_workspace_get_export_trust (nf_window_get_workspace (window));
  GPtrArray *places = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; !request->may_write && i < request->presets->len; i++)
    if (!nf_export_trust_is_confirmed (trust, request->presets->pdata[i]))
      g_ptr_array_add (places, nf_export_preset_describe (request->presets->pdata[i]));
  return places;
}

static GPtrArray *
list_files (const GPtrArray *files)
{
  GPtrArray *lines = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; i < files->len; i++)
    {
      const NfOutputFile *file = files->pdata[i];
      g_autofree char *path = nf_abbreviate_path (file->path);

      g_ptr_array_add (
        lines, g_strconcat (path, file->obstacle != NULL ? ": " : NULL, file->obstacle, NULL));
    }
  return lines;
}

/* Returns the most serious kind. */
static Confirmation
describe_confirmations (NfWindow *window, const Request *request, GString *body)
{
  g_autoptr (GPtrArray) places = list_new_places (window, request);
  g_autoptr (GPtrArray) updated = list_files (request->run->updates);
  g_autoptr (GPtrArray) replaced = list_files (request->run->replacements);
  const GPtrArray *const lines[N_CONFIRMATIONS] = { places, updated, replaced };
  Confirmation worst = CONFIRM_PLACE;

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

static void start_job (NfWindow *window, Request *request);

static void
on_confirmed (gpointer parent, int answer, gpointer data)
{
  Request *request = data;

  request->may_write = TRUE;
  nf_export_run_approve (request->run);
  start_job (NF_IS_WINDOW (parent) ? parent : NF_WINDOW (gtk_window_get_transient_for (parent)),
             g_rc_box_acquire (request));
}

static void
ask (NfWindow *window, Request *request)
{
  NfMessageBar *bar = nf_window_get_message_bar (window);
  g_autoptr (GString) body = g_string_new (NULL);
  const Confirmation kind = describe_confirmations (window, request, body);
  const NfAnswer answers[] = { { _ (questions[kind].answer), questions[kind].appearance },
                               { NULL } };

  if (request->reason != REASON_AUTOMATIC)
    {
      nf_ask (request->dialog != NULL ? (gpointer) request->dialog : window,
              _ (questions[kind].heading), body->str, answers, on_confirmed,
              g_rc_box_acquire (request), release_request);
      return;
    }
  /* The artist is probably in another program, and must not be interrupted. */
  nf_message_bar_show (bar, GTK_MESSAGE_INFO, _ ("Exports Are Waiting"),
                       _ ("Nothing is written until you have seen where it goes."));
  nf_message_bar_set_button (bar, _ ("_Review…"), "win.export-again");
}

/* The job itself never fails, since an error may belong in the dialog or become a question. */
static gboolean
work (gpointer data, const NfProject *snapshot, GCancellable *cancellable, GError **error)
{
  Request *request = data;

  g_clear_error (&request->error);
  if (request->run->presets->len == 0)
    {
      g_autoptr (NfProject) project = request->reason == REASON_AUTOMATIC
                                        ? nf_checkout_read_art (snapshot, cancellable)
                                        : nf_project_copy (snapshot);

      /* What has changed will be noticed, and start another export. */
      if (project == NULL)
        return TRUE;
      nf_export_run_add (request->run, project, request->presets);
    }
  if (request->may_write)
    nf_export_run_commit (request->run, cancellable, &request->error);
  else
    nf_export_run_review (request->run, &request->error);
  if (request->may_write && request->error == NULL && snapshot->path == NULL)
    request->held = nf_find_slices_in_origins (request->run->projects->pdata[0]);
  return TRUE;
}

static void
on_done (NfWindow *window, gpointer data, const NfProject *snapshot)
{
  Request *request = data;

  if (request->run->presets->len == 0)
    return;
  if (request->error == NULL && request->may_write)
    {
      finish (window, request);
      return;
    }
  nf_jobs_stay_open (nf_window_get_jobs (window));
  if (request->error == NULL || nf_export_run_needs_consent (request->run))
    ask (window, request);
  else if (request->dialog != NULL)
    nf_export_dialog_show_error (request->dialog, request->error);
  else
    nf_window_show_error (window, _ ("Could Not Export"), request->error);
}

static void
start_job (NfWindow *window, Request *request)
{
  static const NfJobType type = { N_ ("Could Not Export"), TRUE, TRUE, work, on_done,
                                  release_request };

  nf_job_start (window, &type, request);
}

static void
start (NfWindow *window, GPtrArray *presets, Reason reason, NfExportDialog *dialog)
{
  Request *request = g_rc_box_new (Request);
  g_autoptr (GPtrArray) places = NULL;

  *request = (Request){ reason, g_ptr_array_ref (presets), NULL, reason == REASON_CHOSEN,
                        nf_export_run_new () };
  g_set_weak_pointer (&request->dialog, dialog);
  request->run->asks_to_update = TRUE;
  places = list_new_places (window, request);
  request->may_write = places->len == 0;
  start_job (window, request);
}

void
nf_export_chosen (NfWindow *window, const NfExportPreset *preset, NfExportDialog *dialog)
{
  g_autoptr (GPtrArray) presets = nf_export_presets_new ();

  g_ptr_array_add (presets, nf_export_preset_ref (preset));
  start (window, presets, REASON_CHOSEN, dialog);
}

void
nf_export_automatically (NfWindow *window)
{
  const NfProject *project = nf_window_get_project (window);

  /* While sprites have moved, the offer to follow them says all that an error could. */
  if (project->state->auto_export && project->state->exports->len > 0 &&
      nf_drift_count (project->state->slices, NF_DRIFT_MOVED) == 0)
    start (window, project->state->exports, REASON_AUTOMATIC, NULL);
}

static void
show_export_dialog (NfWindow *window, int unused)
{
  nf_window_follow_folder (window);
  nf_export_dialog_show (window);
}

static void
export_again (NfWindow *window, int unused)
{
  nf_window_follow_folder (window);
  if (nf_window_get_project (window)->state->exports->len > 0)
    start (window, nf_window_get_project (window)->state->exports, REASON_REPEATED, NULL);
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
fix_loss (NfWindow *window, int kind)
{
  const NfFormat *engine = nf_view_options_get_engine (nf_window_get_options (window));

  if (engine != NULL)
    nf_edit_fix_loss (nf_window_get_document (window), engine, kind);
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
  { "engine", NF_NEEDS_DOCUMENT, .property = "engine" },
  { "fix-loss", NF_NEEDS_DRAWABLE, fix_loss, .takes_number = TRUE },
  { "pack", NF_NEEDS_SLICE, show_pack_dialog },
  { NULL },
};
