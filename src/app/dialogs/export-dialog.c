#include "config.h"

#include "app/dialogs/export-dialog.h"

#include <glib/gi18n.h>

#include "app/commands/exporting.h"
#include "app/controls/accessible.h"
#include "app/controls/controls.h"
#include "app/controls/prompts.h"
#include "app/controls/wording.h"
#include "app/dialogs/export-preview.h"
#include "app/dialogs/export-scale-row.h"
#include "app/dialogs/pack-form.h"
#include "doc/editing/export-picture.h"
#include "doc/editing/game.h"
#include "doc/editing/worker.h"
#include "doc/formats/registry.h"
#include "doc/screen/screen.h"

#define PREVIEW_DELAY_MS 30
#define DEFAULT_TARGET "c"
#define THEME_ROOM ((NfSize){ 500, 210 })
#define THEME_BAR_LEVEL 0.7f

struct _NfExportDialog
{
  AdwWindow parent_instance;

  GtkWidget *export_button;
  GtkDropDown *target;
  GtkEditable *folder;
  GtkWidget *embed_row;
  GtkSwitch *embed;
  GtkSwitch *enlarge;
  NfExportScaleRow *scale;
  GtkExpander *more;
  GtkWidget *strict_row;
  GtkSwitch *strict;
  GtkSwitch *pack;
  NfPackForm *pack_form;
  GtkWidget *remembered_box;
  GtkListBox *remembered;
  NfExportPreview *preview;

  NfWindow *window;
  GPtrArray *targets; /* of NfFormat */
  GPtrArray *listed;  /* the presets in the remembered list */
  char *suggested;    /* the folder that was last filled in, which no user has chosen */
  NfWorker *worker;
};

G_DEFINE_FINAL_TYPE (NfExportDialog, nf_export_dialog, ADW_TYPE_WINDOW)

static const char *
get_target_title (const NfExportPreset *preset)
{
  const NfFormat *format = nf_format_find_target (preset->target, NULL);

  return format != NULL ? _ (format->title) : preset->target;
}

char *
nf_export_preset_describe (const NfExportPreset *preset)
{
  g_autofree char *folder = nf_abbreviate_path (preset->folder);

  /* Translators: an export's format, and its folder. */
  return g_strdup_printf (_ ("%s to %s"), get_target_title (preset), folder);
}

static const NfFormat *
get_target (NfExportDialog *self)
{
  return self->targets->pdata[gtk_drop_down_get_selected (self->target)];
}

/* What was typed may start at the home folder or at the document's. NULL if nothing was. */
static char *
dup_folder (NfExportDialog *self)
{
  g_autofree char *typed = g_strstrip (g_strdup (gtk_editable_get_text (self->folder)));
  g_autofree char *base = nf_window_dup_folder (self->window);

  return *typed != '\0' ? nf_expand_path (typed, base != NULL ? base : g_get_home_dir ()) : NULL;
}

static NfExportPreset *
create_preset (NfExportDialog *self, const char *folder)
{
  const GPtrArray *remembered = nf_window_get_project (self->window)->state->exports;
  NfExportPreset *preset = nf_export_preset_new (get_target (self)->id, folder);

  for (guint i = 0; i < remembered->len; i++)
    if (nf_export_preset_same_place (remembered->pdata[i], preset))
      {
        /* It may have keys that this version does not know. */
        nf_export_preset_unref (preset);
        preset = nf_export_preset_copy (remembered->pdata[i]);
      }
  preset->scale =
    gtk_switch_get_active (self->enlarge) ? nf_export_scale_row_get_shown (self->scale) : 0;
  preset->embed = get_target (self)->can_embed && gtk_switch_get_active (self->embed);
  preset->strict = get_target (self)->is_engine && gtk_switch_get_active (self->strict);
  preset->pack = gtk_switch_get_active (self->pack);
  preset->packing = preset->pack ? nf_pack_form_get (self->pack_form) : NF_PACK_DEFAULTS;
  return preset;
}

/* The slices at the chosen scale, or NULL where they stay as they are. */
static GPtrArray *
scale_slices (NfExportDialog *self)
{
  const int scale = nf_export_scale_row_get_chosen (self->scale);

  return scale > 0 && !gtk_switch_get_active (self->enlarge)
           ? nf_slices_with_scale (nf_window_get_project (self->window)->state->slices,
                                   (float) scale)
           : NULL;
}

typedef struct
{
  NfProject *project;
  NfExportPreset *preset;
  NfExport *export;
  NfPicture *theme; /* NULL where the export is of loose slices */
  NfImage *picture;
  GError *error;
} DryRun;

