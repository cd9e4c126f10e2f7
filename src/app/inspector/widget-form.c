#include "config.h"

#include "app/inspector/widget-form.h"

#include <glib/gi18n.h>

#include "app/controls/accessible.h"
#include "app/controls/color.h"
#include "app/controls/controls.h"
#include "app/controls/spin.h"
#include "app/controls/widget-titles.h"
#include "app/drawing/thumbnail.h"
#include "app/inspector/slice-picker.h"
#include "doc/editing/edit-widgets.h"

#define PICTURE_SIZE 22

typedef struct
{
  NfWidgetForm *form;
  GtkWidget *label;
  GtkWidget *button;
  NfThumbnail *picture;
  GtkLabel *name;
} PartRow;

struct _NfWidgetForm
{
  NfPanel parent_instance;

  GtkStack *pages;
  GtkGrid *grid;
  GtkEditable *name;
  GtkColorChooser *color;
  GtkWidget *clear_color, *sharing, *vertical;
  GtkBox *font_row;
  GtkLabel *font_name;
  GtkSpinButton *font_size;
  PartRow rows[NF_PART_COUNT];

  NfSlicePicker *picker; /* made when first needed */
  NfWidgetPart picked_part;
  gboolean is_updating;
};

G_DEFINE_FINAL_TYPE (NfWidgetForm, nf_widget_form, NF_TYPE_PANEL)

static int
find_widget (NfWidgetForm *self)
{
  return self->is_updating ? -1 : nf_document_find_selected_widget (nf_panel_get_document (self));
}

static const NfState *
get_state (NfWidgetForm *self)
{
  return nf_document_get_project (nf_panel_get_document (self))->state;
}

/* A state has a colour of its own only if its slice alone is selected. Otherwise this gives 0. */
static guint
get_colored_slice (NfWidgetForm *self)
{
  const NfSelection *selection = nf_document_get_selection (nf_panel_get_document (self));

  return nf_selection_count (selection) == 1 ? selection->current : 0;
}

static void
commit_name (NfWidgetForm *self)
{
  g_autofree char *name = g_strstrip (g_strdup (gtk_editable_get_text (self->name)));
  g_autoptr (GError) error = NULL;

  if (find_widget (self) >= 0)
    nf_edit_rename_widget (nf_panel_get_document (self), find_widget (self), name, &error);
  nf_widget_set_css_class (GTK_WIDGET (self->name), "error", error != NULL);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->name), error != NULL ? error->message : NULL);
}

static void
on_slice_picked (NfWidgetForm *self, guint id)
{
  gtk_stack_set_visible_child (self->pages, GTK_WIDGET (self->grid));
  gtk_widget_grab_focus (self->rows[self->picked_part].button);
  if (find_widget (self) >= 0)
    nf_edit_set_part (nf_panel_get_document (self), find_widget (self), self->picked_part, id);
}

/* The list is a page of this popover, since in GTK 4.8 a second one would spoil its grab. */
static void
on_part_clicked (PartRow *row)
{
  NfWidgetForm *self = row->form;
  const NfWidgetEntry *widget = get_state (self)->widgets->pdata[find_widget (self)];

  if (self->picker == NULL)
    {
      self->picker =
        g_object_new (NF_TYPE_SLICE_PICKER, "workspace", nf_panel_get_workspace (self), NULL);
      g_signal_connect_swapped (self->picker, "picked", G_CALLBACK (on_slice_picked), self);
      gtk_stack_add_child (self->pages, GTK_WIDGET (self->picker));
    }
  self->picked_part = row - self->rows;
  gtk_stack_set_visible_child (self->pages, GTK_WIDGET (self->picker));
  nf_slice_picker_start (self->picker,
                         !(nf_widget_required_parts (widget->kind) & 1U << self->picked_part));
}

static void
set_color (NfWidgetForm *self, const NfColor *color)
{
  const int index = find_widget (self);

  if (index >= 0)
    nf_edit_set_text_color (
      nf_panel_get_document (self), index,
      nf_find_text_part (get_state (self)->widgets->pdata[index], get_colored_slice (self)), color);
}

