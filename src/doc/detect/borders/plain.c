/* The terms of leaving art whole, as an icon. */

#include "doc/detect/borders/analysis.h"

#define GRID 16

/* How much a square of four pixels changes in the direction in which it changes less. */
static int
find_slant (const NfColor *top, int stride)
{
  const NfColor *bottom = top + stride;

  return MIN (
    MAX (nf_color_difference (top[0], top[1]), nf_color_difference (bottom[0], bottom[1])),
    MAX (nf_color_difference (top[0], bottom[0]), nf_color_difference (top[1], bottom[1])));
}

/* A frame crosses the central lines squarely, where a drawing has slants and corners. */
static float
measure_slants (const NfAnalysis *axis)
{
  const NfBand band = nf_band_inset (axis->ink, 3 * (nf_band_length (axis->ink) - 1) / 8);
  int slants = 0;

  for (int i = band.from; i + 1 < band.to; i++)
    for (int k = 0; axis->lines->steps[i] > 2 * NF_FAINT && k + 1 < axis->lines->depth; k++)
      slants += find_slant (nf_lines_at (axis->lines, i) + k, axis->lines->stride) > 2 * NF_FAINT;
  return sqrtf (nf_ratio (slants, nf_band_length (band) * nf_band_length (axis->other->ink)));
}

/* Reads the inked part of the art at GRID points a side, or fewer. */
static void
measure_shape (const NfImage *image, NfRect ink, int opaque, float *terms)
{
  const int w = MIN (GRID, ink.w), h = MIN (GRID, ink.h);
  int rows[GRID] = { 0 }, columns[GRID] = { 0 }, mirrored = 0, flipped = 0, slants = 0, others = 0;
  int contrast = 2 * NF_OBVIOUS; /* so that faint art reads as strong art does */
  NfColor at[GRID][GRID] = { 0 }, solid = { 0 };

  for (int y = 0; y < h; y++)
    for (int x = 0; x < w; x++)
      {
        at[y][x] = nf_color_premultiply (*nf_image_at (image, ink.x + (2 * x + 1) * ink.w / (2 * w),
                                                       ink.y + (2 * y + 1) * ink.h / (2 * h)));
        contrast = MAX (contrast, nf_color_difference (at[y][x], at[0][0]));
        solid = at[y][x].a > solid.a ? at[y][x] : solid;
      }
  for (int y = 0; y < h; y++)
    for (int x = 0; x < w; x++)
      {
        rows[y] += at[y][x].a;
        columns[x] += at[y][x].a;
        mirrored += ABS (at[y][x].a - at[y][w - 1 - x].a);
        flipped += ABS (at[y][x].a - at[h - 1 - y][x].a);
        others += at[y][x].a > 0 && nf_color_difference (at[y][x], solid) > NF_OBVIOUS;
        if (x + 1 < w && y + 1 < h && 2 * ABS (2 * x + 1 - w) < w && 2 * ABS (2 * y + 1 - h) < h)
          slants += MIN (contrast, 4 * find_slant (&at[y][x], GRID));
      }
  terms[NF_PLAIN_SIDE] = fmaxf (nf_ratio (MAX (rows[0], rows[h - 1]), opaque * w),
                                nf_ratio (MAX (columns[0], columns[w - 1]), opaque * h));
  terms[NF_PLAIN_LOPSIDED] = sqrtf (nf_ratio (MAX (mirrored, flipped), opaque * w * h));
  terms[NF_PLAIN_HOLLOW] =
    2 * nf_image_at (image, ink.x + ink.w / 2, ink.y + ink.h / 2)->a < opaque;
  terms[NF_PLAIN_STENCIL] = others == 0;
  terms[NF_PLAIN_DRAWING] = sqrtf (nf_ratio (4 * slants, contrast * w * h)) * MIN (w, h) / GRID;
}

void
nf_plain_measure (const NfAnalysis axes[2], float *terms)
{
  const NfRect rect = axes->rect;
  const NfRect ink = nf_band_rect (axes[1].ink, nf_band_rect (axes->ink, rect, NF_ACROSS), NF_DOWN);

  measure_shape (axes->image, ink, axes->opacity + 1, terms);
  terms[NF_PLAIN_BASE] = 1;
  terms[NF_PLAIN_SIZE] = logf (MIN (rect.w, rect.h)) / 2;
  terms[NF_PLAIN_LOSS] = CLAMP (fmaxf (axes[0].choice->cost, axes[1].choice->cost), -4, 2) / 4;
  terms[NF_PLAIN_OBLONG] = fminf (1.5F, fabsf (logf (nf_ratio (rect.w, rect.h))));
  terms[NF_PLAIN_SQUARE] = rect.w == rect.h && rect.w % 8 == 0;
  terms[NF_PLAIN_SLANTS] = fminf (measure_slants (&axes[0]), measure_slants (&axes[1]));
  for (const NfAnalysis *axis = axes; axis < axes + 2; axis++)
    {
      const NfLines *lines = axis->lines;
      const int sum = axis->ink.from + axis->ink.to;
      const NfBand center = { MAX (0, sum / 2 - 2), MIN (lines->count, sum / 2 + 2) };

      terms[NF_PLAIN_POINTED] =
        fmaxf (terms[NF_PLAIN_POINTED], nf_soften (nf_lines_contrast (lines, center)) / 2);
      terms[NF_PLAIN_ASIDE] += nf_ratio (ABS (sum - lines->count), lines->count);
      terms[NF_PLAIN_BLEED] += (lines->opacities[0] > 0) + (lines->opacities[lines->count - 1] > 0);
    }
  /* What fills its rectangle and changes at every line is a texture, and no drawing. */
  if (terms[NF_PLAIN_SIDE] > 0.99F &&
      (int) (axes->runs->len + axes[1].runs->len) >= rect.w + rect.h)
    terms[NF_PLAIN_DRAWING] = terms[NF_PLAIN_SLANTS] = 0;
}
