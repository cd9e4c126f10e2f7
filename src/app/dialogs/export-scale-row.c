#include "app/dialogs/export-scale-row.h"

#include <glib/gi18n.h>

#include "app/controls/accessible.h"
#include "app/controls/spin.h"
#include "doc/model/slice-ops.h"

struct _NfExportScaleRow
{
  AdwActionRow parent_instance;

  GtkSpinButton *spin;
  GtkButton *use;

  float own, viewed; /* the current slice's scale, and the preview's */
  gboolean is_mixed; /* other slices have other scales */
  int chosen;
  float in_spin; /* the scale that the spin button was last given */
};

G_DEFINE_FINAL_TYPE (NfExportScaleRow, nf_export_scale_row, ADW_TYPE_ACTION_ROW)

static guint changed_signal;

static float
get_scale (NfExportScaleRow *self)
{
  return self->chosen > 0 ? (float) self->chosen : self->own;
}

/* A fraction shows as it is, and steps from there to whole numbers. */
static gboolean
show_fraction (NfExportScaleRow *self)
{
  g_autofree char *text = g_strdup_printf ("%.2g", self->in_spin);

  if (nf_scale_is_whole (self->in_spin) ||
      gtk_spin_button_get_value_as_int (self->spin) != (int) self->in_spin)
    return FALSE;
  gtk_editable_set_text (GTK_EDITABLE (self->spin), text);
  return TRUE;
}

static void
update_spin (NfExportScaleRow *self, float scale)
{
  const gboolean is_new = self->in_spin != scale;

  self->in_spin = scale;
  gtk_adjustment_set_lower (gtk_spin_button_get_adjustment (self->spin), MIN ((int) scale, 1));
  /* This also has the text written again. */
  if (is_new || !nf_spin_holds (self->spin, (int) scale))
    gtk_spin_button_set_value (self->spin, (int) scale);
}

static void
show (NfExportScaleRow *self)
{
  const gboolean differs = self->viewed != get_scale (self);
  g_autofree char *difference = g_strdup_printf (_ ("The preview is at %g×."), self->viewed);
  g_autofree char *label = g_strdup_printf (_ ("Use %g×"), self->viewed);
  const char *mixture = self->is_mixed && self->chosen == 0 ? _ ("Other slices differ.") : "";
  g_autofree char *remarks = g_strjoin (" ", differs ? difference : "", mixture, NULL);

  update_spin (self, get_scale (self));
  adw_action_row_set_subtitle (ADW_ACTION_ROW (self), g_strstrip (remarks));
  gtk_button_set_label (self->use, label);
  if (gtk_widget_is_focus (GTK_WIDGET (self->use)))
    gtk_widget_grab_focus (GTK_WIDGET (self->spin));
  gtk_widget_set_visible (GTK_WIDGET (self->use), differs && nf_scale_is_whole (self->viewed));
}

void
nf_export_scale_row_update (NfExportScaleRow *self, NfWorkspace *workspace)
{
  NfDocument *document = nf_workspace_get_document (workspace);
  const GPtrArray *slices = nf_document_get_slices (document);
  g_auto (NfResolved) current = nf_document_resolve_current (document);

  self->own = nf_slice_scale (&current.settings);
  self->viewed = nf_workspace_get_scale (workspace);
  self->is_mixed = FALSE;
  for (guint i = 0; i < slices->len; i++)
    self->is_mixed |= nf_slice_scale (&nf_slices_at (slices, i)->settings) != self->own;
  show (self);
}

int
nf_export_scale_row_get_chosen (NfExportScaleRow *self)
{
  return self->chosen;
}

int
nf_export_scale_row_get_shown (NfExportScaleRow *self)
{
  return MAX (1, (int) (get_scale (self) + 0.5f));
}

void
nf_export_scale_row_choose (NfExportScaleRow *self, int scale)
{
  self->chosen = scale;
  show (self);
  g_signal_emit (self, changed_signal, 0);
}

static void
on_value_changed (NfExportScaleRow *self)
{
  if (!nf_spin_holds (self->spin, (int) get_scale (self)))
    nf_export_scale_row_choose (self, gtk_spin_button_get_value_as_int (self->spin));
}

static void
use_viewed (NfExportScaleRow *self)
{
  nf_export_scale_row_choose (self, (int) self->viewed);
}

static void
nf_export_scale_row_class_init (NfExportScaleRowClass *klass)
{
  changed_signal = g_signal_new ("changed", NF_TYPE_EXPORT_SCALE_ROW, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
}

static void
nf_export_scale_row_init (NfExportScaleRow *self)
{
  self->own = self->viewed = self->in_spin = 1;
  self->use = g_object_new (GTK_TYPE_BUTTON, "valign", GTK_ALIGN_CENTER, NULL);
  self->spin =
    g_object_new (GTK_TYPE_SPIN_BUTTON, "valign", GTK_ALIGN_CENTER, "width-chars", 3, NULL);
  nf_spin_set_range (self->spin, 1, NF_MAX_SCALE);
  nf_accessible_set_label (self->spin, _ ("Export scale"));
  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (self), _ ("Scale"));
  adw_action_row_add_suffix (ADW_ACTION_ROW (self), GTK_WIDGET (self->use));
  adw_action_row_add_suffix (ADW_ACTION_ROW (self), GTK_WIDGET (self->spin));
  g_signal_connect_swapped (self->use, "clicked", G_CALLBACK (use_viewed), self);
  g_signal_connect_swapped (self->spin, "output", G_CALLBACK (show_fraction), self);
  g_signal_connect_swapped (self->spin, "value-changed", G_CALLBACK (on_value_changed), self);
}