static void
on_color_set (NfWidgetForm *self)
{
  GdkRGBA rgba;
  NfColor color;

  gtk_color_chooser_get_rgba (self->color, &rgba);
  color = nf_color_from_rgba (&rgba);
  set_color (self, &color);
}

static void
on_color_cleared (NfWidgetForm *self)
{
  set_color (self, NULL);
}

static void
on_font_size_changed (NfWidgetForm *self)
{
  if (!self->is_updating)
    nf_edit_set_font (nf_panel_get_document (self), get_state (self)->font.path,
                      gtk_spin_button_get_value_as_int (self->font_size));
}

static void
create_row (NfWidgetForm *self, NfWidgetPart part)
{
  PartRow *row = &self->rows[part];
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);

  *row = (PartRow){
    self,
    g_object_new (GTK_TYPE_LABEL, "label", nf_widget_part_title (part), "xalign", 0.0, NULL),
    g_object_new (GTK_TYPE_BUTTON, "child", box, NULL),
    nf_thumbnail_new (PICTURE_SIZE),
    g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "hexpand", TRUE, "ellipsize",
                  PANGO_ELLIPSIZE_MIDDLE, "max-width-chars", 1, NULL),
  };
  gtk_box_append (GTK_BOX (box), GTK_WIDGET (row->picture));
  gtk_box_append (GTK_BOX (box), GTK_WIDGET (row->name));
  gtk_accessible_update_relation (GTK_ACCESSIBLE (row->button), GTK_ACCESSIBLE_RELATION_LABELLED_BY,
                                  row->label, row->name, NULL, -1);
  g_signal_connect_swapped (row->button, "clicked", G_CALLBACK (on_part_clicked), row);
  gtk_grid_attach (self->grid, row->label, 0, (int) part + 1, 1, 1);
  gtk_grid_attach (self->grid, row->button, 1, (int) part + 1, 2, 1);
}

static void
show_parts (NfWidgetForm *self, const NfWidgetEntry *widget)
{
  for (NfWidgetPart part = 0; part < NF_PART_COUNT; part++)
    {
      const PartRow *row = &self->rows[part];
      const gboolean is_shown = (nf_widget_parts (widget->kind) & 1U << part) != 0;
      g_auto (NfResolved) shown =
        nf_document_resolve (nf_panel_get_document (self), widget->parts[part]);

      if (row->label == NULL && is_shown)
        create_row (self, part);
      if (row->label == NULL)
        continue;
      gtk_widget_set_visible (row->label, is_shown);
      gtk_widget_set_visible (row->button, is_shown);
      nf_widget_set_css_class (row->label, "error",
                               widget->parts[part] == 0 &&
                                 (nf_widget_required_parts (widget->kind) & 1U << part));
      nf_thumbnail_show (row->picture, shown.image, shown.settings.rect);
      nf_label_update (row->name, "%s",
                       shown.slice != NULL ? shown.slice->name : C_ ("part", "None"));
    }
}

static void
show_text (NfWidgetForm *self, const NfWidgetEntry *widget)
{
  const NfProject *project = nf_document_get_project (nf_panel_get_document (self));
  const NfWidgetPart part = nf_find_text_part (widget, get_colored_slice (self));
  const GdkRGBA color =
    nf_color_to_rgba (nf_find_text_color (project, widget, get_colored_slice (self)));
  const NfFont *font = &get_state (self)->font;
  g_autofree char *name = font->path != NULL ? g_filename_display_basename (font->path) : NULL;

  gtk_color_chooser_set_rgba (self->color, &color);
  gtk_widget_set_sensitive (self->clear_color, (widget->has_text & 1U << part) != 0);
  nf_label_update (self->font_name, "%s", name != NULL ? name : _ ("Choose…"));
  gtk_widget_set_visible (GTK_WIDGET (self->font_size), name != NULL);
  nf_spin_update (self->font_size, font->size);
}

