#include "app/inspector/pins-panel.h"

#include <glib/gi18n.h>

#include "app/controls/controls.h"
#include "app/controls/spin.h"
#include "doc/base/error.h"
#include "doc/editing/edit-guides.h"

static const struct
{
  const char *title, *add, *add_target;
} directions[] = {
  [NF_ACROSS] = { N_ ("Columns"), N_ ("Pin Columns"), "win.add-pin::across" },
  [NF_DOWN] = { N_ ("Rows"), N_ ("Pin Rows"), "win.add-pin::down" },
};

typedef struct
{
  NfPinsPanel *panel;
  NfGuide guide; /* the first of its two */
  GtkWidget *box;
  GtkSpinButton *spins[2];
} Row;

struct _NfPinsPanel
{
  NfPanel parent_instance;

  GtkBox *lists[2];
  Row rows[2][NF_MAX_PINS]; /* made when first needed */
};

G_DEFINE_FINAL_TYPE (NfPinsPanel, nf_pins_panel, NF_TYPE_PANEL)

static int
get_value (NfPinsPanel *self, NfGuide guide)
{
  g_auto (NfResolved) current = nf_panel_resolve_current (self);

  return nf_guide_value (guide, &current.settings);
}

static void
on_value_changed (Row *row, GtkSpinButton *spin)
{
  NfGuide guide = row->guide;

  guide.index += spin == row->spins[1];
  if (nf_spin_holds (spin, get_value (row->panel, guide)))
    return;
  nf_edit_set_guide (nf_panel_get_document (row->panel), guide,
                     gtk_spin_button_get_value_as_int (spin), FALSE);
  /* The guide may have stopped short of what was asked. */
  nf_spin_update (spin, get_value (row->panel, guide));
}

static void
on_remove_clicked (Row *row)
{
  nf_edit_remove_pin (nf_panel_get_document (row->panel), row->guide.direction,
                      row->guide.index / 2);
}

static void
create_row (NfPinsPanel *self, Row *row, NfGuide guide)
{
  GtkWidget *remove = nf_icon_button_new ("user-trash-symbolic", _ ("Remove Pin"));

  *row = (Row){ self, guide, gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 4) };
  gtk_box_append (GTK_BOX (row->box),
                  g_object_new (GTK_TYPE_LABEL, "label", _ (directions[guide.direction].title),
                                "xalign", 0.0, "width-chars", 7, "max-width-chars", 7, "ellipsize",
                                PANGO_ELLIPSIZE_END, "css-classes",
                                (const char *[]){ "caption", NULL }, NULL));
  for (int end = 0; end < 2; end++)
    {
      row->spins[end] = nf_spin_new (
        nf_panel_get_document (self),
        nf_guide_name ((NfGuide){ NF_MODE_PINS, guide.direction, end }), 0, NF_MAX_SIDE);
      nf_spin_make_compact (row->spins[end]);
      g_signal_connect_swapped (row->spins[end], "value-changed", G_CALLBACK (on_value_changed),
                                row);
      gtk_box_append (GTK_BOX (row->box), GTK_WIDGET (row->spins[end]));
    }
  g_signal_connect_swapped (remove, "clicked", G_CALLBACK (on_remove_clicked), row);
  gtk_box_append (GTK_BOX (row->box), remove);
  gtk_box_append (self->lists[guide.direction], row->box);
}

static void
update_list (NfPinsPanel *self, NfDirection direction, const NfBands *pins)
{
  gtk_widget_set_visible (GTK_WIDGET (self->lists[direction]), pins->count > 0);
  for (int i = 0; i < NF_MAX_PINS; i++)
    {
      Row *row = &self->rows[direction][i];

      if (row->box == NULL && i < pins->count)
        create_row (self, row, (NfGuide){ NF_MODE_PINS, direction, 2 * i });
      if (row->box == NULL)
        return;
      gtk_widget_set_visible (row->box, i < pins->count);
      nf_spin_update (row->spins[0], pins->bands[i].from);
      nf_spin_update (row->spins[1], pins->bands[i].to);
    }
}

static void
nf_pins_panel_update (NfPanel *panel, const NfResolved *current, guint changes)
{
  NfPinsPanel *self = NF_PINS_PANEL (panel);

  update_list (self, NF_ACROSS, &current->settings.pins.x);
  update_list (self, NF_DOWN, &current->settings.pins.y);
}

static void
nf_pins_panel_setup (NfPanel *panel)
{
  NfPinsPanel *self = NF_PINS_PANEL (panel);
  GtkWidget *column = gtk_box_new (GTK_ORIENTATION_VERTICAL, 4);
  GtkBox *buttons = g_object_new (GTK_TYPE_BOX, "spacing", 3, NULL);

  for (NfDirection direction = NF_ACROSS; direction <= NF_DOWN; direction++)
    {
      GtkWidget *add = gtk_button_new_with_label (_ (directions[direction].add));

      nf_button_allow_shrinking (add);
      gtk_widget_set_hexpand (add, TRUE);
      gtk_widget_add_css_class (add, "caption");
      nf_actionable_set (add, directions[direction].add_target);
      gtk_box_append (buttons, add);
      self->lists[direction] = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 4));
      gtk_box_append (GTK_BOX (column), GTK_WIDGET (self->lists[direction]));
    }
  gtk_box_append (GTK_BOX (column), GTK_WIDGET (buttons));
  gtk_widget_set_parent (column, GTK_WIDGET (self));
}

static void
nf_pins_panel_class_init (NfPinsPanelClass *klass)
{
  NF_PANEL_CLASS (klass)->setup = nf_pins_panel_setup;
  NF_PANEL_CLASS (klass)->update = nf_pins_panel_update;
}

static void
nf_pins_panel_init (NfPinsPanel *self)
{
}
