/* Small helpers for GTK's stock widgets. */

#pragma once

#include <adwaita.h>

/* These do nothing where nothing changes, since they run on every motion of a drag. */
void nf_label_update (GtkLabel *label, const char *format, ...) G_GNUC_PRINTF (2, 3);
void nf_menu_button_update_label (GtkMenuButton *button, const char *label);
void nf_widget_set_css_class (GtkWidget *widget, const char *name, gboolean present);

/* For text with names in it, where a hyphen at a line's end would look like part of one. */
PangoAttrList *nf_attributes_without_hyphens (void);

/* GTK's own call sets the name before the target, and warns in between. */
void nf_actionable_set (gpointer actionable, const char *detailed_name);

/* Lets a button with a label cut it short, where it would otherwise widen its pane. */
void nf_button_allow_shrinking (gpointer button);

GtkWidget *nf_icon_button_new (const char *icon, const char *label);

/* Builds the button's popover when it is first opened, where GTK would do so at start-up. */
void nf_menu_button_defer (GtkMenuButton *button, GMenuModel *menu);

/* These take plain text, where libadwaita would take markup. */
GtkWidget *nf_action_row_new (const char *title, const char *subtitle);

void nf_status_page_show_error (AdwStatusPage *page, const GError *error);

/* Moves the focus to the canvas if it is within `widget`, which is about to be hidden. */
void nf_widget_yield_focus (gpointer widget);

/* Sets whether it is visible, and does that first if need be. */
void nf_widget_show_or_hide (gpointer widget, gboolean visible);

/* Adds an event controller and returns it. The list has pairs of a signal and a handler, which is
 * called with `data` first. */
gpointer nf_widget_add_controller (gpointer widget,
                                   gpointer controller,
                                   GtkPropagationPhase phase,
                                   gpointer data,
                                   ...) G_GNUC_NULL_TERMINATED;

/* Without a compositor, an arrow would sit in a black strip. */
void nf_popover_choose_arrow (GtkPopover *popover);

/* The one that holds `widget`. */
void nf_widget_close_popover (gpointer widget);
