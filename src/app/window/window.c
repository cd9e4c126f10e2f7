#include "config.h"

#include "app/window/window.h"

#include <glib/gi18n.h>

#include "app/commands/actions.h"
#include "app/commands/following.h"
#include "app/commands/opening.h"
#include "app/commands/saving.h"
#include "app/controls/accessible.h"
#include "app/controls/controls.h"
#include "app/controls/wording.h"
#include "app/state/settings.h"
#include "app/state/view-record.h"
#include "app/window/engine-button.h"
#include "app/window/jobs.h"
#include "app/window/start-page.h"

#define TOAST_SECONDS 3
#define PRESENT_DELAY_MS 150

struct _NfWindow
{
  AdwApplicationWindow parent_instance;

  GtkWidget *header;
  AdwSplitButton *open_button;
  GtkMenuButton *main_button;
  GMenuModel *main_menu;
  AdwWindowTitle *title;
  GtkWidget *undo;
  GtkWidget *add;
  GtkMenuButton *engine_button;
  GtkSpinner *spinner;
  NfMessageBar *message_bar;
  AdwToastOverlay *toasts;
  GtkBox *pages; /* the content, and for a moment what it has replaced */

  NfWorkspace *workspace;
  NfEditor *editor;
  NfEditor *next_editor; /* built ahead, and still without a workspace */
  guint build_idle;
  NfAutosave *autosave;
  NfJobs *jobs;
  AdwToast *toast;
  guint present_timer;
  guint pinned_id; /* the slice that had `n_pins` when last seen */
  int n_pins;
};

G_DEFINE_FINAL_TYPE (NfWindow, nf_window, ADW_TYPE_APPLICATION_WINDOW)

NfWorkspace *
nf_window_get_workspace (NfWindow *self)
{
  return self->workspace;
}

NfViewOptions *
nf_window_get_options (NfWindow *self)
{
  return self->workspace != NULL ? nf_workspace_get_options (self->workspace) : NULL;
}

NfDocument *
nf_window_get_document (NfWindow *self)
{
  return self->workspace != NULL ? nf_workspace_get_document (self->workspace) : NULL;
}

const NfProject *
nf_window_get_project (NfWindow *self)
{
  return self->workspace != NULL ? nf_document_get_project (nf_window_get_document (self)) : NULL;
}

NfEditor *
nf_window_get_editor (NfWindow *self)
{
  return self->editor;
}

NfAutosave *
nf_window_get_autosave (NfWindow *self)
{
  return self->autosave;
}

NfJobs *
nf_window_get_jobs (NfWindow *self)
{
  return self->jobs;
}

NfMessageBar *
nf_window_get_message_bar (NfWindow *self)
{
  return self->message_bar;
}

char *
nf_window_dup_folder (NfWindow *self)
{
  const char *origin =
    self->workspace != NULL ? nf_project_get_main_file (nf_window_get_project (self)) : NULL;

  return origin != NULL ? g_path_get_dirname (origin) : NULL;
}

gboolean
nf_window_follow_folder (NfWindow *self)
{
  return nf_project_folder_follow (
    nf_watcher_get_folder (nf_workspace_get_watcher (self->workspace)),
    nf_window_get_document (self));
}

char *
nf_window_dup_name (NfWindow *self)
{
  const NfProject *project = nf_window_get_project (self);

  if (project == NULL)
    return g_strdup (_ ("Ninefold"));
  if (project->path != NULL || project->inputs->len == 1)
    return g_filename_display_basename (nf_project_get_main_file (project));
  return g_strdup (project->stem);
}

static void
update_title (NfWindow *self)
{
  const gboolean is_modified =
    self->workspace != NULL && nf_document_is_modified (nf_window_get_document (self));
  g_autofree char *name = nf_window_dup_name (self);
  g_autofree char *title = g_strconcat (is_modified ? "• " : "", name, NULL);
  g_autofree char *folder = nf_window_dup_folder (self);
  g_autofree char *subtitle = folder != NULL ? nf_abbreviate_path (folder) : g_strdup ("");

  if (g_strcmp0 (gtk_window_get_title (GTK_WINDOW (self)), title) != 0)
    gtk_window_set_title (GTK_WINDOW (self), title);
  adw_window_title_set_title (self->title, title);
  adw_window_title_set_subtitle (self->title, subtitle);
}

