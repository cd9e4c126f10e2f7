#include "config.h"

#include "app/controls/message-bar.h"

#include "app/controls/accessible.h"
#include "app/controls/controls.h"
#include "app/controls/prompts.h"

#define MOST_UNCUT_CHARS 150

struct _NfMessageBar
{
  AdwBin parent_instance;

  GtkImage *icon;
  GtkLabel *heading;
  GtkLabel *body;
  GtkWidget *details;
  GtkButton *button;

  char *text;
};

G_DEFINE_FINAL_TYPE (NfMessageBar, nf_message_bar, ADW_TYPE_BIN)

void
nf_message_bar_show (NfMessageBar *self, GtkMessageType type, const char *heading, const char *body)
{
  static const char *const looks[][2] = {
    [GTK_MESSAGE_INFO] = { "dialog-information-symbolic", "accent" },
    [GTK_MESSAGE_WARNING] = { "dialog-warning-symbolic", "warning" },
    [GTK_MESSAGE_ERROR] = { "dialog-error-symbolic", "error" },
  };
  g_autofree char *first_line = NULL;

  g_free (self->text);
  self->text = g_utf8_make_valid (body, -1);
  first_line = g_strndup (self->text, strcspn (self->text, "\n"));

  gtk_image_set_from_icon_name (self->icon, looks[type][0]);
  gtk_widget_set_css_classes (GTK_WIDGET (self->icon), (const char *[]){ looks[type][1], NULL });
  gtk_label_set_text (self->heading, heading);
  gtk_label_set_text (self->body, first_line);
  gtk_widget_set_visible (self->details, strchr (self->text, '\n') != NULL ||
                                           g_utf8_strlen (self->text, -1) > MOST_UNCUT_CHARS);
  gtk_widget_set_visible (GTK_WIDGET (self->button), FALSE);
  gtk_widget_set_visible (GTK_WIDGET (self), TRUE);
}

void
nf_message_bar_set_button (NfMessageBar *self, const char *label, const char *action)
{
  gtk_button_set_label (self->button, label);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (self->button), action);
  gtk_widget_set_visible (GTK_WIDGET (self->button), TRUE);
}

void
nf_message_bar_hide (NfMessageBar *self)
{
  nf_widget_show_or_hide (self, FALSE);
}

gboolean
nf_message_bar_is_showing (NfMessageBar *self, const char *heading)
{
  return gtk_widget_get_visible (GTK_WIDGET (self)) &&
         g_str_equal (gtk_label_get_text (self->heading), heading);
}

void
nf_message_bar_withdraw (NfMessageBar *self, const char *heading)
{
  if (nf_message_bar_is_showing (self, heading))
    nf_message_bar_hide (self);
}

static void
show_details (NfMessageBar *self)
{
  nf_ask (gtk_widget_get_root (GTK_WIDGET (self)), gtk_label_get_text (self->heading), self->text,
          NULL, NULL, NULL, NULL);
}

static void
nf_message_bar_dispose (GObject *object)
{
  g_clear_pointer (&NF_MESSAGE_BAR (object)->text, g_free);
  adw_bin_set_child (ADW_BIN (object), NULL);
  gtk_widget_dispose_template (GTK_WIDGET (object), NF_TYPE_MESSAGE_BAR);

  G_OBJECT_CLASS (nf_message_bar_parent_class)->dispose (object);
}

static void
nf_message_bar_class_init (NfMessageBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = nf_message_bar_dispose;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/controls/message-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, NfMessageBar, icon);
  gtk_widget_class_bind_template_child (widget_class, NfMessageBar, heading);
  gtk_widget_class_bind_template_child (widget_class, NfMessageBar, body);
  gtk_widget_class_bind_template_child (widget_class, NfMessageBar, details);
  gtk_widget_class_bind_template_child (widget_class, NfMessageBar, button);
  gtk_widget_class_bind_template_callback (widget_class, nf_message_bar_hide);
  gtk_widget_class_bind_template_callback (widget_class, show_details);
}

static void
nf_message_bar_init (NfMessageBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  nf_accessible_name_parts (self);
}
