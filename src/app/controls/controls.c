#include "app/controls/controls.h"

#include "app/controls/accessible.h"

void
nf_label_update (GtkLabel *label, const char *format, ...)
{
  g_autofree char *text = NULL;
  va_list args;

  va_start (args, format);
  text = g_strdup_vprintf (format, args);
  va_end (args);
  if (!g_str_equal (text, gtk_label_get_text (label)))
    gtk_label_set_text (label, text);
}

void
nf_menu_button_update_label (GtkMenuButton *button, const char *label)
{
  if (g_strcmp0 (gtk_menu_button_get_label (button), label) != 0)
    gtk_menu_button_set_label (button, label);
}

void
nf_widget_set_css_class (GtkWidget *widget, const char *name, gboolean present)
{
  if (present != gtk_widget_has_css_class (widget, name))
    (present ? gtk_widget_add_css_class : gtk_widget_remove_css_class) (widget, name);
}

PangoAttrList *
nf_attributes_without_hyphens (void)
{
  PangoAttrList *attributes = pango_attr_list_new ();

  pango_attr_list_insert (attributes, pango_attr_insert_hyphens_new (FALSE));
  return attributes;
}

void
nf_actionable_set (gpointer actionable, const char *detailed_name)
{
  g_autofree char *name = NULL;
  g_autoptr (GVariant) target = NULL;

  g_action_parse_detailed_name (detailed_name, &name, &target, NULL);
  gtk_actionable_set_action_name (actionable, NULL);
  gtk_actionable_set_action_target_value (actionable, target);
  gtk_actionable_set_action_name (actionable, name);
}

void
nf_button_allow_shrinking (gpointer button)
{
  gtk_label_set_ellipsize (GTK_LABEL (gtk_button_get_child (button)), PANGO_ELLIPSIZE_END);
}

GtkWidget *
nf_icon_button_new (const char *icon, const char *label)
{
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "icon-name", icon, "has-frame", FALSE,
                                    "valign", GTK_ALIGN_CENTER, "tooltip-text", label, NULL);

  nf_accessible_set_label (button, label);
  return button;
}

void
nf_popover_choose_arrow (GtkPopover *popover)
{
  gtk_popover_set_has_arrow (
    popover, gdk_display_is_composited (gtk_widget_get_display (GTK_WIDGET (popover))));
}

static void
create_menu (GtkMenuButton *button, gpointer menu)
{
  if (gtk_menu_button_get_popover (button) == NULL)
    {
      gtk_menu_button_set_menu_model (button, menu);
      nf_popover_choose_arrow (gtk_menu_button_get_popover (button));
    }
}

void
nf_menu_button_defer (GtkMenuButton *button, GMenuModel *menu)
{
  gtk_menu_button_set_create_popup_func (button, create_menu, g_object_ref (menu), g_object_unref);
}

GtkWidget *
nf_action_row_new (const char *title, const char *subtitle)
{
  g_autofree char *title_markup = g_markup_escape_text (title, -1);
  g_autofree char *subtitle_markup = g_markup_escape_text (subtitle, -1);

  /* GTK warns if a text that may be cut short is narrower than its ellipsis. */
  return g_object_new (ADW_TYPE_ACTION_ROW, "title", title_markup, "subtitle", subtitle_markup,
                       "title-lines", 1, "subtitle-lines", strlen (subtitle) > 3 ? 1 : 0,
                       "activatable", TRUE, NULL);
}

void
nf_status_page_show_error (AdwStatusPage *page, const GError *error)
{
  g_autofree char *text = g_utf8_make_valid (error->message, -1);
  g_autofree char *markup = g_markup_escape_text (text, -1);

  adw_status_page_set_description (page, markup);
}

void
nf_widget_yield_focus (gpointer widget)
{
  if (gtk_widget_get_focus_child (widget) != NULL || gtk_widget_is_focus (widget))
    gtk_widget_activate_action (widget, "win.focus-canvas", NULL);
}

void
nf_widget_show_or_hide (gpointer widget, gboolean visible)
{
  if (!visible)
    nf_widget_yield_focus (widget);
  gtk_widget_set_visible (widget, visible);
}

gpointer
nf_widget_add_controller (
  gpointer widget, gpointer controller, GtkPropagationPhase phase, gpointer data, ...)
{
  const char *signal;
  va_list args;

  va_start (args, data);
  while ((signal = va_arg (args, const char *)) != NULL)
    g_signal_connect_swapped (controller, signal, va_arg (args, GCallback), data);
  va_end (args);
  gtk_event_controller_set_propagation_phase (controller, phase);
  gtk_widget_add_controller (widget, controller);
  return controller;
}

void
nf_widget_close_popover (gpointer widget)
{
  gtk_popover_popdown (GTK_POPOVER (gtk_widget_get_ancestor (widget, GTK_TYPE_POPOVER)));
}
