#include "app/preview/sizes-view.h"

#include <glib/gi18n.h>

#include "app/drawing/swatch.h"

/* A cell is its slice's minimum size, plus `extra`. */
static const struct
{
  const char *title;
  int scale; /* 0 for the preview's */
  NfSize extra;
  NfRect place; /* in the grid of sizes */
} cells[] = {
  { N_ ("Minimum"), 0, { 0, 0 }, { 0, 0, 1, 1 } },
  { N_ ("Wide"), 0, { 200, 20 }, { 1, 0, 3, 1 } },
  { N_ ("Tall"), 0, { 20, 140 }, { 0, 1, 1, 1 } },
  { N_ ("Large"), 0, { 200, 140 }, { 1, 1, 3, 1 } },
  { "1×", 1, { 12, 12 } },
  { "2×", 2, { 24, 24 } },
  { "3×", 3, { 36, 36 } },
  { "4×", 4, { 48, 48 } },
};

#define N_CELLS G_N_ELEMENTS (cells)

struct _NfSizesView
{
  NfPanel parent_instance;

  NfSwatch *swatches[N_CELLS];
  GtkLabel *captions[N_CELLS];
};

G_DEFINE_FINAL_TYPE (NfSizesView, nf_sizes_view, NF_TYPE_PANEL)

static void
nf_sizes_view_update (NfPanel *panel, const NfResolved *current, guint changes)
{
  NfSizesView *self = NF_SIZES_VIEW (panel);
  NfDocument *document = nf_panel_get_document (self);

  for (gsize i = 0; nf_panel_get_options (self)->view == NF_VIEW_SIZES && i < N_CELLS; i++)
    {
      const float scale = cells[i].scale > 0
                            ? (float) cells[i].scale
                            : nf_workspace_get_scale (nf_panel_get_workspace (self));
      const NfSize least = nf_slice_min_art_size (&current->settings, scale);
      const NfSize size = { MAX (least.w + cells[i].extra.w, 1),
                            MAX (least.h + cells[i].extra.h, 1) };
      g_autofree char *caption =
        cells[i].scale > 0 ? g_strdup (cells[i].title)
                           : g_strdup_printf ("%s\n%d × %d", _ (cells[i].title), size.w, size.h);

      nf_swatch_show (self->swatches[i], nf_document_get_selection (document)->current, size, scale,
                      changes);
      gtk_label_set_text (self->captions[i], caption);
    }
}

static GtkWidget *
create_cell (NfSizesView *self, gsize index)
{
  GtkBox *box = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 4,
                              "valign", GTK_ALIGN_END, NULL);

  self->swatches[index] =
    g_object_new (NF_TYPE_SWATCH, "workspace", nf_panel_get_workspace (self), NULL);
  self->captions[index] = g_object_new (
    GTK_TYPE_LABEL, "justify", GTK_JUSTIFY_CENTER, "css-classes",
    (const char *[]){ "caption", "numeric", "osd", NULL }, "halign", GTK_ALIGN_CENTER, NULL);
  gtk_box_append (box, GTK_WIDGET (self->swatches[index]));
  gtk_box_append (box, GTK_WIDGET (self->captions[index]));
  return GTK_WIDGET (box);
}

static void
nf_sizes_view_setup (NfPanel *panel)
{
  NfSizesView *self = NF_SIZES_VIEW (panel);
  GtkBox *column = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing",
                                 18, "valign", GTK_ALIGN_CENTER, NULL);
  GtkGrid *sizes = g_object_new (GTK_TYPE_GRID, "column-spacing", 12, "row-spacing", 12, "halign",
                                 GTK_ALIGN_CENTER, NULL);
  /* Scales wrap, since they would all look alike if they shrank to fit. */
  GtkFlowBox *scales =
    g_object_new (GTK_TYPE_FLOW_BOX, "selection-mode", GTK_SELECTION_NONE, "can-focus", FALSE,
                  "can-target", FALSE, "column-spacing", 6, "min-children-per-line", 2,
                  "max-children-per-line", 4, "halign", GTK_ALIGN_CENTER, NULL);

  for (gsize i = 0; i < N_CELLS; i++)
    if (cells[i].scale > 0)
      gtk_flow_box_append (scales, create_cell (self, i));
    else
      gtk_grid_attach (sizes, create_cell (self, i), cells[i].place.x, cells[i].place.y,
                       cells[i].place.w, cells[i].place.h);

  gtk_box_append (column, GTK_WIDGET (sizes));
  gtk_box_append (column, GTK_WIDGET (scales));
  gtk_widget_add_css_class (GTK_WIDGET (column), "sizes");
  gtk_widget_set_parent (g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child",
                                       g_object_new (GTK_TYPE_VIEWPORT, "child", column,
                                                     "vscroll-policy", GTK_SCROLL_NATURAL, NULL),
                                       "hscrollbar-policy", GTK_POLICY_NEVER, NULL),
                         GTK_WIDGET (self));
}

static void
nf_sizes_view_class_init (NfSizesViewClass *klass)
{
  NF_PANEL_CLASS (klass)->setup = nf_sizes_view_setup;
  NF_PANEL_CLASS (klass)->update = nf_sizes_view_update;
}

static void
nf_sizes_view_init (NfSizesView *self)
{
}
