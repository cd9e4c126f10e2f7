#include "config.h"

#include "app/editor.h"

#include <glib/gi18n.h>

#include "app/controls.h"
#include "doc/detect/sprites.h"
#include "doc/editing/worker.h"

struct _NfEditor
{
  AdwBin parent_instance;

  GtkInfoBar *sheet_bar;
  GtkLabel *sheet_label;
  NfSliceList *list;
  NfSourcePane *source;
  NfPreviewPane *preview;
  NfInspector *inspector;

  NfWorkspace *workspace;
  NfWorker *sheet_worker;
  GHashTable *dismissed; /* ids of slices that the user has said are no sheets */
};

G_DEFINE_FINAL_TYPE (NfEditor, nf_editor, ADW_TYPE_BIN)

typedef struct
{
  NfImage *image;
  guint n_sprites;
} SheetCheck;

static gpointer
prepare_check (gpointer owner)
{
  NfEditor *self = owner;
  g_auto (NfResolved) current =
    nf_document_resolve_current (nf_workspace_get_document (self->workspace));
  SheetCheck *check = g_new0 (SheetCheck, 1);

  if (current.slice != NULL && nf_doc_slice_is_whole (current.slice) &&
      !g_hash_table_contains (self->dismissed, GUINT_TO_POINTER (current.slice->id)))
    check->image = g_steal_pointer (&current.image);
  return check;
}

static void
run_check (gpointer job, GCancellable *cancellable)
{
  SheetCheck *check = job;

  check->n_sprites = check->image != NULL ? nf_detect_sheet (check->image) : 0;
}

static void
finish_check (gpointer owner, gpointer job)
{
  NfEditor *self = owner;
  const guint count = ((const SheetCheck *) job)->n_sprites;

  if (count > 0)
    nf_label_update (self->sheet_label,
                     ngettext ("This image looks like a sheet with %u sprite.",
                               "This image looks like a sheet with %u sprites.", count),
                     count);
  gtk_info_bar_set_revealed (self->sheet_bar, count > 0);
}

static void
free_check (gpointer job)
{
  g_clear_pointer (&((SheetCheck *) job)->image, nf_image_unref);
  g_free (job);
}

static void
dismiss_sheet (NfEditor *self)
{
  g_hash_table_add (
    self->dismissed,
    GUINT_TO_POINTER (
      nf_document_get_selection (nf_workspace_get_document (self->workspace))->current));
  gtk_info_bar_set_revealed (self->sheet_bar, FALSE);
}

/* Not on a change of rectangle: the bar would move the canvas under a drag. */
static void
on_changed (gpointer object, guint changes)
{
  NfEditor *self = object;

  if (!(changes & (NF_CHANGE_SELECTION | NF_CHANGE_ART | NF_CHANGE_FILE)) ||
      nf_document_is_in_gesture (nf_workspace_get_document (self->workspace)))
    return;
  if (changes == NF_CHANGE_FILE && !gtk_info_bar_get_revealed (self->sheet_bar))
    return;
  nf_worker_cancel (self->sheet_worker);
  nf_worker_request (self->sheet_worker, 0);
}

static void
follow_style (NfEditor *self)
{
  nf_workspace_look (self->workspace, is_dark,
                     adw_style_manager_get_dark (adw_style_manager_get_default ()));
}

NfEditor *
nf_editor_new (NfWorkspace *workspace)
{
  NfEditor *self = g_object_new (NF_TYPE_EDITOR, NULL);
  g_autoptr (NfSliceModel) model = nf_slice_model_new (workspace);

  self->workspace = g_object_ref (workspace);
  g_signal_connect_object (adw_style_manager_get_default (), "notify::dark",
                           G_CALLBACK (follow_style), self, G_CONNECT_SWAPPED);
  follow_style (self);

  nf_slice_list_attach (self->list, model);
  nf_source_pane_attach (self->source, workspace);
  nf_preview_pane_attach (self->preview, model);
  nf_inspector_attach (self->inspector, workspace);
  nf_workspace_follow (workspace, self, on_changed);
  return self;
}

NfSliceList *
nf_editor_get_list (NfEditor *self)
{
  return self->list;
}

NfCanvas *
nf_editor_get_canvas (NfEditor *self)
{
  return nf_source_pane_get_canvas (self->source);
}

NfStage *
nf_editor_get_stage (NfEditor *self)
{
  return nf_preview_pane_get_stage (self->preview);
}

NfInspector *
nf_editor_get_inspector (NfEditor *self)
{
  return self->inspector;
}

static void
nf_editor_dispose (GObject *object)
{
  NfEditor *self = NF_EDITOR (object);

  g_clear_pointer (&self->sheet_worker, nf_worker_free);
  g_clear_pointer (&self->dismissed, g_hash_table_unref);
  gtk_widget_dispose_template (GTK_WIDGET (self), NF_TYPE_EDITOR);
  g_clear_object (&self->workspace);

  G_OBJECT_CLASS (nf_editor_parent_class)->dispose (object);
}

static void
nf_editor_class_init (NfEditorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = nf_editor_dispose;

  g_type_ensure (NF_TYPE_INSPECTOR);
  g_type_ensure (NF_TYPE_PREVIEW_PANE);
  g_type_ensure (NF_TYPE_SLICE_LIST);
  g_type_ensure (NF_TYPE_SOURCE_PANE);
  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PATH "/editor.ui");
  gtk_widget_class_bind_template_child (widget_class, NfEditor, sheet_bar);
  gtk_widget_class_bind_template_child (widget_class, NfEditor, sheet_label);
  gtk_widget_class_bind_template_child (widget_class, NfEditor, list);
  gtk_widget_class_bind_template_child (widget_class, NfEditor, source);
  gtk_widget_class_bind_template_child (widget_class, NfEditor, preview);
  gtk_widget_class_bind_template_child (widget_class, NfEditor, inspector);
  gtk_widget_class_bind_template_callback (widget_class, dismiss_sheet);
}

static void
nf_editor_init (NfEditor *self)
{
  static const NfWorkerFuncs funcs = { prepare_check, run_check, finish_check, free_check };

  gtk_widget_init_template (GTK_WIDGET (self));
  self->sheet_worker = nf_worker_new (&funcs, self);
  self->dismissed = g_hash_table_new (NULL, NULL);
}
