#include "config.h"

#include "app/dialogs/pack-form.h"

#include "app/controls/spin.h"
#include "doc/base/error.h"

struct _NfPackForm
{
  AdwBin parent_instance;

  GtkSwitch *shrink;
  GtkSpinButton *extrude;
  GtkSpinButton *max_size;
  GtkSwitch *power_of_two;
  GtkWidget *mips_row;
  GtkSpinButton *mips;
};

G_DEFINE_FINAL_TYPE (NfPackForm, nf_pack_form, ADW_TYPE_BIN)

static guint changed_signal;

static void
emit_changed (NfPackForm *self)
{
  g_signal_emit (self, changed_signal, 0);
}

NfPackOptions
nf_pack_form_get (NfPackForm *self)
{
  return (NfPackOptions){
    .shrink = gtk_switch_get_active (self->shrink),
    .power_of_two = gtk_switch_get_active (self->power_of_two),
    .extrude = gtk_spin_button_get_value_as_int (self->extrude),
    .max_size = gtk_spin_button_get_value_as_int (self->max_size),
    .mips = gtk_spin_button_get_value_as_int (self->mips),
  };
}

void
nf_pack_form_set (NfPackForm *self, const NfPackOptions *options)
{
  gtk_switch_set_active (self->shrink, options->shrink);
  gtk_switch_set_active (self->power_of_two, options->power_of_two);
  gtk_spin_button_set_value (self->extrude, options->extrude);
  gtk_spin_button_set_value (self->max_size, options->max_size);
  gtk_spin_button_set_value (self->mips, options->mips);
}

void
nf_pack_form_show_mips (NfPackForm *self)
{
  gtk_widget_set_visible (self->mips_row, TRUE);
}

static void
nf_pack_form_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), NF_TYPE_PACK_FORM);

  G_OBJECT_CLASS (nf_pack_form_parent_class)->dispose (object);
}

static void
nf_pack_form_class_init (NfPackFormClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = nf_pack_form_dispose;

  changed_signal = g_signal_new ("changed", NF_TYPE_PACK_FORM, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);

  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PATH "/dialogs/pack-form.ui");
  gtk_widget_class_bind_template_child (widget_class, NfPackForm, shrink);
  gtk_widget_class_bind_template_child (widget_class, NfPackForm, extrude);
  gtk_widget_class_bind_template_child (widget_class, NfPackForm, max_size);
  gtk_widget_class_bind_template_child (widget_class, NfPackForm, power_of_two);
  gtk_widget_class_bind_template_child (widget_class, NfPackForm, mips_row);
  gtk_widget_class_bind_template_child (widget_class, NfPackForm, mips);
  gtk_widget_class_bind_template_callback (widget_class, emit_changed);
}

static void
nf_pack_form_init (NfPackForm *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  nf_spin_set_range (self->extrude, 0, NF_MAX_EXTRUDE);
  nf_spin_set_range (self->max_size, 1, NF_MAX_SIDE);
  nf_spin_set_range (self->mips, 0, NF_MAX_MIPS);
  nf_pack_form_set (self, &NF_PACK_DEFAULTS);
  gtk_switch_set_active (self->shrink, TRUE);
}
