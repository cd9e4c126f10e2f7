/* The base of the widgets that show a workspace. Its "workspace" property is set once, usually by a
 * binding in the parent's template. Panels bound in that way are updated before their parent.
 *
 * It has one child. A subclass with its own measure or size_allocate unsets the layout manager. */

#pragma once

#include <adwaita.h>

#include "app/state/workspace.h"

#define NF_TYPE_PANEL (nf_panel_get_type ())
G_DECLARE_DERIVABLE_TYPE (NfPanel, nf_panel, NF, PANEL, GtkWidget)

struct _NfPanelClass
{
  GtkWidgetClass parent_class;

  /* Both may be NULL. `update` runs after `setup`, with every flag, and then after each change. */
  void (*setup) (NfPanel *self);
  void (*update) (NfPanel *self, const NfResolved *current, guint changes);

  gboolean has_template;
};

/* Sets the class's template, which the panel will also dispose of. */
void nf_panel_class_set_template (gpointer klass, const char *resource);

NfWorkspace *nf_panel_get_workspace (gpointer self);
NfDocument *nf_panel_get_document (gpointer self);
NfViewOptions *nf_panel_get_options (gpointer self);
NfResolved nf_panel_resolve_current (gpointer self);

/* The panel in the button's popover. The first call makes both, with the workspace of `self`. */
gpointer nf_panel_ensure_popover (gpointer self, GtkMenuButton *button, GType type);

/* Calls `update` with NF_CHANGE_LAYOUT when idle, since labels must not change during layout. */
void nf_panel_queue_update (gpointer self);
