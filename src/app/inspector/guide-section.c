#include "app/inspector/guide-section.h"

#include <glib/gi18n.h>

#include "app/controls/accessible.h"
#include "app/controls/controls.h"
#include "app/inspector/number-grid.h"
#include "app/inspector/pins-panel.h"
#include "doc/editing/edit-guides.h"

#define PROP_MODE 1

static const struct
{
  const char *title, *tooltip, *add, *clear;
} words[] = {
  [NF_MODE_PADDING] = { N_ ("Padding"),
                        N_ (
                          "Where text and icons go. Unless it is set, that is inside the borders."),
                        N_ ("Set Padding"), N_ ("Remove Padding") },
  [NF_MODE_OUTSET] = { N_ ("Overhang"),
                       N_ ("How far a shadow or glow hangs outside the layout box"),
                       N_ ("Set Overhang"), N_ ("Remove Overhang") },
  [NF_MODE_PINS] = { N_ ("Pins"), N_ ("Details in mid-edge that keep their size"), N_ ("Add Pins"),
                     N_ ("Remove All Pins") },
};

struct _NfGuideSection
{
  NfPanel parent_instance;

  NfMode mode;
  GtkBox *column;
  GtkButton *button;
  GtkWidget *offer;  /* of the art's shadow, in the section for the outset */
  GtkWidget *fields; /* made when first shown, so that the window opens sooner */
  gboolean is_open;
};

G_DEFINE_FINAL_TYPE (NfGuideSection, nf_guide_section, NF_TYPE_PANEL)

static void
create_fields (NfGuideSection *self)
{
  self->fields =
    g_object_new (self->mode == NF_MODE_PINS ? NF_TYPE_PINS_PANEL : NF_TYPE_NUMBER_GRID, NULL);
  if (self->mode != NF_MODE_PINS)
    nf_number_grid_set_mode (NF_NUMBER_GRID (self->fields), self->mode);
  gtk_box_append (self->column, self->fields);
  g_object_set (self->fields, "workspace", nf_panel_get_workspace (self), NULL);
}

static void
set_open (NfGuideSection *self, gboolean is_open)
{
  const char *label = _ (is_open ? words[self->mode].clear : words[self->mode].add);

  self->is_open = is_open;
  if (is_open && self->fields == NULL)
    create_fields (self);
  if (self->fields != NULL)
    gtk_widget_set_visible (self->fields, is_open);
  gtk_button_set_icon_name (self->button, is_open ? "list-remove-symbolic" : "list-add-symbolic");
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->button), label);
  nf_accessible_set_label (self->button, label);
}

static void
on_clicked (NfGuideSection *self)
{
  NfViewOptions *options = nf_panel_get_options (self);

  if (!self->is_open)
    {
      g_object_set (options, "mode", self->mode, NULL);
      return;
    }
  nf_edit_clear_guides (nf_panel_get_document (self), self->mode);
  if (options->mode == self->mode)
    g_object_set (options, "mode", NF_MODE_BORDERS, NULL);
  set_open (self, FALSE);
}

static gboolean
is_set_in_any (NfGuideSection *self)
{
  g_autoptr (GPtrArray) selected = nf_workspace_list_selected (nf_panel_get_workspace (self));

  for (guint i = 0; i < selected->len; i++)
    if (nf_guides_are_set (self->mode, &nf_slices_at (selected, i)->settings))
      return TRUE;
  return FALSE;
}

/* It stays open for as long as the slice is selected, or what is below would move while in use. */
static void
nf_guide_section_update (NfPanel *panel, const NfResolved *current, guint changes)
{
  NfGuideSection *self = NF_GUIDE_SECTION (panel);
  const gboolean is_open = (self->is_open && !(changes & NF_CHANGE_SELECTION)) ||
                           nf_panel_get_options (self)->mode == self->mode || is_set_in_any (self);

  if (is_open != self->is_open)
    set_open (self, is_open);
  if (self->offer != NULL)
    gtk_widget_set_visible (self->offer, nf_edit_offers_outset (current));
}

static void
nf_guide_section_setup (NfPanel *panel)
{
  NfGuideSection *self = NF_GUIDE_SECTION (panel);
  GtkBox *heading =
    g_object_new (GTK_TYPE_BOX, "css-classes", (const char *[]){ "section", NULL }, NULL);
  GtkWidget *title =
    g_object_new (GTK_TYPE_LABEL, "label", _ (words[self->mode].title), "tooltip-text",
                  _ (words[self->mode].tooltip), "xalign", 0.0, "hexpand", TRUE, "ellipsize",
                  PANGO_ELLIPSIZE_END, "css-classes", (const char *[]){ "heading", NULL }, NULL);

  self->column = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 0));
  self->button = g_object_new (GTK_TYPE_BUTTON, "has-frame", FALSE, NULL);
  g_signal_connect_swapped (self->button, "clicked", G_CALLBACK (on_clicked), self);
  gtk_box_append (heading, title);
  gtk_box_append (heading, GTK_WIDGET (self->button));
  gtk_box_append (self->column, GTK_WIDGET (heading));
  if (self->mode == NF_MODE_OUTSET)
    {
      self->offer =
        g_object_new (GTK_TYPE_BUTTON, "label", _ ("Use Shadow"), "tooltip-text",
                      _ ("Let the shadow or glow of this art hang outside the layout box"),
                      "action-name", "win.detect-outset", "visible", FALSE, NULL);
      gtk_box_append (self->column, self->offer);
    }
  gtk_widget_set_parent (GTK_WIDGET (self->column), GTK_WIDGET (self));
  set_open (self, FALSE);
}

static void
nf_guide_section_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  NF_GUIDE_SECTION (object)->mode = g_value_get_enum (value);
}

static void
nf_guide_section_class_init (NfGuideSectionClass *klass)
{
  g_autoptr (GTypeClass) options = g_type_class_ref (NF_TYPE_VIEW_OPTIONS);
  const GType mode = g_object_class_find_property (G_OBJECT_CLASS (options), "mode")->value_type;

  NF_PANEL_CLASS (klass)->setup = nf_guide_section_setup;
  NF_PANEL_CLASS (klass)->update = nf_guide_section_update;
  G_OBJECT_CLASS (klass)->set_property = nf_guide_section_set_property;
  g_object_class_install_property (G_OBJECT_CLASS (klass), PROP_MODE,
                                   g_param_spec_enum ("mode", NULL, NULL, mode, NF_MODE_PADDING,
                                                      G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));
}

static void
nf_guide_section_init (NfGuideSection *self)
{
}
