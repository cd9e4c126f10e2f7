#include "app/controls/spin.h"

#include "app/controls/accessible.h"
#include "doc/base/error.h"

void
nf_spin_set_range (GtkSpinButton *spin, int min, int max)
{
  gtk_spin_button_set_adjustment (spin, gtk_adjustment_new (min, min, max, 1, 8, 0));
  gtk_spin_button_set_numeric (spin, TRUE);
}

gboolean
nf_spin_holds (GtkSpinButton *spin, int value)
{
  double min, max;

  gtk_spin_button_get_range (spin, &min, &max);
  return gtk_spin_button_get_value_as_int (spin) == CLAMP (value, (int) min, (int) max);
}

/* Setting even the same value would wipe out what is being typed. */
void
nf_spin_update (GtkSpinButton *spin, int value)
{
  if (gtk_spin_button_get_value_as_int (spin) != value)
    gtk_spin_button_set_value (spin, value);
}

int
nf_spin_peek (GtkSpinButton *spin)
{
  g_autofree char *text = g_strstrip (g_strdup (gtk_editable_get_text (GTK_EDITABLE (spin))));
  gint64 number;
  double min, max;

  gtk_spin_button_get_range (spin, &min, &max);
  if (!g_ascii_string_to_signed (text, 10, G_MININT, G_MAXINT, &number, NULL))
    return gtk_spin_button_get_value_as_int (spin);
  return (int) CLAMP ((double) number, min, max);
}

/* GTK would take anything that is not a number for 0. */
static int
read_number (GtkSpinButton *spin, double *value)
{
  *value = nf_spin_peek (spin);
  return TRUE;
}

static void
take_integers (GtkSpinButton *spin)
{
  /* Undo belongs to the document. */
  g_object_set (spin, "numeric", FALSE, "enable-undo", FALSE, NULL);
  g_signal_connect (spin, "input", G_CALLBACK (read_number), NULL);
}

void
nf_spin_set_up_length (GtkSpinButton *spin, int least, GCallback on_changed, gpointer object)
{
  nf_spin_set_range (spin, least, NF_MAX_SIDE);
  take_integers (spin);
  g_signal_connect_object (spin, "value-changed", on_changed, object, G_CONNECT_SWAPPED);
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

  gtk_spin_button_set_value (GTK_SPIN_BUTTON (spin), 0);
  g_object_set (spin, "width-chars", 3, "max-width-chars", 3, "hexpand", TRUE, NULL);
  take_integers (GTK_SPIN_BUTTON (spin));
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

void
nf_spin_make_compact (GtkSpinButton *spin)
{
  g_object_set (spin, "width-chars", 1, "max-width-chars", 1, "xalign", 0.5, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (spin), "compact");
  for (GtkWidget *child = gtk_widget_get_first_child (GTK_WIDGET (spin)); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    gtk_widget_set_visible (child, !GTK_IS_BUTTON (child));
}
