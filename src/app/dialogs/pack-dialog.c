#include "config.h"

#include "app/dialogs/pack-dialog.h"

#include <glib/gi18n.h>
#include <math.h>

#include "app/controls/accessible.h"
#include "app/controls/controls.h"
#include "app/controls/prompts.h"
#include "app/controls/wording.h"
#include "app/dialogs/pack-form.h"
#include "app/drawing/thumbnail.h"
#include "app/window/jobs.h"
#include "doc/base/names.h"
#include "doc/editing/worker.h"
#include "doc/formats/ninefold/schema.h"
#include "doc/pack/pack.h"
#include "doc/project-io/save-packed.h"
#include "doc/project-io/save.h"

#define RESTART_DELAY_MS 80
#define PROGRESS_INTERVAL_MS 100
#define PROGRESS_STEPS 1000
#define MAX_FILES_LISTED 50

/* One packing, shared by the worker, the dialog and the jobs that save it. */
typedef struct
{
  NfProject *project;
  NfPackOptions options;
  int progress; /* atomic */
  NfPacking *packing;
  GError *error;

  NfFileSet *output;
  GPtrArray *replaced; /* names of the pages and levels that are in the way */
  char *path;
  gboolean path_was_confirmed;
} Attempt;

struct _NfPackDialog
{
  AdwWindow parent_instance;

  GtkWidget *save_button;
  NfPackForm *form;
  GtkStack *stack;
  GtkWidget *result_page;
  GtkLabel *saving;
  GtkLabel *details;
  GtkDropDown *pages;
  NfThumbnail *picture;
  AdwStatusPage *error_page;
  GtkProgressBar *progress;

  NfWindow *window;
  NfWorker *worker;
  Attempt *attempt;
  GPtrArray *sources; /* the pages of its first level */
  guint progress_timer;
  gboolean has_finished;
};

G_DEFINE_FINAL_TYPE (NfPackDialog, nf_pack_dialog, ADW_TYPE_WINDOW)

static gpointer
free_packing (gpointer packing)
{
  nf_packing_free (packing);
  return NULL;
}

static void
clear_attempt (gpointer data)
{
  Attempt *attempt = data;

  nf_project_free (attempt->project);
  /* Giving large pages back to the system takes longer than a frame. */
  if (attempt->packing != NULL)
    g_thread_unref (g_thread_new ("free-packing", free_packing, attempt->packing));
  g_clear_error (&attempt->error);
  g_clear_pointer (&attempt->output, nf_file_set_free);
  g_clear_pointer (&attempt->replaced, g_ptr_array_unref);
  g_free (attempt->path);
}

static void
release_attempt (gpointer attempt)
{
  g_atomic_rc_box_release_full (attempt, clear_attempt);
}

static gboolean
show_progress (gpointer data)
{
  NfPackDialog *self = data;

  gtk_progress_bar_set_fraction (
    self->progress, (double) g_atomic_int_get (&self->attempt->progress) / PROGRESS_STEPS);
  gtk_widget_set_visible (GTK_WIDGET (self->progress), TRUE);
  return G_SOURCE_CONTINUE;
}

static gpointer
prepare_attempt (gpointer owner)
{
  NfPackDialog *self = owner;

  g_clear_pointer (&self->attempt, release_attempt);
  self->attempt = g_atomic_rc_box_new0 (Attempt);
  self->attempt->project = nf_project_copy (nf_window_get_project (self->window));
  self->attempt->options = nf_pack_form_get (self->form);
  if (self->progress_timer == 0)
    self->progress_timer = g_timeout_add (PROGRESS_INTERVAL_MS, show_progress, self);
  return g_atomic_rc_box_acquire (self->attempt);
}

static void
record_progress (double fraction, gpointer attempt)
{
  g_atomic_int_set (&((Attempt *) attempt)->progress, (int) (fraction * PROGRESS_STEPS));
}

static void
run_attempt (gpointer job, GCancellable *cancellable)
{
  Attempt *attempt = job;

  attempt->packing = nf_pack (attempt->project, &attempt->options, record_progress, attempt,
                              cancellable, &attempt->error);
  if (attempt->packing != NULL)
    {
      nf_project_load_images (attempt->packing->levels->pdata[0]);
      nf_project_reduce_images (attempt->packing->levels->pdata[0]);
    }
}