/* A guide that passes over a pin takes it away, which is easy to miss from another mode. */
static void
mention_lost_pins (NfWindow *self)
{
  g_auto (NfResolved) current = nf_document_resolve_current (nf_window_get_document (self));
  const guint id = current.slice != NULL ? current.slice->id : 0;
  const int count = current.settings.pins.x.count + current.settings.pins.y.count;
  const int lost = id == self->pinned_id ? self->n_pins - count : 0;

  self->pinned_id = id;
  self->n_pins = count;
  if (lost > 0 && nf_workspace_get_options (self->workspace)->mode != NF_MODE_PINS)
    nf_window_toast (self, ngettext ("Removed %d pin", "Removed %d pins", lost), lost);
}

static void
remove_toast_button (AdwToast *toast)
{
  g_object_set (toast, "button-label", NULL, "action-name", NULL, "action-target", NULL, NULL);
}

static void
on_changed (gpointer object, guint changes)
{
  NfWindow *self = object;

  /* A toast's Undo is for the edit that it announces, and no later one. */
  if ((changes & NF_CHANGE_SETTINGS) && self->toast != NULL &&
      g_strcmp0 (adw_toast_get_action_name (self->toast), "win.undo") == 0)
    remove_toast_button (self->toast);

  /* A change in the header bar repaints the whole window, which is too slow for every motion. */
  if ((changes & NF_CHANGE_FILE) && !nf_document_is_in_gesture (nf_window_get_document (self)))
    update_title (self);
  if (!nf_document_is_in_gesture (nf_window_get_document (self)))
    mention_lost_pins (self);
  if (changes & NF_CHANGE_VIEW)
    nf_engine_button_update (self->engine_button, nf_window_get_options (self));
  /* The list, which has such a button too, is hidden while there is one slice. */
  gtk_widget_set_visible (self->add, nf_window_get_project (self)->state->slices->len <= 1);
  nf_actions_update (self);
}

static gboolean
on_present_timer (gpointer data)
{
  NF_WINDOW (data)->present_timer = 0;
  gtk_window_present (data);
  return G_SOURCE_REMOVE;
}

void
nf_window_present_when_ready (NfWindow *self)
{
  if (gtk_widget_get_first_child (GTK_WIDGET (self->pages)) != NULL)
    gtk_window_present (GTK_WINDOW (self));
  else if (self->present_timer == 0)
    self->present_timer = g_timeout_add (PRESENT_DELAY_MS, on_present_timer, self);
}

static gboolean
remove_page (gpointer page)
{
  if (gtk_widget_get_parent (page) != NULL)
    gtk_box_remove (GTK_BOX (gtk_widget_get_parent (page)), page);
  return G_SOURCE_REMOVE;
}

static void
set_content (NfWindow *self, GtkWidget *content)
{
  GtkWidget *old = gtk_widget_get_last_child (GTK_WIDGET (self->pages));

  /* Taking an editor apart costs about as much as building one, so it gets a turn of its own. */
  if (old != NULL)
    {
      gtk_widget_set_visible (old, FALSE);
      g_idle_add_full (G_PRIORITY_LOW, remove_page, g_object_ref (old), g_object_unref);
    }
  gtk_widget_set_hexpand (content, TRUE);
  gtk_box_append (self->pages, content);
  if (self->present_timer != 0)
    gtk_window_present (GTK_WINDOW (self));
  g_clear_handle_id (&self->present_timer, g_source_remove);
}

void
nf_window_warn (NfWindow *self, const char *heading, const char *body)
{
  if (body != NULL)
    nf_message_bar_show (self->message_bar, GTK_MESSAGE_WARNING, heading, body);
  else
    nf_message_bar_withdraw (self->message_bar, heading);
}

static void
show_draft_error (gpointer self, const GError *error)
{
  nf_window_warn (self, _ ("Unsaved Work Would Not Survive a Crash"),
                  error != NULL ? error->message : NULL);
}

