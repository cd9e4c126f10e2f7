#include "app/controls/accessible.h"

#include <adwaita.h>
#include <glib/gi18n.h>

void
nf_accessible_set_label (gpointer widget, const char *label)
{
  gtk_accessible_update_property (widget, GTK_ACCESSIBLE_PROPERTY_LABEL, label, -1);
}

static void
name_after (gpointer widget, gpointer label_source)
{
  gtk_accessible_update_relation (widget, GTK_ACCESSIBLE_RELATION_LABELLED_BY, label_source, NULL,
                                  -1);
}

static gboolean
lacks_text (gpointer widget)
{
  return GTK_IS_SPIN_BUTTON (widget) || GTK_IS_MENU_BUTTON (widget) ||
         GTK_IS_COLOR_BUTTON (widget) || GTK_IS_DROP_DOWN (widget) ||
         (GTK_IS_BUTTON (widget) && !GTK_IS_LABEL (gtk_button_get_child (widget)));
}

void
nf_accessible_name_parts (gpointer widget)
{
  GtkWidget *parent = gtk_widget_get_parent (widget);

  if (GTK_IS_BUTTON (widget) && (GTK_IS_DROP_DOWN (parent) || GTK_IS_COLOR_BUTTON (parent)))
    name_after (widget, parent);
  else if (GTK_IS_EXPANDER (widget))
    name_after (widget, gtk_expander_get_label_widget (widget));
  else if (GTK_IS_BUTTON (widget) && gtk_widget_has_css_class (widget, "close"))
    nf_accessible_set_label (widget, _ ("Close"));
  else if (GTK_IS_BUTTON (widget) && gtk_button_get_label (widget) == NULL &&
           !lacks_text (widget) && !GTK_IS_MENU_BUTTON (parent))
    name_after (widget, gtk_button_get_child (widget));
  else if (GTK_IS_MENU_BUTTON (widget) && ADW_IS_SPLIT_BUTTON (parent))
    nf_accessible_set_label (widget,
                             adw_split_button_get_dropdown_tooltip (ADW_SPLIT_BUTTON (parent)));
  else if (gtk_widget_get_tooltip_text (widget) != NULL && lacks_text (widget))
    nf_accessible_set_label (widget, gtk_widget_get_tooltip_text (widget));

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    nf_accessible_name_parts (child);
}

static gboolean
leave_list (GtkWidget *list, GVariant *arguments, gpointer direction)
{
  gtk_widget_set_can_focus (list, FALSE);
  g_signal_emit_by_name (gtk_widget_get_root (list), "move-focus", GPOINTER_TO_INT (direction));
  gtk_widget_set_can_focus (list, TRUE);
  return TRUE;
}

void
nf_accessible_tab_past_items (gpointer list)
{
  static const struct
  {
    GdkModifierType modifiers;
    GtkDirectionType direction;
  } tabs[] = { { 0, GTK_DIR_TAB_FORWARD }, { GDK_SHIFT_MASK, GTK_DIR_TAB_BACKWARD } };
  GtkEventController *controller = gtk_shortcut_controller_new ();

  for (gsize i = 0; i < G_N_ELEMENTS (tabs); i++)
    gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (controller),
      gtk_shortcut_new (
        gtk_keyval_trigger_new (GDK_KEY_Tab, tabs[i].modifiers),
        gtk_callback_action_new (leave_list, GINT_TO_POINTER (tabs[i].direction), NULL)));
  gtk_widget_add_controller (list, controller);
}