static void
show_page (NfPackDialog *self)
{
  const guint index = gtk_drop_down_get_selected (self->pages);
  const NfImageSource *page =
    self->sources != NULL && index < self->sources->len ? self->sources->pdata[index] : NULL;

  if (page == NULL)
    return;
  nf_thumbnail_show_whole (self->picture, page->pixels);
  nf_label_update (self->details, _ ("This page is %d × %d. Art fills %d%% of the atlas."),
                   page->pixels->width, page->pixels->height,
                   (int) floor (100 * self->attempt->packing->fill));
}

static void
show_packing (NfPackDialog *self, const NfPacking *packing)
{
  const int saved =
    (int) floor (100 - 100.0 * (double) packing->area_after / (double) packing->area_before);
  g_autoptr (GtkStringList) titles = gtk_string_list_new (NULL);

  g_clear_pointer (&self->sources, g_ptr_array_unref);
  self->sources =
    nf_slices_sources (((const NfProject *) packing->levels->pdata[0])->state->slices);
  for (guint i = 0; i < self->sources->len; i++)
    gtk_string_list_take (titles, g_strdup_printf (_ ("Page %u of %u"), i + 1, self->sources->len));
  gtk_drop_down_set_model (self->pages, G_LIST_MODEL (titles));
  gtk_widget_set_visible (GTK_WIDGET (self->pages), self->sources->len > 1);
  show_page (self);

  if (saved >= 0)
    nf_label_update (self->saving, _ ("%d%% less texture than the source art"), saved);
  else
    nf_label_update (self->saving, _ ("%d%% more texture than the source art"), -saved);
}

static void
finish_attempt (gpointer owner, gpointer job)
{
  NfPackDialog *self = owner;
  const Attempt *attempt = job;

  g_clear_handle_id (&self->progress_timer, g_source_remove);
  gtk_widget_set_visible (GTK_WIDGET (self->progress), FALSE);
  gtk_widget_set_sensitive (self->save_button, attempt->packing != NULL);
  if (!self->has_finished)
    gtk_widget_grab_focus (self->save_button);
  self->has_finished = TRUE;
  if (attempt->packing != NULL)
    show_packing (self, attempt->packing);
  else
    nf_status_page_show_error (self->error_page, attempt->error);
  gtk_stack_set_visible_child (
    self->stack, attempt->packing != NULL ? self->result_page : GTK_WIDGET (self->error_page));
}

static void
restart (NfPackDialog *self)
{
  if (self->worker == NULL)
    return;
  gtk_widget_set_sensitive (self->save_button, FALSE);
  g_clear_pointer (&self->sources, g_ptr_array_unref);
  nf_worker_cancel (self->worker);
  nf_worker_request (self->worker, RESTART_DELAY_MS);
}

static gboolean
write_files (gpointer data, const NfProject *snapshot, GCancellable *cancellable, GError **error)
{
  g_autoptr (GPtrArray) inputs = nf_project_list_files (snapshot);

  return nf_file_set_commit (((const Attempt *) data)->output, inputs, error);
}

static void
on_written (NfWindow *window, gpointer data, const NfProject *snapshot)
{
  const Attempt *attempt = data;
  g_autofree char *name = g_filename_display_basename (attempt->path);
  AdwToast *toast = nf_window_toast (window, _ ("Saved “%s”"), name);

  adw_toast_set_button_label (toast, _ ("_Open"));
  adw_toast_set_action_target_value (toast, g_variant_new_bytestring (attempt->path));
  adw_toast_set_action_name (toast, "file.open");
}

static void
start_writing (gpointer window, int answer, gpointer attempt)
{
  static const NfJobType type = { N_ ("Could Not Save"), TRUE,       TRUE,
                                  write_files,           on_written, release_attempt };

  nf_job_start (window, &type, g_atomic_rc_box_acquire (attempt));
}

static gboolean
list_files (gpointer data, const NfProject *snapshot, GCancellable *cancellable, GError **error)
{
  Attempt *attempt = data;

  attempt->output = nf_packing_prepare (attempt->packing, attempt->path, error);
  attempt->replaced = g_ptr_array_new_with_free_func (g_free);
  for (guint i = 0; attempt->output != NULL && i < attempt->output->files->len; i++)
    {
      const NfOutputFile *file = attempt->output->files->pdata[i];

      if (g_file_test (file->path, G_FILE_TEST_EXISTS) && !nf_output_file_is_current (file) &&
          !(attempt->path_was_confirmed && g_str_equal (file->path, attempt->path)))
        g_ptr_array_add (attempt->replaced, nf_abbreviate_path (file->path));
    }
  return attempt->output != NULL;
}

