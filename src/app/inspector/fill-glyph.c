#include "app/inspector/fill-glyph.h"

static void
add_arrowhead (cairo_t *cr, double base, double tip)
{
  cairo_move_to (cr, base, -3.5);
  cairo_line_to (cr, tip, 0);
  cairo_line_to (cr, base, 3.5);
  cairo_close_path (cr);
}

static void
add_glyph (cairo_t *cr, NfFill fill)
{
  if (fill == NF_STRETCH)
    {
      add_arrowhead (cr, -5, -9);
      add_arrowhead (cr, 5, 9);
      cairo_rectangle (cr, -5, -1, 10, 2);
    }
  else if (fill == NF_MIRROR)
    {
      add_arrowhead (cr, -9, -3);
      add_arrowhead (cr, 9, 3);
    }
  for (int x = -6; fill == NF_TILE && x <= 6; x += 6)
    cairo_rectangle (cr, x - 2, -2, 4, 4);
  for (int x = -6; fill == NF_ROUND && x <= 6; x += 6)
    {
      cairo_new_sub_path (cr);
      cairo_arc (cr, x, 0, 2.5, 0, 2 * G_PI);
    }
}

void
nf_fill_glyph_paint (cairo_t *cr, NfFill fill, NfDirection direction)
{
  cairo_save (cr);
  cairo_rotate (cr, direction == NF_DOWN ? G_PI_2 : 0);
  add_glyph (cr, fill);
  cairo_fill (cr);
  cairo_restore (cr);
}
