#include "config.h"

#include "app/window/editor.h"

#include "app/window/suggestion-bar.h"

struct _NfEditor
{
  AdwBin parent_instance;

  NfSuggestionBar *suggestion_bar;
  NfSliceList *list;
  NfSourcePane *source;
  NfPreviewPane *preview;
  NfInspector *inspector;

  NfWorkspace *workspace;
};

G_DEFINE_FINAL_TYPE (NfEditor, nf_editor, ADW_TYPE_BIN)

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
  nf_suggestion_bar_attach (self->suggestion_bar, workspace);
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

NfSingleView *
nf_editor_get_single_view (NfEditor *self)
{
  return nf_preview_pane_get_single_view (self->preview);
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
  g_type_ensure (NF_TYPE_SUGGESTION_BAR);
  g_type_ensure (NF_TYPE_PREVIEW_PANE);
  g_type_ensure (NF_TYPE_SLICE_LIST);
  g_type_ensure (NF_TYPE_SOURCE_PANE);
  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PATH "/window/editor.ui");
  gtk_widget_class_bind_template_child (widget_class, NfEditor, suggestion_bar);
  gtk_widget_class_bind_template_child (widget_class, NfEditor, list);
  gtk_widget_class_bind_template_child (widget_class, NfEditor, source);
  gtk_widget_class_bind_template_child (widget_class, NfEditor, preview);
  gtk_widget_class_bind_template_child (widget_class, NfEditor, inspector);
}

static void
nf_editor_init (NfEditor *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
