#include "doc/detect/sprites/grid.h"

#include "doc/base/rect.h"

/* The cells of one axis. */
typedef struct
{
  NfBand first; /* holds every sprite, once each is moved back by whole steps */
  int step;
  int last; /* the number of the last cell that is used */
} Cells;

static NfBand
get_extent (const GArray *sprites, guint index, NfDirection along)
{
  const NfRect rect = g_array_index (sprites, NfRect, index);
  const int from = along == NF_ACROSS ? rect.x : rect.y;

  return (NfBand){ from, from + nf_rect_length (rect, along) };
}

/* Stops as soon as the cell is longer than `most`. */
static Cells
fold (const GArray *sprites, NfDirection along, NfBand earliest, int step, int most)
{
  Cells cells = { earliest, step };

  for (guint i = 0; i < sprites->len && nf_band_length (cells.first) <= most; i++)
    {
      const NfBand extent = get_extent (sprites, i, along);
      const int number =
        (extent.from + extent.to - earliest.from - earliest.to + step) / (2 * step);

      cells.first.from = MIN (cells.first.from, extent.from - number * step);
      cells.first.to = MAX (cells.first.to, extent.to - number * step);
      cells.last = MAX (cells.last, number);
    }
  return cells;
}

/* The best step needs the smallest cell to hold every sprite. A divisor of it does as well, so
 * the longest step wins a tie. The step is 0 where none fits. */
static Cells
find_cells (const GArray *sprites, NfDirection along, int length)
{
  NfBand earliest = get_extent (sprites, 0, along);
  Cells best = { 0 };
  int longest = 1;
  int most;

  for (guint i = 0; i < sprites->len; i++)
    {
      const NfBand extent = get_extent (sprites, i, along);

      longest = MAX (longest, nf_band_length (extent));
      if (extent.from + extent.to < earliest.from + earliest.to)
        earliest = extent;
    }
  most = longest + longest / 4;
  for (int step = longest; step <= 2 * length; step++)
    {
      const Cells cells = fold (sprites, along, earliest, step, most);

      if (nf_band_length (cells.first) > MIN (most, step) || cells.first.from < 0)
        continue;
      best = cells;
      most = nf_band_length (cells.first);
    }
  return best;
}

/* The spacing is at most this, which a single row or column does not limit. */
static int
get_room (Cells cells, int margin)
{
  return cells.last > 0 ? cells.step - (cells.first.to - margin) : G_MAXINT;
}

static int
get_cell_length (Cells cells, int margin, int spacing)
{
  return cells.last > 0 ? cells.step - spacing : cells.first.to - margin;
}

gboolean
nf_detect_grid (const GArray *sprites, NfSize size, NfGrid *grid)
{
  const Cells x = sprites->len > 1 ? find_cells (sprites, NF_ACROSS, size.w) : (Cells){ 0 };
  const Cells y = x.step > 0 ? find_cells (sprites, NF_DOWN, size.h) : (Cells){ 0 };
  const int margin = MIN (x.first.from, y.first.from);
  const int spacing = MIN (get_room (x, margin), get_room (y, margin));
  const NfSize cell = { get_cell_length (x, margin, spacing),
                        get_cell_length (y, margin, spacing) };

  if (y.step == 0 || (x.last + 1) * (y.last + 1) < (int) sprites->len || spacing < 0 ||
      margin + x.last * x.step + cell.w > size.w || margin + y.last * y.step + cell.h > size.h)
    return FALSE;
  *grid = (NfGrid){ cell, margin, spacing };
  return TRUE;
}