/* Text is set on the main thread, so only the drawing is left to the worker. */
static NfPicture *
lay_out_theme (NfExportDialog *self)
{
  const NfProject *project = nf_window_get_project (self->window);
  const NfFormat *target = get_target (self);
  g_autoptr (NfScreen) screen = nf_screen_new ();

  if (target->widgets == NULL || project->state->widgets->len == 0)
    return NULL;
  screen->input.level = THEME_BAR_LEVEL;
  nf_screen_update (screen, project,
                    &(NfScreenSetup){
                      .room = THEME_ROOM,
                      .scale = 1,
                      .widgets_only = TRUE,
                      .engine = target->is_engine ? target : NULL,
                      .lettering = nf_typesetter_get_lettering (
                        nf_workspace_get_typesetter (nf_window_get_workspace (self->window))),
                    });
  return nf_screen_paint (screen, NULL, (NfDrawOptions){ 0 });
}

static gpointer
prepare_dry_run (gpointer owner)
{
  NfExportDialog *self = owner;
  g_autofree char *folder = dup_folder (self);
  const DryRun dry_run = { nf_project_copy (nf_window_get_project (self->window)),
                           create_preset (self, folder != NULL ? folder : g_get_home_dir ()),
                           .theme = lay_out_theme (self) };
  GPtrArray *scaled = scale_slices (self);

  if (scaled != NULL)
    nf_project_set_slices (dry_run.project, scaled);
  return g_memdup2 (&dry_run, sizeof dry_run);
}

static void
compute_dry_run (gpointer job, GCancellable *cancellable)
{
  DryRun *dry_run = job;

  dry_run->export = nf_export_new (dry_run->project, dry_run->preset, &dry_run->error);
  if (dry_run->export == NULL)
    return;
  for (guint i = 0; i < dry_run->export->images->len; i++)
    nf_image_reduce_ahead (nf_export_image (dry_run->export, i)->image);
  dry_run->picture = dry_run->theme != NULL
                       ? nf_picture_render (dry_run->theme, NULL)
                       : nf_export_picture_draw (dry_run->project, dry_run->export->format,
                                                 dry_run->preset->scale > 0);
}

static void
finish_dry_run (gpointer owner, gpointer job)
{
  NfExportDialog *self = owner;
  DryRun *dry_run = job;

  gtk_widget_set_sensitive (self->export_button,
                            dry_run->export != NULL &&
                              !(dry_run->preset->strict && dry_run->export->losses->len > 0));
  if (dry_run->export != NULL)
    nf_export_preview_show (self->preview, g_steal_pointer (&dry_run->export), dry_run->picture);
  else
    nf_export_preview_show_error (self->preview, dry_run->error);
}

static void
free_dry_run (gpointer job)
{
  DryRun *dry_run = job;

  nf_project_free (dry_run->project);
  nf_export_preset_unref (dry_run->preset);
  g_clear_pointer (&dry_run->export, nf_export_free);
  g_clear_pointer (&dry_run->theme, nf_picture_free);
  g_clear_pointer (&dry_run->picture, nf_image_unref);
  g_clear_error (&dry_run->error);
  g_free (dry_run);
}

static void
on_preset_changed (NfExportDialog *self)
{
  if (self->worker == NULL)
    return;
  gtk_widget_set_visible (self->embed_row, get_target (self)->can_embed);
  gtk_widget_set_visible (self->strict_row, get_target (self)->is_engine);
  nf_worker_request (self->worker, PREVIEW_DELAY_MS);
}

static void
show_folder (NfExportDialog *self, const char *folder)
{
  g_autofree char *text = nf_abbreviate_path (folder);

  gtk_editable_set_text (self->folder, text);
  gtk_editable_set_position (self->folder, -1);
}

static void
suggest_folder (NfExportDialog *self, const char *folder)
{
  g_free (self->suggested);
  show_folder (self, folder);
  self->suggested = dup_folder (self);
}

static void
load_preset (NfExportDialog *self, const NfExportPreset *preset)
{
  suggest_folder (self, preset->folder);
  gtk_switch_set_active (self->embed, preset->embed);
  /* An export's own scale must not become that of the slices. */
  if (preset->scale > 0 || gtk_switch_get_active (self->enlarge))
    nf_export_scale_row_choose (self->scale, preset->scale);
  gtk_switch_set_active (self->enlarge, preset->scale > 0);
  gtk_switch_set_active (self->strict, preset->strict);
  gtk_switch_set_active (self->pack, preset->pack);
  if (preset->pack)
    nf_pack_form_set (self->pack_form, &preset->packing);
  if (preset->scale > 0 || preset->strict || preset->pack)
    gtk_expander_set_expanded (self->more, TRUE);
}

