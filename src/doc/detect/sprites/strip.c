#include "doc/detect/sprites/strip.h"

#include "doc/detect/borders/runs.h"
#include "doc/detect/sprites/notches.h"
#include "doc/detect/sprites/sprites.h"

#define MAX_STATES 8
#define MIN_CELL 8

/* Whether the step after `line` crosses nearly all of the art, as an outline does. */
static gboolean
is_outline (const NfLines *lines, int line, int grain)
{
  int changed = 0, inked = 0;

  for (int k = 0; k < lines->depth && lines->steps[line] > grain; k++)
    {
      const NfColor p = nf_lines_at (lines, line)[k], q = nf_lines_at (lines, line + 1)[k];
      const int width = lines->places[k + 1] - lines->places[k];

      changed += nf_color_difference (p, q) > grain ? width : 0;
      inked += p.a > 0 || q.a > 0 ? width : 0;
    }
  return 2 * changed > inked && 2 * changed > lines->places[lines->depth];
}

/* How far the first outline is from the line `end`, going by `step`, or -1 if none is near. A cut
 * corner closes a shape too. */
static int
find_outline (const NfLines *lines, int end, int step, int size, int grain)
{
  for (int distance = 0; distance < size / 4; distance++)
    if (is_outline (lines, end + step * distance - (step < 0), grain))
      return distance;
  return nf_lines_at (lines, end)->a + NF_SOLID < nf_lines_at (lines, end + step * size / 2)->a
           ? 0
           : -1;
}

/* The share of places, in hundredths, at which only one of two lines has an edge across it. */
static int
compare_sections (const NfLines *lines, int a, int b)
{
  const NfColor *p = nf_lines_at (lines, a), *q = nf_lines_at (lines, b);
  int either = 0, both = 0;

  for (int k = 1; k < lines->depth; k++)
    {
      const gboolean in_p = nf_color_difference (p[k - 1], p[k]) > NF_FAINT;
      const gboolean in_q = nf_color_difference (q[k - 1], q[k]) > NF_FAINT;

      either += in_p || in_q;
      both += in_p && in_q;
    }
  return either > 0 ? 100 - 100 * both / either : 100;
}

/* Each state is closed at both ends, as the first is, and has much the same sides. A pressed one
 * may have sunk a little. */
static gboolean
has_cells (const NfLines *lines, int size, int grain)
{
  const int head = find_outline (lines, 0, 1, size, grain),
            tail = find_outline (lines, size - 1, -1, size, grain);

  for (int from = 0; from < lines->count; from += size)
    {
      const int start = find_outline (lines, from, 1, size, grain);
      const int end = find_outline (lines, from + size - 1, -1, size, grain);

      if (start < 0 || end < 0 || end != tail || ABS (start - head) > size / 6 ||
          compare_sections (lines, size / 2, from + size / 2) > 75)
        return FALSE;
    }
  return TRUE;
}

guint
nf_detect_strip (const NfImage *image, NfRect rect, NfSize *cell)
{
  guint most = 0;

  for (NfDirection along = NF_ACROSS; along <= NF_DOWN; along++)
    {
      g_autoptr (NfLines) lines = nf_lines_new (image, rect, along);
      const int grain = nf_find_tolerance (lines);
      int count = MIN (MAX_STATES, lines->count / MIN_CELL);

      while (count > 1 &&
             (lines->count % count != 0 || !has_cells (lines, lines->count / count, grain)))
        count--;
      /* Cells both ways are a grid or a pattern. */
      if (count > 1 && most > 0)
        return 0;
      if (count > 1)
        {
          const NfRect first = nf_band_rect ((NfBand){ 0, lines->count / count }, rect, along);

          *cell = (NfSize){ first.w, first.h };
          most = count;
        }
    }
  return most;
}

static gboolean
have_one_size (const GArray *rects)
{
  for (guint i = 1; i < rects->len; i++)
    if (nf_rect_compare_sizes (rects->data, &g_array_index (rects, NfRect, i)) != 0)
      return FALSE;
  return TRUE;
}

GArray *
nf_detect_states (const NfImage *image)
{
  NfGrid grid = { 0 };
  const guint count = nf_detect_strip (image, nf_image_bounds (image), &grid.cell);
  g_autoptr (GArray) sprites = count > 0 ? nf_detect_sprites (image, NULL) : NULL;

  if (sprites == NULL || sprites->len > count)
    return NULL;
  return sprites->len == count && have_one_size (sprites) ? g_steal_pointer (&sprites)
                                                          : nf_detect_cells (image, grid, NULL);
}