static void
on_listed (NfWindow *window, gpointer data, const NfProject *snapshot)
{
  const NfAnswer answers[] = { { _ ("_Replace"), ADW_RESPONSE_DESTRUCTIVE }, { NULL } };
  Attempt *attempt = data;
  g_autofree char *list = nf_join_lines (attempt->replaced, MAX_FILES_LISTED);

  if (attempt->replaced->len == 0)
    start_writing (window, 0, attempt);
  else
    nf_ask (window, _ ("Replace Files?"), list, answers, start_writing,
            g_atomic_rc_box_acquire (attempt), release_attempt);
}

static void
on_path_chosen (gpointer parent, const char *const *paths, gpointer data)
{
  static const NfJobType type = { N_ ("Could Not Save"), TRUE, TRUE, list_files, on_listed,
                                  release_attempt };
  NfPackDialog *self = parent;

  self->attempt->path = nf_save_complete_name (paths[0]);
  self->attempt->path_was_confirmed = g_str_equal (self->attempt->path, paths[0]);
  nf_job_start (self->window, &type, g_atomic_rc_box_acquire (self->attempt));
  gtk_window_close (GTK_WINDOW (self));
}

static void
on_save (NfPackDialog *self)
{
  g_autofree char *stem = nf_sanitize_file (nf_window_get_project (self->window)->stem);
  g_autofree char *name = g_strconcat (stem, "-packed" NF_DOCUMENT_SUFFIX, NULL);
  g_autofree char *folder = nf_window_dup_folder (self->window);

  nf_choose (self, NF_CHOOSE_NEW_FILE, _ ("Save Packed Document"), folder, name, on_path_chosen,
             NULL, NULL);
}

void
nf_pack_dialog_show (NfWindow *window)
{
  static const NfWorkerFuncs funcs = { prepare_attempt, run_attempt, finish_attempt,
                                       release_attempt };
  NfPackDialog *self = g_object_new (NF_TYPE_PACK_DIALOG, "transient-for", window, NULL);

  nf_pack_form_show_mips (self->form);
  self->window = window;
  self->worker = nf_worker_new (&funcs, self);
  nf_worker_request (self->worker, 0);
  gtk_window_present (GTK_WINDOW (self));
}

static void
nf_pack_dialog_dispose (GObject *object)
{
  NfPackDialog *self = NF_PACK_DIALOG (object);

  g_clear_handle_id (&self->progress_timer, g_source_remove);
  g_clear_pointer (&self->worker, nf_worker_free);
  /* The attempt lets go of the pages last, so that they are freed in a thread. */
  if (self->picture != NULL)
    nf_thumbnail_show_whole (self->picture, NULL);
  g_clear_pointer (&self->sources, g_ptr_array_unref);
  g_clear_pointer (&self->attempt, release_attempt);
  gtk_widget_dispose_template (GTK_WIDGET (self), NF_TYPE_PACK_DIALOG);

  G_OBJECT_CLASS (nf_pack_dialog_parent_class)->dispose (object);
}

static void
nf_pack_dialog_class_init (NfPackDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = nf_pack_dialog_dispose;
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);

  g_type_ensure (NF_TYPE_PACK_FORM);
  g_type_ensure (NF_TYPE_THUMBNAIL);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/dialogs/pack-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, NfPackDialog, save_button);
  gtk_widget_class_bind_template_child (widget_class, NfPackDialog, form);
  gtk_widget_class_bind_template_child (widget_class, NfPackDialog, stack);
  gtk_widget_class_bind_template_child (widget_class, NfPackDialog, result_page);
  gtk_widget_class_bind_template_child (widget_class, NfPackDialog, saving);
  gtk_widget_class_bind_template_child (widget_class, NfPackDialog, details);
  gtk_widget_class_bind_template_child (widget_class, NfPackDialog, pages);
  gtk_widget_class_bind_template_child (widget_class, NfPackDialog, picture);
  gtk_widget_class_bind_template_child (widget_class, NfPackDialog, error_page);
  gtk_widget_class_bind_template_child (widget_class, NfPackDialog, progress);
  gtk_widget_class_bind_template_callback (widget_class, on_save);
  gtk_widget_class_bind_template_callback (widget_class, restart);
  gtk_widget_class_bind_template_callback (widget_class, show_page);
}

static void
nf_pack_dialog_init (NfPackDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  nf_accessible_name_parts (self);
}
