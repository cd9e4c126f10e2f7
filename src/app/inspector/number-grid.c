#include "app/inspector/number-grid.h"

#include <glib/gi18n.h>

#include "app/controls/spin.h"
#include "doc/base/error.h"
#include "doc/editing/edit-guides.h"

#define DASH "–"

/* Translators: these stand over narrow fields. Use at most 6 letters. */
static const char *const sides[] = { NC_ ("short", "Left"), NC_ ("short", "Right"),
                                     NC_ ("short", "Top"), NC_ ("short", "Bottom") };
static const char *const rect_parts[] = { NC_ ("short", "X"), NC_ ("short", "Y"),
                                          NC_ ("short", "Width"), NC_ ("short", "Height") };

struct _NfNumberGrid
{
  NfPanel parent_instance;

  NfMode mode;
  GtkSpinButton *spins[4];
  gboolean is_mixed[4]; /* the selected slices disagree */
};

G_DEFINE_FINAL_TYPE (NfNumberGrid, nf_number_grid, NF_TYPE_PANEL)

static NfGuide
get_guide (NfNumberGrid *self, int index)
{
  return (NfGuide){ self->mode, index / 2, index % 2 };
}

static int
get_number (NfNumberGrid *self, const NfResolved *resolved, int index)
{
  const gboolean is_known = resolved->image != NULL || resolved->slice == NULL;
  const NfRect rect = is_known ? resolved->settings.rect : resolved->slice->settings.rect;
  const int parts[] = { rect.x, rect.y, rect.w, rect.h };

  return self->mode == NF_MODE_RECT ? parts[index]
                                    : nf_guide_value (get_guide (self, index), &resolved->settings);
}

static void
find_mixed (NfNumberGrid *self, const NfResolved *current)
{
  g_autoptr (GPtrArray) selected = nf_workspace_list_selected (nf_panel_get_workspace (self));

  memset (self->is_mixed, 0, sizeof self->is_mixed);
  for (guint index = 0; index < selected->len; index++)
    {
      NfSliceEntry *slice = selected->pdata[index];
      const NfResolved other = { slice, .settings = slice->settings };

      for (int i = 0; slice != current->slice && i < 4; i++)
        self->is_mixed[i] |= get_number (self, &other, i) != get_number (self, current, i);
    }
}

static void
update (NfNumberGrid *self)
{
  g_auto (NfResolved) current = nf_panel_resolve_current (self);

  find_mixed (self, &current);
  for (int i = 0; i < 4; i++)
    {
      const gboolean shows_dash =
        g_str_equal (gtk_editable_get_text (GTK_EDITABLE (self->spins[i])), DASH);

      /* The dash goes in first, or on_output would take the old digits for a typed number. */
      if (self->is_mixed[i] && !shows_dash)
        gtk_editable_set_text (GTK_EDITABLE (self->spins[i]), DASH);
      if (shows_dash != self->is_mixed[i] ||
          gtk_spin_button_get_value (self->spins[i]) != get_number (self, &current, i))
        gtk_spin_button_set_value (self->spins[i], get_number (self, &current, i));
    }
}

static int
find_spin (NfNumberGrid *self, GtkSpinButton *spin)
{
  int index = 0;

  while (self->spins[index] != spin)
    index++;
  return index;
}

/* A typed number goes to every slice; a step moves each from its own. */
static void
apply (NfNumberGrid *self, int index, gboolean is_step)
{
  NfDocument *document = nf_panel_get_document (self);
  g_auto (NfResolved) current = nf_document_resolve_current (document);
  const int value = gtk_spin_button_get_value_as_int (self->spins[index]);
  const NfGuide guide = self->mode == NF_MODE_RECT ? (NfGuide){ NF_MODE_RECT, index % 2, index / 2 }
                                                   : get_guide (self, index);
  const gboolean linked = nf_panel_get_options (self)->linked;

  nf_edit_set_number (document, guide, is_step ? value - get_number (self, &current, index) : value,
                      is_step, linked);
  /* The canvas shows what is being edited, and the field shows what was really possible. */
  g_object_set (nf_panel_get_options (self), "mode", self->mode, NULL);
  update (self);
}

static void
on_value_changed (NfNumberGrid *self, GtkSpinButton *spin)
{
  g_auto (NfResolved) current = nf_panel_resolve_current (self);
  const int index = find_spin (self, spin);

  if (!nf_spin_holds (spin, get_number (self, &current, index)))
    apply (self, index, self->is_mixed[index]);
}

/* This runs even where the typed number is the current slice's own, which is no change to GTK. */
static gboolean
on_output (NfNumberGrid *self, GtkSpinButton *spin)
{
  const int index = find_spin (self, spin);
  const char *text = gtk_editable_get_text (GTK_EDITABLE (spin));

  if (self->is_mixed[index] && g_ascii_isdigit (text[text[0] == '-']))
    apply (self, index, FALSE);
  if (self->is_mixed[index])
    gtk_editable_set_text (GTK_EDITABLE (spin), DASH);
  return self->is_mixed[index];
}

static void
nf_number_grid_update (NfPanel *panel, const NfResolved *current, guint changes)
{
  if (changes & (NF_CHANGE_SETTINGS | NF_CHANGE_SELECTION | NF_CHANGE_ART))
    update (NF_NUMBER_GRID (panel));
}

static void
nf_number_grid_setup (NfPanel *panel)
{
  NfNumberGrid *self = NF_NUMBER_GRID (panel);
  GtkWidget *grid = g_object_new (GTK_TYPE_GRID, "column-spacing", 3, "row-spacing", 1,
                                  "column-homogeneous", TRUE, NULL);

  /* Left stays on the left, as it does on the canvas. */
  gtk_widget_set_direction (grid, GTK_TEXT_DIR_LTR);
  gtk_widget_set_parent (grid, GTK_WIDGET (self));
  for (int i = 0; i < 4; i++)
    {
      const char *title =
        g_dpgettext2 (NULL, "short", self->mode == NF_MODE_RECT ? rect_parts[i] : sides[i]);
      const char *name = self->mode == NF_MODE_RECT ? title : nf_guide_name (get_guide (self, i));
      GtkWidget *caption = g_object_new (GTK_TYPE_LABEL, "label", title, "ellipsize",
                                         PANGO_ELLIPSIZE_END, "max-width-chars", 1, "css-classes",
                                         (const char *[]){ "field-name", "dim-label", NULL }, NULL);

      self->spins[i] = nf_spin_new (nf_panel_get_document (self), name,
                                    self->mode == NF_MODE_OUTSET ? -NF_MAX_SIDE : 0, NF_MAX_SIDE);
      nf_spin_make_compact (self->spins[i]);
      g_signal_connect_object (self->spins[i], "value-changed", G_CALLBACK (on_value_changed), self,
                               G_CONNECT_SWAPPED);
      g_signal_connect_object (self->spins[i], "output", G_CALLBACK (on_output), self,
                               G_CONNECT_SWAPPED);
      gtk_grid_attach (GTK_GRID (grid), caption, i, 0, 1, 1);
      gtk_grid_attach (GTK_GRID (grid), GTK_WIDGET (self->spins[i]), i, 1, 1, 1);
    }
}

void
nf_number_grid_set_mode (NfNumberGrid *self, NfMode mode)
{
  self->mode = mode;
}

static void
nf_number_grid_class_init (NfNumberGridClass *klass)
{
  NF_PANEL_CLASS (klass)->setup = nf_number_grid_setup;
  NF_PANEL_CLASS (klass)->update = nf_number_grid_update;
}

static void
nf_number_grid_init (NfNumberGrid *self)
{
}