/* The export to the target that was last tried, or else last made; or NULL. */
static const NfExportPreset *
find_earlier (NfExportDialog *self, const char *target)
{
  const NfExportPreset *tried =
    nf_workspace_get_last_preset (nf_window_get_workspace (self->window));

  if (tried != NULL && g_str_equal (tried->target, target))
    return tried;
  for (guint i = self->listed->len; i > 0; i--)
    if (g_str_equal (((const NfExportPreset *) self->listed->pdata[i - 1])->target, target))
      return self->listed->pdata[i - 1];
  return NULL;
}

/* A target that has been exported before comes back as it was. A folder that the user has chosen
 * stays for any other. */
static void
on_target_changed (NfExportDialog *self)
{
  const NfExportPreset *earlier = NULL;
  g_autofree char *present = NULL;
  g_autofree char *folder = NULL;

  if (self->worker == NULL)
    return;
  earlier = find_earlier (self, get_target (self)->id);
  present = dup_folder (self);
  if (earlier != NULL)
    load_preset (self, earlier);
  else if (g_strcmp0 (present, self->suggested) == 0)
    folder = nf_suggest_folder (nf_window_get_project (self->window), get_target (self)->id);
  if (folder != NULL)
    suggest_folder (self, folder);
  on_preset_changed (self);
}

static void
select_target (NfExportDialog *self, const char *target)
{
  guint index;

  if (g_ptr_array_find (self->targets, nf_format_find_target (target, NULL), &index))
    gtk_drop_down_set_selected (self->target, index);
}

static void on_export (NfExportDialog *self);

static void
on_folder_chosen (gpointer self, const char *const *paths, gpointer then_export)
{
  show_folder (self, paths[0]);
  if (then_export)
    on_export (self);
}

static void
choose_folder (NfExportDialog *self, gboolean then_export)
{
  g_autofree char *folder = dup_folder (self);

  nf_choose (self, NF_CHOOSE_FOLDER, _ ("Export To"), folder, NULL, on_folder_chosen,
             GINT_TO_POINTER (then_export), NULL);
}

static void
browse (NfExportDialog *self)
{
  choose_folder (self, FALSE);
}

static void
on_export (NfExportDialog *self)
{
  g_autofree char *folder = dup_folder (self);
  g_autoptr (NfExportPreset) preset = NULL;
  GPtrArray *scaled;

  if (folder == NULL)
    {
      choose_folder (self, TRUE);
      return;
    }
  gtk_window_set_focus (GTK_WINDOW (self), NULL);
  preset = create_preset (self, folder);
  scaled = scale_slices (self);
  if (scaled != NULL)
    nf_document_set_slices (nf_window_get_document (self->window), scaled, NULL);
  g_object_set (nf_window_get_options (self->window), "engine", preset->target, NULL);
  nf_workspace_set_last_preset (nf_window_get_workspace (self->window), preset);
  nf_export_chosen (self->window, preset, self);
}

void
nf_export_dialog_show_error (NfExportDialog *self, const GError *error)
{
  nf_worker_cancel (self->worker);
  nf_export_preview_show_error (self->preview, error);
}

static const NfExportPreset *
get_listed (NfExportDialog *self, GtkWidget *within_row)
{
  return self->listed->pdata[gtk_list_box_row_get_index (
    GTK_LIST_BOX_ROW (gtk_widget_get_ancestor (within_row, GTK_TYPE_LIST_BOX_ROW)))];
}

static void
on_remembered_activated (NfExportDialog *self, GtkWidget *row)
{
  select_target (self, get_listed (self, row)->target);
  load_preset (self, get_listed (self, row));
}

static void
on_forget_clicked (NfExportDialog *self, GtkWidget *button)
{
  g_autoptr (NfExportPreset) preset = nf_export_preset_ref (get_listed (self, button));

  nf_document_forget_export (nf_window_get_document (self->window), preset);
}

static GtkWidget *
create_remembered_row (NfExportDialog *self, const NfExportPreset *preset)
{
  g_autofree char *folder = nf_abbreviate_path (preset->folder);
  GtkWidget *row = nf_action_row_new (get_target_title (preset), folder);
  GtkWidget *forget = nf_icon_button_new ("user-trash-symbolic", _ ("Forget This Export"));

  g_signal_connect_swapped (forget, "clicked", G_CALLBACK (on_forget_clicked), self);
  adw_action_row_add_suffix (ADW_ACTION_ROW (row), forget);
  return row;
}

static void
on_changed (gpointer object, guint changes)
{
  NfExportDialog *self = object;
  GPtrArray *presets = nf_window_get_project (self->window)->state->exports;
  GtkListBoxRow *row;

  if (changes & (NF_CHANGE_SETTINGS | NF_CHANGE_ART))
    on_preset_changed (self);
  nf_export_scale_row_update (self->scale, nf_window_get_workspace (self->window));
  if (presets == self->listed)
    return;
  g_clear_pointer (&self->listed, g_ptr_array_unref);
  self->listed = g_ptr_array_ref (presets);
  while ((row = gtk_list_box_get_row_at_index (self->remembered, 0)) != NULL)
    gtk_list_box_remove (self->remembered, GTK_WIDGET (row));
  for (guint i = 0; i < presets->len; i++)
    gtk_list_box_append (self->remembered, create_remembered_row (self, presets->pdata[i]));
  gtk_widget_set_visible (self->remembered_box, presets->len > 0);
}

