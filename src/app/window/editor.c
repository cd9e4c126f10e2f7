#include "config.h"

#include "app/window/editor.h"

#include "app/window/suggestion-bar.h"

#define MIN_LIST_WIDTH 140
#define MAX_LIST_WIDTH 240
#define LIST_SHARE 7

struct _NfEditor
{
  NfPanel parent_instance;

  NfSliceList *list;
  NfSourcePane *source;
  NfPreviewPane *preview;
  NfInspector *inspector;
  GtkOverlay *overlay;

  int list_width; /* as last set here */
};

G_DEFINE_FINAL_TYPE (NfEditor, nf_editor, NF_TYPE_PANEL)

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

NfPictureView *
nf_editor_get_picture_view (NfEditor *self)
{
  return nf_preview_pane_get_picture_view (self->preview);
}

NfInspector *
nf_editor_get_inspector (NfEditor *self)
{
  return self->inspector;
}

GtkOverlay *
nf_editor_get_overlay (NfEditor *self)
{
  return self->overlay;
}

/* The list has a share of the width, until the user gives it another. */
static void
share_width (NfEditor *self, GParamSpec *pspec, GtkPaned *paned)
{
  if (gtk_paned_get_position (paned) != self->list_width)
    return;
  self->list_width =
    CLAMP (gtk_widget_get_width (GTK_WIDGET (self)) / LIST_SHARE, MIN_LIST_WIDTH, MAX_LIST_WIDTH);
  gtk_paned_set_position (paned, self->list_width);
}

static void
nf_editor_class_init (NfEditorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (NF_TYPE_INSPECTOR);
  g_type_ensure (NF_TYPE_SUGGESTION_BAR);
  g_type_ensure (NF_TYPE_PREVIEW_PANE);
  g_type_ensure (NF_TYPE_SLICE_LIST);
  g_type_ensure (NF_TYPE_SOURCE_PANE);
  nf_panel_class_set_template (klass, RESOURCE_PATH "/window/editor.ui");
  gtk_widget_class_bind_template_child (widget_class, NfEditor, list);
  gtk_widget_class_bind_template_child (widget_class, NfEditor, source);
  gtk_widget_class_bind_template_child (widget_class, NfEditor, preview);
  gtk_widget_class_bind_template_child (widget_class, NfEditor, inspector);
  gtk_widget_class_bind_template_child (widget_class, NfEditor, overlay);
  gtk_widget_class_bind_template_callback (widget_class, share_width);
}

static void
nf_editor_init (NfEditor *self)
{
  self->list_width = MIN_LIST_WIDTH;
  gtk_widget_init_template (GTK_WIDGET (self));
}
