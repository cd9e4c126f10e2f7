#include "app/state/panel.h"

#include "app/controls/accessible.h"
#include "app/controls/controls.h"

#define PROP_WORKSPACE 1

typedef struct
{
  NfWorkspace *workspace;
  guint update_idle;
} NfPanelPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (NfPanel, nf_panel, GTK_TYPE_WIDGET)

NfWorkspace *
nf_panel_get_workspace (gpointer self)
{
  const NfPanelPrivate *priv = nf_panel_get_instance_private (NF_PANEL (self));

  return priv->workspace;
}

NfDocument *
nf_panel_get_document (gpointer self)
{
  return nf_workspace_get_document (nf_panel_get_workspace (self));
}

NfViewOptions *
nf_panel_get_options (gpointer self)
{
  return nf_workspace_get_options (nf_panel_get_workspace (self));
}

NfResolved
nf_panel_resolve_current (gpointer self)
{
  return nf_document_resolve_current (nf_panel_get_document (self));
}

gpointer
nf_panel_ensure_popover (gpointer self, GtkMenuButton *button, GType type)
{
  if (gtk_menu_button_get_popover (button) == NULL)
    {
      GtkWidget *child = g_object_new (type, "workspace", nf_panel_get_workspace (self), NULL);

      gtk_menu_button_set_popover (button, g_object_new (GTK_TYPE_POPOVER, "child", child, NULL));
      nf_popover_choose_arrow (gtk_menu_button_get_popover (button));
    }
  return gtk_popover_get_child (gtk_menu_button_get_popover (button));
}

static void
update (gpointer self, guint changes)
{
  g_auto (NfResolved) current = nf_panel_resolve_current (self);

  NF_PANEL_GET_CLASS (self)->update (self, &current, changes);
}

static gboolean
on_update_idle (gpointer self)
{
  NfPanelPrivate *priv = nf_panel_get_instance_private (self);

  priv->update_idle = 0;
  update (self, NF_CHANGE_LAYOUT);
  return G_SOURCE_REMOVE;
}

void
nf_panel_queue_update (gpointer self)
{
  NfPanelPrivate *priv = nf_panel_get_instance_private (NF_PANEL (self));

  if (priv->update_idle == 0)
    priv->update_idle = g_idle_add_full (G_PRIORITY_HIGH_IDLE, on_update_idle, self, NULL);
}

static void
on_workspace_set (NfPanel *self)
{
  if (NF_PANEL_GET_CLASS (self)->setup != NULL)
    NF_PANEL_GET_CLASS (self)->setup (self);
  nf_accessible_name_parts (self);
  if (NF_PANEL_GET_CLASS (self)->update != NULL)
    nf_workspace_follow (nf_panel_get_workspace (self), self, update);
}

static void
nf_panel_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_object (value, nf_panel_get_workspace (object));
}

static void
nf_panel_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  NfPanelPrivate *priv = nf_panel_get_instance_private (NF_PANEL (object));

  if (g_set_object (&priv->workspace, g_value_get_object (value)))
    g_object_notify_by_pspec (object, pspec);
}

static void
nf_panel_compute_expand (GtkWidget *widget, gboolean *hexpand, gboolean *vexpand)
{
  GtkWidget *child = gtk_widget_get_first_child (widget);

  *hexpand = child != NULL && gtk_widget_compute_expand (child, GTK_ORIENTATION_HORIZONTAL);
  *vexpand = child != NULL && gtk_widget_compute_expand (child, GTK_ORIENTATION_VERTICAL);
}

static void
nf_panel_dispose (GObject *object)
{
  NfPanelPrivate *priv = nf_panel_get_instance_private (NF_PANEL (object));
  GtkWidget *child;

  if (NF_PANEL_GET_CLASS (object)->has_template)
    gtk_widget_dispose_template (GTK_WIDGET (object), G_OBJECT_TYPE (object));
  while ((child = gtk_widget_get_first_child (GTK_WIDGET (object))) != NULL)
    gtk_widget_unparent (child);
  g_clear_handle_id (&priv->update_idle, g_source_remove);
  g_clear_object (&priv->workspace);
  G_OBJECT_CLASS (nf_panel_parent_class)->dispose (object);
}

void
nf_panel_class_set_template (gpointer klass, const char *resource)
{
  gtk_widget_class_set_template_from_resource (klass, resource);
  NF_PANEL_CLASS (klass)->has_template = TRUE;
}

static void
nf_panel_class_init (NfPanelClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = nf_panel_get_property;
  object_class->set_property = nf_panel_set_property;
  object_class->dispose = nf_panel_dispose;
  GTK_WIDGET_CLASS (klass)->compute_expand = nf_panel_compute_expand;
  gtk_widget_class_set_layout_manager_type (GTK_WIDGET_CLASS (klass), GTK_TYPE_BIN_LAYOUT);
  g_object_class_install_property (
    object_class, PROP_WORKSPACE,
    g_param_spec_object ("workspace", NULL, NULL, NF_TYPE_WORKSPACE,
                         G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS));
}

static void
nf_panel_init (NfPanel *self)
{
  /* Connected "after", so that the template's bindings have passed the workspace on by then. */
  g_signal_connect_after (self, "notify::workspace", G_CALLBACK (on_workspace_set), NULL);
}