static void
release_workspace (NfWindow *self)
{
  if (self->workspace == NULL)
    return;
  nf_view_record_store (nf_window_get_document (self), nf_window_get_options (self));
  g_signal_handlers_disconnect_by_data (self->workspace, self);
  g_signal_handlers_disconnect_by_data (nf_workspace_get_watcher (self->workspace), self);
  g_clear_pointer (&self->autosave, nf_autosave_free);
  g_clear_object (&self->workspace);
  self->editor = NULL;
}

/* Messages float over the preview, where they move nothing and hide no control. */
static void
move_message_bar (NfWindow *self)
{
  GtkWidget *bar = GTK_WIDGET (self->message_bar);

  nf_message_bar_hide (self->message_bar);
  gtk_overlay_remove_overlay (GTK_OVERLAY (gtk_widget_get_parent (bar)), bar);
  gtk_overlay_add_overlay (nf_editor_get_overlay (self->editor), bar);
}

static gboolean
build_editor (gpointer data)
{
  NfWindow *self = data;

  g_clear_handle_id (&self->build_idle, g_source_remove);
  if (self->next_editor == NULL)
    self->next_editor = g_object_ref_sink (g_object_new (NF_TYPE_EDITOR, NULL));
  return G_SOURCE_REMOVE;
}

void
nf_window_expect_document (NfWindow *self)
{
  if (self->build_idle == 0)
    self->build_idle = g_idle_add (build_editor, self);
}

void
nf_window_set_document (NfWindow *self, NfDocument *document, NfViewOptions *options)
{
  g_autoptr (NfViewOptions) held = g_object_ref (options);
  g_autoptr (NfEditor) editor = NULL;

  build_editor (self);
  editor = g_steal_pointer (&self->next_editor);
  gtk_window_set_focus (GTK_WINDOW (self), NULL);
  release_workspace (self);
  self->workspace = nf_workspace_new (document, held);
  self->editor = editor;
  g_object_set (editor, "workspace", self->workspace, NULL);
  self->autosave = nf_autosave_new (document, show_draft_error, self);
  nf_workspace_follow (self->workspace, self, on_changed);

  move_message_bar (self);
  nf_follow_files (self);
  gtk_widget_remove_css_class (self->header, "flat");
  gtk_widget_set_visible (self->undo, TRUE);
  set_content (self, GTK_WIDGET (self->editor));
  gtk_widget_grab_focus (GTK_WIDGET (nf_editor_get_canvas (self->editor)));
}

void
nf_window_show_start_page (NfWindow *self)
{
  if (gtk_widget_get_first_child (GTK_WIDGET (self->pages)) == NULL)
    set_content (self, g_object_new (NF_TYPE_START_PAGE, NULL));
}

void
nf_window_show_error (NfWindow *self, const char *heading, const GError *error)
{
  nf_window_show_start_page (self);
  nf_message_bar_show (self->message_bar, GTK_MESSAGE_ERROR, heading, error->message);
}

static void
forget_toast (NfWindow *self, AdwToast *toast)
{
  if (self->toast == toast)
    self->toast = NULL;
}

AdwToast *
nf_window_toast (NfWindow *self, const char *format, ...)
{
  g_autofree char *markup = NULL;
  g_autofree char *text = NULL;
  va_list args;

  va_start (args, format);
  text = g_strdup_vprintf (format, args);
  va_end (args);
  markup = g_markup_escape_text (text, -1);

  /* libadwaita 1.2 crashes if a toast is dismissed while it is still replacing another. So the one
   * that shows is reused, and adding it again restarts its timeout. */
  if (self->toast != NULL)
    remove_toast_button (g_object_ref (self->toast));
  else
    {
      self->toast = g_object_new (ADW_TYPE_TOAST, "timeout", TOAST_SECONDS, NULL);
      g_signal_connect_object (self->toast, "dismissed", G_CALLBACK (forget_toast), self,
                               G_CONNECT_SWAPPED);
    }
  adw_toast_set_title (self->toast, markup);
  adw_toast_overlay_add_toast (self->toasts, self->toast);
  return self->toast;
}

/* Fields commit when the focus leaves them. */
void
nf_window_commit_typing (NfWindow *self)
{
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (self));

  if (!GTK_IS_TEXT (focus))
    return;
  gtk_window_set_focus (GTK_WINDOW (self), NULL);
  gtk_text_grab_focus_without_selecting (GTK_TEXT (focus));
}

