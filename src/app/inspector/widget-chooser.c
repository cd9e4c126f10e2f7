#include "app/inspector/widget-chooser.h"

#include <glib/gi18n.h>

#include "app/controls/controls.h"
#include "app/controls/slice-menu.h"
#include "app/controls/widget-titles.h"
#include "app/inspector/widget-form.h"
#include "doc/editing/edit-widgets.h"
#include "doc/widgets/looks.h"

struct _NfWidgetChooser
{
  NfPanel parent_instance;

  GtkMenuButton *edit, *make;
  GtkButton *suggestion;
};

G_DEFINE_FINAL_TYPE (NfWidgetChooser, nf_widget_chooser, NF_TYPE_PANEL)

static GtkLabel *
new_label (const char *text)
{
  return g_object_new (GTK_TYPE_LABEL, "label", text, "ellipsize", PANGO_ELLIPSIZE_END, "xalign",
                       0.0, "hexpand", TRUE, NULL);
}

/* The form is built only for whoever opens it. */
static void
prepare_form (GtkMenuButton *button, gpointer self)
{
  nf_widget_form_refresh (nf_panel_ensure_popover (self, button, NF_TYPE_WIDGET_FORM));
  gtk_widget_set_halign (GTK_WIDGET (gtk_menu_button_get_popover (button)), GTK_ALIGN_END);
}

static void
show_suggestion (NfWidgetChooser *self, const NfResolved *current)
{
  NfDocument *document = nf_panel_get_document (self);
  g_autoptr (GPtrArray) states =
    current->image != NULL && nf_selection_count (nf_document_get_selection (document)) == 1
      ? nf_suggest_states (nf_document_get_project (document), current->slice)
      : NULL;

  gtk_widget_set_visible (GTK_WIDGET (self->suggestion), states != NULL);
  gtk_widget_set_visible (gtk_menu_button_get_child (self->make), states == NULL);
  gtk_widget_set_hexpand (GTK_WIDGET (self->make), states == NULL);
  if (states != NULL)
    nf_label_update (GTK_LABEL (gtk_button_get_child (self->suggestion)),
                     ngettext ("Button of %u Sprite", "Button of %u Sprites", states->len),
                     states->len);
}

static void
nf_widget_chooser_update (NfPanel *panel, const NfResolved *current, guint changes)
{
  NfWidgetChooser *self = NF_WIDGET_CHOOSER (panel);
  NfDocument *document = nf_panel_get_document (self);
  const NfState *state = nf_document_get_project (document)->state;
  int index;

  if (!(changes & (NF_CHANGE_LIST | NF_CHANGE_SELECTION | NF_CHANGE_WIDGETS | NF_CHANGE_ART)))
    return;
  index = nf_document_find_selected_widget (document);
  gtk_widget_set_visible (GTK_WIDGET (self), state->slices->len > 1 || state->widgets->len > 0);
  gtk_widget_set_visible (GTK_WIDGET (self->edit), index >= 0);
  gtk_widget_set_visible (GTK_WIDGET (self->make), index < 0);
  show_suggestion (self, current);
  if (index >= 0)
    {
      g_autofree char *title = nf_widget_describe (state->widgets->pdata[index]);

      nf_label_update (GTK_LABEL (gtk_menu_button_get_child (self->edit)), "%s", title);
    }
}

static void
nf_widget_chooser_class_init (NfWidgetChooserClass *klass)
{
  NF_PANEL_CLASS (klass)->update = nf_widget_chooser_update;
}

static void
nf_widget_chooser_init (NfWidgetChooser *self)
{
  GtkBox *row = g_object_new (GTK_TYPE_BOX, "hexpand", FALSE, NULL);

  self->edit = g_object_new (GTK_TYPE_MENU_BUTTON, "child", new_label (""), "always-show-arrow",
                             TRUE, "hexpand", TRUE, "tooltip-text", _ ("Edit the Widget"), NULL);
  self->make = g_object_new (GTK_TYPE_MENU_BUTTON, "child", new_label (_ ("Make Widget")),
                             "always-show-arrow", TRUE, "tooltip-text", _ ("Make Widget"), NULL);
  self->suggestion = g_object_new (
    GTK_TYPE_BUTTON, "child", new_label (""), "action-name", "win.make-suggested", "tooltip-text",
    _ ("Sprites of this shape look like the states of a button"), NULL);
  gtk_menu_button_set_create_popup_func (self->edit, prepare_form, self, NULL);
  nf_menu_button_defer (self->make, nf_slice_menu_get_widgets ());
  gtk_box_append (row, GTK_WIDGET (self->edit));
  gtk_box_append (row, GTK_WIDGET (self->suggestion));
  gtk_box_append (row, GTK_WIDGET (self->make));
  gtk_widget_add_css_class (GTK_WIDGET (row), "widget-row");
  gtk_widget_set_parent (GTK_WIDGET (row), GTK_WIDGET (self));
}