static void
refresh (NfWidgetForm *self, gboolean is_opening)
{
  const int index = find_widget (self);
  const NfWidgetEntry *widget = index >= 0 ? get_state (self)->widgets->pdata[index] : NULL;

  if (widget == NULL)
    {
      nf_widget_close_popover (self);
      return;
    }
  self->is_updating = TRUE;
  if (is_opening || gtk_widget_get_focus_child (GTK_WIDGET (self->name)) == NULL)
    gtk_editable_set_text (self->name, widget->name);
  show_parts (self, widget);
  show_text (self, widget);
  gtk_widget_set_visible (self->sharing,
                          (nf_widget_parts (widget->kind) & (NF_STATE_PARTS | NF_PART (ON))) != 0);
  gtk_widget_set_visible (self->vertical, (nf_widget_parts (widget->kind) & NF_PART (TRACK)) != 0);
  self->is_updating = FALSE;
}

static void
nf_widget_form_update (NfPanel *panel, const NfResolved *current, guint changes)
{
  if (gtk_widget_get_mapped (GTK_WIDGET (panel)) &&
      (changes & (NF_CHANGE_LIST | NF_CHANGE_WIDGETS | NF_CHANGE_SELECTION)))
    refresh (NF_WIDGET_FORM (panel), FALSE);
}

static void
nf_widget_form_setup (NfPanel *panel)
{
  NfWidgetForm *self = NF_WIDGET_FORM (panel);

  self->font_size =
    nf_spin_new (nf_panel_get_document (self), _ ("Size of the font"), 1, NF_MAX_FONT_SIZE);
  gtk_widget_set_hexpand (GTK_WIDGET (self->font_size), FALSE);
  gtk_widget_add_css_class (GTK_WIDGET (self->font_size), "bare");
  g_signal_connect_swapped (self->font_size, "value-changed", G_CALLBACK (on_font_size_changed),
                            self);
  gtk_box_append (self->font_row, GTK_WIDGET (self->font_size));
}

void
nf_widget_form_refresh (NfWidgetForm *self)
{
  gtk_stack_set_visible_child (self->pages, GTK_WIDGET (self->grid));
  refresh (self, TRUE);
  nf_accessible_name_parts (self);
}

static void
nf_widget_form_class_init (NfWidgetFormClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  NF_PANEL_CLASS (klass)->setup = nf_widget_form_setup;
  NF_PANEL_CLASS (klass)->update = nf_widget_form_update;

  nf_panel_class_set_template (klass, RESOURCE_PATH "/inspector/widget-form.ui");
  gtk_widget_class_bind_template_child (widget_class, NfWidgetForm, pages);
  gtk_widget_class_bind_template_child (widget_class, NfWidgetForm, grid);
  gtk_widget_class_bind_template_child (widget_class, NfWidgetForm, name);
  gtk_widget_class_bind_template_child (widget_class, NfWidgetForm, color);
  gtk_widget_class_bind_template_child (widget_class, NfWidgetForm, clear_color);
  gtk_widget_class_bind_template_child (widget_class, NfWidgetForm, sharing);
  gtk_widget_class_bind_template_child (widget_class, NfWidgetForm, vertical);
  gtk_widget_class_bind_template_child (widget_class, NfWidgetForm, font_row);
  gtk_widget_class_bind_template_child (widget_class, NfWidgetForm, font_name);
  gtk_widget_class_bind_template_callback (widget_class, commit_name);
  gtk_widget_class_bind_template_callback (widget_class, nf_widget_close_popover);
  gtk_widget_class_bind_template_callback (widget_class, on_color_set);
  gtk_widget_class_bind_template_callback (widget_class, on_color_cleared);
}

static void
nf_widget_form_init (NfWidgetForm *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  /* A popover would stay on top of the dialog, and swallow its first click. */
  g_signal_connect (gtk_widget_get_first_child (GTK_WIDGET (self->color)), "clicked",
                    G_CALLBACK (nf_widget_close_popover), NULL);
}