static void
open_path (GtkWidget *widget, const char *action, GVariant *path)
{
  nf_open_files (NF_WINDOW (widget),
                 (const char *const[]){ g_variant_get_bytestring (path), NULL });
}

NfWindow *
nf_window_new (GtkApplication *application)
{
  NfWindow *self = g_object_new (NF_TYPE_WINDOW, "application", application, NULL);

  nf_settings_bind_window (GTK_WINDOW (self));
  nf_actions_install (self);
  nf_accept_drops (self, GTK_WIDGET (self->toasts));
  update_title (self);
  return self;
}

NfWindow *
nf_window_open_beside (NfWindow *self)
{
  NfWindow *other = nf_window_new (gtk_window_get_application (GTK_WINDOW (self)));

  nf_window_present_when_ready (other);
  return other;
}

static gboolean
nf_window_close_request (GtkWindow *window)
{
  return !nf_confirm_close (NF_WINDOW (window)) ||
         GTK_WINDOW_CLASS (nf_window_parent_class)->close_request (window);
}

/* A closed window may be held a while longer, and the program may end before it is disposed. */
static void
nf_window_unrealize (GtkWidget *widget)
{
  nf_jobs_cancel (NF_WINDOW (widget)->jobs);
  nf_settings_store_window_size (GTK_WINDOW (widget));
  release_workspace (NF_WINDOW (widget));

  GTK_WIDGET_CLASS (nf_window_parent_class)->unrealize (widget);
}

static void
nf_window_dispose (GObject *object)
{
  NfWindow *self = NF_WINDOW (object);

  g_clear_handle_id (&self->present_timer, g_source_remove);
  gtk_window_set_focus (GTK_WINDOW (self), NULL);
  gtk_widget_unrealize (GTK_WIDGET (self));
  g_clear_handle_id (&self->build_idle, g_source_remove);
  g_clear_object (&self->next_editor);
  g_clear_pointer (&self->jobs, nf_jobs_free);
  release_workspace (self);
  gtk_widget_dispose_template (GTK_WIDGET (self), NF_TYPE_WINDOW);

  G_OBJECT_CLASS (nf_window_parent_class)->dispose (object);
}

static void
nf_window_class_init (NfWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = nf_window_dispose;
  widget_class->unrealize = nf_window_unrealize;
  GTK_WINDOW_CLASS (klass)->close_request = nf_window_close_request;

  gtk_widget_class_install_action (widget_class, "file.open", "ay", open_path);

  g_type_ensure (NF_TYPE_MESSAGE_BAR);
  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PATH "/window/window.ui");
  gtk_widget_class_bind_template_child (widget_class, NfWindow, header);
  gtk_widget_class_bind_template_child (widget_class, NfWindow, open_button);
  gtk_widget_class_bind_template_child (widget_class, NfWindow, main_button);
  gtk_widget_class_bind_template_child (widget_class, NfWindow, main_menu);
  gtk_widget_class_bind_template_child (widget_class, NfWindow, title);
  gtk_widget_class_bind_template_child (widget_class, NfWindow, undo);
  gtk_widget_class_bind_template_child (widget_class, NfWindow, add);
  gtk_widget_class_bind_template_child (widget_class, NfWindow, engine_button);
  gtk_widget_class_bind_template_child (widget_class, NfWindow, spinner);
  gtk_widget_class_bind_template_child (widget_class, NfWindow, message_bar);
  gtk_widget_class_bind_template_child (widget_class, NfWindow, toasts);
  gtk_widget_class_bind_template_child (widget_class, NfWindow, pages);
}

static void
nf_window_init (NfWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  nf_accessible_name_parts (self);
  nf_popover_choose_arrow (adw_split_button_get_popover (self->open_button));
  nf_menu_button_defer (self->main_button, self->main_menu);
  nf_engine_button_set_up (self->engine_button);
  gtk_widget_add_css_class (self->header, "flat");
  gtk_widget_set_visible (self->undo, FALSE);
  self->jobs = nf_jobs_new (self, self->spinner);
}
