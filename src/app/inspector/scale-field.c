#include "app/inspector/scale-field.h"

#include <glib/gi18n.h>
#include <math.h>

#include "app/controls/controls.h"
#include "app/controls/spin.h"
#include "doc/editing/edit.h"

/* The spin button counts steps: 1 and up are whole scales, and 0, -1 and -2 are ½, ⅓ and ¼. */
#define LEAST_STEP (-2)

struct _NfScaleField
{
  NfPanel parent_instance;

  GtkSpinButton *spin;
  GtkButton *adopt;
  float scale; /* the current slice's, which may lie between steps */
};

G_DEFINE_FINAL_TYPE (NfScaleField, nf_scale_field, NF_TYPE_PANEL)

static int
to_step (double scale)
{
  return (int) CLAMP (scale >= 1 ? round (scale) : 2 - round (1 / scale), LEAST_STEP, NF_MAX_SCALE);
}

static float
get_shown_scale (NfScaleField *self)
{
  const int step = gtk_spin_button_get_value_as_int (self->spin);

  if (step == to_step (self->scale))
    return self->scale;
  return step >= 1 ? (float) step : 1 / (float) (2 - step);
}

static gboolean
on_output (NfScaleField *self)
{
  g_autofree char *text = g_strdup_printf ("%.2g×", get_shown_scale (self));

  gtk_editable_set_text (GTK_EDITABLE (self->spin), text);
  return TRUE;
}

/* Text that is no scale changes nothing. */
static int
on_input (NfScaleField *self, double *step)
{
  const double typed = g_strtod (gtk_editable_get_text (GTK_EDITABLE (self->spin)), NULL);

  *step = to_step (typed > 0 ? typed : self->scale);
  return TRUE;
}

static void
on_value_changed (NfScaleField *self)
{
  if (get_shown_scale (self) != self->scale)
    nf_edit_set_scale (nf_panel_get_document (self), get_shown_scale (self));
}

static void
nf_scale_field_update (NfPanel *panel, const NfResolved *current, guint changes)
{
  NfScaleField *self = NF_SCALE_FIELD (panel);
  const float scale = nf_slice_scale (&current->settings);
  const float viewed = nf_workspace_get_scale (nf_panel_get_workspace (self));

  if (scale != self->scale)
    {
      self->scale = scale;
      gtk_spin_button_set_value (self->spin, to_step (scale));
    }
  nf_widget_show_or_hide (self->adopt, viewed != scale);
  /* Translators: a button that adopts a scale. Keep it short. */
  nf_label_update (GTK_LABEL (gtk_button_get_child (self->adopt)), _ ("Use %.2g×"), viewed);
}

static void
nf_scale_field_setup (NfPanel *panel)
{
  NfScaleField *self = NF_SCALE_FIELD (panel);
  GtkBox *row = g_object_new (GTK_TYPE_BOX, "spacing", 4, NULL);

  self->spin =
    nf_spin_new (nf_panel_get_document (self), _ ("Export Scale"), LEAST_STEP, NF_MAX_SCALE);
  g_object_set (self->spin, "hexpand", FALSE, "width-chars", 4, "max-width-chars", 4, NULL);
  /* Of the handlers for "input", the last one decides. */
  g_signal_connect_object (self->spin, "input", G_CALLBACK (on_input), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->spin, "output", G_CALLBACK (on_output), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->spin, "value-changed", G_CALLBACK (on_value_changed), self,
                           G_CONNECT_SWAPPED);
  self->adopt = g_object_new (GTK_TYPE_BUTTON, "label", "", "hexpand", TRUE, "focus-on-click",
                              FALSE, "action-name", "win.adopt-scale", "tooltip-text",
                              _ ("Export at the scale that the preview shows"), "css-classes",
                              (const char *[]){ "flat", "accent", "text-button", NULL }, NULL);
  nf_button_allow_shrinking (self->adopt);
  gtk_box_append (row, GTK_WIDGET (self->spin));
  gtk_box_append (row, GTK_WIDGET (self->adopt));
  gtk_widget_set_parent (GTK_WIDGET (row), GTK_WIDGET (self));
}

static void
nf_scale_field_class_init (NfScaleFieldClass *klass)
{
  NF_PANEL_CLASS (klass)->setup = nf_scale_field_setup;
  NF_PANEL_CLASS (klass)->update = nf_scale_field_update;
}

static void
nf_scale_field_init (NfScaleField *self)
{
}
