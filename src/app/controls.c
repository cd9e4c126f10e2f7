#include "config.h"

#include "app/controls.h"

#include <glib/gi18n.h>

#include "app/accessible.h"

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

/* Setting even the same value would wipe out what is being typed. */
void
nf_spin_update (GtkSpinButton *spin, int value)
{
  if (gtk_spin_button_get_value_as_int (spin) != value)
    gtk_spin_button_set_value (spin, value);
}

void
nf_widget_set_css_class (GtkWidget *widget, const char *name, gboolean present)
{
  if (present != gtk_widget_has_css_class (widget, name))
    (present ? gtk_widget_add_css_class : gtk_widget_remove_css_class) (widget, name);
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

GtkWidget *
nf_icon_button_new (const char *icon, const char *label)
{
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "icon-name", icon, "has-frame", FALSE,
                                    "valign", GTK_ALIGN_CENTER, "tooltip-text", label, NULL);

  nf_accessible_set_label (button, label);
  return button;
}

void
nf_popover_suit_display (GtkPopover *popover)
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
      nf_popover_suit_display (gtk_menu_button_get_popover (button));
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

  return g_object_new (ADW_TYPE_ACTION_ROW, "title", title_markup, "subtitle", subtitle_markup,
                       "title-lines", 1, "subtitle-lines", 1, "activatable", TRUE, NULL);
}

void
nf_status_page_show_error (AdwStatusPage *page, const GError *error)
{
  g_autofree char *text = g_utf8_make_valid (error->message, -1);
  g_autofree char *markup = g_markup_escape_text (text, -1);

  adw_status_page_set_description (page, markup);
}

void
nf_drop_down_fill (GtkDropDown *drop_down, const char *const *titles)
{
  g_autoptr (GtkStringList) list = gtk_string_list_new (NULL);

  for (; *titles != NULL; titles++)
    gtk_string_list_append (list, _ (*titles));
  gtk_drop_down_set_model (drop_down, G_LIST_MODEL (list));
}

void
nf_drop_down_show_scrollbar (gpointer widget)
{
  if (GTK_IS_SCROLLED_WINDOW (widget))
    gtk_scrolled_window_set_overlay_scrolling (widget, FALSE);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    nf_drop_down_show_scrollbar (child);
}

static void
bind_short_label (GtkListItemFactory *factory, GtkListItem *item)
{
  gtk_list_item_set_child (
    item, g_object_new (GTK_TYPE_LABEL, "label",
                        gtk_string_object_get_string (gtk_list_item_get_item (item)), "xalign", 0.0,
                        "ellipsize", PANGO_ELLIPSIZE_END, NULL));
}

void
nf_drop_down_allow_shrinking (GtkDropDown *drop_down)
{
  g_autoptr (GtkListItemFactory) factory = gtk_signal_list_item_factory_new ();

  g_signal_connect (factory, "bind", G_CALLBACK (bind_short_label), NULL);
  gtk_drop_down_set_list_factory (drop_down, gtk_drop_down_get_factory (drop_down));
  gtk_drop_down_set_factory (drop_down, factory);
}

void
nf_widget_yield_focus (gpointer widget)
{
  if (gtk_widget_get_focus_child (widget) != NULL || gtk_widget_is_focus (widget))
    gtk_widget_activate_action (widget, "win.focus-canvas", NULL);
}

/* GTK would take anything that is not a number for 0. */
static int
read_number (GtkSpinButton *spin, double *value)
{
  g_autofree char *text = g_strstrip (g_strdup (gtk_editable_get_text (GTK_EDITABLE (spin))));
  gint64 number;

  *value = g_ascii_string_to_signed (text, 10, G_MININT, G_MAXINT, &number, NULL)
             ? (double) number
             : gtk_spin_button_get_value (spin);
  return TRUE;
}

void
nf_spin_take_integers (GtkSpinButton *spin)
{
  /* Undo belongs to the document. */
  g_object_set (spin, "numeric", FALSE, "enable-undo", FALSE, NULL);
  g_signal_connect (spin, "input", G_CALLBACK (read_number), NULL);
}

static void
allow_scrolling (GtkWidget *widget, gboolean allow)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (widget);

  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++)
    {
      g_autoptr (GtkEventController) controller = g_list_model_get_item (controllers, i);

      if (GTK_IS_EVENT_CONTROLLER_SCROLL (controller))
        gtk_event_controller_set_propagation_phase (controller,
                                                    allow ? GTK_PHASE_BUBBLE : GTK_PHASE_NONE);
    }
}

static gboolean
bracket_gesture (NfDocument *document, GdkEvent *event, GtkEventController *controller)
{
  const GdkEventType type = gdk_event_get_event_type (event);
  GtkWidget *spin = gtk_event_controller_get_widget (controller);

  if (type == GDK_BUTTON_PRESS || type == GDK_KEY_PRESS)
    nf_document_begin_gesture (document);
  if (type == GDK_BUTTON_RELEASE || type == GDK_KEY_RELEASE)
    nf_document_commit_gesture (document);

  /* The wheel scrolls the panel past a number, unless the user has clicked into it. */
  if (type == GDK_SCROLL)
    allow_scrolling (spin, gtk_widget_get_focus_child (spin) != NULL);
  return GDK_EVENT_PROPAGATE;
}

GtkSpinButton *
nf_spin_new (NfDocument *document, const char *label, int min, int max)
{
  GtkWidget *spin = gtk_spin_button_new_with_range (min, max, 1);
  GtkEventController *events = gtk_event_controller_legacy_new ();
  GtkEventController *focus = gtk_event_controller_focus_new ();

  g_object_set (spin, "width-chars", 3, "max-width-chars", 3, "hexpand", TRUE, NULL);
  nf_spin_take_integers (GTK_SPIN_BUTTON (spin));
  nf_accessible_set_label (spin, label);
  gtk_event_controller_set_propagation_phase (events, GTK_PHASE_CAPTURE);
  g_signal_connect_object (events, "event", G_CALLBACK (bracket_gesture), document,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (focus, "leave", G_CALLBACK (nf_document_commit_gesture), document,
                           G_CONNECT_SWAPPED);
  gtk_widget_add_controller (spin, events);
  gtk_widget_add_controller (spin, focus);
  return GTK_SPIN_BUTTON (spin);
}

char *
nf_join_lines (const GPtrArray *lines, guint limit)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < MIN (lines->len, limit); i++)
    g_string_append_printf (text, "%s%s", i > 0 ? "\n" : "", (const char *) lines->pdata[i]);
  if (lines->len > limit)
    {
      g_string_append_c (text, '\n');
      g_string_append_printf (text, ngettext ("…and %u more", "…and %u more", lines->len - limit),
                              lines->len - limit);
    }
  return g_string_free (text, FALSE);
}

char *
nf_abbreviate_path (const char *path)
{
  const char *home = g_get_home_dir ();
  const gsize length = strlen (home);
  const gboolean at_home =
    g_str_has_prefix (path, home) && (path[length] == '\0' || G_IS_DIR_SEPARATOR (path[length]));
  g_autofree char *short_path = at_home ? g_strconcat ("~", path + length, NULL) : g_strdup (path);

  return g_filename_display_name (short_path);
}

char *
nf_expand_path (const char *typed, const char *base)
{
  if (typed[0] == '~' && (typed[1] == '\0' || G_IS_DIR_SEPARATOR (typed[1])))
    return g_build_filename (g_get_home_dir (), typed + 1, NULL);
  return g_canonicalize_filename (typed, base);
}
