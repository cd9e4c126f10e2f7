#include "config.h"

#include "app/number-grid.h"

#include <glib/gi18n.h>

#include "app/controls.h"
#include "doc/editing/edit.h"
#include "doc/error.h"

/* In reading order, two to a row. */
static const struct
{
  const char *caption, *label;
} fields[][4] = {
  [NF_MODE_BORDERS] = {
    { N_("Left"), N_("Left border") },
      { N_("Right"), N_("Right border") },
        { N_("Top"), N_("Top border") }, { N_("Bottom"), N_("Bottom border") } },
          [NF_MODE_PADDING] = {
            { N_("Left"), N_("Left padding") },
              { N_("Right"), N_("Right padding") },
                { N_("Top"), N_("Top padding") },
                  { N_("Bottom"), N_("Bottom padding") } }, [NF_MODE_RECT] = {
                                                                { N_("X"), N_("Slice X") },
                                                                  { N_("Y"), N_("Slice Y") },
                                                                    { N_("Width"),
                                                                          N_("Slice width") },
                                                                      { N_("Height"),
                                                                            N_("Slice height") } },
                                                                  };

struct _NfNumberGrid
{
  GtkGrid parent_instance;

  NfWorkspace *workspace;
  NfMode mode;
  GtkSpinButton *spins[4];
  gboolean is_updating;
};

G_DEFINE_FINAL_TYPE (NfNumberGrid, nf_number_grid, GTK_TYPE_GRID)

static NfGuide
get_guide (NfNumberGrid *self, int index)
{
  return (NfGuide){ self->mode, index / 2, index % 2 };
}

static void
update (NfNumberGrid *self)
{
  g_auto (NfResolved) current =
    nf_document_resolve_current (nf_workspace_get_document (self->workspace));
  const NfRect rect = current.image != NULL || current.slice == NULL ? current.settings.rect
                                                                     : current.slice->settings.rect;
  const int parts[] = { rect.x, rect.y, rect.w, rect.h };

  self->is_updating = TRUE;
  for (int i = 0; i < 4; i++)
    nf_spin_update (self->spins[i], self->mode == NF_MODE_RECT
                                      ? parts[i]
                                      : nf_guide_value (get_guide (self, i), &current.settings));
  self->is_updating = FALSE;
}

static void
on_value_changed (NfNumberGrid *self, GtkSpinButton *spin)
{
  NfDocument *document = nf_workspace_get_document (self->workspace);
  const int value = gtk_spin_button_get_value_as_int (spin);

  if (self->is_updating)
    return;
  for (int i = 0; i < 4; i++)
    if (spin == self->spins[i] && self->mode == NF_MODE_RECT)
      nf_edit_set_rect_part (document, i, value);
    else if (spin == self->spins[i])
      nf_edit_set_guide (document, get_guide (self, i), value,
                         nf_workspace_get_look (self->workspace)->linked);

  /* The canvas shows what is being edited, and the field shows what was really possible. */
  nf_workspace_look (self->workspace, mode, self->mode);
  update (self);
}

static void
on_changed (gpointer object, guint changes)
{
  if (changes & (NF_CHANGE_SETTINGS | NF_CHANGE_SELECTION | NF_CHANGE_ART))
    update (object);
}

void
nf_number_grid_attach (NfNumberGrid *self, NfWorkspace *workspace, NfMode mode)
{
  self->workspace = g_object_ref (workspace);
  self->mode = mode;
  for (int i = 0; i < 4; i++)
    {
      GtkWidget *caption = g_object_new (GTK_TYPE_LABEL, "label",
                                         _(fields[mode][i].caption), "xalign", 0.0, "css-classes",
                                            (const char *[]){ "caption", "dim-label", NULL }, NULL);

      self->spins[i] = nf_spin_new (nf_workspace_get_document (workspace),
                                    _(fields[mode][i].label), 0, NF_MAX_SIDE);
      g_signal_connect_object (self->spins[i], "value-changed", G_CALLBACK (on_value_changed), self,
                               G_CONNECT_SWAPPED);
      gtk_grid_attach (GTK_GRID (self), caption, i % 2, i / 2 * 2, 1, 1);
      gtk_grid_attach (GTK_GRID (self), GTK_WIDGET (self->spins[i]), i % 2, i / 2 * 2 + 1, 1, 1);
    }
  nf_workspace_follow (workspace, self, on_changed);
}

static void
nf_number_grid_finalize (GObject *object)
{
  g_clear_object (&NF_NUMBER_GRID (object)->workspace);

  G_OBJECT_CLASS (nf_number_grid_parent_class)->finalize (object);
}

static void
nf_number_grid_class_init (NfNumberGridClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = nf_number_grid_finalize;
}

static void
nf_number_grid_init (NfNumberGrid *self)
{
  g_object_set (self, "column-spacing", 8, "row-spacing", 2, "column-homogeneous", TRUE, NULL);
  /* Left stays on the left, as it does on the canvas. */
  gtk_widget_set_direction (GTK_WIDGET (self), GTK_TEXT_DIR_LTR);
}
