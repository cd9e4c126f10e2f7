/* The terms of leaving art whole, as an icon. */

#include "doc/detect/borders/analysis.h"

#define GRID 16

/* The inked part of the art, at GRID points a side or fewer. */
typedef struct
{
  int w, h;
  int contrast; /* so that faint art reads as strong art does */
  NfColor at[GRID][GRID];
} Thumbnail;

/* A panel's centre changes one way at most. */
static float
measure_drawing (const Thumbnail *art)
{
  const int w = art->w, h = art->h;
  int slants = 0;

  for (int y = (h + 1) / 4; y < MIN (h - 1, h - (h + 1) / 4); y++)
    for (int x = (w + 1) / 4; x < MIN (w - 1, w - (w + 1) / 4); x++)
      {
        const NfColor *a = &art->at[y][x], *b = &art->at[y + 1][x];
        const int across = MAX (nf_color_difference (a[0], a[1]), nf_color_difference (b[0], b[1]));
        const int down = MAX (nf_color_difference (a[0], b[0]), nf_color_difference (a[1], b[1]));

        slants += MIN (art->contrast, 4 * MIN (across, down));
      }
  return sqrtf (nf_ratio (4 * slants, art->contrast * w * h)) * nf_ratio (MIN (w, h), GRID);
}

static gboolean
is_wedge (const int *inks, int count, int full)
{
  return 3 * ABS (inks[0] - inks[count - 1]) > 2 * full &&
         5 * ABS (2 * inks[count / 2] - full) < 2 * full &&
         4 * ABS (inks[count / 4] - inks[count - 1 - count / 4]) > full;
}

static void
measure_outline (const Thumbnail *art, int opaque, float *terms)
{
  const int w = art->w, h = art->h;
  int rows[GRID] = { 0 }, columns[GRID] = { 0 }, mirrored = 0, flipped = 0;

  for (int y = 0; y < h; y++)
    for (int x = 0; x < w; x++)
      {
        const int alpha = art->at[y][x].a;

        rows[y] += alpha;
        columns[x] += alpha;
        mirrored += ABS (alpha - art->at[y][w - 1 - x].a);
        flipped += ABS (alpha - art->at[h - 1 - y][x].a);
      }
  terms[NF_PLAIN_SIDE] = fmaxf (nf_ratio (MAX (rows[0], rows[h - 1]), opaque * w),
                                nf_ratio (MAX (columns[0], columns[w - 1]), opaque * h));
  terms[NF_PLAIN_LOPSIDED] = sqrtf (nf_ratio (MAX (mirrored, flipped), opaque * w * h));
  terms[NF_PLAIN_ASKEW] = sqrtf (nf_ratio (MIN (mirrored, flipped), opaque * w * h));
  terms[NF_PLAIN_WEDGE] = is_wedge (rows, h, opaque * w) || is_wedge (columns, w, opaque * h);
}

void
nf_plain_measure (const NfAnalysis axes[2], float *terms)
{
  const NfRect rect = axes->rect;
  const NfRect ink = nf_band_rect (axes[1].ink, nf_band_rect (axes->ink, rect, NF_ACROSS), NF_DOWN);
  Thumbnail art = { MIN (GRID, ink.w), MIN (GRID, ink.h), 2 * NF_OBVIOUS };

  for (int y = 0; y < art.h; y++)
    for (int x = 0; x < art.w; x++)
      {
        art.at[y][x] = nf_color_premultiply (
          *nf_image_at (axes->image, ink.x + (2 * x + 1) * ink.w / (2 * art.w),
                        ink.y + (2 * y + 1) * ink.h / (2 * art.h)));
        art.contrast = MAX (art.contrast, nf_color_difference (art.at[y][x], art.at[0][0]));
      }
  measure_outline (&art, axes->opacity + 1, terms);
  terms[NF_PLAIN_BASE] = 1;
  terms[NF_PLAIN_SIZE] = logf (MIN (rect.w, rect.h)) / 2;
  terms[NF_PLAIN_TINY] = MIN (rect.w, rect.h) < 8;
  terms[NF_PLAIN_OBLONG] = fminf (1.5F, fabsf (logf (nf_ratio (rect.w, rect.h))));
  terms[NF_PLAIN_SQUARE] = rect.w == rect.h;
  for (const NfAnalysis *axis = axes; axis < axes + 2; axis++)
    {
      const NfLines *lines = axis->lines;
      const int center = (axis->ink.from + axis->ink.to - 1) / 2;
      const int step = MIN (lines->steps[center], lines->steps[MAX (center - 1, 0)]);

      terms[NF_PLAIN_POINTED] = fmaxf (terms[NF_PLAIN_POINTED], nf_soften (step) / 2);
      terms[NF_PLAIN_BLEED] +=
        nf_ratio ((lines->opacities[0] > 0) + (lines->opacities[lines->count - 1] > 0), 4);
    }
  /* What fills its rectangle and changes at every line is a texture, and no drawing. */
  if (terms[NF_PLAIN_SIDE] < 0.99F || terms[NF_PLAIN_LOPSIDED] > 0 ||
      (int) (axes[0].runs->len + axes[1].runs->len) < rect.w + rect.h)
    terms[NF_PLAIN_DRAWING] = measure_drawing (&art);
}
