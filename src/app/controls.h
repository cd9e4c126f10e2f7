/* Small helpers for GTK's stock widgets. The "update" ones do nothing where nothing changes, since
 * they run on every motion of a drag. */

#pragma once

#include <adwaita.h>

#include "doc/editing/document.h"

void nf_label_update (GtkLabel *label, const char *format, ...) G_GNUC_PRINTF (2, 3);
void nf_spin_update (GtkSpinButton *spin, int value);
void nf_widget_set_css_class (GtkWidget *widget, const char *name, gboolean present);

/* GTK's own call sets the name before the target, and warns in between. */
void nf_actionable_set (gpointer actionable, const char *detailed_name);

GtkWidget *nf_icon_button_new (const char *icon, const char *label);

/* Builds the button's popover when it is first opened, where GTK would do so at start-up. */
void nf_menu_button_defer (GtkMenuButton *button, GMenuModel *menu);

/* These take plain text, where libadwaita would take markup. */
GtkWidget *nf_action_row_new (const char *title, const char *subtitle);
void nf_status_page_show_error (AdwStatusPage *page, const GError *error);

/* Fills it with the translations of `titles`, which ends with NULL. */
void nf_drop_down_fill (GtkDropDown *drop_down, const char *const *titles);

/* Lets the button cut a long choice short, where it would otherwise widen its pane. */
void nf_drop_down_allow_shrinking (GtkDropDown *drop_down);

/* Hands the keyboard to the canvas if it is within `widget`, which is about to go. */
void nf_widget_yield_focus (gpointer widget);

/* A spin button for one of a slice's numbers. Holding a button or a key is one undo step. */
GtkSpinButton *nf_spin_new (NfDocument *document, const char *label, int min, int max);

/* At most `limit` of the strings, one to a line, and then how many more there are. */
char *nf_join_lines (const GPtrArray *lines, guint limit);

/* `path` with the home folder as "~". */
char *nf_abbreviate_path (const char *path);

/* The reverse, for a path that was typed. A relative one starts at `base`. */
char *nf_expand_path (const char *typed, const char *base);

/* Without a compositor, an arrow would sit in a black strip. */
void nf_popover_suit_display (GtkPopover *popover);

/* A number that is out of range is brought into it, and other text changes nothing. */
void nf_spin_take_integers (GtkSpinButton *spin);

/* Otherwise a long list seems to end where its popover does. */
void nf_drop_down_show_scrollbar (gpointer widget);
