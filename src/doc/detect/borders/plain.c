/* The terms of leaving art whole, as an icon. */

#include "doc/detect/borders/analysis.h"

#define GRID 16 /* the inked part of the art is sampled at so many points a side, at most */

static gboolean
is_wedge (const int *inks, int count, int full)
{
  return 3 * ABS (inks[0] - inks[count - 1]) > 2 * full && 10 * inks[count / 2] < 7 * full;
}

static void
measure_shape (NfColor at[GRID][GRID], int w, int h, int opaque, float *terms)
{
  int solid = 0, unlike = 0, drawing = 0, rows[GRID] = { 0 }, columns[GRID] = { 0 };

  for (int y = 0; y < h; y++)
    for (int x = 0; x < w; x++)
      {
        solid += at[y][x].a;
        rows[y] += at[y][x].a;
        columns[x] += at[y][x].a;
        unlike += 2 * y > h ? nf_color_difference (at[y][x], at[h - 1 - y][w - 1 - x]) : 0;
      }
  /* A panel's centre changes one way at most. */
  for (int y = (h + 1) / 4; y < MIN (h - 1, h - (h + 1) / 4); y++)
    for (int x = (w + 1) / 4; x < MIN (w - 1, w - (w + 1) / 4); x++)
      {
        const NfColor a = at[y][x], b = at[y][x + 1], c = at[y + 1][x], d = at[y + 1][x + 1];
        const int across = MAX (nf_color_difference (a, b), nf_color_difference (c, d));
        const int down = MAX (nf_color_difference (a, c), nf_color_difference (b, d));

        drawing += MIN (64, MIN (across, down));
      }
  for (int i = 0, x = w / 6, y = h / 6; i < 4; i++)
    terms[NF_PLAIN_BOXY] +=
      nf_ratio (at[i / 2 ? y : h - 1 - y][i % 2 ? x : w - 1 - x].a, 4 * opaque);
  unlike += w * h * nf_color_difference (at[h / 2][w / 2], at[h / 4][w / 2]) / NF_FAINT;
  terms[NF_PLAIN_DISC] =
    w == h && 10 * solid > 7 * opaque * w * h && unlike <= w * h && 16 * drawing <= 64 * w * h;
  terms[NF_PLAIN_SIDE] = fmaxf (nf_ratio (MAX (rows[0], rows[h - 1]), opaque * w),
                                nf_ratio (MAX (columns[0], columns[w - 1]), opaque * h));
  terms[NF_PLAIN_WEDGE] = is_wedge (rows, h, opaque * w) || is_wedge (columns, w, opaque * h);
  terms[NF_PLAIN_DRAWING] = sqrtf (nf_ratio (drawing, 16 * w * h)) * nf_ratio (MIN (w, h), GRID);
}

void
nf_plain_measure (const NfAnalysis axes[2], float *terms)
{
  const NfRect rect = axes->rect;
  const NfRect ink = nf_band_rect (axes[1].ink, nf_band_rect (axes->ink, rect, NF_ACROSS), NF_DOWN);
  const int w = MIN (GRID, ink.w), h = MIN (GRID, ink.h);
  const float cost = fmaxf (axes[0].choice->cost, axes[1].choice->cost);
  NfColor at[GRID][GRID] = { 0 };

  terms[NF_PLAIN_BASE] = 1;
  terms[NF_PLAIN_SLICED] = CLAMP (cost, -6, 4) / 4;
  terms[NF_PLAIN_SIZE] = logf (MIN (rect.w, rect.h)) / 2;
  terms[NF_PLAIN_TINY] = MIN (rect.w, rect.h) < 8;
  terms[NF_PLAIN_OBLONG] = fminf (1.5F, fabsf (logf (nf_ratio (rect.w, rect.h))));
  terms[NF_PLAIN_SQUARE] = rect.w == rect.h;
  terms[NF_PLAIN_MARGIN] = 1 - nf_ratio (ink.w * ink.h, rect.w * rect.h);
  for (const NfAnalysis *axis = axes; axis < axes + 2; axis++)
    {
      const int center = (axis->ink.from + axis->ink.to - 1) / 2;
      const int step = MIN (axis->lines->steps[center], axis->lines->steps[MAX (center - 1, 0)]);

      terms[NF_PLAIN_POINTED] = fmaxf (terms[NF_PLAIN_POINTED], nf_soften (step) / 2);
    }
  for (int y = 0; y < h; y++)
    for (int x = 0; x < w; x++)
      at[y][x] = nf_color_premultiply (*nf_image_at (
        axes->image, ink.x + (2 * x + 1) * ink.w / (2 * w), ink.y + (2 * y + 1) * ink.h / (2 * h)));
  measure_shape (at, w, h, axes->opacity + 1, terms);
  /* What fills its rectangle and changes at every line is a texture, and no drawing. */
  if (terms[NF_PLAIN_BOXY] + terms[NF_PLAIN_SIDE] > 1.98F && terms[NF_PLAIN_MARGIN] == 0 &&
      (int) (axes[0].runs->len + axes[1].runs->len) >= rect.w + rect.h)
    terms[NF_PLAIN_DRAWING] = 0;
}