void
nf_export_dialog_show (NfWindow *window)
{
  static const NfWorkerFuncs funcs = { prepare_dry_run, compute_dry_run, finish_dry_run,
                                       free_dry_run };
  NfExportDialog *self = g_object_new (NF_TYPE_EXPORT_DIALOG, "transient-for", window, NULL);
  const NfFormat *chosen = nf_view_options_get_target (nf_window_get_options (window));

  self->window = window;
  gtk_widget_insert_action_group (GTK_WIDGET (self), "win", G_ACTION_GROUP (window));
  nf_workspace_follow (nf_window_get_workspace (window), self, on_changed);
  select_target (self, chosen != NULL ? chosen->id : DEFAULT_TARGET);
  self->worker = nf_worker_new (&funcs, self);
  on_target_changed (self);
  gtk_window_present (GTK_WINDOW (self));
}

static void
nf_export_dialog_dispose (GObject *object)
{
  NfExportDialog *self = NF_EXPORT_DIALOG (object);

  g_clear_pointer (&self->worker, nf_worker_free);
  g_clear_pointer (&self->listed, g_ptr_array_unref);
  g_clear_pointer (&self->suggested, g_free);
  g_clear_pointer (&self->targets, g_ptr_array_unref);
  gtk_widget_dispose_template (GTK_WIDGET (self), NF_TYPE_EXPORT_DIALOG);

  G_OBJECT_CLASS (nf_export_dialog_parent_class)->dispose (object);
}

static void
nf_export_dialog_class_init (NfExportDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = nf_export_dialog_dispose;
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);

  g_type_ensure (NF_TYPE_EXPORT_PREVIEW);
  g_type_ensure (NF_TYPE_EXPORT_SCALE_ROW);
  g_type_ensure (NF_TYPE_PACK_FORM);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/dialogs/export-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, NfExportDialog, export_button);
  gtk_widget_class_bind_template_child (widget_class, NfExportDialog, target);
  gtk_widget_class_bind_template_child (widget_class, NfExportDialog, folder);
  gtk_widget_class_bind_template_child (widget_class, NfExportDialog, embed_row);
  gtk_widget_class_bind_template_child (widget_class, NfExportDialog, embed);
  gtk_widget_class_bind_template_child (widget_class, NfExportDialog, enlarge);
  gtk_widget_class_bind_template_child (widget_class, NfExportDialog, scale);
  gtk_widget_class_bind_template_child (widget_class, NfExportDialog, more);
  gtk_widget_class_bind_template_child (widget_class, NfExportDialog, strict_row);
  gtk_widget_class_bind_template_child (widget_class, NfExportDialog, strict);
  gtk_widget_class_bind_template_child (widget_class, NfExportDialog, pack);
  gtk_widget_class_bind_template_child (widget_class, NfExportDialog, pack_form);
  gtk_widget_class_bind_template_child (widget_class, NfExportDialog, remembered_box);
  gtk_widget_class_bind_template_child (widget_class, NfExportDialog, remembered);
  gtk_widget_class_bind_template_child (widget_class, NfExportDialog, preview);
  gtk_widget_class_bind_template_callback (widget_class, browse);
  gtk_widget_class_bind_template_callback (widget_class, on_export);
  gtk_widget_class_bind_template_callback (widget_class, on_preset_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_remembered_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_target_changed);
}

/* Otherwise a drop-down's long list seems to end where its popover does. */
static void
show_scrollbar (gpointer widget)
{
  if (GTK_IS_SCROLLED_WINDOW (widget))
    gtk_scrolled_window_set_overlay_scrolling (widget, FALSE);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    show_scrollbar (child);
}

static void
nf_export_dialog_init (NfExportDialog *self)
{
  g_autoptr (GtkStringList) titles = gtk_string_list_new (NULL);

  self->targets = g_ptr_array_new ();
  for (const NfFormat *const *format = nf_formats; *format != NULL; format++)
    if ((*format)->write != NULL)
      {
        g_ptr_array_add (self->targets, (gpointer) *format);
        gtk_string_list_append (titles, _ ((*format)->title));
      }
  gtk_widget_init_template (GTK_WIDGET (self));
  show_scrollbar (self->target);
  nf_accessible_name_parts (self);
  gtk_drop_down_set_model (self->target, G_LIST_MODEL (titles));
}
