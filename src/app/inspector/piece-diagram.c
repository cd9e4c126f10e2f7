#include "app/inspector/piece-diagram.h"

#include <glib/gi18n.h>

#include "app/controls/accessible.h"
#include "app/controls/controls.h"
#include "app/inspector/fill-glyph.h"
#include "app/inspector/piece-menu.h"
#include "doc/model/properties.h"

#define CELL_SIZE 24

struct _NfPieceDiagram
{
  NfPanel parent_instance;

  GtkButton *buttons[NF_PIECE_COUNT];
  GtkWidget *menu; /* the last that was opened, or NULL */
  NfSlice shown;
};

G_DEFINE_FINAL_TYPE (NfPieceDiagram, nf_piece_diagram, NF_TYPE_PANEL)

static NfPiece
find_piece (NfPieceDiagram *self, gpointer button)
{
  NfPiece piece = 0;

  while (self->buttons[piece] != button)
    piece++;
  return piece;
}

static gboolean
is_hidden (NfPieceDiagram *self, NfPiece piece)
{
  return (self->shown.hide & NF_HIDE (piece)) != 0;
}

static void
draw_piece (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer self)
{
  const NfPiece piece = find_piece (self, gtk_widget_get_parent (GTK_WIDGET (area)));
  GdkRGBA color;

  gtk_style_context_get_color (gtk_widget_get_style_context (GTK_WIDGET (area)), &color);
  gdk_cairo_set_source_rgba (cr, &color);
  cairo_translate (cr, width / 2., height / 2.);
  for (NfDirection direction = NF_ACROSS; direction <= NF_DOWN; direction++)
    if (nf_piece_grows (piece, direction) && !is_hidden (self, piece))
      nf_fill_glyph_paint (
        cr, nf_fill_slot_get (&NF_PIECE_DIAGRAM (self)->shown, (NfFillSlot){ piece, direction }),
        direction);
}

static char *
describe (NfPieceDiagram *self, NfPiece piece)
{
  const char *title = nf_piece_get_title (piece);
  const char *across = nf_fill_get_title (nf_fill_x (&self->shown, piece));
  const char *down = nf_fill_get_title (nf_fill_y (&self->shown, piece));

  if (is_hidden (self, piece))
    /* Translators: %s is a piece, such as "Top edge". */
    return g_strdup_printf (_ ("%s: hidden"), title);
  if (piece == NF_MIDDLE && across != down)
    /* Translators: each %s is a fill, such as "Tile". */
    return g_strdup_printf (_ ("Centre: %s across, %s down"), across, down);
  if (!nf_piece_grows (piece, NF_ACROSS) && !nf_piece_grows (piece, NF_DOWN))
    return g_strdup (title);
  /* Translators: a piece and its fill, such as "Top edge: Tile". */
  return g_strdup_printf (C_ ("fill", "%s: %s"), title,
                          nf_piece_grows (piece, NF_ACROSS) ? across : down);
}

static void
show_piece (NfPieceDiagram *self, NfPiece piece)
{
  GtkWidget *button = GTK_WIDGET (self->buttons[piece]);
  g_autofree char *description = describe (self, piece);

  gtk_widget_set_tooltip_text (button, description);
  nf_accessible_set_label (button, description);
  nf_widget_set_css_class (button, "hidden", is_hidden (self, piece));
  gtk_widget_queue_draw (gtk_button_get_child (self->buttons[piece]));
}

static void
nf_piece_diagram_update (NfPanel *panel, const NfResolved *current, guint changes)
{
  NfPieceDiagram *self = NF_PIECE_DIAGRAM (panel);

  if (!(changes & NF_CHANGE_SELECTION) && !(nf_slice_compare (&self->shown, &current->settings) &
                                            (NF_PROPERTY (FILL) | NF_PROPERTY (HIDE))))
    return;
  self->shown = current->settings;
  for (NfPiece piece = 0; piece < NF_PIECE_COUNT; piece++)
    show_piece (self, piece);
}

static void
on_clicked (NfPieceDiagram *self, GtkWidget *button)
{
  graphene_rect_t bounds;

  if (!gtk_widget_compute_bounds (button, GTK_WIDGET (self), &bounds))
    return;
  g_clear_pointer (&self->menu, gtk_widget_unparent);
  self->menu = nf_piece_menu_new (nf_panel_get_document (self), find_piece (self, button));
  gtk_widget_set_parent (self->menu, GTK_WIDGET (self));
  gtk_popover_set_pointing_to (
    GTK_POPOVER (self->menu), &(GdkRectangle){ (int) bounds.origin.x, (int) bounds.origin.y,
                                               (int) bounds.size.width, (int) bounds.size.height });
  g_signal_connect_object (self->menu, "closed", G_CALLBACK (gtk_widget_grab_focus), button,
                           G_CONNECT_SWAPPED);
  nf_popover_choose_arrow (GTK_POPOVER (self->menu));
  gtk_popover_popup (GTK_POPOVER (self->menu));
}

static void
nf_piece_diagram_class_init (NfPieceDiagramClass *klass)
{
  NF_PANEL_CLASS (klass)->update = nf_piece_diagram_update;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
nf_piece_diagram_init (NfPieceDiagram *self)
{
  GtkWidget *grid = g_object_new (GTK_TYPE_GRID, "row-spacing", 2, "column-spacing", 2,
                                  "css-classes", (const char *[]){ "pieces", NULL }, NULL);

  /* Left stays on the left, as it does on the canvas. */
  gtk_widget_set_direction (grid, GTK_TEXT_DIR_LTR);
  gtk_widget_set_parent (grid, GTK_WIDGET (self));
  nf_accessible_tab_past_items (grid);
  for (NfPiece piece = 0; piece < NF_PIECE_COUNT; piece++)
    {
      GtkDrawingArea *glyph = g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", CELL_SIZE,
                                            "content-height", CELL_SIZE, NULL);

      self->buttons[piece] =
        g_object_new (GTK_TYPE_BUTTON, "child", glyph, "name", nf_piece_keywords[piece], NULL);
      gtk_drawing_area_set_draw_func (glyph, draw_piece, self, NULL);
      g_signal_connect_swapped (self->buttons[piece], "clicked", G_CALLBACK (on_clicked), self);
      gtk_grid_attach (GTK_GRID (grid), GTK_WIDGET (self->buttons[piece]), (int) piece % 3,
                       (int) piece / 3, 1, 1);
    }
}
